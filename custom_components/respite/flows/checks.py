"""What a form refuses, as the error to show at each field."""

from collections.abc import Mapping, Sequence
import math
from typing import Any
import unicodedata

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import (
    ATTR_DEVICE_CLASS,
    ATTR_UNIT_OF_MEASUREMENT,
    CONF_NAME,
    UnitOfTime,
)
from homeassistant.core import HomeAssistant, valid_entity_id
from homeassistant.helpers import config_validation as cv

from ..const import DOMAIN
from ..core.limits import LONGEST_NAME
from ..core.phrasebook import Phrasebooks
from ..core.sensing.states import StateReader, is_known, number
from ..core.settings import OPTIONS, Settings, chosen
from ..core.settings.conflicts import Overlap, conflicts, quiet_at_work
from ..core.settings.values import SPEAKER, AnEntity, ANumber, APhone
from ..home.entities import async_platform_of
from ..home.speakers.speaker import Speaker
from ..voice.understanding.spelling import spoken_name
from .phones import phone_choices

_NUMBERS = ("sensor.", "number.", "input_number.")


def name_errors(
    hass: HomeAssistant,
    languages: Phrasebooks,
    name: str,
    entry: ConfigEntry | None = None,
) -> dict[str, str]:
    """Check the name of a new person, or a new name for `entry`."""
    if len(name) > LONGEST_NAME:
        return {CONF_NAME: "name_too_long"}
    if all(unicodedata.category(letter) in {"Cc", "Cf", "Zs"} for letter in name):
        return {CONF_NAME: "name_blank"}
    if is_taken(hass, languages, name, entry):
        return {CONF_NAME: "name_taken"}
    return {}


def namesakes(hass: HomeAssistant, languages: Phrasebooks, name: str) -> list[str]:
    """Return the residents of that name, else those with a word more or less."""
    words = set(spoken_name(name, languages).split() or [name])
    residents = {
        each.entity_id: set(spoken_name(each.name, languages).split() or [each.name])
        for each in hass.states.async_all("person")
    }
    same = [person for person, own in residents.items() if own == words]
    return same or [p for p, own in residents.items() if own < words or words < own]


def settings_errors(
    hass: HomeAssistant,
    languages: Phrasebooks,
    options: Mapping[str, Any],
    keys: Sequence[str],
    entry: ConfigEntry | None = None,
) -> dict[str, str]:
    """Check the options as they would be saved from the page that holds `keys`."""
    found = conflicts(Settings.from_options(options, languages))
    errors = {key: error for error, key, _ in found if key in keys}
    for key in keys:
        # What was chosen earlier may be offline now, and must not block the page.
        earlier = cv.ensure_list(entry.options.get(key)) if entry else []
        for value in cv.ensure_list(options.get(key)):
            if value not in earlier and (error := _fault(hass, key, value, entry)):
                errors[key] = error
    return errors


def with_range(errors: Mapping[str, str]) -> tuple[dict[str, str], dict[str, str]]:
    """Return errors and the range that they name. A form can name only one."""
    kinds = {k: OPTIONS[k].value for k, e in errors.items() if e == "out_of_range"}
    first = next(iter(kinds.values()), None)
    if not isinstance(first, ANumber):
        return dict(errors), {}
    shown = {key: e for key, e in errors.items() if kinds.get(key, first) == first}
    return shown, {"least": f"{first.least_offered:g}", "most": f"{first.most:g}"}


def reading_errors(
    hass: HomeAssistant, signal: str, given: Mapping[str, Any]
) -> dict[str, str]:
    """Check how a signal is to be read."""
    if (above := given.get("above")) is None:
        return {}
    state = hass.states.get(signal)
    if given.get("states"):
        return {"above": "states_and_above"}
    if state and is_known(state) and number(state.state) is None:
        return {"above": "not_numeric"}
    return {} if math.isfinite(above) else {"above": "invalid_number"}


def overlap_errors(settings: Settings) -> dict[str, str]:
    """Refuse work hours in which no reminder could ever come."""
    return {"base": "work_all_quiet"} if quiet_at_work(settings) is Overlap.ALL else {}


def unclear_numbers(hass: HomeAssistant, settings: Settings) -> list[str]:
    """Return the presence sensors that may give either an idle time or a head count."""
    reader = StateReader(settings, hass.states.get)
    return [
        state.entity_id
        for state in filter(None, map(hass.states.get, settings.presence))
        if state.entity_id.startswith(_NUMBERS)
        and state.entity_id not in settings.signal_idle
        and not reader.is_corrected(state.entity_id)
        and state.attributes.get(ATTR_UNIT_OF_MEASUREMENT) not in UnitOfTime
        and state.attributes.get(ATTR_DEVICE_CLASS) not in ("timestamp", "enum")
        and (number(state.state) is not None or not is_known(state))
    ]


def speaker_to_warn_of(
    hass: HomeAssistant, options: Mapping[str, Any], earlier: Mapping[str, Any]
) -> str | None:
    """Return a newly chosen speaker whose queue a stretch would wipe."""
    accepted, speakers = (
        chosen(each, lambda option: option.value is SPEAKER)
        for each in (earlier, options)
    )
    new = (Speaker.async_find(hass, each) for each in speakers if each not in accepted)
    return next((each.entity_id for each in new if each.may_lose_queue), None)


def others(hass: HomeAssistant, entry: ConfigEntry | None = None) -> list[ConfigEntry]:
    """Return everyone who is set up, but for `entry`."""
    return [e for e in hass.config_entries.async_entries(DOMAIN) if e is not entry]


def is_taken(
    hass: HomeAssistant, languages: Phrasebooks, name: str, entry: ConfigEntry | None
) -> bool:
    """Whether a voice command could not tell a name from someone else's."""
    names = (name, *(other.title for other in others(hass, entry)))
    new, *taken = (spoken_name(each, languages) or each for each in names)
    return new in taken


def _fault(
    hass: HomeAssistant, key: str, value: Any, entry: ConfigEntry | None
) -> str | None:
    """Return what is wrong with one newly chosen value."""
    kind = OPTIONS[key].value
    if isinstance(value, float) and not math.isfinite(value):
        return "invalid_number"
    if isinstance(kind, ANumber) and not kind.least_offered <= value <= kind.most:
        return "out_of_range"
    if isinstance(kind, APhone):
        return None if value in phone_choices(hass) else "unknown_phone"
    if not isinstance(kind, AnEntity):
        return None
    if not valid_entity_id(value) or not (
        hass.states.get(value) or async_platform_of(hass, value)
    ):
        return "unknown_entity"
    if kind is SPEAKER:
        return _speaker_fault(Speaker.async_find(hass, value))
    if kind.integration not in (None, async_platform_of(hass, value)):
        return "not_adb_player"
    if key == "person" and any(
        other.options.get(key) == value for other in others(hass, entry)
    ):
        return "person_taken"
    return None


def _speaker_fault(speaker: Speaker) -> str | None:
    if speaker.is_group:
        return "group_speaker"
    return None if speaker.can_speak or not speaker.is_available else "mute_speaker"
