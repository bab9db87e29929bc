"""The days after a sick day has run out, which is no recovery."""

from datetime import datetime, timedelta
from typing import NamedTuple

from .. import lines
from ..effects import Dismiss, Purpose
from ..sitting.work_hours import end_of_working_day
from ..turn import Turn
from .day import Rest

# There is one question at a time, and any answer to it holds.
TOKEN = "back"  # noqa: S105
_LONGEST = timedelta(days=3)


class AfterRest(NamedTuple):
    """Reminders are off until they are back."""

    rest: Rest
    asked_until: datetime | None = None

    @property
    def ends(self) -> datetime:
        """When they are taken to be back, with no sign of it."""
        return self.rest.over_at + _LONGEST


def ask(after: AfterRest, turn: Turn) -> AfterRest:
    """Ask silently whether they are back at the desk, once in a work day."""
    if not turn.settings.phone or (after.asked_until and turn.now < after.asked_until):
        return after
    until = end_of_working_day(turn)
    words = turn.fixed_lines("back_question", turn.language())
    question = lines.say(Purpose.BACK, None, words, turn, TOKEN)
    turn.emit(lines.notice_of(question, turn)._replace(expires=until))
    return after._replace(asked_until=until)


def end(after: AfterRest | None, turn: Turn) -> None:
    """Take its question away."""
    if after and after.asked_until:
        turn.emit(Dismiss(Purpose.BACK))
