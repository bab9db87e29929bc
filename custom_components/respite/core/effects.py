"""What the core asks the home to do, and what it hears back."""

from collections.abc import Mapping
from datetime import datetime
from enum import StrEnum, auto
from typing import NamedTuple

from .phrasebook import Line
from .vocabulary import Button, EventType, RestEventType


class Purpose(StrEnum):
    """What a line, a notification or a hold is for."""

    STRETCH = auto()
    REMINDER = auto()
    NUDGE = auto()
    REST = auto()
    SIP = auto()
    # The question whether they are back at the desk.
    BACK = auto()
    QUIET = auto()
    ANNOUNCEMENT = auto()
    URGENT = auto()
    REPLY = auto()


class PutBack(StrEnum):
    """How things are put back."""

    FULLY = auto()
    LEAVE_PAUSED = auto()
    # Nothing gets brighter or louder now: the person may be asleep.
    GENTLY = auto()


class Say(NamedTuple):
    """Queue lines on a speaker.

    With no lines it only waits its turn. As a `reply`, Assist says the lines,
    and the queue waits for that. `volume` is for players with a per-clip volume.
    A speaker that was `named` in the request is used as asked.
    """

    purpose: Purpose
    speaker: str | None
    run: str = ""
    named: bool = False
    lines: tuple[Line, ...] = ()
    volume: float | None = None
    reply: bool = False
    # A satellite that can listen says this after the lines, and waits for an answer.
    question: Line | None = None
    # If no speaker says it, their browser may, or else their phone.
    in_browser: bool = False
    on_phone: bool = False
    # What the event that tells of it will hold.
    details: Mapping[str, str | int] = {}


class SayOutcome(NamedTuple):
    """The outcome of a `Say`: it began to play, or it never will."""

    say: Say
    heard: bool
    # It was left unsaid because it would have cost what the speaker has loaded.
    spared_media: bool = False


class PrepareLines(NamedTuple):
    """Synthesise lines ahead of their moment."""

    say: Say


class CancelSpeech(NamedTuple):
    """Cancel queued speech, of one run or of all."""

    purpose: Purpose
    run: str | None = None


class Step(NamedTuple):
    """A step of a running routine. Only the first to be written makes a sound."""

    ends: datetime
    is_first: bool


class Notify(NamedTuple):
    """Write on the silent channel. A tap on a button names the `run`."""

    purpose: Purpose
    title: str
    message: str
    run: str = ""
    to_phone: bool = True
    buttons: Mapping[Button, str] = {}
    step: Step | None = None
    expires: datetime | None = None
    # In place of their own.
    phone: str | None = None


class NotifyOutcome(NamedTuple):
    """Whether a notification that may be shown nowhere else went to the phone."""

    notice: Notify
    sent: bool


type Outcome = SayOutcome | NotifyOutcome


class Dismiss(NamedTuple):
    """Take a notification away."""

    purpose: Purpose
    phone: str | None = None


class FireEvent(NamedTuple):
    """Fire a bus event."""

    type: EventType | RestEventType
    data: Mapping[str, str | int] = {}


class TakeHolds(NamedTuple):
    """Take the holds that a purpose calls for.

    `area` is where it was asked for, and `areas` are the rooms that it was asked for.
    A sick day's `room` is where they rest, and limits nothing else.
    With `resumed`, it only adds devices that were not there at its start, and lets go
    of those that have become another's. Without `players` it takes lights alone, even
    those that it has left dim.
    """

    purpose: Purpose
    run: str = ""
    speaker: str | None = None
    named: bool = False
    area: str | None = None
    areas: tuple[str, ...] = ()
    room: str | None = None
    players: bool = True
    resumed: bool = False


class ReleaseHolds(NamedTuple):
    """Release holds, at once or when `after` has been heard.

    Music stays off if by then another's call is on in the room of `taken`.
    """

    purpose: Purpose
    run: str = ""
    manner: PutBack = PutBack.FULLY
    after: Say | None = None
    taken: TakeHolds | None = None


class SaveOption(NamedTuple):
    """Write one of the person's options, with no reload."""

    key: str
    value: str | list[str]


type Effect = (
    Say
    | PrepareLines
    | CancelSpeech
    | Notify
    | Dismiss
    | FireEvent
    | TakeHolds
    | ReleaseHolds
    | SaveOption
)
