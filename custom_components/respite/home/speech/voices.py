"""Turning lines into clips of a known length, ahead of time where possible."""

import asyncio
from datetime import datetime, timedelta
import logging

from homeassistant.core import HomeAssistant, callback
from homeassistant.util import dt as dt_util

from ...core.phrasebook import Line, Phrasebooks
from .. import unstable
from ..speakers.speaker import Clip
from .engines import EngineChoice, VoiceSetting, async_choose

_LOGGER = logging.getLogger(__name__)

# Home Assistant forgets an unused clip after five minutes.
_KEPT_FOR = timedelta(minutes=4)
_SYNTHESIS_TIMEOUT = 60

type PendingClip = asyncio.Task[Clip | None]


class Synthesiser:
    """Synthesises speech without leaving the words anywhere."""

    def __init__(self, hass: HomeAssistant, phrasebooks: Phrasebooks) -> None:
        self._hass = hass
        self._books = phrasebooks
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
        book = self._books[line.language]
        if (choice := async_choose(self._hass, reader, line.language, book)) is None:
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
        seconds = await hass.async_add_executor_job(unstable.mp3_seconds, audio)
        return Clip(media_id, seconds or self.estimate_seconds(line))

    def estimate_seconds(self, line: Line) -> float:
        """Guess, on the long side, how long a line takes to say."""
        return 1 + len(line.text) * self._books[line.language].seconds_per_character
