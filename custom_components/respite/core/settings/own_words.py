"""People's own stretches and lines. Their text is only ever text."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple
import unicodedata

from .. import limits
from ..exercises import BY_NAME
from ..vocabulary import Routine
from .values import Number, Value

_SECONDS = Number(limits.SHORTEST_CUE_SECONDS, limits.LONGEST_CUE_SECONDS)


class UnknownExerciseError(ValueError):
    """A cue names no exercise of the library."""


class Cue(NamedTuple):
    """One step of a stretch. An exercise has a `key` in place of `text`."""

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


class RoutineName(Value):
    """A built-in stretch, or the name of a saved one."""

    def read(self, stored: Any) -> str:
        """Read a built-in one in any letter case."""
        name = folded(stored)
        return Routine(name) if name in Routine else Message().read(stored)


def is_saved(name: str, routines: Iterable[SavedRoutine]) -> bool:
    """Whether one of their own stretches has a name."""
    return any(folded(each.name) == folded(name) for each in routines)


def read_cues(given: Any) -> tuple[Cue, ...]:
    """Read a list of `text` with `seconds`, or of `exercise` with or without."""
    if not (isinstance(given, list) and 0 < len(given) <= limits.MOST_CUES):
        raise ValueError(given)
    return tuple(map(_read_cue, given))


def _read_cue(given: Any) -> Cue:
    if not isinstance(given, Mapping):
        raise ValueError(given)  # noqa: TRY004 - any bad value is one
    # A form leaves in a field that was emptied.
    cue = {key: value for key, value in given.items() if value not in (None, "")}
    if set(cue) == {"text", "seconds"}:
        return Cue(float(_SECONDS.read(cue["seconds"])), Message().read(cue["text"]))
    if set(cue) - {"seconds"} != {"exercise"}:
        raise ValueError(given)
    if (
        exercise := BY_NAME.get(folded(str(cue["exercise"])).replace(" ", "_"))
    ) is None:
        raise UnknownExerciseError(cue["exercise"])
    seconds = _SECONDS.read(cue.get("seconds", exercise.seconds))
    return Cue(float(seconds), key=exercise.key)


def folded(typed: str) -> str:
    """Fold letter case, spaces, and the full-width forms that an input method types."""
    return " ".join(unicodedata.normalize("NFKC", typed).casefold().split())
