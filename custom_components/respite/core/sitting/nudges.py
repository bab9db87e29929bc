"""Nudges: each comes at its own steady interval, and one that is missed is dropped."""

from datetime import datetime, timedelta

from .. import lines
from ..effects import CancelSpeech, Purpose, SayOutcome
from ..times import MINUTE
from ..turn import Turn
from ..vocabulary import EventType, Nudge, Presence, WorkState
from .desk import Desk, DeskStatus, Nudges
from .status import COUNTING

FROM_A_REMINDER = timedelta(minutes=4)

_FROM_EACH_OTHER = MINUTE
# One that has waited this long for a reminder to pass is dropped too.
_LONGEST_WAIT = timedelta(minutes=15)
# A break does not start the time between drinks again, but this long away does.
_LONG_ABSENCE = timedelta(minutes=30)


def advance(
    desk: Desk, before: DeskStatus, now: DeskStatus, turn: Turn, *, held: bool
) -> None:
    """Let nudges come while a reminder could, but not close to one."""
    stands = bool(now.reading and now.reading.standing is Presence.PRESENT)
    is_busy = held or now.call or now.state is WorkState.MEETING
    now.takes_nudges = (stands or now.status in COUNTING) and not (
        is_busy or desk.controls.is_snoozed(turn)
    )
    if before.takes_nudges and not now.takes_nudges:
        turn.emit(CancelSpeech(Purpose.NUDGE))
    free_from = None
    if now.takes_nudges:
        last, ahead = desk.last_reminder, now.next_reminder
        free_from = last + FROM_A_REMINDER if last else turn.now
        is_near = not stands and (not ahead or ahead - turn.now < FROM_A_REMINDER)
        if is_near or (now.reading and now.reading.awaits_report):
            free_from = max(free_from, turn.now + MINUTE)
    now.nudges = _send_due(now.nudges, desk, free_from, turn)


def deliver(outcome: SayOutcome, turn: Turn) -> None:
    """Write a nudge down unless hearing it was enough, and tell of it."""
    lines.write_down(outcome, turn)
    lines.tell_of(EventType.NUDGE, outcome, turn)


def _send_due(
    nudges: Nudges, desk: Desk, free_from: datetime | None, turn: Turn
) -> Nudges:
    """Send what is due. None may come before `free_from`, or with none at all."""
    settings, now = turn.settings, turn.now
    spell = desk.standing_since or (desk.sit.since if desk.sit else None)
    nudges = _follow_visit(nudges, spell, now)
    for kind, minutes, since in (
        (Nudge.SIT_DOWN, settings.stand_minutes, desk.standing_since),
        (Nudge.WATER, settings.water_minutes, nudges.arrived),
        (Nudge.EYES, settings.eye_minutes, spell),
    ):
        if not (minutes and since and spell):
            continue
        every = minutes * MINUTE
        due = max(since, nudges.turns.get(kind, since)) + every
        if turn.is_before(due):
            continue
        # Turns that passed while Home Assistant was down, or they were away.
        due += (now - due) // every * every
        if free_from is None or due < max(nudges.watched or now, now - _LONGEST_WAIT):
            nudges = nudges._replace(turns={**nudges.turns, kind: due})
            turn.wake_at(due + every)
        elif not turn.is_before(max(free_from, _earliest(nudges, now))):
            nudges = _send(nudges, kind, turn)
            turn.wake_at(now + every)
    return nudges


def _earliest(nudges: Nudges, now: datetime) -> datetime:
    return nudges.last_sent + _FROM_EACH_OTHER if nudges.last_sent else now


def _follow_visit(nudges: Nudges, spell: datetime | None, now: datetime) -> Nudges:
    if spell is None:
        return nudges if nudges.left else nudges._replace(left=now, watched=None)
    if nudges.arrived is None or (nudges.left and now - nudges.left >= _LONG_ABSENCE):
        return nudges._replace(arrived=spell, left=None, watched=now)
    return nudges._replace(left=None, watched=now) if nudges.left else nudges


def _send(nudges: Nudges, kind: Nudge, turn: Turn) -> Nudges:
    count = nudges.sent.get(kind, 0)
    words = turn.lines(
        lambda book: book.nudges[kind][count % len(book.nudges[kind])], turn.language()
    )
    say = lines.say(Purpose.NUDGE, turn.settings.speaker, words, turn)
    say = say._replace(details={"kind": kind.value})
    if say.speaker:
        turn.emit(say)
    else:
        deliver(SayOutcome(say, heard=False), turn)
    return nudges._replace(
        turns={**nudges.turns, kind: turn.now},
        sent={**nudges.sent, kind: count + 1},
        last_sent=turn.now,
    )
