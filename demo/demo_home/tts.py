"""An offline voice for English, Japanese and Chinese."""

from typing import Any

from homeassistant.components.tts import TextToSpeechEntity, TtsAudioType
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .clips import LANGUAGES, make_clip


async def async_setup_entry(
    hass: HomeAssistant, entry: ConfigEntry, add: AddConfigEntryEntitiesCallback
) -> None:
    """Add the voice."""
    add([Voice()])


class Voice(TextToSpeechEntity):
    """A voice whose clips need no conversion, and so no ffmpeg."""

    _attr_name = "Demo voice"
    _attr_unique_id = "voice"
    _attr_default_language = LANGUAGES[0]
    _attr_supported_languages = LANGUAGES

    @property
    def supported_options(self) -> list[str]:
        """Claim the option for which Home Assistant would re-encode the clip."""
        return ["preferred_bitrate"]

    def get_tts_audio(
        self, message: str, language: str, options: dict[str, Any]
    ) -> TtsAudioType:
        """Make a clip."""
        return "mp3", make_clip(message, language)
