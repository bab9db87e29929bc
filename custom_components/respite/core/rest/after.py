"""The days after a sick day has run out, which is no recovery."""

from datetime import datetime, timedelta
from typing import NamedTuple

from .. import lines
from ..effects import Dismiss, Purpose, PutBack, ReleaseHolds
from ..sitting.work_hours import end_of_working_day
from ..turn import Turn
from .day import Rest, holds_of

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
    """Ask silently whether they are back at the desk, once in each later work day."""
    too_soon = after.asked_until or end_of_working_day(after.rest.started, turn)
    if not turn.settings.phone or turn.now < too_soon:
        return after
    until = end_of_working_day(turn.now, turn)
    words = turn.fixed_lines("back_question", turn.language())
    question = lines.say(Purpose.BACK, None, words, turn, TOKEN)
    turn.emit(lines.notice_of(question, turn)._replace(expires=until))
    return after._replace(asked_until=until)


def keep_dim(after: AfterRest, turn: Turn) -> None:
    """Have lights come on dim in a night or a nap, as if it had just run out."""
    take = holds_of(after.rest, turn.settings)._replace(resumed=True, players=False)
    turn.emit(take, ReleaseHolds(purpose=Purpose.REST, manner=PutBack.GENTLY))


def end(after: AfterRest | None, turn: Turn) -> None:
    """Take its question away."""
    if after and after.asked_until:
        turn.emit(Dismiss(Purpose.BACK))
