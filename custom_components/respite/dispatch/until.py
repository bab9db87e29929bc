"""Reading `until`. `cv.time` and `cv.datetime` know no "5:30 pm", 17.30 or 24:00."""

from datetime import UTC, datetime, time
import re

from homeassistant.util import dt as dt_util

from ..core.settings.own_words import folded
from ..core.times import next_time

_CLOCK = r"(\d\d?)(?:[:.](\d\d))?(?::(\d\d))? ?(?:([ap])\.? ?m\.?)?"


def read_until(value: object) -> datetime:
    """Read a time of day as its next occurrence, or a date and time, or raise."""
    zone = dt_util.get_default_time_zone()
    match _parse(folded(value)) if isinstance(value, str) else value:
        case datetime() as moment:
            return moment.replace(tzinfo=moment.tzinfo or zone).astimezone(UTC)
        case time() as clock:
            plain = clock.replace(tzinfo=None)
            return next_time(plain, dt_util.utcnow(), clock.tzinfo or zone)
    # YAML makes a number of an unquoted 17:30, and nothing tells it from 0:17:30.
    raise ValueError(value)


def _parse(text: str) -> datetime | time | None:
    if found := re.fullmatch(_CLOCK, text):
        hour, minute, second = (int(part or 0) for part in found.groups()[:3])
        if half := found[4]:
            hour = hour % 12 + 12 * (half == "p") if 0 < hour <= 12 else -1
        elif not found[2]:
            return None
        return time(0) if text == "24:00" else time(hour, minute, second)
    # A date alone could mean its start or its end.
    if ":" not in text:
        return None
    return dt_util.parse_datetime(text.upper()) or time.fromisoformat(text.upper())
