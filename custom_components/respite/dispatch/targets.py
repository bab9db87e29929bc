"""Whom an action means: by a target, by name, or else by who calls."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from homeassistant.const import ATTR_CONFIG_ENTRY_ID, ENTITY_MATCH_ALL
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import (
    config_validation as cv,
    device_registry as dr,
    entity_registry as er,
)
from homeassistant.helpers.target import (
    TargetSelection,
    async_extract_referenced_entity_ids,
)
import voluptuous as vol

from ..coach import RespiteConfigEntry
from ..const import DOMAIN
from ..core.settings import OPTIONS
from ..home.errors import refusal
from ..home.household import HOUSEHOLD
from ..voice.understanding.sentences import Names
from .people import async_find_entry, async_own_entry

_TARGET = vol.Schema(cv.TARGET_SERVICE_FIELDS)
_TARGET_KEYS = [str(key) for key in cv.TARGET_SERVICE_FIELDS]


@callback
def async_take_people(
    hass: HomeAssistant, fields: dict[str, Any], user_id: str | None
) -> list[RespiteConfigEntry]:
    """Take the fields that name people out of a call, and return those people."""
    target = {k: v for k in _TARGET_KEYS if (v := fields.pop(k, None)) is not None}
    names, entry_id = fields.pop("person", None), fields.pop(ATTR_CONFIG_ENTRY_ID, None)
    if not target and names is None and entry_id is None:
        return [_async_by_default(hass, user_id)]
    named = [async_find_entry(hass, entry_id)] if entry_id is not None else []
    named += [_async_by_name(hass, name) for name in cv.ensure_list(names)]
    named += _async_by_target(hass, target) if target else ()
    if not named:
        # A template that came out empty must not fall to someone else.
        raise refusal("target_is_nobody")
    return list({entry.entry_id: entry for entry in named}.values())


def _async_by_default(hass: HomeAssistant, user_id: str | None) -> RespiteConfigEntry:
    """Count those who are disabled too, so that it never falls to someone else."""
    if not (everyone := hass.config_entries.async_entries(DOMAIN)):
        raise refusal("no_people")
    return async_own_entry(hass, user_id) or everyone[0]


def _async_by_name(hass: HomeAssistant, typed: object) -> RespiteConfigEntry:
    everyone, name = hass.config_entries.async_entries(DOMAIN), str(typed).strip()
    found = [e for e in everyone if e.options.get("person") == name.lower()]
    if not found and name.lower().startswith("person."):
        everyone = [each for each in everyone if not each.options.get("person")]
        name = state.name if (state := hass.states.get(name)) else ""
    match found or _going_by(hass, name, everyone):
        case [only]:
            return only
        case []:
            raise refusal("unknown_name", name=typed)
    raise refusal("unclear_name", name=typed)


def _going_by(
    hass: HomeAssistant, name: str, everyone: list[RespiteConfigEntry]
) -> list[RespiteConfigEntry]:
    """Return who has a name or, failing that, had it before they were renamed."""
    names = {each.entry_id: each.title for each in everyone}
    names |= {
        f"{each.entry_id} {former}": former
        for each in everyone
        for former in OPTIONS["former_names"].read(each.options.get("former_names"))
    }
    owners = Names(names, hass.data[HOUSEHOLD].phrasebooks).owners(name)
    owners |= {key for key, each in names.items() if each == name}
    ever = {key.partition(" ")[0] for key in owners}
    return (
        [each for each in everyone if each.title == name]
        or [each for each in everyone if each.entry_id in owners]
        or [each for each in everyone if each.entry_id in ever]
    )


def _async_by_target(
    hass: HomeAssistant, given: dict[str, Any]
) -> Iterator[RespiteConfigEntry]:
    selection = _selection(given)
    if selection.entity_ids == {ENTITY_MATCH_ALL}:
        yield from hass.config_entries.async_entries(DOMAIN, include_disabled=False)
        return
    selected = async_extract_referenced_entity_ids(hass, selection)
    registry, devices = er.async_get(hass), dr.async_get(hass)
    # An area or a label may cover anything, but what is named must be ours.
    strangers = selected.referenced | selection.device_ids
    reached = selected.referenced | selected.indirectly_referenced
    reached |= selected.referenced_devices
    found = []
    for entry in hass.config_entries.async_entries(DOMAIN):
        own = {d.id for d in dr.async_entries_for_config_entry(devices, entry.entry_id)}
        for entity in er.async_entries_for_config_entry(registry, entry.entry_id):
            own |= {entity.entity_id, entity.id}
        own |= strangers & {entry.options.get("person")}
        if own & (strangers if entry.disabled_by else reached):
            found.append(entry)
        strangers -= own
    if strangers:
        raise refusal("target_not_ours", target=min(strangers))
    yield from found


def _selection(given: dict[str, Any]) -> TargetSelection:
    # Home Assistant iterates over an `entity_id` that is no text, whatever it is.
    with suppress(vol.Invalid, TypeError):
        return TargetSelection(_TARGET(given))
    raise refusal("invalid_field", field="target")
