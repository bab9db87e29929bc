"""Sits and breaks."""

from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

from ..effects import CancelSpeech, Dismiss, FireEvent, Purpose
from ..times import MINUTE
from ..turn import Turn
from ..vocabulary import EventType, Presence
from .controls import Controls
from .presence import PresenceReading
from .profiles import soonest_reminder
from .today import LONG_AGO, Today
from .wording import Rotation

_FORGET_AFTER = timedelta(minutes=15)
_LONGEST_STOP = timedelta(minutes=10)
_SHORTEST_SIT = MINUTE
_JUST_BACK = timedelta(minutes=5)
# For this long, a snooze or a word of a break is about the last reminder or break.
_ANSWERED_WITHIN = timedelta(minutes=15)


@dataclass(frozen=True, slots=True)
class Sit:
    """One unbroken sit."""

    since: datetime
    sent: int = 0
    unanswered: int = 0
    safeguard_sent: bool = False
    # The last reminder came during a meeting, so another follows it.
    sent_in_meeting: bool = False
    notified: bool = False
    # It began with a reminder that was taken as followed.
    assumed: bool = False
    # A snooze moved its first reminder.
    put_off_until: datetime | None = None


@dataclass(frozen=True, slots=True)
class Desk:
    """All that sit reminders remember through a restart."""

    # Saved only along with other changes, so midnight and meetings write nothing.
    today: Today = field(default=LONG_AGO, compare=False)
    sit: Sit | None = None
    standing_since: datetime | None = None
    # As the desk last said, should it drop out.
    raised: bool = False
    last_reminder: datetime | None = None
    controls: Controls = field(default_factory=Controls)
    rotation: Rotation = field(default_factory=Rotation)


@dataclass(frozen=True, slots=True)
class Absence:
    """A gap in a sit that is not a break yet. `unknown` means that no sensor works."""

    since: datetime
    unknown: bool = False
    # A signal shows it. The end of work hours, or lunch, is only a time of day.
    seen: bool = False


def follow(
    desk: Desk, absence: Absence | None, reading: PresenceReading, turn: Turn
) -> tuple[Desk, Absence | None]:
    """Begin, keep or end the sit as the person comes and goes."""
    desk = _not_after(turn.now, desk)
    if desk.sit:
        # The old absence goes first: its time may have run out before this reading.
        if absence:
            desk = _end_if_over(desk, absence, turn)
        if absence := _absence(absence, reading, turn.now):
            desk = _end_if_over(desk, absence, turn)
    if desk.sit is None:
        absence = None
        if reading.presence is Presence.PRESENT:
            desk = replace(desk, sit=Sit(turn.now))
    if desk.sit:
        # The sitting time is shown to the minute.
        turn.wake_at(turn.now + MINUTE - (turn.now - desk.sit.since) % MINUTE)
    if absence:
        turn.wake_at(_ends_the_sit_at(absence, turn))
    return desk, absence


def take_break(desk: Desk, at: datetime, turn: Turn) -> Desk:
    """End the sit with a break that began at `at`."""
    if desk.sit:
        at = max(at, desk.sit.since)
    if _is_the_last_break(desk, at, turn):
        return replace(forget_sit(desk, at, turn), today=desk.today)
    desk = forget_sit(desk, at, turn)
    turn.emit(FireEvent(EventType.BREAK))
    return replace(desk, today=desk.today.with_break(at))


def log_break(desk: Desk, turn: Turn) -> Desk:
    """Count a break that they report, unless they are just back from one."""
    sit, today = desk.sit, desk.today
    if sit and _last_sit_ended_in_a_break(today):
        was_away = sit.since - today.breaks[-1] >= _SHORTEST_SIT
        if was_away and turn.now - sit.since < _JUST_BACK:
            return desk
    return take_break(desk, turn.now, turn)


def assume_break(desk: Desk, turn: Turn) -> Desk:
    """Start the count again with the reminder just sent, which stays on the phone."""
    sit, at = desk.sit, desk.last_reminder or turn.now
    assert sit
    anew = Sit(at, notified=sit.notified, assumed=not sit.sent_in_meeting)
    return replace(desk, sit=anew, today=desk.today.with_sit(sit.since, at))


def doubt_break(desk: Desk, turn: Turn) -> Desk:
    """Take back an assumed break for a snooze, so that the reminder comes again."""
    sit = desk.sit
    if not (sit and sit.assumed and turn.now < sit.since + _ANSWERED_WITHIN):
        return desk
    return replace(desk, sit=replace(sit, sent=1, assumed=False))


def forget_sit(desk: Desk, at: datetime, turn: Turn) -> Desk:
    """End the sit with no break credited."""
    if (sit := desk.sit) is None:
        return desk
    turn.emit(CancelSpeech(Purpose.REMINDER))
    if sit.notified:
        turn.emit(Dismiss(Purpose.REMINDER))
    controls = desk.controls
    # Only a snooze that could reach the next sit's first reminder still matters.
    soonest = turn.now + soonest_reminder(turn.settings)
    if controls.snoozed_until and controls.snoozed_until <= soonest:
        controls = replace(controls, snoozed_until=None)
    today = desk.today.with_sit(sit.since, at)
    return replace(desk, sit=None, today=today, controls=controls)


def resume(desk: Desk, stopped_at: datetime | None, turn: Turn) -> Desk:
    """Keep the count only through a stop that is known to have been short."""
    if stopped_at and timedelta() <= turn.now - stopped_at <= _LONGEST_STOP:
        return desk
    if stood := desk.standing_since:
        today = desk.today.with_standing(stood, stopped_at or stood)
        desk = replace(desk, standing_since=None, today=today)
    if desk.sit is None:
        return desk
    last_seen = stopped_at or max(desk.sit.since, desk.last_reminder or desk.sit.since)
    return forget_sit(desk, last_seen, turn)


def acknowledge(desk: Desk) -> Desk:
    """Note that a command shows a real person behind the sensor."""
    if desk.sit and desk.sit.unanswered:
        return replace(desk, sit=replace(desk.sit, unanswered=0))
    return desk


def _last_sit_ended_in_a_break(today: Today) -> bool:
    return bool(today.breaks) and all(
        s.end <= today.breaks[-1] for s in today.sits[-1:]
    )


def _is_the_last_break(desk: Desk, at: datetime, turn: Turn) -> bool:
    """Whether they have not sat since one, so that it is only being told of again."""
    today = desk.today
    if not _last_sit_ended_in_a_break(today):
        return False
    if desk.sit:
        return at - desk.sit.since < _SHORTEST_SIT
    seen_away = _ANSWERED_WITHIN if turn.settings.has_sensors else _SHORTEST_SIT
    return at - today.breaks[-1] < seen_away


def _not_after(now: datetime, desk: Desk) -> Desk:
    """Bring back to now what a clock that was set back has left in the future."""
    if desk.last_reminder and desk.last_reminder > now:
        desk = replace(desk, last_reminder=now)
    if desk.sit and desk.sit.since > now:
        desk = replace(desk, sit=replace(desk.sit, since=now))
    return desk


def _absence(
    old: Absence | None, reading: PresenceReading, now: datetime
) -> Absence | None:
    if not reading.sensors_work:
        # A sensor that drops out while they are away has not brought them back.
        return old or Absence(now, unknown=True)
    if reading.presence is not Presence.AWAY:
        return None
    decided = reading.decided
    if old and not old.unknown:
        return old
    left_at = (decided and decided.left_at) or now
    return Absence(left_at, seen=bool(decided and decided.entity_id))


def _ends_the_sit_at(absence: Absence, turn: Turn) -> datetime:
    if absence.unknown:
        return absence.since + _FORGET_AFTER
    return absence.since + turn.settings.break_minutes * MINUTE


def _end_if_over(desk: Desk, absence: Absence, turn: Turn) -> Desk:
    if desk.sit is None or turn.now < _ends_the_sit_at(absence, turn):
        return desk
    # One that is dated back to before the sit shows that the sit was someone else's.
    end = take_break if absence.seen and absence.since > desk.sit.since else forget_sit
    return end(desk, absence.since, turn)
