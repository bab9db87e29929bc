"""The simulated home, as tests drive it."""

import asyncio
from contextlib import asynccontextmanager
from datetime import datetime, timedelta
import json
from unittest.mock import patch
from zoneinfo import ZoneInfo

from homeassistant.components import persistent_notification
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import Context, SupportsResponse, callback
from homeassistant.helpers import entity_registry as er, issue_registry as ir
from pytest_homeassistant_custom_component.common import MockConfigEntry

from .clock import Clock
from .device import Device
from .host import Host
from .satellite import Satellite

DOMAIN = "respite"


def plain(value):
    """Replace devices and config entries by their ids."""
    if isinstance(value, dict):
        return {plain(key): plain(item) for key, item in value.items()}
    if isinstance(value, list):
        return [plain(item) for item in value]
    if isinstance(value, ConfigEntry):
        return value.entry_id
    return value.entity_id if isinstance(value, Device) else value


class Home(Host):
    """Devices, people, and a record of all that happened, across restarts.

    `calls`: commands that reached devices. `heard`: lines from any speaker.
    `notified`: every persistent notification that was shown, with its `at`.
    """

    def __init__(self, config_dir, clock, language):
        super().__init__(config_dir, clock, language)
        self.devices = []
        self.calls = []
        self.heard = []
        self.clips = []
        self.notified = []
        self._events = []
        self._disk_at_cut = None

    async def add(self, device):
        """Put a device in the home. Its `area` is made if it is new."""
        if isinstance(device, Satellite) and device.player:
            await self.add(device.player)
        device.home, device.clock = self, self.clock
        self.devices.append(device)
        await self.connect(device)
        for voice in getattr(device, "voices", ()):
            await self.add(voice)
        return device

    async def add_group(self, name, members, area="office"):
        """Make a real group helper of devices or ids, and return its entity id."""
        members = plain(members)
        domain = members[0].partition(".")[0]
        options = {
            "group_type": domain,
            "name": name,
            "entities": members,
            "hide_members": False,
        }
        entry = await self.add_entry(
            MockConfigEntry(domain="group", title=name, options=options)
        )
        registry = er.async_get(self.hass)
        entity_id = registry.async_get_entity_id(domain, "group", entry.entry_id)
        registry.async_update_entity(entity_id, area_id=area and self.area(area))
        return entity_id

    async def add_person(self, name="Aki", **options):
        """Set a person up, and return the entry. Devices stand for their ids."""
        return await self.add_entry(
            MockConfigEntry(domain=DOMAIN, title=name, data={}, options=plain(options))
        )

    async def call(self, action, person=None, *, user=None, **data):
        """Call an action, ours unless it has a dot. Time passes only if it waits."""
        domain, _, action = action.rpartition(".")
        domain = domain or DOMAIN
        if person:
            data["person" if isinstance(person, str) else "config_entry_id"] = person
        services = self.hass.services
        return await self.clock.run(
            services.async_call(
                domain,
                action,
                plain(data),
                blocking=True,
                context=Context(user_id=user and user.id),
                return_response=services.supports_response(domain, action)
                is SupportsResponse.ONLY,
            )
        )

    async def reload(self, person):
        assert await self.clock.run(
            self.hass.config_entries.async_reload(person.entry_id)
        )

    async def rename(self, device, entity_id):
        er.async_get(self.hass).async_update_entity(
            device.entity_id, new_entity_id=entity_id
        )
        await self.clock.settle()

    async def remove(self, device):
        self.devices.remove(device)
        device.entity = None
        er.async_get(self.hass).async_remove(device.entity_id)
        await self.clock.settle()

    def entry(self, person):
        """Return a person's entry in the Home Assistant that runs now."""
        return self.hass.config_entries.async_get_entry(person.entry_id)

    def state(self, entity):
        return self.hass.states.get(plain(entity)).state

    def events(self, *types, person=None):
        """Return the data of our bus events, each with its `at` and `event_type`."""
        return [
            event
            for event in self._events
            if (not types or event["type"] in types)
            and (not person or event["config_entry_id"] == person.entry_id)
        ]

    @property
    def notifications(self):
        """The persistent notifications that show now."""
        return list(
            persistent_notification._async_get_or_create_notifications(
                self.hass
            ).values()
        )

    @property
    def repairs(self):
        """Respite's open repairs, by translation key."""
        issues = ir.async_get(self.hass).issues.values()
        return {i.translation_key: i for i in issues if i.domain == DOMAIN and i.active}

    def stored(self):
        """Return Respite's files in `.storage` as they are on disk, by name."""
        return {
            p.name: json.loads(p.read_text()) for p in self.storage.glob(f"{DOMAIN}*")
        }

    async def stored_once_back(self):
        """Return them once reminders, which a sick day leaves off, are resumed."""
        await self.call("resume_reminders")
        return await self.stored_in_the_end()

    async def stored_in_the_end(self):
        """Return them once the writes that wait for their turn have been made."""
        await self.clock.advance(minutes=3)
        return self.stored()

    async def restart(self, *, devices_late=0, **downtime):
        """Stop cleanly, stay down for `minutes=` and the like, and start again."""
        await self.stop()
        await self.clock.advance(**downtime)
        await self.start(devices_late)

    async def power_cut(self, **arguments):
        """Restart, keeping only what was on disk."""
        self.pull_plug()
        await self.restart(**arguments)

    def pull_plug(self):
        """Cut the power this instant, as from an `on_call`. Then call `power_cut`."""
        if self._disk_at_cut is None:
            self._disk_at_cut = self.read_disk()
            self._disconnect()

    async def stop(self):
        await self.halt()
        self._disconnect()
        if self._disk_at_cut is not None:
            self.rewind_disk(self._disk_at_cut)
            self._disk_at_cut = None

    async def start(self, devices_late=0):
        """Start Home Assistant. Devices appear `devices_late` seconds after it."""
        await self.boot()
        hass = self.hass
        for event_type in ("respite_event", "respite_rest_event"):
            hass.bus.async_listen(event_type, self._record_event)
        persistent_notification.async_register_callback(
            hass, self._record_notifications
        )
        if not devices_late:
            await self._connect_all()
        for domain in ("group", DOMAIN):
            if hass.config_entries.async_entries(domain):
                await self.clock.run(self.set_up(domain))
        await self.clock.run(hass.async_start())
        if devices_late:
            await self.clock.advance(devices_late)
            await self._connect_all()
            await self.clock.settle()

    async def add_entry(self, entry):
        entry.add_to_hass(self.hass)
        await self.save_entries()
        assert await self.clock.run(
            self.hass.config_entries.async_setup(entry.entry_id)
        )
        return entry

    async def _connect_all(self):
        for device in self.devices:
            await self.connect(device)

    def _disconnect(self):
        for device in self.devices:
            device.entity = None

    @callback
    def _record_event(self, event):
        if self._disk_at_cut is None:
            at = self.clock.elapsed
            self._events.append(
                {**event.data, "at": at, "event_type": event.event_type}
            )

    @callback
    def _record_notifications(self, update, notifications):
        if update is not persistent_notification.UpdateType.REMOVED:
            self.notified += [
                {**new, "at": self.clock.elapsed} for new in notifications.values()
            ]


def without_ffmpeg():
    """Keep Home Assistant from asking ffmpeg, which may be absent, for its version."""

    async def no_version(self):
        return None, None

    manager = "homeassistant.components.ffmpeg.FFmpegManager"
    return patch(f"{manager}.async_get_version", no_version)


def _no_fsync(descriptor):
    pass


@asynccontextmanager
async def open_home(
    config_dir, start="2026-03-02 09:00", time_zone="US/Pacific", language="en"
):
    """Run a home in a folder, from the Monday before the clocks go forward."""
    loop = asyncio.get_running_loop()
    errors = []
    clock = Clock(datetime.fromisoformat(start).replace(tzinfo=ZoneInfo(time_zone)))
    home = Home(config_dir, clock, language)
    with (
        clock.installed(),
        patch.object(
            loop, "_exception_handler", lambda _, context: errors.append(context)
        ),
        without_ffmpeg(),
        patch("os.fsync", _no_fsync),
        patch("atomicwrites._proper_fsync", _no_fsync),
        # Saving all states four times an hour would be most of a simulated day's cost.
        patch(
            "homeassistant.helpers.restore_state.STATE_DUMP_INTERVAL",
            timedelta(days=999),
        ),
    ):
        await home.start()
        try:
            yield home
        finally:
            if home.running:
                await clock.run(home.unload_entries())
                await home.stop()
            for timer in list(loop._scheduled):
                timer.cancel()
    for context in errors:
        raise context.get("exception") or AssertionError(context["message"])
