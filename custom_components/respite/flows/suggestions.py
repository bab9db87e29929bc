"""What the set-up form opens with.

A wrong suggestion that is waved through speaks in someone else's room, so a field
is left empty unless one candidate stands out.
"""

from collections import defaultdict
from dataclasses import dataclass, field
import re
from typing import Any

from homeassistant.const import ATTR_DEVICE_CLASS, CONF_NAME, Platform
from homeassistant.core import HomeAssistant, State
from homeassistant.helpers import area_registry as ar, entity_registry as er

from ..core.phrasebook import Phrasebooks
from ..core.settings import Settings
from ..home.entities import async_area_of
from ..home.rooms import async_room_of
from ..home.speakers.speaker import Speaker
from .checks import is_taken, others
from .phones import app_phones

_QUIET_NIGHT = {"quiet_start": "22:00:00", "quiet_end": "07:00:00"}


@dataclass
class _Fittings:
    speakers: list[str] = field(default_factory=list)
    occupancy: list[str] = field(default_factory=list)
    motion: list[str] = field(default_factory=list)

    @property
    def sensors(self) -> list[str]:
        # Motion misses someone who sits still, so it serves only by itself.
        return self.occupancy or self.motion


def suggestions(hass: HomeAssistant, languages: Phrasebooks) -> dict[str, Any]:
    """Return a likely name, room, speaker, sensors and phone for the next person."""
    people = [Settings.from_options(each.options, languages) for each in others(hass)]
    person = _next_person(hass, languages, people)
    rooms = _free_rooms(hass, people)
    area_id = _likely_area(hass, languages, rooms)
    if area_id is None:
        speakers = [speaker for room in rooms.values() for speaker in room.speakers]
    else:
        speakers = rooms[area_id].speakers
        able = [s for s in speakers if Speaker.async_find(hass, s).can_announce]
        speakers = (able or speakers)[:1]
    values = {
        CONF_NAME: person and person.name,
        "areas": area_id and [area_id],
        "speaker": _only(speakers),
        "presence": area_id and rooms[area_id].sensors,
        "phone": _likely_phone(hass, person, {other.phone for other in people}),
    }
    return {key: value for key, value in values.items() if value} | _QUIET_NIGHT


def _only[T](candidates: list[T]) -> T | None:
    return candidates[0] if len(candidates) == 1 else None


def _next_person(
    hass: HomeAssistant, languages: Phrasebooks, people: list[Settings]
) -> State | None:
    """Return the one person in the home who is not set up yet."""
    tied = {other.person for other in people}
    untied = (p for p in hass.states.async_all("person") if p.entity_id not in tied)
    return _only([p for p in untied if not is_taken(hass, languages, p.name, None)])


def _likely_phone(
    hass: HomeAssistant, person: State | None, taken: set[str | None]
) -> str | None:
    user_id = person.attributes.get("user_id") if person else None
    if user_id is None and len(hass.states.async_entity_ids("person")) > 1:
        return None
    return _only([phone for phone in app_phones(hass, user_id) if phone not in taken])


def _free_rooms(
    hass: HomeAssistant, people: list[Settings]
) -> dict[str | None, _Fittings]:
    """Return the speakers and sensors of each area that is no one's room yet."""
    registry = er.async_get(hass)
    taken = {other.speaker for other in people if other.speaker}
    taken.update(*(async_room_of(hass, other).areas for other in people))
    rooms: dict[str | None, _Fittings] = defaultdict(_Fittings)
    domains = (Platform.ASSIST_SATELLITE, Platform.MEDIA_PLAYER, Platform.BINARY_SENSOR)
    for state in sorted(hass.states.async_all(domains), key=lambda s: s.entity_id):
        entry = registry.async_get(state.entity_id)
        area_id = async_area_of(hass, state.entity_id)
        if {area_id, state.entity_id} & taken or (entry and entry.hidden):
            continue
        kind = state.attributes.get(ATTR_DEVICE_CLASS)
        if state.domain != Platform.BINARY_SENSOR:
            speaker = Speaker.async_find(hass, state.entity_id)
            if speaker.can_speak and not (speaker.is_screen or speaker.is_group):
                rooms[area_id].speakers.append(state.entity_id)
        elif kind in {"occupancy", "presence"}:
            rooms[area_id].occupancy.append(state.entity_id)
        elif kind == "motion":
            rooms[area_id].motion.append(state.entity_id)
    return rooms


def _likely_area(
    hass: HomeAssistant, languages: Phrasebooks, rooms: dict[str | None, _Fittings]
) -> str | None:
    """Return the one work room by name, else the one room that is fitted for it."""
    areas = [area for area in ar.async_get(hass).async_list_areas() if area.id in rooms]
    words = re.compile(
        "|".join(b.work_rooms for b in languages.values()), re.IGNORECASE
    )
    named = [a for a in areas if any(map(words.search, (a.name, *a.aliases)))]
    fitted = [a for a in areas if rooms[a.id].speakers and rooms[a.id].sensors]
    area = _only(named or fitted or areas)
    return area.id if area else None
