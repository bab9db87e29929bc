"""Whom an action or a card means.

Those who are disabled count, or disabling one person would hand their automations to
another. `helpers.target` expands a target, but does not say what in it is not ours.
"""

from typing import Any

from homeassistant.config_entries import ConfigEntry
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

from ..const import DOMAIN
from ..core.settings import read_option
from ..home.errors import as_refusal, refusal
from ..home.household import HOUSEHOLD
from ..voice.understanding.names import who_is_called
from .people import async_own_entry

_TARGET = vol.Schema(cv.TARGET_SERVICE_FIELDS)
_TARGET_KEYS = [str(key) for key in cv.TARGET_SERVICE_FIELDS]


@callback
def async_pop_people(
    hass: HomeAssistant, fields: dict[str, Any], user_id: str | None
) -> list[ConfigEntry]:
    """Take the fields that name people out of an action, and return those people."""
    target = {k: v for k in _TARGET_KEYS if (v := fields.pop(k, None)) is not None}
    names, entry_id = fields.pop("person", None), fields.pop(ATTR_CONFIG_ENTRY_ID, None)
    if not target and names is None and entry_id is None:
        return _by_user(hass, user_id)[:1]
    named = [_by_id(hass, entry_id)] if entry_id is not None else []
    named += [_by_name(hass, name) for name in cv.ensure_list(names)]
    named += _by_target(hass, target) if target else ()
    if not named:
        # A template that came out empty must not fall to someone else.
        raise refusal("target_is_nobody")
    return list(dict.fromkeys(named))


@callback
def async_card_person(
    hass: HomeAssistant, entry_id: str | None, user_id: str
) -> ConfigEntry:
    """Return whom a card shows. It can ask, so it never takes the first of several."""
    if entry_id is not None:
        return _by_id(hass, entry_id)
    first, *others = _by_user(hass, user_id)
    if others:
        raise refusal("person_required")
    return first


def _by_user(hass: HomeAssistant, user_id: str | None) -> list[ConfigEntry]:
    """Return the person that a user is tied to, else all who are not looked after."""
    if not (everyone := hass.config_entries.async_entries(DOMAIN)):
        raise refusal("no_people")
    own = async_own_entry(hass, user_id)
    workers = [each for each in everyone if not each.options.get("rest_only")]
    return [own] if own else workers or everyone


def _by_id(hass: HomeAssistant, entry_id: object) -> ConfigEntry:
    entry = hass.config_entries.async_get_entry(str(entry_id))
    if entry is None or entry.domain != DOMAIN:
        raise refusal("unknown_person")
    return entry


def _by_name(hass: HomeAssistant, typed: object) -> ConfigEntry:
    """Take a name, or a `person` entity that is tied to someone or named like them."""
    everyone, name = hass.config_entries.async_entries(DOMAIN), str(typed).strip()
    found = [e for e in everyone if e.options.get("person") == name.lower()]
    if not found and name.lower().startswith("person."):
        everyone = [each for each in everyone if not each.options.get("person")]
        name = state.name if (state := hass.states.get(name)) else ""
    match found or _named(hass, name, everyone):
        case [only]:
            return only
        case []:
            raise refusal("unknown_name", name=typed)
    raise refusal("unclear_name", name=typed)


def _named(
    hass: HomeAssistant, name: str, everyone: list[ConfigEntry]
) -> list[ConfigEntry]:
    """Return who has a name or, failing that, had it before they were renamed."""
    people = {
        each.entry_id: (each.title, *read_option(each.options, "former_names"))
        for each in everyone
    }
    found = who_is_called(name, people, hass.data[HOUSEHOLD].phrasebooks)
    return [each for each in everyone if each.entry_id in found]


def _by_target(hass: HomeAssistant, target: dict[str, Any]) -> list[ConfigEntry]:
    with as_refusal("invalid_field", field="target"):
        selection = TargetSelection(_TARGET(target))
    if selection.entity_ids == {ENTITY_MATCH_ALL}:
        return hass.config_entries.async_entries(DOMAIN, include_disabled=False)
    selected = async_extract_referenced_entity_ids(hass, selection)
    registry, devices = er.async_get(hass), dr.async_get(hass)
    # An area or a label may cover anything, but what is named must be ours.
    unclaimed = selected.referenced | selection.device_ids
    covered = selected.referenced | selected.indirectly_referenced
    covered |= selected.referenced_devices
    found = []
    for entry in hass.config_entries.async_entries(DOMAIN):
        own = {d.id for d in dr.async_entries_for_config_entry(devices, entry.entry_id)}
        for entity in er.async_entries_for_config_entry(registry, entry.entry_id):
            own |= {entity.entity_id, entity.id}
        own |= unclaimed & {entry.options.get("person")}
        if own & (unclaimed if entry.disabled_by else covered):
            found.append(entry)
        unclaimed -= own
    if unclaimed:
        raise refusal("target_not_ours", target=min(unclaimed))
    return found
