"""Whose room is which, and the lights and players in it."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from homeassistant.const import EVENT_STATE_CHANGED, Platform
from homeassistant.core import (
    CALLBACK_TYPE,
    EventStateChangedData,
    HomeAssistant,
    callback,
)
from homeassistant.helpers import device_registry as dr, entity_registry as er
from homeassistant.helpers.dispatcher import async_dispatcher_connect

from ..const import SIGNAL_PEOPLE
from ..core.effects import Purpose, TakeHolds
from ..core.settings import Settings
from .entities import async_area_of
from .groups import async_members, listed_by

_HELD = (f"{Platform.LIGHT}.", f"{Platform.MEDIA_PLAYER}.")


class Room(NamedTuple):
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
        return Room.of(
            *routine.areas or ([routine.room] if routine.room else own.areas)
        )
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
    if not room.areas:
        return async_members(hass, hass.states.async_entity_ids(domain))
    found = [
        entry.entity_id
        for area in sorted(room.areas)
        for entry in _async_entries_in(hass, area)
        if entry.domain == domain and hass.states.get(entry.entity_id)
    ]
    here = {*room.areas, None}
    return [e for e in async_members(hass, found) if async_area_of(hass, e) in here]


@callback
def async_lamps_in(hass: HomeAssistant, room: Room) -> list[str]:
    """Return the lights that light a room, which screens and status LEDs do not.

    A hidden light counts if a visible group lists it: groups can hide their members.
    """
    lights = async_entities_in(hass, room, Platform.LIGHT)
    parts, hidden = _async_unseen(hass, lights)
    if hidden:
        # The group may be in any room.
        everywhere = hass.states.async_entity_ids(Platform.LIGHT)
        visible = set(everywhere).difference(*_async_unseen(hass, everywhere))
        hidden.difference_update(async_members(hass, visible))
    return [each for each in lights if each not in parts and each not in hidden]


@callback
def async_track_rooms(
    hass: HomeAssistant, on_change: Callable[[], object]
) -> CALLBACK_TYPE:
    """Call back when a device may have come to a room, or a room to a person."""

    @callback
    def changed(*_event: object) -> None:
        on_change()

    listen = hass.bus.async_listen
    listeners = [
        async_dispatcher_connect(hass, SIGNAL_PEOPLE, changed),
        listen(EVENT_STATE_CHANGED, changed, _turns_up),
        listen(er.EVENT_ENTITY_REGISTRY_UPDATED, changed, _has_moved),
        listen(dr.EVENT_DEVICE_REGISTRY_UPDATED, changed, _has_moved),
    ]

    def untrack() -> None:
        while listeners:
            listeners.pop()()

    return untrack


@callback
def _turns_up(data: EventStateChangedData) -> bool:
    """Whether a light or a player is new, or lists new members."""
    if not data["entity_id"].startswith(_HELD):
        return False
    old, members = data["old_state"], listed_by(data["new_state"])
    return old is None or bool(members and members != listed_by(old))


@callback
def _has_moved(data: Mapping[str, Any]) -> bool:
    return not {"area_id", "device_id"}.isdisjoint(data.get("changes", ()))


def _async_entries_in(hass: HomeAssistant, area: str) -> list[er.RegistryEntry]:
    """Ask the registries' indexes, so that a room costs the same in any home."""
    registry = er.async_get(hass)
    return er.async_entries_for_area(registry, area) + [
        entry
        for device in dr.async_entries_for_area(dr.async_get(hass), area)
        for entry in er.async_entries_for_device(registry, device.id)
        if entry.area_id is None
    ]


def _async_unseen(hass: HomeAssistant, lights: list[str]) -> tuple[set[str], set[str]]:
    """Return the lights that are parts of other devices, and the hidden ones."""
    entries = list(filter(None, map(er.async_get(hass).async_get, lights)))
    parts = {each.entity_id for each in entries if each.entity_category}
    return parts, {each.entity_id for each in entries if each.hidden} - parts
