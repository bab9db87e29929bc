"""Diagnostics: how a person is set up, and nothing about the person.

They hold no name, entity id or time of day, and nothing that a routine changes, so
they read the same before, during and after any routine.
"""

from collections.abc import Mapping
from typing import Any

from homeassistant.components.diagnostics import REDACTED
from homeassistant.config_entries import ConfigEntry
from homeassistant.const import ATTR_DEVICE_CLASS, ATTR_SUPPORTED_FEATURES
from homeassistant.core import HomeAssistant, split_entity_id, valid_entity_id
from homeassistant.helpers import entity_registry as er

from .core.settings import OPTIONS, Settings, values
from .home.languages import async_phrasebooks

# Any other type of value may say something about the person.
_SHOWN = (values.Boolean, values.Choice, values.Language, values.Number)


async def async_get_config_entry_diagnostics(
    hass: HomeAssistant, entry: ConfigEntry
) -> dict[str, Any]:
    """Return the settings in force, with each entity reduced to its kind."""
    settings = Settings.from_options(entry.options, await async_phrasebooks(hass))
    return {
        "entry_version": f"{entry.version}.{entry.minor_version}",
        "language": hass.config.language,
        "settings": {
            key: _describe(hass, key, getattr(settings, key))
            for key in OPTIONS
            # Having it at all says something about the person.
            if key != "talkback_device"
        },
    }


def _describe(hass: HomeAssistant, key: str, value: Any) -> Any:
    if value is None:
        return None
    if (option := OPTIONS[key]).names_entities:
        return [_kind(hass, e) for e in value] if option.is_list else _kind(hass, value)
    if isinstance(value, tuple | Mapping):
        return {"count": len(value)}
    # The height of their desk tells how tall they are.
    is_shown = isinstance(option.value, _SHOWN) and key != "standing_above"
    return value if is_shown else REDACTED


def _kind(hass: HomeAssistant, chosen: str) -> dict[str, Any]:
    if not valid_entity_id(chosen):
        return {
            "notify_action": "mobile_app" if "mobile_app_" in chosen else "other",
            "exists": hass.services.has_service("notify", chosen),
        }
    registered = er.async_get(hass).async_get(chosen)
    state = hass.states.get(chosen)
    attributes = state.attributes if state else {}
    return {
        "domain": split_entity_id(chosen)[0],
        "integration": registered.platform if registered else None,
        "exists": state is not None,
        "device_class": attributes.get(ATTR_DEVICE_CLASS),
        "supported_features": attributes.get(ATTR_SUPPORTED_FEATURES),
    }
