"""When the reminders of a sit fall due, if nothing is in their way."""

from datetime import datetime
from typing import NamedTuple

from ..times import whole_minutes
from ..vocabulary import Level
from . import timer
from .controls import SNOOZE
from .desk import Desk, Sit
from .profiles import Rhythm
from .sits import ANSWERED_WITHIN
from .status import MOST_UNANSWERED


class PlannedReminder(NamedTuple):
    """A reminder ahead."""

    at: datetime
    level: Level
    sitting_minutes: int


def earliest(desk: Desk, sit: Sit, rhythm: Rhythm) -> datetime:
    """Return the moment before which the cooldown or a snooze forbids a reminder."""
    snoozed_until = desk.controls.snoozed_until
    if snoozed_until and sit.sent:
        return snoozed_until
    cooled = desk.last_reminder + rhythm.cooldown if desk.last_reminder else sit.since
    return max(cooled, snoozed_until or cooled)


def due_at(desk: Desk, sit: Sit, rhythm: Rhythm) -> datetime:
    """Return when the next reminder falls due."""
    floor = earliest(desk, sit, rhythm)
    if rings := timer.rings_at(desk):
        # Nothing breaks in on a timer but the safeguard.
        said = desk.controls
        is_off = said.paused or said.day_off_until or not said.enabled
        safeguard = (
            rings if sit.safeguard_sent or is_off else sit.since + rhythm.safeguard
        )
        return max(
            min(rings, max(safeguard, floor)), desk.controls.snoozed_until or sit.since
        )
    if not (sit.sent and desk.last_reminder):
        due = max(sit.since + rhythm.first, sit.put_off_until or sit.since)
    elif sit.sent_in_meeting or desk.controls.snoozed_until:
        return floor
    else:
        due = desk.last_reminder + rhythm.gap_after(sit.sent)
    if not (sit.safeguard_sent or rhythm.is_even):
        due = min(due, sit.since + rhythm.safeguard)
    return max(due, floor)


def level_at(sit: Sit, rhythm: Rhythm, at: datetime) -> Level:
    """Return how clear the next reminder is, if it belongs to that moment."""
    if not rhythm.escalates:
        return Level.SOFT
    if sit.safeguard_sent or at >= sit.since + rhythm.safeguard:
        return Level.FIRM
    return Level.STANDARD if sit.sent else Level.SOFT


def note_sent(
    desk: Desk, sit: Sit, level: Level, at: datetime, *, in_meeting: bool = False
) -> None:
    """Note that a reminder was sent."""
    desk.sit = sit._replace(
        sent=sit.sent + 1,
        unanswered=sit.unanswered + 1,
        safeguard_sent=level is Level.FIRM,
        sent_in_meeting=in_meeting,
    )
    desk.last_reminder, desk.today = at, desk.today.with_reminder(at)
    desk.controls = desk.controls._replace(snoozed_until=None)


def snoozed(sit: Sit, due: datetime | None, now: datetime) -> Sit:
    """Return a sit after a snooze, which may move a far-off reminder that is `due`."""
    if sit.assumed and now < sit.since + ANSWERED_WITHIN:
        # They did not take the break that was assumed, so the reminder comes again.
        return sit._replace(sent=1, assumed=False)
    if not sit.sent and due and due >= now + SNOOZE:
        return sit._replace(put_off_until=due + SNOOZE)
    return sit


def plan(desk: Desk, rhythm: Rhythm, first: datetime) -> list[PlannedReminder]:
    """List the reminders ahead if the person stays seated and answers none."""
    ahead: list[PlannedReminder] = []
    desk, room = desk.copy(), MOST_UNANSWERED - (desk.sit.unanswered if desk.sit else 0)
    while (sit := desk.sit) and len(ahead) < room:
        at = due_at(desk, sit, rhythm) if ahead else first
        level = level_at(sit, rhythm, at)
        ahead.append(PlannedReminder(at, level, whole_minutes(at - sit.since)))
        note_sent(desk, sit, level, at)
        if not rhythm.escalates:
            desk.sit = Sit(at)
    return ahead
