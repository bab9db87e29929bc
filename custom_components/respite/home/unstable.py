"""Every use of a Home Assistant API that is not public.

Each has a test that fails when Home Assistant changes it, and a fallback that
keeps the routines working.
"""

from collections.abc import AsyncGenerator, Mapping
from dataclasses import dataclass
from typing import Any

from homeassistant.components import tts
from homeassistant.components.tts.helper import get_engine_instance
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.recorder import DATA_INSTANCE


@dataclass(frozen=True, slots=True)
class Engine:
    """What a text-to-speech engine offers."""

    languages: list[str]
    default_language: str | None
    options: list[str]
    default_options: Mapping[str, Any]


@callback
def async_keep_out_of_recorder(hass: HomeAssistant, event_type: str) -> bool:
    """Keep an event out of the database. Return whether that is certain."""
    if (recorder := hass.data.get(DATA_INSTANCE)) is None:
        return "recorder" not in hass.config.components
    excluded = getattr(recorder, "exclude_event_types", None)
    if not isinstance(excluded, set):
        return False
    excluded.add(event_type)
    return True


@callback
def async_describe_engine(hass: HomeAssistant, engine_id: str) -> Engine | None:
    """Return an engine's languages and options, if it exists."""
    if (engine := get_engine_instance(hass, engine_id)) is None:
        return None
    return Engine(
        engine.supported_languages or [],
        engine.default_language,
        engine.supported_options or [],
        engine.default_options or {},
    )


@callback
def async_synthesise_privately(
    hass: HomeAssistant,
    engine_id: str,
    text: str,
    language: str,
    options: dict[str, Any],
) -> str:
    """Begin to synthesise, and return a media id that holds only a random token.

    `tts.speak` would put the words in the recorder and the speech cache. They go
    in as a stream because a plain message is logged when the engine fails. If
    this raises, the line takes the silent channel, as after any failure.
    """

    async def words() -> AsyncGenerator[str]:
        yield text

    stream = tts.async_create_stream(hass, engine_id, language, options)
    stream.use_file_cache = False
    stream.async_set_message_stream(words())
    return stream.media_source_id
