"""A name that Home Assistant does not call public may go. Only its feature follows."""

import sys
from unittest.mock import patch

from homeassistant.components import conversation
from homeassistant.components.conversation.agent_manager import get_agent_manager
from homeassistant.config_entries import HANDLERS
from homeassistant.core import Context
import pytest

import custom_components
from tests.integration.fakes import Light, Player, Voice

CONVERSATION = "homeassistant.components.conversation"
# What is lost with each name.
INTERNALS = {
    "homeassistant.helpers.recorder.DATA_INSTANCE": None,
    "mutagen.mp3.MPEGFrame": None,
    f"{CONVERSATION}.agent_manager.get_agent_manager": "sentences",
    f"{CONVERSATION}.async_handle_intents": "sentences",
    f"{CONVERSATION}.ChatLog": "sentences",
    "hassil.parse_sentence": "sentences",
    "homeassistant.components.tts.async_create_stream": "speech",
    "homeassistant.components.tts.get_engine_instance": "speech",
}


@pytest.fixture
def imported_anew(monkeypatch):
    """Have Respite imported again, as at a start of Home Assistant."""
    monkeypatch.setattr(custom_components, "respite", custom_components.respite)
    ours = {
        n: m
        for n, m in sys.modules.items()
        if n.startswith("custom_components.respite")
    }
    for name in ours:
        del sys.modules[name]
    with patch.dict(HANDLERS):
        yield
    for name in [
        name for name in sys.modules if name.startswith("custom_components.respite")
    ]:
        del sys.modules[name]
    sys.modules.update(ours)


@pytest.mark.parametrize(("name", "lost"), INTERNALS.items())
async def test_only_its_feature_is_lost(
    imported_anew, home, clock, monkeypatch, name, lost
):
    lamp = await home.add(Light("lamp", brightness=100))
    speaker = await home.add(Player("speaker"))
    await home.add(Voice())
    await home.set_up("conversation")
    monkeypatch.delattr(name)
    await home.add_person(speaker=speaker)
    if "agent_manager" in name:
        # Assist itself cannot do without it.
        monkeypatch.setattr(name, get_agent_manager, raising=False)

    await home.call("start_stretch")
    await clock.advance(60)
    await clock.run(
        conversation.async_converse(home.hass, "today off", None, Context())
    )

    assert lamp.brightness == 178
    assert len(speaker.said) == (0 if lost == "speech" else 3)
    await clock.advance(minutes=5)
    assert (home.state("sensor.aki_status") == "day_off") is (lost != "sentences")


async def test_pain_ends_a_stretch_when_a_look_up_cannot_be_told_apart(
    home, clock, monkeypatch
):
    await home.set_up("conversation")
    await home.add_person()
    await home.call("start_stretch")
    monkeypatch.setitem(sys.modules, f"{CONVERSATION}.chat_log", None)

    await clock.run(
        conversation.async_converse(home.hass, "my chest hurts", None, Context())
    )

    assert not (await home.call("get_status"))["stretching"]
