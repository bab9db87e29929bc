"""An office with a satellite, and a way to talk to Assist."""

from types import SimpleNamespace

from homeassistant.components import conversation
from homeassistant.components.conversation import ConversationInput
from homeassistant.components.conversation.agent_manager import get_agent_manager
from homeassistant.core import Context
from homeassistant.helpers import area_registry as ar
import pytest

from custom_components.respite.voice import lexicon
from tests.integration.fakes import Light, Player, Satellite, Signal, Voice

from .reading import BEDROOM, VOICES, grammar


@pytest.fixture(autouse=True)
def compile_each_language_once(monkeypatch):
    """Share the grammars, which never change, between the homes of all tests."""
    languages = {id(voice): language for language, voice in VOICES.items()}
    monkeypatch.setattr(lexicon, "load_voice", lambda language, _: VOICES[language])
    monkeypatch.setattr(lexicon, "Grammar", lambda voice: grammar(languages[id(voice)]))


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


@pytest.fixture
async def everything_running(home, office, bedroom, say):
    """Have a reminder waiting, a sick day, a stretch and the calendar on offer."""
    await home.clock.advance(minutes=50, seconds=10)
    assert home.events("reminder")
    waiting = home.entry(office.aki).runtime_data.person
    await home.call("start_rest")
    await home.call("stop_quiet_hours")
    await home.call("start_stretch")
    await home.call("skip_cue")
    person = home.entry(office.aki).runtime_data.person
    person.desk = waiting.desk
    assert await say("clear my calendar", office.satellite)


@pytest.fixture
def is_taken(home, office, everything_running):
    """Look sentences up as the sentence debugger does."""
    agent = get_agent_manager(home.hass).default_agent

    async def look_up(language, text):
        heard = ConversationInput(
            text=text,
            context=Context(),
            conversation_id=None,
            device_id=office.satellite.device_id,
            satellite_id=office.satellite.entity_id,
            language=language,
            agent_id="conversation.home_assistant",
        )
        return await agent.async_recognize_sentence_trigger(heard) is not None

    async def taken(sentences):
        assert await look_up("en", "done"), "the check itself must be able to fail"
        return [
            text for language, *_, text in sentences if await look_up(language, text)
        ]

    return lambda sentences: home.clock.run(taken(sentences))
