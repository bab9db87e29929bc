"""Sending a sit reminder when its moment has come, and what becomes of it."""

from datetime import datetime, timedelta

from .. import lines
from ..effects import Dismiss, Purpose, SayOutcome
from ..person import Person
from ..phrasebook import Line, as_text
from ..quiet import in_window
from ..times import whole_minutes
from ..turn import Turn
from ..vocabulary import Category, Channel, EventType, Level, Status
from . import moment, nudges, schedule, status, timer, wording
from .controls import ANSWER_WINDOW
from .desk import Desk, DeskStatus, Sit
from .moment import Moment, Pending
from .profiles import rhythm_for
from .status import COUNTING, LISTENING, MOST_UNANSWERED
from .work_hours import will_be_working

_REACHABLE = COUNTING | {Status.MEETING, Status.UNCERTAIN}
# No profile's second reminder comes later, and that replaces the first.
_STALE_AFTER = timedelta(minutes=30)


def advance(person: Person, turn: Turn, *, is_breakpoint: bool) -> None:
    """Follow the person, and remind or nudge them if this is the moment."""
    desk, before = person.desk, person.desk_status
    held = status.update(person, turn)
    now = person.desk_status
    is_breakpoint = is_breakpoint or (before.in_focus and not now.in_focus)
    if due := _look_ahead(desk, before, now, turn, is_breakpoint=is_breakpoint):
        _send(*due, turn)
        now.status = status.at_the_desk(desk, now, turn)
        _look_ahead(desk, now, now, turn, is_breakpoint=False)
    if desk.sit and (last := desk.last_reminder) and awaits_answer(person):
        lasts = _STALE_AFTER if desk.sit.notified else ANSWER_WINDOW
        if held or not turn.is_before(last + lasts):
            take_away(person, turn)
    if turn.settings.has_nudges:
        nudges.advance(desk, before, now, turn, held=held is not None)
    if (at := now.next_reminder) and not (
        timer.rings_at(desk) or _can_come_at(at, turn)
    ):
        now.next_reminder = None


def note_outcome(desk: Desk, now: DeskStatus, outcome: SayOutcome, turn: Turn) -> None:
    """Tell of a reminder, or take it back if its moment passed before it was heard."""
    if not (desk.sit and outcome.say.run == token(desk)):
        return
    if outcome.heard or now.status in LISTENING:
        _deliver(desk, desk.sit, outcome, turn, is_waiting=now.is_waiting)
    elif earlier := now.before_last_reminder:
        snoozed_until = desk.controls.snoozed_until or earlier.controls.snoozed_until
        desk.controls = desk.controls._replace(snoozed_until=snoozed_until)
        desk.sit, desk.rotation = earlier.sit, earlier.rotation
        desk.last_reminder = earlier.last_reminder
        desk.today = desk.today.without_last_reminder()


def take_away(person: Person, turn: Turn) -> None:
    """Take away the last reminder, as it is answered or stale."""
    desk, person.desk_status.is_waiting = person.desk, False
    if desk.sit and desk.sit.notified:
        turn.emit(Dismiss(Purpose.REMINDER))
        desk.sit = desk.sit._replace(notified=False)


def awaits_answer(person: Person) -> bool:
    """Whether the last reminder is neither answered nor stale."""
    sit, now = person.desk.sit, person.desk_status
    return bool(sit and token(person.desk) and (sit.notified or now.is_waiting))


def is_recent(desk: Desk, now: datetime) -> bool:
    """Whether a bare word may be about the last reminder."""
    return bool(desk.last_reminder and now <= desk.last_reminder + ANSWER_WINDOW)


def takes_answer(person: Person, now: datetime) -> bool:
    """Whether a bare word answers it. They may have got up for it already."""
    is_open = person.desk_status.is_waiting or awaits_answer(person)
    return is_open and is_recent(person.desk, now)


def token(desk: Desk) -> str:
    """Name the latest reminder of this sit, so that older ones can be told apart."""
    sit, last = desk.sit, desk.last_reminder
    if sit and last and (sit.sent or sit.assumed or sit.notified):
        return str(int(last.timestamp()))
    return ""


def _look_ahead(
    desk: Desk, before: DeskStatus, now: DeskStatus, turn: Turn, *, is_breakpoint: bool
) -> tuple[Pending, Moment] | None:
    """Return the reminder if its moment is now. Else note on the status when it is."""
    sit, away = desk.sit, now.status is Status.AWAY
    if not (
        sit and sit.unanswered < MOST_UNANSWERED and (away or now.status in _REACHABLE)
    ):
        return None
    rhythm = rhythm_for(turn.settings, now.between_meetings)
    due = schedule.due_at(desk, sit, rhythm)
    now.overdue = due <= turn.now
    now.next_reminder = None if now.overdue else due
    now.back_at = _back_at(before, now, turn) if now.overdue else None
    # A sensor that drops out after they have left leaves an empty chair.
    if away or (now.absence and not now.absence.unknown):
        return None

    pending = Pending(desk, sit, now, rhythm, due, is_breakpoint)
    chosen = moment.choose(pending, turn)
    if chosen.at <= turn.now:
        now.next_reminder = None
        is_unsure = now.reading and (
            now.reading.is_too_sparse or now.reading.awaits_report
        )
        return None if is_unsure else (pending, chosen)
    turn.wake_at(chosen.at, due)
    if chosen.waits_for_breakpoint and now.overdue:
        now.status = Status.WAITING_FOR_BREAKPOINT
    now.next_reminder = moment.expected(pending, chosen, turn)
    return None


def _back_at(before: DeskStatus, now: DeskStatus, turn: Turn) -> datetime | None:
    """Return when they came back to an overdue reminder. Flaps do not move it."""
    back_at = before.back_at
    if now.status is Status.AWAY:
        leaves = before.status is not Status.AWAY
        had_settled = back_at and turn.now > back_at + moment.AFTER_RETURN
        return None if leaves and had_settled else back_at
    returned = before.status not in _REACHABLE or (
        before.status is Status.UNCERTAIN and now.status in COUNTING
    )
    return back_at or (turn.now if returned else None)


def _can_come_at(at: datetime, turn: Turn) -> bool:
    """Whether no end of work, lunch or quiet night stands in a reminder's way."""
    settings = turn.settings
    if not (settings.has_work_hours or settings.lunch_start or settings.quiet_start):
        return True
    # With the window open now, reminders are only planned because it was lifted.
    is_night = in_window(at, turn) and not in_window(turn.now, turn)
    return will_be_working(at, turn) and not is_night


def _send(pending: Pending, chosen: Moment, turn: Turn) -> None:
    desk, sit, now, rhythm = pending.desk, pending.sit, pending.now, pending.rhythm
    now.before_last_reminder = desk.copy()
    # One that a breakpoint releases early keeps the level that it would have had.
    is_early = chosen.occasion is not Category.BEFORE_MEETING
    level = schedule.level_at(
        sit, rhythm, max(turn.now, pending.due) if is_early else turn.now
    )
    if chosen.occasion and level is not Level.FIRM:
        category = chosen.occasion
    else:
        desk.rotation, category = wording.next_category(
            desk.rotation, level, rhythm, now.state, turn.settings
        )
    minutes = whole_minutes(turn.now - sit.since)
    desk.rotation, words = wording.next_lines(desk.rotation, category, minutes, turn)
    now.reminder_text, now.is_waiting = as_text(words), True
    schedule.note_sent(
        desk, sit, level, turn.now, in_meeting=now.status is Status.MEETING
    )

    speaker = None if chosen.silent or now.call else turn.settings.speaker
    say = lines.say(Purpose.REMINDER, speaker, words, turn, token(desk))._replace(
        details={
            "level": level.value,
            "category": category.value,
            "sitting_minutes": minutes,
        }
    )
    if turn.settings.reminder_channel is Channel.ASK:
        language = turn.language()
        say = say._replace(question=Line(turn.text("reminder_question"), language))
    if say.speaker:
        turn.emit(say)
    elif desk.sit:
        _deliver(desk, desk.sit, SayOutcome(say, heard=False), turn, is_waiting=True)


def _deliver(
    desk: Desk, sit: Sit, outcome: SayOutcome, turn: Turn, *, is_waiting: bool
) -> None:
    """Write a reminder down unless it was heard or answered, and tell of it."""
    at = desk.last_reminder or turn.now
    written = is_waiting and lines.write_down(outcome, turn, expires=at + _STALE_AFTER)
    if sit.notified and not written:
        # The one that still shows is out of date, and its buttons with it.
        turn.emit(Dismiss(Purpose.REMINDER))
    lines.tell_of(EventType.REMINDER, outcome, turn)
    desk.sit = sit._replace(notified=written)
    if turn.settings.assumes_breaks:
        desk.sit = Sit(at, notified=written, assumed=not sit.sent_in_meeting)
        desk.today = desk.today.with_sit(sit.since, at)
