"""A speaker, and what it can do."""

from typing import NamedTuple, Self

from homeassistant.components.assist_satellite import AssistSatelliteEntityFeature
from homeassistant.components.media_player import MediaPlayerEntityFeature as Feature
from homeassistant.const import (
    ATTR_SUPPORTED_FEATURES,
    STATE_IDLE,
    STATE_UNAVAILABLE,
    STATE_UNKNOWN,
    Platform,
)
from homeassistant.core import HomeAssistant, State, callback
from homeassistant.util.hass_dict import HassKey

from ...const import DOMAIN
from ..entities import async_sibling, async_wait_for, number_within
from ..groups import async_is_group
from ..rooms import Room
from . import controls, links, reported
from .kinds import PlayerKind, TextRoute, async_kind_of, has_feature, is_screen

# Players that claim to announce, but were seen to replace their media instead.
_FALSE_ANNOUNCERS: HassKey[set[str]] = HassKey(f"{DOMAIN}_false_announcers")


class Speaker(NamedTuple):
    """A player or a satellite, with the other entities of the same speaker.

    `own_entity` is the one behind any wrapper. It has the volume, whichever is spoken
    to.
    """

    hass: HomeAssistant
    entity_id: str
    player: str | None
    satellite: str | None
    own_entity: str
    kind: PlayerKind

    @classmethod
    @callback
    def async_find(cls, hass: HomeAssistant, entity_id: str) -> Self:
        """Look a speaker up."""
        player = async_sibling(hass, entity_id, Platform.MEDIA_PLAYER)
        own_entity = links.async_own_entity(hass, player or entity_id)
        is_player = player == entity_id
        satellite = async_sibling(
            hass, own_entity if is_player else entity_id, Platform.ASSIST_SATELLITE
        )
        kind = async_kind_of(hass, entity_id) if is_player else PlayerKind()
        return cls(hass, entity_id, player, satellite, own_entity, kind)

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
    def text_route(self) -> TextRoute | None:
        """How to make it read a line in its own voice, if it can."""
        return self.kind.text_route(self.hass, self.entity_id)

    @property
    def can_speak(self) -> bool:
        """Whether it takes a line in any form."""
        return self.kind.plays_clips or self.text_route is not None

    @property
    def is_muted(self) -> bool:
        """Whether a line would not be heard."""
        return bool(self._player_attribute("is_volume_muted"))

    @property
    def volume(self) -> float | None:
        """Its player's volume, if that is reported."""
        return number_within(self._player_attribute("volume_level"), 1)

    @property
    def is_busy(self) -> bool:
        """Whether its satellite listens or replies. Speaking would cancel that."""
        state = self.hass.states.get(self.satellite) if self.satellite else None
        resting = (STATE_IDLE, STATE_UNAVAILABLE, STATE_UNKNOWN)
        return state is not None and state.state not in resting

    @property
    def is_listening(self) -> bool:
        """Whether its satellite's microphone is open."""
        return self.hass.states.is_state(self.satellite or "", "listening")

    @property
    def can_ask(self) -> bool:
        """Whether its satellite can listen with no wake word."""
        state = self.hass.states.get(self.satellite or "")
        if state is None or state.state == STATE_UNAVAILABLE:
            return False
        features = state.attributes.get(ATTR_SUPPORTED_FEATURES, 0)
        return bool(features & AssistSatelliteEntityFeature.START_CONVERSATION)

    @property
    def can_announce(self) -> bool:
        """Whether it can speak without losing what it has loaded."""
        if not self.kind.plays_clips:
            return self.can_speak
        if self.entity_id in self.hass.data.get(_FALSE_ANNOUNCERS, ()):
            return False
        state = self.player_state
        if self.is_satellite and not has_feature(state, Feature.MEDIA_ANNOUNCE):
            return True
        # A satellite whose player claims to announce does so through that.
        kind = async_kind_of(self.hass, self.player or self.entity_id)
        return has_feature(state, kind.announcing_features)

    @property
    def may_lose_queue(self) -> bool:
        """Whether a line wipes more than the one item that can be loaded again."""
        replaces = self.can_speak and not (self.can_announce or self.is_satellite)
        return replaces and self.kind.has_queue

    @property
    def has_clip_volume(self) -> bool:
        """Whether a clip can have a volume of its own."""
        return self.kind.clip_volume is not None and self.can_announce

    @property
    def volume_player(self) -> str | None:
        """The player whose volume must be changed for a line to be louder."""
        return self.own_entity if self.player and not self.has_clip_volume else None

    @property
    def player_state(self) -> State | None:
        """The state of its player, if it has one."""
        return self.hass.states.get(self.player) if self.player else None

    @property
    def is_screen(self) -> bool:
        """Whether it is a television or the like, which nobody expects to speak."""
        return is_screen(self.player_state)

    @property
    def is_group(self) -> bool:
        """Whether it, or what it wraps, is a group."""
        entities = (self.entity_id, self.own_entity)
        return any(async_is_group(self.hass, each) for each in entities)

    @callback
    def async_would_broadcast(self, room: Room) -> bool:
        """Whether a line would be heard in another room too."""
        if self.is_satellite or (self.kind.announces_alone and self.can_announce):
            return False
        if self.is_group:
            return True
        if not room.areas:
            return bool(links.async_grouped_with(self.hass, self.entity_id))
        return links.async_reaches_outside(self.hass, self.entity_id, room)

    @callback
    def async_notice_lost_media(self, media_id: str) -> bool:
        """Whether a clip has just replaced the media, instead of playing over it."""
        if not (self.kind.may_replace_media and self.can_announce):
            return False
        if lost := reported.has_loaded(self.player_state, media_id):
            self.hass.data.setdefault(_FALSE_ANNOUNCERS, set()).add(self.entity_id)
        return lost

    async def async_wait_until_ready(self) -> None:
        """Wait until it is idle, and its state can be trusted."""
        # A line would wipe what someone has only just put on.
        if self.kind.is_polled and not self.can_announce:
            await controls.async_refresh(self.hass, self.entity_id)
        await self.async_wait_until_idle()

    async def async_wait_until_idle(self) -> None:
        """Wait while it is busy."""
        if self.satellite:
            await async_wait_for(self.hass, self.satellite, lambda: not self.is_busy)

    def _player_attribute(self, name: str) -> object:
        return state.attributes.get(name) if (state := self.player_state) else None
