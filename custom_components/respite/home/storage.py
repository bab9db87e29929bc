"""The one Store: running routines and the ledger. It is deleted when empty."""

import asyncio
import logging
from pathlib import Path
from typing import Any

from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError, UnsupportedStorageVersionError
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.helpers.storage import Store
from homeassistant.util import dt as dt_util

from ..const import DOMAIN, SIGNAL_SAVED
from ..core.holds.device import HeldDevice
from ..core.person import Routines
from . import issues
from .formats import StoreContents, decode_store, encode_store

_LOGGER = logging.getLogger(__name__)

VERSION = 1
MINOR_VERSION = 1

_NO_BOOKS = HeldDevice()


class Storage:
    """Writes every change at once. Changes made during a write share the next."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._store = Store[dict[str, Any]](
            hass,
            VERSION,
            DOMAIN,
            private=True,
            atomic_writes=True,
            minor_version=MINOR_VERSION,
        )
        self.contents = StoreContents()
        self._next_write: asyncio.Task[None] | None = None
        self._last_write: asyncio.Task[None] | None = None

    async def async_load(self) -> None:
        """Read the file. What cannot be read of it is dropped, with a repair."""
        try:
            # Home Assistant itself sets aside, and reports, a file that is not JSON.
            data = await self._store.async_load()
            saved, whole = decode_store({} if data is None else data)
        except UnsupportedStorageVersionError:
            await self._async_set_aside("store_newer")
        except HomeAssistantError, NotImplementedError, ValueError, KeyError, TypeError:
            await self._async_set_aside("store_damaged")
        else:
            self.contents.routines |= saved.routines
            self.contents.devices |= saved.devices
            if not whole:
                issues.async_raise(self._hass, "state_partly_lost")
                self._async_changed()

    @callback
    def async_device(self, entity_id: str) -> HeldDevice:
        """Return the books on a device, which may be empty."""
        return self.contents.devices.get(entity_id, _NO_BOOKS)

    @callback
    def async_set_routines(self, entry_id: str, routines: Routines) -> None:
        """Keep a person's running routines."""
        if routines == self.contents.routines.get(entry_id, Routines()):
            return
        if routines.stretch or routines.rest:
            self.contents.routines[entry_id] = routines
        else:
            del self.contents.routines[entry_id]
        self._async_changed()

    @callback
    def async_set_device(self, entity_id: str, device: HeldDevice) -> None:
        """Keep the books on a device."""
        if device == self.async_device(entity_id):
            return
        if device:
            self.contents.devices[entity_id] = device
        else:
            del self.contents.devices[entity_id]
        self._async_changed()

    async def async_flush(self) -> None:
        """Wait until every change so far is on disk."""
        if self._last_write and not self._last_write.done():
            await asyncio.shield(self._last_write)

    def _async_changed(self) -> None:
        if self._next_write is None:
            self._next_write = self._last_write = self._hass.async_create_task(
                self._async_write(self._last_write), f"{DOMAIN} save", eager_start=False
            )

    async def _async_write(self, earlier: asyncio.Task[None] | None) -> None:
        if earlier and not earlier.done():
            await asyncio.wait([earlier])
        self._next_write = None
        if self.contents.routines or self.contents.devices:
            await self._store.async_save(encode_store(self.contents))
        else:
            try:
                await self._store.async_remove()
            except OSError as err:
                _LOGGER.warning("Could not delete %s: %s", self._store.path, err)
        async_dispatcher_send(self._hass, SIGNAL_SAVED)

    async def _async_set_aside(self, issue: str) -> None:
        path = Path(self._store.path)
        aside = path.with_name(f"{path.name}.unread.{dt_util.utcnow():%Y%m%dT%H%M%S}")
        try:
            await self._hass.async_add_executor_job(path.replace, aside)
        except OSError as err:
            _LOGGER.warning("Could not move %s aside: %s", path, err)
            aside = path
        issues.async_raise(self._hass, issue, file=aside.name)
