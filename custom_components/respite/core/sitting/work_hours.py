"""Work hours and lunch."""

from datetime import datetime, timedelta

from ..times import END_OF_DAY, MIDNIGHT, Span, daily_window, next_time
from ..turn import Turn

# A schedule that stays on for longer than this is no night shift.
_LONGEST_SHIFT = timedelta(hours=12)


def is_working(turn: Turn) -> bool:
    """Whether it is within work hours. A schedule of unknown state sets no limit."""
    if turn.signals.work_schedule is False:
        return False
    period = _work_period(turn.now, turn)
    return period is None or turn.is_within(period)


def is_at_lunch(turn: Turn) -> bool:
    """Whether it is within the daily break."""
    return turn.is_within(_lunch(turn.now, turn))


def will_be_working(moment: datetime, turn: Turn) -> bool:
    """Whether a moment ahead is in work hours, as far as is known, and not lunch."""
    periods = filter(None, (turn.signals.shift, _work_period(moment, turn)))
    lunch = _lunch(moment, turn)
    return all(moment in each for each in periods) and not (lunch and moment in lunch)


def end_of_working_day(at: datetime, turn: Turn) -> datetime:
    """Return the end of a day, or of the shift that runs through it."""
    end = next_time(END_OF_DAY, at, turn.zone)
    period = _work_period(end, turn) if turn.settings.work_start else None
    return period.end if period and period.start < end else end


def end_of_night_shift(day_ended: datetime, turn: Turn) -> datetime | None:
    """Return when the work schedule goes off, if it has been on since before then."""
    shift = turn.signals.shift
    if shift and shift.start < day_ended and shift.end <= day_ended + _LONGEST_SHIFT:
        return shift.end if turn.now < shift.end else None
    return None


def _lunch(at: datetime, turn: Turn) -> Span | None:
    return turn.window(turn.settings.lunch_start, turn.settings.lunch_end, at)


def _work_period(at: datetime, turn: Turn) -> Span | None:
    settings = turn.settings
    if not (settings.work_start or settings.work_end or settings.work_days):
        return None
    start, end = settings.work_start or MIDNIGHT, settings.work_end or MIDNIGHT
    return daily_window(start, end, at, turn.zone, settings.work_days)
