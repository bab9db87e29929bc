"""The kinds of line: when each may be spoken, and what becomes of one that is not."""

from collections.abc import Callable
from datetime import datetime
from enum import Enum, Flag, auto
from typing import NamedTuple

from .effects import FireEvent, Notify, Purpose, Say, SayOutcome
from .phrasebook import Line, as_text
from .settings import Settings
from .turn import Turn
from .vocabulary import Button, Channel, EventType


class Priority(Enum):
    """How loud a line is."""

    # At the speaker's own volume. A call that begins cancels it.
    UNASKED = auto()
    # At the stretch's volume, within a sick day's cap.
    ASKED = auto()
    URGENT = auto()


class Bystander(Flag):
    """Someone who would hear a line. All but the first are other people."""

    OWN_CALL = auto()
    CALL = auto()
    # Only a calendar says so, which does not stop a stretch.
    MEETING = auto()
    QUIET = auto()
    RESTING = auto()
    ASLEEP = auto()


_ANYONE = ~Bystander(0)
# Two who are ill in one room both get their sips, whatever is left in a calendar.
_ANYONE_WELL = _ANYONE & ~(Bystander.RESTING | Bystander.MEETING)


class Fallback(Enum):
    """Where a line is written. With no phone, Home Assistant's notifications serve."""

    NOWHERE = auto()
    # Never where others could read it. With no phone, the sick day's recap notes it.
    PRIVATELY = auto()
    PHONE = auto()
    # In quiet hours and calls, it waits in Home Assistant's notifications instead.
    PHONE_UNLESS_QUIET = auto()


class LineKind(NamedTuple):
    """The declaration of a kind of line. `title` is a key of the language files."""

    priority: Priority
    fallback: Fallback
    title: str = ""
    gives_way_to: Bystander = _ANYONE
    channel: Callable[[Settings], Channel] = lambda _: Channel.SPEECH
    buttons: tuple[Button, ...] = ()
    # Its notification stays beside the next one, instead of being replaced by it.
    # A push can be lost unseen, so Home Assistant's notifications keep it too.
    stacks: bool = False
    # It may take the place of media on a speaker that cannot announce.
    replaces_media: bool = False


# A nudge asks nothing, and its event says so.
_NUDGE_CHANNELS = {Channel.ASK: Channel.SPEECH}

LINES = {
    Purpose.STRETCH: LineKind(
        Priority.ASKED,
        Fallback.PHONE,
        "stretch_title",
        # One's own call is weighed once, when the stretch starts.
        gives_way_to=Bystander.CALL | Bystander.ASLEEP,
        buttons=(Button.SKIP, Button.STOP, Button.PAUSE),
        replaces_media=True,
    ),
    Purpose.REMINDER: LineKind(
        Priority.UNASKED,
        Fallback.PHONE,
        "reminder_title",
        channel=lambda settings: settings.reminder_channel,
        buttons=(Button.STRETCH, Button.SNOOZE, Button.DONE),
    ),
    Purpose.NUDGE: LineKind(
        Priority.UNASKED,
        Fallback.PHONE,
        "nudge_title",
        channel=lambda settings: _NUDGE_CHANNELS.get(
            settings.reminder_channel, settings.reminder_channel
        ),
    ),
    Purpose.REPLY: LineKind(
        Priority.UNASKED, Fallback.NOWHERE, gives_way_to=Bystander.CALL
    ),
    Purpose.REST: LineKind(
        Priority.UNASKED, Fallback.NOWHERE, gives_way_to=_ANYONE_WELL
    ),
    Purpose.SIP: LineKind(
        Priority.UNASKED, Fallback.PRIVATELY, "sip_title", gives_way_to=_ANYONE_WELL
    ),
    Purpose.BACK: LineKind(
        Priority.UNASKED,
        Fallback.PRIVATELY,
        "sip_title",
        buttons=(Button.YES, Button.MORE),
    ),
    Purpose.ANNOUNCEMENT: LineKind(
        Priority.UNASKED, Fallback.PHONE_UNLESS_QUIET, "announcement_title", stacks=True
    ),
    Purpose.URGENT: LineKind(
        Priority.URGENT,
        Fallback.PHONE,
        "announcement_title",
        gives_way_to=Bystander(0),
        stacks=True,
    ),
}
UNASKED = [each for each, kind in LINES.items() if kind.priority is Priority.UNASKED]


def say(
    purpose: Purpose,
    speaker: str | None,
    lines: tuple[Line, ...],
    turn: Turn,
    run: str = "",
) -> Say:
    """Address lines to a speaker, or to none if their channel is the silent one."""
    kind, settings = LINES[purpose], turn.settings
    asked = kind.priority is not Priority.UNASKED
    return Say(
        purpose=purpose,
        run=run,
        speaker=None if kind.channel(settings) is Channel.SILENT else speaker,
        lines=lines,
        volume=settings.stretch_volume / 100 if asked else None,
    )


def write_down(
    outcome: SayOutcome,
    turn: Turn,
    *,
    wants_silence: bool = False,
    expires: datetime | None = None,
) -> bool:
    """Write a line down, unless hearing it was enough. Return whether it was."""
    said, settings = outcome.say, turn.settings
    kind = LINES[said.purpose]
    channel = kind.channel(settings)
    if outcome.heard and channel in (Channel.SPEECH, Channel.ASK):
        return False
    is_written = kind.fallback is not Fallback.NOWHERE
    if is_written:
        to_phone = not (wants_silence and kind.fallback is Fallback.PHONE_UNLESS_QUIET)
        turn.emit(notice_of(said, turn)._replace(to_phone=to_phone, expires=expires))
    return is_written


def tell_of(event: EventType, outcome: SayOutcome, turn: Turn) -> None:
    """Fire the event of a reminder or a nudge, with the channel that it took."""
    asked_for = LINES[outcome.say.purpose].channel(turn.settings)
    channel = asked_for if outcome.heard else Channel.SILENT
    sent = {"message": as_text(outcome.say.lines), "channel": channel.value}
    turn.emit(FireEvent(event, {**outcome.say.details, **sent}))


def notice_of(said: Say, turn: Turn) -> Notify:
    """Return lines as they are written down."""
    kind, language = LINES[said.purpose], said.lines[0].language
    return Notify(
        purpose=said.purpose,
        run=said.run,
        title=turn.text(kind.title, language),
        message=as_text(said.lines),
        buttons={b: turn.text(f"button_{b}", language) for b in kind.buttons},
    )
