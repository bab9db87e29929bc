"""The ways to say the name of a person, an area or a saved stretch."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice, product
import re
from typing import Any, Final, NamedTuple

from ...core.phrasebook import Phrasebooks
from .spelling import NAME, Spelling, fold_letters, simplify, spoken_name

# This bounds the spellings of a name that is full of numbers.
_MOST_SPELLINGS: Final = 32
_NUMBERS_IN_NAMES: Final = range(1, 21)


class Names:
    """The ways to say each person's name. A name is looked for, never compiled."""

    def __init__(
        self,
        titles: Mapping[str, str],
        languages: Phrasebooks,
        aliases: Mapping[str, Sequence[str]] = {},
    ) -> None:
        """Take the names by entry id. A whole name outranks an alias or part of one."""
        self.titles = titles
        self._languages = languages
        whole: dict[str, set[str]] = {}
        short: dict[str, set[str]] = {}
        for entry_id, title in titles.items():
            if words := spoken_name(title, languages).split():
                for name in (" ".join(words), "".join(words)):
                    whole.setdefault(name, set()).add(entry_id)
                # In other scripts, the given name may come last.
                for name in words[:1] if words[0].isascii() else words:
                    short.setdefault(name, set()).add(entry_id)
        for entry_id, theirs in aliases.items():
            for alias in filter(
                None, (spoken_name(each, languages) for each in theirs)
            ):
                short.setdefault(alias, set()).add(entry_id)
        self._owners = short | whole
        self.spoken = tuple(sorted(self._owners, key=len, reverse=True))

    def owners(self, name: str) -> frozenset[str]:
        """Return who goes by a name."""
        return frozenset(self._owners.get(spoken_name(name, self._languages), ()))

    def marked(self, simple: str) -> Iterator[tuple[str, frozenset[str]]]:
        """Yield the text with each name that it may hold marked."""
        folded = fold_letters(
            simple, (b.same_letters for b in self._languages.values())
        )
        for name in filter(folded.__contains__, self.spoken):
            # German and Dutch write "Mia's" with no apostrophe.
            alone = rf"(?<![a-z]){re.escape(name)}(?=s?(?![a-z]))"
            if found := re.search(alone if name.isascii() else re.escape(name), folded):
                text = simple[: found.start()] + NAME + simple[found.end() :]
                yield text, frozenset(self._owners[name])


def who_is_called(
    name: str, people: Mapping[str, Sequence[str]], languages: Phrasebooks
) -> frozenset[str]:
    """Return who has a name or else had it. Each entry id has its present one first."""
    names = {
        f"{entry_id} {age}": each
        for entry_id, theirs in people.items()
        for age, each in enumerate(theirs)
    }
    exact = {key for key, each in names.items() if each == name}
    alike = exact | Names(names, languages).owners(name)
    present = {f"{entry_id} 0" for entry_id in people}
    found = exact & present or alike & present or alike
    return frozenset(key.partition(" ")[0] for key in found)


class Label(NamedTuple):
    """A name or an alias of an `area` or a `saved` stretch, and the id of that."""

    kind: str
    text: str
    key: str = ""
    is_alias: bool = False


class Named(NamedTuple):
    """A name as the home writes it, and everything that goes by it."""

    name: str
    ids: tuple[str, ...]


class Labels:
    """The home's labels as one language spells them."""

    def __init__(self, labels: Iterable[Label], voice: Mapping[str, Any]) -> None:
        """Spell each label in every way. Too slow for the event loop."""
        self._spelling = Spelling(voice)
        # The closed list passes over fewer words, in a name too.
        closed = Spelling({**voice, **voice["closed"]})
        numerals: dict[str, list[str]] = {}
        for word, value in self._spelling.numbers(_NUMBERS_IN_NAMES).items():
            ways = numerals[word] = numerals.setdefault(str(value), [str(value)])
            ways.append(word)
        self._labels: dict[tuple[str, str], list[Label]] = {}
        # What `{area}` and `{saved}` take. Each spelling stands for itself.
        self.lists: dict[str, dict[str, str]] = {}
        for label in sorted(labels):
            for name in {self._spelling.joined(label.text), closed.joined(label.text)}:
                for spelled in _renumbered(name, numerals) if name else ():
                    self._labels.setdefault((label.kind, spelled), []).append(label)
                    self.lists.setdefault(label.kind, {})[spelled] = spelled

    def called(self, kind: str, name: str) -> Named | None:
        """Look up a name that was given by itself."""
        return self.meant(kind, self._spelling.joined(name), simplify(name))

    def meant(self, kind: str, spelled: str, simple: str) -> Named | None:
        """Look up a spelling that was found in a text. Names outrank aliases."""

        def fit(label: Label) -> tuple[int, bool]:
            # Spelling drops empty words, which alone tell "Little room" from "Room".
            whole = simplify(label.text).replace(" ", "")
            return len(whole) * (whole in simple.replace(" ", "")), not label.is_alias

        if not (labels := self._labels.get((kind, spelled))):
            return None
        best = max(labels, key=fit)
        ids = {label.key for label in labels if fit(label) == fit(best)}
        return Named(best.text, tuple(sorted(ids)))


def _renumbered(name: str, numerals: Mapping[str, list[str]]) -> Iterator[str]:
    """Yield a name with its numbers in figures and in words, as it is written first."""
    known = "|".join(map(re.escape, sorted(numerals, key=len, reverse=True)))
    pieces = re.split(f"({known})", name)
    ways = (dict.fromkeys([piece, *numerals.get(piece, ())]) for piece in pieces)
    return map("".join, islice(product(*ways), _MOST_SPELLINGS))
