"""Matches hassil templates against any stretch of an utterance.

hassil's own matcher takes whole utterances only. This one reports every place where
a template can end, so that an utterance can be read as several parts in a row.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby, pairwise
import re
from typing import Final, NamedTuple

import hassil

from .labels import SpokenNames
from .spelling import NAME, Spelling

type Slots = tuple[tuple[str, float | str], ...]
type Ends = Sequence[tuple[int, Slots]]
type Node = str | Series | AnyOf | Slot | Figures | Spelled | Anything | OwnName

_DIGITS: Final = re.compile(r"(-?[0-9]+(?:\.[0-9]+)?)")
_CLOCK: Final = re.compile(r"([0-9]{1,2})[.:]([0-9]{2})(?![0-9])")


class Utterance:
    """Words run together, since transcribers disagree on where the spaces go."""

    def __init__(self, words: Sequence[str], names: Mapping[str, SpokenNames]) -> None:
        """Join the words, and remember where each began."""
        self.names = names
        self.text = "".join(words)
        self.gaps = [0, *accumulate(map(len, words))]
        self.seen: dict[tuple[AnyOf, int], Ends] = {}


def ends(node: Node, heard: Utterance, at: int) -> Ends:
    """List where the node can end when it starts at `at`, and with which slots."""
    if isinstance(node, str):
        return [(at + len(node), ())] if heard.text.startswith(node, at) else ()
    return node.ends(heard, at)


@dataclass(frozen=True, slots=True, eq=False)
class Series:
    """Each item in turn. Free words fit anywhere, so `needs` rules them out early."""

    items: tuple[Node, ...]
    needs: tuple[str, ...] = ()

    def ends(self, heard: Utterance, at: int) -> Ends:
        """Follow every way through the items."""
        if self.needs and not any(map(heard.text.__contains__, self.needs)):
            return ()
        reached: Ends = [(at, ())]
        for item in self.items:
            reached = [
                (end, slots + more)
                for start, slots in reached
                for end, more in ends(item, heard, start)
            ]
            if not reached:
                break
        return reached


class AnyOf:
    """Any one of the options."""

    __slots__ = ("_options", "openings", "optional")

    def __init__(self, options: Iterable[Node]) -> None:
        """Note how each option can open, so that most are never tried."""
        options = tuple(options)
        self._options = tuple((_openings(o), o) for o in options if o != "")
        self.openings = _shortest(text for texts, _ in self._options for text in texts)
        self.optional = any(map(_is_optional, options))

    def ends(self, heard: Utterance, at: int) -> Ends:
        """Try the options that could open here, once for each place."""
        opens_with = heard.text.startswith
        skipped: Ends = ((at, ()),) if self.optional else ()
        if not opens_with(self.openings, at):
            return skipped
        if (found := heard.seen.get((self, at))) is None:
            reached = dict.fromkeys(skipped)
            for openings, option in self._options:
                if opens_with(openings, at):
                    reached.update(dict.fromkeys(ends(option, heard, at)))
            found = heard.seen[self, at] = tuple(reached)
        return found


class LetterIndex:
    """A choice of very many options, looked up by their first letter.

    Every voice command in the home is tried against one, so most must fail quickly.
    """

    def __init__(self, options: Iterable[Node]) -> None:
        """File each option under every letter that it can open with."""
        initials = [({text[:1] for text in _openings(o)}, o) for o in options]
        self._options = {
            letter: tuple(o for own, o in initials if letter in own or "" in own)
            for letter in {""}.union(*(own for own, _ in initials))
        }

    def ends(self, heard: Utterance, at: int) -> Ends:
        """Try the options for the letter here, and those that open with free words."""
        options = self._options.get(heard.text[at : at + 1], self._options[""])
        return [end for option in options for end in ends(option, heard, at)]


@dataclass(frozen=True, slots=True, eq=False)
class Slot:
    """Words that stand for a value."""

    name: str
    value: float | str
    words: Node

    def ends(self, heard: Utterance, at: int) -> Ends:
        """Put the value ahead of the slots inside the words."""
        return [
            (end, ((self.name, self.value), *slots))
            for end, slots in ends(self.words, heard, at)
        ]


class Figures(NamedTuple):
    """Numbers in figures, one for each slot."""

    pattern: re.Pattern[str]
    slots: tuple[str, ...]

    def ends(self, heard: Utterance, at: int) -> Ends:
        """Take the whole number, never a part of it."""
        if not (found := self.pattern.match(heard.text, at)):
            return ()
        return [
            (
                found.end(),
                tuple(zip(self.slots, map(float, found.groups()), strict=True)),
            )
        ]


class Spelled:
    """A number in words."""

    def __init__(self, slot: str, values: Mapping[str, int]) -> None:
        """Take the words."""
        self.slot, self.values = slot, values
        self._longest = max(map(len, values))

    def ends(self, heard: Utterance, at: int) -> Ends:
        """Take each number that starts here."""
        last = min(len(heard.text), at + self._longest)
        return [
            (end, ((self.slot, self.values[word]),))
            for end in range(at + 1, last + 1)
            if (word := heard.text[at:end]) in self.values
        ]


@dataclass(frozen=True, slots=True, eq=False)
class Anything:
    """A few free words, such as what is being studied."""

    longest: int
    never: tuple[str, ...]

    def ends(self, heard: Utterance, at: int) -> Ends:
        """Take whole words, up to the first that could change the meaning."""
        if at not in heard.gaps:
            return ()
        gaps = heard.gaps[heard.gaps.index(at) :]
        found: list[tuple[int, Slots]] = []
        for start, end in pairwise(gaps[: self.longest + 1]):
            if heard.text.startswith(self.never, start) and any(
                heard.text.startswith(word, start) and start + len(word) in gaps
                for word in self.never
            ):
                break
            found.append((end, ()))
        return found


class OwnName(NamedTuple):
    """The name of one of the home's areas, or of a saved stretch."""

    kind: str

    def ends(self, heard: Utterance, at: int) -> Ends:
        """Take each name that starts here."""
        names = known.spellings if (known := heard.names.get(self.kind)) else ()
        if not heard.text.startswith(names, at):
            return ()
        found = (name for name in names if heard.text.startswith(name, at))
        return [(at + len(name), ((self.kind, name),)) for name in found]


def _openings(node: Node) -> tuple[str, ...]:
    """List texts one of which starts every match that is not empty."""
    match node:
        case str():
            return (node,) if node else ()
        case AnyOf():
            return node.openings
        case Slot():
            return _openings(node.words)
        case Figures():
            return tuple("-0123456789")
        case Spelled():
            return _shortest(node.values)
        case Series():
            openings: list[str] = []
            for item in node.items:
                openings += _openings(item)
                if not _is_optional(item):
                    break
            return _shortest(openings)
        case _:
            return ("",)


def _is_optional(node: Node) -> bool:
    match node:
        case AnyOf():
            return node.optional
        case Series():
            return all(map(_is_optional, node.items))
        case Slot():
            return _is_optional(node.words)
        case _:
            return node == ""


def _shortest(openings: Iterable[str]) -> tuple[str, ...]:
    """Drop the openings that a shorter one covers."""
    kept: list[str] = []
    for opening in sorted(openings):
        if not (kept and opening.startswith(kept[-1])):
            kept.append(opening)
    return tuple(kept)


class Compiler:
    """Turns templates into nodes. A rule or list is built once, and shared."""

    def __init__(
        self,
        spelling: Spelling,
        rules: Mapping[str, str],
        lists: Mapping[str, Mapping[str, float | str]],
        anything: Anything,
        numbers: Mapping[str, int],
    ) -> None:
        """Take what a language's templates can refer to."""
        self._spelling = spelling
        self._rule_texts = rules
        self._list_values = lists
        self._rules: dict[str, Node] = {}
        self._numbers = numbers
        self._lists: dict[tuple[str, str], Node] = {
            ("anything", "anything"): anything,
            ("area", "area"): OwnName("area"),
            ("saved", "saved"): OwnName("saved"),
            ("clock", "clock"): Figures(_CLOCK, ("hour", "minute")),
            ("person", "person"): NAME,
        }

    def template(self, text: str) -> Node:
        """Compile one template."""
        return self._node(hassil.parse_sentence(text).expression)

    def _node(self, expression: hassil.Expression) -> Node:
        match expression:
            case hassil.TextChunk():
                return self._spelling.joined(expression.text)
            case hassil.Alternative():
                return AnyOf(map(self._node, expression.items))
            case hassil.Sequence():
                return self._series(expression.items)
            case hassil.ListReference(list_name=name, slot_name=slot):
                if (name, slot) not in self._lists:
                    self._lists[name, slot] = self._list(name, slot)
                return self._lists[name, slot]
            case hassil.RuleReference(rule_name=name):
                if name not in self._rules:
                    self._rules[name] = self.template(self._rule_texts[name])
                return self._rules[name]
        message = f"Templates cannot hold a {type(expression).__name__}"
        raise ValueError(message)

    def _list(self, name: str, slot: str) -> Node:
        if name in ("digits", "spelled"):
            slot = "number" if slot == name else slot
            is_digits = name == "digits"
            return (
                Figures(_DIGITS, (slot,)) if is_digits else Spelled(slot, self._numbers)
            )
        return AnyOf(
            Slot(slot, value, self.template(text))
            for text, value in self._list_values[name].items()
        )

    def _series(self, expressions: Iterable[hassil.Expression]) -> Node:
        """Join neighbouring words first, since a spelling may span several."""
        items: list[Node] = []
        for is_text, run in groupby(
            expressions, lambda item: isinstance(item, hassil.TextChunk)
        ):
            if is_text:
                text = "".join(c.text for c in run if isinstance(c, hassil.TextChunk))
                items.append(self._spelling.joined(text))
            else:
                items.extend(map(self._node, run))
        items = [item for item in items if item != ""] or [""]
        if len(items) == 1:
            return items[0]
        series = Series(tuple(items))
        if _openings(series) != ("",):
            return series
        required = (_openings(item) for item in items if not _is_optional(item))
        return Series(series.items, next((o for o in required if o != ("",)), ()))
