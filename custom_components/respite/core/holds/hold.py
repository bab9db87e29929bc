"""A routine's claim on a value, and what several of them come to."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum, auto


class HoldKind(StrEnum):
    """What a hold does to a value."""

    SET = auto()
    # Up to `level`, if the original is under `below`.
    RAISE = auto()
    # Down to `level`, once.
    CEILING = auto()
    # Down to `level`, then never above `limit`.
    CAP = auto()
    # The ceiling that a gentle release leaves until the device is out of use.
    LINGER = auto()
    # At least `level`, whatever the limits.
    URGENT = auto()
    # The original, times `level`.
    SCALE = auto()


@dataclass(frozen=True, slots=True)
class Hold:
    """A routine's claim on a value.

    A `spent` hold no longer sets the value, but its `limit` still binds others.
    One that `rearms` applies anew whenever the device is switched on. One that sees
    out the night after its routine has an `until`, in case no morning is reported.
    """

    kind: HoldKind
    level: float
    limit: float | None = None
    below: float | None = None
    spent: bool = False
    rearms: bool = False
    until: datetime | None = None

    @property
    def lowers(self) -> bool:
        """Whether it keeps the value down."""
        return self.kind in (HoldKind.CEILING, HoldKind.CAP, HoldKind.LINGER)

    def given_way(self) -> Hold:
        """Return what is left of it once someone else has chosen the value."""
        if self.kind is HoldKind.CAP and self.limit is not None:
            return replace(self, level=self.limit)
        return replace(self, spent=True)


def limit_of(holds: Iterable[Hold]) -> float | None:
    """Return the most that any routine may raise the value to."""
    return min((hold.limit for hold in holds if hold.limit is not None), default=None)


def target(holds: Collection[Hold], original: float, adjusted: float | None) -> float:
    """Return what the value should be. A ceiling beats a raise."""
    value = original if adjusted is None else adjusted
    live = [hold for hold in holds if not hold.spent]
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
