"""The words of each language."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, cast

from .vocabulary import Category


class Line(NamedTuple):
    """Something to say, and its language. People's own may be in one that we lack."""

    text: str
    language: str


@dataclass(eq=False, repr=False)
class Phrasebook:
    """A language file, less its `voice` section. Its body is parsed at first use.

    The first of the files explains each key.
    """

    read_body: Callable[[], Mapping[str, Any]]
    name: str
    seconds_per_character: float
    work_rooms: str
    bedrooms: str
    regions: Sequence[str] = ()
    script: str | None = None
    same_letters: Sequence[str] = ()

    @cached_property
    def body(self) -> Mapping[str, Any]:
        """Its sections."""
        return self.read_body()

    @property
    def lines(self) -> Mapping[str, str]:
        """The fixed lines."""
        return cast("Mapping[str, str]", self.body["lines"])

    @property
    def cues(self) -> Mapping[str, str]:
        """The cues of the built-in stretches."""
        return cast("Mapping[str, str]", self.body["cues"])

    @property
    def reminders(self) -> Mapping[str, Sequence[Any]]:
        """The reminders of each category, some with a `seated` wording."""
        return cast("Mapping[str, Sequence[Any]]", self.body["reminders"])

    @property
    def nudges(self) -> Mapping[str, Sequence[str]]:
        """The lines of each kind of nudge."""
        return cast("Mapping[str, Sequence[str]]", self.body["nudges"])

    def reminder(
        self, category: Category, turn: int, *, seated: bool, minutes: int
    ) -> str:
        """Return a category's line for that turn. None repeats until all are used."""
        choices = self.reminders[category]
        line = choices[turn % len(choices)]
        if not isinstance(line, str):
            line = line["seated" if seated else "text"]
        return str(line).format(minutes=minutes)


class Phrasebooks(dict[str, Phrasebook]):
    """Every language by its code. The first is used where no other will do."""

    def match(self, tag: str) -> str | None:
        """Return the language that serves a tag, by its region or else by its base."""
        wanted = tag.lower().replace("_", "-").split("-")
        for length in range(len(wanted), 0, -1):
            for code, book in self.items():
                names = (name.lower().split("-") for name in (code, *book.regions))
                if any(name[:length] == wanted[:length] for name in names):
                    return code
        return None

    def nearest(self, tag: str) -> Phrasebook:
        """Return the book to use for a tag."""
        return self.get(tag) or self[self.best(tag)]

    def best(self, tag: str) -> str:
        """Return the language to use for a tag."""
        return self.match(tag) or next(iter(self))


def as_text(lines: Sequence[Line]) -> str:
    """Return lines as one written message."""
    return "\n".join(line.text for line in lines)
