"""Spares the disk, which is often an SD card, when a light or a sensor flaps.

A `Debouncer` would hold back the second write too, which says that a call has worked.
"""

from collections.abc import Callable

from homeassistant.core import CALLBACK_TYPE, HassJob, HomeAssistant, callback
from homeassistant.helpers.event import async_call_later

GAP_SECONDS = 30
# This many go through, so that in a calm home nothing waits to be saved.
_BURST = 4


class WriteLimiter:
    """Writes at once while writes are few, and else twice a minute."""

    def __init__(self, hass: HomeAssistant, write: Callable[[], None]) -> None:
        self._hass = hass
        self._write = write
        self._job = HassJob(self._async_due, "respite write", cancel_on_shutdown=True)
        # Each write puts this off by one gap.
        self._rested_at = 0.0
        self._cancel: CALLBACK_TYPE | None = None

    @callback
    def async_request(self, not_within: float = 0) -> None:
        """Write as soon as the pace allows."""
        if self._cancel:
            return
        busy = self._rested_at - self._hass.loop.time()
        if (wait := max(busy - (_BURST - 1) * GAP_SECONDS, not_within)) > 0:
            self._cancel = async_call_later(self._hass, wait, self._job)
        else:
            self.async_write()

    @callback
    def async_write(self, *, counts: bool = True) -> None:
        """Write now. One that `counts` makes those that can wait do so for longer."""
        if self._cancel:
            self._cancel()
            self._cancel = None
        if counts:
            now = self._hass.loop.time()
            longest = now + 2 * _BURST * GAP_SECONDS
            self._rested_at = min(max(self._rested_at, now) + GAP_SECONDS, longest)
        self._write()

    @callback
    def _async_due(self, _now: object) -> None:
        self.async_write()
