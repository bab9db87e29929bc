"""Diagnostics: how a person is set up, and nothing about the person.

They hold no name, entity id or time of day, and nothing that a routine changes, so
they read the same before, during and after any routine.
"""

from typing import Any

from homeassistant.components.diagnostics import REDACTED
from homeassistant.config_entries import ConfigEntry
from homeassistant.const import ATTR_DEVICE_CLASS, ATTR_SUPPORTED_FEATURES
from homeassistant.core import HomeAssistant, split_entity_id, valid_entity_id
from homeassistant.helpers import entity_registry as er

from .core.settings import OPTIONS, Option, Settings
from .core.settings.values import Redact
from .home.languages import async_phrasebooks


async def async_get_config_entry_diagnostics(
    hass: HomeAssistant, entry: ConfigEntry
) -> dict[str, Any]:
    """Return the settings in force, with each entity reduced to its kind."""
    settings = Settings.from_options(entry.options, await async_phrasebooks(hass))
    return {
        "entry_version": f"{entry.version}.{entry.minor_version}",
        "language": hass.config.language,
        "settings": {
            key: _describe(hass, option, getattr(settings, key))
            for key, option in OPTIONS.items()
            if option.redact is not Redact.DROP
        },
    }


def _describe(hass: HomeAssistant, option: Option, value: Any) -> Any:
    if value is None:
        return None
    if option.names_entities:
        several = isinstance(value, tuple)
        return [_kind(hass, each) for each in value] if several else _kind(hass, value)
    if option.redact is Redact.COUNT:
        return {"count": len(value)}
    return value if option.redact is Redact.NO else REDACTED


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
