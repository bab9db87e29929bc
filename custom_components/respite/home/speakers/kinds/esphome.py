"""ESPHome. A player with a single pipeline claims to announce, and cannot pause."""

from homeassistant.components.media_player import MediaPlayerEntityFeature as Feature

from . import PlayerKind

KIND = PlayerKind(
    announcing_features=Feature.MEDIA_ANNOUNCE | Feature.PAUSE,
    has_queue=False,
    report_lag=1,
)
