"""Reads an utterance in one language as a request.

An utterance is a row of parts: commands, fillers, reasons, a duration, a name. It is
ours only if every word belongs to a part. That is what keeps "I'm not sick" and "my
daughter is sick" out. Known words can still add up to something else, such as "I'm
getting cold", and a command's `unless` patterns hand those on.

What starts or ends a sick day must also be read by the closed list: the same templates
with only a few listed fillers, and no word such as "very" passed over.
"""

from collections.abc import Container, Iterator, Mapping
from dataclasses import replace
from datetime import timedelta
from enum import StrEnum, auto
import re
from typing import Any, Final, NamedTuple

from .durations import add_up
from .ends import TOMORROW, SpokenEnd
from .figures import number_words
from .halts import Halts
from .labels import SpokenNames
from .requests import (
    CLOSED,
    ENDED,
    OPEN_ENDED,
    STATEMENTS,
    TIMED,
    Ask,
    Request,
    main_ask,
)
from .spelling import NAME, Spelling
from .templates import AnyOf, Anything, Compiler, LetterIndex, Slot, Slots, Utterance

type OwnNames = Mapping[str, SpokenNames]

# These bound the work for a text that repeats our words without end.
_MOST_PARTS: Final = 12
_MOST_COMMANDS: Final = 3
_END_SLOTS: Final[tuple[str, ...]] = ("at", "hour", "minute", "shift", "half", "days")


class Part(StrEnum):
    """The keys of `voice.parts` in a language file."""

    FILLER = auto()
    REASON = auto()
    PERSON = auto()
    DURATION = auto()
    UNTIL = auto()
    TODAY = auto()
    OPEN_ENDED = auto()
    QUESTION = auto()
    POLITE = auto()


class Parse(NamedTuple):
    """What the parts so far have said."""

    asks: frozenset[Ask] = frozenset()
    marks: frozenset[Part] = frozenset()
    duration: timedelta | None = None
    until: SpokenEnd | None = None
    area: str | None = None
    choices: tuple[tuple[str, str], ...] = ()


class Grammar:
    """The compiled sentences of one language."""

    def __init__(self, voice: Mapping[str, Any]) -> None:
        """Compile a language file's `voice` section. Too slow for the event loop."""
        closed, parts = voice["closed"], voice["parts"]
        both = {
            part: [*parts.get(part, ()), *closed["parts"].get(part, ())]
            for part in {*parts, *closed["parts"]}
        }
        self._open = _Reader({**voice, "parts": both}, set(Ask))
        self._closed = _Reader({**voice, **closed}, CLOSED)
        self.halts = Halts(voice, self._open.spelling)

    def read(
        self, simple: str, names: OwnNames | None = None, *, asked: bool = False
    ) -> Request | None:
        """Read simplified text. `asked` tells of a question mark, which that drops."""
        request = self._open.read(simple, names or {}, asked=asked)
        if request is None or request.ask not in CLOSED:
            return request
        plain = self._closed.read(simple, names or {}, asked=asked)
        # Any way of saying stop will do for a stretch.
        return plain or (Request(Ask.ENOUGH) if request.ask is Ask.STOP else None)


class _Reader:
    def __init__(self, voice: Mapping[str, Any], asks: Container[Ask]) -> None:
        spelling = self.spelling = Spelling(voice)
        never = (NAME, *map(spelling.joined, voice["anything"]["never"]))
        compiler = Compiler(
            spelling,
            voice["rules"],
            voice["lists"],
            Anything(voice["anything"]["longest"], never),
            number_words(voice["numbers"], spelling.joined),
        )
        commands = {Ask(k): each for k, each in voice["commands"].items() if k in asks}
        templates: dict[Ask | Part, list[str]] = {
            **{ask: command["templates"] for ask, command in commands.items()},
            **{Part(part): texts for part, texts in sorted(voice["parts"].items())},
        }
        self._unless = {
            ask: re.compile("|".join(command["unless"]))
            for ask, command in commands.items()
            if "unless" in command
        }
        self._parts = LetterIndex(
            Slot("part", kind, AnyOf(map(compiler.template, texts)))
            for kind, texts in templates.items()
        )

    def read(self, simple: str, names: OwnNames, *, asked: bool) -> Request | None:
        """Return the reading with the fewest parts."""
        heard = Utterance(self.spelling.words(simple), names)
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
                    request = _with_names(request, reading, names, simple)
                    return None if self._is_ruled_out(request, simple) else request
        return None

    def _is_ruled_out(self, request: Request, simple: str) -> bool:
        unless = self._unless.get(request.ask)
        return bool(unless and unless.search(self.spelling.respaced(simple)))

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
    if timed := {key: values[key] for key in _END_SLOTS if key in values}:
        if reading.until or not (until := SpokenEnd.from_slots(timed)):
            return None
        reading = reading._replace(until=until)
    if isinstance(kind, Part):
        return reading._replace(marks=reading.marks | {kind})
    asks = reading.asks | {Ask(str(kind))}
    words = {k: v for k, v in slots if isinstance(v, str) and k not in ("part", "half")}
    area = words.pop("area", reading.area)
    if len(asks) > _MOST_COMMANDS or reading.area not in {None, area}:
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
        asks = asks - {Ask.EXTEND_REST, Ask.EXTEND_QUIET} or frozenset(
            {Ask.EXTEND_REST}
        )
    ask = main_ask(asks)
    is_question = Part.QUESTION in marks and Part.POLITE not in marks
    if (
        ask is None
        or (is_question and ask in STATEMENTS)
        or (reading.duration is not None and ask not in TIMED)
        or (reading.until and ask not in ENDED)
        or (open_ended and ask not in OPEN_ENDED)
        or open_ended + bool(reading.until) + (reading.duration is not None) > 1
        or (reading.area and ask not in {Ask.START_REST, Ask.MOVE_REST})
        # "I have a meeting today" is not about now.
        or (Part.TODAY in marks and ask is Ask.STATE_MEETING)
    ):
        return None
    is_timed = reading.until or reading.duration is not None
    if ask in {Ask.PAUSE_REMINDERS, Ask.DAY_OFF}:
        if reading.until == TOMORROW or (Part.TODAY in marks and not is_timed):
            return Request(Ask.DAY_OFF)
        ask = Ask.PAUSE_REMINDERS if reading.until else ask
    choices = dict(reading.choices)
    return Request(ask, reading.duration, choices, open_ended, until=reading.until)


def _with_names(
    request: Request, reading: Parse, names: OwnNames, simple: str
) -> Request:
    """Look up the area or the saved stretch that was named."""
    if reading.area:
        return replace(request, area=names["area"].meant(reading.area, simple))
    if (spelled := request.choices.get("saved")) and (
        saved := names["saved"].meant(spelled, simple)
    ):
        return replace(request, choices={"routine": saved.name})
    return request
