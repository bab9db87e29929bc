"""The ways to say each area's name. A name is looked for, never compiled."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from itertools import islice, product
import re
from typing import Any, Final, NamedTuple

import hassil
from hassil.sample import sample_sentence

from .spelling import Spelling, simplify

# This bounds the spellings of a name that is full of numbers.
_MOST_SPELLINGS: Final = 32


class Label(NamedTuple):
    """An area's name, or one of its aliases."""

    text: str
    area_id: str
    is_alias: bool = False


class NamedArea(NamedTuple):
    """A name as the home writes it, and every area that goes by it."""

    name: str
    ids: tuple[str, ...]


class AreaNames:
    """The home's areas as one language spells them. Nothing is built until asked."""

    def __init__(self, labels: Iterable[Label], voice: Mapping[str, Any]) -> None:
        self._labels = labels
        self._voice = voice

    @cached_property
    def spellings(self) -> tuple[str, ...]:
        """Every name, spelled as heard words are."""
        return tuple(self._by_spelling)

    def called(self, name: str) -> NamedArea | None:
        """Look up a name that was given by itself."""
        return self.meant(self._spelling.joined(name), simplify(name))

    def meant(self, spelled: str, simple: str) -> NamedArea | None:
        """Look up one of the `spellings`, found in a text. Names outrank aliases."""

        def fit(label: Label) -> tuple[int, bool]:
            # Spelling drops empty words, which alone tell "Little room" from "Room".
            whole = simplify(label.text).replace(" ", "")
            return len(whole) * (whole in simple.replace(" ", "")), not label.is_alias

        if not (labels := self._by_spelling.get(spelled)):
            return None
        best = max(labels, key=fit)
        ids = {label.area_id for label in labels if fit(label) == fit(best)}
        return NamedArea(best.text, tuple(sorted(ids)))

    @cached_property
    def _spelling(self) -> Spelling:
        return Spelling(self._voice)

    @cached_property
    def _by_spelling(self) -> dict[str, list[Label]]:
        numerals = self._numerals()
        found: dict[str, list[Label]] = {}
        for label in self._labels:
            if spelled := self._spelling.joined(label.text):
                for each in _renumbered(spelled, numerals):
                    found.setdefault(each, []).append(label)
        return found

    def _numerals(self) -> dict[str, list[str]]:
        """Return, for each way to write a number, all the ways."""
        numerals: dict[str, list[str]] = {}
        for template, value in self._voice["lists"]["number"].items():
            ways = numerals.setdefault(str(value), [str(value)])
            for text in sample_sentence(hassil.parse_sentence(template)):
                ways.append(self._spelling.joined(text))
                numerals[ways[-1]] = ways
        return numerals


def _renumbered(name: str, numerals: Mapping[str, list[str]]) -> Iterator[str]:
    """Yield a name with its numbers in figures and in words, as it is written first."""
    known = "|".join(map(re.escape, sorted(numerals, key=len, reverse=True)))
    pieces = re.split(f"({known})", name)
    ways = (dict.fromkeys([piece, *numerals.get(piece, ())]) for piece in pieces)
    return map("".join, islice(product(*ways), _MOST_SPELLINGS))


class Areas:
    """The home's areas, in every language."""

    def __init__(
        self, labels: Iterable[Label], voices: Mapping[str, Mapping[str, Any]]
    ) -> None:
        self.labels = frozenset(labels)
        ordered = sorted(self.labels)
        self._names = {key: AreaNames(ordered, voice) for key, voice in voices.items()}

    def __getitem__(self, language: str) -> AreaNames:
        """Return their names in a language."""
        return self._names[language]
