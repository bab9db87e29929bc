"""One value of one device: what it was, who holds it, and what it should be."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from enum import StrEnum, auto

OWED_FOR = timedelta(days=7)


class Aspect(StrEnum):
    """Which value of a device. Values are raw, in the device's own units."""

    POWER = auto()
    BRIGHTNESS = auto()
    VOLUME = auto()
    SPEECH_RATE = auto()


class Kind(StrEnum):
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
    SCALE = auto()


class Seen(StrEnum):
    """How a device was last seen."""

    ON = auto()
    OFF = auto()
    GONE = auto()


@dataclass(frozen=True, slots=True)
class Hold:
    """A routine's claim on a value.

    A `spent` hold no longer sets the value, but its `limit` still binds others.
    One that `rearms` applies anew whenever the device is switched on.
    """

    kind: Kind
    level: float
    limit: float | None = None
    below: float | None = None
    spent: bool = False
    rearms: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Account:
    """The book on one value.

    `shown` is the last value known to be ours or the original, as the device
    rounds it. `told` is the last one sent, and `in_flight` those not seen yet.
    """

    holds: Mapping[str, Hold] = field(default_factory=dict)
    original: float | None = None
    # What the person chose under a cap. The original still comes back.
    adjusted: float | None = None
    shown: float | None = None
    told: float | None = None
    in_flight: tuple[float, ...] = ()
    settles_at: datetime | None = None
    retry: bool = False
    failed: bool = False
    tries: int = 0
    seen: Seen = Seen.ON
    last_value: float | None = None
    corrections: int = 0
    corrected_at: datetime | None = None
    owed_until: datetime | None = None

    def has(self, kind: Kind) -> bool:
        """Whether any hold is of that kind."""
        return any(hold.kind is kind for hold in self.holds.values())

    @property
    def is_held(self) -> bool:
        """Whether a running routine holds it."""
        return any(hold.kind is not Kind.LINGER for hold in self.holds.values())

    @property
    def is_changed(self) -> bool:
        """Whether the device may be showing anything but its original."""
        if self.in_flight:
            return True
        back = self.told == self.original and not (self.failed or self.tries)
        return not (back or self.shown == self.original)

    @property
    def is_lowered(self) -> bool:
        """Whether it was told to go below its original, and did not refuse."""
        if self.told is None or self.original is None or self.failed:
            return False
        return self.told < self.original

    @property
    def limit(self) -> float | None:
        """The most that any routine may raise it to."""
        limits = [h.limit for h in self.holds.values() if h.limit is not None]
        return min(limits, default=None)


def target(account: Account, original: float) -> float:
    """Return what the value should be. A ceiling beats a raise."""
    value = original if account.adjusted is None else account.adjusted
    live = [hold for hold in account.holds.values() if not hold.spent]
    for hold in live:
        if hold.kind in (Kind.CEILING, Kind.CAP, Kind.LINGER):
            value = min(value, hold.level)
        elif hold.kind is Kind.SCALE:
            value = round(original * hold.level)
    limit = account.limit
    for hold in live:
        level = hold.level if limit is None else min(hold.level, limit)
        if hold.kind is Kind.SET:
            value = level
        elif hold.kind is Kind.RAISE and original < (hold.below or 0):
            value = max(value, level)
    return max([value, *(hold.level for hold in live if hold.kind is Kind.URGENT)])


def take(account: Account, owner: str, hold: Hold) -> Account:
    """Add a hold. The new routine inherits whatever original was owed."""
    if account.seen is not Seen.ON:
        if hold.kind is Kind.CAP and hold.limit is not None:
            hold = replace(hold, level=hold.limit)
        elif hold.kind in (Kind.RAISE, Kind.CEILING):
            hold = replace(hold, spent=not account.is_changed)
    holds = {**_without_lingering(account.holds), owner: hold}
    return replace(account, holds=holds, owed_until=None, corrections=0, tries=0)


def release(account: Account, owner: str, now: datetime, *, gently: bool) -> Account:
    """Take a hold away."""
    if (hold := account.holds.get(owner)) is None:
        return account
    holds = {key: each for key, each in account.holds.items() if key != owner}
    level = account.shown if account.told is None else account.told
    if gently and level is not None and hold.kind is not Kind.SCALE:
        holds[owner] = Hold(Kind.LINGER, level, limit=level)
    elif hold.kind is not Kind.URGENT:
        holds = _without_lingering(holds)
    account = replace(account, holds=holds, tries=0)
    if not account.has(Kind.CAP):
        account = replace(account, adjusted=None, corrections=0)
    return account if account.is_held else replace(account, owed_until=now + OWED_FOR)


def stop_lingering(account: Account) -> Account:
    """Let a value that was held back be paid."""
    if not account.has(Kind.LINGER):
        return account
    return replace(account, holds=_without_lingering(account.holds))


def _without_lingering(holds: Mapping[str, Hold]) -> dict[str, Hold]:
    return {key: hold for key, hold in holds.items() if hold.kind is not Kind.LINGER}
