"""What can be asked for in words, and what several things said at once come to."""

from collections.abc import Mapping, Set as AbstractSet
from dataclasses import dataclass, field
from datetime import timedelta
from enum import StrEnum, auto
from typing import Final, cast

from ...core import commands
from ...core.specs import SPECS, CommandSpec
from ...core.vocabulary import Routine
from .areas import NamedArea

# "A two-minute stretch" is the quick one. Nothing else changes a routine's length.
_QUICK_UP_TO: Final = timedelta(minutes=3)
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
    area: NamedArea | None = None

    @property
    def plain_ask(self) -> Ask:
        """What asks for the same at any time. To move a sick day is to renew it."""
        return Ask.START_REST if self.ask is Ask.MOVE_REST else self.ask

    @property
    def spec(self) -> CommandSpec | None:
        """The command that it asks for. Some requests only get a reply."""
        ask = self.plain_ask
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
ABOUT_REST: Final = DURING_REST | {Ask.START_REST, Ask.STOP_REST}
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
# A duration makes sense beside these, even where it then changes nothing.
TIMED: Final = WORK_STATES.union(
    (ask for ask in Ask if ask in SPECS and "duration" in SPECS[ask].fields),
    (Ask.START_STRETCH, Ask.CHECK_ON_ME, Ask.DAY_OFF, Ask.LATER, Ask.LOG_BREAK),
)

# What may be said beside a request as its reason: "I'm on a call, pause reminders".
_REASONS: Final[dict[Ask, AbstractSet[Ask]]] = {
    Ask.START_STRETCH: {Ask.STATE_NORMAL},
    Ask.STOP_STRETCH: {Ask.STOP, Ask.ENOUGH, Ask.STATE_NORMAL},
    Ask.START_REST: {
        Ask.DAY_OFF,
        Ask.PAUSE_REMINDERS,
        Ask.START_STRETCH,
        Ask.MOVE_REST,
    },
    Ask.STOP_REST: {Ask.STOP, Ask.LIFT, Ask.FINE, Ask.ENOUGH, Ask.STATE_NORMAL},
    Ask.FINE: {Ask.STOP, Ask.LIFT, Ask.ENOUGH, Ask.STATE_NORMAL},
    **dict.fromkeys(DURING_REST - {Ask.MOVE_REST}, frozenset({Ask.START_REST})),
    Ask.STATE_STUDY: {Ask.STATE_FOCUS},
    Ask.PAUSE_REMINDERS: WORK_STATES | {Ask.ENOUGH},
    Ask.RESUME_REMINDERS: {Ask.STATE_NORMAL},
    Ask.DAY_OFF: WORK_STATES | {Ask.PAUSE_REMINDERS, Ask.DECLINE},
    Ask.SNOOZE: WORK_STATES | {Ask.LATER, Ask.DECLINE},
    Ask.LATER: WORK_STATES | {Ask.DECLINE},
    Ask.LOG_BREAK: {Ask.STATE_NORMAL},
    Ask.READ_CALENDAR: {Ask.START_REST, Ask.ACCEPT},
    Ask.STOP: {Ask.ENOUGH},
}


def main_ask(asks: AbstractSet[Ask]) -> Ask | None:
    """Pick the request that the others only explain. Two real requests give none."""
    return next(
        (ask for ask in sorted(asks) if asks - {ask} <= _REASONS.get(ask, set())), None
    )


def command_for(request: Request, voice: commands.SpokenAt) -> commands.Command:
    """Return the command behind a request that changes something."""
    spec, duration = request.spec, request.duration
    assert spec
    is_state = request.ask.startswith(STATE)
    chosen = {"state": request.ask.removeprefix(STATE)} if is_state else {}
    if duration and duration <= _QUICK_UP_TO:
        chosen["routine"] = Routine.QUICK
    chosen |= request.choices
    values = {k: kind(chosen[k]) for k, kind in spec.choices.items() if k in chosen}
    given: dict[str, object] = {"duration": duration, "voice": voice}
    if request.open_ended:
        given["open_ended"] = True
    if request.area:
        given["areas"] = request.area.ids
    taken = {k: given[k] for k in given.keys() & spec.command.__match_args__}
    return cast("commands.Command", spec.command(**values, **taken))
