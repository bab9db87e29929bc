"""A speaker: what it can do, and making it play a clip."""

import asyncio
from dataclasses import dataclass
from typing import Self

from homeassistant.components.media_player import MediaPlayerEntityFeature
from homeassistant.const import STATE_IDLE, STATE_UNAVAILABLE, STATE_UNKNOWN, Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.entity_component import async_update_entity
from homeassistant.helpers.event import async_track_state_change_event
from homeassistant.util.hass_dict import HassKey

from ...const import DOMAIN
from ..entities import async_call, async_sibling
from ..groups import async_is_group
from ..rooms import Room
from . import players
from .kinds import PlayerKind, async_kind_of

# Players that claim to announce, but were seen to replace their media instead.
_FALSE_ANNOUNCERS: HassKey[set[str]] = HassKey(f"{DOMAIN}_false_announcers")
# Players say nothing when a clip ends, and take a moment to begin it.
_MARGIN_SECONDS = 1
_CALL_TIMEOUT = 15


@dataclass(frozen=True, slots=True)
class Clip:
    """A synthesised line."""

    media_id: str
    seconds: float


@dataclass(frozen=True, slots=True)
class Speaker:
    """A player or a satellite, with the other half of the same device if it has one."""

    hass: HomeAssistant
    entity_id: str
    player: str | None
    satellite: str | None
    kind: PlayerKind

    @classmethod
    @callback
    def async_find(cls, hass: HomeAssistant, entity_id: str) -> Self:
        """Look a speaker up."""
        return cls(
            hass,
            entity_id,
            async_sibling(hass, entity_id, Platform.MEDIA_PLAYER),
            async_sibling(hass, entity_id, Platform.ASSIST_SATELLITE),
            async_kind_of(hass, entity_id),
        )

    @property
    def outlet(self) -> str:
        """The entity that stands for its sound, whichever half is spoken to."""
        return self.player or self.entity_id

    @property
    def is_satellite(self) -> bool:
        """Whether lines go to the satellite itself."""
        return self.entity_id == self.satellite

    @property
    def is_available(self) -> bool:
        """Whether it can be reached."""
        state = self.hass.states.get(self.entity_id)
        return state is not None and state.state != STATE_UNAVAILABLE

    @property
    def is_muted(self) -> bool:
        """Whether a line would not be heard."""
        return bool(self._player_attribute("is_volume_muted"))

    @property
    def volume(self) -> float | None:
        """Its player's volume, if that is reported."""
        level = self._player_attribute("volume_level")
        return level if isinstance(level, int | float) else None

    @property
    def is_busy(self) -> bool:
        """Whether its satellite listens or replies. Speaking would cancel that."""
        state = self.hass.states.get(self.satellite) if self.satellite else None
        resting = (STATE_IDLE, STATE_UNAVAILABLE, STATE_UNKNOWN)
        return state is not None and state.state not in resting

    @property
    def can_announce(self) -> bool:
        """Whether it can speak without losing what it has loaded."""
        if self.entity_id in self.hass.data.get(_FALSE_ANNOUNCERS, ()):
            return False
        return self.is_satellite or players.async_supports(
            self.hass, self.entity_id, MediaPlayerEntityFeature.MEDIA_ANNOUNCE
        )

    @property
    def has_clip_volume(self) -> bool:
        """Whether a clip can have a volume of its own."""
        return self.kind.clip_volume is not None and self.can_announce

    @property
    def volume_player(self) -> str | None:
        """The player whose volume must be changed for a line to be louder."""
        return None if self.has_clip_volume else self.player

    @callback
    def async_would_broadcast(self, room: Room) -> bool:
        """Whether a line would be heard in another room too."""
        if self.is_satellite or (self.kind.announces_alone and self.can_announce):
            return False
        if async_is_group(self.hass, self.entity_id):
            return True
        if not room.areas:
            return bool(players.async_grouped_with(self.hass, self.entity_id))
        return players.async_reaches_outside(self.hass, self.entity_id, room)

    @callback
    def async_notice_lost_media(self, clip: Clip) -> bool:
        """Whether a clip has just replaced the media, instead of playing over it."""
        if not (self.kind.may_replace_media and self.can_announce):
            return False
        loaded = self._player_attribute("media_content_id")
        if lost := clip.media_id.rpartition("/")[2] in str(loaded):
            self.hass.data.setdefault(_FALSE_ANNOUNCERS, set()).add(self.entity_id)
        return lost

    async def async_wait_until_ready(self) -> None:
        """Wait until it is idle, and its state can be trusted."""
        # A line would wipe what someone has only just put on.
        if self.kind.is_polled:
            await async_update_entity(self.hass, self.entity_id)
        await self.async_wait_until_idle()

    async def async_wait_until_idle(self) -> None:
        """Wait while it is busy."""
        if self.satellite is None or not self.is_busy:
            return
        changed = asyncio.Event()
        unwatch = async_track_state_change_event(
            self.hass, self.satellite, callback(lambda _event: changed.set())
        )
        try:
            while self.is_busy:
                changed.clear()
                await changed.wait()
        finally:
            unwatch()

    async def async_play(self, clip: Clip, volume: float | None) -> float:
        """Play a clip, and return how many seconds of it may still be left."""
        began = self.hass.loop.time()
        async with asyncio.timeout(clip.seconds + _CALL_TIMEOUT):
            if self.is_satellite:
                data = {"media_id": clip.media_id, "preannounce": False}
                await async_call(self.hass, "announce", self.entity_id, **data)
                return 0
            await self._async_play_media(clip, volume)
        blocked = round(self.hass.loop.time() - began, 3) >= clip.seconds
        waited_out = blocked and self.kind.may_wait_for_clip
        return _MARGIN_SECONDS + (0 if waited_out else clip.seconds)

    def _player_attribute(self, name: str) -> object:
        state = self.hass.states.get(self.player) if self.player else None
        return state.attributes.get(name) if state else None

    async def _async_play_media(self, clip: Clip, volume: float | None) -> None:
        extra = dict(self.kind.extra)
        if self.kind.clip_volume and self.can_announce and volume is not None:
            key, full = self.kind.clip_volume
            # Zero is refused by some, and taken for "no volume given" by others.
            percent = max(1, round(volume * 100))
            extra[key] = percent if full == 100 else percent / 100
        more = {"announce": True} | ({"extra": extra} if extra else {})
        await players.async_play_media(
            self.hass, self.entity_id, clip.media_id, "music", **more
        )
