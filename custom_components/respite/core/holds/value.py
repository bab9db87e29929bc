"""The life of one held value, such as a lamp's brightness.

`TRANSITIONS` says how it gets from state to state, and `to_send` what the device is
sent in each. Between them they answer why something was not put back. Routines cause
the events of this module, and the device those of `observing`.
"""

from collections.abc import Mapping
from datetime import datetime, timedelta
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from ..times import soonest
from . import tracking
from .hold import Hold, HoldKind, limit_of, night_key, owner_of_key, target
from .tracking import Tolerance, Track

# The owners who are in their quiet hours, and with None those who have yet to say.
type Quiet = Mapping[str, bool | None]

_RESTORE_WITHIN = timedelta(days=7)
_LONGEST_NIGHT = timedelta(hours=24)
MOST_CORRECTIONS = 5


class State(StrEnum):
    """Where a value is in its life."""

    UNTOUCHED = auto()
    # By a routine, or for the rest of the night in which a sick day ran out.
    HELD = auto()
    # Held, but the device is off or unavailable.
    HELD_WAITING = auto()
    # A sick day ran out, and the person may be asleep.
    KEPT_LOW = auto()
    # A call that the device misses is tried again, as `tracking` decides.
    RESTORING = auto()
    # Putting back never switches a device on.
    WAITING_FOR_DEVICE = auto()
    DONE = auto()


class Event(Enum):
    """What can happen to a value."""

    # By a routine, or by the night in which a sick day runs out.
    TAKEN = auto()
    # The last routine has let go, because it was stopped or because it ran out.
    RELEASED = auto()
    RAN_OUT = auto()
    # Their value becomes the original, so the earlier one does not come back.
    CHANGED_BY_USER = auto()
    # A light is off, or a player has stopped playing.
    OUT_OF_USE = auto()
    DEVICE_AWAY = auto()
    DEVICE_BACK = auto()
    BACK_STILL_IN_USE = auto()
    AT_ORIGINAL = auto()
    WEEK_PASSED = auto()


# An event that is not listed for a state leaves it as it is.
TRANSITIONS: Mapping[State, Mapping[Event, State]] = {
    State.UNTOUCHED: {
        Event.TAKEN: State.HELD,
        Event.DEVICE_AWAY: State.WAITING_FOR_DEVICE,
        Event.AT_ORIGINAL: State.DONE,
    },
    State.HELD: {
        Event.RELEASED: State.RESTORING,
        Event.RAN_OUT: State.KEPT_LOW,
        Event.DEVICE_AWAY: State.HELD_WAITING,
    },
    State.HELD_WAITING: {
        Event.RELEASED: State.WAITING_FOR_DEVICE,
        Event.RAN_OUT: State.WAITING_FOR_DEVICE,
        Event.DEVICE_BACK: State.HELD,
    },
    State.KEPT_LOW: {
        Event.TAKEN: State.HELD,
        Event.RELEASED: State.RESTORING,
        Event.OUT_OF_USE: State.RESTORING,
        Event.CHANGED_BY_USER: State.RESTORING,
        Event.DEVICE_AWAY: State.WAITING_FOR_DEVICE,
        Event.AT_ORIGINAL: State.DONE,
        Event.WEEK_PASSED: State.DONE,
    },
    State.RESTORING: {
        Event.TAKEN: State.HELD,
        Event.DEVICE_AWAY: State.WAITING_FOR_DEVICE,
        Event.AT_ORIGINAL: State.DONE,
        Event.WEEK_PASSED: State.DONE,
    },
    State.WAITING_FOR_DEVICE: {
        Event.TAKEN: State.HELD_WAITING,
        Event.DEVICE_BACK: State.RESTORING,
        Event.BACK_STILL_IN_USE: State.KEPT_LOW,
        Event.AT_ORIGINAL: State.DONE,
        Event.WEEK_PASSED: State.DONE,
    },
    State.DONE: {},
}


def to_send(held: HeldValue, quiet: Quiet, now: datetime) -> float | None:
    """Return the value to send, if the device needs one now."""
    if (goal := held.goal) is None or not tracking.is_due(held.track, goal, now):
        return None
    last_sent, reported = held.track.last_sent or 0, held.track.reported or 0
    # Nothing gets brighter or louder in the quiet hours of whoever lowered it.
    would_wake = held.lowered_by in quiet and goal > reported
    match held.state:
        case State.HELD:
            waits = held.is_backing_off(now) or _may_be_morning(held, quiet)
        case State.KEPT_LOW:
            # It lowers nothing, unless an urgent line has just raised it.
            waits = would_wake or last_sent <= goal < reported
        case State.RESTORING:
            waits = would_wake
        case _:
            waits = True
    return None if waits else goal


class HeldValue(NamedTuple):
    """One value of one device: what it was, and who holds it."""

    state: State
    holds: Mapping[str, Hold] = {}
    original: float | None = None
    # The light was off, so `original` is only what we switched it on at.
    guessed: bool = False
    track: Track = Track()
    # While the device is away: it was seen to be off, and not just unavailable.
    was_off: bool = False
    # Once it is released: when to give up, and whose quiet hours delay it.
    expires_at: datetime | None = None
    lowered_by: str | None = None
    # While a report is uncertain: who took it since, and so is not overridden by that.
    later_owners: tuple[str, ...] = ()
    # Under a cap: what the user chose. The original still comes back.
    adjusted: float | None = None
    # How often in a row we undid a change, and when the last time was or will be.
    corrections: int = 0
    corrected_at: datetime | None = None

    def after(self, event: Event) -> HeldValue:
        """Return it in the state that an event leads to."""
        state = TRANSITIONS[self.state].get(event)
        return self._replace(state=state) if state else self

    def with_track(self, track: Track) -> HeldValue:
        """Return it with news of what was sent and reported."""
        return self if track is self.track else self._replace(track=track)

    @property
    def is_held(self) -> bool:
        """Whether a routine or its night holds it."""
        return self.state in (State.HELD, State.HELD_WAITING)

    @property
    def is_away(self) -> bool:
        """Whether the device is off or unavailable."""
        return self.state in (State.HELD_WAITING, State.WAITING_FOR_DEVICE)

    @property
    def goal(self) -> float | None:
        """What it should be, if the device can take a value now."""
        if self.original is None or self.is_away:
            return None
        return target(self.holds.values(), self.original, self.adjusted)

    @property
    def limit(self) -> float | None:
        """The most that any routine may raise it to."""
        return limit_of(self.holds.values())

    @property
    def is_changed(self) -> bool:
        """Whether the device may be at anything but its original."""
        track = self.track
        if track.reported is None:
            return False
        put_back = track.last_sent == self.original and not track.missed
        return track.is_moving or not (put_back or track.reported == self.original)

    @property
    def is_lowered(self) -> bool:
        """Whether it was sent less than its original, and did not refuse."""
        track = self.track
        if track.last_sent is None or self.original is None:
            return False
        # A call that is being tried again has been refused once already.
        return track.last_sent < self.original and not track.missed and track.tries < 2

    def has(self, kind: HoldKind) -> bool:
        """Whether any hold is of that kind."""
        return any(hold.kind is kind for hold in self.holds.values())

    def without(self, kind: HoldKind) -> dict[str, Hold]:
        """Return the holds of every other kind."""
        return {key: hold for key, hold in self.holds.items() if hold.kind is not kind}

    def is_backing_off(self, now: datetime) -> bool:
        """Whether something that keeps raising a capped volume is left to win."""
        due = self.corrected_at
        return self.corrections > MOST_CORRECTIONS and due is not None and now < due

    def exceeds_limit(self, tolerance: Tolerance) -> bool:
        """Whether the device is above the limit, whatever it was sent."""
        value, limit = self.track.assumed, self.limit
        if value is None or limit is None:
            return False
        return value > limit + (tolerance.rounding if self.track.last_sent else 0)


def take(held: HeldValue, owner: str, hold: Hold, now: datetime) -> HeldValue:
    """Add a hold. The new routine inherits an original that is not back yet."""
    if hold.kind is HoldKind.URGENT:
        if held.limit is None:
            return held
        return held._replace(holds={**held.holds, owner: hold}).after(Event.TAKEN)
    # Quiet hours ask again after a restart. A switch that was turned off stays off.
    if hold.kind is HoldKind.SET and owner in held.holds:
        return held
    if hold.rearms and held.is_lowered:
        hold = hold._replace(overridden=False)
    if held.is_away and not held.is_changed:
        hold = hold if hold.kind in (HoldKind.SET, HoldKind.SCALE) else hold.override()
    holds = {**held.without(HoldKind.KEEP_LOW), owner: hold}
    holds.pop(night_key(owner), None)
    capped = any(each.kind is HoldKind.CAP for each in holds.values())
    return held._replace(
        holds=holds,
        adjusted=held.adjusted if capped else None,
        track=tracking.hurry(tracking.try_again(held.track, now), now),
        later_owners=(*held.later_owners, owner) if held.track.uncertain else (),
        expires_at=None,
        lowered_by=None,
        corrections=0,
    ).after(Event.TAKEN)


def release(held: HeldValue, owner: str, now: datetime) -> HeldValue:
    """Take away an owner's hold, and what keeps the value low."""
    held = end_night(held, owner, now)
    hold = held.holds.get(owner)
    if held.lowered_by == owner or (hold and hold.lowers):
        held = held._replace(lowered_by=owner if held.is_away else None)
    if hold is None:
        return held
    holds = {key: each for key, each in held.holds.items() if key != owner}
    if hold.kind is not HoldKind.URGENT:
        holds = held._replace(holds=holds).without(HoldKind.KEEP_LOW)
    return _leave(held, holds, now)


def run_out(held: HeldValue, owner: str, now: datetime, *, night: bool) -> HeldValue:
    """Swap an owner's hold for one that keeps the value low, even for the `night`."""
    if (hold := held.holds.get(owner)) is None:
        return held
    holds = {key: each for key, each in held.holds.items() if key != owner}
    if held.original is None or hold.kind is HoldKind.SCALE:
        holds = held._replace(holds=holds).without(HoldKind.KEEP_LOW)
    else:
        lasting = held.without(HoldKind.URGENT).values()
        level = target(lasting, held.original, held.adjusted)
        holds[owner] = Hold(HoldKind.KEEP_LOW, level, limit=level)
    held = _leave(held._replace(lowered_by=owner) if hold.lowers else held, holds, now)
    if not (
        night and hold.kind is HoldKind.CEILING and (hold.rearms or held.is_changed)
    ):
        return held
    # With no limit, it binds no other routine.
    holds[night_key(owner)] = hold._replace(limit=None, until=now + _LONGEST_NIGHT)
    return held._replace(holds=holds).after(Event.TAKEN)


def end_night(held: HeldValue, owner: str, now: datetime) -> HeldValue:
    """Drop an owner's hold for the night."""
    if (night := night_key(owner)) not in held.holds:
        return held
    return _leave(held, {k: hold for k, hold in held.holds.items() if k != night}, now)


def send(held: HeldValue, value: float, now: datetime) -> HeldValue:
    """Note a value that is about to be sent."""
    exact = value == held.original and not held.guessed
    return held.with_track(tracking.send(held.track, value, now, exact=exact))


def finish(held: HeldValue, now: datetime) -> HeldValue:
    """See whether there is nothing left to put back, or no point in it any more."""
    if not held.is_changed:
        held = held.after(Event.AT_ORIGINAL)
    if held.expires_at and held.expires_at <= now:
        held = held.after(Event.WEEK_PASSED)
    return held


def deadline(held: HeldValue, now: datetime) -> datetime | None:
    """Return when it must be looked at again, even with no news."""
    back_off = held.corrected_at if held.is_backing_off(now) else None
    return soonest(now, *held.track.deadlines, held.expires_at, back_off)


def _leave(held: HeldValue, holds: Mapping[str, Hold], now: datetime) -> HeldValue:
    """Go on with the holds that are left."""
    held = held._replace(holds=holds)
    if not held.has(HoldKind.CAP):
        held = held._replace(adjusted=None, corrections=0, corrected_at=None)
    if held.without(HoldKind.KEEP_LOW):
        return held
    held = held._replace(expires_at=held.expires_at or now + _RESTORE_WITHIN)
    return held.after(Event.RAN_OUT if holds else Event.RELEASED)


def _may_be_morning(held: HeldValue, quiet: Quiet) -> bool:
    """Whether only a night holds it, and nobody has said that it is night still."""
    return all(
        hold.until and not quiet.get(owner_of_key(key))
        for key, hold in held.without(HoldKind.KEEP_LOW).items()
    )
