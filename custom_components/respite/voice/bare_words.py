"""What a bare word means in a stretch, or as the answer to a reminder."""

from typing import Final

from homeassistant.core import callback
from homeassistant.util import dt as dt_util

from ..coach import Coach
from ..core.sitting import delivery
from ..home.entities import async_area_of
from .understanding.requests import DURING_A_STRETCH, Ask
from .who import async_is_stretching

_IN_A_STRETCH: Final = {
    **{ask: ask for ask in DURING_A_STRETCH},
    **dict.fromkeys((Ask.STOP, Ask.ENOUGH, Ask.DONE), Ask.STOP_STRETCH),
    Ask.HOLD_ON: Ask.PAUSE_STRETCH,
}
_WHEN_PAUSED: Final = dict.fromkeys((Ask.CARRY_ON, Ask.ACCEPT), Ask.RESUME_STRETCH)
# The opening line asks "Ready?", and the first cue follows with no wait for an answer.
_AT_THE_START: Final = {
    **dict.fromkeys((Ask.CARRY_ON, Ask.ACCEPT), Ask.ACCEPT),
    **dict.fromkeys((Ask.DECLINE, Ask.LATER), Ask.PAUSE_STRETCH),
}
_ANSWERS: Final = {
    Ask.ACCEPT: Ask.START_STRETCH,
    Ask.DONE: Ask.LOG_BREAK,
    Ask.HOLD_ON: Ask.SNOOZE,
    Ask.DECLINE: Ask.DISMISS_REMINDER,
    Ask.DISMISS_REMINDER: Ask.DISMISS_REMINDER,
    Ask.SKIP_CUE: Ask.DISMISS_REMINDER,
    Ask.REPEAT_CUE: Ask.REPEAT_CUE,
}


@callback
def async_in_stretch(ask: Ask, coach: Coach, area: str | None) -> Ask | None:
    """Return what a word asks of a stretch in the area, if there is one."""
    if not ((stretch := coach.person.stretch) and async_is_stretching(coach, area)):
        return None
    now = _WHEN_PAUSED if stretch.paused_at else {} if stretch.index else _AT_THE_START
    return _IN_A_STRETCH.get(ask) or now.get(ask)


@callback
def async_after_reminder(ask: Ask, coach: Coach, area: str | None) -> Ask | None:
    """Return what a word answers to a reminder that was heard in the area."""
    person, now = coach.person, dt_util.utcnow()
    speaks_in = async_area_of(coach.hass, coach.settings.speaker)
    if area and not coach.async_room().including(speaks_in).covers(area):
        return None
    # It can be put off again, and further.
    is_about_it = delivery.token(person.desk) and delivery.is_recent(person.desk, now)
    if ask is Ask.LATER and is_about_it:
        return Ask.SNOOZE
    return _ANSWERS.get(ask) if delivery.takes_answer(person, now) else None
