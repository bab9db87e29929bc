"""One Home Assistant timer for whichever deadline comes next."""

from collections.abc import Callable
from datetime import datetime
import heapq
from itertools import count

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


class Alarms:
    """Many deadlines behind one timer, as each held lamp has one."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._alarm = Alarm(hass, self._async_ring)
        self._moments: dict[Callable[[], None], datetime] = {}
        # A heap. A deadline that has moved stays in it until it comes to the top.
        self._queue: list[tuple[datetime, int, Callable[[], None]]] = []
        self._order = count()

    @callback
    def async_set(self, ring: Callable[[], None], moment: datetime | None) -> None:
        """Call back at that moment instead, or not at all."""
        if moment == self._moments.get(ring):
            return
        if moment:
            self._moments[ring] = moment
            heapq.heappush(self._queue, (moment, next(self._order), ring))
        else:
            del self._moments[ring]
        if len(self._queue) > 2 * len(self._moments):
            self._queue = sorted(
                e for e in self._queue if self._moments.get(e[2]) is e[0]
            )
        self._async_arm()

    def _async_arm(self) -> None:
        queue = self._queue
        while queue and self._moments.get(queue[0][2]) != queue[0][0]:
            heapq.heappop(queue)
        self._alarm.async_set(queue[0][0] if queue else None)

    @callback
    def _async_ring(self) -> None:
        first, due = self._queue[0][0], []
        while self._queue and self._queue[0][0] == first:
            if self._moments.get(ring := heapq.heappop(self._queue)[2]) == first:
                del self._moments[ring]
                due.append(ring)
        self._async_arm()
        for ring in due:
            ring()
