"""Turning lines into clips of a known length, ahead of time where possible."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from io import BytesIO
import logging
from typing import Any

from homeassistant.components import tts
from homeassistant.core import HomeAssistant, callback
from homeassistant.util import dt as dt_util, language as language_util
from mutagen.mp3 import HeaderNotFoundError, MPEGFrame, skip_id3

from ..core.holds.claims import SLOWER_SPEECH
from ..core.phrasebook import Line
from . import issues, unstable

_LOGGER = logging.getLogger(__name__)

# Home Assistant forgets an unused clip after five minutes.
_KEPT_FOR = timedelta(minutes=4)
_SYNTHESIS_TIMEOUT = 60
_RATE_OPTION = "speed"
_SECONDS_PER_CHARACTER = {"en": 0.075}
_SECONDS_PER_IDEOGRAPH = 0.22
# Engines list Chinese by region, and "zh-HK" is Cantonese.
_ENGINE_LANGUAGE = {"zh-Hans": "zh-CN"}


@dataclass(frozen=True, slots=True)
class Clip:
    """A synthesised line."""

    media_id: str
    seconds: float


@dataclass(frozen=True, slots=True)
class Reader:
    """Whose voice setting reads a line, and whether `slowly`."""

    entry_id: str
    name: str
    engine: str | None
    slowly: bool


class Voices:
    """Synthesises speech without leaving the words anywhere."""

    def __init__(self, hass: HomeAssistant) -> None:
        """Start with nothing prepared."""
        self._hass = hass
        self._prepared: dict[
            tuple[Reader, Line], tuple[datetime, asyncio.Task[Clip | None]]
        ] = {}

    @callback
    def async_prepare(self, reader: Reader, lines: tuple[Line, ...]) -> None:
        """Synthesise lines that will be wanted soon."""
        for line in lines:
            clip = self.async_clip(reader, line)
            self._prepared[reader, line] = (dt_util.utcnow(), clip)

    @callback
    def async_clip(self, reader: Reader, line: Line) -> asyncio.Task[Clip | None]:
        """Return the clip to come, which is None if it cannot be made."""
        fresh = dt_util.utcnow() - _KEPT_FOR
        self._prepared = {k: v for k, v in self._prepared.items() if v[0] > fresh}
        if prepared := self._prepared.pop((reader, line), None):
            clip = prepared[1]
            if not clip.done() or clip.result():
                return clip
        return self._hass.async_create_background_task(
            self._async_synthesise(reader, line), "respite synthesis"
        )

    async def _async_synthesise(self, reader: Reader, line: Line) -> Clip | None:
        hass = self._hass
        try:
            if (voice := self._async_choose(reader, line)) is None:
                return None
            engine_id, language, options = voice
            async with asyncio.timeout(_SYNTHESIS_TIMEOUT):
                media_id, audio = await unstable.async_synthesise_privately(
                    hass, engine_id, line.text, language, options
                )
        except Exception as err:  # noqa: BLE001 - an engine may raise anything
            # The error's own text may quote the line.
            _LOGGER.warning("Speech could not be synthesised: %s", type(err).__name__)
            return None
        if not audio:
            return None
        seconds = await hass.async_add_executor_job(_measure, audio)
        return Clip(media_id, seconds or estimate_seconds(line))

    @callback
    def _async_choose(
        self, reader: Reader, line: Line
    ) -> tuple[str, str, dict[str, Any]] | None:
        """Return the engine, its tag for the language, and its options."""
        hass, entry_id = self._hass, reader.entry_id
        engine_id = reader.engine or tts.async_default_engine(hass)
        engine = unstable.async_describe_engine(hass, engine_id) if engine_id else None
        if engine_id is None or engine is None:
            if hass.is_running:
                issues.async_raise(hass, "voice_missing", entry_id, name=reader.name)
            return None
        issues.async_clear(hass, "voice_missing", entry_id)

        subject = f"{entry_id}_{line.language}"
        wanted = _ENGINE_LANGUAGE.get(line.language, line.language)
        tags = language_util.matches(wanted, engine.languages, hass.config.country)
        if not tags:
            issues.async_raise(
                hass,
                "voice_lacks_language",
                subject,
                name=reader.name,
                engine=engine_id,
                language=line.language,
            )
            return None
        issues.async_clear(hass, "voice_lacks_language", subject)
        # The engine's own default carries the accent that its owner chose.
        own = engine.default_language
        tag = own if own and own in tags and "-" not in wanted else tags[0]
        return engine_id, tag, _slower(engine_id, engine) if reader.slowly else {}


def estimate_seconds(line: Line) -> float:
    """Guess, on the long side, how long a line takes to say."""
    pace = _SECONDS_PER_CHARACTER.get(line.language, _SECONDS_PER_IDEOGRAPH)
    return 1 + len(line.text) * pace


def _slower(engine_id: str, engine: unstable.Engine) -> dict[str, Any]:
    if _RATE_OPTION not in engine.options:
        return {}
    rate = float(engine.default_options.get(_RATE_OPTION, 1)) * SLOWER_SPEECH
    # Baidu takes whole steps from 0 to 9.
    return {_RATE_OPTION: int(rate) if engine_id == "baidu" else round(rate, 3)}


def _measure(audio: bytes) -> float:
    """Add up an MP3's frames. A converted clip has no header that gives its length."""
    file, seconds = BytesIO(audio), 0.0
    skip_id3(file)  # type: ignore[no-untyped-call]
    with suppress(HeaderNotFoundError):
        while True:
            start = file.tell()
            frame = MPEGFrame(file)  # type: ignore[no-untyped-call]
            seconds += (file.tell() - start) * 8 / (frame.bitrate or float("inf"))
    return seconds
