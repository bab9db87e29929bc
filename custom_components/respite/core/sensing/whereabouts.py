"""Whether a person is at home. Everything that depends on it asks here."""

from collections.abc import Collection
from datetime import datetime

from ..turn import Turn
from ..vocabulary import Presence
from .evidence import (
    LONGEST_DRIFT,
    Evidence,
    Meetings,
    Strength,
    evidence_of,
    strongest,
)
from .signals import Source

# These see anyone who is there, and those are the person's own but may be anywhere.
_DESK = (Source.SEAT, Source.ROOM, Source.MOTION)
_COMPUTER = (Source.COMPUTER, Source.LAST_INPUT, Source.CALL)
_PHONE = (Source.POSITION, Source.WALK, Source.RIDE)


def is_home(turn: Turn) -> bool:
    """Whether their position is at home, or a sign of them there outweighs it."""
    if turn.signals.left_home_at is None or turn.signals.position_is_stuck:
        return True
    # An empty chair or a locked screen says nothing of the rest of the home.
    best = strongest([*_signs_of_them(_DESK + _COMPUTER, turn), *_of(_PHONE, turn)])
    return best is not None and best.says is Presence.PRESENT


def desk_is_in_use(turn: Turn) -> bool:
    """Whether a chair, a radar or a motion sensor sees someone, who may be another."""
    return bool(_signs_of_them(_DESK, turn))


def has_gone_out(call_began: datetime | None, turn: Turn) -> bool:
    """Whether a call is surely not at home. A position alone may be stuck."""
    if is_home(turn):
        return False
    if _of(_DESK, turn):
        return not desk_is_in_use(turn)
    left_at = turn.signals.left_home_at
    return bool(call_began and left_at and call_began <= left_at)


def seen_despite_position(last_seen: datetime | None, turn: Turn) -> datetime | None:
    """Return when they were last at the desk, while that shows the position stuck.

    That takes desk and computer together, and lasts while the desk is in use.
    """
    left_at = turn.signals.left_home_at
    if turn.signals.position_is_home or not (left_at or last_seen):
        return None
    if not desk_is_in_use(turn):
        is_recent = last_seen and turn.is_before(last_seen + LONGEST_DRIFT)
        return last_seen if is_recent else None
    is_old = left_at and turn.now >= left_at + LONGEST_DRIFT
    is_proved = last_seen or (is_old and _signs_of_them(_COMPUTER, turn))
    return turn.now if is_proved else None


def _of(sources: Collection[Source], turn: Turn) -> list[Evidence]:
    readings = (seen for seen in turn.signals.readings if seen.source in sources)
    return [evidence_of(seen, Meetings(), turn) for seen in readings]


def _signs_of_them(sources: Collection[Source], turn: Turn) -> list[Evidence]:
    return [
        each
        for each in _of(sources, turn)
        if each.says is Presence.PRESENT and each.strength is not Strength.STALE
    ]
