"""Dimmable lights."""

from typing import Any

from homeassistant.components.light import ATTR_BRIGHTNESS, ColorMode, LightEntity
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .entity import LIVING_ROOM, OFFICE, DemoEntity


async def async_setup_entry(
    hass: HomeAssistant, entry: ConfigEntry, add: AddConfigEntryEntitiesCallback
) -> None:
    """Add a dim, a bright and an unlit light, and one in another room."""
    add(
        [
            Light("Desk lamp", OFFICE, 77),
            Light("Ceiling light", OFFICE, 204),
            Light("Reading lamp", OFFICE, 128, is_on=False),
            Light("Floor lamp", LIVING_ROOM, 102),
        ]
    )


class Light(DemoEntity, LightEntity):
    """A light that does as it is told."""

    _attr_color_mode = ColorMode.BRIGHTNESS

    def __init__(
        self, name: str, area: str, brightness: int, *, is_on: bool = True
    ) -> None:
        super().__init__("light", name, area)
        self._attr_supported_color_modes = {ColorMode.BRIGHTNESS}
        self._attr_brightness = brightness
        self._attr_is_on = is_on

    async def async_turn_on(self, **kwargs: Any) -> None:
        """Switch on, or dim."""
        self._attr_is_on = True
        self._attr_brightness = kwargs.get(ATTR_BRIGHTNESS, self._attr_brightness)
        self.async_write_ha_state()

    async def async_turn_off(self, **kwargs: Any) -> None:
        """Switch off."""
        self._attr_is_on = False
        self.async_write_ha_state()
