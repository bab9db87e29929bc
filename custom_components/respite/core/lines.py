"""The kinds of line: when each may be spoken, and what becomes of one that is not."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto

from .effects import Notify, Purpose, Say, SayOutcome
from .phrasebook import Line, as_text
from .settings import Settings
from .turn import Turn
from .vocabulary import Button, Channel


class Priority(Enum):
    """What a line gives way to."""

    # To anyone's call. It has the speaker's own volume.
    UNASKED = auto()
    # To a sick day's cap. It has the stretch's volume.
    ASKED = auto()
    URGENT = auto()


class Fallback(Enum):
    """Where a line is written. With no phone, Home Assistant's notifications serve."""

    NOWHERE = auto()
    # The sick day notes when a sip was missed.
    RECAP = auto()
    PHONE = auto()
    # In quiet hours and calls, it waits in Home Assistant's notifications instead.
    PHONE_UNLESS_GATED = auto()


@dataclass(frozen=True, slots=True)
class LineKind:
    """The declaration of a kind of line. `title` is a key of the language files."""

    priority: Priority
    fallback: Fallback
    title: str = ""
    channel: Callable[[Settings], Channel] = lambda _: Channel.SPEECH
    buttons: tuple[Button, ...] = ()
    # Its notification stays beside the next one, instead of being replaced by it.
    # A push can be lost unseen, so Home Assistant's notifications keep it too.
    stacks: bool = False
    # It may take the place of media on a speaker that cannot announce.
    replaces_media: bool = False


LINES = {
    Purpose.STRETCH: LineKind(
        Priority.ASKED,
        Fallback.PHONE,
        "stretch_title",
        buttons=(Button.SKIP, Button.STOP),
        replaces_media=True,
    ),
    Purpose.REMINDER: LineKind(
        Priority.UNASKED,
        Fallback.PHONE,
        "reminder_title",
        channel=lambda settings: settings.reminder_channel,
        buttons=(Button.STRETCH, Button.SNOOZE, Button.DONE),
    ),
    Purpose.REST: LineKind(Priority.UNASKED, Fallback.NOWHERE),
    Purpose.SIP: LineKind(Priority.UNASKED, Fallback.RECAP),
    Purpose.ANNOUNCEMENT: LineKind(
        Priority.UNASKED, Fallback.PHONE_UNLESS_GATED, "announcement_title", stacks=True
    ),
    Purpose.URGENT: LineKind(
        Priority.URGENT, Fallback.PHONE, "announcement_title", stacks=True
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


def follow_up(outcome: SayOutcome, turn: Turn, *, gated: bool = False) -> Fallback:
    """Write a line down, unless hearing it was enough. Return where it went."""
    said = outcome.say
    kind = LINES[said.purpose]
    if outcome.heard and kind.channel(turn.settings) is Channel.SPEECH:
        return Fallback.NOWHERE
    if kind.fallback in (Fallback.PHONE, Fallback.PHONE_UNLESS_GATED):
        to_phone = kind.fallback is Fallback.PHONE or not gated
        turn.emit(replace(notice_of(said, turn), to_phone=to_phone))
    return kind.fallback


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
