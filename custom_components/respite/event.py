"""The event entity, which repeats a person's `respite_event`. No rest event is one."""

from collections.abc import Mapping
from typing import Any

from homeassistant.components.event import EventEntity, EventEntityDescription
from homeassistant.const import ATTR_CONFIG_ENTRY_ID, ATTR_DEVICE_ID, CONF_TYPE
from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .coach import RespiteConfigEntry
from .const import EVENT_RESPITE
from .core.vocabulary import EventType
from .entity import RespiteEntity, offered

PARALLEL_UPDATES = 0

DESCRIPTIONS = (
    EventEntityDescription(key="activity", event_types=[*map(str, EventType)]),
)
_KNOWN_ALREADY = (ATTR_CONFIG_ENTRY_ID, ATTR_DEVICE_ID, CONF_TYPE)


async def async_setup_entry(
    _hass: HomeAssistant,
    entry: RespiteConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add a person's event entity."""
    async_add_entities(
        RespiteEvent(entry.runtime_data, each)
        for each in offered(entry.runtime_data, DESCRIPTIONS)
    )


class RespiteEvent(RespiteEntity, EventEntity):
    """The last thing that happened."""

    _unrecorded_attributes = frozenset({"message"})

    async def async_added_to_hass(self) -> None:
        """Follow the person's events."""
        self.async_on_remove(
            self.hass.bus.async_listen(EVENT_RESPITE, self._async_show, self._is_theirs)
        )

    @callback
    def _is_theirs(self, data: Mapping[str, Any]) -> bool:
        is_theirs = data.get(ATTR_CONFIG_ENTRY_ID) == self.coach.entry.entry_id
        return is_theirs and data.get(CONF_TYPE) in self.event_types

    @callback
    def _async_show(self, event: Event) -> None:
        details = {k: v for k, v in event.data.items() if k not in _KNOWN_ALREADY}
        self._trigger_event(event.data[CONF_TYPE], details)
        self.async_write_ha_state()
