"""Keeps a sensor that flaps from flapping our entities. Decisions never wait here.

Home Assistant's Debouncer would hold back the second change, and not only the fifth.
"""

from collections import defaultdict, deque
from collections.abc import Callable

from homeassistant.core import CALLBACK_TYPE, HassJob, HomeAssistant, callback
from homeassistant.helpers.event import async_call_later

# A signal that has changed what is shown this often in a minute is flapping.
_FLIPS = 4
_MINUTE = 60
_SETTLED_AFTER = 15


class Throttle:
    """Shows each change at once, but those of a flapping signal once a minute."""

    def __init__(self, hass: HomeAssistant, show: Callable[[], None]) -> None:
        self._hass = hass
        self._show = show
        self._job = HassJob(
            self._async_look, "respite throttle", cancel_on_shutdown=True
        )
        self._flips = defaultdict[str, deque[float]](lambda: deque(maxlen=_FLIPS))
        self._shown_at = self._held_at = 0.0
        self._cancel: CALLBACK_TYPE | None = None

    @callback
    def async_show(self, signal: str | None = None, *, flipped: bool = False) -> None:
        """Show what is true now, unless a `signal` led to it while one is flapping."""
        is_held = bool(signal and self._cancel)
        if signal and flipped:
            flips, now = self._flips[signal], self._hass.loop.time()
            is_held = len(flips) == _FLIPS and now - flips[0] < _MINUTE
            flips.append(now)
            self._held_at = now
        if not is_held:
            self.async_stop()
            self._shown_at = self._hass.loop.time()
            self._show()
        elif self._cancel is None:
            self._cancel = async_call_later(self._hass, _SETTLED_AFTER, self._job)

    @callback
    def async_stop(self) -> None:
        """Drop what waits to be shown."""
        if self._cancel:
            self._cancel()
            self._cancel = None

    @callback
    def _async_look(self, _now: object) -> None:
        due = min(self._held_at + _SETTLED_AFTER, self._shown_at + _MINUTE)
        if (wait := due - self._hass.loop.time()) > 0:
            self._cancel = async_call_later(self._hass, wait, self._job)
        else:
            self.async_show()
