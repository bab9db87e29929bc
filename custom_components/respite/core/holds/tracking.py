"""Telling a device's own rounding, fading and lateness from a change by hand.

A call's context proves nothing: a person's change within five seconds carries
ours, and a slow confirmation does not. So only values and times are compared.
"""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from .account import Account, Aspect, Kind, Seen, stop_lingering, target

# How long a device gets to show what it was told.
SETTLING = timedelta(seconds=30)
_MOST_TRIES = 3
# Something that keeps raising a capped volume is left to win for a while.
_MOST_CORRECTIONS = 5
_TRUCE = timedelta(minutes=30)


@dataclass(frozen=True, slots=True)
class Scale:
    """How far a report may `jitter`, and how far a device may round a request."""

    jitter: float = 0
    rounding: float = 0
    fades: bool = False


SCALES = {
    Aspect.POWER: Scale(),
    Aspect.BRIGHTNESS: Scale(jitter=2, rounding=32, fades=True),
    Aspect.VOLUME: Scale(jitter=0.005, rounding=0.07),
    Aspect.SPEECH_RATE: Scale(),
}


@dataclass(frozen=True, slots=True)
class Sight:
    """What a device shows now. Only one that is on has a value."""

    seen: Seen
    value: float | None = None
    in_use: bool = True


def observe(
    account: Account, scale: Scale, sight: Sight, now: datetime, *, decide: bool = False
) -> Account:
    """Take a sight into account. `decide` closes a doubt now instead of waiting."""
    if not sight.in_use:
        account = stop_lingering(account)
    if (value := sight.value) is None:
        # A light that was off and then dropped out has still been off.
        known = account.seen in (sight.seen, Seen.OFF)
        return account if known else replace(account, seen=sight.seen)

    before = account
    if account.shown is None:
        account = replace(account, original=value, shown=value)
    elif account.in_flight:
        account = _follow_flight(account, account.shown, scale, value, now)
    else:
        account = _follow(account, scale, value, now, decide=decide)
    if before.seen is not Seen.ON:
        switched_on = before.seen is Seen.OFF or value != before.last_value
        account = _come_back(account, switched_on=switched_on)
    if account.settles_at and account.settles_at <= now:
        account = replace(account, settles_at=None, retry=account.failed)
    if account.last_value != value:
        account = replace(account, last_value=value)
    return account


def order(account: Account, now: datetime) -> float | None:
    """Return the value to send, if the device needs one."""
    if account.original is None or account.seen is not Seen.ON:
        return None
    if _truce_ends(account) and now < (_truce_ends(account) or now):
        return None
    goal = target(account, account.original)
    if not account.in_flight and goal == account.shown:
        return None
    if goal != account.told or (account.retry and account.tries < _MOST_TRIES):
        return goal
    return None


def sent(account: Account, value: float, now: datetime) -> Account:
    """Note a value that is about to be sent."""
    again = value == account.told
    return replace(
        account,
        told=value,
        in_flight=(*(v for v in account.in_flight if not again or v != value), value),
        settles_at=now + SETTLING,
        tries=account.tries + 1 if again else 1,
        failed=False,
        retry=False,
    )


def failed(account: Account, *, may_have_arrived: bool) -> Account:
    """Note that the last call raised, or hung."""
    if may_have_arrived and not account.in_flight:
        return account
    in_flight = account.in_flight if may_have_arrived else account.in_flight[:-1]
    return replace(account, in_flight=in_flight, failed=True)


def is_closed(account: Account, now: datetime) -> bool:
    """Whether nothing is left to put back, or it has been owed for too long."""
    if account.is_held:
        return False
    lapsed = account.owed_until is not None and account.owed_until <= now
    return lapsed or not account.is_changed


def deadline(account: Account, now: datetime) -> datetime | None:
    """Return when the account must be looked at again, even with no news."""
    moments = (account.settles_at, account.owed_until, _truce_ends(account))
    return min((moment for moment in moments if moment and moment > now), default=None)


def _follow_flight(
    account: Account, shown: float, scale: Scale, value: float, now: datetime
) -> Account:
    """Read a value while calls are unconfirmed."""
    flight = account.in_flight
    overdue = account.settles_at is None or account.settles_at <= now
    moved = value != account.last_value and abs(value - shown) > scale.jitter
    misses = [abs(value - each) for each in flight]
    nearest = misses.index(min(misses))
    exact = misses[nearest] <= scale.jitter and value != account.last_value
    if exact or (moved and misses[nearest] <= scale.rounding):
        if not (flight := flight[nearest + 1 :]):
            return _arrive(account, value)
        account, shown = replace(account, shown=value, in_flight=flight), value
    if overdue:
        if abs(value - shown) > scale.jitter:
            if misses[-1] <= scale.rounding:
                return _arrive(account, value)
            return _yield(account, value, now)
        # Rounding may have left it where it was, but only if it never moved.
        if abs(value - flight[-1]) <= scale.jitter or (
            abs(value - flight[-1]) <= scale.rounding
            and not account.failed
            and account.tries >= (1 if shown == account.original else _MOST_TRIES)
        ):
            return _arrive(account, value)
        return replace(account, in_flight=(), failed=True, retry=True)
    on_the_way = scale.fades and min(shown, *flight) <= value <= max(shown, *flight)
    if on_the_way or abs(value - shown) <= scale.jitter:
        return account
    return _yield(account, value, now)


def _follow(
    account: Account, scale: Scale, value: float, now: datetime, *, decide: bool
) -> Account:
    """Read a value when every call has been confirmed or given up on."""
    shown = value if account.shown is None else account.shown
    if abs(value - shown) <= scale.jitter:
        return account
    told = account.told
    if told is not None and abs(value - told) <= scale.jitter:
        return _arrive(account, value)
    settling = account.settles_at is not None and now < account.settles_at
    if settling and told is not None and not account.failed:
        if min(shown, told) <= value <= max(shown, told):
            return _arrive(account, value)
        # Some lights confirm at once and then report the steps of their fade.
        if scale.fades and not decide:
            return account
    return _yield(account, value, now)


def _arrive(account: Account, value: float) -> Account:
    return replace(
        account, shown=value, in_flight=(), tries=0, failed=False, retry=False
    )


def _yield(account: Account, value: float, now: datetime) -> Account:
    """Accept a change by hand."""
    account = replace(
        _arrive(stop_lingering(account), value), told=None, settles_at=None
    )
    holds = {
        owner: replace(hold, level=hold.limit)
        if hold.kind is Kind.CAP and hold.limit is not None
        else replace(hold, spent=True)
        for owner, hold in account.holds.items()
    }
    if not account.has(Kind.CAP):
        return replace(account, holds=holds, original=value)
    recent = account.corrected_at is not None and now < account.corrected_at + _TRUCE
    above = value > (account.limit or 0)
    return replace(
        account,
        holds=holds,
        adjusted=value,
        corrections=(account.corrections if recent else 0) + 1 if above else 0,
        corrected_at=now if above else None,
    )


def _come_back(account: Account, *, switched_on: bool) -> Account:
    holds = {
        owner: replace(hold, spent=False) if hold.rearms and switched_on else hold
        for owner, hold in account.holds.items()
    }
    return replace(
        account,
        holds=holds,
        seen=Seen.ON,
        retry=account.failed,
        tries=min(account.tries, 1),
    )


def _truce_ends(account: Account) -> datetime | None:
    if account.corrections > _MOST_CORRECTIONS and account.corrected_at:
        return account.corrected_at + _TRUCE
    return None
