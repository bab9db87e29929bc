"""An office with a satellite, and a way to talk to Assist."""

from types import SimpleNamespace

from homeassistant.components import conversation
from homeassistant.core import Context
from homeassistant.helpers import area_registry as ar
import pytest

from custom_components.respite.voice.understanding import sentences
from custom_components.respite.voice.understanding.grammar import Grammar
from tests.integration.fakes import Light, Player, Satellite, Signal, Voice

from .reading import BEDROOM

_GRAMMARS = {}


@pytest.fixture(autouse=True)
def compile_each_language_once(monkeypatch):
    """Share the grammars, which never change, between the homes of all tests."""

    def grammar(voice):
        if (key := repr(voice)) not in _GRAMMARS:
            _GRAMMARS[key] = Grammar(voice)
        return _GRAMMARS[key]

    monkeypatch.setattr(sentences, "Grammar", grammar)


@pytest.fixture
def converse(home):
    """Say something to Assist, on a satellite or with no device at all."""

    async def run(text, on=None, *, language="en", user=None, device_id=None):
        result = await home.clock.run(
            conversation.async_converse(
                home.hass,
                text,
                None,
                Context(user_id=user and user.id),
                language,
                device_id=on.device_id if on else device_id,
                satellite_id=on and on.entity_id,
            )
        )
        await home.clock.settle()
        return result.response

    return run


@pytest.fixture
def say(converse):
    """Return Assist's reply, or None if Assist made nothing of the sentence."""

    async def run(*arguments, **details):
        response = await converse(*arguments, **details)
        speech = response.speech.get("plain", {}).get("speech", "")
        return None if response.error_code else speech

    return run


@pytest.fixture
def status(home):
    async def get(person=None):
        return await home.call("get_status", person)

    return get


@pytest.fixture
async def office(home):
    await home.set_up("intent")
    await home.add(Voice(languages=["en-US", "ja-JP", "zh-CN"]))
    satellite = await home.add(Satellite("desk"))
    chair = await home.add(Signal("binary_sensor.chair", "on"))
    return SimpleNamespace(
        satellite=satellite,
        chair=chair,
        lamp=await home.add(Light("lamp", brightness=100)),
        radio=await home.add(Player("radio", state="idle", volume=0.3)),
        aki=await home.add_person(
            "Aki", speaker=satellite, areas=["office"], seat=[chair]
        ),
    )


@pytest.fixture
def bedroom(home):
    return ar.async_get(home.hass).async_create("Bedroom", aliases=set(BEDROOM[1:]))


@pytest.fixture
async def kitchen(home, office):
    return await home.add(Satellite("counter", area="kitchen"))
