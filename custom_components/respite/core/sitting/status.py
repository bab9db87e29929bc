"""From signals and controls to the status, which says why no reminder is being sent."""

from datetime import datetime

from ..effects import CancelSpeech, Purpose
from ..person import Person
from ..rest import after
from ..rest.after import AfterRest
from ..sensing.evidence import STUCK_AFTER
from ..times import MINUTE
from ..turn import Turn
from ..vocabulary import Presence, Status, WorkState
from . import controls, sits, work_hours
from .desk import Desk, DeskStatus
from .presence import PresenceReading, read_presence
from .profiles import rhythm_for
from .today import TURNS_EARLY

# After this many, the sensor is more likely stuck than the person.
MOST_UNANSWERED = 6

COUNTING = frozenset({Status.COUNTING, Status.WAITING_FOR_BREAKPOINT, Status.SNOOZED})
# The last reminder makes the status "unanswered" before it has been spoken.
LISTENING = (COUNTING - {Status.SNOOZED}) | {Status.UNANSWERED}


def update(person: Person, turn: Turn) -> Status | None:
    """Follow their work and their desk. Return what holds all reminders back."""
    desk, before = person.desk, person.desk_status
    now = person.desk_status = _follow_work(person, before, turn)
    working = work_hours.is_working(turn) and not now.at_lunch

    height = turn.signals.desk_raised if turn.settings.desk_height else False
    desk.raised = desk.raised if height is None else height
    # With no sit, they have left already.
    reminded = desk.sit is None or desk.sit.sent > 0
    now.reading = read_presence(
        turn, now.meetings, working=working, raised=desk.raised, reminded=reminded
    )
    if person.after_rest:
        _await_return(
            person, person.after_rest, before.day_off_until, turn, working=working
        )
    off = _switched_off(person, working=working)
    if turn.settings.rest_only:
        off, now.reading = Status.OFF, None
    elif desk.controls.timer_ends:
        off, now.reading = None, _while_timed(now.reading, turn)
    elif _stops_assuming(person, off, turn):
        now.reading = PresenceReading(Presence.AWAY)
    _follow_presence(person, before, turn)

    held = Status.STRETCHING if person.stretch else off
    now.status = held or at_the_desk(desk, now, turn)
    stops_listening = before.status in LISTENING and now.status not in LISTENING
    if stops_listening and desk.sit and desk.sit.sent:
        turn.emit(CancelSpeech(Purpose.REMINDER))
    if desk.sit or desk.standing_since or now.meetings.since or not desk.today.is_blank:
        turn.wake_at(desk.today.day.end - TURNS_EARLY)
    return held


def at_the_desk(desk: Desk, now: DeskStatus, turn: Turn) -> Status:
    """Return the status of someone who has not switched reminders off."""
    if now.reading is None:
        return Status.NO_SIGNAL
    if now.presence is Presence.AWAY:
        return Status.AWAY
    if desk.sit and desk.sit.unanswered >= MOST_UNANSWERED:
        return Status.UNANSWERED
    if now.state is WorkState.MEETING:
        return Status.MEETING
    if now.presence is Presence.UNCERTAIN:
        return Status.UNCERTAIN
    return Status.SNOOZED if desk.controls.is_snoozed(turn) else Status.COUNTING


def _await_return(
    person: Person,
    last: AfterRest,
    off_until: datetime | None,
    turn: Turn,
    *,
    working: bool,
) -> None:
    """After a sick day, take each day off until a signal sees them at the desk."""
    now, settings = person.desk_status, turn.settings
    if now.reading and now.reading.sees_them:
        person.note_back(turn)
        return
    is_assumed = settings.has_work_hours and not (
        settings.has_sensors or settings.rest_only
    )
    if is_assumed and person.at_home and not _switched_off(person, working=working):
        person.after_rest = after.ask(last, turn)
    # An empty desk and the weekend hold reminders back, and tell others nothing.
    seems_there = is_assumed or (now.reading and now.presence is not Presence.AWAY)
    if working and seems_there:
        off_until = work_hours.end_of_working_day(turn.now, turn)
    if off_until and turn.is_before(off_until):
        now.day_off_until = now.day_off_until or off_until


def _switched_off(person: Person, *, working: bool) -> Status | None:
    if not person.desk.controls.enabled:
        return Status.OFF
    if person.desk.controls.paused:
        return Status.PAUSED
    if person.desk_status.day_off_until:
        return Status.DAY_OFF
    if person.is_quiet:
        return Status.QUIET
    if person.rest:
        # Its quiet hours were lifted. To others it is any pause.
        return Status.PAUSED
    return None if working else Status.OFF_HOURS


def _follow_work(person: Person, before: DeskStatus, turn: Turn) -> DeskStatus:
    """Note meetings, calls and focus blocks as they begin and end."""
    desk, meetings, call, last_call = (
        person.desk,
        before.meetings,
        person.call,
        before.call,
    )
    began = controls.meeting_began(call, turn)
    state = controls.work_state(desk.controls, began, turn)
    if state is WorkState.MEETING:
        meetings = meetings._replace(since=meetings.since or began or turn.now)
    elif meetings.since:
        desk.today = desk.today.with_meeting(meetings.since, turn.now)
        ran_out = bool(
            last_call and last_call.runs_out and last_call.runs_out <= turn.now
        )
        meetings = meetings._replace(since=None, ended=turn.now, ran_out=ran_out)
    if last_call and last_call.is_shown and not (call and call.is_shown):
        meetings = meetings._replace(call_ended=turn.now)
    return DeskStatus(
        state=state,
        between_meetings=controls.state_between_meetings(desk.controls, turn),
        call=call,
        meetings=meetings,
        in_focus=state is WorkState.FOCUS or controls.shows_focus(turn),
        at_lunch=work_hours.is_at_lunch(turn),
        is_left_alone=bool(person.is_quiet or person.rest),
        day_off_until=controls.day_off_until(desk.controls, turn),
        before_last_reminder=before.before_last_reminder,
        reminder_text=before.reminder_text,
        is_waiting=before.is_waiting,
        nudges=before.nudges,
    )


def _while_timed(reading: PresenceReading | None, turn: Turn) -> PresenceReading:
    """Take them to sit, unless a signal says otherwise."""
    if reading and (reading.signal or turn.settings.has_sensors):
        return reading
    return PresenceReading(Presence.PRESENT)


def _stops_assuming(person: Person, off: Status | None, turn: Turn) -> bool:
    """Whether work hours, with no sensor, are no reason to think that they sit."""
    now, settings = person.desk_status, turn.settings
    if settings.has_sensors or now.reading is None or now.presence is Presence.AWAY:
        return False
    is_free = person.rest or person.quiet.until or now.at_lunch or off is Status.DAY_OFF
    return bool(is_free or (off and settings.assumes_breaks))


def _follow_presence(person: Person, before: DeskStatus, turn: Turn) -> None:
    desk, now = person.desk, person.desk_status
    if now.reading is None or _starts_anew(desk, before, now, turn):
        sits.end_sit(desk, turn.now, turn)
    # Once a stretch has counted as a break, the next sit waits for its end.
    if now.reading and not (person.stretch and person.stretch.counted_as_break):
        if desk.sit and turn.settings.assumes_breaks:
            # No reminder has ended this assumed sit, as in a long snooze.
            rhythm = rhythm_for(turn.settings, now.between_meetings)
            if turn.now > desk.sit.since + rhythm.safeguard + MINUTE:
                sits.end_sit(desk, desk.sit.since + rhythm.first, turn)
        now.absence = sits.follow_sit(desk, before.absence, now.reading, turn)
    stands = now.reading.standing if now.reading else Presence.AWAY
    now.stepped_away = sits.follow_stand(desk, before.stepped_away, stands, turn)


def _starts_anew(desk: Desk, before: DeskStatus, now: DeskStatus, turn: Turn) -> bool:
    """Whether lunch is just over, or quiet hours in which a radar saw them sleep."""
    if desk.sit is None or before.absence:
        return False
    is_long = turn.now >= desk.sit.since + STUCK_AFTER
    woke = is_long and before.is_left_alone and not now.is_left_alone
    return woke or (before.at_lunch and not now.at_lunch)
