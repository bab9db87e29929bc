"""Reading media players, and telling them to pause, play and reload."""

import asyncio
from datetime import datetime, timedelta
import math
from typing import Any

from homeassistant.components.media_player import (
    MediaPlayerEntityFeature,
    MediaPlayerState,
)
from homeassistant.const import (
    ATTR_SUPPORTED_FEATURES,
    STATE_UNAVAILABLE,
    STATE_UNKNOWN,
    Platform,
)
from homeassistant.core import HomeAssistant, State, callback
from homeassistant.util import dt as dt_util

from ...core.holds.account import Account, LastSeen, ShownValue
from ...core.holds.device import MovePlayer
from ...core.holds.pause import MediaItem, Playback, PlayerMove, ShownPlayer
from ..entities import async_area_of, async_call, async_sibling
from ..rooms import Room
from .kinds import async_kind_of

# A player may report what it did this long afterwards.
_REPORT_LAG = timedelta(seconds=12)
_PAUSE_TIMEOUT = 5
_SPEECH_MARKS = ("/api/tts_proxy/", "media-source://tts/")
_PLAYBACK: dict[str, Playback] = {
    MediaPlayerState.PLAYING: Playback.PLAYING,
    MediaPlayerState.BUFFERING: Playback.PLAYING,
    MediaPlayerState.PAUSED: Playback.PAUSED,
    MediaPlayerState.OFF: Playback.OFF,
    "standby": Playback.OFF,
    STATE_UNAVAILABLE: Playback.GONE,
    STATE_UNKNOWN: Playback.GONE,
}


class Players:
    """Knows where our own speech is sounding, which no player's state says."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        # For each player that we are speaking on, whether it had been silent.
        self._speaking: dict[str, bool] = {}
        self._spoke_at: dict[str, datetime] = {}
        # What a player has been given back and may not show yet, and until when.
        self._reloaded: dict[str, tuple[ShownPlayer, datetime]] = {}
        self._resumed_at: dict[str, datetime] = {}

    @callback
    def async_begin_speech(self, entity_id: str) -> None:
        """Note that a line begins."""
        self._speaking[entity_id] = not self.async_is_playing(entity_id)
        self._reloaded.pop(entity_id, None)

    @callback
    def async_end_speech(self, entity_id: str) -> None:
        """Note that a line has been heard."""
        self._speaking.pop(entity_id, None)
        self._spoke_at[entity_id] = dt_util.utcnow()

    async def async_operate(self, entity_id: str, order: MovePlayer) -> None:
        """Pause it, resume it, or load what speech wiped."""
        self._async_expect(entity_id, order)
        asked_at = dt_util.utcnow()
        await _async_operate(self._hass, entity_id, order)
        if order.move is PlayerMove.PLAY:
            self._resumed_at[entity_id] = asked_at
        self._async_expect(entity_id, order)

    @callback
    def async_is_free(self, entity_id: str) -> bool:
        """Whether a line that replaces its media would take nothing from anyone."""
        sight = self.async_sight(entity_id)
        if sight.playback is Playback.PLAYING:
            # Speech that is not ours is someone's message.
            return sight.only_speech and self._async_may_be_speaking(entity_id)
        return sight.playback is not Playback.PAUSED or sight.only_speech

    @callback
    def async_is_playing(self, entity_id: str) -> bool:
        """Whether it is playing something other than speech."""
        sight = self.async_sight(entity_id)
        return sight.playback is Playback.PLAYING and not sight.only_speech

    @callback
    def async_sight(self, entity_id: str) -> ShownPlayer:
        """Return what it is playing."""
        if (state := self._hass.states.get(entity_id)) is None:
            return ShownPlayer(Playback.GONE)
        playback = _playback(state)
        kind = async_kind_of(self._hass, entity_id)
        if playback is Playback.IDLE and kind.resumes_from_idle:
            playback = Playback.PAUSED
        resumed_at = self._async_just_resumed_at(entity_id)
        # A player that has reported nothing since is playing by now.
        unreported = resumed_at and state.last_changed < resumed_at
        if playback is Playback.PAUSED and unreported:
            playback = Playback.PLAYING
        content_id = str(state.attributes.get("media_content_id") or "")
        is_speech = any(mark in content_id for mark in _SPEECH_MARKS)
        behind = playback is not Playback.GONE and (is_speech or not content_id)
        if behind and (reloaded := self._reloaded.get(entity_id)):
            expected, until = reloaded
            if dt_util.utcnow() < until:
                return expected
        return ShownPlayer(
            playback,
            item=_item(state, content_id) if content_id and not is_speech else None,
            speaking=is_speech or self._async_may_be_speaking(entity_id),
            only_speech=is_speech or self._speaking.get(entity_id, False),
            just_resumed=resumed_at is not None,
        )

    def _async_expect(self, entity_id: str, order: MovePlayer) -> None:
        if order.move in (PlayerMove.RELOAD, PlayerMove.RELOAD_PAUSED):
            playback = (
                Playback.PLAYING if order.move is PlayerMove.RELOAD else Playback.PAUSED
            )
            until = dt_util.utcnow() + _REPORT_LAG
            self._reloaded[entity_id] = ShownPlayer(playback, order.item), until

    def _async_just_resumed_at(self, entity_id: str) -> datetime | None:
        moment = self._resumed_at.get(entity_id)
        return moment if moment and dt_util.utcnow() - moment < _REPORT_LAG else None

    def _async_may_be_speaking(self, entity_id: str) -> bool:
        recently = dt_util.utcnow() - _REPORT_LAG
        if (
            entity_id in self._speaking
            or self._spoke_at.get(entity_id, recently) > recently
        ):
            return True
        # Assist's replies play through a satellite's player too.
        satellite = async_sibling(self._hass, entity_id, Platform.ASSIST_SATELLITE)
        state = self._hass.states.get(satellite) if satellite else None
        return bool(state and (state.state != "idle" or state.last_changed > recently))


@callback
def async_supports(
    hass: HomeAssistant, entity_id: str, feature: MediaPlayerEntityFeature
) -> bool:
    """Whether a player has a feature."""
    state = hass.states.get(entity_id)
    return bool(state and state.attributes.get(ATTR_SUPPORTED_FEATURES, 0) & feature)


@callback
def async_reaches_outside(hass: HomeAssistant, entity_id: str, room: Room) -> bool:
    """Whether it plays in a group with a speaker of another room."""
    return not all(
        room.covers(async_area_of(hass, other))
        for other in async_grouped_with(hass, entity_id)
    )


@callback
def async_grouped_with(hass: HomeAssistant, entity_id: str) -> list[str]:
    """Return the other players that play whatever it plays."""
    if (state := hass.states.get(entity_id)) is None:
        return []
    kind = async_kind_of(hass, entity_id)
    members = state.attributes.get("group_members") or kind.hidden_group(hass, state)
    return [member for member in members if member != entity_id]


@callback
def async_volume(
    hass: HomeAssistant, entity_id: str, book: Account | None
) -> ShownValue:
    """Return its volume. One that it does not report cannot be put back."""
    state = hass.states.get(entity_id)
    if state is None or (playback := _playback(state)) is Playback.GONE:
        return ShownValue(LastSeen.GONE)
    if playback is Playback.OFF:
        known = book.track.assumed if book else None
        if known is not None and async_kind_of(hass, entity_id).takes_volume_while_off:
            return ShownValue(LastSeen.ON, known, in_use=False)
        return ShownValue(LastSeen.OFF, in_use=False)
    volume = state.attributes.get("volume_level")
    in_use = playback is Playback.PLAYING
    if isinstance(volume, int | float) and async_supports(
        hass, entity_id, MediaPlayerEntityFeature.VOLUME_SET
    ):
        return ShownValue(LastSeen.ON, volume, in_use)
    return ShownValue(LastSeen.GONE, in_use=in_use)


async def async_set_volume(hass: HomeAssistant, entity_id: str, volume: float) -> None:
    """Set its volume."""
    # Some cut 0.29 * 100 down to 28, so the volume would drift at each restore.
    truncates = async_kind_of(hass, entity_id).truncates_volume
    if truncates and int(volume * 100) != round(volume * 100):
        volume = math.nextafter(volume, 1)
    await async_call(hass, "volume_set", entity_id, volume_level=volume)


async def async_play_media(
    hass: HomeAssistant, entity_id: str, content: str, kind: str, **more: Any
) -> None:
    """Have it play something."""
    more |= {"media_content_id": content, "media_content_type": kind}
    await async_call(hass, "play_media", entity_id, **more)


async def _async_operate(
    hass: HomeAssistant, entity_id: str, order: MovePlayer
) -> None:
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
    if item.position and async_supports(hass, entity_id, MediaPlayerEntityFeature.SEEK):
        await async_call(hass, "media_seek", entity_id, seek_position=item.position)


def _playback(state: State) -> Playback:
    return _PLAYBACK.get(state.state, Playback.IDLE)


def _item(state: State, content_id: str) -> MediaItem:
    attributes = state.attributes
    position = attributes.get("media_position")
    measured_at = attributes.get("media_position_updated_at")
    is_stream = attributes.get("media_duration") in (0, "0")
    if is_stream or not isinstance(position, int | float):
        position = None
    elif state.state == MediaPlayerState.PLAYING and isinstance(measured_at, datetime):
        position += (dt_util.utcnow() - measured_at).total_seconds()
    content_type = str(attributes.get("media_content_type") or "music")
    return MediaItem(content_id, content_type, position)
