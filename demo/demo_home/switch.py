"""Switches that stand in for sitting down and joining a call."""

from typing import Any

from homeassistant.components.switch import SwitchEntity
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .entity import OFFICE, ON_AT_FIRST, SIGNAL_FLIPPED, DemoEntity


async def async_setup_entry(
    hass: HomeAssistant, entry: ConfigEntry, add: AddConfigEntryEntitiesCallback
) -> None:
    """Add a switch for each sensor."""
    add(Switch(name) for name in ON_AT_FIRST)


class Switch(DemoEntity, SwitchEntity):
    """A switch that flips the sensor of the same name."""

    def __init__(self, name: str) -> None:
        super().__init__("switch", name, OFFICE)
        self._attr_is_on = ON_AT_FIRST[name]

    async def async_turn_on(self, **kwargs: Any) -> None:
        """Turn the sensor on."""
        self._flip(is_on=True)

    async def async_turn_off(self, **kwargs: Any) -> None:
        """Turn the sensor off."""
        self._flip(is_on=False)

    def _flip(self, *, is_on: bool) -> None:
        self._attr_is_on = is_on
        self.async_write_ha_state()
        async_dispatcher_send(self.hass, SIGNAL_FLIPPED.format(self.unique_id), is_on)
