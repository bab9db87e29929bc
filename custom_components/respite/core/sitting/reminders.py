"""Sit Reminders: from signals to a status and, at the right moment, a reminder."""

from dataclasses import dataclass, field, replace
from datetime import datetime

from ..effects import CancelSpeech, Purpose, SayOutcome
from ..quiet import in_window
from ..sensing.calls import Call
from ..sensing.evidence import STUCK_AFTER, Meetings
from ..times import MINUTE
from ..turn import Turn
from ..vocabulary import Presence, Status, WorkState
from . import controls, delivery, ladder, moment, nudges, sits, standing
from .nudges import FROM_A_REMINDER, Nudges
from .presence import PresenceReading, read_presence
from .profiles import rhythm_for
from .sits import Absence, Desk
from .today import TURNS_EARLY

_COUNTING = frozenset({Status.COUNTING, Status.WAITING_FOR_BREAKPOINT, Status.SNOOZED})
# The last reminder makes the status "unanswered" before it has been spoken.
_LISTENING = (_COUNTING - {Status.SNOOZED}) | {Status.UNANSWERED}
_REACHABLE = _COUNTING | {Status.MEETING, Status.UNCERTAIN}


@dataclass(slots=True, kw_only=True)
class DeskStatus:
    """What was last seen and concluded. It is not stored: sensors flap."""

    status: Status = Status.OFF
    presence: Presence = Presence.UNCERTAIN
    state: WorkState = WorkState.NORMAL
    between_meetings: WorkState = WorkState.NORMAL
    at_lunch: bool = False
    is_left_alone: bool = False
    next_reminder: datetime | None = None
    overdue: bool = False
    absence: Absence | None = None
    back_at: datetime | None = None
    meetings: Meetings = field(default_factory=Meetings)
    call: Call | None = None
    in_focus: bool = False
    before_last_reminder: Desk | None = None
    reading: PresenceReading | None = None
    day_off_until: datetime | None = None
    stepped_away: datetime | None = None
    nudges: Nudges = field(default_factory=Nudges)
    takes_nudges: bool = False


@dataclass(slots=True, kw_only=True)
class OtherRoutines:
    """What the person's other routines mean for reminders."""

    quiet: bool = False
    # A sick day, or quiet hours on request. No figure may tell the two apart.
    time_off: bool = False
    stretching: bool = False
    # They have stretched for long enough that the next sit waits for its end.
    on_break: bool = False
    breakpoint: bool = False


def advance(
    desk: Desk, before: DeskStatus, others: OtherRoutines, turn: Turn
) -> tuple[Desk, DeskStatus]:
    """Follow the person, and remind them if this is the moment."""
    desk, watch = _follow_work(desk, before, turn)
    working = controls.is_working(turn) and not watch.at_lunch
    off = controls.switched_off(
        desk.controls,
        day_off=watch.day_off_until is not None,
        quiet=others.quiet,
        time_off=others.time_off,
        working=working,
    )
    desk = standing.note_height(desk, turn)
    reading = read_presence(turn, watch.meetings, working=working, raised=desk.raised)
    is_there = reading and reading.presence is not Presence.AWAY
    if is_there and _stops_assuming(off, watch, others, turn):
        reading = PresenceReading(Presence.AWAY)
    watch.reading = reading
    watch.is_left_alone = others.quiet or others.time_off
    desk = _start_again_after_time_off(desk, before, watch, turn)
    desk = _follow_presence(desk, before, watch, turn, on_break=others.on_break)

    held = Status.STRETCHING if others.stretching else off
    watch.status = held or _status(desk, watch, reading, turn)
    stops_listening = before.status in _LISTENING and watch.status not in _LISTENING
    if stops_listening and desk.sit and desk.sit.sent:
        turn.emit(CancelSpeech(Purpose.REMINDER))

    breakpoint_now = others.breakpoint or (before.in_focus and not watch.in_focus)
    if due := _look_ahead(desk, before, watch, turn, breakpoint_now=breakpoint_now):
        watch.before_last_reminder = desk
        desk = delivery.send(*due, turn)
        watch.status = _status(desk, watch, reading, turn)
        _look_ahead(desk, watch, watch, turn, breakpoint_now=False)
    if turn.settings.has_nudges:
        _nudge(desk, before, watch, turn, held=held is not None)
    if watch.next_reminder and not _can_come_at(watch.next_reminder, turn):
        watch.next_reminder = None
    if (
        desk.sit
        or desk.standing_since
        or watch.meetings.since
        or not desk.today.is_blank
    ):
        turn.wake_at(desk.today.day.end - TURNS_EARLY)
    return desk, watch


def conclude(desk: Desk, watch: DeskStatus, outcome: SayOutcome, turn: Turn) -> Desk:
    """Take note of a spoken reminder. One whose moment passed unheard is owed again."""
    if not (desk.sit and outcome.say.run == delivery.token(desk)):
        return desk
    if outcome.heard or watch.status in _LISTENING:
        return delivery.conclude(desk, outcome, turn)
    earlier = watch.before_last_reminder
    return ladder.step_back(desk, earlier) if earlier else desk


def _follow_work(desk: Desk, before: DeskStatus, turn: Turn) -> tuple[Desk, DeskStatus]:
    """Note meetings, calls and focus blocks as they begin and end."""
    now, signals, meetings = turn.now, turn.signals, before.meetings
    state = controls.work_state(desk.controls, turn)
    call, last_call = desk.controls.call(turn), before.call
    if state is WorkState.MEETING:
        if not meetings.since:
            meetings = replace(
                meetings, since=controls.meeting_began(desk.controls, turn) or now
            )
    elif meetings.since:
        desk = replace(desk, today=desk.today.with_meeting(meetings.since, now))
        ran_out = bool(last_call and last_call.runs_out and last_call.runs_out <= now)
        meetings = replace(meetings, since=None, ended=now, ran_out=ran_out)
    if last_call and not last_call.runs_out and (not call or call.runs_out):
        meetings = replace(meetings, call_ended=now)
    for meeting in signals.agenda.meetings:
        turn.wake_at(meeting.next_edge(now))
    return desk, DeskStatus(
        state=state,
        meetings=meetings,
        between_meetings=controls.state_between_meetings(desk.controls, turn),
        at_lunch=controls.is_at_lunch(turn),
        call=call,
        in_focus=state is WorkState.FOCUS or controls.shows_focus(turn),
        before_last_reminder=before.before_last_reminder,
        day_off_until=controls.day_off_until(desk.controls, turn),
        nudges=before.nudges,
    )


def _can_come_at(moment: datetime, turn: Turn) -> bool:
    """Whether no end of work, lunch or quiet night stands in a reminder's way."""
    # With the window open now, reminders are only planned because it was lifted.
    is_night = in_window(moment, turn) and not in_window(turn.now, turn)
    return controls.is_work_time(moment, turn) and not is_night


def _stops_assuming(
    off: Status | None, watch: DeskStatus, others: OtherRoutines, turn: Turn
) -> bool:
    """Whether work hours, with no sensor, are no reason to think that they sit."""
    if turn.settings.has_sensors:
        return False
    is_free = others.time_off or watch.at_lunch or off is Status.DAY_OFF
    return is_free or bool(off and turn.settings.assumes_breaks)


def _start_again_after_time_off(
    desk: Desk, before: DeskStatus, watch: DeskStatus, turn: Turn
) -> Desk:
    """Count anew after lunch, and after quiet hours in which a radar saw them sleep."""
    if desk.sit is None or before.absence:
        return desk
    is_long = turn.now >= desk.sit.since + STUCK_AFTER
    if (is_long and before.is_left_alone and not watch.is_left_alone) or (
        before.at_lunch and not watch.at_lunch
    ):
        return sits.forget_sit(desk, turn.now, turn)
    return desk


def _follow_presence(
    desk: Desk, before: DeskStatus, watch: DeskStatus, turn: Turn, *, on_break: bool
) -> Desk:
    if (reading := watch.reading) is None:
        desk = sits.forget_sit(desk, turn.now, turn)
    else:
        watch.presence = reading.presence
        if not on_break:
            desk = _forget_if_unknowable(desk, watch.between_meetings, turn)
            desk, watch.absence = sits.follow(desk, before.absence, reading, turn)
    stands = reading.standing if reading else Presence.AWAY
    desk, watch.stepped_away = standing.follow(desk, before.stepped_away, stands, turn)
    return desk


def _forget_if_unknowable(desk: Desk, state: WorkState, turn: Turn) -> Desk:
    """End an assumed sit that no reminder has ended, as in a long snooze."""
    if desk.sit and turn.settings.assumes_breaks:
        rhythm, since = rhythm_for(turn.settings, state), desk.sit.since
        if turn.now > since + rhythm.safeguard + MINUTE:
            return sits.forget_sit(desk, since + rhythm.first, turn)
    return desk


def _nudge(
    desk: Desk, before: DeskStatus, watch: DeskStatus, turn: Turn, *, held: bool
) -> None:
    """Let nudges come while a reminder could, but not close to one."""
    reading, snoozed_until = watch.reading, desk.controls.snoozed_until
    stands = bool(reading and reading.standing is Presence.PRESENT)
    watch.takes_nudges = (stands or watch.status in _COUNTING) and not (
        held
        or watch.state is WorkState.MEETING
        or desk.controls.call(turn)
        or (snoozed_until and turn.now < snoozed_until)
    )
    if before.takes_nudges and not watch.takes_nudges:
        turn.emit(CancelSpeech(Purpose.NUDGE))
    free_from = None
    if watch.takes_nudges:
        last, ahead = desk.last_reminder, watch.next_reminder
        free_from = last + FROM_A_REMINDER if last else turn.now
        is_near = not stands and (not ahead or ahead - turn.now < FROM_A_REMINDER)
        if is_near or _awaits_report(watch):
            free_from = max(free_from, turn.now + MINUTE)
    watch.nudges = nudges.advance(watch.nudges, desk, free_from, turn)


def _awaits_report(watch: DeskStatus) -> bool:
    """Whether they may have left since a slow signal last reported."""
    decided = watch.reading and watch.reading.decided
    return bool(decided and not decided.is_current)


def _status(
    desk: Desk, watch: DeskStatus, reading: PresenceReading | None, turn: Turn
) -> Status:
    if reading is None:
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


def _look_ahead(
    desk: Desk,
    before: DeskStatus,
    watch: DeskStatus,
    turn: Turn,
    *,
    breakpoint_now: bool,
) -> tuple[moment.Circumstances, moment.Moment] | None:
    """Return the reminder if its moment is now. Else note on the watch when it is."""
    sit, away = desk.sit, watch.status is Status.AWAY
    if not (sit and (away or watch.status in _REACHABLE)):
        return None
    if sit.unanswered >= ladder.MOST_UNANSWERED:
        return None
    rhythm = rhythm_for(turn.settings, watch.between_meetings)
    due = ladder.due_at(desk, sit, rhythm)
    overdue = watch.overdue = due <= turn.now
    watch.next_reminder = None if overdue else due
    watch.back_at = _back_at(before, watch, turn.now) if overdue else None
    # A sensor that drops out after they have left leaves an empty chair.
    if away or (watch.absence and not watch.absence.unknown):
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
        nudged_at=watch.nudges.last_sent,
        breakpoint=breakpoint_now,
    )
    chosen = moment.choose(around, turn)
    if chosen.at <= turn.now:
        watch.next_reminder = None
        is_thin = bool(watch.reading and watch.reading.is_thin)
        return None if is_thin or _awaits_report(watch) else (around, chosen)
    turn.wake_at(chosen.at, due)
    if chosen.waits_for_breakpoint and overdue:
        watch.status = Status.WAITING_FOR_BREAKPOINT
    watch.next_reminder = moment.expected(around, chosen, turn)
    return None


def _back_at(before: DeskStatus, watch: DeskStatus, now: datetime) -> datetime | None:
    """Return when they came back to an overdue reminder. Flaps do not move it."""
    back_at = before.back_at
    if watch.status is Status.AWAY:
        leaves = before.status is not Status.AWAY
        had_settled = back_at and now > back_at + moment.AFTER_RETURN
        return None if leaves and had_settled else back_at
    returned = before.status not in _REACHABLE or (
        before.status is Status.UNCERTAIN and watch.status in _COUNTING
    )
    return back_at or (now if returned else None)
