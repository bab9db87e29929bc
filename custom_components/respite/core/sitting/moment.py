"""Choosing the moment for a reminder that is due, or nearly."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from ..sensing.evidence import Meetings
from ..times import MINUTE
from ..turn import Turn
from ..vocabulary import Category, Status, WorkState
from . import ladder
from .controls import shows_focus
from .nudges import FROM_A_REMINDER
from .profiles import SAT_BEFORE_MEETING, Rhythm
from .sits import Desk, Sit

_AFTER_MEETING = MINUTE
# Later than this, a line about the meeting would make no sense.
_MEETING_IS_RECENT = timedelta(minutes=20)
# A microphone that was on for less than this took dictation.
_SHORTEST_MEETING = timedelta(minutes=2)
AFTER_RETURN = timedelta(minutes=2)
_SAFEGUARD_REPEAT = timedelta(hours=1)
_BEFORE_MEETING = timedelta(minutes=5)
_EARLY_RELEASE = timedelta(minutes=5)
_BREAKPOINT_WAIT = timedelta(minutes=5)
_BREAKPOINT_WAIT_IN_FOCUS = timedelta(minutes=15)


@dataclass(slots=True, kw_only=True)
class Circumstances:
    """What surrounds the next reminder. `back_at` is a return with it overdue."""

    desk: Desk
    sit: Sit
    rhythm: Rhythm
    due: datetime
    status: Status
    state: WorkState
    meetings: Meetings
    back_at: datetime | None
    nudged_at: datetime | None
    breakpoint: bool


@dataclass(slots=True)
class Moment:
    """When to remind, and the `occasion` if it has lines of its own."""

    at: datetime
    occasion: Category | None = None
    silent: bool = False
    waits_for_breakpoint: bool = False


def choose(around: Circumstances, turn: Turn) -> Moment:
    """Return the moment for someone who is, or may be, at their desk."""
    settled = around.back_at + AFTER_RETURN if around.back_at else around.sit.since
    if around.nudged_at:
        settled = max(settled, around.nudged_at + FROM_A_REMINDER)
    if around.status in (Status.MEETING, Status.UNCERTAIN):
        return Moment(max(_silent_safeguard(around), settled), silent=True)

    if ended := around.meetings.ended:
        settled = max(settled, ended + _AFTER_MEETING)
    floor = max(ladder.earliest(around.desk, around.sit, around.rhythm), settled)
    at = max(around.due, settled)
    if ended and _follows_meeting(around, ended, turn):
        return Moment(at, Category.AFTER_MEETING)
    if around.breakpoint and turn.now >= max(around.due - _EARLY_RELEASE, floor):
        return Moment(turn.now)
    latest = max(at, _longest_wait(around, turn))
    if ahead := _before_meeting(around, latest, floor, turn):
        return Moment(ahead, Category.BEFORE_MEETING, waits_for_breakpoint=ahead > at)
    return Moment(latest, waits_for_breakpoint=latest > at)


def expected(around: Circumstances, chosen: Moment, turn: Turn) -> datetime | None:
    """Return the time to show for the next reminder, if it can be foreseen."""
    overdue = around.due <= turn.now
    held = chosen.silent or (chosen.waits_for_breakpoint and not overdue)
    at = free = max(around.due, turn.now) if held else chosen.at
    for meeting in sorted(turn.signals.agenda.meetings, key=lambda m: m.start):
        overruled = turn.now in meeting and around.state is not WorkState.MEETING
        if free in meeting and not overruled:
            free = meeting.end + _AFTER_MEETING
    if free > at:
        return min(free, max(_silent_safeguard(around), chosen.at))
    return None if held and overdue else at


def _follows_meeting(around: Circumstances, ended: datetime, turn: Turn) -> bool:
    """Whether a meeting held the reminder up, and it is true that it is just over."""
    finished = around.desk.today.meetings
    if not finished or finished[-1].end - finished[-1].start < _SHORTEST_MEETING:
        return False
    if around.meetings.ran_out or around.desk.controls.call(turn):
        return False
    if turn.now >= ended + _MEETING_IS_RECENT:
        return False
    return around.sit.sent_in_meeting or around.due <= ended + _AFTER_MEETING


def _silent_safeguard(around: Circumstances) -> datetime:
    """Return when the safeguard arrives: hourly, unless a snooze names the time."""
    desk, sit = around.desk, around.sit
    at = max(around.due, sit.since + around.rhythm.safeguard)
    if sit.safeguard_sent and desk.last_reminder and not desk.controls.snoozed_until:
        return max(at, desk.last_reminder + _SAFEGUARD_REPEAT)
    return at


def _longest_wait(around: Circumstances, turn: Turn) -> datetime:
    """Return how long a due reminder may wait for a breakpoint."""
    snoozed = around.desk.controls.snoozed_until == around.due
    if (
        snoozed
        or around.back_at
        or not (turn.settings.breakpoints or shows_focus(turn))
    ):
        return around.due
    in_focus = around.state is WorkState.FOCUS
    wait = _BREAKPOINT_WAIT_IN_FOCUS if in_focus else _BREAKPOINT_WAIT
    return min(around.due + wait, around.sit.since + around.rhythm.safeguard)


def _before_meeting(
    around: Circumstances, at: datetime, floor: datetime, turn: Turn
) -> datetime | None:
    """Return the moment ahead of a calendar meeting that would swallow `at`."""
    start: datetime | None = None
    # Latest first, so that meetings that run into each other count as one.
    for meeting in sorted(
        turn.signals.agenda.meetings, key=lambda m: m.end, reverse=True
    ):
        if at in meeting or (start and meeting.start < start <= meeting.end):
            start = min(start or meeting.start, meeting.start)
    if start is None or turn.now > start - MINUTE:
        return None
    ahead = start - _BEFORE_MEETING
    sat_enough = ahead - around.sit.since >= SAT_BEFORE_MEETING
    return ahead if sat_enough and ahead >= floor else None
