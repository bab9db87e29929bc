"""What a form refuses, as the error to show at each field."""

from collections.abc import Iterator, Mapping, Sequence
import math
from typing import Any
import unicodedata

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import CONF_NAME
from homeassistant.core import HomeAssistant, valid_entity_id
from homeassistant.helpers import config_validation as cv

from ..const import DOMAIN
from ..core.limits import LONGEST_NAME
from ..core.phrasebook import Phrasebooks
from ..core.sensing.states import is_known, number
from ..core.settings import OPTIONS, Settings, chosen
from ..core.settings.values import SPEAKER, AnEntity, ANumber, APhone
from ..home.entities import async_platform_of
from ..home.speakers.speaker import Speaker
from ..voice.understanding.spelling import spoken_name
from .phones import phone_choices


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


def resident_errors(hass: HomeAssistant, name: str, person: object) -> dict[str, str]:
    """Catch a name that was changed to another resident's, but not its `person`."""
    residents = hass.states.async_all("person")
    so_named = [p.entity_id for p in residents if p.name.casefold() == name.casefold()]
    is_other = person and so_named and person not in so_named
    return {"person": "person_is_another"} if is_other else {}


def settings_errors(
    hass: HomeAssistant,
    languages: Phrasebooks,
    options: Mapping[str, Any],
    keys: Sequence[str],
    entry: ConfigEntry | None = None,
) -> dict[str, str]:
    """Check the options as they would be saved from the page that holds `keys`."""
    conflicts = _conflicts(Settings.from_options(options, languages))
    errors = {key: error for key, error in conflicts if key in keys}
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


def _conflicts(settings: Settings) -> Iterator[tuple[str, str]]:
    """Yield the field and error of each setting that does not fit another."""
    for window in ("work", "lunch", "quiet"):
        start_key, end_key = f"{window}_start", f"{window}_end"
        start, end = getattr(settings, start_key), getattr(settings, end_key)
        if (start is None) != (end is None):
            yield start_key if start is None else end_key, "window_incomplete"
        elif start is not None and start == end:
            yield end_key, "window_empty"
    if settings.second_language == settings.language:
        yield "second_language", "same_language"
    if settings.first_minutes >= settings.safeguard_minutes:
        yield "first_minutes", "first_not_below_safeguard"
    if settings.rest_volume_cap < settings.rest_volume:
        yield "rest_volume_cap", "cap_below_volume"
    if (settings.desk_height is None) != (settings.standing_above is None):
        missing = "standing_above" if settings.desk_height else "desk_height"
        yield missing, "desk_incomplete"
    if settings.stand_minutes and not settings.desk_height:
        yield "stand_minutes", "desk_needed"
    if set(settings.never_touch) & set(settings.stretch_lights_on):
        yield "never_touch", "light_never_touched"
        yield "stretch_lights_on", "light_never_touched"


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
