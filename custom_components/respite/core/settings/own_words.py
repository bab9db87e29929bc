"""People's own stretches and lines. Their text is only ever text."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any
import unicodedata

from .. import limits
from .values import ANumber, Redact, Value

_SECONDS = ANumber(limits.SHORTEST_CUE_SECONDS, limits.LONGEST_CUE_SECONDS)


@dataclass(frozen=True, slots=True)
class Cue:
    """One step of a stretch. A built-in one has a `key` in place of `text`."""

    seconds: float
    text: str = ""
    key: str | None = None


@dataclass(frozen=True, slots=True)
class SavedRoutine:
    """A stretch of their own."""

    name: str
    cues: tuple[Cue, ...]


class ALine(Value):
    """Something to say."""

    redact = Redact.COUNT

    def read(self, stored: Any) -> str:
        """Read text, or a number: a template that renders to "42" arrives as one."""
        is_text = isinstance(stored, str | int | float) and not isinstance(stored, bool)
        if is_text and 0 < len(text := str(stored).strip()) <= limits.LONGEST_MESSAGE:
            return text
        raise ValueError(stored)


class ARoutine(Value):
    """A name and its cues."""

    redact = Redact.COUNT

    def read(self, stored: Any) -> SavedRoutine:
        """Read a mapping of `name` and `cues`."""
        name = " ".join(ALine().read(stored["name"]).split())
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
        Cue(float(_SECONDS.read(cue["seconds"])), ALine().read(cue["text"]))
        for cue in given
    )


def folded(typed: str) -> str:
    """Fold letter case, spaces, and the full-width forms that an input method types."""
    return " ".join(unicodedata.normalize("NFKC", typed).casefold().split())
