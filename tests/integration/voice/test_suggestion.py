"""When it is unclear who is speaking, the sentence suggested asks for the same."""

from dataclasses import asdict
import re
from unittest.mock import patch

from homeassistant.helpers import intent
import pytest

from custom_components.respite.coach import Coach

SUGGESTED = r"like this: (.+)\.$|「(.+)」|比如：(.+)。$"
LENGTHS = [{}, {"minutes": 5}, {"hours": 1, "minutes": 30}, {"hours": 49}]
TIMED = ["PauseReminders", "Snooze", "StartRest", "ExtendRest", "StartQuietHours"]
PLAIN = ["StartStretch", "StopRest", "CheckOnMe", "StopQuietHours", "ResumeReminders"]
ASKED = [
    *((name, {}) for name in [*PLAIN, "DayOff", "LogBreak"]),
    *((name, length) for name in TIMED for length in LENGTHS),
    *(("StartStretch", {"routine": each}) for each in ("standing", "seated", "quick")),
    *(
        ("SetProfile", {"profile": each})
        for each in ("balanced", "focus", "study", "gentle", "custom")
    ),
    *(("StartRest", {"area": "Bedroom", **length}) for length in LENGTHS),
    ("StartRest", {"area": "Bedroom", "open_ended": True}),
    *((name, {"open_ended": True}) for name in ("StartRest", "ExtendRest")),
    ("SetWorkState", {"state": "auto"}),
    *(
        ("SetWorkState", {"state": each, **length})
        for each in ("normal", "focus", "meeting", "study", "casual")
        for length in LENGTHS[:2]
    ),
]


@pytest.fixture
async def two_resting(home, office, kitchen, bedroom):
    sam = await home.add_person("Sam", areas=["kitchen"])
    for person in (office.aki, sam):
        await home.call("start_rest", person)


async def command_of(request):
    with patch.object(Coach, "async_command", return_value="obeyed") as obey:
        await request
    command = obey.call_args and obey.call_args.args[0]
    return command and (type(command), asdict(command) | {"voice": None})


def suggestion(reply):
    return next(filter(None, re.search(SUGGESTED, reply).groups()))


@pytest.mark.parametrize("language", ["en", "ja", "zh-CN"])
async def test_after_an_intent(home, two_resting, say, language):
    def handle(name, slots):
        values = {key: {"value": value} for key, value in slots.items()}
        return home.clock.run(
            intent.async_handle(
                home.hass, "test", f"Respite{name}", values, language=language
            )
        )

    wrong = []
    for name, slots in ASKED:
        meant = await command_of(handle(name, slots | {"person": "Aki"}))
        sentence = suggestion((await handle(name, slots)).speech["plain"]["speech"])
        assert meant
        if await command_of(say(sentence, language=language)) != meant:
            wrong.append((name, slots, sentence))
    assert wrong == []


async def test_after_a_sentence(office, two_resting, say):
    for sentence in [
        "pause reminders",
        "start a sick day for 3 hours",
        "extend quiet hours by an hour",
        "リマインダーを止めて",
        "暂停提醒",
        "I'm resting in the bedroom",
        "よくなるまで",
        "我在卧室休息，直到我好起来",
    ]:
        meant = await command_of(say(sentence, office.satellite))
        suggested = suggestion(await say(sentence))

        assert meant
        assert await command_of(say(suggested)) == meant
