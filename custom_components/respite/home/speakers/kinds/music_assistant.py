"""Music Assistant. It stops a paused player after a while, and resumes it alike."""

from . import PlayerKind

KIND = PlayerKind(
    clip_volume=("announce_volume", 100),
    extra={"use_pre_announce": False},
    may_wait_for_clip=True,
    truncates_volume=True,
    resumes_from_idle=True,
)
