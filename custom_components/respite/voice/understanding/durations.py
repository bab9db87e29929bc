"""Lengths of time as people say them: "an hour and a half"."""

from collections.abc import Iterable
from datetime import timedelta
from typing import Final

DAY: Final = 86400
HOUR: Final = 3600
MINUTE: Final = 60
# Past every limit, yet small enough for a timedelta.
_ENDLESS: Final = 10_000 * DAY


def add_up(terms: Iterable[tuple[str, float]]) -> timedelta | None:
    """Total the `number`, `times` and `unit` terms that follow the last `range`.

    With a negative number among them it is no time at all, which is refused.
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
    total += left * unit if left < 1 else left * unit / MINUTE
    return timedelta(seconds=min(total, _ENDLESS))


def break_down(duration: timedelta) -> list[tuple[str, int]]:
    """Split a duration into the units that are worth saying, largest first."""
    seconds = round(duration.total_seconds())
    if seconds < MINUTE:
        return [("seconds", seconds)]
    days, seconds = divmod(seconds, DAY)
    hours, seconds = divmod(seconds, HOUR)
    counts = {"days": days, "hours": hours, "minutes": seconds // MINUTE}
    return [(unit, count) for unit, count in counts.items() if count]
