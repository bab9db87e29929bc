"""When the reminders of a sit fall due, if nothing is in their way."""

from dataclasses import dataclass, replace
from datetime import datetime

from ..times import whole_minutes
from ..vocabulary import Level
from .controls import SNOOZE
from .profiles import Rhythm
from .sits import Desk, Sit

# After this many, the sensor is more likely stuck than the person.
MOST_UNANSWERED = 6


@dataclass(frozen=True, slots=True)
class PlannedReminder:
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
    if not (sit.sent and desk.last_reminder):
        due = max(sit.since + rhythm.first, sit.put_off_until or sit.since)
    elif sit.sent_in_meeting or desk.controls.snoozed_until:
        return floor
    else:
        due = desk.last_reminder + rhythm.gap_after(sit.sent)
    if not sit.safeguard_sent:
        due = min(due, sit.since + rhythm.safeguard)
    return max(due, floor)


def put_off_first(desk: Desk, due: datetime | None, now: datetime) -> Desk:
    """Move a sit's first reminder, if it is too far off for a snooze to reach it."""
    if desk.sit and not desk.sit.sent and due and due >= now + SNOOZE:
        return replace(desk, sit=replace(desk.sit, put_off_until=due + SNOOZE))
    return desk


def level_at(sit: Sit, rhythm: Rhythm, at: datetime) -> Level:
    """Return how clear the next reminder is, if it belongs to that moment."""
    if not rhythm.escalates:
        return Level.SOFT
    if sit.safeguard_sent or at >= sit.since + rhythm.safeguard:
        return Level.FIRM
    return Level.STANDARD if sit.sent else Level.SOFT


def climb(
    desk: Desk, sit: Sit, level: Level, at: datetime, *, in_meeting: bool = False
) -> Desk:
    """Note that a reminder was sent."""
    return replace(
        desk,
        sit=replace(
            sit,
            sent=sit.sent + 1,
            unanswered=sit.unanswered + 1,
            safeguard_sent=level is Level.FIRM,
            sent_in_meeting=in_meeting,
        ),
        last_reminder=at,
        today=desk.today.with_reminder(at),
        controls=replace(desk.controls, snoozed_until=None),
    )


def step_back(desk: Desk, earlier: Desk) -> Desk:
    """Take back the last reminder. `earlier` is the desk just before it."""
    snoozed_until = desk.controls.snoozed_until or earlier.controls.snoozed_until
    return replace(
        desk,
        sit=earlier.sit,
        last_reminder=earlier.last_reminder,
        rotation=earlier.rotation,
        controls=replace(desk.controls, snoozed_until=snoozed_until),
        today=desk.today.without_last_reminder(),
    )


def plan(desk: Desk, rhythm: Rhythm, first: datetime) -> list[PlannedReminder]:
    """List the reminders ahead if the person stays seated and answers none."""
    ahead: list[PlannedReminder] = []
    room = MOST_UNANSWERED - (desk.sit.unanswered if desk.sit else 0)
    while (sit := desk.sit) and len(ahead) < room:
        at = due_at(desk, sit, rhythm) if ahead else first
        level = level_at(sit, rhythm, at)
        ahead.append(PlannedReminder(at, level, whole_minutes(at - sit.since)))
        desk = climb(desk, sit, level, at)
        if not rhythm.escalates:
            desk = replace(desk, sit=Sit(at))
    return ahead
