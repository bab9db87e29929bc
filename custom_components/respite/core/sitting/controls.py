"""What the person has said about their reminders, and their work hours."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from .. import commands as ask
from ..sensing.calls import Call, current_call
from ..times import END_OF_DAY, MIDNIGHT, Span, daily_window, next_time
from ..turn import Turn
from ..vocabulary import Status, WorkState

SNOOZE = timedelta(minutes=10)
_STATED_MEETING = timedelta(minutes=60)
# A schedule that stays on for longer than this is no night shift.
_LONGEST_SHIFT = timedelta(hours=12)


@dataclass(frozen=True, slots=True)
class StatedWork:
    """A stated work state. It beats the meeting that began at `overrules`."""

    state: WorkState
    until: datetime
    overrules: datetime | None = None


@dataclass(frozen=True, slots=True)
class Controls:
    """A pause with no `paused_until` lasts until it is resumed."""

    enabled: bool = True
    paused: bool = False
    paused_until: datetime | None = None
    day_off_until: datetime | None = None
    # They resumed during a day off that a calendar gives.
    works_until: datetime | None = None
    # Kept after it has passed, until the reminder that it put off is sent.
    snoozed_until: datetime | None = None
    stated: StatedWork | None = None

    def call(self, turn: Turn) -> Call | None:
        """Return the call that the person is on."""
        stated = self.stated
        is_meeting = stated and stated.state is WorkState.MEETING
        return current_call(stated.until if stated and is_meeting else None, turn)


def apply(controls: Controls, command: ask.Command, turn: Turn) -> Controls:
    """Take note of a command."""
    match command:
        case ask.SetWorkState(state, duration):
            return replace(controls, stated=_statement(controls, state, duration, turn))
        case ask.SwitchReminders(on):
            return replace(controls, enabled=on)
        case ask.PauseReminders(duration):
            until = turn.now + duration if duration else None
            return replace(controls, paused=True, paused_until=until)
        case ask.ResumeReminders():
            is_free = _under_way(turn.signals.agenda.days_off, turn)
            works_until = _end_of_working_day(turn) if is_free else None
            return Controls(stated=controls.stated, works_until=works_until)
        case ask.DayOff():
            return replace(controls, day_off_until=_end_of_working_day(turn))
        case ask.Snooze(duration):
            return replace(controls, snoozed_until=turn.now + (duration or SNOOZE))
    raise NotImplementedError(command)


def expire(controls: Controls, turn: Turn) -> Controls:
    """Drop what has run out."""
    now = turn.now
    if controls.paused_until and controls.paused_until <= now:
        controls = replace(controls, paused=False, paused_until=None)
    if (until := controls.day_off_until) and until <= now:
        controls = replace(controls, day_off_until=_end_of_night_shift(until, turn))
    if controls.works_until and not turn.is_before(controls.works_until):
        controls = replace(controls, works_until=None)
    if controls.stated and controls.stated.until <= now:
        controls = replace(controls, stated=None)
    stated_until = controls.stated.until if controls.stated else None
    turn.wake_at(controls.paused_until, controls.day_off_until)
    turn.wake_at(controls.snoozed_until, stated_until)
    return controls


def day_off_until(controls: Controls, turn: Turn) -> datetime | None:
    """Return the end of the day off that they took, or that a calendar gives."""
    given = not controls.works_until and _under_way(turn.signals.agenda.days_off, turn)
    return controls.day_off_until or (given.end if given else None)


def shows_focus(turn: Turn) -> bool:
    """Whether a signal or a calendar says that they are concentrating."""
    return turn.signals.focus or bool(_under_way(turn.signals.agenda.focus, turn))


def switched_off(
    controls: Controls, *, day_off: bool, quiet: bool, time_off: bool, working: bool
) -> Status | None:
    """Return how the person has switched reminders off, if they have."""
    if not controls.enabled:
        return Status.OFF
    if controls.paused:
        return Status.PAUSED
    if day_off:
        return Status.DAY_OFF
    if quiet:
        return Status.QUIET
    if time_off:
        # A sick day whose quiet hours were lifted. To others it is any pause.
        return Status.PAUSED
    return None if working else Status.OFF_HOURS


def work_state(controls: Controls, turn: Turn) -> WorkState:
    """Return the work state that applies, stated or inferred."""
    stated, began = controls.stated, meeting_began(controls, turn)
    if began and not (stated and stated.overrules and began <= stated.overrules):
        return WorkState.MEETING
    return stated.state if stated else state_between_meetings(controls, turn)


def state_between_meetings(controls: Controls, turn: Turn) -> WorkState:
    """Return the work state that sets the rhythm, which a meeting does not change."""
    if controls.stated and controls.stated.state is not WorkState.MEETING:
        return controls.stated.state
    return WorkState.FOCUS if shows_focus(turn) else WorkState.NORMAL


def is_working(turn: Turn) -> bool:
    """Whether it is within work hours. A schedule of unknown state sets no limit."""
    if turn.signals.work_schedule is False:
        return False
    if (period := _work_period(turn, turn.now)) is None:
        return True
    turn.wake_at(period.next_edge(turn.now))
    return turn.now in period


def is_at_lunch(turn: Turn) -> bool:
    """Whether it is within the daily break."""
    lunch = _lunch(turn, turn.now)
    return bool(lunch and _under_way((lunch,), turn))


def is_work_time(moment: datetime, turn: Turn) -> bool:
    """Whether a moment ahead is in work hours, as far as is known, and not lunch."""
    periods, lunch = (
        (turn.signals.shift, _work_period(turn, moment)),
        _lunch(turn, moment),
    )
    at_work = all(moment in period for period in periods if period)
    return at_work and not (lunch and moment in lunch)


def _lunch(turn: Turn, at: datetime) -> Span | None:
    start, end = turn.settings.lunch_start, turn.settings.lunch_end
    if start is None or end is None or start == end:
        return None
    return daily_window(start, end, at, turn.zone)


def _under_way(spans: tuple[Span, ...], turn: Turn) -> Span | None:
    """Return one that holds now, and ask for a turn as each opens and closes."""
    found = None
    for span in spans:
        turn.wake_at(span.next_edge(turn.now))
        found = span if turn.now in span else found
    return found


def _work_period(turn: Turn, at: datetime) -> Span | None:
    settings = turn.settings
    if not (settings.work_start or settings.work_end or settings.work_days):
        return None
    start, end = settings.work_start or MIDNIGHT, settings.work_end or MIDNIGHT
    return daily_window(start, end, at, turn.zone, settings.work_days)


def _end_of_working_day(turn: Turn) -> datetime:
    """Return the end of today, or of the shift that runs through it."""
    end = next_time(END_OF_DAY, turn.now, turn.zone)
    period = _work_period(turn, end) if turn.settings.work_start else None
    return period.end if period and period.start < end else end


def _end_of_night_shift(day_ended: datetime, turn: Turn) -> datetime | None:
    """Return when the work schedule goes off, if it has been on since before then."""
    shift = turn.signals.shift
    if shift and shift.start < day_ended and shift.end <= day_ended + _LONGEST_SHIFT:
        return shift.end if turn.now < shift.end else None
    return None


def meeting_began(controls: Controls, turn: Turn) -> datetime | None:
    """Return when the latest of the meetings now under way began."""
    began = call.began if (call := controls.call(turn)) else None
    for meeting in turn.signals.agenda.meetings:
        if turn.now in meeting and (began is None or meeting.start > began):
            began = meeting.start
    return began


def _statement(
    controls: Controls, state: WorkState, duration: timedelta | None, turn: Turn
) -> StatedWork | None:
    if state is WorkState.AUTO:
        return None
    if duration is None and state is WorkState.MEETING:
        duration = _STATED_MEETING
    until = (
        turn.now + duration if duration else next_time(END_OF_DAY, turn.now, turn.zone)
    )
    return StatedWork(state, until, meeting_began(controls, turn))
