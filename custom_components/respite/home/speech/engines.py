"""Choosing the engine, language tag and voice that read a line."""

from dataclasses import dataclass
from typing import Any

from homeassistant.components import assist_pipeline, tts
from homeassistant.core import HomeAssistant, callback
from homeassistant.util import language as language_util

from ...core.holds.claims import SLOWER_SPEECH
from ...core.vocabulary import LANGUAGES
from .. import issues, unstable
from ..rooms import async_platform_of

_RATE_OPTION = "speed"
# Engines list Chinese by region, where "zh-HK" is Cantonese, or call it Mandarin.
_ENGINE_LANGUAGES = {"zh-Hans": ("zh-CN", "cmn-CN")}


@dataclass(frozen=True, slots=True)
class VoiceSetting:
    """Whose voice setting reads a line, and whether `slowly`."""

    entry_id: str
    name: str
    engine: str | None
    slowly: bool


@dataclass(frozen=True, slots=True)
class EngineChoice:
    """An engine, its own tag for a language, and the options to give it."""

    engine_id: str
    language: str
    options: dict[str, Any]


@callback
def async_choose(
    hass: HomeAssistant, reader: VoiceSetting, language: str
) -> EngineChoice | None:
    """Return how to speak a language, or raise a repair that says why not."""
    entry_id = reader.entry_id
    engine_id = reader.engine or tts.async_default_engine(hass)
    engine = unstable.async_describe_engine(hass, engine_id) if engine_id else None
    if engine_id is None or engine is None:
        if hass.is_running:
            issues.async_raise(hass, "voice_missing", entry_id, name=reader.name)
        return None
    issues.async_clear(hass, "voice_missing", entry_id)

    subject = f"{entry_id}_{language}"
    if not (tags := _async_tags(hass, engine, language)):
        issues.async_raise(
            hass,
            "voice_lacks_language",
            subject,
            name=reader.name,
            engine=engine_id,
            language=language,
        )
        return None
    issues.async_clear(hass, "voice_lacks_language", subject)

    tag, voice = _async_tag_and_voice(hass, engine_id, engine, tags)
    options = _slower(engine_id, engine) if reader.slowly else {}
    if voice and tts.ATTR_VOICE in engine.options:
        options[tts.ATTR_VOICE] = voice
    return EngineChoice(engine_id, tag, options)


@callback
def async_clear_repairs(hass: HomeAssistant, entry_id: str) -> None:
    """Withdraw the repairs about a person's voice."""
    issues.async_clear(hass, "voice_missing", entry_id)
    for language in LANGUAGES:
        issues.async_clear(hass, "voice_lacks_language", f"{entry_id}_{language}")


@callback
def _async_tags(
    hass: HomeAssistant, engine: unstable.Engine, language: str
) -> list[str]:
    """Return the engine's tags that will do for a language, best first."""
    tags = [
        tag
        for wanted in _ENGINE_LANGUAGES.get(language, (language,))
        for tag in language_util.matches(wanted, engine.languages, hass.config.country)
    ]
    # Another region's English is an accent; another region's Chinese may not be.
    return tags[:1] if language in _ENGINE_LANGUAGES else tags


@callback
def _async_tag_and_voice(
    hass: HomeAssistant, engine_id: str, engine: unstable.Engine, tags: list[str]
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
    # Wyoming ignores the language. Its own voice is taken to speak the home's.
    if language_util.matches(hass.config.language, tags):
        return tags[0], None
    return tags[0], next((each.voice_id for each in engine.voices(tags[0]) or ()), None)


def _slower(engine_id: str, engine: unstable.Engine) -> dict[str, Any]:
    if _RATE_OPTION not in engine.options:
        return {}
    try:
        rate = float(engine.default_options.get(_RATE_OPTION) or 1) * SLOWER_SPEECH
    except TypeError, ValueError:
        # Its speeds have names, which only it knows.
        return {}
    # Baidu takes whole steps from 0 to 9.
    return {_RATE_OPTION: int(rate) if engine_id == "baidu" else round(rate, 3)}
