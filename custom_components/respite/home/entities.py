"""Looking other integrations' entities up, and calling their actions."""

from typing import Any

from homeassistant.const import ATTR_ENTITY_ID
from homeassistant.core import Context, HomeAssistant, callback, split_entity_id
from homeassistant.helpers import entity_registry as er


@callback
def async_area_of(hass: HomeAssistant, entity_id: str | None) -> str | None:
    """Return an entity's area, which may be its device's."""
    entry = er.async_get(hass).async_get(entity_id or "")
    return er.async_get_effective_area_id(hass, entry) if entry else None


@callback
def async_platform_of(hass: HomeAssistant, entity_id: str) -> str | None:
    """Return the integration that provides an entity."""
    entry = er.async_get(hass).async_get(entity_id)
    return entry.platform if entry else None


@callback
def async_device_of(hass: HomeAssistant, entity_id: str | None) -> str | None:
    """Return an entity's device."""
    entry = er.async_get(hass).async_get(entity_id or "")
    return entry.device_id if entry else None


@callback
def async_entity_of(
    hass: HomeAssistant, device_id: str | None, domain: str
) -> str | None:
    """Return a device's first entity in a domain."""
    entries = er.async_entries_for_device(er.async_get(hass), device_id or "")
    return next((each.entity_id for each in entries if each.domain == domain), None)


@callback
def async_sibling(hass: HomeAssistant, entity_id: str, domain: str) -> str | None:
    """Return the entity itself if it is in that domain, else one of its device."""
    if split_entity_id(entity_id)[0] == domain:
        return entity_id
    return async_entity_of(hass, async_device_of(hass, entity_id), domain)


async def async_call(
    hass: HomeAssistant, action: str, entity_id: str, **data: Any
) -> None:
    """Call an action of an entity's own domain, and wait for it."""
    context: Context | None = data.pop("context", None)
    domain, data[ATTR_ENTITY_ID] = split_entity_id(entity_id)[0], entity_id
    await hass.services.async_call(domain, action, data, blocking=True, context=context)
