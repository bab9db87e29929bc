"""Keeps one device in line with its books: one call at a time, saved first."""

import asyncio
from collections.abc import Callable, Coroutine
from datetime import datetime
import logging
from typing import Any

from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.core import Event, EventStateChangedData, HomeAssistant, callback
from homeassistant.helpers.event import async_track_state_change_event
from homeassistant.util import dt as dt_util

from ..core.holds import device as rules
from ..core.holds.account import Aspect, Seen
from ..core.holds.device import Device, Order, SetValue, View
from .alarm import Alarm
from .devices import GONE, Driver
from .storage import Storage

_LOGGER = logging.getLogger(__name__)

_CALL_TIMEOUT = 10

type Change = Callable[[Device, View, datetime], Device]


class Keeper:
    """Watches an entity for as long as it has books."""

    def __init__(
        self,
        hass: HomeAssistant,
        storage: Storage,
        driver: Driver,
        on_close: Callable[[], object],
    ) -> None:
        """Begin to watch."""
        self._hass = hass
        self._storage = storage
        self._driver = driver
        self._on_close = on_close
        self._alarm = Alarm(hass, self.async_review)
        self._unwatch = async_track_state_change_event(
            hass, driver.entity_id, self._async_state_changed
        )
        self._ask_again = False
        self._working = False
        self._closed = False
        self.work: asyncio.Task[None] | None = None

    @property
    def device(self) -> Device:
        """The books."""
        return self._storage.contents.devices.get(self._driver.entity_id, Device())

    @callback
    def async_change(self, change: Change) -> None:
        """Change the books, and act on them."""
        self._ask_again = True
        self._async_update(change)
        self._async_act()

    @callback
    def async_review(self) -> None:
        """Look at the device again."""
        self.async_change(rules.observe)

    @callback
    def async_close(self) -> None:
        """Stop watching. A call that is under way is left to finish."""
        if not self._closed:
            self._closed = True
            self._alarm.async_set(None)
            self._unwatch()
            self._on_close()

    @callback
    def _async_state_changed(self, event: Event[EventStateChangedData]) -> None:
        old = event.data["old_state"]
        if old is None or old.state == STATE_UNAVAILABLE:
            self._ask_again = True
        self._async_update(rules.observe)
        self._async_act()

    @callback
    def _async_update(self, change: Change) -> None:
        if self._closed:
            return
        now, device = dt_util.utcnow(), self.device
        device = change(device, self._driver.async_view(device), now)
        self._storage.async_set_device(self._driver.entity_id, device)
        self._alarm.async_set(rules.deadline(device, now))

    @callback
    def _async_act(self) -> None:
        if self._working or self._closed:
            return
        if not self.device:
            self.async_close()
        elif self._must_ask or self._async_next_order():
            self._working = True
            self.work = self._hass.async_create_background_task(
                self._async_work(), f"respite {self._driver.entity_id}"
            )

    @property
    def _must_ask(self) -> bool:
        return self._ask_again and Aspect.SPEECH_RATE in self.device.accounts

    @callback
    def _async_next_order(self) -> tuple[Device, Order] | None:
        # While Home Assistant stops, nothing more could be saved in time.
        if self._closed or self._hass.is_stopping:
            return None
        device = self.device
        return rules.next_order(
            device, self._driver.async_view(device), dt_util.utcnow()
        )

    async def _async_work(self) -> None:
        try:
            while True:
                if self._must_ask:
                    await self._async_ask()
                elif step := self._async_next_order():
                    await self._async_carry_out(*step)
                else:
                    break
        finally:
            self._working = False
        if not self.device:
            self.async_close()

    async def _async_ask(self) -> None:
        self._ask_again = False
        untouched = self.device.accounts[Aspect.SPEECH_RATE].original is None
        await self._async_try(
            self._driver.async_ask_speech_rate(only_with_talkback=untouched)
        )
        self._async_update(rules.observe)

    async def _async_carry_out(self, noted: Device, order: Order) -> None:
        self._async_update(lambda *_: noted)
        await self._storage.async_flush()
        done: bool | None = False
        if self._async_is_still_on(order):
            done = await self._async_try(self._driver.async_send(order))
        if isinstance(order, SetValue) and order.aspect is Aspect.SPEECH_RATE:
            self._ask_again = True
        self._async_update(
            lambda device, view, now: rules.observe(
                rules.conclude(device, order, done=done), view, now
            )
        )

    @callback
    def _async_is_still_on(self, order: Order) -> bool:
        """Guard against switching on what was switched off during the save."""
        if not isinstance(order, SetValue):
            return True
        view = self._driver.async_view(self.device)
        return view.values.get(order.aspect, GONE).seen is Seen.ON

    async def _async_try(self, call: Coroutine[Any, Any, None]) -> bool | None:
        """Return whether a call succeeded, or None if it hung."""
        entity_id = self._driver.entity_id
        try:
            async with asyncio.timeout(_CALL_TIMEOUT):
                await call
        except TimeoutError:
            _LOGGER.warning("%s did not answer in %s s", entity_id, _CALL_TIMEOUT)
            return None
        except Exception as err:  # noqa: BLE001 - another integration may raise anything
            _LOGGER.warning("%s could not be changed: %s", entity_id, err)
            return False
        return True
