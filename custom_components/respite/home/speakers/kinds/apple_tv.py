"""HomePod and Apple TV. From an address, pyatv decodes only about 56 KiB."""

from . import PlayerKind

KIND = PlayerKind(needs_file=True, may_wait_for_clip=True, has_queue=False)
