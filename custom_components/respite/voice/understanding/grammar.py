"""Reads an utterance in one language as a request.

An utterance is a row of parts: commands, fillers, reasons, a duration, a name. It is
ours only if every word belongs to a part. That is what keeps "I'm not sick" and "my
daughter is sick" out. Known words can still add up to something else, such as "I'm
getting cold", and a command's `unless` patterns hand those on.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from datetime import timedelta
from enum import StrEnum, auto
import re
from typing import Any, Final, NamedTuple

from .areas import AreaNames
from .durations import add_up
from .requests import OPEN_ENDED, STATEMENTS, TIMED, Ask, Request, main_ask
from .spelling import NAME, Spelling
from .templates import AnyOf, Anything, Compiler, LetterIndex, Slot, Slots, Utterance

# These bound the work for a text that repeats our words without end.
_MOST_PARTS: Final = 12
_MOST_COMMANDS: Final = 3


class Part(StrEnum):
    """The keys of `voice.parts` in a language file."""

    FILLER = auto()
    REASON = auto()
    PERSON = auto()
    DURATION = auto()
    TODAY = auto()
    OPEN_ENDED = auto()
    QUESTION = auto()
    POLITE = auto()


class Parse(NamedTuple):
    """What the parts so far have said."""

    asks: frozenset[Ask] = frozenset()
    marks: frozenset[Part] = frozenset()
    duration: timedelta | None = None
    area: str | None = None
    choices: tuple[tuple[str, str], ...] = ()


class Grammar:
    """The compiled sentences of one language."""

    def __init__(self, voice: Mapping[str, Any]) -> None:
        """Compile a language file's `voice` section. Too slow for the event loop."""
        spelling = Spelling(voice)
        never = (NAME, *map(spelling.joined, voice["anything"]["never"]))
        anything = Anything(voice["anything"]["longest"], never)
        compiler = Compiler(spelling, voice["rules"], voice["lists"], anything)
        templates: dict[Ask | Part, list[str]] = {
            **{Ask(ask): c["templates"] for ask, c in voice["commands"].items()},
            **{Part(part): texts for part, texts in voice["parts"].items()},
        }
        self._spelling = spelling
        self._unless = {
            Ask(ask): re.compile("|".join(command["unless"]))
            for ask, command in voice["commands"].items()
            if "unless" in command
        }
        self._parts = LetterIndex(
            Slot("part", kind, AnyOf(map(compiler.template, texts)))
            for kind, texts in templates.items()
        )

    def read(
        self, simple: str, areas: AreaNames | None = None, *, asked: bool = False
    ) -> Request | None:
        """Read simplified text. The reading with the fewest parts wins.

        `asked` tells of a question mark, which simplifying drops.
        """
        heard = Utterance(self._spelling.words(simple), areas)
        reached = [(0, Parse(marks=frozenset({Part.QUESTION} if asked else ())))]
        seen = set(reached)
        for _ in range(_MOST_PARTS):
            steps = dict.fromkeys(
                step
                for at, reading in reached
                for step in self._steps(heard, at, reading)
            )
            reached = [step for step in steps if step not in seen]
            if not reached:
                break
            seen.update(reached)
            for at, reading in reached:
                if at == len(heard.text) and (request := _request(reading)):
                    if areas and reading.area:
                        area = areas.meant(reading.area, simple)
                        request = replace(request, area=area)
                    return None if self._is_ruled_out(request, simple) else request
        return None

    def _is_ruled_out(self, request: Request, simple: str) -> bool:
        unless = self._unless.get(request.ask)
        return bool(unless and unless.search(self._spelling.respaced(simple)))

    def _steps(
        self, heard: Utterance, at: int, reading: Parse
    ) -> Iterator[tuple[int, Parse]]:
        for end, slots in self._parts.ends(heard, at):
            if end > at and end in heard.gaps and (more := _with_part(reading, slots)):
                yield end, more


def _with_part(reading: Parse, slots: Slots) -> Parse | None:
    """Add one part to a reading, unless the two contradict each other."""
    values = dict(slots)
    kind = values["part"]
    if kind in {Part.FILLER, Part.REASON, Part.PERSON}:
        return reading
    duration = add_up((name, n) for name, n in slots if not isinstance(n, str))
    if duration is not None:
        if reading.duration not in {None, duration}:
            return None
        reading = reading._replace(duration=duration)
    if isinstance(kind, Part):
        return reading._replace(marks=reading.marks | {kind})
    asks = reading.asks | {Ask(str(kind))}
    if len(asks) > _MOST_COMMANDS:
        return None
    words = {k: v for k, v in slots if isinstance(v, str) and k != "part"}
    area = words.pop("area", reading.area)
    if reading.area not in {None, area}:
        return None
    # A command may hold a part's words inside its own.
    marks = {part for part in Part if words.pop(part, None)}
    return reading._replace(
        asks=asks,
        marks=reading.marks | marks,
        area=area,
        choices=(*reading.choices, *words.items()),
    )


def _request(reading: Parse) -> Request | None:
    """Say what a whole reading asks for, if it makes sense."""
    asks, marks = reading.asks, reading.marks
    if open_ended := Part.OPEN_ENDED in marks:
        # By itself it extends a sick day, and beside a start it needs none running.
        asks = asks - {Ask.EXTEND_REST} or frozenset({Ask.EXTEND_REST})
    ask = main_ask(asks)
    is_question = Part.QUESTION in marks and Part.POLITE not in marks
    if (
        ask is None
        or (is_question and ask in STATEMENTS)
        or (reading.duration is not None and ask not in TIMED)
        or (open_ended and (ask not in OPEN_ENDED or reading.duration is not None))
        or (reading.area and ask not in {Ask.START_REST, Ask.MOVE_REST})
        # "I have a meeting today" is not about now.
        or (Part.TODAY in marks and ask is Ask.STATE_MEETING)
    ):
        return None
    if Part.TODAY in marks and ask is Ask.PAUSE_REMINDERS and reading.duration is None:
        return Request(Ask.DAY_OFF)
    return Request(ask, reading.duration, dict(reading.choices), open_ended)
