"""What a player's state says."""

from datetime import datetime

from homeassistant.components.media_player import (
    MediaPlayerEntityFeature,
    MediaPlayerState,
)
from homeassistant.const import STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.core import HomeAssistant, State, callback
from homeassistant.util import dt as dt_util

from ...core.holds.observing import OFF, UNAVAILABLE, ValueReport
from ...core.holds.pause import MediaItem, Playback
from ..entities import number_within
from ..unstable.audio import async_hidden_volume
from .kinds import PlayerKind, async_kind_of, has_feature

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


def playback_of(state: State | None) -> Playback:
    """Return what it is doing."""
    return _PLAYBACK.get(state.state, Playback.IDLE) if state else Playback.GONE


def content_of(state: State) -> str:
    """Return the id of what it has loaded, if it tells."""
    return str(state.attributes.get("media_content_id") or "")


def has_loaded(state: State | None, media_id: str) -> bool:
    """Whether it shows a clip, which by now has become an address."""
    return state is not None and media_id.rpartition("/")[2] in content_of(state)


def is_speech(content_id: str) -> bool:
    """Whether an id is that of a clip, ours or anyone's."""
    return any(mark in content_id for mark in _SPEECH_MARKS)


def item_of(state: State, kind: PlayerKind) -> MediaItem | None:
    """Return what it has loaded, if that could be loaded again."""
    attributes, content_id = state.attributes, content_of(state)
    if not content_id or is_speech(content_id) or kind.runs_app(state):
        return None
    position = number_within(attributes.get("media_position"))
    measured_at = attributes.get("media_position_updated_at")
    if position is None or attributes.get("media_duration") in (0, "0"):
        position = None
    elif state.state == MediaPlayerState.PLAYING and isinstance(measured_at, datetime):
        position += (dt_util.utcnow() - measured_at).total_seconds()
    content_type = str(attributes.get("media_content_type") or "music")
    source = attributes.get("source") if kind.roams else None
    return MediaItem(content_id, content_type, position, source)


@callback
def async_volume(
    hass: HomeAssistant, entity_id: str, assumed: float | None = None
) -> ValueReport:
    """Return its volume. One that it does not report cannot be put back."""
    state = hass.states.get(entity_id)
    if state is None or (playback := playback_of(state)) is Playback.GONE:
        return UNAVAILABLE
    if playback is Playback.OFF:
        if not async_kind_of(hass, entity_id).takes_volume_while_off:
            return OFF
        hidden = number_within(async_hidden_volume(hass, entity_id), 1)
        return OFF._replace(value=assumed if hidden is None else hidden)
    volume = number_within(state.attributes.get("volume_level"), 1)
    can_be_set = has_feature(state, MediaPlayerEntityFeature.VOLUME_SET)
    in_use = playback is Playback.PLAYING
    return ValueReport(volume if can_be_set else None, in_use=in_use)


@callback
def async_volume_on_waking(hass: HomeAssistant, entity_id: str) -> ValueReport | None:
    """Return the volume at which a line would wake it, if it is off and has one."""
    state = hass.states.get(entity_id)
    if (
        playback_of(state) is not Playback.OFF
        or async_kind_of(hass, entity_id).takes_volume_while_off
        or not has_feature(state, MediaPlayerEntityFeature.VOLUME_SET)
    ):
        return None
    # Zero may only stand for off.
    hidden = number_within(async_hidden_volume(hass, entity_id), 1)
    return OFF._replace(value=hidden or None)
