"""One Home Assistant timer for whichever deadline comes next."""

from collections.abc import Callable
from datetime import datetime

from homeassistant.core import CALLBACK_TYPE, HassJob, HomeAssistant, callback
from homeassistant.helpers.event import async_track_point_in_utc_time


class Alarm:
    """Calls back at a UTC instant."""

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
            self._cancel = async_track_point_in_utc_time(self._hass, self._job, moment)

    @callback
    def _async_ring(self, _now: datetime) -> None:
        self._moment = self._cancel = None
        self._ring()
