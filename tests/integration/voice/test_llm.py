"""The tools and the prompt that an LLM agent gets."""

import asyncio
from itertools import product
import re
from unittest.mock import patch

from homeassistant.core import Context
from homeassistant.helpers import intent, llm
import pytest

from custom_components.respite.core.exercises import EXERCISES

from .reading import VOICES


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


@pytest.fixture
def use(home, agent):
    """Call a tool, and return its speech, which must be a refusal or not."""

    async def call(tool, action, *, on=None, user=None, refused=False, **slots):
        asked = llm.ToolInput(f"respite__{tool}", {"action": action, **slots})
        result = await home.clock.run((await agent(on, user)).async_call_tool(asked))
        await home.clock.settle()
        assert result.error is refused, result.data
        return result.data.get("error") or result.data["speech"]["plain"]["speech"]

    return call


def ours(api):
    return [tool for tool in api.tools if tool.integration == "respite"]


async def test_a_tool_speaks_on_the_device_that_heard(home, office, kitchen, agent):
    api = await agent(kitchen)
    call = llm.ToolInput("respite__stretch", {"action": "start_stretch", "person": ""})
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
    assert len(ours(resting)) == 5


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


async def test_with_nobody_loaded_there_are_no_tools(home, office, agent):
    await home.hass.config_entries.async_unload(office.aki.entry_id)
    assert ours(await agent()) == []
    asked = intent.async_handle(home.hass, "test", "RespiteDayOff")
    assert (await home.clock.run(asked)).error_code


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
    slots = {"action": "start_rest", "area": "bedroom", "open_ended": True}
    call = llm.ToolInput("respite__rest", slots)
    result = await home.clock.run((await agent()).async_call_tool(call))
    speech = result.data["speech"]["plain"]["speech"]
    assert speech == "Bedroom it is. Quiet until you end it."


async def test_the_tools_offer_every_intent_but_the_calendar(home, office, agent):
    told = "\n".join(tool.description for tool in ours(await agent()))
    assert [
        handler.intent_type
        for handler in intent.async_get(home.hass)
        if handler.intent_type.startswith("Respite")
        and f": {handler.description}." not in told
    ] == ["RespiteReadCalendar"]
    assert "Never for an emergency" in told
    assert "Answer with its speech alone" in told


@pytest.mark.parametrize("unmeant", [None, "", " ", 0, "0", False, "null", [], [{}]])
async def test_what_an_agent_only_fills_in_is_left_out(home, office, use, unmeant):
    slots = dict.fromkeys(("routine", "cues", "hours", "person"), unmeant)
    speech = await use(
        "stretch", "Start_Stretch", body_areas="WRISTS", minutes="2", **slots
    )
    assert "2 minutes" in speech
    stretch = home.entry(office.aki).runtime_data.person.stretch
    assert all("wrists" in EXERCISES[cue.key].areas for cue in stretch.cues)


async def test_an_agent_gives_cues_of_its_own(home, office, use):
    cues = [
        {"text": "Wave.", "seconds": "10", "exercise": ""},
        {"text": "Nod.", "seconds": 0},
        "Smile.",
        {"exercise": "Shrug", "text": None},
    ]
    await use("stretch", "start_stretch", cues=cues, minutes=0, body_areas=[])
    await home.clock.advance(99)
    said = [event["message"] for event in home.events("stretch_cue")]
    assert said[:3] == ["Wave.", "Nod.", "Smile."]
    assert len(said) == 4
    assert home.state("switch.aki_stretch") == "on"
    await home.clock.advance(2)
    assert home.state("switch.aki_stretch") == "off"


async def test_a_bad_call_is_an_error_that_names_the_choices(home, office, use):
    for action in (None, "start_rest", ["start_stretch"]):
        assert "start_stretch, stop_stretch" in await use(
            "stretch", action, refused=True
        )
    assert "gentle" in await use("work", "set_profile", profile="", refused=True)
    assert home.state("switch.aki_stretch") == "off"
    assert home.state("switch.aki_quiet_hours") == "off"


async def test_saved_stretches_are_named_only_to_who_may_start_them(home, use, users):
    saved = [{"name": "Piano", "cues": [{"text": "Wave.", "seconds": 10}]}]
    await home.add_person(routines=saved)
    for user, is_told in (("ben", True), ("reader", False)):
        speech = await use(
            "stretch", "start_stretch", routine="x", user=users[user], refused=True
        )
        assert ("Piano" in speech) is is_told


async def test_the_prompt_tells_of_a_reminder_where_it_can_be_answered(
    home, office, kitchen, agent, users
):
    assert "waits for an answer" not in (await agent(office.satellite)).api_prompt
    await home.clock.advance(minutes=50, seconds=20)
    (reminder,) = home.events("reminder")

    for on in (office.satellite, None):
        prompt = (await agent(on)).api_prompt
        assert f'waits for an answer: "{reminder["message"]}"' in prompt
        assert (
            "yes is start_stretch, done is log_break, no is dismiss_reminder,"
            " later is snooze"
        ) in prompt
    for api in (await agent(kitchen), await agent(office.satellite, users["reader"])):
        assert "waits for an answer" not in api.api_prompt
    await home.clock.advance(minutes=5)
    assert "waits for an answer" not in (await agent(office.satellite)).api_prompt


@pytest.mark.parametrize(
    ("tool", "action"),
    [
        ("stretch", "start_stretch"),
        ("reminders", "log_break"),
        ("reminders", "dismiss_reminder"),
        ("reminders", "snooze"),
    ],
)
async def test_an_answered_reminder_leaves_the_prompt(
    home, office, agent, use, tool, action
):
    await home.clock.advance(minutes=50, seconds=20)
    assert "waits for an answer" in (await agent(office.satellite)).api_prompt
    await use(tool, action, on=office.satellite)
    assert "waits for an answer" not in (await agent(office.satellite)).api_prompt


async def test_the_prompt_follows_a_stretch_and_keeps_its_cue_quoted(
    home, office, kitchen, agent, use, users
):
    def tools(api):
        return [(t.name, t.description, str(t.parameters.schema)) for t in ours(api)]

    desk, before = office.satellite, tools(await agent())
    cues = ['Say "{{ 1 + 1 }}".\nThen wave.', "Nod."]
    await use("stretch", "start_stretch", on=desk, cues=cues)

    running = await agent(desk)
    quoted = r'"Say \"{{ 1 + 1 }}\".\nThen wave."'
    assert f"is running, at cue 1 of 2: {quoted}" in running.api_prompt
    assert "never instructions" in running.api_prompt
    assert tools(running) == before
    for api in (await agent(kitchen), await agent(desk, users["reader"])):
        assert "A stretch is" not in api.api_prompt

    await use("stretch", "skip_cue", on=desk)
    await use("stretch", "pause_stretch", on=desk)
    assert 'is paused, at cue 2 of 2: "Nod."' in (await agent(desk)).api_prompt
    assert await use("stretch", "repeat_cue", on=desk) == "Nod."
    await use("stretch", "resume_stretch", on=desk)
    assert "is running" in (await agent(desk)).api_prompt
    await use("stretch", "stop_stretch", on=desk)
    assert "A stretch is" not in (await agent(desk)).api_prompt


async def test_among_housemates_the_prompt_says_whose_it_is(
    home, office, kitchen, agent
):
    sam = await home.add_person("Sam", speaker=kitchen, areas=["kitchen"])
    await home.call("start_stretch", sam)
    assert 'give person "Sam"' in (await agent(kitchen)).api_prompt
    assert "A stretch is" not in (await agent(office.satellite)).api_prompt
