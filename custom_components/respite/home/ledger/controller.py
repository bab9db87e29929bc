"""Watches one held device and makes its calls: one at a time, and saved first."""

import asyncio
from collections.abc import Callable, Coroutine
from datetime import datetime
import logging
from typing import Any

from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.core import (
    Event,
    EventStateChangedData,
    EventStateReportedData,
    callback,
)
from homeassistant.helpers.event import (
    async_track_state_change_event,
    async_track_state_report_event,
)

from ...core.holds import device as rules
from ...core.holds.device import Aspect, DeviceReport, HeldDevice, Order, SetValue
from ...core.holds.tracking import CallOutcome
from ...core.holds.value import Quiet
from ..alarm import Alarm
from ..clock import Clock
from ..errors import contained
from ..saving.storage import Storage
from .driver import DeviceDriver
from .untouchable import async_untouchable

_LOGGER = logging.getLogger(__name__)

_CALL_TIMEOUT = 10

type Change = Callable[[HeldDevice, DeviceReport, datetime], HeldDevice]
type _Job = Coroutine[Any, Any, None]


class DeviceController:
    """Lasts for as long as an entity is held, or has something to be put back."""

    def __init__(
        self,
        driver: DeviceDriver,
        storage: Storage,
        clock: Clock,
        quiet: Quiet,
        on_close: Callable[[str], object],
    ) -> None:
        self._hass = hass = driver.hass
        self._entity_id = entity_id = driver.entity_id
        self._driver = driver
        self._storage = storage
        self._clock = clock
        self._quiet = quiet
        self._on_close = on_close
        self.alarm = Alarm(hass, self.async_change)
        self._unwatch = [
            async_track_state_change_event(hass, entity_id, self._async_state_changed),
            async_track_state_report_event(hass, entity_id, self._async_reported),
        ]
        self._rate_is_stale = False
        # A task starts eagerly, so calls may be under way before `work` is set.
        self._working = False
        self.work: asyncio.Task[None] | None = None

    @callback
    def async_change(self, change: Change = rules.observe) -> None:
        """Change what is held, or look at everything again, and act on it."""
        self._rate_is_stale = True
        self.async_follow(change)

    @callback
    def async_follow(self, change: Change = rules.observe) -> None:
        """Do the same without asking the device for anything."""
        self._async_update(change)
        if not self._working and (job := self._async_next_job()):
            self._working = True
            self.work = self._hass.async_create_background_task(
                self._async_work(job), f"respite {self._entity_id}"
            )

    @callback
    def async_close(self) -> None:
        """Forget the device. A call that is under way is left to finish."""
        if self._unwatch:
            while self._unwatch:
                self._unwatch.pop()()
            self._async_keep(HeldDevice(), None)
            self._on_close(self._entity_id)

    @property
    def _device(self) -> HeldDevice:
        return self._storage.async_device(self._entity_id)

    @property
    def _may_call(self) -> bool:
        # While Home Assistant stops, nothing more could be saved in time.
        return bool(self._unwatch) and not self._hass.is_stopping

    @callback
    def _async_state_changed(self, event: Event[EventStateChangedData]) -> None:
        old = event.data["old_state"]
        if old is None or old.state == STATE_UNAVAILABLE:
            self._rate_is_stale = True
        self.async_follow(rules.heard_from)

    @callback
    def _async_reported(self, _event: Event[EventStateReportedData]) -> None:
        if self._device.has_missed_a_call:
            self.async_follow(rules.heard_from)

    def _async_update(self, change: Change) -> None:
        if self._unwatch:
            now, device = self._clock.async_now(), self._device
            report = self._driver.async_report(device)
            device = change(device, report, now)
            self._async_keep(device, rules.deadline(device, report, now))

    def _async_keep(self, device: HeldDevice, deadline: datetime | None) -> None:
        self._storage.async_set_device(self._entity_id, device)
        self._driver.async_follow(device)
        self.alarm.async_set(deadline)

    def _async_next_job(self) -> _Job | None:
        """Return what there is to do. With nothing held any more, stop watching."""
        now = self._clock.async_now()
        if not (device := self._device):
            self.async_close()
        if not self._may_call:
            return None
        if self._rate_is_stale and (rate := device.values.get(Aspect.SPEECH_RATE)):
            self._rate_is_stale = False
            return self._async_ask_rate(untouched=rate.original is None)
        report = self._driver.async_report(device)
        if (step := rules.next_order(device, report, now, self._quiet)) is None:
            return None
        if self._entity_id in async_untouchable(self._hass):
            self.async_close()
            return None
        device, order = step
        self._async_keep(device, rules.deadline(device, report, now))
        saved = self._storage.async_saved_device(self._entity_id)
        if not rules.could_be_undone(saved, order):
            self._storage.async_hurry()
        return self._async_carry_out(order)

    async def _async_work(self, job: _Job | None) -> None:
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
        if self._may_call and rules.is_still_wanted(self._device, order):
            outcome = await self._async_try(self._driver.async_send(order))
        if isinstance(order, SetValue) and order.aspect is Aspect.SPEECH_RATE:
            self._rate_is_stale = True
        self._async_update(
            lambda device, report, now: rules.observe(
                rules.note_outcome(device, order, outcome, now), report, now
            )
        )

    async def _async_try(self, call: _Job) -> CallOutcome:
        try:
            async with contained(_CALL_TIMEOUT):
                await call
        except TimeoutError:
            _LOGGER.warning("%s did not answer in %s s", self._entity_id, _CALL_TIMEOUT)
            return CallOutcome.HUNG
        except Exception as err:  # noqa: BLE001 - another integration may raise anything
            _LOGGER.warning("%s could not be changed: %s", self._entity_id, err)
            return CallOutcome.RAISED
        return CallOutcome.DONE
