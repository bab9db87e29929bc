"""Reads an utterance in one language as a request.

An utterance is a row of parts: commands, fillers, reasons, a duration, a name. It is
ours only if every word belongs to a part. That is what keeps "I'm not sick" and "my
daughter is sick" out. Known words can still add up to something else, such as "I'm
getting cold", and a command's `unless` patterns hand those on.

What starts or ends a sick day must also be read by the closed list: the same templates
with only a few listed fillers, and no word such as "very" passed over.

The words themselves are in the `voice` section of each file in `languages/`.
"""

from collections.abc import Container, Iterator, Mapping, Set as AbstractSet
from datetime import timedelta
from enum import StrEnum, auto
import re
from typing import Any, Final, NamedTuple

from ...core.exercises import BodyArea
from ...core.specs import SPECS
from .halts import Halts
from .names import Labels
from .requests import DURING_REST, STATE, Ask, Request
from .spelling import Spelling, simplify
from .templates import AnyOf, Compiler, Slot, Slots, Utterance
from .times import TOMORROW, SpokenEnd, add_up

# These bound the work for a text that repeats our words without end.
_MOST_PARTS: Final = 12
_MOST_COMMANDS: Final = 3
_NO_CHOICES: Final = ("part", "half", "body_area")
_END_SLOTS: Final[tuple[str, ...]] = ("at", "hour", "minute", "shift", "half", "days")

# A wrong guess at one of these dims the home, wakes it, or is glad at bad news.
CLOSED: Final = {
    Ask.START_REST,
    Ask.RENEW_REST,
    Ask.STOP_REST,
    Ask.MOVE_REST,
    Ask.STOP,
    Ask.LIFT,
    Ask.FINE,
}
_OPEN_ENDED: Final = {Ask.START_REST, Ask.RENEW_REST, Ask.EXTEND_REST, Ask.MOVE_REST}
_WORK_STATES: Final = frozenset(a for a in Ask if a.startswith(STATE)) - {
    Ask.STATE_AUTO
}
# Things that are told. As a question ("am I ill?"), they ask for nothing.
_STATEMENTS: Final = _WORK_STATES | {
    Ask.START_REST,
    Ask.RENEW_REST,
    Ask.START_NAP,
    Ask.STOP_NAP,
    Ask.STOP_REST,
    Ask.MOVE_REST,
    Ask.FINE,
    Ask.DAY_OFF,
    Ask.LOG_BREAK,
}
_ENDED: Final = _WORK_STATES.union(
    (ask for ask in Ask if ask in SPECS and "until" in SPECS[ask].fields),
    (Ask.DAY_OFF, Ask.LATER, Ask.POMODORO, Ask.RENEW_REST),
)
# A duration makes sense beside these, even where it then changes nothing.
_TIMED: Final = _ENDED | {Ask.START_STRETCH, Ask.CHECK_ON_ME, Ask.LOG_BREAK}

# What may be said beside a request as its reason: "I'm on a call, pause reminders".
_REASONS: Final[dict[Ask, AbstractSet[Ask]]] = {
    Ask.START_STRETCH: {Ask.STATE_NORMAL, Ask.ACCEPT},
    Ask.STOP_STRETCH: {Ask.STOP, Ask.ENOUGH, Ask.DONE, Ask.STATE_NORMAL},
    Ask.SKIP_CUE: {Ask.ENOUGH, Ask.DONE, Ask.DECLINE},
    Ask.AVOID_EXERCISE: {Ask.ENOUGH, Ask.SKIP_CUE, Ask.DECLINE},
    Ask.PAUSE_STRETCH: {Ask.HOLD_ON},
    Ask.RESUME_STRETCH: {Ask.CARRY_ON, Ask.ACCEPT},
    Ask.CARRY_ON: {Ask.ACCEPT},
    Ask.REPEAT_CUE: {Ask.HOLD_ON},
    Ask.POMODORO: {Ask.STATE_FOCUS},
    Ask.ENOUGH: {Ask.DONE},
    Ask.DONE: {Ask.ACCEPT},
    Ask.DISMISS_REMINDER: {Ask.DECLINE},
    Ask.START_REST: {Ask.MOVE_REST, Ask.START_NAP},
    Ask.RENEW_REST: {Ask.START_NAP},
    Ask.STOP_REST: {Ask.STOP, Ask.LIFT, Ask.FINE},
    Ask.LIFT: {Ask.FINE},
    **dict.fromkeys(
        DURING_REST - {Ask.MOVE_REST, Ask.START_NAP, Ask.STOP_NAP},
        frozenset({Ask.START_REST}),
    ),
    Ask.EXTEND_QUIET: {Ask.START_REST},
    Ask.STATE_STUDY: {Ask.STATE_FOCUS},
    Ask.PAUSE_REMINDERS: _WORK_STATES | {Ask.ENOUGH, Ask.DONE},
    Ask.RESUME_REMINDERS: {Ask.STATE_NORMAL},
    Ask.DAY_OFF: _WORK_STATES | {Ask.PAUSE_REMINDERS, Ask.DECLINE},
    Ask.SNOOZE: _WORK_STATES | {Ask.LATER, Ask.DECLINE},
    Ask.LATER: _WORK_STATES | {Ask.DECLINE},
    Ask.LOG_BREAK: {Ask.STATE_NORMAL, Ask.DONE, Ask.ACCEPT, Ask.DECLINE},
    Ask.READ_CALENDAR: {Ask.START_REST, Ask.ACCEPT},
    Ask.STOP: {Ask.ENOUGH, Ask.DONE, Ask.FINE},
}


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
    body_areas: frozenset[str] = frozenset()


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
        self._closed = _Reader({**voice, **closed}, {*CLOSED, Ask.START_NAP})
        # Some ways of saying yes are words that are passed over in any other sentence.
        self._yes = set(map(simplify, voice["commands"][Ask.ACCEPT]["say"]))
        self.halts = Halts(voice, self._open.spelling)

    def read(self, simple: str, labels: Labels, *, asked: bool) -> Request | None:
        """Read simplified text. `asked` tells of a question mark, which that drops."""
        if simple in self._yes:
            return Request(Ask.ACCEPT)
        request = self._open.read(simple, labels, asked=asked)
        if request is None or request.ask not in CLOSED:
            return request
        plain = self._closed.read(simple, labels, asked=asked)
        # Any way of saying stop will do for a stretch.
        return plain or (Request(Ask.ENOUGH) if request.ask is Ask.STOP else None)


class _Reader:
    def __init__(self, voice: Mapping[str, Any], asks: Container[Ask]) -> None:
        self.spelling = Spelling(voice)
        compiler = Compiler(voice, self.spelling)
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
        self._part = AnyOf(
            Slot("part", kind, AnyOf(map(compiler.template, texts)))
            for kind, texts in templates.items()
        )

    def read(self, simple: str, labels: Labels, *, asked: bool) -> Request | None:
        """Return what the text asks for, unless a pattern rules that out."""
        heard = Utterance(self.spelling.words(simple), labels.lists)
        for parse in self._parses(heard, asked=asked):
            if request := _request(parse, labels, simple):
                unless = self._unless.get(request.ask)
                is_ruled_out = unless and unless.search(self.spelling.respaced(simple))
                return None if is_ruled_out else request
        return None

    def _parses(self, heard: Utterance, *, asked: bool) -> Iterator[Parse]:
        """Yield the rows of parts that cover every word, the shortest first."""
        reached = [(0, Parse(marks=frozenset({Part.QUESTION} if asked else ())))]
        seen = set(reached)
        for _ in range(_MOST_PARTS):
            steps = dict.fromkeys(
                (end, longer)
                for at, parse in reached
                for end, slots in self._part.ends(heard, at)
                if end > at and end in heard.gaps
                if (longer := _with_part(parse, slots))
            )
            if not (reached := [step for step in steps if step not in seen]):
                return
            seen.update(reached)
            yield from (parse for at, parse in reached if at == len(heard.text))


def _with_part(parse: Parse, slots: Slots) -> Parse | None:
    """Add one part to a parse, unless the two contradict each other."""
    values = dict(slots)
    kind = values["part"]
    if kind in {Part.FILLER, Part.PERSON}:
        return parse
    if kind is Part.REASON:
        return parse._replace(marks=parse.marks | {kind})
    duration = add_up((name, n) for name, n in slots if not isinstance(n, str))
    if duration is not None:
        if parse.duration not in {None, duration}:
            return None
        parse = parse._replace(duration=duration)
    if timed := {key: values[key] for key in _END_SLOTS if key in values}:
        if parse.until or not (until := SpokenEnd.from_slots(timed)):
            return None
        parse = parse._replace(until=until)
    if isinstance(kind, Part):
        return parse._replace(marks=parse.marks | {kind})
    asks = parse.asks | {Ask(str(kind))}
    words = {k: v for k, v in slots if isinstance(v, str) and k not in _NO_CHOICES}
    area = words.pop("area", parse.area)
    if len(asks) > _MOST_COMMANDS or parse.area not in {None, area}:
        return None
    # A command may hold a part's words inside its own.
    marks = {part for part in Part if words.pop(part, None)}
    return parse._replace(
        asks=asks,
        marks=parse.marks | marks,
        area=area,
        body_areas=parse.body_areas | {str(v) for k, v in slots if k == "body_area"},
        choices=(*parse.choices, *words.items()),
    )


def _request(parse: Parse, labels: Labels, simple: str) -> Request | None:
    """Say what a whole row of parts asks for, if it makes sense."""
    asks, marks, duration, until, area, choices, body = parse
    if open_ended := Part.OPEN_ENDED in marks:
        # By itself it extends a sick day, and beside a start it needs none running.
        asks -= {Ask.EXTEND_REST, Ask.EXTEND_QUIET}
        asks = asks or frozenset({Ask.EXTEND_REST})
    # The others must only explain it. Two real requests give none.
    ask = next((a for a in sorted(asks) if asks <= {a, *_REASONS.get(a, ())}), None)
    is_question = Part.QUESTION in marks and Part.POLITE not in marks
    if (
        ask is None
        or (is_question and ask in _STATEMENTS)
        or (duration is not None and ask not in _TIMED)
        or (until and ask not in _ENDED)
        or (open_ended and ask not in _OPEN_ENDED)
        or open_ended + bool(until) + (duration is not None) > 1
        or (area and ask not in {Ask.START_REST, Ask.MOVE_REST})
        # "Okay, I'm busy" is no yes.
        or (Part.REASON in marks and ask is Ask.ACCEPT)
        # "I have a meeting today" is not about now.
        or (Part.TODAY in marks and ask is Ask.STATE_MEETING)
    ):
        return None
    if ask in {Ask.PAUSE_REMINDERS, Ask.DAY_OFF}:
        is_timed = until or duration is not None
        if until == TOMORROW or (Part.TODAY in marks and not is_timed):
            return Request(Ask.DAY_OFF)
        ask = Ask.PAUSE_REMINDERS if until else ask
    chosen = dict(choices)
    if saved := labels.meant("saved", chosen.get("saved", ""), simple):
        chosen = {"routine": saved.name}
    where = labels.meant("area", area or "", simple)
    areas = tuple(each for each in BodyArea if each in body)
    given = {"body_areas": areas, "nap": Ask.START_NAP in asks - {ask}}
    fields = {key: value for key, value in given.items() if value}
    return Request(ask, duration, chosen, open_ended, where, until, fields)
