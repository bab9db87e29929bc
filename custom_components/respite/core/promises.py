"""What will really come of a request, so that a reply promises no more."""

from datetime import datetime

from . import commands as ask
from .person import Person
from .rest import day
from .turn import Turn
from .vocabulary import SipChannel, WorkState


def end_set_by(command: ask.Command, person: Person) -> datetime | None:
    """Return the end that a command has left in force, if it is worth saying."""
    said, rest = person.desk.controls, person.rest
    match command:
        case ask.StartRest(duration, until) if rest and (duration or until):
            return rest.ends
        case ask.ExtendRest() if rest and not rest.open_ended:
            return rest.ends
        case ask.StartQuietHours() | ask.ExtendQuietHours():
            return person.quiet.until
        case ask.SetWorkState(state, duration, until) if said.stated:
            is_timed = duration or until or state is WorkState.MEETING
            return said.stated.until if is_timed else None
        case ask.PauseReminders():
            return said.paused_until
    return said.snoozed_until if isinstance(command, ask.Snooze) else None


def check_in_at(person: Person, turn: Turn) -> datetime | None:
    """Return when they will be asked how they are, if anything can ask."""
    settings, rest = turn.settings, person.rest
    by_phone = settings.hydration_channel is SipChannel.PHONE
    is_reached = settings.phone if by_phone else day.speaker_of(rest, settings)
    return day.sip_ahead(rest, turn) if rest and is_reached else None
