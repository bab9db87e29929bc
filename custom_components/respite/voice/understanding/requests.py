"""What can be asked for in words, and the command behind each."""

from collections.abc import Mapping
from datetime import timedelta
from enum import StrEnum, auto
from types import MappingProxyType
from typing import Final, NamedTuple, cast

from ...core import commands
from ...core.specs import SPECS, CommandSpec
from ...core.turn import Turn
from ...core.vocabulary import WorkState
from .names import Named
from .times import SpokenEnd

_POMODORO: Final = timedelta(minutes=25)
# The name of a work state follows this in an `Ask`.
STATE: Final = "state_"


class Ask(StrEnum):
    """The keys of `voice.commands` in a language file. Most name a command."""

    START_STRETCH = auto()
    STOP_STRETCH = auto()
    SKIP_CUE = auto()
    PAUSE_STRETCH = auto()
    RESUME_STRETCH = auto()
    AVOID_EXERCISE = auto()
    START_REST = auto()
    RENEW_REST = auto()
    STOP_REST = auto()
    EXTEND_REST = auto()
    MOVE_REST = auto()
    CHECK_ON_ME = auto()
    STOP_SIPS = auto()
    START_NAP = auto()
    STOP_NAP = auto()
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
    POMODORO = auto()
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
    DONE = auto()
    HOLD_ON = auto()
    CARRY_ON = auto()
    REPEAT_CUE = auto()
    LIFT = auto()
    FINE = auto()
    ACCEPT = auto()
    DECLINE = auto()
    DISMISS_REMINDER = auto()


class Request(NamedTuple):
    """One thing asked for, with the values that came with it."""

    ask: Ask
    duration: timedelta | None = None
    choices: Mapping[str, str] = MappingProxyType({})
    open_ended: bool = False
    area: Named | None = None
    until: SpokenEnd | None = None
    # Further fields of its command, ready for use.
    fields: Mapping[str, object] = MappingProxyType({})

    @property
    def plain_ask(self) -> Ask:
        """What asks for the same at any time. To move a sick day is to renew it."""
        return (
            Ask.START_REST if self.ask in (Ask.MOVE_REST, Ask.RENEW_REST) else self.ask
        )

    @property
    def spec(self) -> CommandSpec | None:
        """The command that it asks for. Some requests only get a reply."""
        ask = self.plain_ask
        is_state = ask.startswith(STATE) or ask is Ask.POMODORO
        return SPECS.get("set_work_state" if is_state else ask)


# "Skip this one" is among them, since it is as often said about a song.
BARE_WORDS: Final = {
    Ask.SKIP_CUE,
    Ask.LATER,
    Ask.STOP,
    Ask.ENOUGH,
    Ask.DONE,
    Ask.HOLD_ON,
    Ask.CARRY_ON,
    Ask.REPEAT_CUE,
    Ask.AVOID_EXERCISE,
    Ask.DISMISS_REMINDER,
    Ask.LIFT,
    Ask.FINE,
    Ask.ACCEPT,
    Ask.DECLINE,
}
DURING_A_STRETCH: Final = {
    Ask.STOP_STRETCH,
    Ask.SKIP_CUE,
    Ask.PAUSE_STRETCH,
    Ask.RESUME_STRETCH,
    Ask.AVOID_EXERCISE,
    Ask.REPEAT_CUE,
}
DURING_REST: Final = {
    Ask.EXTEND_REST,
    Ask.MOVE_REST,
    Ask.CHECK_ON_ME,
    Ask.STOP_SIPS,
    Ask.START_NAP,
    Ask.STOP_NAP,
    Ask.MEDICAL_QUESTION,
    Ask.CLEAR_CALENDAR,
    Ask.READ_CALENDAR,
}


def command_for(
    request: Request, voice: commands.SpokenAt | None, turn: Turn
) -> commands.Command:
    """Return the command behind a request."""
    spec, duration = request.spec, request.duration
    assert spec
    until = request.until.moment(turn.now, turn.zone) if request.until else None
    given: dict[str, object] = {"duration": duration, "until": until, "voice": voice}
    is_state = request.ask.startswith(STATE)
    chosen = {"state": request.ask.removeprefix(STATE)} if is_state else {}
    for field_name, name in (chosen | dict(request.choices)).items():
        if kind := spec.choices.get(field_name):
            given[field_name] = kind(name) if name in kind else name
    given |= {"again": request.ask is Ask.RENEW_REST, **request.fields}
    if request.ask is Ask.POMODORO:
        length = duration or (None if until else _POMODORO)
        given |= {"state": WorkState.FOCUS, "duration": length, "remind_at_end": True}
    if request.open_ended:
        given["open_ended"] = True
    if request.area:
        given["areas"] = request.area.ids
    taken = {k: given[k] for k in given.keys() & spec.command.__match_args__}
    return cast("commands.Command", spec.command(**taken))
