"""Sonos. Old models fall back from a clip to ordinary playback."""

from . import PlayerKind

KIND = PlayerKind(
    clip_volume=("volume", 100), announces_alone=True, may_replace_media=True
)
