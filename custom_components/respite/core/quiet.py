"""Quiet hours."""

from datetime import datetime, timedelta
from typing import NamedTuple

from .limits import LONGEST_DURATION
from .specs import RefusedError
from .times import MIDNIGHT, MINUTE, Span
from .turn import Turn

_EXTENSION = timedelta(hours=2)
_LEAST_EXTENSION = 5 * MINUTE
_DEFAULT_LENGTH = timedelta(hours=8)
_NAP = timedelta(hours=3)


class QuietHours(NamedTuple):
    """The person's own quiet hours, and the daily ones that they have lifted.

    `scheduled` is the schedule's last known state, so that a restart or a dropout
    in the night lifts nothing.
    """

    until: datetime | None = None
    window_lifted_until: datetime | None = None
    scheduled: bool = False
    schedule_lifted: bool = False
    asleep_until: datetime | None = None


def start(quiet: QuietHours, duration: timedelta | None, turn: Turn) -> QuietHours:
    """Hold quiet hours from now. Only a length that is given cuts them short."""
    if duration:
        return quiet._replace(until=turn.now + duration)
    return quiet._replace(
        until=max(quiet.until or turn.now, turn.now + _DEFAULT_LENGTH)
    )


def start_nap(quiet: QuietHours, duration: timedelta | None, turn: Turn) -> QuietHours:
    """Hold them for a nap. Unless timed, it lasts a night that begins meanwhile."""
    ends, window = turn.now + (duration or _NAP), _window(turn.now, turn)
    if not duration and window and window.start <= ends:
        ends = max(ends, window.end)
    return quiet._replace(asleep_until=ends)


def extend(quiet: QuietHours, duration: timedelta | None, turn: Turn) -> QuietHours:
    """Hold quiet hours for longer than they would have lasted."""
    window = _window(turn.now, turn)
    holds = window and turn.now in window and not quiet.window_lifted_until
    ends = max(quiet.until or turn.now, window.end if window and holds else turn.now)
    return quiet._replace(until=extended(ends, duration, turn))


def extended(end: datetime, duration: timedelta | None, turn: Turn) -> datetime:
    """Return a later end, within the limit, or refuse one that has reached it."""
    latest = turn.now + LONGEST_DURATION
    if latest - end < _LEAST_EXTENSION:
        raise RefusedError(
            "already_longest", limit=LONGEST_DURATION // timedelta(hours=1)
        )
    return min(end + (duration or _EXTENSION), latest)


def stop(quiet: QuietHours, turn: Turn) -> QuietHours:
    """Lift what holds now. Tomorrow's window is not touched."""
    window = _window(turn.now, turn)
    return QuietHours(
        window_lifted_until=window.end if window and turn.now in window else None,
        scheduled=quiet.scheduled,
        schedule_lifted=quiet.scheduled,
    )


def advance(quiet: QuietHours, turn: Turn) -> tuple[QuietHours, bool]:
    """Drop what has run out, and say whether these quiet hours hold."""
    now = turn.now
    scheduled = turn.signals.quiet_schedule if turn.settings.quiet_schedule else False
    if quiet.until and quiet.until <= now:
        quiet = quiet._replace(until=None)
    if quiet.window_lifted_until and quiet.window_lifted_until <= now:
        quiet = quiet._replace(window_lifted_until=None)
    if quiet.asleep_until and not turn.is_before(quiet.asleep_until):
        quiet = quiet._replace(asleep_until=None)
    if scheduled is not None and scheduled != quiet.scheduled:
        quiet = quiet._replace(scheduled=scheduled, schedule_lifted=False)
    turn.wake_at(quiet.until)
    is_scheduled = quiet.scheduled and not quiet.schedule_lifted
    holds = bool(quiet.until or quiet.asleep_until or is_scheduled)
    is_night = turn.is_within(_window(now, turn)) and not quiet.window_lifted_until
    return quiet, holds or is_night


def end(
    quiet: QuietHours, schedule_turns: datetime | None, turn: Turn
) -> datetime | None:
    """Return when the quiet hours that hold will be over, if that is known."""
    ends = max(filter(None, (turn.now, quiet.until, quiet.asleep_until)))
    if quiet.scheduled and not quiet.schedule_lifted:
        # A schedule names midnight even if its next day begins with another block.
        if (
            not schedule_turns
            or schedule_turns.astimezone(turn.zone).time() == MIDNIGHT
        ):
            return None
        ends = max(ends, schedule_turns)
    window = _window(ends, turn)
    if window and ends in window and window.end != quiet.window_lifted_until:
        ends = window.end
    is_overtaken = not quiet.scheduled and schedule_turns and schedule_turns <= ends
    return None if is_overtaken or ends <= turn.now else ends


def in_window(moment: datetime, turn: Turn) -> bool:
    """Whether a moment is in the daily window, lifted or not."""
    window = _window(moment, turn)
    return window is not None and moment in window


def _window(moment: datetime, turn: Turn) -> Span | None:
    return turn.window(turn.settings.quiet_start, turn.settings.quiet_end, moment)
