"""Whether a person is on a call. Everything that keeps quiet for one asks here."""

from dataclasses import dataclass
from datetime import datetime

from ..turn import Turn
from ..vocabulary import WorkState
from .evidence import is_home


@dataclass(frozen=True, slots=True)
class Call:
    """A call that speech could be heard in. Only a sensor tells when it `began`."""

    began: datetime | None
    # A sensor shows it at this moment, which is also a sign of someone at the desk.
    shown: bool
    # The home's speakers can reach it, so other people's lines must wait too.
    at_home: bool


def current_call(stated: WorkState | None, turn: Turn) -> Call | None:
    """Return the call under way: stated, shown, or outlasting a sensor's dropout."""
    signals = turn.signals
    began = signals.call_since
    for dropped in signals.dropped_calls:
        if turn.now in dropped:
            turn.wake_at(dropped.end)
            began = min(began or dropped.start, dropped.start)
    if began is None and stated is not WorkState.MEETING:
        return None
    return Call(began, shown=signals.call_since is not None, at_home=is_home(turn))
