"""Matches hassil templates against any stretch of an utterance.

Each node lists every place where it can end, so that an utterance can be read as
several parts in a row. hassil's own matcher understood as much, but it is too slow
for the event loop: with 3.12, an unrelated Japanese command took 1.37 times as long,
and the slowest sentence 76 ms instead of 2.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import accumulate, groupby, pairwise
import re
from typing import Any, Final, override

import hassil

from .spelling import NAME, Spelling

type Slots = tuple[tuple[str, float | str], ...]
type Ends = Sequence[tuple[int, Slots]]
type Words = Mapping[str, float | str]

_ANY: Final = ("",)
_DIGITS: Final = r"(-?[0-9]+(?:\.[0-9]+)?)"
_CLOCK: Final = r"([0-9]{1,2})[.:]([0-9]{2})(?![0-9])"


class Utterance:
    """Words run together, since transcribers disagree on where the spaces go."""

    def __init__(self, words: Sequence[str], lists: Mapping[str, Words]) -> None:
        """Remember where each word began. `lists` are the home's own."""
        self.text = "".join(words)
        self.gaps = [0, *accumulate(map(len, words))]
        self.lists = lists
        self.seen: dict[tuple[Node, int], Ends] = {}


class Node:
    """A piece of a template.

    Every match that is not empty starts with one of its `openings`. Each voice command
    in the home is tried, and those let most fail at once.
    """

    openings: tuple[str, ...] = _ANY
    optional = False

    def ends(self, heard: Utterance, at: int) -> Ends:
        """List where it can end when it starts at `at`, and with which slots."""
        raise NotImplementedError


class Text(Node):
    """Fixed words."""

    def __init__(self, text: str) -> None:
        self._text = text
        self.openings, self.optional = (text,) if text else (), not text

    @override
    def ends(self, heard: Utterance, at: int) -> Ends:
        is_here = heard.text.startswith(self._text, at)
        return [(at + len(self._text), ())] if is_here else ()


class Series(Node):
    """Each item in turn."""

    def __init__(self, items: Sequence[Node]) -> None:
        self._items = items
        required = [index for index, item in enumerate(items) if not item.optional]
        self.optional = not required
        self.openings = _openings(items[: required[0] + 1] if required else items)
        # Free words open anywhere, so the fixed words after them rule it out instead.
        fixed = (items[at].openings for at in required if items[at].openings != _ANY)
        self._needs = next(fixed, ()) if self.openings == _ANY else ()

    @override
    def ends(self, heard: Utterance, at: int) -> Ends:
        if self._needs and not any(map(heard.text.__contains__, self._needs)):
            return ()
        reached: Ends = [(at, ())]
        for item in self._items:
            reached = [
                (end, slots + more)
                for start, slots in reached
                for end, more in item.ends(heard, start)
            ]
            if not reached:
                break
        return reached


class AnyOf(Node):
    """Any one of the options. They are tried only once at each place."""

    def __init__(self, options: Iterable[Node]) -> None:
        self._options = tuple(options)
        self.openings = _openings(self._options)
        self.optional = any(option.optional for option in self._options)
        self._by_letter: dict[str, list[Node]] = {}

    def _opening_with(self, letter: str) -> list[Node]:
        if (found := self._by_letter.get(letter)) is None:
            found = self._by_letter[letter] = [
                option
                for option in self._options
                if any(each[:1] in ("", letter) for each in option.openings)
            ]
        return found

    @override
    def ends(self, heard: Utterance, at: int) -> Ends:
        opens_with = heard.text.startswith
        skipped: Ends = ((at, ()),) if self.optional else ()
        if not opens_with(self.openings, at):
            return skipped
        if (found := heard.seen.get((self, at))) is None:
            reached = dict.fromkeys(skipped)
            for option in self._opening_with(heard.text[at : at + 1]):
                if opens_with(option.openings, at):
                    reached.update(dict.fromkeys(option.ends(heard, at)))
            found = heard.seen[self, at] = tuple(reached)
        return found


class Slot(Node):
    """Words that stand for a value. It goes ahead of the slots inside them."""

    def __init__(self, name: str, value: float | str, words: Node) -> None:
        self._slot, self._words = (name, value), words
        self.openings, self.optional = words.openings, words.optional

    @override
    def ends(self, heard: Utterance, at: int) -> Ends:
        found = self._words.ends(heard, at)
        return [(end, (self._slot, *slots)) for end, slots in found]


class Figures(Node):
    """Numbers in figures, one for each slot. A part of a number is never taken."""

    openings = tuple("-0123456789")

    def __init__(self, pattern: str, *slots: str) -> None:
        self._pattern, self._slots = re.compile(pattern), slots

    @override
    def ends(self, heard: Utterance, at: int) -> Ends:
        if not (found := self._pattern.match(heard.text, at)):
            return ()
        numbers = map(float, found.groups())
        return [(found.end(), tuple(zip(self._slots, numbers, strict=True)))]


class Lookup(Node):
    """One of many words that stand for values: those given, or else the home's."""

    def __init__(self, slot: str, words: Words | None = None) -> None:
        self._slot, self._words = slot, words
        self.openings = _shortest(words or [""])

    @override
    def ends(self, heard: Utterance, at: int) -> Ends:
        words = self._words or heard.lists.get(self._slot, {})
        return [
            (end, ((self._slot, words[word]),))
            for end in range(at + 1, len(heard.text) + 1)
            if (word := heard.text[at:end]) in words
        ]


class Anything(Node):
    """A few free words, up to the first that could change the meaning."""

    def __init__(self, longest: int, never: tuple[str, ...]) -> None:
        self._longest, self._never = longest, never

    @override
    def ends(self, heard: Utterance, at: int) -> Ends:
        if at not in heard.gaps:
            return ()
        gaps = heard.gaps[heard.gaps.index(at) :]
        found: list[tuple[int, Slots]] = []
        for start, end in pairwise(gaps[: self._longest + 1]):
            if heard.text.startswith(self._never, start) and any(
                heard.text.startswith(word, start) and start + len(word) in gaps
                for word in self._never
            ):
                break
            found.append((end, ()))
        return found


def _openings(nodes: Iterable[Node]) -> tuple[str, ...]:
    return _shortest(opening for node in nodes for opening in node.openings)


def _shortest(openings: Iterable[str]) -> tuple[str, ...]:
    """Drop the openings that a shorter one covers."""
    kept: list[str] = []
    for opening in sorted(openings):
        if not (kept and opening.startswith(kept[-1])):
            kept.append(opening)
    return tuple(kept)


class Compiler:
    """Turns a language's templates into nodes. What recurs is built once."""

    def __init__(self, voice: Mapping[str, Any], spelling: Spelling) -> None:
        self._voice, self._spelling = voice, spelling
        self._numbers = spelling.numbers()
        self.template = cache(self._template)
        self._shared_list = cache(self._list)
        self._text = cache(lambda text: Text(spelling.joined(text)))

    def _template(self, text: str) -> Node:
        return self._node(hassil.parse_sentence(text).expression)

    def _node(self, expression: hassil.Expression) -> Node:
        match expression:
            case hassil.TextChunk():
                return self._text(expression.text)
            case hassil.Alternative():
                return AnyOf(map(self._node, expression.items))
            case hassil.Sequence():
                return self._series(expression.items)
            case hassil.ListReference(list_name=name, slot_name=slot):
                return self._shared_list(name, slot)
            case hassil.RuleReference(rule_name=name):
                return self.template(self._voice["rules"][name])
        message = f"Templates cannot hold a {type(expression).__name__}"
        raise ValueError(message)

    def _list(self, name: str, slot: str) -> Node:
        match name:
            case "digits":
                return Figures(_DIGITS, "number" if slot == name else slot)
            case "spelled":
                return Lookup("number" if slot == name else slot, self._numbers)
            case "clock":
                return Figures(_CLOCK, "hour", "minute")
            case "area" | "saved":
                return Lookup(name)
            case "person":
                return Text(NAME)
            case "anything":
                never = map(self._spelling.joined, self._voice[name]["never"])
                return Anything(self._voice[name]["longest"], (NAME, *never))
        values = self._voice["lists"][name]
        return AnyOf(Slot(slot, values[text], self.template(text)) for text in values)

    def _series(self, expressions: Iterable[hassil.Expression]) -> Node:
        """Join neighbouring words first, since a spelling may span several."""
        items: list[Node] = []
        for kind, run in groupby(expressions, type):
            if kind is hassil.TextChunk:
                chunks = (each for each in run if isinstance(each, hassil.TextChunk))
                items.append(self._text("".join(chunk.text for chunk in chunks)))
            else:
                items.extend(map(self._node, run))
        items = [item for item in items if item.openings]
        return items[0] if len(items) == 1 else Series(items)
