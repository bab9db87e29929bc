"""Weighing what signals say. The strongest evidence decides, and age weakens it."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import IntEnum, auto
from typing import NamedTuple

from ..times import MINUTE
from ..turn import Turn
from ..vocabulary import Presence
from .history import LONGEST_LOSS, STILL_IS_AWAY
from .signals import RECENT_INPUT, Reading, Source

# Nobody keeps so still that a chair or a radar does not change in this time.
STUCK_AFTER = timedelta(hours=4)

# A position drifts for minutes. One that stays away is no drift.
LONGEST_DRIFT = timedelta(minutes=30)
# Until its rhythm is known, a computer is given the time of a slow one to report.
_SLOW_RHYTHM = timedelta(minutes=5)


class Strength(IntEnum):
    """How far a signal is believed, from least to most."""

    STALE = auto()
    WORK_HOURS = auto()
    AWAKE = auto()
    TRACE = auto()
    EMPTY_ROOM = auto()
    POSITION = auto()
    CALL = auto()
    ACTIVITY = auto()
    ROOM = auto()
    SEAT = auto()
    SURE = auto()


@dataclass(slots=True, repr=False, eq=False)
class Evidence:
    """What one signal says now.

    `left_at` dates an absence that is noticed late. `is_current` is false while more is
    needed before anyone is spoken to. What `is_too_sparse` shows nothing either way.
    """

    entity_id: str | None
    says: Presence
    strength: Strength
    since: datetime
    sees_something: bool = True
    left_at: datetime | None = None
    is_current: bool = True
    is_too_sparse: bool = False


class Meetings(NamedTuple):
    """When the meeting under way began, and when the last meeting and call ended."""

    since: datetime | None = None
    ended: datetime | None = None
    # Its time was up, and nothing showed that it was over.
    ran_out: bool = False
    call_ended: datetime | None = None

    def is_recent(self, now: datetime) -> bool:
        """Whether one explains why a room is still. People keep still in them."""
        return bool(self.since or (self.ended and now < self.ended + STILL_IS_AWAY))


class _Meaning(NamedTuple):
    """What a signal that is on says, and how strongly: at first, and `later`."""

    says: Presence
    strength: Strength
    lasts: timedelta | None = None
    later: Strength = Strength.STALE


_THERE, _GONE = Presence.PRESENT, Presence.AWAY
_WHEN_ON = {
    Source.SEAT: _Meaning(_THERE, Strength.SEAT, STUCK_AFTER),
    Source.LOCK: _Meaning(_GONE, Strength.SEAT),
    Source.ROOM: _Meaning(_THERE, Strength.ROOM, STUCK_AFTER),
    Source.COMPUTER: _Meaning(_THERE, Strength.ROOM, STUCK_AFTER),
    Source.WALK: _Meaning(_GONE, Strength.ACTIVITY, 45 * MINUTE),
    Source.RIDE: _Meaning(_GONE, Strength.ACTIVITY, 180 * MINUTE),
    Source.POSITION: _Meaning(_GONE, Strength.POSITION, LONGEST_DRIFT, Strength.SURE),
    Source.CALL: _Meaning(_THERE, Strength.CALL, STUCK_AFTER),
    Source.MOTION: _Meaning(_THERE, Strength.TRACE, STUCK_AFTER),
}
_WHEN_OFF = {Source.SEAT: Strength.SEAT, Source.ROOM: Strength.EMPTY_ROOM}


def strongest(evidence: Iterable[Evidence]) -> Evidence | None:
    """Return what decides. Of equals, one that sees something, and then the newer."""
    return max(evidence, key=_weight, default=None)


def evidence_of(seen: Reading, meetings: Meetings, turn: Turn) -> Evidence:
    """Return what a reading is worth at this moment."""
    if seen.source in (Source.AWAKE, Source.SILENCE):
        evidence = _of_browser(seen)
    else:
        evidence = _of_sensor(seen, meetings, turn)
    evidence.is_current &= seen.is_current
    return evidence


def _of_browser(seen: Reading) -> Evidence:
    if seen.source is Source.SILENCE:
        silence = _trace(seen, _GONE if seen.on else Presence.UNCERTAIN, seen.since)
        silence.left_at = seen.since
        return silence
    # An hour with no input is no break that anyone saw, so it names no signal.
    signal, says = (seen.entity_id, _THERE) if seen.on else (None, _GONE)
    return Evidence(signal, says, Strength.AWAKE, seen.since)


def _of_sensor(seen: Reading, meetings: Meetings, turn: Turn) -> Evidence:
    if seen.source is Source.LAST_INPUT:
        return _of_last_input(seen, meetings, turn)
    if seen.source is Source.MOTION and (sparse := _of_sparse(seen, meetings, turn)):
        return sparse
    if seen.source is Source.POSITION and turn.signals.position_is_stuck:
        return Evidence(seen.entity_id, _GONE, Strength.STALE, seen.since)
    if (
        seen.source is Source.ROOM
        and not seen.on
        and seen.history.loses_people(seen.since)
    ):
        return _of_unreliable_radar(seen, turn)
    if not seen.on:
        strength = _WHEN_OFF[seen.source]
        return Evidence(seen.entity_id, _GONE, strength, turn.now, sees_something=False)
    meaning = _WHEN_ON[seen.source]
    evidence = Evidence(seen.entity_id, meaning.says, meaning.strength, seen.since)
    if seen.source is Source.MOTION and not meetings.is_recent(turn.now):
        evidence.is_current = seen.history.is_dense(seen.since, turn.now)
    if meaning.lasts and not turn.is_before(seen.since + meaning.lasts):
        evidence.strength = meaning.later
        evidence.left_at = seen.since if meaning.later is Strength.SURE else None
    return evidence


def _weight(each: Evidence) -> tuple[Strength, bool, bool, datetime, bool]:
    unsure = each.says is Presence.UNCERTAIN
    return each.strength, each.sees_something, unsure, each.since, each.says is _GONE


def _trace(seen: Reading, says: Presence, since: datetime) -> Evidence:
    return Evidence(seen.entity_id, says, Strength.TRACE, since, sees_something=False)


def _of_unreliable_radar(seen: Reading, turn: Turn) -> Evidence:
    """Read a radar that is off, and is known to lose someone who keeps still."""
    off = Evidence(
        seen.entity_id, _GONE, Strength.EMPTY_ROOM, turn.now, sees_something=False
    )
    if turn.is_before(seen.since + LONGEST_LOSS):
        off.says, off.is_current = Presence.UNCERTAIN, False
    else:
        off.left_at = seen.since
    return off


def _of_sparse(seen: Reading, meetings: Meetings, turn: Turn) -> Evidence | None:
    """Read a motion sensor that is off, or that is tripped only now and then."""
    now, unsure = turn.now, _trace(seen, Presence.UNCERTAIN, turn.now)
    if meetings.is_recent(now):
        turn.wake_at(meetings.ended and meetings.ended + STILL_IS_AWAY)
        return None if seen.on else unsure
    if not (seen.on or turn.is_before(seen.since + STILL_IS_AWAY)):
        gone = _trace(seen, _GONE, seen.since)
        gone.left_at = max(seen.since, meetings.ended or seen.since)
        return gone
    if seen.history.is_too_sparse(seen.since if seen.on else None, now):
        turn.wake_at(now + MINUTE)
        unsure.is_too_sparse = True
        return unsure
    return None if seen.on else unsure


def _of_last_input(seen: Reading, meetings: Meetings, turn: Turn) -> Evidence:
    """Read a computer, whose silence means nothing until its next report is due."""
    rhythm, was_in_use = seen.history.rhythm, seen.reported - seen.since < RECENT_INPUT
    # Being on a call is using the computer.
    used = max(seen.since, meetings.call_ended or seen.since)
    is_current = turn.is_before(used + RECENT_INPUT)
    next_report = seen.reported + (rhythm or _SLOW_RHYTHM) * 1.1
    if is_current or (rhythm and was_in_use and turn.is_before(next_report)):
        return Evidence(
            seen.entity_id, _THERE, Strength.ROOM, used, is_current=is_current
        )
    since = max(seen.since, meetings.ended or seen.since)
    away_at = since + seen.away_after
    if seen.reported < away_at and (rhythm or was_in_use):
        away_at = max(away_at, next_report)
    if meetings.since or turn.is_before(away_at):
        return _trace(seen, Presence.UNCERTAIN, since)
    idle = _trace(seen, _GONE, since)
    idle.left_at = since
    return idle
