"""Which lights and players are in a room, with groups resolved to their members."""

from collections.abc import Iterable
from dataclasses import dataclass

from homeassistant.const import ATTR_ENTITY_ID
from homeassistant.core import HomeAssistant, callback, split_entity_id
from homeassistant.helpers import entity_registry as er

from ..core.settings import Settings

_GROUP_ENTITIES = "group_entities"


@dataclass(frozen=True, slots=True)
class Room:
    """Some areas, or with none the whole home."""

    areas: frozenset[str] = frozenset()

    def covers(self, area: str | None) -> bool:
        """Whether an area is part of it."""
        return not self.areas or area in self.areas

    def including(self, area: str | None) -> Room:
        """Return it with one more area."""
        return Room(self.areas | {area}) if self.areas and area else self


@callback
def async_area_of(hass: HomeAssistant, entity_id: str | None) -> str | None:
    """Return an entity's area, which may be its device's."""
    entry = er.async_get(hass).async_get(entity_id) if entity_id else None
    return er.async_get_effective_area_id(hass, entry) if entry else None


@callback
def async_platform_of(hass: HomeAssistant, entity_id: str) -> str | None:
    """Return the integration that provides an entity."""
    entry = er.async_get(hass).async_get(entity_id)
    return entry.platform if entry else None


@callback
def async_sibling(hass: HomeAssistant, entity_id: str, domain: str) -> str | None:
    """Return the entity itself if it is in that domain, else one of its device."""
    if split_entity_id(entity_id)[0] == domain:
        return entity_id
    registry = er.async_get(hass)
    if (entry := registry.async_get(entity_id)) is None or entry.device_id is None:
        return None
    siblings = er.async_entries_for_device(registry, entry.device_id)
    return next((each.entity_id for each in siblings if each.domain == domain), None)


@callback
def async_own_room(
    hass: HomeAssistant, settings: Settings, speaker: str | None = None
) -> Room:
    """Return the person's room: their areas, else their speaker's, else the home."""
    if settings.areas:
        return Room(frozenset(settings.areas))
    area = async_area_of(hass, speaker) or async_area_of(hass, settings.speaker)
    return Room(frozenset({area})) if area else Room()


@callback
def async_rest_rooms(
    hass: HomeAssistant,
    settings: Settings,
    speaker: str | None,
    area: str | None = None,
) -> Room:
    """Return the rooms in which a sick day lowers volumes."""
    if settings.rest_areas:
        return Room(frozenset(settings.rest_areas))
    room = async_own_room(hass, settings)
    return room.including(async_area_of(hass, speaker)).including(area)


@callback
def async_entities_in(hass: HomeAssistant, room: Room, domain: str) -> list[str]:
    """Return the single devices of a room.

    A member with no area of its own belongs to the room of its group.
    """
    found = [
        entity_id
        for entity_id in hass.states.async_entity_ids(domain)
        if not room.areas or async_area_of(hass, entity_id) in room.areas
    ]
    return [
        member
        for member in async_members(hass, found)
        if not room.areas or async_area_of(hass, member) in {*room.areas, None}
    ]


@callback
def async_members(hass: HomeAssistant, entity_ids: Iterable[str]) -> list[str]:
    """Replace groups, however deeply nested, by their members.

    Telling a light group anything would switch on its unlit members.
    """
    members: list[str] = []
    seen: set[str] = set()
    pending = list(entity_ids)[::-1]
    while pending:
        if (entity_id := pending.pop()) in seen:
            continue
        seen.add(entity_id)
        if inner := _async_direct_members(hass, entity_id):
            pending.extend(reversed(inner))
        elif not async_is_group(hass, entity_id):
            members.append(entity_id)
    return members


@callback
def async_is_group(hass: HomeAssistant, entity_id: str) -> bool:
    """Whether an entity stands for others, even if it does not say which."""
    state = hass.states.get(entity_id)
    attributes = state.attributes if state else {}
    return bool(
        attributes.get(ATTR_ENTITY_ID)
        or attributes.get("is_hue_group")
        or async_platform_of(hass, entity_id) == "group"
    )


@callback
def _async_direct_members(hass: HomeAssistant, entity_id: str) -> list[str]:
    if (state := hass.states.get(entity_id)) is None:
        return []
    listed = state.attributes.get(ATTR_ENTITY_ID) or state.attributes.get(
        _GROUP_ENTITIES
    )
    if not isinstance(listed, list | tuple | set | frozenset):
        return []
    return sorted(member for member in listed if hass.states.get(member))
