"""The focus timer: a stated work state that ends with a reminder.

They asked for that reminder, so neither work hours nor an earlier pause holds it back,
and with no sensor they are taken to sit until it has been answered.
"""

from datetime import datetime, timedelta

from ..turn import Turn
from .controls import ANSWER_WINDOW
from .desk import Desk

# It may wait for a call to end, but not for good.
_LONGEST_WAIT = timedelta(hours=1)


def rings_at(desk: Desk) -> datetime | None:
    """Return when its reminder is due, until that is sent or they have left."""
    ends, sit, last = desk.controls.timer_ends, desk.sit, desk.last_reminder
    if ends and sit and sit.since < ends and not (last and last >= ends):
        return ends
    return None


def expire(desk: Desk, turn: Turn, *, is_quiet: bool) -> None:
    """Drop a timer whose reminder is over, or could only come late."""
    if is_quiet and desk.controls.timer_ends:
        desk.controls = desk.controls._replace(timer_ends=None)
    if (ends := desk.controls.timer_ends) is None or turn.is_before(ends):
        return
    over_at = max(ends, desk.last_reminder or ends) + ANSWER_WINDOW
    if rings_at(desk):
        over_at = ends + _LONGEST_WAIT
    elif snoozed_until := desk.controls.snoozed_until:
        over_at = max(over_at, snoozed_until + ANSWER_WINDOW)
    if not turn.is_before(over_at):
        desk.controls = desk.controls._replace(timer_ends=None)
