"""Telling a brightness that Adaptive Lighting set from one set by hand.

Its contexts can be recognised, but a call to a hub's group leaves none on the members.
So a report is its own if it shows what was just sent to the light or to such a group.
"""

from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from homeassistant.const import (
    ATTR_DOMAIN,
    ATTR_ENTITY_ID,
    ATTR_SERVICE_DATA,
    EVENT_CALL_SERVICE,
    Platform,
)
from homeassistant.core import Context, Event, HomeAssistant, callback
from homeassistant.util import dt as dt_util

from ...core.holds.device import TOLERANCES, Aspect
from ...core.holds.tracking import SETTLING
from ..entities import number_within

_CONTEXT_MARK = ":al:"
# A hub may report a group's members just before the group.
_AHEAD = timedelta(seconds=2)
_LEEWAY = TOLERANCES[Aspect.BRIGHTNESS].amendment


class Adaptation(NamedTuple):
    """A brightness that it sent."""

    brightness: float
    at: datetime


class Adaptations:
    """The last brightness that Adaptive Lighting sent to each light or group."""

    def __init__(self, hass: HomeAssistant) -> None:
        """Listen for its calls."""
        self._hass = hass
        self._sent: dict[str, Adaptation] = {}
        self._answered_at: dict[str, datetime] = {}
        hass.bus.async_listen(EVENT_CALL_SERVICE, self._async_called, _is_for_a_light)

    @callback
    def async_last(self, target: str) -> Adaptation | None:
        """Return it. One from before we loaded shows only in the target's state."""
        state = self._hass.states.get(target)
        if target not in self._sent and state and _is_its(state.context):
            self._note(target, state.attributes, state.last_updated)
        return self._sent.get(target)

    @callback
    def async_explains(self, target: str, light: str) -> bool:
        """Whether a light shows what was just sent to it, or to a group."""
        sent, state = self.async_last(target), self._hass.states.get(light)
        if sent is None or state is None:
            return False
        answered_at = self._answered_at.get(light)
        brightness = number_within(state.attributes.get("brightness"))
        return (
            brightness is not None
            and abs(brightness - sent.brightness) <= _LEEWAY
            and -_AHEAD <= state.last_updated - sent.at <= SETTLING
            and (answered_at is None or answered_at < sent.at)
        )

    @callback
    def async_answer(self, light: str) -> None:
        """Note that it is being undone. If the value comes back, someone wants it."""
        self._answered_at[light] = dt_util.utcnow()

    @callback
    def _async_called(self, event: Event[Mapping[str, Any]]) -> None:
        data = event.data[ATTR_SERVICE_DATA]
        if _is_its(event.context):
            named = data.get(ATTR_ENTITY_ID) or ()
            for target in [named] if isinstance(named, str) else named:
                self._note(target, data, dt_util.utcnow())

    def _note(self, target: str, data: Mapping[str, Any], at: datetime) -> None:
        if brightness := number_within(data.get("brightness")):
            self._sent[target] = Adaptation(brightness, at)


@callback
def _is_for_a_light(data: Mapping[str, Any]) -> bool:
    return bool(data[ATTR_DOMAIN] == Platform.LIGHT)


def _is_its(context: Context) -> bool:
    return _CONTEXT_MARK in context.id
