"""One value of one device: what it was, who holds it, and what it should be."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from enum import StrEnum, auto

from ..times import soonest
from . import night, tracking
from .hold import Hold, HoldKind, limit_of, target
from .tracking import Tolerance, ValueTrack

OWED_FOR = timedelta(days=7)
# Something that keeps raising a capped volume is left to win for a while: briefly at
# first, as it may be a key held down, and longer each time that it comes straight back.
_MOST_CORRECTIONS = 5
_STRAIGHT_BACK = timedelta(minutes=2)
_TRUCES = tuple(timedelta(minutes=each) for each in (0.5, 1, 2, 4, 8, 15, 30))
# Bulbs power up at 254 or 255.
_POWER_ON_DEFAULT = 254


class Aspect(StrEnum):
    """Which value of a device. Values are raw, in the device's own units."""

    POWER = auto()
    BRIGHTNESS = auto()
    VOLUME = auto()
    SPEECH_RATE = auto()


TOLERANCES = {
    Aspect.POWER: Tolerance(),
    Aspect.BRIGHTNESS: Tolerance(jitter=2, amendment=8, rounding=32, fades=True),
    Aspect.VOLUME: Tolerance(jitter=0.005, amendment=0.018, rounding=0.07),
    Aspect.SPEECH_RATE: Tolerance(),
}


class LastSeen(StrEnum):
    """How a device was last seen."""

    ON = auto()
    OFF = auto()
    GONE = auto()


@dataclass(frozen=True, slots=True)
class ShownValue:
    """What a device shows now. Only one that is on has a value."""

    seen: LastSeen
    value: float | None = None
    in_use: bool = True
    # Set by something that follows the sun, and not by anyone's choice.
    automatic: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Account:
    """The book on one value."""

    holds: Mapping[str, Hold] = field(default_factory=dict)
    original: float | None = None
    # The light was off, so `original` is only what we switched it on at.
    guessed: bool = False
    track: ValueTrack = ValueTrack()  # noqa: RUF009 - it is frozen
    seen: LastSeen = LastSeen.ON
    owed_until: datetime | None = None
    # The owner that lowered it and has not put it back. Their quiet hours delay that.
    debtor: str | None = None
    # Owners that came after a doubtful report. If it was by hand, they still apply.
    newcomers: tuple[str, ...] = ()
    # What someone chose under a cap. The original still comes back.
    adjusted: float | None = None
    corrections: int = 0
    # When the last correction was due, which during a truce is still ahead.
    corrected_at: datetime | None = None

    def has(self, kind: HoldKind) -> bool:
        """Whether any hold is of that kind."""
        return any(hold.kind is kind for hold in self.holds.values())

    @property
    def is_held(self) -> bool:
        """Whether a running routine holds it."""
        return any(hold.kind is not HoldKind.LINGER for hold in self.holds.values())

    @property
    def is_changed(self) -> bool:
        """Whether the device may be showing anything but its original."""
        track = self.track
        if track.shown is None:
            return False
        put_back = track.told == self.original and not track.missed
        return track.is_moving or not (put_back or track.shown == self.original)

    @property
    def is_on_its_way_back(self) -> bool:
        """Whether its original is not back yet, but nothing stands in the way."""
        return self.seen is LastSeen.ON and self.is_changed and not self.track.missed

    @property
    def is_lowered(self) -> bool:
        """Whether it was told to go below its original, and did not refuse."""
        track = self.track
        if track.told is None or self.original is None:
            return False
        # A call that is being tried again has been refused once already.
        return track.told < self.original and not track.missed and track.tries < 2

    @property
    def limit(self) -> float | None:
        """The most that any routine may raise it to."""
        return limit_of(self.holds.values())

    def exceeds_limit(self, tolerance: Tolerance) -> bool:
        """Whether the device is above the limit, for all that it was told."""
        value, limit = self.track.assumed, self.limit
        if value is None or limit is None or not self.is_held:
            return False
        return value > limit + (tolerance.rounding if self.track.told else 0)


def take(account: Account, owner: str, hold: Hold, now: datetime) -> Account:
    """Add a hold. The new routine inherits whatever original was owed."""
    if hold.kind is HoldKind.URGENT:
        if account.limit is None:
            return account
        return replace(account, holds={**account.holds, owner: hold})
    # Quiet hours ask again after a restart. A switch that was turned off stays off.
    if hold.kind is HoldKind.SET and owner in account.holds:
        return account
    if account.seen is not LastSeen.ON and not account.is_changed:
        hold = hold if hold.kind in (HoldKind.SET, HoldKind.SCALE) else hold.given_way()
    holds = {**_without_lingering(account.holds), owner: hold}
    holds.pop(night.key_of(owner), None)
    capped = any(each.kind is HoldKind.CAP for each in holds.values())
    return replace(
        account,
        holds=holds,
        adjusted=account.adjusted if capped else None,
        track=tracking.hurry(tracking.try_again(account.track, now), now),
        newcomers=(*account.newcomers, owner) if account.track.doubtful else (),
        owed_until=None,
        debtor=None,
        corrections=0,
    )


def release(account: Account, owner: str, now: datetime, *, gently: bool) -> Account:
    """Take a hold away. Done `gently`, the value does not rise while it is in use."""
    if not gently:
        account = end_night(account, owner, now)
    hold = account.holds.get(owner)
    if account.debtor == owner or (hold and hold.lowers):
        later = gently or account.seen is not LastSeen.ON
        account = replace(account, debtor=owner if later else None)
    if hold is None:
        return account
    holds = {key: each for key, each in account.holds.items() if key != owner}
    if gently and account.original is not None and hold.kind is not HoldKind.SCALE:
        lasting = [h for h in account.holds.values() if h.kind is not HoldKind.URGENT]
        level = target(lasting, account.original, account.adjusted)
        holds[owner] = Hold(HoldKind.LINGER, level, limit=level)
    elif hold.kind is not HoldKind.URGENT:
        holds = _without_lingering(holds)
    account = replace(account, holds=holds)
    if not account.has(HoldKind.CAP):
        account = replace(account, adjusted=None, corrections=0, corrected_at=None)
    if account.is_held:
        return account
    return replace(account, owed_until=account.owed_until or now + OWED_FOR)


def release_for_the_night(account: Account, owner: str, now: datetime) -> Account:
    """Take a hold away gently, but keep a lamp dim until `end_night`."""
    kept = night.after(owner, account.holds.get(owner), now, lowered=account.is_changed)
    account = release(account, owner, now, gently=True)
    return replace(account, holds={**account.holds, **kept})


def end_night(account: Account, owner: str, now: datetime) -> Account:
    """Drop what an owner kept for the night. What lingers stays."""
    if (key := night.key_of(owner)) not in account.holds:
        return account
    account = replace(
        account, holds={k: h for k, h in account.holds.items() if k != key}
    )
    if account.is_held:
        return account
    return replace(account, owed_until=account.owed_until or now + OWED_FOR)


def observe(
    account: Account, tolerance: Tolerance, sight: ShownValue, now: datetime
) -> Account:
    """Take a sight into account."""
    for owner in night.lapsed(account.holds, now):
        account = end_night(account, owner, now)
    if not sight.in_use and account.has(HoldKind.LINGER):
        account = replace(account, holds=_without_lingering(account.holds))
    if (value := sight.value) is None:
        # A light that was off and then dropped out has still been off.
        known = account.seen in (sight.seen, LastSeen.OFF)
        return account if known else replace(account, seen=sight.seen)

    before = account.track
    if before.shown is None and not before.in_flight:
        first = replace(before, shown=value, latest=value)
        account = replace(account, original=value, guessed=False, track=first)
    elif _has_powered_up(account, value):
        undone = tracking.overridden(before, value, now)
        account = replace(account, track=undone, newcomers=())
    elif (track := tracking.read(before, tolerance, value, now)) is None or (
        track.doubtful and _outlasts(account, sight)
    ):
        rule = _insist if _outlasts(account, sight) else _give_way
        account = rule(account, value, now)
    elif track is not before:
        newcomers = account.newcomers if track.doubtful else ()
        account = replace(account, track=track, newcomers=newcomers)
    if account.seen is LastSeen.ON:
        return account
    # A bulb behind a wall switch is never off: it drops out, and returns changed.
    switched_on = account.seen is LastSeen.OFF or value != before.latest
    return _come_back(account, now, switched_on=switched_on)


def order(account: Account, now: datetime) -> float | None:
    """Return the value to send, if the device needs one."""
    value = goal(account)
    if value is None or _truce_ends(account, now):
        return None
    # What only lingers lowers nothing, unless an urgent line has just raised it.
    lingers, track = account.holds and not account.is_held, account.track
    if lingers and (track.told or 0) <= value < (track.shown or 0):
        return None
    return value if tracking.is_due(track, value, now) else None


def goal(account: Account) -> float | None:
    """Return what the value should be, if the device can take one now."""
    if account.original is None or account.seen is not LastSeen.ON:
        return None
    return target(account.holds.values(), account.original, account.adjusted)


def send(account: Account, value: float, now: datetime) -> Account:
    """Note a value that is about to be sent."""
    exact = value == account.original and not account.guessed
    return replace(account, track=tracking.send(account.track, value, now, exact=exact))


def is_closed(account: Account, now: datetime) -> bool:
    """Whether nothing is left to put back, or it has been owed for too long."""
    if account.is_held:
        return False
    lapsed = account.owed_until is not None and account.owed_until <= now
    return lapsed or not account.is_changed


def deadline(account: Account, now: datetime) -> datetime | None:
    """Return when the account must be looked at again, even with no news."""
    track = account.track
    own = (track.settles_at, track.retry_at if track.missed else None)
    return soonest(now, *own, account.owed_until, _truce_ends(account, now))


def _has_powered_up(account: Account, value: float) -> bool:
    """Whether a held lamp is back from a power cut at a level that nobody chose."""
    if account.seen is not LastSeen.GONE or value == account.track.latest:
        return False
    return value >= _POWER_ON_DEFAULT and any(
        hold.kind in (HoldKind.CEILING, HoldKind.RAISE) and not hold.spent
        for hold in account.holds.values()
    )


def _outlasts(account: Account, sight: ShownValue) -> bool:
    live = any(not hold.spent for hold in account.holds.values())
    return sight.automatic and live and account.corrections < _MOST_CORRECTIONS


def _insist(account: Account, value: float, now: datetime) -> Account:
    """Take a value that nobody chose for the original, and keep the holds."""
    track = tracking.overridden(account.track, value, now)
    account = replace(account, original=value, track=track, newcomers=())
    return replace(account, corrections=account.corrections + (goal(account) != value))


def _give_way(account: Account, value: float, now: datetime) -> Account:
    """Accept a change by hand."""
    spared = account.newcomers if value == account.track.latest else ()
    holds = {
        owner: hold if owner in spared else hold.given_way()
        for owner, hold in _without_lingering(account.holds).items()
    }
    track = tracking.changed_by_hand(account.track, value, now)
    account = replace(account, holds=holds, track=track, newcomers=())
    if not account.has(HoldKind.CAP):
        return replace(account, original=value, guessed=False)
    if value <= (account.limit or 0):
        return replace(account, adjusted=value, corrections=0, corrected_at=None)
    if _truce_ends(account, now):
        return replace(account, adjusted=value)
    last = account.corrected_at
    count = account.corrections + 1 if last and now < last + _STRAIGHT_BACK else 1
    truces = _TRUCES[: max(0, count - _MOST_CORRECTIONS)]
    due = now + max(truces, default=timedelta())
    return replace(account, adjusted=value, corrections=count, corrected_at=due)


def _come_back(account: Account, now: datetime, *, switched_on: bool) -> Account:
    holds = {
        owner: replace(hold, spent=False) if hold.rearms and switched_on else hold
        for owner, hold in account.holds.items()
    }
    track = tracking.try_again(account.track, now)
    rearmed = tuple(owner for owner, hold in holds.items() if hold.rearms)
    if switched_on and rearmed:
        # Switched on again before it had settled, it may seem to be fading still.
        newcomers = (*account.newcomers, *rearmed) if track.doubtful else ()
        account = replace(account, newcomers=newcomers, corrections=0)
        track = tracking.hurry(track, now)
    return replace(account, holds=holds, track=track, seen=LastSeen.ON)


def _truce_ends(account: Account, now: datetime) -> datetime | None:
    ends = account.corrected_at if account.corrections > _MOST_CORRECTIONS else None
    return ends if ends and now < ends else None


def _without_lingering(holds: Mapping[str, Hold]) -> dict[str, Hold]:
    return {
        key: hold for key, hold in holds.items() if hold.kind is not HoldKind.LINGER
    }
