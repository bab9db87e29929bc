"""MPD. Once stopped it calls itself off and hides its volume, but takes a new one."""

from . import PlayerKind

KIND = PlayerKind(is_polled=True, takes_volume_while_off=True)
