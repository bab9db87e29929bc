"""The command behind each action, for automations and the card alike."""

from collections.abc import Callable, Mapping
from typing import Any

from homeassistant.core import HomeAssistant

from ..core import commands as ask
from ..core.limits import LONGEST_PAUSE
from ..core.vocabulary import Profile, Routine, WorkState
from ..home.errors import refusal
from .fields import Fields


def _start_stretch(fields: Fields) -> ask.StartStretch:
    routine, cues = fields.choice("routine", Routine), fields.cues()
    if routine and cues:
        raise refusal("routine_and_cues")
    return ask.StartStretch(routine, cues, fields.speaker())


ACTIONS: dict[str, Callable[[Fields], ask.Command]] = {
    "start_stretch": _start_stretch,
    "stop_stretch": lambda _: ask.StopStretch(),
    "skip_cue": lambda _: ask.SkipCue(),
    "start_rest": lambda fields: ask.StartRest(fields.duration(), fields.speaker()),
    "stop_rest": lambda _: ask.StopRest(),
    "extend_rest": lambda fields: ask.ExtendRest(fields.duration()),
    "check_on_me": lambda _: ask.CheckOnMe(),
    "start_quiet_hours": lambda fields: ask.StartQuietHours(fields.duration()),
    "stop_quiet_hours": lambda _: ask.StopQuietHours(),
    "announce": lambda fields: ask.Announce(fields.message(), fields.flag("urgent")),
    "set_work_state": lambda fields: ask.SetWorkState(
        fields.required_choice("state", WorkState), fields.duration()
    ),
    "set_profile": lambda fields: ask.SetProfile(
        fields.required_choice("profile", Profile)
    ),
    "pause_reminders": lambda fields: ask.PauseReminders(
        fields.duration(LONGEST_PAUSE)
    ),
    "resume_reminders": lambda _: ask.ResumeReminders(),
    "day_off": lambda _: ask.DayOff(),
    "snooze": lambda fields: ask.Snooze(fields.duration()),
    "log_break": lambda _: ask.LogBreak(),
    "mark_breakpoint": lambda _: ask.MarkBreakpoint(),
}


def build_command(
    hass: HomeAssistant, action: str, data: Mapping[str, Any]
) -> ask.Command:
    """Return an action's command, or raise a translated error."""
    fields = Fields(hass, data)
    command = ACTIONS[action](fields)
    fields.check_all_read()
    return command
