"""What a device's report means for a value that is held, or not yet put back."""

from datetime import datetime, timedelta
from typing import NamedTuple

from . import tracking
from .hold import HoldKind, owner_of_key
from .tracking import Tolerance
from .value import MOST_CORRECTIONS, Event, HeldValue, end_night

# Something that keeps raising a capped volume is left to win for a while: briefly at
# first, as it may be a key held down, and longer each time that it comes straight back.
_STRAIGHT_BACK = timedelta(minutes=2)
_BACK_OFF_MINUTES = (0.5, 1, 2, 4, 8, 15, 30)
# Bulbs power up at 254 or 255.
_POWER_ON_DEFAULT = 254


class ValueReport(NamedTuple):
    """What a device reports now. With no value, it is off or unavailable."""

    value: float | None = None
    is_off: bool = False
    in_use: bool = True
    # Set by something that follows the sun, and not by anyone's choice.
    automatic: bool = False


UNAVAILABLE = ValueReport()
OFF = ValueReport(is_off=True, in_use=False)


def observe(
    held: HeldValue, tolerance: Tolerance, report: ValueReport, now: datetime
) -> HeldValue:
    """Follow a report."""
    for key, hold in held.holds.items():
        if hold.until and hold.until <= now:
            held = end_night(held, owner_of_key(key), now)
    if not report.in_use:
        holds = held.without(HoldKind.KEEP_LOW)
        held = held._replace(holds=holds).after(Event.OUT_OF_USE)
    if (value := report.value) is None:
        # A light that was off and then dropped out has still been off.
        was_off = held.was_off or report.is_off
        return held._replace(was_off=was_off).after(Event.DEVICE_AWAY)

    # A bulb behind a wall switch is never off: it drops out, and returns changed.
    switched_on = held.was_off or value != held.track.latest
    held = _read(held, tolerance, value, now, automatic=report.automatic)
    if held.later_owners and not held.track.uncertain:
        held = held._replace(later_owners=())
    return _come_back(held, now, switched_on=switched_on) if held.is_away else held


def _read(
    held: HeldValue,
    tolerance: Tolerance,
    value: float,
    now: datetime,
    *,
    automatic: bool,
) -> HeldValue:
    """Decide who set a value."""
    if held.track.reported is None and not held.track.in_flight:
        first = held.track._replace(reported=value, latest=value)
        return held._replace(original=value, guessed=False, track=first)
    if _has_powered_up(held, value):
        return held.with_track(tracking.undone(held.track, value, now))
    track = tracking.read(held.track, tolerance, value, now)
    if automatic and (track is None or track.uncertain) and _may_correct(held):
        return _changed_automatically(held, value, now)
    if track is None:
        return _changed_by_user(held, value, now)
    return held.with_track(track)


def _has_powered_up(held: HeldValue, value: float) -> bool:
    """Whether a held lamp is back from a power cut at a level that nobody chose."""
    if not held.is_away or held.was_off or value == held.track.latest:
        return False
    return value >= _POWER_ON_DEFAULT and any(
        hold.kind in (HoldKind.CEILING, HoldKind.RAISE) and not hold.overridden
        for hold in held.holds.values()
    )


def _may_correct(held: HeldValue) -> bool:
    is_live = any(not hold.overridden for hold in held.holds.values())
    return is_live and held.corrections < MOST_CORRECTIONS


def _changed_automatically(held: HeldValue, value: float, now: datetime) -> HeldValue:
    """Take a value that nobody chose for the original, and keep the holds."""
    held = held._replace(original=value, track=tracking.undone(held.track, value, now))
    return held._replace(corrections=held.corrections + (held.goal != value))


def _changed_by_user(held: HeldValue, value: float, now: datetime) -> HeldValue:
    """Take their value for the original, unless it is a volume under a cap."""
    spared = held.later_owners if value == held.track.latest else ()
    holds = {
        owner: hold if owner in spared else hold.override()
        for owner, hold in held.without(HoldKind.KEEP_LOW).items()
    }
    track = tracking.start_from(held.track, value, now)
    held = held._replace(holds=holds, track=track).after(Event.CHANGED_BY_USER)
    if not held.has(HoldKind.CAP):
        return held._replace(original=value, guessed=False)
    held = held._replace(adjusted=value)
    if value <= (held.limit or 0):
        return held._replace(corrections=0, corrected_at=None)
    if held.is_backing_off(now):
        return held
    last = held.corrected_at
    count = held.corrections + 1 if last and now < last + _STRAIGHT_BACK else 1
    minutes = max(_BACK_OFF_MINUTES[: max(0, count - MOST_CORRECTIONS)], default=0)
    due = now + timedelta(minutes=minutes)
    return held._replace(corrections=count, corrected_at=due)


def _come_back(held: HeldValue, now: datetime, *, switched_on: bool) -> HeldValue:
    track = tracking.try_again(held.track, now)
    rearmed = {
        owner: hold._replace(overridden=False)
        for owner, hold in held.holds.items()
        if hold.rearms and switched_on
    }
    if rearmed:
        # Switched on again before it had settled, it may seem to be fading still.
        later = (*held.later_owners, *rearmed) if track.uncertain else ()
        holds = {**held.holds, **rearmed}
        held = held._replace(holds=holds, later_owners=later, corrections=0)
        track = tracking.hurry(track, now)
    kept_low = held.holds and not held.is_held
    event = Event.BACK_STILL_IN_USE if kept_low else Event.DEVICE_BACK
    return held._replace(track=track, was_off=False).after(event)
