"""Sits, stands and breaks."""

from datetime import datetime, timedelta

from ..effects import CancelSpeech, Dismiss, FireEvent, Purpose
from ..times import MINUTE
from ..turn import Turn
from ..vocabulary import EventType, Presence
from .controls import ANSWER_WINDOW
from .desk import Absence, Desk, Sit
from .presence import PresenceReading
from .profiles import soonest_reminder

_FORGET_AFTER = timedelta(minutes=15)
_LONGEST_STOP = timedelta(minutes=10)
_SHORTEST_SIT = MINUTE
_SHORTEST_ASKED_FOR = timedelta(seconds=30)
_JUST_BACK = timedelta(minutes=5)
# For this long, a snooze or a word of a break is about the last reminder or break.
ANSWERED_WITHIN = timedelta(minutes=15)


def follow_sit(
    desk: Desk, absence: Absence | None, reading: PresenceReading, turn: Turn
) -> Absence | None:
    """Begin, keep or end the sit as they come and go. Return the absence under way."""
    now = turn.now
    # The clock may have been set back while Home Assistant was down.
    desk.last_reminder = desk.last_reminder and min(desk.last_reminder, now)
    if desk.sit and desk.sit.since > now:
        desk.sit = desk.sit._replace(since=now)
    if desk.sit:
        # The old absence goes first: its time may have run out before this reading.
        _end_if_over(desk, absence, turn)
        _end_if_over(desk, absence := _absence(absence, reading, turn), turn)
    if desk.sit is None:
        absence = None
        desk.sit = Sit(now) if reading.presence is Presence.PRESENT else None
    if desk.sit:
        _wake_each_minute(desk.sit.since, turn)
    return absence


def follow_stand(
    desk: Desk, left_at: datetime | None, standing: Presence, turn: Turn
) -> datetime | None:
    """Begin or end a stand. Return since when they have stepped away from it."""
    if standing is Presence.PRESENT:
        desk.standing_since = desk.standing_since or turn.now
    if desk.standing_since is None:
        return None
    left_at = (left_at or turn.now) if standing is Presence.AWAY else None
    if left_at:
        back_by = left_at + turn.settings.break_minutes * MINUTE
        if desk.sit or not desk.raised or not turn.is_before(back_by):
            _end_stand(desk, left_at)
            return None
    _wake_each_minute(desk.standing_since, turn)
    return left_at


def take_break(desk: Desk, at: datetime, turn: Turn) -> None:
    """End the sit with a break that began at `at`. One told of again counts once."""
    sit, today = desk.sit, desk.today
    at = max(at, sit.since) if sit else at
    end_sit(desk, at, turn)
    if last := today.break_since_last_sit:
        # With no sit, only a sensor can tell that they are still on that break.
        lasts = ANSWERED_WITHIN if turn.settings.has_sensors else _SHORTEST_SIT
        if at - sit.since < _SHORTEST_SIT if sit else at - last < lasts:
            desk.today = today
            return
    turn.emit(FireEvent(EventType.BREAK))
    desk.today = desk.today.with_break(at)


def log_break(desk: Desk, turn: Turn) -> None:
    """Count a break that they report, unless they are just back from one."""
    sit, last = desk.sit, desk.today.break_since_last_sit
    if not (sit and last and last + _SHORTEST_SIT <= sit.since > turn.now - _JUST_BACK):
        take_break(desk, turn.now, turn)


def end_sit(desk: Desk, at: datetime, turn: Turn) -> None:
    """End the sit with no break credited."""
    if (sit := desk.sit) is None:
        return
    turn.emit(CancelSpeech(Purpose.REMINDER))
    if sit.notified:
        turn.emit(Dismiss(Purpose.REMINDER))
    # Only a snooze that could reach the next sit's first reminder still matters.
    snoozed_until = desk.controls.snoozed_until
    if snoozed_until and snoozed_until <= turn.now + soonest_reminder(turn.settings):
        desk.controls = desk.controls._replace(snoozed_until=None)
    desk.sit, desk.today = None, desk.today.with_sit(sit.since, at)


def resume(desk: Desk, stopped_at: datetime | None, turn: Turn) -> None:
    """Keep the count only through a stop that is known to have been short."""
    if stopped_at and timedelta() <= turn.now - stopped_at <= _LONGEST_STOP:
        return
    if stood := desk.standing_since:
        _end_stand(desk, stopped_at or stood)
    if sit := desk.sit:
        end_sit(
            desk, stopped_at or max(sit.since, desk.last_reminder or sit.since), turn
        )


def _end_stand(desk: Desk, at: datetime) -> None:
    desk.today = desk.today.with_standing(desk.standing_since or at, at)
    desk.standing_since = None


def _wake_each_minute(since: datetime, turn: Turn) -> None:
    """Keep a time that is shown to the minute up to date."""
    turn.wake_at(turn.now + MINUTE - (turn.now - since) % MINUTE)


def _absence(
    old: Absence | None, reading: PresenceReading, turn: Turn
) -> Absence | None:
    now = turn.now
    if not reading.sensors_work:
        # A sensor that drops out while they are away has not brought them back.
        return old or Absence(now, unknown=True)
    if reading.presence is not Presence.AWAY:
        return None
    if old and not old.unknown:
        return old
    left_at = (reading.decided and reading.decided.left_at) or now
    from_seat = reading.signal in turn.settings.seat
    return Absence(left_at, seen=reading.signal is not None, from_seat=from_seat)


def _end_if_over(desk: Desk, absence: Absence | None, turn: Turn) -> None:
    if not (desk.sit and absence):
        return
    lasts = _FORGET_AFTER if absence.unknown else turn.settings.break_minutes * MINUTE
    reminded = desk.last_reminder if desk.sit.sent else None
    if (
        absence.from_seat
        and reminded
        and reminded <= absence.since <= reminded + ANSWER_WINDOW
    ):
        lasts = min(lasts, _SHORTEST_ASKED_FOR)
    if not turn.is_before(absence.since + lasts):
        # One that is dated back to before the sit shows that the sit was another's.
        end = take_break if absence.seen and absence.since > desk.sit.since else end_sit
        end(desk, absence.since, turn)
