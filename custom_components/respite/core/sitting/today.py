"""Today's figures and timeline."""

from datetime import datetime, timedelta
from typing import NamedTuple

from ..times import EARLIEST, MIDNIGHT, Span, daily_window, next_time
from ..turn import Turn

# The timeline is stored with the config entry, which must stay small.
_MOST_KEPT = 100
# A microphone that goes quiet for a moment has not ended the meeting.
_MEETING_GAP = timedelta(minutes=2)
_FOLLOWED_WITHIN = timedelta(minutes=10)
# Statistics give each day the state that it opens with, so the figures turn over first.
TURNS_EARLY = timedelta(seconds=2)


class Today(NamedTuple):
    """What has finished since local midnight."""

    day: Span
    sitting_seconds: float = 0
    longest_seconds: float = 0
    standing_seconds: float = 0
    break_count: int = 0
    reminder_count: int = 0
    followed_count: int = 0
    stretch_count: int = 0
    sits: tuple[Span, ...] = ()
    breaks: tuple[datetime, ...] = ()
    reminders: tuple[datetime, ...] = ()
    meetings: tuple[Span, ...] = ()

    @property
    def is_blank(self) -> bool:
        """Whether nothing has happened."""
        return self == Today(self.day)

    @property
    def break_since_last_sit(self) -> datetime | None:
        """When the last break began, unless a sit has finished after it."""
        if not self.breaks or (self.sits and self.sits[-1].end > self.breaks[-1]):
            return None
        return self.breaks[-1]

    def clip(self, start: datetime, end: datetime) -> Span:
        """Return the part of a period that belongs to today."""
        start = max(start, self.day.start)
        return Span(start, max(start, end))

    def with_sit(self, start: datetime, end: datetime) -> Today:
        """Add a finished sit."""
        sit = self.clip(start, end)
        if not (seconds := (sit.end - sit.start).total_seconds()):
            return self
        return self._replace(
            sitting_seconds=self.sitting_seconds + seconds,
            longest_seconds=max(self.longest_seconds, seconds),
            sits=_append(self.sits, sit),
        )

    def with_break(self, at: datetime) -> Today:
        """Add a break."""
        follows = any(
            reminded <= at <= reminded + _FOLLOWED_WITHIN
            and not (self.breaks and reminded <= self.breaks[-1])
            for reminded in self.reminders[-1:]
        )
        return self._replace(
            break_count=self.break_count + 1,
            followed_count=self.followed_count + follows,
            breaks=_append(self.breaks, max(at, self.day.start)),
        )

    def with_standing(self, start: datetime, end: datetime) -> Today:
        """Add a finished time at a raised desk."""
        stood = self.clip(start, end)
        seconds = (stood.end - stood.start).total_seconds()
        return self._replace(standing_seconds=self.standing_seconds + seconds)

    def with_stretch(self) -> Today:
        """Add a stretch."""
        return self._replace(stretch_count=self.stretch_count + 1)

    def with_reminder(self, at: datetime) -> Today:
        """Add a reminder."""
        reminders = _append(self.reminders, at)
        return self._replace(
            reminder_count=self.reminder_count + 1, reminders=reminders
        )

    def without_last_reminder(self) -> Today:
        """Take back one that was not heard."""
        count = max(0, self.reminder_count - 1)
        return self._replace(reminder_count=count, reminders=self.reminders[:-1])

    def with_meeting(self, start: datetime, end: datetime) -> Today:
        """Add a finished meeting. A reminder or a break parts it from the last."""
        earlier, marks = self.meetings, self.reminders + self.breaks
        if (
            earlier
            and start - earlier[-1].end < _MEETING_GAP
            and not any(earlier[-1].end <= at <= start for at in marks)
        ):
            earlier, start = earlier[:-1], min(start, earlier[-1].start)
        return self._replace(meetings=_append(earlier, self.clip(start, end)))


LONG_AGO = Today(Span(EARLIEST, EARLIEST))


def current(today: Today, turn: Turn) -> Today:
    """Return today, starting a new one after midnight."""
    if (soon := turn.now + TURNS_EARLY) not in today.day:
        return Today(daily_window(MIDNIGHT, MIDNIGHT, soon, turn.zone))
    return today


def in_zone(today: Today, turn: Turn) -> Today:
    """Let today run on to the next midnight, should the time zone have changed."""
    if turn.now not in today.day:
        return today
    midnight = next_time(MIDNIGHT, turn.now, turn.zone)
    return today._replace(day=Span(today.day.start, midnight))


def _append[T](items: tuple[T, ...], item: T) -> tuple[T, ...]:
    return (*items, item)[-_MOST_KEPT:]
