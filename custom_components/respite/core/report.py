"""What entities, actions, voice and the card show of a person."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from . import quiet
from .person import Person
from .settings import Settings
from .sitting import schedule
from .sitting.profiles import rhythm_for
from .sitting.today import TURNS_EARLY
from .times import MINUTE, Span, whole_minutes
from .turn import Turn
from .vocabulary import Presence, Profile, Status, WorkState

# Today's totals move in steps during a sit, to spare the recorder.
_TOTALS_STEP = timedelta(minutes=5)


@dataclass(slots=True, kw_only=True, repr=False, eq=False)
class Report:
    """A person at one moment."""

    status: Status
    presence: Presence
    work_state: WorkState
    current_work_state: WorkState
    profile: Profile
    reminders_on: bool
    quiet: bool
    in_meeting: bool
    is_sitting: bool
    stretching: bool
    resting: bool
    sitting_since: datetime | None
    sitting_minutes: int
    next_reminder: datetime | None
    day_began: datetime
    sitting_today: int
    breaks_today: int
    longest_sit_today: int
    standing_today: int
    reminders_today: int
    followed_today: int
    stretches_today: int


def report(person: Person, settings: Settings, now: datetime) -> Report:
    """Describe a person."""
    desk, found = person.desk, person.desk_status
    today, stated = desk.today, desk.controls.stated
    since = desk.sit.since if desk.sit else None
    seconds = _seconds_today(since, today.day, now)
    stood = today.standing_seconds + _seconds_today(desk.standing_since, today.day, now)
    return Report(
        status=found.status,
        presence=found.presence,
        work_state=stated.state if stated else WorkState.AUTO,
        current_work_state=found.state,
        profile=settings.profile,
        reminders_on=desk.controls.enabled,
        quiet=bool(person.is_quiet),
        in_meeting=bool(person.call or found.state is WorkState.MEETING),
        is_sitting=since is not None and found.presence is not Presence.AWAY,
        stretching=person.stretch is not None,
        resting=person.rest is not None,
        sitting_since=since,
        sitting_minutes=whole_minutes(now - (since or now)),
        next_reminder=found.next_reminder,
        day_began=today.day.start,
        sitting_today=int((today.sitting_seconds + seconds) // 60),
        breaks_today=today.break_count,
        longest_sit_today=int(max(today.longest_seconds, seconds) // 60),
        standing_today=int(stood // 60),
        reminders_today=today.reminder_count,
        followed_today=today.followed_count,
        stretches_today=today.stretch_count,
    )


def _seconds_today(since: datetime | None, day: Span, now: datetime) -> float:
    """Return today's part of a spell. Its last step of the day runs to midnight."""
    if since is None:
        return 0
    is_closing = day.end - now <= MINUTE + TURNS_EARLY
    end = day.end if is_closing else now - (now - since) % _TOTALS_STEP
    return max(0, (end - max(since, day.start)).total_seconds())


def plan(person: Person, settings: Settings) -> list[schedule.PlannedReminder]:
    """List the reminders ahead. There are none while the next has no time."""
    if (first := person.desk_status.next_reminder) is None:
        return []
    rhythm = rhythm_for(settings, person.desk_status.between_meetings)
    return schedule.plan(person.desk, rhythm, first)


def status_until(person: Person) -> datetime | None:
    """Return when the pause, snooze, call or day off behind the status ends."""
    controls = person.desk.controls
    return {
        Status.PAUSED: controls.paused_until,
        Status.SNOOZED: controls.snoozed_until,
        Status.MEETING: stated_call_until(person),
        Status.DAY_OFF: person.desk_status.day_off_until,
    }.get(person.desk_status.status)


def quiet_ends(
    person: Person, schedule_turns: datetime | None, turn: Turn
) -> datetime | None:
    """Return when their quiet hours end, a sick day's among them, if that is known."""
    if person.rest and person.rest.quiet and person.rest.open_ended:
        return None
    hours = person.quiet._replace(until=person.quiet_until)
    return quiet.end(hours, schedule_turns, turn)


def stated_call_until(person: Person) -> datetime | None:
    """Return the end of the call that they have said that they are on."""
    stated = person.desk.controls.stated
    return stated.until if stated and stated.state is WorkState.MEETING else None


def signals_of_note(person: Person) -> tuple[str | None, str | None]:
    """Return the signal that decided, and one that looks stuck."""
    status, reading = person.desk_status.status, person.desk_status.reading
    # In quiet hours they would tell a sick day from any other.
    if reading is None or person.is_quiet:
        return None, None
    decided = reading.signal
    return decided, reading.stuck or (decided if status is Status.UNANSWERED else None)


def change_key(person: Person) -> object:
    """Return all that a signal can flip in a report, to be compared."""
    found = person.desk_status
    return found.status, found.presence, found.next_reminder, person.is_quiet
