"""Telling a player its volume, and to pause, play and reload."""

import asyncio
import math
from typing import Any

from homeassistant.components.media_player import MediaPlayerEntityFeature
from homeassistant.const import STATE_PLAYING
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_component import async_update_entity

from ...core.holds.device import MovePlayer
from ...core.holds.pause import MediaItem, PlayerMove
from ..entities import async_call
from .kinds import has_feature

_PAUSE_TIMEOUT = 5
_REFRESH_TIMEOUT = 2


async def async_refresh(hass: HomeAssistant, entity_id: str) -> None:
    """Have it polled now. A slow poll is not waited for, but is left to finish."""
    poll = hass.async_create_background_task(
        async_update_entity(hass, entity_id), "respite refresh"
    )
    await asyncio.wait([poll], timeout=_REFRESH_TIMEOUT)


async def async_set_volume(hass: HomeAssistant, entity_id: str, volume: float) -> None:
    """Set its volume."""
    # Many cut 0.57 * 100 down to 56, so the volume would drift at each restore.
    if int(volume * 100) != int(round(volume * 100, 6)):
        volume = math.nextafter(volume, 1)
    await async_call(hass, "volume_set", entity_id, volume_level=volume)


async def async_play_media(
    hass: HomeAssistant, entity_id: str, content: str, kind: str, **more: Any
) -> None:
    """Have it play something."""
    more |= {"media_content_id": content, "media_content_type": kind}
    await async_call(hass, "play_media", entity_id, **more)


async def async_move(hass: HomeAssistant, entity_id: str, order: MovePlayer) -> None:
    """Pause it, resume it, or load what speech wiped."""
    if order.move is PlayerMove.PLAY and order.item and order.item.source:
        # Speech or a long pause may have taken it off that device.
        await async_call(hass, "select_source", entity_id, source=order.item.source)
        if hass.states.is_state(entity_id, STATE_PLAYING):
            return
    if order.move in (PlayerMove.PLAY, PlayerMove.PAUSE):
        await async_call(hass, f"media_{order.move}", entity_id)
        return
    try:
        if order.item:
            await _async_load(hass, entity_id, order.item)
    finally:
        # A failed or slow load must not leave it playing. The caller's time may be up.
        if order.move is PlayerMove.RELOAD_PAUSED:
            async with asyncio.timeout(_PAUSE_TIMEOUT):
                await async_call(hass, "media_pause", entity_id)


async def _async_load(hass: HomeAssistant, entity_id: str, item: MediaItem) -> None:
    await async_play_media(hass, entity_id, item.content_id, item.content_type)
    state = hass.states.get(entity_id)
    if item.position and has_feature(state, MediaPlayerEntityFeature.SEEK):
        await async_call(hass, "media_seek", entity_id, seek_position=item.position)
