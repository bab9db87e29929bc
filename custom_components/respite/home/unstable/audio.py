"""Speech that leaves its words nowhere, and what engines and players do not show."""
# ruff: noqa: PLC0415

import asyncio
from collections.abc import AsyncGenerator, Callable, Mapping
from contextlib import suppress
from contextvars import ContextVar
from io import BytesIO
import logging
from pathlib import Path
from typing import Any, NamedTuple

from homeassistant.components import tts
from homeassistant.core import HomeAssistant, callback

from . import API_CHANGED

_LOGGER = logging.getLogger(__name__)

# The tasks that Home Assistant starts for a line inherit this.
_PRIVATE_LINE = ContextVar("respite_private_line", default="")


class Engine(NamedTuple):
    """What a text-to-speech engine offers."""

    languages: list[str]
    default_language: str | None
    options: list[str]
    default_options: Mapping[str, Any]
    voices: Callable[[str], list[tts.Voice] | None]


class Sound:
    """Synthesised audio, behind a media id that holds only a random token."""

    def __init__(self, stream: tts.ResultStream, audio: bytes) -> None:
        self._stream = stream
        self.media_id: str = stream.media_source_id
        self.audio = audio
        self.fetched = asyncio.Event()
        serve = stream.async_stream_result

        def note_and_serve() -> AsyncGenerator[bytes]:
            self.fetched.set()
            return serve()

        stream.async_stream_result = note_and_serve  # type: ignore[method-assign]

    @callback
    def async_offer_file(self, path: Path) -> None:
        """Have its media id resolve to a file too."""
        # With a preferred format among them, no path would be given out.
        self._stream.options = {}
        self._stream.async_override_result(path)


@callback
def async_hidden_volume(hass: HomeAssistant, entity_id: str) -> object:
    """Return the volume that a player knows, but leaves out of its state while off."""
    with suppress(*API_CHANGED, KeyError):
        from homeassistant.components.media_player import DATA_COMPONENT

        if player := hass.data[DATA_COMPONENT].get_entity(entity_id):
            return player.volume_level
    return None


@callback
def async_describe_engine(hass: HomeAssistant, engine_id: str) -> Engine | None:
    """Return an engine's languages and options, if it exists."""
    try:
        if engine := tts.get_engine_instance(hass, engine_id):
            return Engine(
                engine.supported_languages or [],
                engine.default_language,
                engine.supported_options or [],
                engine.default_options or {},
                engine.async_get_supported_voices,
            )
    except API_CHANGED:
        _LOGGER.warning("Speech engines cannot be looked up, so nothing is spoken")
    return None


@callback
def async_private_stream(
    hass: HomeAssistant,
    engine_id: str,
    text: str,
    language: str,
    options: dict[str, Any],
) -> tts.ResultStream:
    """Begin to synthesise a line, and leave its words nowhere.

    `tts.speak` would put the words in the recorder and the speech cache. They go
    in as a stream because a plain message is logged when the engine fails. If
    this raises, the line takes the silent channel, as after any failure.
    """

    async def words() -> AsyncGenerator[str]:
        yield text

    logging.getLogger(tts.__name__).addFilter(_hide_private_line)
    stream = tts.async_create_stream(hass, engine_id, language, options)
    if not hasattr(stream, "use_file_cache"):
        raise AttributeError("The words could not be kept off the disk")
    stream.use_file_cache = False
    with _PRIVATE_LINE.set(text):
        stream.async_set_message_stream(words())
    return stream


def mp3_seconds(audio: bytes) -> float:
    """Add up a clip's frames, as a converted one has no header. Zero is "not known"."""
    file, seconds = BytesIO(audio), 0.0
    with suppress(*API_CHANGED):
        from mutagen.mp3 import HeaderNotFoundError, MPEGFrame, skip_id3

        skip_id3(file)  # type: ignore[no-untyped-call]
        with suppress(HeaderNotFoundError):
            while True:
                start = file.tell()
                frame = MPEGFrame(file)  # type: ignore[no-untyped-call]
                seconds += (file.tell() - start) * 8 / (frame.bitrate or float("inf"))
    return round(seconds, 3)


def _hide_private_line(record: logging.LogRecord) -> bool:
    """Blank our line in the error that is logged when an engine returns no audio."""
    if (line := _PRIVATE_LINE.get()) and line in (message := record.getMessage()):
        record.msg, record.args = message.replace(line, "…"), ()
    return True
