"""What can be asked for in words, and what several things said at once come to."""

from collections.abc import Mapping, Set as AbstractSet
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from enum import StrEnum, auto
from typing import Final, cast

from ...core import commands
from ...core.specs import SPECS, CommandSpec
from ...core.vocabulary import Routine
from .ends import SpokenEnd
from .labels import Named

# Halfway between the quick routine and the others.
_QUICK_UP_TO: Final = timedelta(minutes=3.5)
# The name of a work state follows this in an `Ask`.
STATE: Final = "state_"


class Ask(StrEnum):
    """The keys of `voice.commands` in a language file. Most name a command."""

    START_STRETCH = auto()
    STOP_STRETCH = auto()
    SKIP_CUE = auto()
    START_REST = auto()
    STOP_REST = auto()
    EXTEND_REST = auto()
    MOVE_REST = auto()
    CHECK_ON_ME = auto()
    MEDICAL_QUESTION = auto()
    CLEAR_CALENDAR = auto()
    READ_CALENDAR = auto()
    START_QUIET_HOURS = auto()
    STOP_QUIET_HOURS = auto()
    EXTEND_QUIET = auto()
    STATE_FOCUS = auto()
    STATE_MEETING = auto()
    STATE_STUDY = auto()
    STATE_CASUAL = auto()
    STATE_NORMAL = auto()
    STATE_AUTO = auto()
    SET_PROFILE = auto()
    PAUSE_REMINDERS = auto()
    RESUME_REMINDERS = auto()
    DAY_OFF = auto()
    SNOOZE = auto()
    LOG_BREAK = auto()
    SITTING_TIME = auto()
    # Bare words, whose meaning depends on what is running.
    LATER = auto()
    STOP = auto()
    ENOUGH = auto()
    LIFT = auto()
    FINE = auto()
    ACCEPT = auto()
    DECLINE = auto()


@dataclass(frozen=True, slots=True)
class Request:
    """One thing asked for, with the values that came with it."""

    ask: Ask
    duration: timedelta | None = None
    choices: Mapping[str, str] = field(default_factory=dict)
    open_ended: bool = False
    area: Named | None = None
    until: SpokenEnd | None = None

    @property
    def plain_ask(self) -> Ask:
        """What asks for the same at any time. To move a sick day is to renew it."""
        return Ask.START_REST if self.ask is Ask.MOVE_REST else self.ask

    @property
    def spec(self) -> CommandSpec | None:
        """The command that it asks for. Some requests only get a reply."""
        ask = self.plain_ask
        ask = Ask.START_QUIET_HOURS if ask is Ask.EXTEND_QUIET else ask
        return SPECS.get("set_work_state" if ask.startswith(STATE) else ask)


# "Skip this one" is among them, since it is as often said about a song.
BARE_WORDS: Final = {
    Ask.SKIP_CUE,
    Ask.LATER,
    Ask.STOP,
    Ask.ENOUGH,
    Ask.LIFT,
    Ask.FINE,
    Ask.ACCEPT,
    Ask.DECLINE,
}
DURING_REST: Final = {
    Ask.EXTEND_REST,
    Ask.MOVE_REST,
    Ask.CHECK_ON_ME,
    Ask.MEDICAL_QUESTION,
    Ask.CLEAR_CALENDAR,
    Ask.READ_CALENDAR,
}
# A wrong guess at one of these dims the home, wakes it, or is glad at bad news.
CLOSED: Final = {
    Ask.START_REST,
    Ask.STOP_REST,
    Ask.MOVE_REST,
    Ask.STOP,
    Ask.LIFT,
    Ask.FINE,
}
ABOUT_REST: Final = DURING_REST | {Ask.START_REST, Ask.STOP_REST}
ABOUT_A_STRETCH: Final = {Ask.STOP_STRETCH, Ask.SKIP_CUE, Ask.STOP, Ask.ENOUGH}
OPEN_ENDED: Final = {Ask.START_REST, Ask.EXTEND_REST, Ask.MOVE_REST}
WORK_STATES: Final = frozenset(a for a in Ask if a.startswith(STATE)) - {Ask.STATE_AUTO}
# Things that are told. Put as a question ("am I ill?"), they ask for nothing.
STATEMENTS: Final = WORK_STATES | {
    Ask.START_REST,
    Ask.STOP_REST,
    Ask.MOVE_REST,
    Ask.FINE,
    Ask.DAY_OFF,
    Ask.LOG_BREAK,
}
ENDED: Final = WORK_STATES.union(
    (ask for ask in Ask if ask in SPECS and "until" in SPECS[ask].fields),
    (Ask.EXTEND_QUIET, Ask.DAY_OFF, Ask.LATER),
)
# A duration makes sense beside these, even where it then changes nothing.
TIMED: Final = ENDED | {Ask.START_STRETCH, Ask.CHECK_ON_ME, Ask.LOG_BREAK}

# What may be said beside a request as its reason: "I'm on a call, pause reminders".
_REASONS: Final[dict[Ask, AbstractSet[Ask]]] = {
    Ask.START_STRETCH: {Ask.STATE_NORMAL},
    Ask.STOP_STRETCH: {Ask.STOP, Ask.ENOUGH, Ask.STATE_NORMAL},
    Ask.START_REST: {Ask.MOVE_REST},
    Ask.STOP_REST: {Ask.STOP, Ask.LIFT, Ask.FINE},
    Ask.LIFT: {Ask.FINE},
    **dict.fromkeys(DURING_REST - {Ask.MOVE_REST}, frozenset({Ask.START_REST})),
    Ask.EXTEND_QUIET: {Ask.START_REST},
    Ask.STATE_STUDY: {Ask.STATE_FOCUS},
    Ask.PAUSE_REMINDERS: WORK_STATES | {Ask.ENOUGH},
    Ask.RESUME_REMINDERS: {Ask.STATE_NORMAL},
    Ask.DAY_OFF: WORK_STATES | {Ask.PAUSE_REMINDERS, Ask.DECLINE},
    Ask.SNOOZE: WORK_STATES | {Ask.LATER, Ask.DECLINE},
    Ask.LATER: WORK_STATES | {Ask.DECLINE},
    Ask.LOG_BREAK: {Ask.STATE_NORMAL},
    Ask.READ_CALENDAR: {Ask.START_REST, Ask.ACCEPT},
    Ask.STOP: {Ask.ENOUGH, Ask.FINE},
}


def main_ask(asks: AbstractSet[Ask]) -> Ask | None:
    """Pick the request that the others only explain. Two real requests give none."""
    return next(
        (ask for ask in sorted(asks) if asks - {ask} <= _REASONS.get(ask, set())), None
    )


def command_for(
    request: Request, voice: commands.SpokenAt, until: datetime | None, usual: Routine
) -> commands.Command:
    """Return the command behind a request. `usual` is the person's own routine."""
    spec, duration = request.spec, request.duration
    assert spec
    if request.ask is Ask.EXTEND_QUIET and not until:
        return commands.ExtendQuietHours(duration)
    given: dict[str, object] = {"duration": duration, "until": until, "voice": voice}
    is_state = request.ask.startswith(STATE)
    chosen = {"state": request.ask.removeprefix(STATE)} if is_state else {}
    for field_name, name in (chosen | dict(request.choices)).items():
        if kind := spec.choices.get(field_name):
            given[field_name] = kind(name) if name in kind else name
    if duration and request.ask is Ask.START_STRETCH:
        given["routine"] = _nearest(duration, request.choices.get("routine"), usual)
    if request.open_ended:
        given["open_ended"] = True
    if request.area:
        given["areas"] = request.area.ids
    taken = {k: given[k] for k in given.keys() & spec.command.__match_args__}
    return cast("commands.Command", spec.command(**taken))


def _nearest(length: timedelta, named: str | None, usual: Routine) -> str:
    """Return the routine nearest to a length. Its opening line says its own."""
    if named not in (None, Routine.QUICK):
        return str(named)
    if length <= _QUICK_UP_TO:
        return Routine.QUICK
    return Routine.STANDING if usual is Routine.QUICK else usual
