"""What a person can ask for. Every surface builds these and nothing else."""

from dataclasses import dataclass
from datetime import timedelta

from .vocabulary import Button, Profile, Routine, WorkState


class NotRestingError(Exception):
    """The command needs a sick day, and none is running."""


@dataclass(frozen=True, slots=True)
class SpokenAt:
    """Where a spoken request was heard. Its first line becomes Assist's reply."""

    language: str
    speaker: str | None = None
    area: str | None = None


@dataclass(frozen=True, slots=True)
class Cue:
    """One step of a stretch. A built-in one has a `key` in place of `text`."""

    seconds: float
    text: str = ""
    key: str | None = None


@dataclass(frozen=True, slots=True)
class StartStretch:
    """Begin a stretch break."""

    routine: Routine | None = None
    cues: tuple[Cue, ...] = ()
    speaker: str | None = None
    voice: SpokenAt | None = None


@dataclass(frozen=True, slots=True)
class StopStretch:
    """End the stretch early."""

    voice: SpokenAt | None = None


@dataclass(frozen=True, slots=True)
class SkipCue:
    """Move on to the next cue."""


@dataclass(frozen=True, slots=True)
class StartRest:
    """Begin a sick day, or renew it."""

    duration: timedelta | None = None
    speaker: str | None = None
    voice: SpokenAt | None = None


@dataclass(frozen=True, slots=True)
class StopRest:
    """End the sick day, and pay what an earlier one left owed."""

    voice: SpokenAt | None = None


@dataclass(frozen=True, slots=True)
class ExtendRest:
    """Make the sick day longer."""

    duration: timedelta | None = None


@dataclass(frozen=True, slots=True)
class CheckOnMe:
    """Ask how they are in place of the next sip."""


@dataclass(frozen=True, slots=True)
class StartQuietHours:
    """Hold quiet hours for a while."""

    duration: timedelta | None = None


@dataclass(frozen=True, slots=True)
class StopQuietHours:
    """Lift whichever quiet hours hold now."""


@dataclass(frozen=True, slots=True)
class Announce:
    """Pass another automation's message through the quiet-hours gate."""

    message: str
    urgent: bool = False


@dataclass(frozen=True, slots=True)
class SetWorkState:
    """State what the person is doing."""

    state: WorkState
    duration: timedelta | None = None


@dataclass(frozen=True, slots=True)
class SetProfile:
    """Choose the rhythm of reminders."""

    profile: Profile


@dataclass(frozen=True, slots=True)
class SwitchReminders:
    """Switch sit reminders on or off."""

    on: bool


@dataclass(frozen=True, slots=True)
class PauseReminders:
    """Pause reminders for a while, or until resumed."""

    duration: timedelta | None = None


@dataclass(frozen=True, slots=True)
class ResumeReminders:
    """Undo a pause, a snooze, a day off or the switch."""


@dataclass(frozen=True, slots=True)
class DayOff:
    """Send no more reminders today."""


@dataclass(frozen=True, slots=True)
class Snooze:
    """Put the reminder off."""

    duration: timedelta | None = None


@dataclass(frozen=True, slots=True)
class LogBreak:
    """Count a break that no sensor saw."""


@dataclass(frozen=True, slots=True)
class MarkBreakpoint:
    """Say that now is a good moment for a reminder."""


@dataclass(frozen=True, slots=True)
class TapButton:
    """A button was tapped on the phone reminder that `token` names."""

    button: Button
    token: str


type ReminderControl = (
    SetWorkState | SwitchReminders | PauseReminders | ResumeReminders | DayOff | Snooze
)
type Command = (
    StartStretch
    | StopStretch
    | SkipCue
    | StartRest
    | StopRest
    | ExtendRest
    | CheckOnMe
    | StartQuietHours
    | StopQuietHours
    | Announce
    | ReminderControl
    | SetProfile
    | LogBreak
    | MarkBreakpoint
    | TapButton
)
