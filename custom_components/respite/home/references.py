"""Following chosen entities and areas through renames and removals."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from homeassistant.config_entries import (
    SIGNAL_CONFIG_ENTRY_CHANGED,
    ConfigEntry,
    ConfigEntryState,
)
from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.helpers import (
    area_registry as ar,
    device_registry as dr,
    entity_registry as er,
)
from homeassistant.helpers.dispatcher import async_dispatcher_connect

from ..const import DOMAIN
from ..core.person import Routines
from ..core.rest.day import Rest
from ..core.settings import OPTIONS, chosen, read_option, readable
from ..core.settings.values import SPEAKER, Area
from ..core.stretch import Stretch
from . import issues
from .entities import async_area_of
from .household import HOUSEHOLD

_REMOVED = "entity_removed"
_AREA_REMOVED = "area_removed"


def with_entity_replaced(
    options: Mapping[str, Any], old: str, new: str | None
) -> dict[str, Any]:
    """Return the options with another entity, or none, wherever they name `old`."""
    result = dict(options)
    for key, option in OPTIONS.items():
        values = option.read(options.get(key))
        if option.names_entities and old in values:
            swapped = dict.fromkeys(new if each == old else each for each in values)
            result[key] = list(filter(None, swapped)) if option.is_list else new
        elif isinstance(option.default, Mapping) and values and old in values[0]:
            states = values[0].pop(old)
            result[key] = values[0] | ({new: states} if new else {})
        else:
            continue
        if not result[key]:
            del result[key]
    return result


@callback
def async_follow_entities(hass: HomeAssistant) -> None:
    """Keep settings, routines and the ledger pointing at the right entities."""
    speaker_areas = _async_track_speaker_areas(hass)

    @callback
    def changed(event: Event[er.EventEntityRegistryUpdatedData]) -> None:
        data = event.data
        entity_id = data["entity_id"]
        if data["action"] == "remove":
            _async_removed(hass, entity_id, speaker_areas.pop(entity_id, None))
            return
        if data["action"] == "update" and (old := data.get("old_entity_id")):
            _async_renamed(hass, old, entity_id)
        for entry in hass.config_entries.async_entries(DOMAIN):
            issues.async_clear(hass, _REMOVED, entry, entity_id)

    @callback
    def area_changed(event: Event[ar.EventAreaRegistryUpdatedData]) -> None:
        area, removed = str(event.data["area_id"]), event.data["action"] == "remove"
        for entry in hass.config_entries.async_entries(DOMAIN):
            if not removed:
                issues.async_clear(hass, _AREA_REMOVED, entry, area)
            elif area in _areas(entry):
                issues.async_raise(hass, _AREA_REMOVED, entry, area, area=area)

    hass.bus.async_listen(er.EVENT_ENTITY_REGISTRY_UPDATED, changed)
    hass.bus.async_listen(ar.EVENT_AREA_REGISTRY_UPDATED, area_changed)


def _async_track_speaker_areas(hass: HomeAssistant) -> dict[str, str]:
    """Keep each speaker's last area. When a removal is told of, that is forgotten."""
    areas: dict[str, str] = {}

    @callback
    def note(_change: object = None, changed: ConfigEntry | None = None) -> None:
        for entry in (
            [changed] if changed else hass.config_entries.async_entries(DOMAIN)
        ):
            speakers = (
                read_option(entry.options, "speaker") if entry.domain == DOMAIN else ()
            )
            for speaker in speakers:
                if area := async_area_of(hass, speaker):
                    areas[speaker] = area

    @callback
    def may_be_a_speaker(data: er.EventEntityRegistryUpdatedData) -> bool:
        return data["entity_id"].startswith(SPEAKER.domains)

    hass.bus.async_listen(er.EVENT_ENTITY_REGISTRY_UPDATED, note, may_be_a_speaker)
    hass.bus.async_listen(dr.EVENT_DEVICE_REGISTRY_UPDATED, note)
    async_dispatcher_connect(hass, SIGNAL_CONFIG_ENTRY_CHANGED, note)
    note()
    return areas


@callback
def async_review_repairs(hass: HomeAssistant, entry: ConfigEntry) -> None:
    """Withdraw the repairs that new settings may answer, and name unreadable ones."""
    standing = {issues.issue_id(_REMOVED, entry, each) for each in _entities(entry)}
    standing |= {issues.issue_id(_AREA_REMOVED, entry, each) for each in _areas(entry)}
    issues.async_clear_person(hass, entry, keep=standing)
    kept = readable(entry.options, hass.data[HOUSEHOLD].phrasebooks)
    named = _nameable(entry).items()
    if lost := [key for key, value in named if (key, value) not in kept.items()]:
        issues.async_raise(hass, "option_unreadable", entry, options=", ".join(lost))


def _nameable(entry: ConfigEntry) -> dict[str, Any]:
    """Return the options that a repair may name. It must not tell who uses Sick Day."""
    private = {key for key, option in OPTIONS.items() if option.page == "rest"}
    return {key: value for key, value in entry.options.items() if key not in private}


def _entities(entry: ConfigEntry) -> list[str]:
    return chosen(_nameable(entry), lambda option: option.names_entities)


def _areas(entry: ConfigEntry) -> list[str]:
    return chosen(_nameable(entry), lambda option: isinstance(option.value, Area))


def _async_removed(hass: HomeAssistant, entity_id: str, area: str | None) -> None:
    hass.data[HOUSEHOLD].ledger.async_forget([entity_id])
    entries = hass.config_entries
    for entry in entries.async_entries(DOMAIN):
        if entity_id in _entities(entry):
            issues.async_raise(hass, _REMOVED, entry, entity_id, entity_id=entity_id)
        was_speaker = entity_id in read_option(entry.options, "speaker")
        gave_room = was_speaker and not read_option(entry.options, "areas")
        if gave_room and area in ar.async_get(hass).areas:
            entries.async_update_entry(entry, options=entry.options | {"areas": [area]})
            if entry.state is ConfigEntryState.LOADED:
                entries.async_schedule_reload(entry.entry_id)


def _async_renamed(hass: HomeAssistant, old: str, new: str) -> None:
    household = hass.data[HOUSEHOLD]
    household.ledger.async_rename(old, new)
    for entry in hass.config_entries.async_entries(DOMAIN):
        routines = household.storage.async_routines(entry.entry_id)
        last = routines.after and _moved(routines.after.rest, old, new)
        moved = Routines(
            _moved(routines.stretch, old, new),
            _moved(routines.rest, old, new),
            routines.after._replace(rest=last) if routines.after and last else None,
        )
        household.storage.async_set_routines(entry.entry_id, moved)
        options = with_entity_replaced(entry.options, old, new)
        updated = hass.config_entries.async_update_entry(entry, options=options)
        if (updated or moved != routines) and entry.state is ConfigEntryState.LOADED:
            hass.config_entries.async_schedule_reload(entry.entry_id)


def _moved[T: Stretch | Rest](routine: T | None, old: str, new: str) -> T | None:
    return (
        replace(routine, speaker=new) if routine and routine.speaker == old else routine
    )
