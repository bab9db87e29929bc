"""What the person has said about their reminders and their work."""

from datetime import datetime, timedelta
from typing import NamedTuple

from .. import commands as ask
from ..sensing.calls import Call, current_call
from ..specs import RefusedError
from ..times import END_OF_DAY, next_time
from ..turn import Turn
from ..vocabulary import WorkState
from .work_hours import end_of_night_shift, end_of_working_day

SNOOZE = timedelta(minutes=10)
# Later than this after a reminder, a bare word is more likely meant for something else.
ANSWER_WINDOW = timedelta(minutes=5)
_STATED_MEETING = timedelta(minutes=60)


class StatedWork(NamedTuple):
    """A stated work state. It beats the meeting that began at `overrules`."""

    state: WorkState
    until: datetime
    overrules: datetime | None = None


class Controls(NamedTuple):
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
    # A reminder comes then. It is kept until that one can no longer be answered.
    timer_ends: datetime | None = None

    def call(self, turn: Turn) -> Call | None:
        """Return the call that the person is on."""
        is_meeting = self.stated and self.stated.state is WorkState.MEETING
        return current_call(
            self.stated.until if self.stated and is_meeting else None, turn
        )

    def is_snoozed(self, turn: Turn) -> bool:
        """Whether a snooze is still running."""
        return self.snoozed_until is not None and turn.now < self.snoozed_until


def apply(controls: Controls, command: ask.Command, turn: Turn) -> Controls:
    """Take note of a command."""
    if isinstance(command, ask.PauseReminders | ask.DayOff) or (
        isinstance(command, ask.SwitchReminders) and not command.on
    ):
        controls = controls._replace(timer_ends=None)
    match command:
        case ask.SetWorkState():
            return _state_work(controls, command, turn)
        case ask.SwitchReminders(on):
            return controls._replace(enabled=on)
        case ask.PauseReminders(duration):
            paused_until = turn.now + duration if duration else None
            return controls._replace(paused=True, paused_until=paused_until)
        case ask.ResumeReminders():
            is_free = turn.under_way(turn.signals.agenda.days_off)
            works_until = end_of_working_day(turn.now, turn) if is_free else None
            return Controls(
                stated=controls.stated,
                timer_ends=controls.timer_ends,
                works_until=works_until,
            )
        case ask.DayOff():
            return controls._replace(day_off_until=end_of_working_day(turn.now, turn))
        case ask.Snooze(duration):
            return controls._replace(snoozed_until=turn.now + (duration or SNOOZE))
    raise NotImplementedError(command)


def _state_work(controls: Controls, command: ask.SetWorkState, turn: Turn) -> Controls:
    state = command.state
    length = command.duration or (
        _STATED_MEETING if state is WorkState.MEETING else None
    )
    if command.remind_at_end and (state is WorkState.AUTO or not length):
        raise RefusedError("no_end_to_remind_at")
    if state is WorkState.AUTO:
        ends_call = controls.stated and controls.stated.state is WorkState.MEETING
        timer_ends = controls.timer_ends if ends_call else None
        return controls._replace(stated=None, timer_ends=timer_ends)
    until = turn.now + length if length else next_time(END_OF_DAY, turn.now, turn.zone)
    stated = StatedWork(state, until, meeting_began(controls.call(turn), turn))
    if command.remind_at_end:
        return controls._replace(stated=stated, timer_ends=until, snoozed_until=None)
    # A call only keeps the timer's reminder waiting.
    goes_on = state in (WorkState.MEETING, controls.stated and controls.stated.state)
    timer_ends = controls.timer_ends if goes_on else None
    return controls._replace(stated=stated, timer_ends=timer_ends)


def expire(controls: Controls, turn: Turn) -> Controls:
    """Drop what has run out."""
    if controls.paused_until and not turn.is_before(controls.paused_until):
        controls = controls._replace(paused=False, paused_until=None)
    if (until := controls.day_off_until) and until <= turn.now:
        controls = controls._replace(day_off_until=end_of_night_shift(until, turn))
    if controls.works_until and not turn.is_before(controls.works_until):
        controls = controls._replace(works_until=None)
    if controls.stated and not turn.is_before(controls.stated.until):
        controls = controls._replace(stated=None)
    turn.wake_at(controls.day_off_until, controls.snoozed_until)
    return controls


def day_off_until(controls: Controls, turn: Turn) -> datetime | None:
    """Return the end of the day off that they took, or that a calendar gives."""
    given = not controls.works_until and turn.under_way(turn.signals.agenda.days_off)
    return controls.day_off_until or (given.end if given else None)


def shows_focus(turn: Turn) -> bool:
    """Whether a signal or a calendar says that they are concentrating."""
    return turn.signals.focus or bool(turn.under_way(turn.signals.agenda.focus))


def work_state(controls: Controls, began: datetime | None, turn: Turn) -> WorkState:
    """Return the work state that applies, given when a meeting under way `began`."""
    stated = controls.stated
    if began and not (stated and stated.overrules and began <= stated.overrules):
        return WorkState.MEETING
    return stated.state if stated else state_between_meetings(controls, turn)


def state_between_meetings(controls: Controls, turn: Turn) -> WorkState:
    """Return the work state that sets the rhythm, which a meeting does not change."""
    if controls.stated and controls.stated.state is not WorkState.MEETING:
        return controls.stated.state
    return WorkState.FOCUS if shows_focus(turn) else WorkState.NORMAL


def meeting_began(call: Call | None, turn: Turn) -> datetime | None:
    """Return when the latest of the meetings now under way began."""
    event = turn.under_way(turn.signals.agenda.meetings)
    starts = (call.began if call else None, event.start if event else None)
    return max(filter(None, starts), default=None)
