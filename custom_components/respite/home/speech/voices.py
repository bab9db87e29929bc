"""Turning lines into clips of a known length, ahead of time where possible."""

import asyncio
from contextlib import suppress
from datetime import datetime, timedelta
import logging
from typing import NamedTuple

from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.util import dt as dt_util

from ...core.phrasebook import Line, Phrasebooks
from ..errors import contained
from ..speakers.speaker import Speaker
from ..text import for_speech_engine
from ..unstable import API_CHANGED
from ..unstable.audio import Sound, async_private_stream, mp3_seconds
from .engines import EngineChoice, VoiceSetting, async_choose, async_find_voice

_LOGGER = logging.getLogger(__name__)

# Home Assistant forgets an unused clip after five minutes.
_KEPT_FOR = timedelta(minutes=4)
_SYNTHESIS_TIMEOUT = 60


class Clip(NamedTuple):
    """A line that is ready to be played. With no `sound`, the speaker reads it."""

    text: str
    seconds: float
    sound: Sound | None = None


type PendingClip = asyncio.Future[Clip | None]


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
            if clip := self._async_sound_of(reader, line):
                self._prepared[reader, line] = (dt_util.utcnow(), clip)

    @callback
    def async_clip(
        self, reader: VoiceSetting, line: Line, speaker: Speaker
    ) -> PendingClip | None:
        """Return the clip to come, unless no engine can read the line."""
        if speaker.kind.plays_clips:
            return self._async_sound_of(reader, line)
        ready: PendingClip = self._hass.loop.create_future()
        ready.set_result(Clip(line.text, self.estimate_seconds(line)))
        return ready

    @callback
    def async_url(self, engine: str | None, line: Line) -> str | None:
        """Return where a browser can fetch a line. With none, it has its own voice."""
        hass, book = self._hass, self._books.get(line.language)
        voice = async_find_voice(
            hass, engine, line.language, book.regions if book else ()
        )
        if isinstance(voice, EngineChoice):
            text = for_speech_engine(line.text)
            with suppress(HomeAssistantError, *API_CHANGED):
                return async_private_stream(
                    hass, voice.engine_id, text, voice.language, voice.options
                ).url
        return None

    def _async_sound_of(self, reader: VoiceSetting, line: Line) -> PendingClip | None:
        fresh = dt_util.utcnow() - _KEPT_FOR
        self._prepared = {k: v for k, v in self._prepared.items() if v[0] > fresh}
        if prepared := self._prepared.pop((reader, line), None):
            clip = prepared[1]
            if not clip.done() or (not clip.cancelled() and clip.result()):
                return clip
        if (choice := self._async_voice(reader, line.language)) is None:
            return None
        return self._hass.async_create_background_task(
            self.async_synthesise(choice, line, warn=not reader.resting),
            "respite synthesis",
        )

    def _async_voice(self, reader: VoiceSetting, language: str) -> EngineChoice | None:
        """Find a voice for a language that we lack, or else for the nearest."""
        hass, books = self._hass, self._books
        if language not in books:
            own = async_find_voice(hass, reader.engine, language, slower=reader.resting)
            if isinstance(own, EngineChoice):
                return own
            language = books.best(language)
        return async_choose(hass, reader, language, books[language].regions)

    async def async_synthesise(
        self, choice: EngineChoice, line: Line, *, warn: bool = True
    ) -> Clip | None:
        """Return a line's clip, or None if the engine fails."""
        hass, text = self._hass, for_speech_engine(line.text)
        try:
            async with contained(_SYNTHESIS_TIMEOUT):
                stream = async_private_stream(
                    hass, choice.engine_id, text, choice.language, choice.options
                )
                chunks = [chunk async for chunk in stream.async_stream_result()]
                sound = Sound(stream, b"".join(chunks))
        except Exception as err:  # noqa: BLE001 - an engine may raise anything
            # The error's own text may quote the line.
            cause = type(err).__name__
            if warn:
                _LOGGER.warning("Speech could not be synthesised: %s", cause)
            return None
        if not sound.audio:
            return None
        seconds = await hass.async_add_executor_job(mp3_seconds, sound.audio)
        return Clip(text, seconds or self.estimate_seconds(line), sound)

    def estimate_seconds(self, line: Line) -> float:
        """Guess, on the long side, how long a line takes to say."""
        return (
            1
            + len(line.text) * self._books.nearest(line.language).seconds_per_character
        )
