"""Squeezebox."""

from . import PlayerKind

KIND = PlayerKind(clip_volume=("announce_volume", 1), is_polled=True)
