"""Reading the end that a request names."""

from contextlib import suppress
from datetime import UTC, datetime, time
import re
import unicodedata

from homeassistant.util import dt as dt_util

from ..core.times import next_time
from ..home.errors import refusal

_CLOCK = re.compile(r"(\d\d?)(?:[:.](\d\d))?(?::(\d\d))? ?(?:([ap])\.? ?m\.?)?")


def read_until(value: object) -> datetime:
    """Read a time of day as its next occurrence, or a date and time."""
    zone = dt_util.get_default_time_zone()
    with suppress(ValueError, OverflowError):
        match _parsed(value) if isinstance(value, str) else value:
            case datetime() as moment:
                return moment.replace(tzinfo=moment.tzinfo or zone).astimezone(UTC)
            case time() as clock:
                plain = clock.replace(tzinfo=None)
                return next_time(plain, dt_util.utcnow(), clock.tzinfo or zone)
    # YAML makes a number of an unquoted 17:30, and nothing tells it from 0:17:30.
    raise refusal("invalid_until", value=value)


def _parsed(typed: str) -> datetime | time | None:
    text = " ".join(unicodedata.normalize("NFKC", typed).split()).upper()
    if found := _CLOCK.fullmatch(text.lower()):
        hour, minute, second = (int(part or 0) for part in found.groups()[:3])
        if half := found[4]:
            hour = hour % 12 + 12 * (half == "p") if 0 < hour <= 12 else -1
        elif not found[2]:
            return None
        return time(0) if text == "24:00" else time(hour, minute, second)
    # A date alone could mean its start or its end.
    if ":" not in text:
        return None
    return dt_util.parse_datetime(text) or time.fromisoformat(text)
