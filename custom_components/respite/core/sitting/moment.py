"""Choosing the moment for a reminder that is due, or nearly."""

from datetime import datetime, timedelta
from typing import NamedTuple

from ..times import MINUTE
from ..turn import Turn
from ..vocabulary import Category, Status, WorkState
from . import schedule, timer
from .controls import shows_focus
from .desk import Desk, DeskStatus, Sit
from .nudges import FROM_A_REMINDER
from .profiles import SAT_BEFORE_MEETING, Rhythm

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


class Pending(NamedTuple):
    """The next reminder of a sit, and whether this very moment is a `breakpoint`."""

    desk: Desk
    sit: Sit
    now: DeskStatus
    rhythm: Rhythm
    due: datetime
    breakpoint: bool


class Moment(NamedTuple):
    """When to remind, and the `occasion` if it has lines of its own."""

    at: datetime
    occasion: Category | None = None
    silent: bool = False
    waits_for_breakpoint: bool = False


def choose(pending: Pending, turn: Turn) -> Moment:
    """Return the moment for someone who is, or may be, at their desk."""
    back_at = pending.now.back_at
    settled = back_at + AFTER_RETURN if back_at else pending.sit.since
    if nudged_at := pending.now.nudges.last_sent:
        settled = max(settled, nudged_at + FROM_A_REMINDER)
    if pending.now.status in (Status.MEETING, Status.UNCERTAIN):
        return Moment(max(_silent_safeguard(pending), settled), silent=True)

    if ended := pending.now.meetings.ended:
        settled = max(settled, ended + _AFTER_MEETING)
    floor = max(schedule.earliest(pending.desk, pending.sit, pending.rhythm), settled)
    at = max(pending.due, settled)
    if timer.rings_at(pending.desk):
        return Moment(at)
    if ended and _follows_meeting(pending, ended, turn):
        return Moment(at, Category.AFTER_MEETING)
    if pending.breakpoint and turn.now >= max(pending.due - _EARLY_RELEASE, floor):
        return Moment(turn.now)
    latest = max(at, _longest_wait(pending, turn))
    if early := _before_meeting(pending, latest, floor, turn):
        return Moment(early, Category.BEFORE_MEETING, waits_for_breakpoint=early > at)
    return Moment(latest, waits_for_breakpoint=latest > at)


def expected(pending: Pending, chosen: Moment, turn: Turn) -> datetime | None:
    """Return the time to show for the next reminder, if it can be foreseen."""
    overdue = pending.due <= turn.now
    held = chosen.silent or (chosen.waits_for_breakpoint and not overdue)
    at = free = max(pending.due, turn.now) if held else chosen.at
    for meeting in sorted(turn.signals.agenda.meetings, key=lambda m: m.start):
        overruled = turn.now in meeting and pending.now.state is not WorkState.MEETING
        if free in meeting and not overruled:
            free = meeting.end + _AFTER_MEETING
    if free > at:
        return min(free, max(_silent_safeguard(pending), chosen.at))
    return None if held and overdue else at


def _follows_meeting(pending: Pending, ended: datetime, turn: Turn) -> bool:
    """Whether a meeting held the reminder up, and it is true that it is just over."""
    finished = pending.desk.today.meetings
    if not finished or finished[-1].end - finished[-1].start < _SHORTEST_MEETING:
        return False
    if pending.now.meetings.ran_out or pending.now.call:
        return False
    if turn.now >= ended + _MEETING_IS_RECENT:
        return False
    return pending.sit.sent_in_meeting or pending.due <= ended + _AFTER_MEETING


def _silent_safeguard(pending: Pending) -> datetime:
    """Return when the safeguard arrives: hourly, unless a snooze names the time."""
    desk, sit = pending.desk, pending.sit
    # An even rhythm is not drawn towards the safeguard, so its next may lie beyond it.
    is_beyond = pending.rhythm.is_even and not sit.safeguard_sent
    floor = schedule.earliest(desk, sit, pending.rhythm) if is_beyond else pending.due
    at = max(floor, sit.since + pending.rhythm.safeguard)
    if sit.safeguard_sent and desk.last_reminder and not desk.controls.snoozed_until:
        return max(at, desk.last_reminder + _SAFEGUARD_REPEAT)
    return at


def _longest_wait(pending: Pending, turn: Turn) -> datetime:
    """Return how long a due reminder may wait for a breakpoint."""
    snoozed = pending.desk.controls.snoozed_until == pending.due
    if (
        snoozed
        or pending.now.back_at
        or not (turn.settings.breakpoints or shows_focus(turn))
    ):
        return pending.due
    in_focus = pending.now.state is WorkState.FOCUS
    wait = _BREAKPOINT_WAIT_IN_FOCUS if in_focus else _BREAKPOINT_WAIT
    return min(pending.due + wait, pending.sit.since + pending.rhythm.safeguard)


def _before_meeting(
    pending: Pending, at: datetime, floor: datetime, turn: Turn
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
    before = start - _BEFORE_MEETING
    sat_enough = before - pending.sit.since >= SAT_BEFORE_MEETING
    return before if sat_enough and before >= floor else None
