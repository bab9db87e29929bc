"""What entities, actions, voice and the card show of a person."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from .person import Person
from .settings import Settings
from .sitting import ladder
from .sitting.profiles import rhythm_for
from .times import whole_minutes
from .vocabulary import Presence, Profile, Status, WorkState

# Today's totals move in steps during a sit, to spare the recorder.
_TOTALS_STEP = timedelta(minutes=5)


@dataclass(slots=True, kw_only=True)
class Report:
    """A person at one moment."""

    status: Status
    presence: Presence
    work_state: WorkState
    current_work_state: WorkState
    profile: Profile
    reminders_on: bool
    quiet: bool
    stretching: bool
    resting: bool
    sitting_since: datetime | None
    sitting_minutes: int
    next_reminder: datetime | None
    day_began: datetime
    sitting_today: int
    breaks_today: int
    longest_sit_today: int


def report(person: Person, settings: Settings, now: datetime) -> Report:
    """Describe a person."""
    desk, watch = person.desk, person.watch
    today, stated = desk.today, desk.controls.stated
    sat = sat_today = timedelta()
    if desk.sit:
        sat = now - desk.sit.since
        sat_today = min(sat - sat % _TOTALS_STEP, now - today.day.start)
    seconds = max(0, sat_today.total_seconds())
    return Report(
        status=watch.status,
        presence=watch.presence,
        work_state=stated.state if stated else WorkState.AUTO,
        current_work_state=watch.state,
        profile=settings.profile,
        reminders_on=desk.controls.enabled,
        quiet=bool(person.is_quiet),
        stretching=person.stretch is not None,
        resting=person.rest is not None,
        sitting_since=desk.sit.since if desk.sit else None,
        sitting_minutes=whole_minutes(sat),
        next_reminder=watch.next_reminder,
        day_began=today.day.start,
        sitting_today=int((today.sitting_seconds + seconds) // 60),
        breaks_today=today.break_count,
        longest_sit_today=int(max(today.longest_seconds, seconds) // 60),
    )


def plan(person: Person, settings: Settings) -> list[ladder.PlannedReminder]:
    """List the reminders ahead. There are none while the next has no time."""
    if (first := person.watch.next_reminder) is None:
        return []
    return ladder.plan(person.desk, rhythm_for(settings, person.watch.state), first)


def status_until(person: Person) -> datetime | None:
    """Return when the pause, snooze or day off behind the status ends."""
    controls = person.desk.controls
    return {
        Status.PAUSED: controls.paused_until,
        Status.SNOOZED: controls.snoozed_until,
        Status.DAY_OFF: controls.day_off_until,
    }.get(person.watch.status)
