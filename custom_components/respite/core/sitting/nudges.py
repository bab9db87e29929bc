"""Nudges: each comes at its own steady interval, and one that is missed is dropped."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

from .. import lines
from ..effects import FireEvent, Purpose, SayOutcome
from ..phrasebook import as_text
from ..times import MINUTE
from ..turn import Turn
from ..vocabulary import Channel, EventType, Nudge
from .sits import Desk

FROM_A_REMINDER = timedelta(minutes=4)

_FROM_EACH_OTHER = MINUTE
# One that has waited this long for a reminder to pass is dropped too.
_LONGEST_WAIT = timedelta(minutes=15)
# A break does not start the time between drinks again, but this long away does.
_LONG_ABSENCE = timedelta(minutes=30)


@dataclass(frozen=True, slots=True)
class Nudges:
    """When each kind last had its turn, and the time at the desk that it counts."""

    turns: Mapping[Nudge, datetime] = field(default_factory=dict)
    sent: Mapping[Nudge, int] = field(default_factory=dict)
    last_sent: datetime | None = None
    arrived: datetime | None = None
    left: datetime | None = None
    # Since when they have been seen at the desk, with no break and no restart.
    watched: datetime | None = None


def advance(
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
            nudges = replace(nudges, turns={**nudges.turns, kind: due})
            turn.wake_at(due + every)
        elif not turn.is_before(max(free_from, _rested_at(nudges, now))):
            nudges = _send(nudges, kind, turn)
            turn.wake_at(now + every)
    return nudges


def conclude(outcome: SayOutcome, turn: Turn) -> None:
    """Tell of a nudge, and write it down unless hearing it was enough."""
    lines.follow_up(outcome, turn)
    channel = turn.settings.reminder_channel if outcome.heard else Channel.SILENT
    sent = {"message": as_text(outcome.say.lines), "channel": channel.value}
    turn.emit(FireEvent(EventType.NUDGE, {**outcome.say.details, **sent}))


def _rested_at(nudges: Nudges, now: datetime) -> datetime:
    return nudges.last_sent + _FROM_EACH_OTHER if nudges.last_sent else now


def _follow_visit(nudges: Nudges, spell: datetime | None, now: datetime) -> Nudges:
    if spell is None:
        return nudges if nudges.left else replace(nudges, left=now, watched=None)
    if nudges.arrived is None or (nudges.left and now - nudges.left >= _LONG_ABSENCE):
        return replace(nudges, arrived=spell, left=None, watched=now)
    return replace(nudges, left=None, watched=now) if nudges.left else nudges


def _send(nudges: Nudges, kind: Nudge, turn: Turn) -> Nudges:
    count = nudges.sent.get(kind, 0)
    words = turn.lines(
        lambda book: book.nudges[kind][count % len(book.nudges[kind])], turn.language()
    )
    say = lines.say(Purpose.NUDGE, turn.settings.speaker, words, turn)
    say = replace(say, details={"kind": kind.value})
    if say.speaker:
        turn.emit(say)
    else:
        conclude(SayOutcome(say, heard=False), turn)
    return replace(
        nudges,
        turns={**nudges.turns, kind: turn.now},
        sent={**nudges.sent, kind: count + 1},
        last_sent=turn.now,
    )
