"""Intents, from people's own sentences and as LLM tools."""

import asyncio
from itertools import product
from pathlib import Path
import re
from unittest.mock import patch

from homeassistant.core import Context
from homeassistant.helpers import intent, llm
import pytest
import yaml

from .reading import VOICES

DOCS = (Path(__file__).parents[3] / "docs" / "voice.md").read_text(encoding="utf-8")


@pytest.fixture
def handle(home):
    async def run(name, language="en", **slots):
        values = {key: {"value": value} for key, value in slots.items()}
        return await home.clock.run(
            intent.async_handle(home.hass, "test", name, values, language=language)
        )

    return run


@pytest.fixture
def agent(home):
    async def connect(on=None, user=None):
        await home.set_up("llm")
        context = llm.LLMContext(
            platform="test",
            context=Context(user_id=user and user.id),
            language="en",
            assistant="conversation",
            device_id=on and on.device_id,
        )
        return await home.clock.run(llm.async_get_api(home.hass, "assist", context))

    return connect


def ours(api):
    return [tool for tool in api.tools if tool.integration == "respite"]


async def test_the_sentence_file_in_the_docs_works(home, office, say):
    (example,) = re.findall(r"```yaml\n(.+?)```", DOCS, re.DOTALL)
    assert yaml.safe_load(example)["language"] == "en"
    folder = home.config_dir / "custom_sentences" / "en"
    folder.mkdir(parents=True)
    (folder / "respite.yaml").write_text(example)
    assert await say("leave me be") == "Reminders are paused for 45 minutes."


async def test_the_docs_list_every_intent(home, office):
    names = {handler.intent_type for handler in intent.async_get(home.hass)}
    assert set(re.findall(r"`(Respite\w+)`", DOCS)) == {
        name for name in names if name.startswith("Respite")
    }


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
        ("RespiteStartStretch", {"routine": "x"}, "You have no stretch by that name."),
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


async def test_bad_slots_are_refused(home, office, handle):
    for slots in [
        {"state": "asleep"},
        {},
        *({"state": "focus", "minutes": m} for m in (-1, "nan", "soon")),
    ]:
        with pytest.raises(intent.InvalidSlotInfo):
            await handle("RespiteSetWorkState", **slots)
        assert home.state("select.aki_work_state") == "auto"


async def test_a_tool_speaks_on_the_device_that_heard(home, office, kitchen, agent):
    api = await agent(kitchen)
    call = llm.ToolInput("respite__RespiteStartStretch", {"person": ""})
    result = await home.clock.run(api.async_call_tool(call))
    assert (
        result.data["speech"]["plain"]["speech"] == "Standing for five minutes. Ready?"
    )
    await home.clock.advance(20)
    assert kitchen.said == [home.events("stretch_cue")[0]["message"]]


async def test_the_prompt_follows_quiet_hours_and_sick_days(home, office, agent):
    ordinary = await agent()
    assert "quiet hours" not in ordinary.api_prompt

    await home.call("start_quiet_hours")
    quiet = (await agent()).api_prompt
    assert "suggest nothing" in quiet
    assert "medical" not in quiet

    await home.call("start_rest")
    resting = await agent()
    assert "no medical advice" in resting.api_prompt
    assert not re.search(r"\b(sick|ill|illness|unwell)\b", resting.api_prompt)
    assert [t.name for t in ours(resting)] == [t.name for t in ours(ordinary)]
    assert len(ours(resting)) == 17


async def test_nightly_quiet_hours_shorten_nothing(home, clock, kitchen, agent, say):
    await home.add_person(
        "Sam", areas=["kitchen"], quiet_start="08:00:00", quiet_end="12:00:00"
    )
    assert home.state("switch.sam_quiet_hours") == "on"

    assert "suggest nothing" not in (await agent(kitchen)).api_prompt
    assert await say("no reminders today", kitchen) == "No more reminders today."


@pytest.mark.parametrize("action", ["start_quiet_hours", "start_rest"])
async def test_answers_are_short_only_in_that_persons_rooms(
    home, office, kitchen, agent, say, action
):
    await home.call(action)

    assert "suggest nothing" in (await agent(office.satellite)).api_prompt
    assert "suggest nothing" not in (await agent(kitchen)).api_prompt
    assert await say("no reminders today", office.satellite) == "Okay."
    assert await say("no reminders today", kitchen) == "No more reminders today."


@pytest.mark.parametrize("user", ["ben", "reader", "outsider"])
async def test_another_user_cannot_tell_a_sick_day_from_quiet_hours(
    home, office, kitchen, agent, converse, users, user
):
    for name in ("aki", "ben"):
        home.hass.states.async_set(
            f"person.{name}", "home", {"user_id": users[name].id}
        )
    await home.hass.config_entries.async_remove(office.aki.entry_id)
    await home.add_person(
        person="person.aki",
        areas=["office"],
        rest_areas=["kitchen"],
        seat=[office.chair],
    )
    await home.clock.advance(minutes=20)
    user, places = users[user], (None, office.satellite, kitchen)
    examples = [command["say"][0] for command in VOICES["en"]["commands"].values()]

    async def everything():
        found = []
        for on in places:
            api = await agent(on, user)
            found.append(api.api_prompt.count("suggest nothing"))
            found.append("medical" in api.api_prompt)
            for sentence in (*examples, *(f"this is Aki, {s}" for s in examples)):
                response = await converse(sentence, on, user=user)
                found.append((sentence, response.as_dict()))
            for handler, named in product(intent.async_get(home.hass), (False, True)):
                if handler.intent_type.startswith("Respite"):
                    slots = {"state": "auto", "profile": "gentle"}
                    slots |= {"person": "Aki"} if named else {}
                    asked = intent.async_handle(
                        home.hass,
                        "test",
                        handler.intent_type,
                        {key: {"value": value} for key, value in slots.items()},
                        context=Context(user_id=user.id),
                        device_id=on and on.device_id,
                    )
                    found.append((await home.clock.run(asked)).as_dict())
        return found

    await home.call("start_quiet_hours")
    in_quiet_hours = await everything()
    await home.call("stop_quiet_hours")
    await home.call("start_rest")

    assert await everything() == in_quiet_hours
    assert (await home.call("get_status"))["resting"]


async def test_another_users_agent_gets_no_hint(
    home, agent, hass_admin_user, hass_read_only_user
):
    home.hass.states.async_set("person.aki", "home", {"user_id": hass_admin_user.id})
    await home.add_person(person="person.aki")
    await home.call("start_rest")
    assert "medical" in (await agent(user=hass_admin_user)).api_prompt
    assert "medical" not in (await agent(user=hass_read_only_user)).api_prompt
    home.hass.states.async_remove("person.aki")
    assert "medical" not in (await agent(user=hass_read_only_user)).api_prompt


async def test_a_user_who_cannot_be_looked_up_at_once_never_gets_advice(
    home, office, agent, users, caplog
):
    assert "medical" not in (await agent(user=users["ben"])).api_prompt

    async def after_a_yield(_user_id):
        await asyncio.sleep(0)

    with patch.object(home.hass.auth, "async_get_user", after_a_yield):
        on_any_day = await agent(user=users["ben"])
        await home.call("start_rest")
        resting = await agent(user=users["ben"])

    assert "no medical advice" in on_any_day.api_prompt
    assert resting.api_prompt == on_any_day.api_prompt
    assert "cannot tell which user" in caplog.text


async def test_a_former_name_still_works(home, office, handle):
    await home.add_person("Robin", former_names=["Sam", "Aki"])

    await handle("RespiteDayOff", person="sam")
    await handle("RespitePauseReminders", person="Aki")

    assert home.state("sensor.robin_status") == "day_off"
    assert home.state("sensor.aki_status") == "paused"


async def test_with_nobody_loaded_there_are_no_tools(home, office, agent, handle):
    await home.hass.config_entries.async_unload(office.aki.entry_id)
    assert ours(await agent()) == []
    assert (await handle("RespiteDayOff")).error_code


async def test_the_agent_of_a_user_who_may_read_nothing_gets_no_hint(
    home, agent, users
):
    await home.add_person()
    await home.call("start_rest")
    assert "medical" in (await agent(user=users["ben"])).api_prompt
    assert "medical" not in (await agent(user=users["outsider"])).api_prompt


async def test_a_tool_starts_an_open_ended_sick_day_in_an_area(
    home, office, bedroom, agent
):
    slots = {"area": "bedroom", "open_ended": True}
    call = llm.ToolInput("respite__RespiteStartRest", slots)
    result = await home.clock.run((await agent()).async_call_tool(call))
    speech = result.data["speech"]["plain"]["speech"]
    assert speech == "Bedroom it is. Quiet until you end it."
