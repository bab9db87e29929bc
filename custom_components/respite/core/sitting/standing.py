"""Time at a raised desk."""

from dataclasses import replace
from datetime import datetime

from ..times import MINUTE
from ..turn import Turn
from ..vocabulary import Presence
from .sits import Desk


def note_height(desk: Desk, turn: Turn) -> Desk:
    """Keep whether the desk is raised. One that has dropped out is as it was."""
    raised = turn.signals.desk_raised if turn.settings.desk_height else False
    return desk if raised in (None, desk.raised) else replace(desk, raised=bool(raised))


def follow(
    desk: Desk, left_at: datetime | None, standing: Presence, turn: Turn
) -> tuple[Desk, datetime | None]:
    """Begin or end a stand, and return since when they have stepped away from it."""
    now, since = turn.now, desk.standing_since
    if since is None:
        if standing is not Presence.PRESENT:
            return desk, None
        desk, since = replace(desk, standing_since=now), now
    if standing is Presence.AWAY:
        left_at = left_at or now
        back_by = left_at + turn.settings.break_minutes * MINUTE
        if desk.sit or not desk.raised or not turn.is_before(back_by):
            today = desk.today.with_standing(since, left_at)
            return replace(desk, standing_since=None, today=today), None
    turn.wake_at(now + MINUTE - (now - since) % MINUTE)
    return desk, left_at if standing is Presence.AWAY else None
