"""Whether the person is at their desk. The first rule that applies decides."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from ..sensing.signals import RECENT_INPUT, IdleComputer, NoMotion, Occupancy, Trace
from ..turn import Turn
from ..vocabulary import Presence

_IDLE_IS_AWAY = timedelta(minutes=5)
_STILL_IS_AWAY = timedelta(minutes=10)


@dataclass(frozen=True, slots=True)
class PresenceReading:
    """A presence. `left_at` dates an absence that was noticed late."""

    presence: Presence
    left_at: datetime | None = None
    sensors_work: bool = True


@dataclass(frozen=True, slots=True)
class Meetings:
    """When the meeting under way began, and when the last meeting and call ended."""

    since: datetime | None = None
    ended: datetime | None = None
    call_ended: datetime | None = None


_PRESENT = PresenceReading(Presence.PRESENT)
_AWAY = PresenceReading(Presence.AWAY)
_UNCERTAIN = PresenceReading(Presence.UNCERTAIN)
_UNKNOWN = PresenceReading(Presence.UNCERTAIN, sensors_work=False)


def read_presence(
    turn: Turn, meetings: Meetings, *, working: bool, on_call: bool
) -> PresenceReading | None:
    """Weigh the signals. Return None if nothing is set up that could tell."""
    signals, settings = turn.signals, turn.settings
    if not signals.home or signals.away:
        return _AWAY
    if not settings.has_sensors:
        if not settings.has_work_hours:
            return None
        if working and settings.work_schedule and signals.work_schedule is None:
            return _UNKNOWN
        return _PRESENT if working else _AWAY
    if signals.seat is not None:
        return _PRESENT if signals.seat else _AWAY
    if on_call:
        return _PRESENT
    readings = [_read_trace(trace, turn, meetings) for trace in signals.traces]
    return _most_present(readings, turn.now) if readings else _UNKNOWN


def _most_present(readings: list[PresenceReading], now: datetime) -> PresenceReading:
    for reading in (_PRESENT, _UNCERTAIN):
        if reading in readings:
            return reading
    return PresenceReading(Presence.AWAY, max(each.left_at or now for each in readings))


def _read_trace(trace: Trace, turn: Turn, meetings: Meetings) -> PresenceReading:
    if isinstance(trace, Occupancy):
        return _PRESENT if trace.there else _AWAY
    if isinstance(trace, IdleComputer):
        # Being on a call is using the computer.
        used = max(trace.since, meetings.call_ended or trace.since)
        if _still_before(used + RECENT_INPUT, turn):
            return _PRESENT
    # People keep still in meetings, so that time does not count.
    if meetings.since:
        return _UNCERTAIN
    since = max(trace.since, meetings.ended or trace.since)
    if isinstance(trace, NoMotion):
        return _UNCERTAIN if _still_before(since + _STILL_IS_AWAY, turn) else _AWAY
    if _still_before(since + _IDLE_IS_AWAY, turn):
        return _UNCERTAIN
    return PresenceReading(Presence.AWAY, left_at=since)


def _still_before(moment: datetime, turn: Turn) -> bool:
    """Whether the moment is ahead. If it is, the reading is taken again then."""
    turn.wake_at(moment)
    return turn.now < moment
