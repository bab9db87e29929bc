"""What automations and scripts call. Their configuration is not public."""

from collections.abc import Iterator, Mapping
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.entity_component import DATA_INSTANCES

CALLERS = ("automation", "script")


def async_calls_of(hass: HomeAssistant, action: str) -> Iterator[tuple[str, Any]]:
    """Yield the name of each that calls an action, with the data as it is written."""
    components, registry = hass.data.get(DATA_INSTANCES, {}), er.async_get(hass)
    for component in filter(None, map(components.get, CALLERS)):
        for entity in component.entities:
            # One that is deleted leaves the registry first.
            if entity.registry_entry and entity.entity_id not in registry.entities:
                continue
            for data in _data_in(getattr(entity, "raw_config", None), action):
                yield str(entity.name), data


def _data_in(config: Any, action: str) -> Iterator[Any]:
    if isinstance(config, Mapping):
        if action in (config.get("action"), config.get("service")):
            yield config.get("data")
        config = list(config.values())
    for part in config if isinstance(config, list) else ():
        yield from _data_in(part, action)
