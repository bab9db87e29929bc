"""Turning lines into clips of a known length, ahead of time where possible."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from io import BytesIO
import logging

from homeassistant.core import HomeAssistant, callback
from homeassistant.util import dt as dt_util
from mutagen.mp3 import HeaderNotFoundError, MPEGFrame, skip_id3

from ...core.phrasebook import Line
from .. import unstable
from .engines import EngineChoice, VoiceSetting, async_choose

_LOGGER = logging.getLogger(__name__)

# Home Assistant forgets an unused clip after five minutes.
_KEPT_FOR = timedelta(minutes=4)
_SYNTHESIS_TIMEOUT = 60
_SECONDS_PER_CHARACTER = {"en": 0.075}
_SECONDS_PER_IDEOGRAPH = 0.22


@dataclass(frozen=True, slots=True)
class Clip:
    """A synthesised line."""

    media_id: str
    seconds: float


type PendingClip = asyncio.Task[Clip | None]


class Synthesiser:
    """Synthesises speech without leaving the words anywhere."""

    def __init__(self, hass: HomeAssistant) -> None:
        """Start with nothing prepared."""
        self._hass = hass
        self._prepared: dict[
            tuple[VoiceSetting, Line], tuple[datetime, PendingClip]
        ] = {}

    @callback
    def async_prepare(self, reader: VoiceSetting, lines: tuple[Line, ...]) -> None:
        """Synthesise lines that will be wanted soon."""
        for line in lines:
            if clip := self.async_clip(reader, line):
                self._prepared[reader, line] = (dt_util.utcnow(), clip)

    @callback
    def async_clip(self, reader: VoiceSetting, line: Line) -> PendingClip | None:
        """Return the clip to come, unless no engine can read the line."""
        fresh = dt_util.utcnow() - _KEPT_FOR
        self._prepared = {k: v for k, v in self._prepared.items() if v[0] > fresh}
        if prepared := self._prepared.pop((reader, line), None):
            clip = prepared[1]
            if not clip.done() or (not clip.cancelled() and clip.result()):
                return clip
        if (choice := async_choose(self._hass, reader, line.language)) is None:
            return None
        return self._hass.async_create_background_task(
            self._async_synthesise(choice, line), "respite synthesis"
        )

    async def _async_synthesise(self, choice: EngineChoice, line: Line) -> Clip | None:
        hass = self._hass
        try:
            async with asyncio.timeout(_SYNTHESIS_TIMEOUT):
                media_id, audio = await unstable.async_synthesise_privately(
                    hass, choice.engine_id, line.text, choice.language, choice.options
                )
        except Exception as err:  # noqa: BLE001 - an engine may raise anything
            # The error's own text may quote the line.
            _LOGGER.warning("Speech could not be synthesised: %s", type(err).__name__)
            return None
        if not audio:
            return None
        seconds = await hass.async_add_executor_job(_measure, audio)
        return Clip(media_id, seconds or estimate_seconds(line))


def estimate_seconds(line: Line) -> float:
    """Guess, on the long side, how long a line takes to say."""
    pace = _SECONDS_PER_CHARACTER.get(line.language, _SECONDS_PER_IDEOGRAPH)
    return 1 + len(line.text) * pace


def _measure(audio: bytes) -> float:
    """Add up an MP3's frames. A converted clip has no header that gives its length."""
    file, seconds = BytesIO(audio), 0.0
    skip_id3(file)  # type: ignore[no-untyped-call]
    with suppress(HeaderNotFoundError):
        while True:
            start = file.tell()
            frame = MPEGFrame(file)  # type: ignore[no-untyped-call]
            seconds += (file.tell() - start) * 8 / (frame.bitrate or float("inf"))
    return round(seconds, 3)
