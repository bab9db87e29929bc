"""People's own stretches and lines. Their text is only ever text."""

from collections.abc import Mapping
from typing import Any, NamedTuple
import unicodedata

from .. import limits
from .values import Number, Value

_SECONDS = Number(limits.SHORTEST_CUE_SECONDS, limits.LONGEST_CUE_SECONDS)


class Cue(NamedTuple):
    """One step of a stretch. A built-in one has a `key` in place of `text`."""

    seconds: float
    text: str = ""
    key: str | None = None


class SavedRoutine(NamedTuple):
    """A stretch of their own."""

    name: str
    cues: tuple[Cue, ...]


class Message(Value):
    """Something to say."""

    def read(self, stored: Any) -> str:
        """Read text, or a number: a template that renders to "42" arrives as one."""
        is_text = isinstance(stored, str | int | float) and not isinstance(stored, bool)
        if is_text and 0 < len(text := str(stored).strip()) <= limits.LONGEST_MESSAGE:
            return text
        raise ValueError(stored)


class OwnRoutine(Value):
    """A name and its cues."""

    def read(self, stored: Any) -> SavedRoutine:
        """Read a mapping of `name` and `cues`."""
        name = " ".join(Message().read(stored["name"]).split())
        if len(name) > limits.LONGEST_NAME:
            raise ValueError(name)
        return SavedRoutine(name, read_cues(stored["cues"]))


def read_cues(given: Any) -> tuple[Cue, ...]:
    """Read a list of mappings of `text` and `seconds`, or raise."""
    if not (isinstance(given, list) and 0 < len(given) <= limits.MOST_CUES):
        raise ValueError(given)
    if not all(isinstance(c, Mapping) and set(c) == {"text", "seconds"} for c in given):
        raise ValueError(given)
    return tuple(
        Cue(float(_SECONDS.read(cue["seconds"])), Message().read(cue["text"]))
        for cue in given
    )


def folded(typed: str) -> str:
    """Fold letter case, spaces, and the full-width forms that an input method types."""
    return " ".join(unicodedata.normalize("NFKC", typed).casefold().split())
