"""The ways to say the name of each area and saved stretch. None is compiled."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import islice, product
import re
from typing import Any, Final, NamedTuple

from ...core.phrasebook import Phrasebooks
from .figures import number_words
from .spelling import Spelling, simplify

# This bounds the spellings of a name that is full of numbers.
_MOST_SPELLINGS: Final = 32
_IN_NAMES: Final = range(1, 21)


class Label(NamedTuple):
    """A name or an alias, and the id of what it names."""

    text: str
    key: str
    is_alias: bool = False


class Named(NamedTuple):
    """A name as the home writes it, and everything that goes by it."""

    name: str
    ids: tuple[str, ...]


class SpokenNames:
    """Some names as one language spells them. Nothing is built until asked."""

    def __init__(self, labels: Sequence[Label], voice: Mapping[str, Any]) -> None:
        self._labels = labels
        self._voice = voice

    @cached_property
    def spellings(self) -> tuple[str, ...]:
        """Every name, spelled as heard words are."""
        return tuple(self._by_spelling)

    def called(self, name: str) -> Named | None:
        """Look up a name that was given by itself."""
        return self.meant(self._spelling.joined(name), simplify(name))

    def meant(self, spelled: str, simple: str) -> Named | None:
        """Look up one of the `spellings`, found in a text. Names outrank aliases."""

        def fit(label: Label) -> tuple[int, bool]:
            # Spelling drops empty words, which alone tell "Little room" from "Room".
            whole = simplify(label.text).replace(" ", "")
            return len(whole) * (whole in simple.replace(" ", "")), not label.is_alias

        if not (labels := self._by_spelling.get(spelled)):
            return None
        best = max(labels, key=fit)
        ids = {label.key for label in labels if fit(label) == fit(best)}
        return Named(best.text, tuple(sorted(ids)))

    @cached_property
    def _spelling(self) -> Spelling:
        return Spelling(self._voice)

    @cached_property
    def _by_spelling(self) -> dict[str, list[Label]]:
        numerals = self._numerals() if self._labels else {}
        found: dict[str, list[Label]] = {}
        # The closed list passes over fewer words, in a name too.
        spellings = (self._spelling, Spelling({**self._voice, **self._voice["closed"]}))
        for label in self._labels:
            for spelled in dict.fromkeys(each.joined(label.text) for each in spellings):
                for each in _renumbered(spelled, numerals) if spelled else ():
                    found.setdefault(each, []).append(label)
        return found

    def _numerals(self) -> dict[str, list[str]]:
        """Return, for each way to write a number, all the ways."""
        numerals: dict[str, list[str]] = {}
        words = number_words(self._voice["numbers"], self._spelling.joined, _IN_NAMES)
        for word, value in words.items():
            ways = numerals[word] = numerals.setdefault(str(value), [str(value)])
            ways.append(word)
        return numerals


def _renumbered(name: str, numerals: Mapping[str, list[str]]) -> Iterator[str]:
    """Yield a name with its numbers in figures and in words, as it is written first."""
    known = "|".join(map(re.escape, sorted(numerals, key=len, reverse=True)))
    pieces = re.split(f"({known})", name)
    ways = (dict.fromkeys([piece, *numerals.get(piece, ())]) for piece in pieces)
    return map("".join, islice(product(*ways), _MOST_SPELLINGS))


class Labels:
    """The home's names of each kind, in whichever language is asked for."""

    def __init__(self, languages: Phrasebooks, **kinds: Iterable[Label]) -> None:
        self._languages = languages
        self.kinds = tuple((kind, tuple(sorted(each))) for kind, each in kinds.items())
        self._spoken: dict[str, dict[str, SpokenNames]] = {}

    def __getitem__(self, language: str) -> Mapping[str, SpokenNames]:
        """Return them as a language spells them."""
        if language not in self._spoken:
            voice = self._languages[language].voice
            self._spoken[language] = {k: SpokenNames(v, voice) for k, v in self.kinds}
        return self._spoken[language]
