"""Choosing the engine, language tag and voice that read a line."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Any, NamedTuple

from homeassistant.components import assist_pipeline, tts
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.translation import LOCALE_EN
from homeassistant.util import language as language_util

from ...core.holds.claims import SLOWER_SPEECH
from .. import issues
from ..entities import async_platform_of
from ..unstable.audio import Engine, async_describe_engine

_RATE_OPTION = "speed"


class Lack(StrEnum):
    """Why nothing can read a line, as the key of its repair."""

    VOICE = "voice_missing"
    LANGUAGE = "voice_lacks_language"


class VoiceSetting(NamedTuple):
    """Whose voice setting reads a line.

    While they are `resting`, no line raises or clears a repair, or logs a warning.
    That would tell whose speaker was wanted, and when.
    """

    entry: ConfigEntry
    engine: str | None
    resting: bool


class EngineChoice(NamedTuple):
    """An engine, its own tag for a language, and the options to give it."""

    engine_id: str
    language: str
    options: dict[str, Any]


@callback
def async_choose(
    hass: HomeAssistant, reader: VoiceSetting, language: str, regions: Sequence[str]
) -> EngineChoice | None:
    """Return how to speak a language, or raise a repair that says why not."""
    entry = reader.entry
    found = async_find_voice(
        hass, reader.engine, language, regions, slower=reader.resting
    )
    if reader.resting:
        return None if isinstance(found, Lack) else found
    if found is Lack.VOICE:
        if hass.is_running:
            issues.async_raise(hass, found, entry)
        return None
    issues.async_clear(hass, Lack.VOICE, entry)
    if isinstance(found, Lack):
        engine_id = str(reader.engine or tts.async_default_engine(hass))
        issues.async_raise(
            hass, found, entry, language, engine=engine_id, language=language
        )
        return None
    issues.async_clear(hass, Lack.LANGUAGE, entry, language)
    return found


@callback
def async_find_voice(
    hass: HomeAssistant,
    chosen: str | None,
    language: str,
    regions: Sequence[str] = (),
    *,
    slower: bool = False,
) -> EngineChoice | Lack:
    """Return how an engine, or the default one, speaks a language."""
    engine_id = chosen or tts.async_default_engine(hass)
    engine = async_describe_engine(hass, engine_id) if engine_id else None
    if engine_id is None or engine is None:
        return Lack.VOICE
    tags = [
        tag
        for wanted in regions or [language]
        for tag in language_util.matches(wanted, engine.languages, hass.config.country)
    ]
    if not tags:
        return Lack.LANGUAGE
    if regions:
        # Home Assistant takes Cantonese to be as near as Mandarin from elsewhere.
        exact = (t for wanted in regions for t in tags if t.replace("_", "-") == wanted)
        tags = [next(exact, tags[0])]
    tag, voice = _async_tag_and_voice(hass, engine_id, engine, tags)
    options = _slower(engine_id, engine) if slower else {}
    if voice and tts.ATTR_VOICE in engine.options:
        options[tts.ATTR_VOICE] = voice
    return EngineChoice(engine_id, tag, options)


def _async_tag_and_voice(
    hass: HomeAssistant, engine_id: str, engine: Engine, tags: list[str]
) -> tuple[str, str | None]:
    """Prefer the voice of Assist, whose reply may be a routine's first line."""
    if assist_pipeline.DOMAIN in hass.config.components:
        preferred = assist_pipeline.async_get_pipeline(hass)
        for pipeline in (preferred, *assist_pipeline.async_get_pipelines(hass)):
            if pipeline.tts_engine == engine_id and pipeline.tts_language in tags:
                return pipeline.tts_language, pipeline.tts_voice
    if async_platform_of(hass, engine_id) != "wyoming":
        # The engine's own default carries the accent that its owner chose.
        own = engine.default_language
        return own if own in tags else tags[0], None
    # Wyoming ignores the language, and its unseen default voice comes as English.
    if all(language_util.matches(t, tags) for t in (LOCALE_EN, hass.config.language)):
        return tags[0], None
    return tags[0], next((each.voice_id for each in engine.voices(tags[0]) or ()), None)


def _slower(engine_id: str, engine: Engine) -> dict[str, Any]:
    if _RATE_OPTION not in engine.options:
        return {}
    try:
        rate = float(engine.default_options.get(_RATE_OPTION) or 1) * SLOWER_SPEECH
    except TypeError, ValueError:
        # Its speeds have names, which only it knows.
        return {}
    # Baidu takes whole steps from 0 to 9.
    return {_RATE_OPTION: int(rate) if engine_id == "baidu" else round(rate, 3)}
