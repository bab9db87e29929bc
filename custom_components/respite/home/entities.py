"""Looking entities up, and calling other integrations' actions."""

import asyncio
from collections.abc import Callable, Iterable
import math
from typing import Any

from homeassistant.const import ATTR_ENTITY_ID, Platform
from homeassistant.core import Context, HomeAssistant, callback, split_entity_id
from homeassistant.helpers import device_registry as dr, entity_registry as er
from homeassistant.helpers.event import async_track_state_change_event

from ..const import DOMAIN


@callback
def async_respite_entity(
    hass: HomeAssistant, entry_id: str, platform: Platform, key: str
) -> str | None:
    """Return one of a person's entities, whatever it has been renamed to."""
    return er.async_get(hass).async_get_entity_id(platform, DOMAIN, f"{entry_id}_{key}")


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
def async_model_of(hass: HomeAssistant, entity_id: str) -> str | None:
    """Return the model of an entity's device."""
    device = dr.async_get(hass).async_get(async_device_of(hass, entity_id) or "")
    return getattr(device, "model", None)


@callback
def async_names_of(hass: HomeAssistant, entity_id: str) -> set[str]:
    """Return an entity's name, and those that it and its device came with."""
    state, entry = hass.states.get(entity_id), er.async_get(hass).async_get(entity_id)
    device = dr.async_get(hass).async_get(async_device_of(hass, entity_id) or "")
    names = (
        state and state.name,
        entry and entry.original_name,
        device and device.name,
    )
    return {name.casefold() for name in names if name}


@callback
def async_namesakes(
    hass: HomeAssistant, entity_id: str, names: Iterable[str]
) -> list[str]:
    """Return other integrations' entities in its domain with one of these names."""
    wanted, own = set(map(str.casefold, names)), async_platform_of(hass, entity_id)
    return [
        other
        for other in sorted(hass.states.async_entity_ids(split_entity_id(entity_id)[0]))
        if async_platform_of(hass, other) != own
        and wanted & async_names_of(hass, other)
    ]


def number_within(value: object, most: float = math.inf) -> float | None:
    """Return a reported value, unless it is no number from zero to `most`."""
    if isinstance(value, int | float) and math.isfinite(value) and 0 <= value <= most:
        return value
    return None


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


async def async_wait_for(
    hass: HomeAssistant, entity_id: str, is_so: Callable[[], bool]
) -> None:
    """Wait until something is true of an entity."""
    changed = asyncio.Event()
    unwatch = async_track_state_change_event(
        hass, entity_id, callback(lambda _event: changed.set())
    )
    try:
        while not is_so():
            changed.clear()
            await changed.wait()
    finally:
        unwatch()
