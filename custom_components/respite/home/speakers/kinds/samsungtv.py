"""A Samsung TV. It accepts a clip, and plays nothing."""

from . import PlayerKind

KIND = PlayerKind(plays_clips=False)
