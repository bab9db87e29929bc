"""Speakers that play something, and can announce over it."""

from typing import Any

from homeassistant.components import media_source
from homeassistant.components.media_player import (
    MediaPlayerDeviceClass,
    MediaPlayerEntity,
    MediaPlayerEntityFeature,
    MediaPlayerState,
    MediaType,
    async_process_play_media_url,
)
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.helpers.aiohttp_client import async_get_clientsession
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .clips import read_clip
from .entity import LIVING_ROOM, OFFICE, SIGNAL_SPOKEN, DemoEntity


async def async_setup_entry(
    hass: HomeAssistant, entry: ConfigEntry, add: AddConfigEntryEntitiesCallback
) -> None:
    """Add a speaker in the office, and one in another room."""
    add(
        [
            Speaker("Office speaker", OFFICE, "Piano for working", 0.3),
            Speaker("Living room speaker", LIVING_ROOM, "Afternoon radio", 0.5),
        ]
    )


class Speaker(DemoEntity, MediaPlayerEntity):
    """A speaker that fetches a clip as a real one does, and reports its words."""

    _attr_device_class = MediaPlayerDeviceClass.SPEAKER
    _attr_media_content_type = MediaType.MUSIC
    _attr_state = MediaPlayerState.PLAYING
    _attr_supported_features = (
        MediaPlayerEntityFeature.MEDIA_ANNOUNCE
        | MediaPlayerEntityFeature.PAUSE
        | MediaPlayerEntityFeature.PLAY
        | MediaPlayerEntityFeature.PLAY_MEDIA
        | MediaPlayerEntityFeature.VOLUME_SET
    )

    def __init__(self, name: str, area: str, title: str, volume: float) -> None:
        super().__init__("media_player", name, area)
        self._attr_media_title = title
        self._attr_volume_level = volume

    async def async_set_volume_level(self, volume: float) -> None:
        """Set the volume."""
        self._attr_volume_level = volume
        self.async_write_ha_state()

    async def async_media_play(self) -> None:
        """Resume."""
        self._attr_state = MediaPlayerState.PLAYING
        self.async_write_ha_state()

    async def async_media_pause(self) -> None:
        """Pause."""
        self._attr_state = MediaPlayerState.PAUSED
        self.async_write_ha_state()

    async def async_play_media(
        self, media_type: MediaType | str, media_id: str, **kwargs: Any
    ) -> None:
        """Play a clip, leaving the music as it is."""
        if media_source.is_media_source_id(media_id):
            media = await media_source.async_resolve_media(
                self.hass, media_id, self.entity_id
            )
            media_id = media.url
        url = async_process_play_media_url(self.hass, media_id)
        session = async_get_clientsession(self.hass)
        async with session.get(url, raise_for_status=True) as response:
            text, seconds = read_clip(await response.read())
        line = {
            "speaker": self.entity_id,
            "text": text,
            "seconds": seconds,
            "volume": self.volume_level,
            "url": url,
        }
        async_dispatcher_send(self.hass, SIGNAL_SPOKEN, line)
