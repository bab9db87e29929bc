"""What a person can ask for. Every surface builds these and nothing else.

An intent is named after its class. Home Assistant records names, so they say rest.
"""

from datetime import datetime, timedelta
from typing import NamedTuple

from .exercises import BodyArea
from .limits import LONGEST_PAUSE, LONGEST_STRETCH, SHORTEST_STRETCH
from .phrasebook import Line
from .settings.own_words import Cue
from .specs import Permission, Question, declare
from .vocabulary import Button, Category, Profile, Routine, WorkState


class Command:
    """A request that changes something."""


class SpokenAt(NamedTuple):
    """Where a spoken request was heard. Its first line becomes Assist's reply."""

    language: str
    speaker: str | None = None
    area: str | None = None
    # So it may be someone else who speaks, in another room.
    names_them: bool = False


@declare(
    "start_stretch",
    intent="Starts a guided stretch break. Answer with its speech alone: cues follow",
    shortest=SHORTEST_STRETCH,
    longest=LONGEST_STRETCH,
    bad_duration="invalid_stretch_duration",
)
class StartStretch(Command):
    """Begin a stretch break. Its `routine` may be the name of a saved one."""

    routine: Routine | str | None = None
    cues: tuple[Cue, ...] = ()
    body_areas: tuple[BodyArea, ...] = ()
    duration: timedelta | None = None
    speaker: str | None = None
    voice: SpokenAt | None = None
    # It was asked for in the browser that is their desk, and so is heard there.
    in_browser: bool = False


@declare("stop_stretch", intent="Ends the stretch break")
class StopStretch(Command):
    """End the stretch early."""

    voice: SpokenAt | None = None


@declare("skip_cue", intent="Moves on to the next stretch")
class SkipCue(Command):
    """Move on to the next cue."""


@declare("pause_stretch", intent="Pauses the stretch break")
class PauseStretch(Command):
    """Hold the stretch at its cue."""


@declare("resume_stretch", intent="Goes on with a paused stretch break")
class ResumeStretch(Command):
    """Go on from where it was paused."""


@declare("repeat_cue", intent="Says the stretch's cue again")
class RepeatCue(Command):
    """Say the cue again."""

    voice: SpokenAt | None = None


@declare("avoid_exercise", intent="Skips this exercise, and leaves it out from now on")
class AvoidExercise(Command):
    """Move on, and add the exercise to those that they avoid."""


@declare(
    "start_rest",
    intent="Dims the lights and keeps the home quiet for hours, for a user who says"
    " that they are not feeling well. Never for an emergency or for someone else",
)
class StartRest(Command):
    """Begin a sick day, or renew it. With `areas`, it is in those alone.

    A `room` is where they rest while the whole home is lowered, and is remembered.
    """

    duration: timedelta | None = None
    until: datetime | None = None
    open_ended: bool | None = None
    areas: tuple[str, ...] = ()
    room: str | None = None
    speaker: str | None = None
    voice: SpokenAt | None = None
    # They are still where they were, wherever this was said.
    again: bool = False
    nap: bool = False


@declare(
    "stop_rest",
    intent="Ends rest and puts lights and volume back, for a user who feels better",
)
class StopRest(Command):
    """End the sick day, and put back what an earlier one left changed."""

    voice: SpokenAt | None = None


@declare("extend_rest", intent="Makes rest longer")
class ExtendRest(Command):
    """Make the sick day longer."""

    duration: timedelta | None = None
    until: datetime | None = None
    open_ended: bool = False


@declare("check_on_me", intent="During rest, asks later how the user is")
class CheckOnMe(Command):
    """Ask how they are in place of the next sip."""


@declare("stop_sips", intent="During rest, ends the reminders to drink")
class StopSips(Command):
    """Offer no more sips on this sick day."""


@declare("send_sips")
class SendSips(Command):
    """Send this sick day's sips to a carer's phone, or with none as usual."""

    phone: str | None = None


@declare(
    "start_nap", intent="Keeps silent for some hours, for a user who goes to sleep"
)
class StartNap(Command):
    """Hold every line but urgent ones."""

    duration: timedelta | None = None
    until: datetime | None = None


@declare("stop_nap", intent="Notes that the user is awake again")
class StopNap(Command):
    """Let lines come again."""


@declare("start_quiet_hours", intent="Starts quiet hours")
class StartQuietHours(Command):
    """Hold quiet hours for a while."""

    duration: timedelta | None = None
    until: datetime | None = None


@declare("extend_quiet", is_action=False)
class ExtendQuietHours(Command):
    """Make quiet hours longer or give them another end. In a sick day, that instead."""

    duration: timedelta | None = None
    until: datetime | None = None


@declare("stop_quiet_hours", intent="Ends quiet hours")
class StopQuietHours(Command):
    """Lift whichever quiet hours hold now."""


@declare("announce")
class Announce(Command):
    """Pass another automation's message on, unless it is quiet hours."""

    message: str
    urgent: bool = False
    speaker: str | None = None


@declare(
    "set_work_state",
    intent="Notes what the user is doing, so that sit reminders suit it",
)
class SetWorkState(Command):
    """State what the person is doing."""

    state: WorkState
    duration: timedelta | None = None
    until: datetime | None = None
    remind_at_end: bool = False


@declare("set_profile", intent="Chooses how often sit reminders come")
class SetProfile(Command):
    """Choose the rhythm of reminders."""

    profile: Profile


@declare("switch_reminders", is_action=False)
class SwitchReminders(Command):
    """Switch sit reminders on or off."""

    on: bool


@declare(
    "pause_reminders",
    intent="Pauses sit reminders for a time, or until they are resumed",
    longest=LONGEST_PAUSE,
)
class PauseReminders(Command):
    """Pause reminders for a while, or until resumed."""

    duration: timedelta | None = None
    until: datetime | None = None


@declare("resume_reminders", intent="Resumes sit reminders")
class ResumeReminders(Command):
    """Undo a pause, a snooze, a day off or the switch."""


@declare("day_off", intent="Stops sit reminders for today")
class DayOff(Command):
    """Send no more reminders today."""


@declare("snooze", intent="Puts a sit reminder off")
class Snooze(Command):
    """Put the reminder off."""

    duration: timedelta | None = None
    until: datetime | None = None


@declare("dismiss_reminder", intent="Lets a sit reminder go, with no break")
class DismissReminder(Command):
    """Let the reminder go. The next comes as it would have."""


@declare("say_reply", is_action=False)
class SayReply(Command):
    """Reply to an answer that a satellite heard, as Assist had no part in it."""

    line: Line
    speaker: str


@declare("log_break", intent="Notes that the user took a break")
class LogBreak(Command):
    """Count a break that no sensor saw."""


@declare("mark_breakpoint")
class MarkBreakpoint(Command):
    """Say that now is a good moment for a reminder."""


@declare("tap_button", is_action=False)
class TapButton(Command):
    """A button was tapped on the reminder or the stretch that `token` names."""

    button: Button
    token: str


@declare("get_status", permission=Permission.READ)
class GetStatus(Question):
    """Tell what is running, and the reminders ahead."""


@declare("get_reminder_lines", permission=Permission.NONE)
class GetReminderLines(Question):
    """Give some of the lines that reminders use."""

    language: str | None = None
    category: Category | None = None
    count: int | None = None


@declare(
    "sitting_time",
    intent="Tells how long the user has sat",
    permission=Permission.READ,
    is_action=False,
)
class GetSittingTime(Question):
    """Say how long this sit has lasted."""


@declare(
    "read_calendar",
    intent="During rest, reads what is left of today's calendar",
    is_action=False,
)
class ReadCalendar(Question):
    """Read out today's events."""
