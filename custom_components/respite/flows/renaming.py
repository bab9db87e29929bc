"""Following Home Assistant's own Rename of an entry, which asks us nothing."""

from homeassistant.config_entries import (
    SIGNAL_CONFIG_ENTRY_CHANGED,
    ConfigEntry,
    ConfigEntryChange,
)
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers.dispatcher import (
    async_dispatcher_connect,
    async_dispatcher_send,
)

from ..const import DOMAIN, SIGNAL_UPDATE
from ..core.phrasebook import Phrasebooks
from ..core.settings import read_option
from ..home import issues
from ..home.text import as_markdown
from .checks import is_taken
from .draft import Draft


@callback
def async_follow_names(hass: HomeAssistant, languages: Phrasebooks) -> None:
    """Rename a person's device, keep their old name, and say when two share one."""
    seen = {e.entry_id: e.title for e in hass.config_entries.async_entries(DOMAIN)}

    # An update listener would rule out the options flow that reloads by itself.
    @callback
    def changed(change: ConfigEntryChange, entry: ConfigEntry) -> None:
        if entry.domain != DOMAIN:
            return
        if change is ConfigEntryChange.REMOVED:
            seen.pop(entry.entry_id, None)
        elif seen.get(entry.entry_id) == entry.title:
            return
        else:
            old, seen[entry.entry_id] = seen.get(entry.entry_id), entry.title
            if old:
                _async_keep_name(hass, entry, old)
            devices = dr.async_get(hass)
            for device in dr.async_entries_for_config_entry(devices, entry.entry_id):
                devices.async_update_device(device.id, name=entry.title)
            async_dispatcher_send(hass, SIGNAL_UPDATE.format(entry.entry_id))
        review()

    @callback
    def review() -> None:
        everyone = hass.config_entries.async_entries(DOMAIN)
        alike = [
            e.title for e in everyone if is_taken(Draft(hass, languages, e), e.title)
        ]
        if alike:
            issues.async_raise(hass, "name_shared", shared=as_markdown(alike[-1]))
        else:
            issues.async_clear(hass, "name_shared")

    async_dispatcher_connect(hass, SIGNAL_CONFIG_ENTRY_CHANGED, changed)
    review()


def _async_keep_name(hass: HomeAssistant, entry: ConfigEntry, old: str) -> None:
    """Let the automations that give an old name go on working."""
    names = {*read_option(entry.options, "former_names"), old}
    options = entry.options | {"former_names": sorted(names - {entry.title})}
    hass.config_entries.async_update_entry(entry, options=options)
