"""Whose room is which, and the lights and players in it."""

from dataclasses import dataclass

from homeassistant.core import HomeAssistant, callback

from ..core.effects import Purpose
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

    def including(self, area: str | None) -> Room:
        """Return it with one more area."""
        return Room.of(*self.areas, area) if self.areas else self


@callback
def async_room_of(
    hass: HomeAssistant,
    settings: Settings,
    purpose: Purpose | None = None,
    speaker: str | None = None,
    area: str | None = None,
) -> Room:
    """Return a person's room: their areas, else their speaker's, else the whole home.

    With a `purpose`, it is the room of that routine, asked for on `speaker` in `area`.
    With a `speaker` alone, it is the room in which that one's line may be heard.
    """
    heard_in = async_area_of(hass, speaker)
    if purpose is Purpose.REST:
        own = async_room_of(hass, settings).including(heard_in).including(area)
        return Room.of(*settings.rest_areas or own.areas)
    if purpose is Purpose.STRETCH and area:
        return Room.of(area)
    if settings.areas and (purpose or heard_in in (None, *settings.areas)):
        return Room.of(*settings.areas)
    return Room.of(heard_in or async_area_of(hass, settings.speaker))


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
