"""The one Store: running routines and the ledger. It is deleted when empty.

`Store.async_delay_save` can neither be awaited before a call nor delete the file.
"""

import asyncio
import logging
from pathlib import Path
from typing import Any

from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError, UnsupportedStorageVersionError
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.util import dt as dt_util

from ...const import DOMAIN, SIGNAL_HOLDS_CHANGED
from ...core.holds.device import HeldDevice
from ...core.person import Routines
from .. import issues
from ..unstable.store import CheckedStore
from .store_format import StoreContents, decode_store, encode_store
from .store_migration import migrate
from .write_limiter import GAP_SECONDS, WriteLimiter

_LOGGER = logging.getLogger(__name__)

VERSION = 1
MINOR_VERSION = 2

_NOT_HELD = HeldDevice()
_LONGEST_RETRY_SECONDS = 900


class _MigratingStore(CheckedStore):
    async def _async_migrate_func(
        self, old_major_version: int, old_minor_version: int, old_data: dict[str, Any]
    ) -> dict[str, Any]:
        if old_major_version != VERSION:
            raise NotImplementedError
        if old_minor_version < MINOR_VERSION:
            migrate(old_data)
        return old_data


class Storage:
    """Writes a routine's changes at once, and a device's as the pace allows.

    Changes made during a write share the next. A write that fails is tried again.
    """

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._store = _MigratingStore(
            hass,
            VERSION,
            DOMAIN,
            private=True,
            atomic_writes=True,
            minor_version=MINOR_VERSION,
        )
        self.contents = StoreContents({}, {})
        self._limiter = WriteLimiter(hass, self._async_start_write)
        self._is_behind = False
        self._failures = 0
        self._saved_devices: dict[str, HeldDevice] = {}
        self._encoded: dict[str, object] = {}
        # Dictionaries, because they keep the order in which devices were taken.
        self._by_owner: dict[str, dict[str, None]] = {}
        self._next_write: asyncio.Task[None] | None = None
        self._last_write: asyncio.Task[None] | None = None
        self._will_signal = False

    async def async_load(self) -> None:
        """Read the file. What cannot be read of it is dropped, with a repair."""
        try:
            # Home Assistant itself sets aside, and reports, a file that is not JSON.
            data = await self._store.async_load()
            saved, whole = decode_store({} if data is None else data)
        except UnsupportedStorageVersionError:
            await self._async_set_aside("store_newer")
        except (
            HomeAssistantError,
            NotImplementedError,
            ValueError,
            KeyError,
            TypeError,
            AttributeError,
        ):
            await self._async_set_aside("store_damaged")
        else:
            self.contents.routines.update(saved.routines)
            self.contents.devices.update(saved.devices)
            self._saved_devices = saved.devices
            for entity_id, device in saved.devices.items():
                self._async_index(entity_id, set(), device.owners)
            if not whole:
                issues.async_raise(self._hass, "state_partly_lost")
                self._async_changed()
        self._store.raises = True

    @property
    def owners(self) -> set[str]:
        """Everyone who holds a device, or has yet to put one back."""
        return set(self._by_owner)

    @callback
    def async_device(self, entity_id: str) -> HeldDevice:
        """Return what is held on a device, which may be nothing."""
        return self.contents.devices.get(entity_id, _NOT_HELD)

    @callback
    def async_held_by(self, owner: str) -> list[str]:
        """Return the devices that an owner holds, or has yet to put back."""
        return list(self._by_owner.get(owner, ()))

    @callback
    def async_saved_device(self, entity_id: str) -> HeldDevice:
        """Return a device as a power cut would leave it."""
        return self._saved_devices.get(entity_id, _NOT_HELD)

    @callback
    def async_routines(self, entry_id: str) -> Routines:
        """Return a person's running routines."""
        return self.contents.routines.get(entry_id, Routines())

    @callback
    def async_set_routines(self, entry_id: str, routines: Routines) -> None:
        """Keep a person's running routines."""
        if routines == self.async_routines(entry_id):
            return
        if any(routines):
            self.contents.routines[entry_id] = routines
        else:
            del self.contents.routines[entry_id]
        self._limiter.async_write(counts=False)

    @callback
    def async_set_device(self, entity_id: str, device: HeldDevice) -> None:
        """Keep what is held on a device."""
        if device == (before := self.async_device(entity_id)):
            return
        self._async_index(entity_id, before.owners, device.owners)
        self._encoded.pop(entity_id, None)
        if device:
            self.contents.devices[entity_id] = device
        else:
            del self.contents.devices[entity_id]
        self._async_changed()
        if not self._will_signal:
            self._will_signal = True
            self._hass.loop.call_soon(self._async_signal)

    @callback
    def async_hurry(self) -> None:
        """Write now whatever is waiting for its turn."""
        if self._is_behind:
            self._limiter.async_write()

    async def async_flush(self) -> None:
        """Wait for the writes that are under way."""
        if self._last_write and not self._last_write.done():
            await asyncio.shield(self._last_write)

    def _async_index(self, entity_id: str, before: set[str], owners: set[str]) -> None:
        for owner in owners - before:
            self._by_owner.setdefault(owner, {})[entity_id] = None
        for owner in before - owners:
            del self._by_owner[owner][entity_id]
            if not self._by_owner[owner]:
                del self._by_owner[owner]

    def _async_signal(self) -> None:
        self._will_signal = False
        async_dispatcher_send(self._hass, SIGNAL_HOLDS_CHANGED)

    def _async_changed(self) -> None:
        if self._next_write is None:
            self._is_behind = True
            if self._hass.is_stopping:
                self.async_hurry()
            else:
                self._limiter.async_request()

    def _async_start_write(self) -> None:
        self._is_behind = False
        if self._next_write is None:
            self._next_write = self._last_write = self._hass.async_create_task(
                self._async_write(self._last_write), f"{DOMAIN} save", eager_start=False
            )

    def _async_encode(self) -> dict[str, Any]:
        """Encode only what changed, so that one room does not pay for all."""
        routines, devices = self.contents
        changed = {k: each for k, each in devices.items() if k not in self._encoded}
        data = encode_store(StoreContents(routines, changed))
        self._encoded |= data.get("devices", {})
        return data | {"devices": {each: self._encoded[each] for each in devices}}

    async def _async_write(self, earlier: asyncio.Task[None] | None) -> None:
        if earlier and not earlier.done():
            await asyncio.wait([earlier])
        self._next_write = None
        self._saved_devices = dict(self.contents.devices)
        try:
            if self.contents.routines or self.contents.devices:
                await self._store.async_save(self._async_encode())
            else:
                await self._store.async_remove()
        except OSError as err:
            if not self._failures:
                _LOGGER.warning("Could not update %s: %s", self._store.path, err)
            wait = min(GAP_SECONDS << self._failures, _LONGEST_RETRY_SECONDS)
            self._failures += 1
            self._is_behind = True
            self._limiter.async_request(not_within=wait)
        else:
            self._failures = 0

    async def _async_set_aside(self, issue: str) -> None:
        path = Path(self._store.path)
        aside = path.with_name(f"{path.name}.unread.{dt_util.utcnow():%Y%m%dT%H%M%S}")
        try:
            await self._hass.async_add_executor_job(path.replace, aside)
        except OSError as err:
            _LOGGER.warning("Could not move %s aside: %s", path, err)
            aside = path
        issues.async_raise(self._hass, issue, file=aside.name)
