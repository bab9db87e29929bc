"""Keeping lamps dim for the rest of the night in which a sick day ran out.

The ceiling stays in the books under a second name of its owner, beside what lingers.
"""

from collections.abc import Container, Mapping
from dataclasses import replace
from datetime import datetime, timedelta

from .hold import Hold, HoldKind

type Holds = Mapping[str, Hold]

_NAME = "night"
_LONGEST = timedelta(hours=24)


def key_of(owner: str) -> str:
    """Name an owner's hold for the night."""
    return owner + _NAME


def owner_of(key: str) -> str:
    """Return whose hold it is, for the night or not."""
    return key.removesuffix(_NAME)


def after(owner: str, hold: Hold | None, ended: datetime, *, lowered: bool) -> Holds:
    """Return what is kept of a ceiling. With no limit, it binds no other routine."""
    if hold and hold.kind is HoldKind.CEILING and (hold.rearms or lowered):
        return {key_of(owner): replace(hold, limit=None, until=ended + _LONGEST)}
    return {}


def lapsed(holds: Holds, now: datetime) -> list[str]:
    """Return the owners whose night must be over."""
    return [
        owner_of(k) for k, hold in holds.items() if hold.until and hold.until <= now
    ]


def is_in_doubt(holds: Holds, quiet: Container[str]) -> bool:
    """Whether only a night holds it, and nobody has said that it is night still."""
    keys = [key for key, hold in holds.items() if hold.kind is not HoldKind.LINGER]
    return bool(keys) and all(holds[key].until and key not in quiet for key in keys)
