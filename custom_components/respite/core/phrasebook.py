"""The words of each language."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from .vocabulary import Category


@dataclass(frozen=True, slots=True)
class Line:
    """Something to say, and the language that it is in."""

    text: str
    language: str


@dataclass(frozen=True, slots=True)
class Phrasebook:
    """A language file. The first of them explains each key."""

    name: str
    seconds_per_character: float
    work_rooms: str
    lines: Mapping[str, str]
    cues: Mapping[str, str]
    reminders: Mapping[str, Sequence[str | Mapping[str, str]]]
    nudges: Mapping[str, Sequence[str]]
    voice: Mapping[str, Any]
    regions: Sequence[str] = ()

    def reminder(
        self, category: Category, turn: int, *, seated: bool, minutes: int
    ) -> str:
        """Return a category's line for that turn. None repeats until all are used."""
        choices = self.reminders[category]
        line = choices[turn % len(choices)]
        if not isinstance(line, str):
            line = line["seated" if seated else "text"]
        return line.format(minutes=minutes)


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

    def best(self, tag: str) -> str:
        """Return the language to use for a tag."""
        return self.match(tag) or next(iter(self))


def as_text(lines: Sequence[Line]) -> str:
    """Return lines as one written message."""
    return "\n".join(line.text for line in lines)
