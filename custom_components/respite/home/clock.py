"""The time of day, which may be corrected at any moment."""

from datetime import datetime, timedelta

from homeassistant.core import HassJob, HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.helpers.event import async_call_later
from homeassistant.util import dt as dt_util

from ..const import SIGNAL_CLOCK_STEPPED

_SMALLEST_STEP_SECONDS = 5
# A computer with no clock battery learns the time this soon after a start.
_SYNCS_WITHIN_SECONDS = 600
_LOOK_EVERY_SECONDS = 60


class Clock:
    """Notices a step by comparing the time of day with the event loop's own time."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._offset = dt_util.utcnow().timestamp() - hass.loop.time()
        self._started = hass.loop.time()
        self._look = HassJob(self._async_look, "respite clock", cancel_on_shutdown=True)
        self._async_look()

    @property
    def recent_start(self) -> datetime | None:
        """When we started, by the clock as it is now, if that was only just."""
        running = self._hass.loop.time() - self._started
        is_recent = running <= _SYNCS_WITHIN_SECONDS + _LOOK_EVERY_SECONDS
        return dt_util.utcnow() - timedelta(seconds=running) if is_recent else None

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
    def _async_look(self, _now: datetime | None = None) -> None:
        """Notice a first sync in a still home, where nothing else asks the time."""
        self.async_now()
        if self._hass.loop.time() - self._started < _SYNCS_WITHIN_SECONDS:
            async_call_later(self._hass, _LOOK_EVERY_SECONDS, self._look)
