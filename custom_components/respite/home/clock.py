"""The time of day, which may be corrected at any moment."""

from datetime import datetime, timedelta

from homeassistant.core import HassJob, HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.helpers.event import async_call_later
from homeassistant.util import dt as dt_util

from ..const import DOMAIN, SIGNAL_CLOCK_STEPPED
from ..core.times import EARLIEST, MINUTE

_SMALLEST_STEP_SECONDS = 5
# A computer with no clock battery learns the time this soon after a start.
_SYNCS_WITHIN = timedelta(minutes=10)


class Clock:
    """Notices a step by comparing the time of day with the event loop's own time."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._offset = dt_util.utcnow().timestamp() - hass.loop.time()
        self._look = HassJob(self._async_look, "respite clock", cancel_on_shutdown=True)
        self._watched_until: dict[str, datetime] = {}
        self._is_watching = False
        self.async_watch(DOMAIN, dt_util.utcnow() + _SYNCS_WITHIN)

    @callback
    def async_now(self) -> datetime:
        """Return the time. Ask before reading any state, which a step would move."""
        now = dt_util.utcnow()
        before, self._offset = self._offset, now.timestamp() - self._hass.loop.time()
        if abs(step := self._offset - before) >= _SMALLEST_STEP_SECONDS:
            async_dispatcher_send(
                self._hass, SIGNAL_CLOCK_STEPPED, timedelta(seconds=round(step, 3))
            )
        return now

    @callback
    def async_watch(self, whose: str, until: datetime | None) -> None:
        """Look for a step each minute until then. No timer notices one by itself."""
        self._watched_until[whose] = until or EARLIEST
        if until and not self._is_watching and dt_util.utcnow() < until:
            self._is_watching = True
            async_call_later(self._hass, MINUTE, self._look)

    @callback
    def _async_look(self, _now: datetime) -> None:
        self._is_watching = self.async_now() < max(self._watched_until.values())
        if self._is_watching:
            async_call_later(self._hass, MINUTE, self._look)
