"""Following chosen entities and areas through renames and removals."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from homeassistant.config_entries import ConfigEntry, ConfigEntryState
from homeassistant.const import ATTR_CONFIG_ENTRY_ID, ATTR_ENTITY_ID
from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.helpers import (
    area_registry as ar,
    entity_registry as er,
    issue_registry as ir,
)

from ..const import DOMAIN
from ..core.person import Routines
from ..core.settings import ENTITY_SETTINGS
from . import issues
from .household import HOUSEHOLD
from .text import as_markdown

_REMOVED = "entity_removed"
_AREA_REMOVED = "area_removed"


def chosen_entities(options: Mapping[str, Any]) -> set[str]:
    """Return every entity that the options name."""
    chosen: set[str] = set()
    for key in ENTITY_SETTINGS:
        value = options.get(key) or ()
        chosen.update([value] if isinstance(value, str) else value)
    return chosen


def with_entity_replaced(
    options: Mapping[str, Any], old: str, new: str | None
) -> dict[str, Any]:
    """Return the options with another entity, or none, wherever they name `old`."""
    result = dict(options)
    for key in (*ENTITY_SETTINGS, "signal_states"):
        match options.get(key):
            case str(chosen) if chosen == old:
                result[key] = new
            case list(chosen) if old in chosen:
                swapped = (new if each == old else each for each in chosen)
                result[key] = list(dict.fromkeys(filter(None, swapped)))
            case dict(table) if old in table:
                others = {each: on for each, on in table.items() if each != old}
                result[key] = others | {new: table[old]} if new else others
            case _:
                continue
        if not result[key]:
            del result[key]
    if options.get("desk_height") == old and new is None:
        result.pop("standing_above", None)
    return result


@callback
def async_follow_entities(hass: HomeAssistant) -> None:
    """Keep settings, routines and the ledger pointing at the right entities."""

    @callback
    def changed(event: Event[er.EventEntityRegistryUpdatedData]) -> None:
        data = event.data
        entity_id = data["entity_id"]
        if data["action"] == "remove":
            _async_removed(hass, entity_id)
            return
        if data["action"] == "update" and (old := data.get("old_entity_id")):
            _async_renamed(hass, old, entity_id)
        for entry in hass.config_entries.async_entries(DOMAIN):
            ir.async_delete_issue(hass, DOMAIN, _issue_id(entry, entity_id))

    @callback
    def area_changed(event: Event[ar.EventAreaRegistryUpdatedData]) -> None:
        for entry in hass.config_entries.async_entries(DOMAIN):
            if (area := event.data["area_id"]) not in _chosen_areas(entry):
                continue
            subject = f"{entry.entry_id}_{area}"
            if event.data["action"] == "remove":
                issues.async_raise(
                    hass,
                    _AREA_REMOVED,
                    subject,
                    persistent=True,
                    name=entry.title,
                    area=str(area),
                )
            else:
                issues.async_clear(hass, _AREA_REMOVED, subject)

    hass.bus.async_listen(er.EVENT_ENTITY_REGISTRY_UPDATED, changed)
    hass.bus.async_listen(ar.EVENT_AREA_REGISTRY_UPDATED, area_changed)


@callback
def async_review_repairs(hass: HomeAssistant, entry: ConfigEntry) -> None:
    """Withdraw the repairs that new settings may have answered."""
    chosen = chosen_entities(entry.options)
    standing = {_issue_id(entry, entity_id) for entity_id in chosen}
    standing |= {_issue_id(entry, a, _AREA_REMOVED) for a in _chosen_areas(entry)}
    issues.async_clear_person(hass, entry.entry_id, keep=standing)


def _chosen_areas(entry: ConfigEntry) -> set[str]:
    return {*entry.options.get("areas", ()), *entry.options.get("rest_areas", ())}


@callback
def _async_removed(hass: HomeAssistant, entity_id: str) -> None:
    hass.data[HOUSEHOLD].ledger.async_forget([entity_id])
    for entry in hass.config_entries.async_entries(DOMAIN):
        if entity_id in chosen_entities(entry.options):
            ir.async_create_issue(
                hass,
                DOMAIN,
                _issue_id(entry, entity_id),
                data={ATTR_CONFIG_ENTRY_ID: entry.entry_id, ATTR_ENTITY_ID: entity_id},
                is_fixable=True,
                is_persistent=True,
                severity=ir.IssueSeverity.WARNING,
                translation_key=_REMOVED,
                translation_placeholders={
                    "name": as_markdown(entry.title),
                    "entity_id": entity_id,
                },
            )


@callback
def _async_renamed(hass: HomeAssistant, old: str, new: str) -> None:
    household = hass.data[HOUSEHOLD]
    household.ledger.async_rename(old, new)
    for entry in hass.config_entries.async_entries(DOMAIN):
        routines = household.async_routines(entry.entry_id)
        moved = _with_speaker_renamed(routines, old, new)
        household.storage.async_set_routines(entry.entry_id, moved)
        options = with_entity_replaced(entry.options, old, new)
        updated = hass.config_entries.async_update_entry(entry, options=options)
        if (updated or moved != routines) and entry.state is ConfigEntryState.LOADED:
            hass.config_entries.async_schedule_reload(entry.entry_id)


def _with_speaker_renamed(routines: Routines, old: str, new: str) -> Routines:
    stretch, rest = routines.stretch, routines.rest
    return Routines(
        replace(stretch, speaker=new)
        if stretch and stretch.speaker == old
        else stretch,
        replace(rest, speaker=new) if rest and rest.speaker == old else rest,
    )


def _issue_id(entry: ConfigEntry, removed: str, key: str = _REMOVED) -> str:
    return f"{key}_{entry.entry_id}_{removed}"
