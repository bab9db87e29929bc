"""Intents, as people's own sentences reach them."""

from pathlib import Path
import re

from homeassistant.helpers import intent
import pytest
import yaml

DOCS = (Path(__file__).parents[3] / "docs" / "voice.md").read_text(encoding="utf-8")


@pytest.fixture
def handle(home):
    async def run(name, language="en", **slots):
        values = {key: {"value": value} for key, value in slots.items()}
        return await home.clock.run(
            intent.async_handle(home.hass, "test", name, values, language=language)
        )

    return run


async def test_the_sentence_file_in_the_docs_works(home, office, say):
    (example,) = re.findall(r"```yaml\n(.+?)```", DOCS, re.DOTALL)
    assert yaml.safe_load(example)["language"] == "en"
    folder = home.config_dir / "custom_sentences" / "en"
    folder.mkdir(parents=True)
    (folder / "respite.yaml").write_text(example)
    assert await say("leave me be") == "Reminders are paused for 45 minutes."


@pytest.mark.parametrize(
    ("name", "slots", "entity", "state"),
    [
        ("RespiteStartStretch", {"routine": "Seated"}, "switch.aki_stretch", "on"),
        (
            "RespiteSetWorkState",
            {"state": "FOCUS", "hours": 1},
            "select.aki_work_state",
            "focus",
        ),
        (
            "RespiteSetProfile",
            {"profile": "study", "person": "aki"},
            "select.aki_profile",
            "study",
        ),
        (
            "RespiteStartRest",
            {"hours": "1", "minutes": 30},
            "switch.aki_quiet_hours",
            "on",
        ),
        (
            "RespiteDayOff",
            {"routine": "not one of its slots"},
            "sensor.aki_status",
            "day_off",
        ),
    ],
)
async def test_intents(home, office, handle, name, slots, entity, state):
    assert (await handle(name, **slots)).error_code is None
    assert home.state(entity) == state


async def test_every_intent_answers_in_every_language(home, office, handle):
    names = [
        h.intent_type for h in intent.async_get(home.hass) if "Respite" in h.intent_type
    ]
    for language in ("en", "ja", "zh-CN", "sv"):
        for name in names:
            await home.call("start_rest")
            response = await handle(name, language, state="auto", profile="gentle")
            assert response.error_code is None
            assert response.speech["plain"]["speech"].isascii() is (
                language in {"en", "sv"}
            )


async def test_refusals_are_errors(home, office, handle):
    for name, slots, speech in [
        ("RespiteDayOff", {"person": "Bob"}, "I don't know anyone by that name."),
        ("RespiteCheckOnMe", {}, "There is no rest to change."),
        ("RespiteReadCalendar", {}, "There is no rest to change."),
        (
            "RespiteSnooze",
            {"hours": 1e300},
            "That length of time won't work. The most is 3 days.",
        ),
    ]:
        response = await handle(name, **slots)
        assert response.error_code is intent.IntentResponseErrorCode.FAILED_TO_HANDLE
        assert response.speech["plain"]["speech"] == speech
        assert home.state("sensor.aki_status") == "counting"


async def test_bad_slots_are_refused_with_the_choices(home, office, handle):
    cues = [{"text": "Wave.", "seconds": 10}]
    for name, slots, choices in [
        ("SetWorkState", {"state": "asleep"}, "focus"),
        ("SetWorkState", {}, "meeting"),
        ("SetWorkState", {"state": "focus", "remind_at_end": True}, "how long"),
        ("SetWorkState", {"state": "focus", "remind_at_end": "eh"}, "remind_at_end"),
        *(
            ("SetWorkState", {"state": "focus", "minutes": minutes}, "3 days")
            for minutes in (-1, 0, "nan", "inf", "soon", True, [5])
        ),
        ("StartStretch", {"routine": "x"}, "seated"),
        ("StartStretch", {"body_areas": ["neck", "tail"]}, "shoulders, back, wrists"),
        *(("StartStretch", {"minutes": m}, "1 to 15") for m in (0.5, 16, 1e300, "x")),
        ("StartStretch", {"cues": cues, "body_areas": "neck"}, "either"),
        ("StartStretch", {"cues": cues, "minutes": 2}, "either"),
        ("StartStretch", {"cues": cues, "routine": "quick"}, "either"),
        ("StartStretch", {"cues": [{"text": "Wave.", "seconds": 1}]}, "5 to 600"),
        ("StartStretch", {"cues": [7]}, "5 to 600"),
        ("StartStretch", {"cues": [{"exercise": "backflip"}]}, "far_look"),
    ]:
        response = await handle(f"Respite{name}", **slots)
        assert response.error_code, slots
        assert choices in response.speech["plain"]["speech"]
    assert home.state("select.aki_work_state") == "auto"
    assert not home.events("stretch_started")


async def test_a_bad_slot_is_refused_in_the_language_of_the_request(office, handle):
    response = await handle("RespiteStartStretch", "zh-CN", body_areas="{tail}")
    speech = response.speech["plain"]["speech"]
    assert "{tail}" in speech
    assert "wrists" in speech
    assert not speech.isascii()


async def test_a_work_state_can_end_in_a_reminder(home, office, handle):
    await handle("RespiteSetWorkState", state="focus", minutes=9, remind_at_end="true")
    await home.clock.advance(minutes=8)
    assert not home.events("reminder")
    await home.clock.advance(minutes=1, seconds=20)
    assert home.events("reminder")


async def test_a_former_name_still_works(home, office, handle):
    await home.add_person("Robin", former_names=["Sam", "Aki"])

    await handle("RespiteDayOff", person="sam")
    await handle("RespitePauseReminders", person="Aki")

    assert home.state("sensor.robin_status") == "day_off"
    assert home.state("sensor.aki_status") == "paused"
