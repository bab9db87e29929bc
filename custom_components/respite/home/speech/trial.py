"""Whether a person can be spoken to, before they are set up and after."""

import asyncio
from contextlib import suppress

from homeassistant.core import HomeAssistant, callback

from ...core.phrasebook import Line, Phrasebooks
from ...core.settings import AUTO_LANGUAGE, Settings
from ..speakers.players import Players
from ..speakers.speaker import Speaker
from . import playing
from .engines import EngineChoice, Lack, async_find_voice
from .voices import Clip, Synthesiser

_PATIENCE = 20


@callback
def async_lack(
    hass: HomeAssistant, books: Phrasebooks, settings: Settings
) -> Lack | None:
    """Return why no voice can read to their speaker, if it needs one."""
    found = _async_voice(hass, books, settings)
    return found if isinstance(found, Lack) else None


@callback
def async_obstacle(
    hass: HomeAssistant, books: Phrasebooks, settings: Settings
) -> str | None:
    """Return the key of why their speaker cannot say a line now, short of trying."""
    speaker = Speaker.async_find(hass, settings.speaker or "")
    if not speaker.is_available:
        return "speaker_offline"
    if speaker.is_muted or speaker.volume == 0:
        return "speaker_silenced"
    if not (speaker.can_announce or Players(hass).async_is_free(speaker.own_entity)):
        return "speaker_in_use"
    return async_lack(hass, books, settings)


async def async_say_test_line(
    hass: HomeAssistant, books: Phrasebooks, settings: Settings
) -> str | None:
    """Say one line on their speaker, or return the key of what failed."""
    speaker = Speaker.async_find(hass, settings.speaker or "")
    if isinstance(voice := _async_voice(hass, books, settings), Lack):
        return voice
    language, voices = _language(hass, books, settings), Synthesiser(hass, books)
    line, clip = Line(books[language].lines["test_line"], language), None
    # A player may raise anything.
    with suppress(Exception):
        async with asyncio.timeout(_PATIENCE):
            as_text = Clip(line.text, voices.estimate_seconds(line))
            clip = await voices.async_synthesise(voice, line) if voice else as_text
            if clip:
                await playing.async_play(speaker, clip, None)
                return None
    return "speaker_failed" if clip else "voice_failed"


def _language(hass: HomeAssistant, books: Phrasebooks, settings: Settings) -> str:
    follows_home = settings.language == AUTO_LANGUAGE
    return books.best(hass.config.language if follows_home else settings.language)


def _async_voice(
    hass: HomeAssistant, books: Phrasebooks, settings: Settings
) -> EngineChoice | Lack | None:
    speaker = settings.speaker and Speaker.async_find(hass, settings.speaker)
    if not (speaker and speaker.kind.plays_clips):
        return None
    language = _language(hass, books, settings)
    return async_find_voice(hass, settings.tts, language, books[language].regions)
