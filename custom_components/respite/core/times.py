"""Wall-clock rules, turned into UTC instants so that clock changes cannot bend them."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from functools import lru_cache

from .vocabulary import WEEKDAYS

MINUTE = timedelta(minutes=1)
DAY = timedelta(days=1)
MIDNIGHT = time()
# "Today" ends in the small hours, so that a late evening belongs to it.
END_OF_DAY = time(4)
# Near the years 1 and 9999, date arithmetic overflows.
EARLIEST, LATEST = datetime(1970, 1, 1, tzinfo=UTC), datetime(9000, 1, 1, tzinfo=UTC)


@dataclass(frozen=True, slots=True)
class Span:
    """From `start` up to, but not including, `end`."""

    start: datetime
    end: datetime

    def __contains__(self, moment: datetime) -> bool:
        """Whether the moment falls inside."""
        return self.start <= moment < self.end


@lru_cache(maxsize=256)
def instant(day: date, clock: time, zone: tzinfo) -> datetime:
    """Return the instant at which a local clock shows that time."""
    return datetime.combine(day, clock, zone).astimezone(UTC)


def next_time(clock: time, now: datetime, zone: tzinfo) -> datetime:
    """Return the first instant after now at which the clock shows that time."""
    today = now.astimezone(zone).date()
    moment = instant(today, clock, zone)
    return moment if moment > now else instant(today + DAY, clock, zone)


def daily_window(
    start: time, end: time, now: datetime, zone: tzinfo, days: Collection[str] = ()
) -> Span:
    """Return the window that is open now, or else the next one.

    One that spans midnight belongs to the day on which it starts.
    """
    weekdays = {WEEKDAYS.index(day) for day in days}
    day = now.astimezone(zone).date() - DAY
    while True:
        if not weekdays or day.weekday() in weekdays:
            closes = instant(day if start < end else day + DAY, end, zone)
            if now < closes:
                return Span(instant(day, start, zone), closes)
        day += DAY


def whole_minutes(length: timedelta) -> int:
    """Return the minutes that have fully passed."""
    return max(0, length // MINUTE)


def soonest(now: datetime, *moments: datetime | None) -> datetime | None:
    """Return the first of some moments that is still ahead."""
    return min((moment for moment in moments if moment and moment > now), default=None)
