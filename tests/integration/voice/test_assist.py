"""Living beside Assist: its sentences, people's own, and the internals that we use."""

import logging
from unittest.mock import AsyncMock, patch

from homeassistant.components.conversation.agent_manager import (
    AgentManager,
    get_agent_manager,
)
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.helpers import entity_registry as er, intent
import pytest

from custom_components.respite.voice.understanding.grammar import Grammar
from tests.integration.fakes import Switch
from tests.integration.flows.driver import open_options


async def test_a_device_with_one_of_our_phrases_as_its_name_keeps_it(home, office, say):
    switch = await home.add(Switch("sign", on=False))
    er.async_get(home.hass).async_update_entity(
        switch.entity_id, aliases=["Focus mode"]
    )
    async_expose_entity(home.hass, "conversation", switch.entity_id, should_expose=True)
    await say("turn on focus mode")
    assert switch.on
    assert home.state("select.aki_work_state") == "auto"


async def test_a_persons_own_trigger_wins(home, office, say):
    automation = {
        "triggers": {"trigger": "conversation", "command": "stretch break"},
        "actions": {"set_conversation_response": "Mine"},
    }
    await home.set_up("automation", {"automation": automation})
    assert await say("stretch break") == "Mine"
    assert home.events() == []
    assert await say("movement break") == "Standing for five minutes. Ready?"


async def test_unloading_leaves_no_sentence_behind(home, office, say):
    manager = get_agent_manager(home.hass)
    sam = await home.add_person("Sam")
    await home.hass.config_entries.async_unload(sam.entry_id)
    assert await say("pause reminders for Sam") is None
    assert await say("resume reminders") == "Reminders are back on."

    await home.hass.config_entries.async_unload(office.aki.entry_id)
    assert manager.trigger_sentences == []
    assert (
        manager.default_agent.async_recognize_sentence_trigger.__self__
        is manager.default_agent
    )
    assert await say("resume reminders") is None

    await home.hass.config_entries.async_setup(office.aki.entry_id)
    assert await say("resume reminders") == "Reminders are back on."


async def test_we_log_nothing_that_was_heard_or_answered(office, say, caplog):
    caplog.set_level(logging.DEBUG)
    for sentence in ("I have the flu", "what should I take", "I'm feeling better"):
        assert await say(sentence, office.satellite)
    ours = " ".join(r.getMessage() for r in caplog.records if "respite" in r.name)
    assert not any(word in ours for word in ("flu", "Rest up", "medical", "better"))
    # Assist logs every trigger's sentences, whether or not anyone says them.
    assert "stretch break" in caplog.text
    assert "sick" not in caplog.text.replace(__file__, "")


async def test_a_fault_of_ours_does_not_stop_assist(office, say, caplog):
    with patch.object(Grammar, "read", side_effect=KeyError("turn off the lamp")):
        assert await say("turn off the lamp", office.satellite)
    assert not office.lamp.on
    assert "A sentence could not be read: KeyError" in caplog.text


async def test_plain_sentences_work_if_the_lookup_changes(home, say, caplog):
    await home.set_up("conversation")
    with patch.object(get_agent_manager(home.hass), "default_agent", None):
        await home.add_person()
    assert "only the plainest sentences" in caplog.text
    assert await say("no reminders today") == "No more reminders today."
    assert await say("today off") is None


@pytest.mark.parametrize("error", [AttributeError, TypeError])
async def test_routines_work_if_triggers_change(home, status, caplog, error):
    with patch.object(AgentManager, "register_trigger", side_effect=error):
        aki = await home.add_person()
    assert "takes no sentences" in caplog.text
    await home.call("start_stretch")
    assert (await status())["stretching"]
    assert await home.hass.config_entries.async_unload(aki.entry_id)


async def test_someone_who_wraps_the_lookup_after_us_keeps_it(home, office, say):
    agent = get_agent_manager(home.hass).default_agent
    theirs = AsyncMock(wraps=agent.async_recognize_sentence_trigger)
    agent.async_recognize_sentence_trigger = theirs
    assert await say("today off") == "No more reminders today."
    await home.hass.config_entries.async_unload(office.aki.entry_id)
    assert await say("today off") is None
    assert theirs.await_count == 2


async def test_other_triggers_do_not_make_us_claim_more(home, office, say):
    automation = {
        "triggers": {"trigger": "conversation", "command": "good night"},
        "actions": {"set_conversation_response": "Mine"},
    }
    await home.set_up("automation", {"automation": automation})
    assert await say("respite") is None
    assert await say("resume reminders") == "Reminders are back on."


@pytest.mark.parametrize("error", [AttributeError, TypeError, RuntimeError])
async def test_a_sentence_that_cannot_be_checked_is_left_to_assist(
    home, office, say, error
):
    check = "homeassistant.components.conversation.async_handle_intents"
    with patch(check, side_effect=error):
        for sentence in ("today off", "no reminders today", "respite"):
            assert await say(sentence) is None
    assert home.state("sensor.aki_status") == "counting"


async def test_sentences_can_be_off_for_one_person(home, office, kitchen, say, status):
    sam = await home.add_person("Sam", areas=["kitchen"], voice_sentences=False)
    await home.call("start_stretch", sam)

    for sentence in ("today off", "pause reminders", "enough", "stop the stretch"):
        assert await say(sentence, kitchen) is None
    assert await say("pause reminders for Sam", office.satellite) is None
    assert (await status(sam))["stretching"]
    assert await say("today off", office.satellite) == "No more reminders today."
    assert "this is Aki" in await say("resume reminders")


async def test_with_sentences_off_for_everyone_assist_is_untouched(home, office, say):
    manager = get_agent_manager(home.hass)
    await (await open_options(home, office.aki, "general")).change(
        voice_sentences=False
    )

    assert manager.trigger_sentences == []
    assert (
        manager.default_agent.async_recognize_sentence_trigger.__self__
        is manager.default_agent
    )
    assert await say("resume reminders") is None
    await home.clock.run(intent.async_handle(home.hass, "test", "RespiteDayOff"))
    assert home.state("sensor.aki_status") == "day_off"

    await (await open_options(home, office.aki, "general")).change(voice_sentences=True)
    assert await say("resume reminders") == "Reminders are back on."


async def test_a_lookup_that_breaks_leaves_every_sentence_to_assist(home, office, say):
    with patch.object(AgentManager, "get_trigger_callback", side_effect=AttributeError):
        get_agent_manager(home.hass).register_trigger(["good night"], AsyncMock())
        assert await say("no reminders today") is None
    assert await say("respite") is None
    assert await home.hass.config_entries.async_unload(office.aki.entry_id)


async def test_with_sentences_off_an_unclear_intent_asks_for_a_name(home):
    for name in ("Aki", "Sam"):
        await home.add_person(name, voice_sentences=False)

    response = await intent.async_handle(home.hass, "test", "RespiteDayOff")

    assert response.speech["plain"]["speech"] == "Who is this for? Give their name."
