"""Whether the person is at their desk. The first rule that applies decides."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from .signals import Idle, Seen, Still, Trace
from .turn import Turn
from .vocabulary import Presence

_IDLE_IS_UNCERTAIN = timedelta(minutes=2)
_IDLE_IS_AWAY = timedelta(minutes=5)
_STILL_IS_AWAY = timedelta(minutes=10)


@dataclass(frozen=True, slots=True)
class Reading:
    """A presence. `left_at` dates an absence that was noticed late."""

    presence: Presence
    left_at: datetime | None = None


@dataclass(frozen=True, slots=True)
class Meetings:
    """What recent meetings say about a quiet desk."""

    ongoing: bool = False
    ended: datetime | None = None
    call_ended: datetime | None = None


PRESENT = Reading(Presence.PRESENT)
AWAY = Reading(Presence.AWAY)
UNCERTAIN = Reading(Presence.UNCERTAIN)
# Told apart from the two above by identity: nothing is known, or can be.
UNKNOWN = Reading(Presence.UNCERTAIN)
NO_SIGNAL = Reading(Presence.UNCERTAIN)


def read_presence(turn: Turn, meetings: Meetings, *, working: bool) -> Reading:
    """Weigh the signals."""
    signals, settings = turn.signals, turn.settings
    if not signals.home or signals.away:
        return AWAY
    if not settings.has_sensors:
        if not settings.has_work_hours:
            return NO_SIGNAL
        if settings.work_schedule and signals.work_schedule is None:
            return UNKNOWN
        return PRESENT if working else AWAY
    if signals.seat is not None:
        return PRESENT if signals.seat else AWAY
    if signals.call_since:
        return PRESENT
    readings = [_read_trace(trace, turn, meetings) for trace in signals.traces]
    return _most_present(readings, turn.now) if readings else UNKNOWN


def _most_present(readings: list[Reading], now: datetime) -> Reading:
    for reading in (PRESENT, UNCERTAIN):
        if reading in readings:
            return reading
    return Reading(Presence.AWAY, max(each.left_at or now for each in readings))


def _read_trace(trace: Trace, turn: Turn, meetings: Meetings) -> Reading:
    match trace:
        case Seen(there):
            return PRESENT if there else AWAY
        case Still(since):
            return _fade(since, _STILL_IS_AWAY, turn, meetings)
        case Idle(since, length):
            if length is not None:
                since = turn.now - length
            # Being on a call is using the computer.
            since = max(since, meetings.call_ended or since)
            if turn.now < since + _IDLE_IS_UNCERTAIN:
                turn.wake_at(since + _IDLE_IS_UNCERTAIN)
                return PRESENT
            return _fade(since, _IDLE_IS_AWAY, turn, meetings)


def _fade(
    since: datetime, patience: timedelta, turn: Turn, meetings: Meetings
) -> Reading:
    """Read a lack of activity. People keep still in meetings, so those do not count."""
    if meetings.ongoing:
        return UNCERTAIN
    since = max(since, meetings.ended or since)
    if turn.now < since + patience:
        turn.wake_at(since + patience)
        return UNCERTAIN
    return Reading(Presence.AWAY, since)
