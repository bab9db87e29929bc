"""The chair and call sensors."""

from homeassistant.components.binary_sensor import (
    BinarySensorDeviceClass,
    BinarySensorEntity,
)
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .entity import CALL, CHAIR, OFFICE, ON_AT_FIRST, SIGNAL_FLIPPED, DemoEntity


async def async_setup_entry(
    hass: HomeAssistant, entry: ConfigEntry, add: AddConfigEntryEntitiesCallback
) -> None:
    """Add the sensors."""
    add([Sensor(CHAIR, BinarySensorDeviceClass.OCCUPANCY), Sensor(CALL, None)])


class Sensor(DemoEntity, BinarySensorEntity):
    """A sensor that follows the switch of the same name."""

    def __init__(self, name: str, kind: BinarySensorDeviceClass | None) -> None:
        super().__init__("binary_sensor", name, OFFICE)
        self._attr_device_class = kind
        self._attr_is_on = ON_AT_FIRST[name]

    async def async_added_to_hass(self) -> None:
        """Follow the switch."""
        signal = SIGNAL_FLIPPED.format(self.unique_id)
        self.async_on_remove(async_dispatcher_connect(self.hass, signal, self._flip))

    @callback
    def _flip(self, is_on: bool) -> None:
        self._attr_is_on = is_on
        self.async_write_ha_state()
