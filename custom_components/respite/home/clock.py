"""The time of day, which may be corrected at any moment."""

from datetime import datetime, timedelta

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.util import dt as dt_util

from ..const import SIGNAL_CLOCK_STEPPED

_SMALLEST_STEP_SECONDS = 5


class Clock:
    """Notices a step by comparing the time of day with the event loop's own time."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._offset = dt_util.utcnow().timestamp() - hass.loop.time()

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
