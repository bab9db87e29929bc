"""A routine's claim on a value, and what several of them come to."""

from collections.abc import Collection, Iterable
from datetime import datetime
from enum import StrEnum, auto
from typing import NamedTuple

_NIGHT = "night"


class HoldKind(StrEnum):
    """What a hold does to a value."""

    SET = auto()
    # Up to `level`, if the original is under `below`.
    RAISE = auto()
    # Down to `level`, once.
    CEILING = auto()
    # Down to `level`, then never above `limit`.
    CAP = auto()
    # What a routine that ran out leaves, until the device is out of use.
    KEEP_LOW = "linger"  # As it is stored.
    # At least `level`, whatever the limits.
    URGENT = auto()
    # The original, times `level`.
    SCALE = auto()


class Hold(NamedTuple):
    """A routine's claim on a value."""

    kind: HoldKind
    level: float
    limit: float | None = None
    below: float | None = None
    # The user has chosen another value since. Its `limit` still binds other routines.
    overridden: bool = False
    # It applies anew whenever the device is switched on.
    rearms: bool = False
    # The latest end of a night's hold, in case no morning is reported.
    until: datetime | None = None

    @property
    def lowers(self) -> bool:
        """Whether it keeps the value down."""
        return self.kind in (HoldKind.CEILING, HoldKind.CAP, HoldKind.KEEP_LOW)

    def override(self) -> Hold:
        """Return what is left of it once the user has chosen the value."""
        if self.kind is HoldKind.CAP and self.limit is not None:
            return self._replace(level=self.limit)
        return self._replace(overridden=True)


def night_key(owner: str) -> str:
    """Name the hold that keeps a lamp dim for the night in which a sick day ran out."""
    return owner + _NIGHT


def owner_of_key(key: str) -> str:
    """Return whose hold it is, for the night or not."""
    return key.removesuffix(_NIGHT)


def limit_of(holds: Iterable[Hold]) -> float | None:
    """Return the most that any routine may raise the value to."""
    return min((hold.limit for hold in holds if hold.limit is not None), default=None)


def target(holds: Collection[Hold], original: float, adjusted: float | None) -> float:
    """Return what the value should be. A ceiling beats a raise."""
    value = original if adjusted is None else adjusted
    live = [hold for hold in holds if not hold.overridden]
    for hold in live:
        if hold.lowers:
            value = min(value, hold.level)
        elif hold.kind is HoldKind.SCALE:
            value = round(original * hold.level)
    limit = limit_of(holds)
    for hold in live:
        level = hold.level if limit is None else min(hold.level, limit)
        if hold.kind is HoldKind.SET:
            value = level
        elif hold.kind is HoldKind.RAISE and original < (hold.below or 0):
            value = max(value, level)
    return max([value, *(hold.level for hold in live if hold.kind is HoldKind.URGENT)])
