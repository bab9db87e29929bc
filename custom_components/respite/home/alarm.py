"""A Home Assistant timer for a deadline that may move."""

from collections.abc import Callable
from datetime import datetime

from homeassistant.core import CALLBACK_TYPE, HassJob, HomeAssistant, callback
from homeassistant.helpers.event import async_call_later
from homeassistant.util import dt as dt_util


class Alarm:
    """Calls back after the time that is left, whatever the clock does meanwhile."""

    def __init__(self, hass: HomeAssistant, ring: Callable[[], None]) -> None:
        self._hass = hass
        self._ring = ring
        self._job = HassJob(
            self._async_ring, "respite deadline", cancel_on_shutdown=True
        )
        self._moment: datetime | None = None
        self._cancel: CALLBACK_TYPE | None = None

    @callback
    def async_set(self, moment: datetime | None) -> None:
        """Ring at that moment instead, or not at all."""
        if moment == self._moment:
            return
        if self._cancel:
            self._cancel()
        self._moment, self._cancel = moment, None
        if moment:
            left = moment - dt_util.utcnow()
            self._cancel = async_call_later(self._hass, left, self._job)

    @callback
    def async_ring_soon(self) -> None:
        """Ring as soon as the work at hand is done."""
        self.async_set(dt_util.utcnow())

    @callback
    def _async_ring(self, _now: datetime) -> None:
        self._moment = self._cancel = None
        self._ring()
