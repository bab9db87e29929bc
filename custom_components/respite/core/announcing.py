"""Other automations' messages: how many are taken, and when they are spoken."""

from datetime import datetime

from . import lines
from .commands import Announce
from .effects import Purpose, ReleaseHolds, SayOutcome, TakeHolds
from .limits import ANNOUNCEMENTS_WITHIN, MOST_ANNOUNCEMENTS
from .specs import RefusedError
from .times import whole_minutes
from .turn import Turn

# When each came, and whether it was urgent.
type Recent = tuple[tuple[datetime, bool], ...]


def count(recent: Recent, command: Announce, turn: Turn) -> Recent:
    """Count one more, or refuse it. A phone takes only so many pushes a day."""
    since = turn.now - ANNOUNCEMENTS_WITHIN
    recent = tuple(each for each in recent if since < each[0] <= turn.now)
    if sum(urgent == command.urgent for _, urgent in recent) >= MOST_ANNOUNCEMENTS:
        raise RefusedError(
            "too_many_announcements",
            most=MOST_ANNOUNCEMENTS,
            minutes=whole_minutes(ANNOUNCEMENTS_WITHIN),
        )
    return (*recent, (turn.now, command.urgent))


def announce(
    command: Announce, speaker: str | None, turn: Turn, *, wants_silence: bool
) -> None:
    """Speak a message, or write it down if they want silence."""
    purpose = Purpose.URGENT if command.urgent else Purpose.ANNOUNCEMENT
    words = (turn.own_line(command.message),)
    speaker, named = command.speaker or speaker, command.speaker is not None
    say = lines.say(purpose, speaker, words, turn, turn.new_run())._replace(named=named)
    if command.urgent:
        turn.emit(
            TakeHolds(purpose=purpose, run=say.run, speaker=speaker, named=named),
            ReleaseHolds(purpose=purpose, run=say.run, after=say),
        )
    elif wants_silence:
        lines.write_down(SayOutcome(say, heard=False), turn, wants_silence=True)
    else:
        turn.emit(say)
