"""Telling a device's own rounding, fading and lateness from a change by the user.

A call's context proves nothing: a person's change within five seconds carries
ours, and a slow confirmation does not. So only values and times are compared.

Each call opens a window. Inside it, a report is ours if a call explains it.
When the window closes, the device is at what it was sent, or it missed the
call, or the user has changed it. Outside a window every change is theirs.

Some reports are the same whoever acted. These are taken for the device's, so the
earlier value comes back:

- a value within rounding of what was just sent, or between the old and the new;
- a change that is undone unseen, or made before a polled player's next poll;
- a light set to full while it was unavailable, as after a power cut;
- a step of a fade that goes on after the light has confirmed its value.

These are taken for the user's, and stay:

- a device that lands further off than rounding explains, as at its own limit;
- a light that comes on at less than full, or where a fade was cut short;
- an old value that an integration remembers after a restart.

A light that is switched off while a call is on its way is switched on by that call.
"""

from datetime import datetime, timedelta
from enum import Enum, StrEnum, auto
from typing import NamedTuple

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


class CallState(StrEnum):
    """How far the last call has got. Only one that was `MISSED` is tried again."""

    SENT = auto()
    RETURNED = auto()
    CONFIRMED = auto()
    MISSED = auto()


class Tolerance(NamedTuple):
    """How far a device's reports may be from what it was sent.

    `jitter` is no change at all. `rounding` is the most that it may round a
    request by, and `amendment` the most after it has echoed the request exactly.
    """

    jitter: float = 0
    amendment: float = 0
    rounding: float = 0
    fades: bool = False


class Window(NamedTuple):
    """The time that a device has to settle after a call."""

    ends_at: datetime
    # The range that a fade may cross.
    span: tuple[float, ...] = ()
    # Values sent but not yet reported, oldest first.
    in_flight: tuple[float, ...] = ()
    # The last call came before the one before it had settled.
    overlaps: bool = False
    # The device has not kept to the exact values sent.
    rough: bool = False
    # The latest report is either a step of a fade or a change by the user.
    uncertain: bool = False


class Track(NamedTuple):
    """What a device was sent, and what it has reported."""

    # The last report that is explained, and the last of any kind.
    reported: float | None = None
    latest: float | None = None
    # Kept until the user changes the device.
    last_sent: float | None = None
    # The device has reported that very value before, so it has no need to round it.
    exact: bool = False
    call: CallState = CallState.CONFIRMED
    tries: int = 0
    retry_at: datetime | None = None
    window: Window | None = None

    @property
    def missed(self) -> bool:
        """Whether the last call seems not to have worked."""
        return self.call is CallState.MISSED

    @property
    def in_flight(self) -> tuple[float, ...]:
        """The values that may yet be reported."""
        return self.window.in_flight if self.window else ()

    @property
    def uncertain(self) -> bool:
        """Whether it is open who caused the latest report."""
        return self.window is not None and self.window.uncertain

    @property
    def is_moving(self) -> bool:
        """Whether more reports may yet follow from our calls."""
        window = self.window
        return bool(window and (window.in_flight or window.rough or window.uncertain))

    @property
    def assumed(self) -> float | None:
        """The best guess at the value of a device that does not report it."""
        sent = self.in_flight if self.call is CallState.RETURNED else ()
        return sent[-1] if sent else self.reported

    @property
    def deadlines(self) -> tuple[datetime | None, ...]:
        """When the window closes, and when a missed call is due again."""
        ends_at = self.window.ends_at if self.window else None
        return ends_at, self.retry_at if self.missed else None


def is_due(track: Track, goal: float, now: datetime) -> bool:
    """Whether the device has to be sent that value now."""
    if track.uncertain:
        return False
    if goal == track.reported and (track.last_sent is None or not track.in_flight):
        return False
    if goal != track.last_sent:
        return True
    return track.missed and track.retry_at is not None and track.retry_at <= now


def send(track: Track, value: float, now: datetime, *, exact: bool) -> Track:
    """Note a value that is about to be sent."""
    tries = track.tries + 1 if value == track.last_sent else 1
    window, expected = track.window or Window(now), track.in_flight
    if window.rough and track.last_sent is not None and not expected:
        # It may still be fading towards the call before.
        expected = (track.last_sent,)
    return track._replace(
        last_sent=value,
        exact=exact,
        call=CallState.SENT,
        tries=tries,
        retry_at=now + SETTLING * 2 ** (tries - 1) if tries < _MOST_TRIES else None,
        window=window._replace(
            ends_at=now + SETTLING,
            span=_widen(window.span, value, track.reported),
            in_flight=(*expected, value),
            overlaps=track.window is not None,
        ),
    )


def note_outcome(track: Track, outcome: CallOutcome) -> Track:
    """Note what came of the last call, unless the device has confirmed it."""
    if not ((window := track.window) and window.in_flight):
        return track
    if outcome is CallOutcome.DONE:
        return track if track.missed else track._replace(call=CallState.RETURNED)
    # A call that raises or hangs stays in flight, as it may still take effect.
    if outcome is CallOutcome.WITHDRAWN:
        window = window._replace(in_flight=window.in_flight[:-1])
    return track._replace(call=CallState.MISSED, window=window)


def hurry(track: Track, now: datetime) -> Track:
    """Give an uncertain report only a moment more to turn out to be a fade."""
    if track.window and track.uncertain:
        return track._replace(window=track.window._replace(ends_at=now + _FADE_STEP))
    return track


def try_again(track: Track, now: datetime) -> Track:
    """Give a call that was missed another chance at once."""
    return track._replace(tries=0, retry_at=now) if track.missed else track


def heard_from(track: Track, now: datetime) -> Track:
    """Give a call whose tries have run out one more, as the device is alive."""
    if not track.missed or track.retry_at or track.window:
        return track
    doublings = min(max(0, track.tries - _MOST_TRIES), _MOST_DOUBLINGS)
    return track._replace(retry_at=now + SETTLING * (2**doublings - 1))


def read(
    track: Track, tolerance: Tolerance, value: float, now: datetime
) -> Track | None:
    """Explain a report. Return nothing if it is a change by the user."""
    window, moved = track.window, value != track.latest
    if moved:
        window = window and window._replace(uncertain=False)
        track = track._replace(latest=value, window=window)
    if window is None:
        if _near(value, track.reported, tolerance.jitter):
            return track
        very_late = track.missed and _near(value, track.last_sent, tolerance.jitter)
        return _confirm(track, value) if very_late else None
    if window.ends_at <= now:
        return _close_window(track, window, tolerance, value)
    if not moved:
        return track
    rule = _read_in_flight if window.in_flight else _read_after_arrival
    return rule(track, window, tolerance, value, now)


def start_from(track: Track, value: float, now: datetime) -> Track:
    """Start again from a value that we did not set.

    A call that is still on its way will overwrite that value. It stays expected,
    so that it can be undone.
    """
    theirs, window = Track(reported=value, latest=value), track.window
    if not (window and window.in_flight and now < window.ends_at):
        return theirs
    span = _widen(window.span, value)
    return theirs._replace(window=window._replace(span=span, uncertain=False))


def undone(track: Track, value: float, now: datetime) -> Track:
    """Start again from a value that undid the last call, which is due once more."""
    fresh, last_sent = start_from(track, value, now), track.last_sent
    if last_sent is None:
        return fresh
    return fresh._replace(last_sent=last_sent, call=CallState.MISSED, retry_at=now)


def _read_in_flight(
    track: Track, window: Window, tolerance: Tolerance, value: float, now: datetime
) -> Track | None:
    stayed = _near(value, track.reported, tolerance.jitter)
    calls, within = window.in_flight, tolerance.jitter if stayed else tolerance.rounding
    if tolerance.fades and window.overlaps:
        # A fade towards one value may pass another. Only where it ends will tell.
        calls, within = () if window.rough else calls[:1], tolerance.jitter
    for index, sent in enumerate(calls):
        if _near(value, sent, within):
            # Just short of a value that it is known to reach, a fade has a step to go.
            slack = 0 if track.exact and tolerance.fades else tolerance.jitter
            rough = window.rough or not _near(value, sent, slack)
            ahead = window.in_flight[index + 1 :]
            window = window._replace(in_flight=ahead, rough=rough)
            track = track._replace(reported=value, window=window)
            return track if ahead or sent != track.last_sent else _confirm(track, value)
    if stayed:
        return track
    rounded = any(_near(value, sent, tolerance.rounding) for sent in window.in_flight)
    if not (rounded or _may_be_fading(window, tolerance, value)):
        return None
    return track._replace(window=window._replace(rough=True, ends_at=now + SETTLING))


def _read_after_arrival(
    track: Track, window: Window, tolerance: Tolerance, value: float, now: datetime
) -> Track | None:
    if _near(value, track.last_sent, _leeway(window, tolerance)):
        window = window._replace(ends_at=now + SETTLING)
        return _confirm(track._replace(window=window), value)
    if _near(value, track.reported, tolerance.jitter):
        return track
    if not _may_be_fading(window, tolerance, value):
        return None
    # Some lights confirm at once, and then report the steps of their fade.
    ends_at = max(window.ends_at, now + _FADE_STEP)
    return track._replace(window=window._replace(uncertain=True, ends_at=ends_at))


def _close_window(
    track: Track, window: Window, tolerance: Tolerance, value: float
) -> Track | None:
    track = track._replace(window=None)
    stayed = _near(value, track.reported, tolerance.jitter)
    if not window.in_flight:
        if stayed:
            return track
        arrived = _near(value, track.last_sent, _leeway(window, tolerance))
        return _confirm(track, value) if arrived else None
    nearest = min(window.in_flight, key=lambda sent: abs(sent - value))
    fits = _near(value, nearest, tolerance.rounding)
    if fits and nearest == track.last_sent:
        # Rounding may leave it where it was, but so does a call that was lost.
        repeated = track.call is CallState.RETURNED and track.tries > 1
        if (repeated and not track.exact) or not stayed or value == nearest:
            return _confirm(track, value)
    if not (stayed or fits or track.reported is None):
        return None
    call = CallState.CONFIRMED if track.last_sent is None else CallState.MISSED
    return track._replace(reported=track.reported if stayed else value, call=call)


def _confirm(track: Track, value: float) -> Track:
    call = CallState.CONFIRMED
    return track._replace(reported=value, call=call, tries=0, retry_at=None)


def _leeway(window: Window, tolerance: Tolerance) -> float:
    return tolerance.rounding if window.rough else tolerance.amendment


def _may_be_fading(window: Window, tolerance: Tolerance, value: float) -> bool:
    span, margin = window.span, tolerance.rounding if window.rough else 0
    return tolerance.fades and min(span) - margin <= value <= max(span) + margin


def _near(value: float, other: float | None, within: float) -> bool:
    return other is not None and abs(value - other) <= within


def _widen(span: tuple[float, ...], *values: float | None) -> tuple[float, float]:
    known = [*span, *(value for value in values if value is not None)]
    return min(known), max(known)
