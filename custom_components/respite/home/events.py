"""Respite's bus events."""

from homeassistant.const import ATTR_CONFIG_ENTRY_ID, ATTR_DEVICE_ID
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import device_registry as dr

from ..const import DOMAIN, EVENT_RESPITE, EVENT_REST
from ..core.effects import FireEvent
from ..core.vocabulary import RestEventType
from . import issues
from .unstable.recorder import async_keep_out_of_recorder, async_private_calls

_REST_ACTIONS = {
    f"{DOMAIN}.{name}"
    for name in (
        "start_rest",
        "extend_rest",
        "check_on_me",
        "stop_rest",
        "stop_sips",
        "send_sips",
    )
}


@callback
def async_guard_rest_events(hass: HomeAssistant) -> None:
    """Keep a sick day out of the recorder, or say why its events are not fired."""
    async_private_calls(hass).extend(_REST_ACTIONS)
    if not async_keep_out_of_recorder(hass, EVENT_REST):
        issues.async_raise(hass, "rest_events_unavailable")


@callback
def async_fire(hass: HomeAssistant, entry_id: str, event: FireEvent) -> None:
    """Fire an event about a person."""
    is_rest = isinstance(event.type, RestEventType)
    if is_rest and not async_keep_out_of_recorder(hass, EVENT_REST):
        return
    data = {ATTR_CONFIG_ENTRY_ID: entry_id, "type": event.type.value, **event.data}
    for device in dr.async_entries_for_config_entry(dr.async_get(hass), entry_id):
        data[ATTR_DEVICE_ID] = device.id
    hass.bus.async_fire(EVENT_REST if is_rest else EVENT_RESPITE, data)
