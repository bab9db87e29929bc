"""What all fake devices share, and the simplest of them."""

import asyncio
from dataclasses import dataclass

from homeassistant.components.switch import SwitchEntity
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.entity import Entity


@dataclass(frozen=True)
class Call:
    """A command that reached a device."""

    at: float
    entity_id: str
    action: str
    data: dict


class DeviceEntity(Entity):
    """Home Assistant's view of a device, made anew at each start."""

    _attr_should_poll = False

    def __init__(self, fake):
        self.fake = fake
        self._attr_unique_id = fake.unique_id
        self._attr_name = fake.name.replace("_", " ").capitalize()
        self.entity_id = f"{fake.domain}.{fake.name}"

    def show(self, report):
        for name, value in report.items():
            setattr(self, f"_attr_{name}", value)
        if self.hass and self.hass.states.get(self.entity_id):
            self.async_write_ha_state()

    async def receive(self, action, **data):
        """Log a command, and misbehave as the device is told to."""
        fake = self.fake
        if fake.entity is not self:
            raise asyncio.CancelledError  # The sender has lost its power.
        call = Call(fake.clock.elapsed, self.entity_id, action, data)
        fake.calls.append(call)
        fake.home.calls.append(call)
        if fake.on_call:
            fake.on_call(call)
        if fake.hangs:
            await asyncio.Event().wait()
        if fake.delay:
            await asyncio.sleep(fake.delay)
        if isinstance(fake.fails, BaseException):
            raise fake.fails
        if fake.fails:
            raise HomeAssistantError(f"{self.entity_id} did not answer")


class Device:
    """A thing in a room. Its faults are attributes, and may be changed at any time.

    `delay`: seconds that a command takes. `reports_after`: seconds until a change is
    reported.
    `hangs`, `fails`: a command never returns, or raises; neither has any effect.
    `fails` may be the very error to raise.
    `on_call`: called with each command before it takes effect.
    `device`: entities that give the same name here share a device in the registry.
    """

    domain: str
    platform = "fake"
    model = None
    entity_class: type[DeviceEntity]

    def __init__(
        self,
        name,
        *,
        area="office",
        device=None,
        platform=None,
        delay=0,
        reports_after=0,
        hangs=False,
        fails=False,
    ):
        self.name = name
        self.area = area
        self.device = device or self.unique_id
        self.platform = platform or self.platform
        self.delay = delay
        self.reports_after = reports_after
        self.hangs = hangs
        self.fails = fails
        self.on_call = None
        self.available = True
        self.calls = []
        self._unsent = []
        self.home = self.clock = self.entity = None

    def __repr__(self):
        return f"<{type(self).__name__} {self.name}>"

    @property
    def unique_id(self):
        return f"{self.domain}-{self.name}"

    @property
    def entity_id(self):
        registry = er.async_get(self.home.hass)
        return registry.async_get_entity_id(self.domain, self.platform, self.unique_id)

    @property
    def device_id(self):
        return er.async_get(self.home.hass).async_get(self.entity_id).device_id

    def report(self):
        """Return the entity's `_attr_` values as they truly are."""
        return {}

    def connect(self):
        """Return a new entity for this device."""
        self.entity = self.entity_class(self)
        self.entity.show({**self.report(), "available": self.available})
        return self.entity

    def changed(self):
        if self.reports_after:
            # Timers that fall together fire in any order, but reports keep theirs.
            self._unsent.append(self.report())
            self.clock.later(
                self.reports_after, lambda: self._show(self._unsent.pop(0))
            )
        else:
            self._show(self.report())

    async def drop_out(self):
        self.available = False
        self._show({"available": False})
        await self.clock.settle()

    async def come_back(self, **truth):
        """Become available again, with any attributes that changed meanwhile."""
        vars(self).update(truth, available=True)
        self._show({**self.report(), "available": True})
        await self.clock.settle()

    async def by_hand(self, **truth):
        """Change attributes on the device itself, as a person in the room would."""
        assert truth.keys() <= vars(self).keys()
        vars(self).update(truth)
        self.changed()
        await self.clock.settle()

    def _show(self, report):
        if self.entity:
            self.entity.show(report)


class _SwitchEntity(DeviceEntity, SwitchEntity):
    async def async_turn_on(self, **kwargs):
        await self.receive("turn_on")
        self.fake.on = True
        self.fake.changed()

    async def async_turn_off(self, **kwargs):
        await self.receive("turn_off")
        self.fake.on = False
        self.fake.changed()


class Switch(Device):
    domain = "switch"
    entity_class = _SwitchEntity

    def __init__(self, name, *, on=False, **common):
        super().__init__(name, **common)
        self.on = on

    def report(self):
        return {"is_on": self.on}


class Signal(Device):
    """An entity that is only read: `Signal("binary_sensor.chair", "on")`."""

    entity_class = DeviceEntity

    def __init__(
        self,
        entity_id,
        state="off",
        *,
        area="office",
        device=None,
        platform=None,
        **attributes,
    ):
        self.domain, name = entity_id.split(".")
        super().__init__(name, area=area, device=device, platform=platform)
        self.state = state
        self.attributes = attributes

    def report(self):
        return {
            "state": self.state,
            "device_class": self.attributes.get("device_class"),
            "extra_state_attributes": self.attributes,
        }

    async def set(self, state, **attributes):
        await self.by_hand(state=state, attributes=self.attributes | attributes)
