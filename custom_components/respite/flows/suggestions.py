"""What the set-up forms open with.

A wrong suggestion that is waved through speaks in someone else's room, so a field
is left empty unless one candidate stands out.
"""

from collections import defaultdict
from collections.abc import Iterator
import re
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import ATTR_DEVICE_CLASS, CONF_NAME, Platform
from homeassistant.helpers import area_registry as ar, entity_registry as er

from ..core.sensing.states import IN_A_CALL, is_known, plain
from ..core.settings import Settings
from ..core.vocabulary import WEEKDAYS, Channel
from ..home.entities import async_area_of
from ..home.notices.apps import APP
from ..home.notices.phones import app_phones
from ..home.rooms import async_room_of
from ..home.speakers.speaker import Speaker
from ..voice.understanding.spelling import spoken_name
from .checks import is_taken
from .draft import Draft

_QUIET_NIGHT = {"quiet_start": "22:00:00", "quiet_end": "07:00:00"}
EARLY_NIGHT = _QUIET_NIGHT | {"quiet_start": "20:00:00"}
OFFICE_HOURS = {
    "work_start": "09:00:00",
    "work_end": "17:00:00",
    "work_days": list(WEEKDAYS[:5]),
}
# HASS.Agent's sensors come through these, and do not say whose they are.
_AGENTS = ("mqtt", "hass_agent")
_APP_SENSORS = {
    r"sensor\.\w+_lastactive": "presence",
    r"sensor\.\w+_(sessionstate|detected_activity)": "away",
    r"binary_sensor\.\w+_(audio_input_in_use|webcamactive)": "meeting",
    r"sensor\.\w+_phone_state": "meeting",
}
# A status such as that of Teams shows calls in any role. These give one away.
_STATUSES = IN_A_CALL | {"available", "busy", "berightback", "donotdisturb"}


class _AreaDevices:
    def __init__(self) -> None:
        self.speakers: list[str] = []
        self.occupancy: list[str] = []
        self.motion: list[str] = []

    @property
    def sensors(self) -> list[str]:
        # Motion misses someone who sits still, so it serves only by itself.
        return self.occupancy or self.motion


def for_who(draft: Draft) -> dict[str, Any]:
    """Return the first `person` who is not set up yet. Anyone can check a name."""
    tied = {other.person for other in _others(draft)}
    for person in draft.hass.states.async_all("person"):
        if not (person.entity_id in tied or is_taken(draft, person.name)):
            return {CONF_NAME: person.name, "person": person.entity_id}
    return {}


def namesakes(draft: Draft, name: str) -> list[str]:
    """Return the `person` entities of a name, else those with a word more or less."""

    def words(name: str) -> set[str]:
        return set(spoken_name(name, draft.languages).split() or [name])

    typed = words(name)
    people = {p.entity_id: words(p.name) for p in draft.hass.states.async_all("person")}
    same = [person for person, own in people.items() if own == typed]
    return same or [p for p, own in people.items() if own < typed or typed < own]


def for_room(draft: Draft, name: str) -> dict[str, Any]:
    """Return the one area that is named after someone."""
    areas = ar.async_get(draft.hass).async_list_areas()
    area = _only([each.id for each in areas if name.casefold() in each.name.casefold()])
    return {"areas": [area]} if area else {}


def for_reach(draft: Draft) -> dict[str, Any]:
    """Return a likely room, speaker and phone, and a quiet night."""
    hass, rooms = draft.hass, _free_rooms(draft)
    area_id = _likely_area(draft, rooms)
    if area_id is None:
        speakers = [speaker for room in rooms.values() for speaker in room.speakers]
    else:
        speakers = rooms[area_id].speakers
        able = [s for s in speakers if Speaker.async_find(hass, s).can_announce]
        speakers = (able or speakers)[:1]
    phones = set(app_phones(hass, _app_entries(draft)))
    values = {
        "areas": area_id and [area_id],
        "speaker": _only(speakers),
        "phone": _only([*phones - {other.phone for other in _others(draft)}]),
    }
    return {key: value for key, value in values.items() if value} | _QUIET_NIGHT


def desk_sensors(draft: Draft) -> list[str]:
    """Return the sensor of their room that is named for the desk, else all of them."""
    hass, rooms, areas = draft.hass, _free_rooms(draft), ar.async_get(draft.hass)
    names = {}
    for area_id in sorted(async_room_of(hass, draft.settings).areas):
        area = areas.async_get_area(area_id)
        room_name = area.name.casefold() if area else ""
        for state in filter(None, map(hass.states.get, rooms[area_id].sensors)):
            names[state.entity_id] = state.name.casefold().replace(room_name, "")
    words = _work_words(draft)
    named = [sensor for sensor, name in names.items() if words.search(name)]
    return named if len(named) == 1 else list(names)


def for_desk(draft: Draft, sensors: list[str]) -> dict[str, Any]:
    """Return the desk's sensor and those of their apps, else work hours."""
    taken = {e for other in _others(draft) for e in (*other.presence, *other.meeting)}
    values: dict[str, list[str]] = defaultdict(list)
    for role, entity_id in _app_sensors(draft):
        if entity_id not in taken:
            values[role].append(entity_id)
    if sensors:
        values["presence"] += sensors
    return dict(values) | ({} if "presence" in values else OFFICE_HOURS)


def for_test(draft: Draft) -> dict[str, Any]:
    """Return silent reminders, unless something can tell of their calls."""
    settings = draft.settings
    signals = filter(
        None, map(draft.hass.states.get, settings.presence + settings.away)
    )
    tells_of_calls = settings.meeting or any(
        plain(str(state)) in _STATUSES
        for signal in signals
        for state in (signal.state, *(signal.attributes.get("options") or ()))
    )
    return {} if tells_of_calls else {"reminder_channel": Channel.SILENT.value}


def _others(draft: Draft) -> list[Settings]:
    return [Settings.from_options(e.options, draft.languages) for e in draft.others]


def _work_words(draft: Draft) -> re.Pattern[str]:
    words = (book.work_rooms for book in draft.languages.values())
    return re.compile("|".join(words), re.IGNORECASE)


def _only[T](candidates: list[T]) -> T | None:
    return candidates[0] if len(candidates) == 1 else None


def _app_entries(draft: Draft) -> list[ConfigEntry] | None:
    """Return their companion apps, or None in a home of one, where all are theirs."""
    hass = draft.hass
    person = hass.states.get(draft.settings.person or "")
    user_id = person.attributes.get("user_id") if person else None
    if user_id is None and len(hass.states.async_entity_ids("person")) <= 1:
        return None
    apps = hass.config_entries.async_entries(APP)
    return [app for app in apps if user_id and app.data.get("user_id") == user_id]


def _app_sensors(draft: Draft) -> Iterator[tuple[str, str]]:
    """Yield the role and id of each working sensor of their computer or phone."""
    hass, apps = draft.hass, _app_entries(draft)
    theirs = {app.entry_id for app in apps or ()}
    alone = len(hass.states.async_entity_ids("person")) <= 1
    for entity in er.async_get(hass).entities.values():
        if entity.platform == APP:
            is_theirs = apps is None or entity.config_entry_id in theirs
        else:
            is_theirs = alone and entity.platform in _AGENTS
        state = hass.states.get(entity.entity_id)
        if not (is_theirs and state and is_known(state)):
            continue
        # The macOS app's. Other sensors' ids end in "active" too.
        if state.domain == Platform.BINARY_SENSOR and "Idle" in state.attributes:
            yield "presence", entity.entity_id
        for pattern, role in _APP_SENSORS.items():
            if re.fullmatch(pattern, entity.entity_id):
                yield role, entity.entity_id


def _free_rooms(draft: Draft) -> dict[str | None, _AreaDevices]:
    """Return the speakers and sensors of each area that is no one's room yet."""
    hass, registry, people = draft.hass, er.async_get(draft.hass), _others(draft)
    taken = {other.speaker for other in people if other.speaker}
    taken.update(*(async_room_of(hass, other).areas for other in people))
    rooms: dict[str | None, _AreaDevices] = defaultdict(_AreaDevices)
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
        elif not is_known(state):
            continue
        elif kind in {"occupancy", "presence"}:
            rooms[area_id].occupancy.append(state.entity_id)
        elif kind == "motion":
            rooms[area_id].motion.append(state.entity_id)
    return rooms


def _likely_area(draft: Draft, rooms: dict[str | None, _AreaDevices]) -> str | None:
    """Return the one work room by name, else the one room that is fitted for it."""
    areas = [a for a in ar.async_get(draft.hass).async_list_areas() if a.id in rooms]
    words = _work_words(draft)
    named = [a for a in areas if any(map(words.search, (a.name, *a.aliases)))]
    fitted = [a for a in areas if rooms[a.id].speakers and rooms[a.id].sensors]
    area = _only(named or fitted or areas)
    return area.id if area else None
