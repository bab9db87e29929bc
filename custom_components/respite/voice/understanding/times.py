"""Lengths and ends as people say them: "an hour and a half", "until 11"."""

from collections.abc import Iterable, Mapping
from datetime import datetime, time, timedelta, tzinfo
from typing import Final, NamedTuple

from ...core.times import DAY, END_OF_DAY, instant, next_time

# In seconds: past every limit, yet small enough for a timedelta.
_ENDLESS: Final = 1e9
_MORNING: Final = time(9)
# "Tomorrow at 3" is in the afternoon.
_EARLIEST: Final = time(6)
_NOON: Final = 12
# In minutes.
_HOUR: Final = 60
_HALF_DAY: Final = _NOON * _HOUR


def add_up(terms: Iterable[tuple[str, float]]) -> timedelta | None:
    """Total the `number`, `times` and `unit` terms that follow the last `range`.

    A unit is in seconds. A negative number makes no time at all, which is refused.
    """
    total = counted = digit = unit = 0.0
    has_number = False
    for kind, value in terms:
        if kind == "number":
            if value < 0:
                return timedelta()
            digit += value
            has_number = True
        elif kind == "times":
            counted, digit, has_number = counted + (digit or 1) * value, 0, True
        elif kind == "range":
            total, counted, digit, has_number = 0, 0, 0, False
        elif kind == "unit":
            total += (counted + digit if has_number else 1) * value
            counted, digit, unit, has_number = 0, 0, value, False
    if not unit:
        return None
    # "An hour and a half" ends in part of its unit, "an hour thirty" in the next one.
    left = counted + digit
    total += left * unit if left < 1 else left * unit / 60
    return timedelta(seconds=min(total, _ENDLESS))


class SpokenEnd(NamedTuple):
    """The times of day that it may mean, and how many `days` ahead if that was said."""

    clocks: tuple[time, ...]
    days: int | None = None

    @classmethod
    def from_slots(cls, slots: Mapping[str, float | str]) -> SpokenEnd | None:
        """Read `days`, and `at` or else `hour`, `minute`, `shift` and `half`."""
        days = int(slots["days"]) if "days" in slots else None
        if "at" in slots:
            return cls((time(*divmod(int(slots["at"]), _HOUR)),), days)
        if "hour" not in slots:
            return cls((_MORNING,), days) if days else None
        hour, minute = float(slots["hour"]), float(slots.get("minute", 0))
        if not (hour.is_integer() and minute.is_integer()):
            return None
        if not (0 <= hour <= 2 * _NOON and 0 <= minute < _HOUR):
            return None
        said = int(hour * _HOUR + minute)
        if half := slots.get("half"):
            # The night runs past midnight.
            is_evening = half == "night" and hour % _NOON >= _EARLIEST.hour
            is_late = half == "pm" or is_evening or _NOON < hour < 2 * _NOON
            meant = [said % _HALF_DAY + _HALF_DAY * is_late]
        else:
            meant = [said, said + _HALF_DAY] if 0 < hour <= _NOON else [said]
        shifted = (
            (each + int(slots.get("shift", 0))) % (2 * _HALF_DAY) for each in meant
        )
        return cls(tuple(time(*divmod(each, _HOUR)) for each in shifted), days)

    def moment(self, now: datetime, zone: tzinfo) -> datetime:
        """Return its next occurrence. In the small hours, tomorrow is this morning."""
        if not self.days:
            return min(next_time(clock, now, zone) for clock in self.clocks)
        today = (now.astimezone(zone) - timedelta(hours=END_OF_DAY.hour)).date()
        clock = min(self.clocks, key=lambda each: (each < _EARLIEST, each))
        return instant(today + self.days * DAY, clock, zone)


TOMORROW: Final = SpokenEnd((_MORNING,), days=1)
