"""Keeps one device in line with its books: one call at a time, saved first."""

import asyncio
from collections.abc import Callable, Container, Coroutine
from datetime import datetime
from functools import partial
import logging
from typing import Any, NamedTuple

from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.core import (
    Event,
    EventStateChangedData,
    EventStateReportedData,
    HomeAssistant,
    callback,
)
from homeassistant.helpers.event import (
    async_track_state_change_event,
    async_track_state_report_event,
)
from homeassistant.util import dt as dt_util

from ...core.holds import device as rules
from ...core.holds.account import Aspect
from ...core.holds.device import HeldDevice, Order, SetValue, ShownDevice
from ...core.holds.tracking import CallOutcome
from ..alarm import Alarms
from ..clock import Clock
from ..errors import contained
from ..saving.storage import Storage
from .devices import DeviceDriver
from .untouchable import async_untouchable

_LOGGER = logging.getLogger(__name__)

_CALL_TIMEOUT = 10

type Change = Callable[[HeldDevice, ShownDevice, datetime], HeldDevice]


class Shared(NamedTuple):
    """What all keepers have in common. `quiet` are the owners in quiet hours."""

    storage: Storage
    clock: Clock
    alarms: Alarms
    quiet: Container[str]


class DeviceKeeper:
    """Watches an entity for as long as it has books."""

    def __init__(
        self,
        hass: HomeAssistant,
        shared: Shared,
        driver: DeviceDriver,
        on_close: Callable[[], object],
    ) -> None:
        self._hass = hass
        self._storage, self._clock, alarms, self._quiet = shared
        self._driver = driver
        self._on_close = on_close
        self._async_review_at = partial(alarms.async_set, self.async_review)
        entity_id = driver.entity_id
        self._unwatch = [
            async_track_state_change_event(hass, entity_id, self._async_state_changed),
            async_track_state_report_event(hass, entity_id, self._async_reported),
        ]
        self._rate_is_stale = False
        self._working = False
        self._closed = False
        self.work: asyncio.Task[None] | None = None

    @callback
    def async_change(self, change: Change) -> None:
        """Change the books, and act on them."""
        self._rate_is_stale = True
        self._async_update(change)
        self._async_act()

    @callback
    def async_review(self) -> None:
        """Look at the device again."""
        self.async_change(rules.observe)

    @callback
    def async_look(self) -> None:
        """Follow what the entity shows."""
        self._async_update(rules.observe)
        self._async_act()

    @callback
    def async_review_soon(self) -> None:
        """Look at the device again once the work at hand is done."""
        self._async_review_at(dt_util.utcnow())

    @callback
    def async_close(self) -> None:
        """Stop watching. A call that is under way is left to finish."""
        if not self._closed:
            self._closed = True
            self._async_review_at(None)
            for unwatch in self._unwatch:
                unwatch()
            self._driver.async_follow(HeldDevice())
            self._on_close()

    @property
    def _device(self) -> HeldDevice:
        return self._storage.async_device(self._driver.entity_id)

    @property
    def _may_call(self) -> bool:
        # While Home Assistant stops, nothing more could be saved in time.
        return not (self._closed or self._hass.is_stopping)

    @callback
    def _async_state_changed(self, event: Event[EventStateChangedData]) -> None:
        old = event.data["old_state"]
        if old is None or old.state == STATE_UNAVAILABLE:
            self._rate_is_stale = True
        self._async_heard_from()

    @callback
    def _async_reported(self, _event: Event[EventStateReportedData]) -> None:
        if any(book.track.missed for book in self._device.accounts.values()):
            self._async_heard_from()

    def _async_heard_from(self) -> None:
        self._async_update(
            lambda device, view, now: rules.heard_from(
                rules.observe(device, view, now), now
            )
        )
        self._async_act()

    def _async_update(self, change: Change) -> None:
        if not self._closed:
            now, device = self._clock.async_now(), self._device
            view = self._driver.async_view(device)
            self._async_keep(change(device, view, now), view, now)

    def _async_keep(self, device: HeldDevice, view: ShownDevice, now: datetime) -> None:
        self._storage.async_set_device(self._driver.entity_id, device)
        self._driver.async_follow(device)
        self._async_review_at(rules.deadline(device, view, now))

    def _async_act(self) -> None:
        if not self._working and (job := self._async_next_job()):
            self._working = True
            self.work = self._hass.async_create_background_task(
                self._async_work(job), f"respite {self._driver.entity_id}"
            )

    def _async_next_job(self) -> Coroutine[Any, Any, None] | None:
        """Return what there is to do. With no books left, stop watching."""
        now = self._clock.async_now()
        if not (device := self._device):
            self.async_close()
        if not self._may_call:
            return None
        if self._rate_is_stale and (book := device.accounts.get(Aspect.SPEECH_RATE)):
            self._rate_is_stale = False
            return self._async_ask_rate(untouched=book.original is None)
        view = self._driver.async_view(device)
        if (step := rules.next_order(device, view, now, self._quiet)) is None:
            return None
        entity_id = self._driver.entity_id
        if entity_id in async_untouchable(self._hass):
            self._storage.async_set_device(entity_id, HeldDevice())
            self.async_close()
            return None
        noted, order = step
        self._async_keep(noted, view, now)
        if not rules.could_be_undone(
            self._storage.async_saved_device(entity_id), order
        ):
            self._storage.async_hurry()
        return self._async_carry_out(order)

    async def _async_work(self, job: Coroutine[Any, Any, None] | None) -> None:
        try:
            while job:
                await job
                job = self._async_next_job()
        finally:
            self._working = False

    async def _async_ask_rate(self, *, untouched: bool) -> None:
        await self._async_try(
            self._driver.async_ask_speech_rate(only_with_talkback=untouched)
        )
        self._async_update(rules.observe)

    async def _async_carry_out(self, order: Order) -> None:
        await self._storage.async_flush()
        outcome = CallOutcome.WITHDRAWN
        if self._may_call and rules.still_stands(self._device, order):
            outcome = await self._async_try(self._driver.async_send(order))
        if isinstance(order, SetValue) and order.aspect is Aspect.SPEECH_RATE:
            self._rate_is_stale = True
        self._async_update(
            lambda device, view, now: rules.observe(
                rules.conclude(device, order, outcome, now), view, now
            )
        )

    async def _async_try(self, call: Coroutine[Any, Any, None]) -> CallOutcome:
        entity_id = self._driver.entity_id
        try:
            async with contained(_CALL_TIMEOUT):
                await call
        except TimeoutError:
            _LOGGER.warning("%s did not answer in %s s", entity_id, _CALL_TIMEOUT)
            return CallOutcome.HUNG
        except Exception as err:  # noqa: BLE001 - another integration may raise anything
            _LOGGER.warning("%s could not be changed: %s", entity_id, err)
            return CallOutcome.RAISED
        return CallOutcome.DONE
