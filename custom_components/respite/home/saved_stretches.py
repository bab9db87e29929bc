"""Everyone's saved stretches, and a repair for one that is asked for but gone."""

from collections.abc import Mapping
from typing import Any

from homeassistant.const import ATTR_DOMAIN, EVENT_SERVICE_REGISTERED
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.start import async_at_started
from homeassistant.helpers.template import is_template_string

from ..const import DOMAIN, SIGNAL_PEOPLE
from ..core.settings import read_option
from ..core.settings.own_words import folded
from ..core.vocabulary import Routine
from . import issues
from .text import as_markdown
from .unstable.automations import CALLERS, async_calls_of


@callback
def async_saved_stretches(hass: HomeAssistant) -> list[str]:
    """Return their names."""
    everyone = hass.config_entries.async_entries(DOMAIN)
    saved = (read_option(entry.options, "routines") for entry in everyone)
    return sorted({each.name for theirs in saved for each in theirs})


@callback
def async_watch_saved_stretches(hass: HomeAssistant) -> None:
    """Look again whenever people, automations or scripts change."""

    @callback
    def review(_: object = None) -> None:
        if broken := _async_broken(hass):
            issues.async_raise(hass, "stretch_missing", callers="\n".join(broken))
        else:
            issues.async_clear(hass, "stretch_missing")

    @callback
    def is_a_script(data: Mapping[str, Any]) -> bool:
        return hass.is_running and data[ATTR_DOMAIN] == "script"

    @callback
    def is_deleted(data: er.EventEntityRegistryUpdatedData) -> bool:
        return data["action"] == "remove" and data["entity_id"].startswith(CALLERS)

    async_at_started(hass, review)
    hass.bus.async_listen(er.EVENT_ENTITY_REGISTRY_UPDATED, review, is_deleted)
    async_dispatcher_connect(hass, SIGNAL_PEOPLE, review)
    hass.bus.async_listen("automation_reloaded", review)
    hass.bus.async_listen(EVENT_SERVICE_REGISTERED, review, is_a_script)


def _async_broken(hass: HomeAssistant) -> list[str]:
    asked = [
        (caller, name)
        for caller, data in async_calls_of(hass, f"{DOMAIN}.start_stretch")
        if isinstance(data, Mapping) and (name := str(data.get("routine") or ""))
    ]
    known = asked and {*Routine, *map(folded, async_saved_stretches(hass))}
    return [
        f"- {as_markdown(caller)}: **{as_markdown(name)}**"
        for caller, name in dict.fromkeys(asked)
        if folded(name) not in known and not is_template_string(name)
    ]
