"""Whether the person is at their desk, and whether they sit or stand there."""

from datetime import timedelta
from typing import NamedTuple

from ..sensing.browser import in_context
from ..sensing.evidence import (
    STUCK_AFTER,
    Evidence,
    Meetings,
    Strength,
    evidence_of,
    strongest,
)
from ..sensing.signals import Source
from ..times import EARLIEST
from ..turn import Turn
from ..vocabulary import Presence

_LONGEST_STAND = timedelta(hours=2)


class PresenceReading(NamedTuple):
    """Whether they sit there, what `decided` that, and whether they stand there."""

    presence: Presence
    decided: Evidence | None = None
    stuck: str | None = None
    standing: Presence = Presence.AWAY

    @property
    def signal(self) -> str | None:
        """The entity that decided. Work hours have none."""
        return self.decided.entity_id if self.decided else None

    @property
    def sees_them(self) -> bool:
        """Whether a signal shows them at the desk, and not just the time of day."""
        strength = self.decided.strength if self.decided else Strength.STALE
        # A call can be made from bed.
        is_seen = strength > Strength.AWAKE and strength is not Strength.CALL
        return is_seen and Presence.PRESENT in (self.presence, self.standing)

    @property
    def awaits_report(self) -> bool:
        """Whether they may have left since a slow signal last reported."""
        return bool(self.decided and not self.decided.is_current)

    @property
    def is_too_sparse(self) -> bool:
        """Whether the best evidence shows nothing either way."""
        return bool(self.decided and self.decided.is_too_sparse)

    @property
    def sensors_work(self) -> bool:
        """Whether anything shows where they are."""
        return self.presence is not Presence.UNCERTAIN or bool(
            self.decided and not self.is_too_sparse
        )


def read_presence(
    turn: Turn, meetings: Meetings, *, working: bool, raised: bool, reminded: bool
) -> PresenceReading | None:
    """Weigh the signals. Return None if nothing is set up that could tell."""
    settings, readings = turn.settings, turn.signals.readings
    if not (settings.has_sensors or (settings.has_work_hours and working)):
        # Nothing else says that a call is taken at the desk.
        readings = tuple(s for s in readings if s.source is not Source.CALL)
    at_work = settings.has_work_hours and working
    evidence = [
        evidence_of(
            in_context(seen, at_work=at_work, reminded=reminded), meetings, turn
        )
        for seen in readings
    ]
    stale = (each.entity_id for each in evidence if each.strength is Strength.STALE)
    stuck = next(stale, None)
    if settings.has_work_hours and not settings.has_sensors:
        evidence.append(_of_work_hours(turn, working=working))
    desk = [_of_raised_desk(turn)] if raised else []
    if (best := strongest([*evidence, *desk])) is None:
        return PresenceReading(Presence.UNCERTAIN) if settings.has_sensors else None
    standing = Presence.AWAY
    if desk and best.says is Presence.AWAY:
        # An empty chair says nothing of someone who stands.
        seats = {seen.entity_id for seen in readings if seen.source is Source.SEAT}
        near = strongest(each for each in evidence if each.entity_id not in seats)
        standing = near.says if near else _by_the_desk_alone(desk[0], turn)
    return PresenceReading(best.says, best, stuck, standing)


def _of_work_hours(turn: Turn, *, working: bool) -> Evidence:
    says = Presence.PRESENT if working else Presence.AWAY
    evidence = Evidence(None, says, Strength.WORK_HOURS, turn.now)
    if working and turn.settings.work_schedule and turn.signals.work_schedule is None:
        evidence.says, evidence.is_too_sparse = Presence.UNCERTAIN, True
    return evidence


def _of_raised_desk(turn: Turn) -> Evidence:
    """Hold a desk that has dropped out as it was, until they sit or hours pass."""
    signals = turn.signals
    since, strength = signals.desk_changed or EARLIEST, Strength.SURE
    if signals.desk_raised is None:
        is_fresh = turn.is_before(since + STUCK_AFTER)
        strength = Strength.SEAT if is_fresh else Strength.STALE
    return Evidence(turn.settings.desk_height, Presence.AWAY, strength, since)


def _by_the_desk_alone(desk: Evidence, turn: Turn) -> Presence:
    """Believe for a while that whoever raised it is there. It may be left up."""
    is_recent = turn.is_before(desk.since + _LONGEST_STAND)
    return Presence.PRESENT if is_recent else Presence.AWAY
