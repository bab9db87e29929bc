"""When a word such as "stop" or "yes" is ours, and what it then means."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Final

from .requests import Ask

# Later than this, "stop" is more likely meant for something else.
_REST_IS_FRESH: Final = timedelta(hours=4)
_REMINDER_IS_FRESH: Final = timedelta(minutes=5)
_OFFER_IS_FRESH: Final = timedelta(minutes=1)


@dataclass(frozen=True, slots=True, kw_only=True)
class Situation:
    """One person's routines, as seen from where the word was heard.

    Each age is None unless the thing is there: a sick day in another room has none.
    """

    stretching: bool = False
    media_playing: bool = False
    # It is None too if someone else is known to be speaking.
    rest_age: timedelta | None = None
    reminder_age: timedelta | None = None
    offer_age: timedelta | None = None


# With several people in a room, the meaning that comes first here wins.
PRECEDENCE: Final = (
    Ask.STOP_STRETCH,
    Ask.SKIP_CUE,
    Ask.STOP_REST,
    Ask.FINE,
    Ask.SNOOZE,
    Ask.READ_CALENDAR,
    Ask.DECLINE,
)


def meaning(word: Ask, situation: Situation) -> Ask | None:
    """Return what a bare word asks for, or None to leave it to Home Assistant."""
    match word:
        case Ask.STOP | Ask.ENOUGH if situation.stretching:
            return Ask.STOP_STRETCH
        case Ask.SKIP_CUE if situation.stretching:
            return Ask.SKIP_CUE
        case Ask.STOP if situation.media_playing:
            return None
        case Ask.STOP | Ask.LIFT if _within(situation.rest_age, _REST_IS_FRESH):
            return Ask.STOP_REST
        case Ask.FINE if situation.rest_age is not None:
            return Ask.FINE
        case Ask.LATER if _within(situation.reminder_age, _REMINDER_IS_FRESH):
            return Ask.SNOOZE
        case Ask.ACCEPT if _within(situation.offer_age, _OFFER_IS_FRESH):
            return Ask.READ_CALENDAR
        case Ask.DECLINE if _within(situation.offer_age, _OFFER_IS_FRESH):
            return Ask.DECLINE
    return None


def _within(age: timedelta | None, limit: timedelta) -> bool:
    return age is not None and age <= limit
