"""Describe Respite's events in the logbook. Rest events are never described."""

from collections.abc import Callable, Mapping
from typing import Any

from homeassistant.components.logbook import (
    LOGBOOK_ENTRY_MESSAGE,
    LOGBOOK_ENTRY_NAME,
    LazyEventPartialState,
)
from homeassistant.const import ATTR_CONFIG_ENTRY_ID
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.translation import async_get_cached_translations

from .const import DOMAIN, EVENT_RESPITE
from .core.vocabulary import EndReason, EventType, Nudge

type _Describe = Callable[[LazyEventPartialState], dict[str, str]]


@callback
def async_describe_events(
    hass: HomeAssistant, async_describe_event: Callable[[str, str, _Describe], None]
) -> None:
    """Tell the logbook how to describe a `respite_event`."""

    @callback
    def describe(event: LazyEventPartialState) -> dict[str, str]:
        entry_id = str(event.data.get(ATTR_CONFIG_ENTRY_ID))
        entry = hass.config_entries.async_get_entry(entry_id)
        return {
            LOGBOOK_ENTRY_NAME: entry.title if entry else "Respite",
            LOGBOOK_ENTRY_MESSAGE: _message(hass, event.data),
        }

    async_describe_event(DOMAIN, EVENT_RESPITE, describe)


def _message(hass: HomeAssistant, data: Mapping[str, Any]) -> str:
    """Return an event's line, or none for a malformed one that someone else fired."""
    values = {}
    match data:
        case {"type": EventType.STRETCH_CUE as key, "index": int(index)}:
            values["number"] = index + 1
        case {"type": EventType.REMINDER as key, "sitting_minutes": int(minutes)}:
            values["minutes"] = minutes
        case {"type": EventType.STRETCH_ENDED, "reason": reason} if reason in EndReason:
            key = f"stretch_{reason}"
        case {"type": EventType.NUDGE, "kind": kind} if kind in Nudge:
            key = f"nudge_{kind}"
        case {"type": EventType.STRETCH_STARTED | EventType.BREAK as key}:
            pass
        case _:
            return ""
    lines = async_get_cached_translations(hass, hass.config.language, "common", DOMAIN)
    return lines.get(f"component.{DOMAIN}.common.logbook_{key}", "").format(**values)
