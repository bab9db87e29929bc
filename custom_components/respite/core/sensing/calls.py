"""Whether a person is on a call. Everything that keeps quiet for one asks here."""

from datetime import datetime, timedelta
from typing import NamedTuple

from ..settings import Settings
from ..times import Span
from ..turn import Turn
from .evidence import STUCK_AFTER
from .signals import shows_call
from .states import EntityState, is_known
from .whereabouts import has_gone_out

# A call outlasts its sensor by long enough for a computer to reconnect.
_GRACE = timedelta(minutes=5)
# A microphone that only flickers is not worth a write to the disk.
_SAVED_AFTER = timedelta(seconds=30)


class Call(NamedTuple):
    """A call that speech could be heard in. Only a sensor tells when it `began`."""

    began: datetime | None
    # When it stops being believed. None while a sensor shows it.
    runs_out: datetime | None
    # The home's speakers can reach it, so other people's lines must wait too.
    at_home: bool

    @property
    def is_shown(self) -> bool:
        """Whether a sensor shows it at this moment."""
        return self.runs_out is None


def current_call(stated_until: datetime | None, turn: Turn) -> Call | None:
    """Return the call under way: stated, shown, or outlasting a sensor's dropout."""
    shown_since = turn.signals.call_since
    recent = [call for call in turn.signals.calls if turn.now in call]
    if not (shown_since or recent or stated_until):
        return None
    began = min(filter(None, [shown_since, *(c.start for c in recent)]), default=None)
    ends = filter(None, [stated_until, *(call.end for call in recent)])
    runs_out = None if shown_since else max(ends)
    turn.wake_at(runs_out, shown_since and shown_since + _SAVED_AFTER)
    return Call(began, runs_out, at_home=not has_gone_out(began, turn))


def shown_call(settings: Settings, sample: EntityState | None) -> Span | None:
    """Return the call that a sensor shows, as it is saved in case the power fails."""
    if sample and shows_call(settings, sample) and is_known(sample):
        return Span(sample.last_changed, sample.last_changed + STUCK_AFTER)
    return None


def is_worth_saving(call: Span, now: datetime) -> bool:
    """Whether a call has lasted a while, or has lost its sensor."""
    return now >= call.start + _SAVED_AFTER or call.end <= now + _GRACE


def after_dropout(call: Span, now: datetime) -> Span:
    """Return a call whose sensor has just gone out of sight."""
    return Span(call.start, now + _GRACE)


def after_start(call: Span, now: datetime) -> Span:
    """Return a saved call. One that the power cut short has its grace from now."""
    return Span(now, now + _GRACE) if call.end > now + _GRACE else call
