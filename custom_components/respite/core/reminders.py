"""Sit Reminders: from signals to a status and, at the right moment, a reminder."""

from dataclasses import dataclass, field, replace
from datetime import datetime

from . import controls, delivery, ladder, moment, sitting
from .effects import Hush, Purpose
from .presence import NO_SIGNAL, Meetings, Reading, read_presence
from .profiles import rhythm_for
from .sitting import Absence, Desk
from .turn import Turn
from .vocabulary import Presence, Status, WorkState

_SPEAKING = frozenset({Status.COUNTING, Status.WAITING_FOR_BREAKPOINT, Status.SNOOZED})
REACHABLE = _SPEAKING | {Status.MEETING, Status.UNCERTAIN}
_INTERRUPTED = REACHABLE | {Status.AWAY}


@dataclass(slots=True, kw_only=True)
class Watch:
    """What was last seen and concluded. It is not stored: sensors flap."""

    status: Status = Status.OFF
    presence: Presence = Presence.UNCERTAIN
    state: WorkState = WorkState.NORMAL
    next_reminder: datetime | None = None
    absence: Absence | None = None
    back_at: datetime | None = None
    meeting_since: datetime | None = None
    meetings: Meetings = field(default_factory=Meetings)
    on_call: bool = False
    in_focus: bool = False


@dataclass(slots=True, kw_only=True)
class Surroundings:
    """What the person's other routines mean for reminders."""

    quiet: bool = False
    stretching: bool = False
    # They have stretched for long enough that the next sit waits for its end.
    on_break: bool = False
    breakpoint: bool = False


def advance(
    desk: Desk, before: Watch, others: Surroundings, turn: Turn
) -> tuple[Desk, Watch]:
    """Follow the person, and remind them if this is the moment."""
    desk, watch = _follow_work(desk, before, turn)
    working = controls.is_working(turn)
    reading = read_presence(turn, watch.meetings, working=working)
    watch.presence = reading.presence
    if reading is NO_SIGNAL:
        desk = sitting.forget_sit(desk, turn.now, turn)
    elif not others.on_break:
        desk, watch.absence = sitting.follow(desk, before.absence, reading, turn)

    off = controls.switched_off(desk.controls, quiet=others.quiet, working=working)
    fixed = Status.STRETCHING if others.stretching else off
    watch.status = fixed or _status(desk, watch, reading, turn)
    if before.status in _SPEAKING and watch.status not in _SPEAKING:
        turn.emit(Hush(Purpose.REMINDER))

    breakpoint_now = others.breakpoint or (before.in_focus and not watch.in_focus)
    if reminded := _remind(desk, before, watch, turn, breakpoint_now=breakpoint_now):
        desk = reminded
        watch.status = _status(desk, watch, reading, turn)
        _remind(desk, watch, watch, turn, breakpoint_now=False)
    return desk, watch


def _follow_work(desk: Desk, before: Watch, turn: Turn) -> tuple[Desk, Watch]:
    """Note meetings, calls and focus blocks as they begin and end."""
    now, signals = turn.now, turn.signals
    state = controls.work_state(desk.controls, turn)
    watch = Watch(
        state=state,
        meetings=before.meetings,
        on_call=signals.call_since is not None,
        in_focus=signals.focus or state is WorkState.FOCUS,
    )
    if state is WorkState.MEETING:
        watch.meeting_since = before.meeting_since or now
        if not before.meeting_since:
            watch.meetings = replace(watch.meetings, ongoing=True)
    elif before.meeting_since:
        watch.meetings = replace(watch.meetings, ongoing=False, ended=now)
        desk = replace(desk, today=desk.today.with_meeting(before.meeting_since, now))
    if before.on_call and not watch.on_call:
        watch.meetings = replace(watch.meetings, call_ended=now)
    for meeting in signals.meetings:
        turn.wake_at(meeting.next_edge(now))
    return desk, watch


def _status(desk: Desk, watch: Watch, reading: Reading, turn: Turn) -> Status:
    if reading is NO_SIGNAL:
        return Status.NO_SIGNAL
    if reading.presence is Presence.AWAY:
        return Status.AWAY
    if desk.sit and desk.sit.unanswered >= ladder.MOST_UNANSWERED:
        return Status.UNANSWERED
    if watch.state is WorkState.MEETING:
        return Status.MEETING
    if reading.presence is Presence.UNCERTAIN:
        return Status.UNCERTAIN
    snoozed_until = desk.controls.snoozed_until
    snoozed = snoozed_until and turn.now < snoozed_until
    return Status.SNOOZED if snoozed else Status.COUNTING


def _remind(
    desk: Desk, before: Watch, watch: Watch, turn: Turn, *, breakpoint_now: bool
) -> Desk | None:
    """Send the next reminder and return the new desk, or note when it will come."""
    if (sit := desk.sit) is None or watch.status not in _INTERRUPTED:
        return None
    rhythm = rhythm_for(turn.settings, watch.state)
    due = ladder.due_at(desk, sit, rhythm)
    overdue = due <= turn.now
    watch.next_reminder = None if overdue else due
    watch.back_at = _back_at(before, watch, turn.now) if overdue else None
    # An absence that no sensor has ended may be an empty chair.
    if watch.status is Status.AWAY or (watch.absence and not watch.absence.unknown):
        return None

    around = moment.Circumstances(
        desk=desk,
        sit=sit,
        rhythm=rhythm,
        due=due,
        status=watch.status,
        state=watch.state,
        meetings=watch.meetings,
        back_at=watch.back_at,
        breakpoint=breakpoint_now,
    )
    chosen = moment.choose(around, turn)
    if chosen.at <= turn.now:
        watch.next_reminder = None
        return delivery.send(around, chosen, turn)
    turn.wake_at(chosen.at)
    if chosen.waits_for_breakpoint and not overdue:
        turn.wake_at(due)
    elif not chosen.silent:
        watch.next_reminder = chosen.at
        if chosen.waits_for_breakpoint:
            watch.status = Status.WAITING_FOR_BREAKPOINT
    return None


def _back_at(before: Watch, watch: Watch, now: datetime) -> datetime | None:
    """Return when they came back to an overdue reminder. Flaps do not move it."""
    if before.back_at or watch.status is Status.AWAY:
        return before.back_at
    returned = before.status not in REACHABLE or (
        before.status is Status.UNCERTAIN and watch.status in _SPEAKING
    )
    return now if returned else None
