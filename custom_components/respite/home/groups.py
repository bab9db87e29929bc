"""Groups, resolved to their members.

Home Assistant's own `expand_entity_ids` leaves a light group whole, and a call to one
of those would switch on its unlit members.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from homeassistant.const import ATTR_ENTITY_ID, Platform
from homeassistant.core import (
    CALLBACK_TYPE,
    HomeAssistant,
    State,
    callback,
    split_entity_id,
)
from homeassistant.helpers.event import TrackStates, async_track_state_change_filtered

from .entities import async_area_of, async_model_of, async_platform_of
from .speakers.kinds import async_kind_of

type Listings = Mapping[str, Sequence[str]]

_GROUP_MARKS = (ATTR_ENTITY_ID, "group_entities", "is_hue_group", "is_deconz_group")


@callback
def async_members(
    hass: HomeAssistant, entity_ids: Iterable[str], last_known: Listings | None = None
) -> list[str]:
    """Replace groups, however deeply nested, by those of their members that exist."""
    named = dict.fromkeys(entity_ids)
    return [
        entity_id
        for entity_id, inner in _async_walk(hass, named, last_known).items()
        if (entity_id in named or hass.states.get(entity_id))
        and not (any(map(hass.states.get, inner)) or async_is_group(hass, entity_id))
    ]


@callback
def async_listings(
    hass: HomeAssistant, entity_ids: Iterable[str], last_known: Listings
) -> dict[str, tuple[str, ...]]:
    """Return the members that each group lists, or listed when it last could."""
    reached = _async_walk(hass, entity_ids, last_known)
    return {group: tuple(inner) for group, inner in reached.items() if inner}


@callback
def async_track_members(
    hass: HomeAssistant, entity_ids: Iterable[str], on_change: Callable[[], object]
) -> CALLBACK_TYPE:
    """Call back when the members change, as they do when a group loads late."""
    members = async_members(hass, entity_ids)

    def involved() -> TrackStates:
        return TrackStates(False, set(_async_walk(hass, entity_ids)), set())  # noqa: FBT003

    @callback
    def changed(_event: object) -> None:
        nonlocal members
        tracker.async_update_listeners(involved())
        before, members = members, async_members(hass, entity_ids)
        if members != before:
            on_change()

    tracker = async_track_state_change_filtered(hass, involved(), changed)
    return tracker.async_remove


@callback
def async_is_group(hass: HomeAssistant, entity_id: str) -> bool:
    """Whether an entity stands for others, even if it does not say which."""
    state = hass.states.get(entity_id)
    attributes = state.attributes if state else {}
    platform = async_platform_of(hass, entity_id)
    if platform == "group" or any(map(attributes.get, _GROUP_MARKS)):
        return True
    # Before 2.10, only its device's model gives a Zigbee2MQTT group away.
    models: tuple[str, ...] = ("Group",) if platform == "mqtt" else ()
    if entity_id.startswith(Platform.MEDIA_PLAYER):
        models += async_kind_of(hass, entity_id).group_models
    return bool(models) and async_model_of(hass, entity_id) in models


@callback
def async_hub_groups(hass: HomeAssistant, entity_id: str) -> dict[str, bool]:
    """Return the groups of its hub that may command it, each with whether it is likely.

    For a group that lists no members, only the areas give a hint.
    """
    hub, area = async_platform_of(hass, entity_id), async_area_of(hass, entity_id)
    found: dict[str, bool] = {}
    for group in hass.states.async_entity_ids(split_entity_id(entity_id)[0]):
        if async_platform_of(hass, group) != hub or not async_is_group(hass, group):
            continue
        members, its_area = _async_walk(hass, [group]), async_area_of(hass, group)
        if entity_id in members:
            found[group] = True
        elif not members[group] and (area == its_area or None in (area, its_area)):
            found[group] = area is not None and area == its_area
    return found


def listed_by(state: State | None) -> Any:
    """Return what a state gives as its members, which may be anything."""
    attributes = state.attributes if state else {}
    return attributes.get(ATTR_ENTITY_ID) or attributes.get("group_entities")


def _async_walk(
    hass: HomeAssistant, entity_ids: Iterable[str], last_known: Listings | None = None
) -> dict[str, list[str]]:
    """Return every entity that is reached, depth first, with the members it lists."""
    reached: dict[str, list[str]] = {}
    pending = list(entity_ids)[::-1]
    while pending:
        if (entity_id := pending.pop()) not in reached:
            listed = listed_by(hass.states.get(entity_id))
            listed = listed or (last_known or {}).get(entity_id)
            is_list = isinstance(listed, list | tuple | set | frozenset)
            reached[entity_id] = sorted(listed or ()) if is_list else []
            pending += reversed(reached[entity_id])
    return reached
