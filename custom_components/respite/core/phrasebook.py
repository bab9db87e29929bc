"""The words of one language."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from .vocabulary import Category

FALLBACK_LANGUAGE = "en"


@dataclass(frozen=True, slots=True)
class Line:
    """Something to say, and the language that it is in."""

    text: str
    language: str


@dataclass(frozen=True, slots=True)
class Phrasebook:
    """A language file."""

    lines: Mapping[str, str]
    cues: Mapping[str, str]
    reminders: Mapping[str, Sequence[str | Mapping[str, str]]]
    voice: Mapping[str, Any]

    def reminder(
        self, category: Category, turn: int, *, seated: bool, minutes: int
    ) -> str:
        """Return a category's line for that turn. None repeats until all are used."""
        choices = self.reminders[category]
        line = choices[turn % len(choices)]
        if not isinstance(line, str):
            line = line["seated" if seated else "text"]
        return line.format(minutes=minutes)


def match_language(tag: str, known: Sequence[str]) -> str | None:
    """Return the known language that serves a tag such as `ja-JP` or `zh_CN`."""

    def base(language: str) -> str:
        return language.lower().replace("_", "-").partition("-")[0]

    return next((language for language in known if base(language) == base(tag)), None)


def as_text(lines: Sequence[Line]) -> str:
    """Return lines as one written message."""
    return "\n".join(line.text for line in lines)
