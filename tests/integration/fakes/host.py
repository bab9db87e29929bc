"""The machine that Home Assistant runs on: starting it, stopping it, and its disk."""

from contextlib import AsyncExitStack
from datetime import timedelta
import logging

from homeassistant import bootstrap, loader
from homeassistant.config_entries import ConfigEntryState
from homeassistant.core import CoreState
from homeassistant.helpers import (
    area_registry as ar,
    category_registry as cr,
    device_registry as dr,
    entity_registry as er,
    floor_registry as fr,
    frame,
    issue_registry as ir,
    label_registry as lr,
    restore_state,
    translation,
)
from homeassistant.helpers.entity_platform import EntityPlatform
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import (
    MockConfigEntry,
    async_test_home_assistant,
    flush_store,
)

import custom_components.respite  # noqa: F401  # The loader finds only what is imported.

from .device import Signal

HUB = "fake_hub"
REGISTRIES = (ar, fr, lr, cr, dr, er, ir)


class Host:
    """One Home Assistant after another, on the same configuration folder."""

    def __init__(self, config_dir, clock, language):
        self.config_dir = config_dir
        self.storage = config_dir / ".storage"
        self.clock = clock
        self.language = language
        self.hass = None
        self.running = False
        self._exit = AsyncExitStack()

    async def boot(self):
        """Bring Home Assistant to the point at which integrations are set up."""
        before = self.hass
        self.storage.mkdir(parents=True, exist_ok=True)
        hass = self.hass = await self._exit.enter_async_context(
            async_test_home_assistant(
                load_registries=False,
                config_dir=str(self.config_dir),
                initial_state=CoreState.not_running,
            )
        )
        self.running = True
        self._platforms = {}
        frame.async_setup(hass)
        del hass.data[loader.DATA_CUSTOM_COMPONENTS]
        await hass.config.async_set_time_zone(self.clock.start.tzinfo.key)
        hass.config.language = self.language
        hass.config.internal_url = "http://127.0.0.1:8123"
        if before:
            hass.auth._store._users = before.auth._store._users
        dr.async_setup(hass)
        await hass.config_entries.async_initialize()
        for registry in (*REGISTRIES, restore_state):
            await registry.async_load(hass)
        hass.data[bootstrap.DATA_REGISTRIES_LOADED] = None
        await translation.async_load_integrations(hass, {"homeassistant"})
        if not hass.config_entries.async_get_entry(HUB):
            MockConfigEntry(domain=HUB, entry_id=HUB).add_to_hass(hass)
        await self.set_up("homeassistant")

    async def set_up(self, domain, config=None):
        assert await async_setup_component(self.hass, domain, config or {})

    async def connect(self, fake):
        """Give a device its entity, on a platform of its integration's name."""
        hass = self.hass
        if not isinstance(fake, Signal):
            await self.set_up(fake.domain)
        if fake.domain == "tts":
            await self.set_up("media_source")
        if (key := (fake.domain, fake.platform)) not in self._platforms:
            platform = self._platforms[key] = EntityPlatform(
                hass=hass,
                logger=logging.getLogger(__name__),
                domain=fake.domain,
                platform_name=fake.platform,
                platform=None,
                scan_interval=timedelta(seconds=30),
                entity_namespace=None,
            )
            platform.config_entry = hass.config_entries.async_get_entry(HUB)
            platform.async_prepare()
        entity = fake.connect()
        entity._attr_device_info = {"identifiers": {(HUB, fake.device)}}
        if fake.entity_id is None:
            devices = dr.async_get(hass)
            device = devices.async_get_or_create(
                config_entry_id=HUB, model=fake.model, **entity.device_info
            )
            if fake.area:
                devices.async_update_device(device.id, area_id=self.area(fake.area))
        await self._platforms[key].async_add_entities([entity])

    def area(self, name):
        return ar.async_get(self.hass).async_get_or_create(name).id

    async def save_entries(self):
        self.hass.config_entries._async_schedule_save()
        await flush_store(self.hass.config_entries._store)

    def read_disk(self):
        """Return the stored files, less the registries: the home is long settled."""
        return {
            path: path.read_bytes()
            for path in self.storage.iterdir()
            if path.is_file() and not path.name.endswith("_registry")
        }

    def rewind_disk(self, files):
        for path in self.read_disk():
            path.unlink()
        for path, content in files.items():
            path.write_bytes(content)

    async def unload_entries(self):
        for entry in self.hass.config_entries.async_entries():
            if entry.state is ConfigEntryState.LOADED:
                await self.hass.config_entries.async_unload(entry.entry_id)

    async def halt(self):
        await self.clock.run(self.hass.async_stop(force=True))
        await self._exit.aclose()
        self.running = False
        for timer in self.clock.timers:
            timer.cancel()
