"""Telling a device's own rounding, fading and lateness from a change by hand.

A call's context proves nothing: a person's change within five seconds carries
ours, and a slow confirmation does not. So only values and times are compared.

Each call opens a window. Inside it, a report is ours if a call explains it.
When the window closes, the device shows what it was told, or it missed the
call, or someone has changed it. Outside a window every change is someone's.
"""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from enum import Enum, auto

SETTLING = timedelta(seconds=30)
_FADE_STEP = timedelta(seconds=3)
# The wait doubles after each, so the last comes about a quarter of an hour in.
_MOST_TRIES = 6
# Further tries each need a sign of life, and come to be about an hour apart.
_MOST_DOUBLINGS = 7


class CallOutcome(Enum):
    """What came of a call. One that is `WITHDRAWN` was never made."""

    DONE = auto()
    RAISED = auto()
    HUNG = auto()
    WITHDRAWN = auto()


@dataclass(frozen=True, slots=True)
class Tolerance:
    """How far a device's reports may be from what it was told.

    `jitter` is no change at all. `rounding` is the most that it may round a
    request by, and `amendment` the most after it has echoed the request exactly.
    """

    jitter: float = 0
    amendment: float = 0
    rounding: float = 0
    fades: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class ValueTrack:
    """What a device was told, and what it has shown."""

    # The last report that is accounted for, and the last of any kind.
    shown: float | None = None
    latest: float | None = None
    # The last value sent, until someone changes the device.
    told: float | None = None
    # The device has shown that very value before, so it has no need to round it.
    exact: bool = False
    # Values sent but not yet reported, oldest first.
    in_flight: tuple[float, ...] = ()
    # The last call has returned; or it seems not to have worked.
    answered: bool = False
    missed: bool = False
    tries: int = 0
    retry_at: datetime | None = None

    # The window: its end, and the range that a fade within it may cross.
    settles_at: datetime | None = None
    span: tuple[float, ...] = ()
    # The last call came before the one before it had settled.
    overlaps: bool = False
    # The device has not kept to the exact values sent.
    rough: bool = False
    # `latest` is either a step of a fade or a change by hand.
    doubtful: bool = False

    @property
    def is_moving(self) -> bool:
        """Whether more reports may yet follow from our calls."""
        return bool(self.in_flight) or self.rough or self.doubtful

    @property
    def assumed(self) -> float | None:
        """The best guess at the value of a device that does not show it."""
        return self.in_flight[-1] if self.in_flight and self.answered else self.shown


def is_due(track: ValueTrack, goal: float, now: datetime) -> bool:
    """Whether the device has to be told that value now."""
    if track.doubtful:
        return False
    if goal == track.shown and (track.told is None or not track.in_flight):
        return False
    if goal != track.told:
        return True
    return track.missed and track.retry_at is not None and track.retry_at <= now


def send(track: ValueTrack, value: float, now: datetime, *, exact: bool) -> ValueTrack:
    """Note a value that is about to be sent."""
    tries = track.tries + 1 if value == track.told else 1
    expected = track.in_flight
    if track.rough and track.told is not None and not expected:
        # It may still be fading towards the call before.
        expected = (track.told,)
    return replace(
        track,
        told=value,
        exact=exact,
        in_flight=(*expected, value),
        answered=False,
        missed=False,
        tries=tries,
        retry_at=now + SETTLING * 2 ** (tries - 1) if tries < _MOST_TRIES else None,
        overlaps=track.settles_at is not None,
        settles_at=now + SETTLING,
        span=_widen(track.span, value, track.shown),
    )


def conclude(track: ValueTrack, outcome: CallOutcome) -> ValueTrack:
    """Note what came of the last call, unless the device has confirmed it."""
    if not track.in_flight:
        return track
    if outcome is CallOutcome.DONE:
        return replace(track, answered=True)
    # A call that raises or hangs may still take effect.
    sent = track.in_flight[:-1] if outcome is CallOutcome.WITHDRAWN else track.in_flight
    return replace(track, in_flight=sent, missed=True)


def hurry(track: ValueTrack, now: datetime) -> ValueTrack:
    """Give a doubtful report only a moment more to turn out to be a fade."""
    return replace(track, settles_at=now + _FADE_STEP) if track.doubtful else track


def try_again(track: ValueTrack, now: datetime) -> ValueTrack:
    """Give a call that was missed another chance at once."""
    return replace(track, tries=0, retry_at=now) if track.missed else track


def heard_from(track: ValueTrack, now: datetime) -> ValueTrack:
    """Give a call whose tries have run out one more, as the device is alive."""
    if not track.missed or track.retry_at or track.settles_at:
        return track
    doublings = min(max(0, track.tries - _MOST_TRIES), _MOST_DOUBLINGS)
    return replace(track, retry_at=now + SETTLING * (2**doublings - 1))


def read(
    track: ValueTrack, tolerance: Tolerance, value: float, now: datetime
) -> ValueTrack | None:
    """Account for a report. Return nothing if it is a change by hand."""
    moved = value != track.latest
    if moved:
        track = replace(track, latest=value, doubtful=False)
    if track.settles_at is None:
        return _read_at_rest(track, tolerance, value)
    if track.settles_at <= now:
        return _settle(track, tolerance, value)
    if not moved:
        return track
    if track.in_flight:
        return _read_in_flight(track, tolerance, value, now)
    return _read_after_arrival(track, tolerance, value, now)


def changed_by_hand(track: ValueTrack, value: float, now: datetime) -> ValueTrack:
    """Start again from someone's value.

    A call that is still on its way will overwrite that value. It stays expected,
    so that it can be undone.
    """
    theirs = ValueTrack(shown=value, latest=value)
    if not (track.in_flight and track.settles_at and now < track.settles_at):
        return theirs
    return replace(
        theirs,
        in_flight=track.in_flight,
        settles_at=track.settles_at,
        span=_widen(track.span, value),
        overlaps=track.overlaps,
        rough=track.rough,
    )


def overridden(track: ValueTrack, value: float, now: datetime) -> ValueTrack:
    """Start again from a value that undid the last call, which is due once more."""
    undone = track.told is not None
    return replace(
        changed_by_hand(track, value, now), told=track.told, missed=undone, retry_at=now
    )


def _read_at_rest(
    track: ValueTrack, tolerance: Tolerance, value: float
) -> ValueTrack | None:
    if _near(value, track.shown, tolerance.jitter):
        return track
    very_late = track.missed and _near(value, track.told, tolerance.jitter)
    return _arrive(track, value) if very_late else None


def _read_in_flight(
    track: ValueTrack, tolerance: Tolerance, value: float, now: datetime
) -> ValueTrack | None:
    stayed = _near(value, track.shown, tolerance.jitter)
    if (index := _confirmed(track, tolerance, value, stayed=stayed)) is not None:
        sent, ahead = track.in_flight[index], track.in_flight[index + 1 :]
        # Just short of a value that it is known to reach, a fade has a step to go.
        slack = 0 if track.exact and tolerance.fades else tolerance.jitter
        rough = track.rough or not _near(value, sent, slack)
        track = replace(track, shown=value, in_flight=ahead, rough=rough)
        return track if ahead or sent != track.told else _arrive(track, value)
    if stayed:
        return track
    rounded = any(_near(value, sent, tolerance.rounding) for sent in track.in_flight)
    if rounded or _may_be_fading(track, tolerance, value):
        return replace(track, rough=True, settles_at=now + SETTLING)
    return None


def _confirmed(
    track: ValueTrack, tolerance: Tolerance, value: float, *, stayed: bool
) -> int | None:
    """Return the oldest call in flight that a report answers."""
    calls = track.in_flight
    within = tolerance.jitter if stayed else tolerance.rounding
    if tolerance.fades and track.overlaps:
        # A fade towards one value may pass another. Only where it ends will tell.
        calls, within = () if track.rough else calls[:1], tolerance.jitter
    fitting = (i for i, sent in enumerate(calls) if _near(value, sent, within))
    return next(fitting, None)


def _read_after_arrival(
    track: ValueTrack, tolerance: Tolerance, value: float, now: datetime
) -> ValueTrack | None:
    if _near(value, track.told, _leeway(track, tolerance)):
        return replace(_arrive(track, value), settles_at=now + SETTLING)
    if _near(value, track.shown, tolerance.jitter):
        return track
    # Some lights confirm at once, and then report the steps of their fade.
    if _may_be_fading(track, tolerance, value):
        settles_at = max(track.settles_at or now, now + _FADE_STEP)
        return replace(track, doubtful=True, settles_at=settles_at)
    return None


def _settle(track: ValueTrack, tolerance: Tolerance, value: float) -> ValueTrack | None:
    """Close the window."""
    closed = replace(
        track, in_flight=(), settles_at=None, span=(), rough=False, doubtful=False
    )
    stayed = _near(value, track.shown, tolerance.jitter)
    if not track.in_flight:
        if stayed:
            return closed
        arrived = _near(value, track.told, _leeway(track, tolerance))
        return _arrive(closed, value) if arrived else None
    nearest = min(track.in_flight, key=lambda sent: abs(sent - value))
    fits = _near(value, nearest, tolerance.rounding)
    if fits and nearest == track.told:
        # Rounding may leave it where it was, but so does a call that was lost.
        insisted = track.answered and track.tries > 1 and not track.exact
        if insisted or not stayed or value == nearest:
            return _arrive(closed, value)
    if stayed or fits or track.shown is None:
        shown = track.shown if stayed else value
        return replace(closed, shown=shown, missed=track.told is not None)
    return None


def _arrive(track: ValueTrack, value: float) -> ValueTrack:
    return replace(
        track, shown=value, answered=False, missed=False, tries=0, retry_at=None
    )


def _leeway(track: ValueTrack, tolerance: Tolerance) -> float:
    return tolerance.rounding if track.rough else tolerance.amendment


def _may_be_fading(track: ValueTrack, tolerance: Tolerance, value: float) -> bool:
    if not tolerance.fades:
        return False
    margin = tolerance.rounding if track.rough else 0
    return min(track.span) - margin <= value <= max(track.span) + margin


def _near(value: float, other: float | None, within: float) -> bool:
    return other is not None and abs(value - other) <= within


def _widen(span: tuple[float, ...], *values: float | None) -> tuple[float, float]:
    known = [*span, *(value for value in values if value is not None)]
    return min(known), max(known)
