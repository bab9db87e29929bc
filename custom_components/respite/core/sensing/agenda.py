"""What the events of a calendar mean. Titles are read here, and kept nowhere."""

from collections.abc import Iterable
from datetime import timedelta
from enum import Enum, auto
import re
from typing import NamedTuple

from ..settings import Settings
from ..settings.own_words import folded
from ..times import Span

# The day on which the clocks go forward, written as ending at 23:59.
_A_DAY = timedelta(hours=22, minutes=59)
# Shorter words hide in others, as "PTO" does in "laptop".
_SHORT_WORD = 3
# Digits, and Latin, Greek and Cyrillic letters. Chinese and Japanese have no spaces.
_LETTER = r"[0-9a-z\u00df-\u052f\u1e00-\u1fff]"
# Outlook keeps a cancelled event, and says so only in its title.
_CANCELLED = re.compile(
    r"\W*(cancell?ed( event)?|abgesagt|annulée?|cancelad[oa]|geannuleerd"
    r"|キャンセル(済み)?|已取消) ?[]:-]"
)


class Meaning(Enum):
    """What an event is."""

    MEETING = auto()
    FOCUS = auto()
    DAY_OFF = auto()


class Agenda(NamedTuple):
    """The events that matter, in order of their starts."""

    meetings: tuple[Span, ...] = ()
    focus: tuple[Span, ...] = ()
    days_off: tuple[Span, ...] = ()

    @classmethod
    def of(cls, events: Iterable[tuple[Meaning | None, Span]]) -> Agenda:
        """Sort events by their meaning."""
        ordered = sorted(set(events), key=lambda each: (each[1].start, each[1].end))
        return cls(*(tuple(s for m, s in ordered if m is kind) for kind in Meaning))


NO_EVENTS = Agenda()


def lasts_a_day(span: Span) -> bool:
    """Whether an event is an all-day one, however it is written."""
    return span.end - span.start >= _A_DAY


def meaning_of(
    title: str, span: Span, settings: Settings, *, is_free: bool = False
) -> Meaning | None:
    """Return what an event is, or None if it changes nothing."""
    title = _folded(title)
    if _CANCELLED.match(title) or _holds_any(title, settings.calendar_ignore):
        return None
    if _holds_any(title, settings.calendar_day_off):
        return Meaning.DAY_OFF
    # One of no length is a note to self, which no reminder need make way for.
    if lasts_a_day(span) or span.end <= span.start:
        return None
    if _holds_any(title, settings.calendar_focus):
        return Meaning.FOCUS
    return None if is_free else Meaning.MEETING


def _holds_any(title: str, typed: Iterable[str]) -> bool:
    """Look for words, which may have been typed as one list."""
    words = (word.strip() for word in re.split("[,;、]", _folded(",".join(typed))))
    return any(_holds(title, word) for word in words if word)


def _holds(title: str, word: str) -> bool:
    if len(word) > _SHORT_WORD or not re.search(_LETTER, word):
        return word in title
    return bool(re.search(f"(?<!{_LETTER}){re.escape(word)}(?!{_LETTER})", title))


def _folded(text: str) -> str:
    return folded(text).replace("\u2019", "'")
