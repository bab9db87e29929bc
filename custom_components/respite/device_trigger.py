"""Offer Respite's events as triggers of a person's device."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any

from homeassistant.components.device_automation import (
    DEVICE_TRIGGER_BASE_SCHEMA,
    InvalidDeviceAutomationConfig,
)
from homeassistant.const import (
    ATTR_CONFIG_ENTRY_ID,
    CONF_DEVICE_ID,
    CONF_DOMAIN,
    CONF_PLATFORM,
    CONF_TYPE,
)
from homeassistant.core import CALLBACK_TYPE, Event, HassJob, HomeAssistant, callback
from homeassistant.helpers import config_validation as cv, device_registry as dr
from homeassistant.helpers.selector import selector
from homeassistant.helpers.translation import async_get_translations
from homeassistant.helpers.trigger import TriggerActionType, TriggerInfo
from homeassistant.helpers.typing import ConfigType
import voluptuous as vol

from .const import DOMAIN, EVENT_RESPITE, EVENT_REST
from .core.vocabulary import EventType, Level, Nudge, RestEventType

# Each trigger's bus event, and that event's `type`.
TRIGGERS = {
    **{moment.value: (EVENT_RESPITE, moment) for moment in EventType},
    **{f"rest_{moment}": (EVENT_REST, moment) for moment in RestEventType},
}

# The field of its event by which a trigger can be narrowed, and that field's values.
_FILTERS: dict[str, tuple[str, type[StrEnum]]] = {
    EventType.REMINDER: ("level", Level),
    EventType.NUDGE: ("kind", Nudge),
}

TRIGGER_SCHEMA = vol.Any(
    DEVICE_TRIGGER_BASE_SCHEMA.extend({vol.Required(CONF_TYPE): vol.In(TRIGGERS)}),
    *(
        DEVICE_TRIGGER_BASE_SCHEMA.extend(
            {
                vol.Required(CONF_TYPE): str(trigger),
                vol.Required(field): vol.All(
                    cv.ensure_list, [vol.All(vol.Lower, vol.In(list(map(str, values))))]
                ),
            }
        )
        for trigger, (field, values) in _FILTERS.items()
    ),
)


async def async_get_triggers(
    hass: HomeAssistant, device_id: str
) -> list[dict[str, str]]:
    """List the triggers of a person's device."""
    device = {CONF_PLATFORM: "device", CONF_DOMAIN: DOMAIN, CONF_DEVICE_ID: device_id}
    return [device | {CONF_TYPE: trigger} for trigger in TRIGGERS]


async def async_get_trigger_capabilities(
    hass: HomeAssistant, config: ConfigType
) -> dict[str, vol.Schema]:
    """Offer the field by which a trigger can be narrowed."""
    if config[CONF_TYPE] not in _FILTERS:
        return {}
    field, values = _FILTERS[config[CONF_TYPE]]
    # The editor of device triggers does not translate a selector's options itself.
    texts = await async_get_translations(
        hass, hass.config.language, "selector", {DOMAIN}
    )
    prefix = f"component.{DOMAIN}.selector.{field}.options"
    options = [{"value": str(v), "label": texts[f"{prefix}.{v}"]} for v in values]
    picker = selector({"select": {"options": options, "multiple": True}})
    return {"extra_fields": vol.Schema({vol.Optional(field): picker})}


async def async_attach_trigger(
    hass: HomeAssistant,
    config: ConfigType,
    action: TriggerActionType,
    trigger_info: TriggerInfo,
) -> CALLBACK_TYPE:
    """Run the action at one person's event."""
    _, entry = dr.async_get_device_and_config_entry_for_domain(
        hass, config[CONF_DEVICE_ID], domain=DOMAIN
    )
    if entry is None:
        raise InvalidDeviceAutomationConfig(
            translation_domain=DOMAIN, translation_key="unknown_person"
        )
    event_type, moment = TRIGGERS[config[CONF_TYPE]]
    wanted = {ATTR_CONFIG_ENTRY_ID: entry.entry_id, CONF_TYPE: moment}
    job = HassJob(action)

    @callback
    def matches(data: Mapping[str, Any]) -> bool:
        return wanted.items() <= data.items() and all(
            data.get(field) in config[field]
            for field, _ in _FILTERS.values()
            if config.get(field)
        )

    @callback
    def fire(event: Event) -> None:
        # Home Assistant records the description. That of its own event trigger
        # names the event, which would put rest events in the database after all.
        trigger = {"platform": "device", "event": event, "description": "Respite"}
        variables = {"trigger": {**trigger_info["trigger_data"], **trigger}}
        hass.async_run_hass_job(job, variables, event.context)

    return hass.bus.async_listen(event_type, fire, event_filter=matches)
