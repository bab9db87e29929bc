"""Whose room is which, and the lights and players in it."""

from dataclasses import dataclass

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er

from ..core.effects import Purpose, TakeHolds
from ..core.settings import Settings
from .entities import async_area_of
from .groups import async_members


@dataclass(frozen=True, slots=True)
class Room:
    """Some areas, or with none the whole home."""

    areas: frozenset[str] = frozenset()

    @classmethod
    def of(cls, *areas: str | None) -> Room:
        """Return the room of those areas that are known."""
        return cls(frozenset(filter(None, areas)))

    def covers(self, area: str | None) -> bool:
        """Whether an area is part of it."""
        return not self.areas or area in self.areas

    def meets(self, other: Room) -> bool:
        """Whether some of another room is part of it."""
        return not self.areas or not self.areas.isdisjoint(other.areas)

    def including(self, area: str | None) -> Room:
        """Return it with one more area."""
        return Room.of(*self.areas, area) if self.areas else self


@callback
def async_room_of(
    hass: HomeAssistant, settings: Settings, routine: TakeHolds | None = None
) -> Room:
    """Return a person's room: their areas, else their speaker's, else the whole home.

    With a `routine`, it is the room of that, which depends on where it was asked for.
    """
    if routine is None:
        return Room.of(*settings.areas or [async_area_of(hass, settings.speaker)])
    own, heard_in = async_room_of(hass, settings), async_area_of(hass, routine.speaker)
    if routine.purpose is Purpose.REST:
        own = own.including(heard_in).including(routine.area)
        return Room.of(*routine.areas or settings.rest_areas or own.areas)
    if routine.area:
        return Room.of(routine.area)
    return Room.of(heard_in) if heard_in and not settings.areas else own


@callback
def async_earshot(hass: HomeAssistant, settings: Settings, speaker: str) -> Room:
    """Return the room in which a person's line on a speaker may be heard."""
    heard_in = async_area_of(hass, speaker)
    is_own = heard_in in (None, *settings.areas)
    return async_room_of(hass, settings) if is_own else Room.of(heard_in)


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
def async_lamps_in(hass: HomeAssistant, room: Room) -> list[str]:
    """Return the lights that light a room, which screens and status LEDs do not.

    A hidden light counts if a visible group lists it: groups can hide their members.
    """
    lights = hass.states.async_entity_ids(Platform.LIGHT)
    entries = list(filter(None, map(er.async_get(hass).async_get, lights)))
    parts = {each.entity_id for each in entries if each.entity_category}
    unseen = parts | {each.entity_id for each in entries if each.hidden}
    lamps = set(async_members(hass, (e for e in lights if e not in unseen))) - parts
    return [e for e in async_entities_in(hass, room, Platform.LIGHT) if e in lamps]
