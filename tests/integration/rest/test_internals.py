"""The recorder and speech internals that privacy rests on, and life without them."""

from types import SimpleNamespace
from unittest.mock import patch

from homeassistant.components import tts
from homeassistant.const import EVENT_CALL_SERVICE
from homeassistant.core import callback
from homeassistant.helpers.recorder import DATA_INSTANCE
import pytest

from custom_components.respite.home.unstable.audio import (
    async_describe_engine,
    async_private_stream,
)
from tests.integration.fakes import Echo, Voice

from .words import GOT_IT, SIP, recap, times


async def test_an_engine_can_be_described(home):
    voice = await home.add(
        Voice(languages=("de", "en"), options=["speed"], default_options={"speed": 2})
    )

    engine = async_describe_engine(home.hass, voice.entity_id)

    assert (engine.languages, engine.default_language) == (["de", "en"], "de")
    assert ("speed" in engine.options, engine.default_options) == (True, {"speed": 2})
    assert async_describe_engine(home.hass, "tts.missing") is None


async def test_a_line_is_in_neither_its_media_id_nor_the_cache(home, clock, voice):
    stream = async_private_stream(home.hass, voice.entity_id, SIP, "en-US", {})

    async def read():
        return b"".join([chunk async for chunk in stream.async_stream_result()])

    media_id, audio = stream.media_source_id, await clock.run(read())

    assert [text for _, text in voice.asked] == [SIP]
    assert b"clip 0;" in audio
    assert b"water" not in audio
    assert "water" not in media_id
    assert tts.async_get_stream(home.hass, media_id.rpartition("/")[2])
    assert list(home.config_dir.glob("tts/*")) == []


@pytest.mark.parametrize(
    "internal",
    [
        "homeassistant.components.tts.async_create_stream",
        "homeassistant.components.tts.ResultStream.async_set_message_stream",
        "homeassistant.components.tts.get_engine_instance",
    ],
)
async def test_without_private_speech_a_sick_day_runs_in_silence(
    home, clock, aki, speaker, lamp, voice, internal
):
    with patch(internal, side_effect=AttributeError):
        await home.call("start_rest")
        await clock.advance(hours=3)

    assert (voice.asked, lamp.brightness) == ([], 64)
    assert f"11:00: {SIP}" in recap(home)
    await home.call("stop_rest")
    assert (lamp.brightness, speaker.volume) == (200, 0.5)


@pytest.mark.parametrize(
    "recorder", [None, SimpleNamespace(), SimpleNamespace(exclude_event_types=())]
)
async def test_events_that_might_be_recorded_are_not_fired(
    home, clock, speaker, recorder
):
    hass = home.hass
    hass.config.components.add("recorder")
    with patch.dict(hass.data, {DATA_INSTANCE: recorder}):
        await home.add_person(speaker=speaker)
        # Raised at start-up, so that its date says nothing.
        assert list(home.repairs) == ["rest_events_unavailable"]

        await home.call("start_rest")
        await clock.advance(hours=3)
        await home.call("stop_rest")
        await home.call("log_break")

    assert (times(speaker, GOT_IT), times(speaker)) == ([0], [2])
    assert [event["type"] for event in home.events()] == ["break"]


async def test_the_words_for_an_echo_are_not_recorded(home, clock):
    unrecorded, recorded = set(), []

    @callback
    def record(event):
        if event.event_type not in unrecorded:
            recorded.append(event.data["service"])

    echo = await home.add(Echo("echo", volume=0.5))
    await home.add_person(speaker=echo)
    home.hass.bus.async_listen(EVENT_CALL_SERVICE, record)
    recorder = SimpleNamespace(exclude_event_types=unrecorded)
    with patch.dict(home.hass.data, {DATA_INSTANCE: recorder}):
        await home.call("start_rest")
        await clock.advance(5)

    assert (echo.said, recorded) == ([GOT_IT], ["volume_set"])
    assert EVENT_CALL_SERVICE not in unrecorded


async def test_an_echo_says_nothing_that_might_be_recorded(home, clock):
    echo = await home.add(Echo("echo"))
    await home.add_person(speaker=echo)
    home.hass.config.components.add("recorder")
    await home.call("announce", message="Door")
    await clock.advance(5)
    assert (echo.said, home.notifications[0]["message"]) == ([], "Door")
