"""Bang & Olufsen."""

from . import PlayerKind

KIND = PlayerKind(clip_volume=("overlay_absolute_volume", 100))
