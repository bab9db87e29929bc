"""Fake lights, and the groups that hubs make of them."""

from homeassistant.components.light import ColorMode, LightEntity
from homeassistant.helpers.group import IntegrationSpecificGroup

from .device import Device, DeviceEntity


class _LightEntity(DeviceEntity, LightEntity):
    async def async_turn_on(self, **kwargs):
        await self.receive("turn_on", **kwargs)
        self.fake.switch(True, kwargs.get("brightness"))

    async def async_turn_off(self, **kwargs):
        await self.receive("turn_off", **kwargs)
        self.fake.switch(False)


class Light(Device):
    """A dimmable light, which remembers its raw `brightness` while off.

    `steps`: how many levels it has, to which it rounds. `fade`: whole seconds that a
    change takes, with a report each second.
    """

    domain = "light"
    entity_class = _LightEntity
    color_mode = ColorMode.BRIGHTNESS

    def __init__(self, name, *, on=True, brightness=255, steps=255, fade=0, **common):
        super().__init__(name, **common)
        self.on = on
        self.brightness = brightness
        self.steps = steps
        self.fade = fade
        self.groups = []
        self._fading = []

    def report(self):
        return {
            "is_on": self.on,
            "brightness": self.brightness,
            "color_mode": self.color_mode,
            "supported_color_modes": {self.color_mode},
        }

    def changed(self):
        super().changed()
        for group in self.groups:
            group.changed()

    def switch(self, on, brightness=None):
        self._stop_fading()
        self.on = on
        if brightness is not None:
            target = round(
                max(1, round(brightness * self.steps / 255)) * 255 / self.steps
            )
            for second in range(1, self.fade + 1):
                level = round(
                    self.brightness + (target - self.brightness) * second / self.fade
                )
                self._fading.append(self.clock.later(second, self._reach, level))
            if not self.fade:
                self.brightness = target
        self.changed()

    async def by_hand(self, **truth):
        self._stop_fading()
        await super().by_hand(**truth)

    def _reach(self, level):
        self.brightness = level
        self.changed()

    def _stop_fading(self):
        while self._fading:
            self._fading.pop().cancel()


class OnOffLight(Light):
    color_mode = ColorMode.ONOFF


class _HubGroup(Device):
    """A group whose hub commands all members at once, lit or not."""

    domain = "light"
    entity_class = _LightEntity

    def __init__(self, name, members, **common):
        super().__init__(name, **common)
        self.members = members
        for member in members:
            member.groups.append(self)

    @property
    def on(self):
        return any(member.on for member in self.members)

    def report(self):
        lit = [member.brightness for member in self.members if member.on]
        return {
            "is_on": bool(lit),
            "brightness": sum(lit) // len(lit) if lit else None,
            "color_mode": ColorMode.BRIGHTNESS,
            "supported_color_modes": {ColorMode.BRIGHTNESS},
        }

    def switch(self, on, brightness=None):
        for member in self.members:
            member.switch(on, brightness)


class HueRoom(_HubGroup):
    """A Hue room. A version 1 bridge does not say who the members are."""

    platform = "hue"

    def __init__(self, name, members, *, bridge_version=2, **common):
        super().__init__(name, members, **common)
        self.bridge_version = bridge_version

    def report(self):
        attributes = {"is_hue_group": True}
        if self.bridge_version == 2:
            attributes["entity_id"] = {member.entity_id for member in self.members}
        return super().report() | {"extra_state_attributes": attributes}


class ZigbeeGroup(_HubGroup):
    """A ZHA group, which lists its members in `group_entities`."""

    def __init__(self, name, members, **common):
        super().__init__(name, members, platform=members[0].platform, **common)

    def connect(self):
        entity = super().connect()
        entity.group = IntegrationSpecificGroup(
            entity, [m.unique_id for m in self.members]
        )
        return entity


class Zigbee2MqttGroup(ZigbeeGroup):
    """A Zigbee2MQTT group. Before version 2.10 it does not say who its members are."""

    model = "Group"

    def __init__(self, name, members, *, lists_members=True, **common):
        super().__init__(name, members, **common)
        self.lists_members = lists_members

    def connect(self):
        return super().connect() if self.lists_members else _HubGroup.connect(self)


class DeconzGroup(_HubGroup):
    """A deCONZ group, which never says who its members are."""

    platform = "deconz"

    def report(self):
        return super().report() | {"extra_state_attributes": {"is_deconz_group": True}}
