"""What a form refuses, as the error to show at each field."""

from collections.abc import Collection, Iterator, Mapping
import math
from typing import Any
import unicodedata

from homeassistant.const import CONF_NAME
from homeassistant.core import HomeAssistant, valid_entity_id
from homeassistant.helpers import config_validation as cv

from ..core.limits import LONGEST_NAME
from ..core.sensing.states import is_known, number
from ..core.settings import OPTIONS, Settings, chosen, values
from ..core.settings.conflicts import Overlap, conflicts, quiet_at_work, unused
from ..core.vocabulary import Channel
from ..home.entities import async_area_of, async_platform_of
from ..home.notices.phones import phone_choices
from ..home.speakers.speaker import Speaker
from ..voice.understanding.spelling import spoken_name
from .draft import Draft


def name_errors(draft: Draft, name: str) -> dict[str, str]:
    """Check a person's name."""
    if len(name) > LONGEST_NAME:
        return {CONF_NAME: "name_too_long"}
    if all(unicodedata.category(letter) in {"Cc", "Cf", "Zs"} for letter in name):
        return {CONF_NAME: "name_blank"}
    return {CONF_NAME: "name_taken"} if is_taken(draft, name) else {}


def is_taken(draft: Draft, name: str) -> bool:
    """Whether a voice command could not tell a name from someone else's."""
    names = (name, *(other.title for other in draft.others))
    new, *taken = (spoken_name(each, draft.languages) or each for each in names)
    return new in taken


def settings_errors(draft: Draft, keys: Collection[str]) -> dict[str, str]:
    """Check the options of the page that holds `keys`."""
    errors = {key: error for error, key, _ in conflicts(draft.settings) if key in keys}
    for key in keys:
        # What was chosen earlier may be offline now, and must not block the page.
        earlier = cv.ensure_list(draft.saved.get(key))
        for value in cv.ensure_list(draft.options.get(key)):
            if value not in earlier and (error := _value_error(draft, key, value)):
                errors[key] = error
    return errors


def unused_errors(draft: Draft) -> dict[str, str]:
    """Refuse a change that would do nothing, and say what else it needs."""
    now, earlier = draft.settings, draft.earlier
    found = [*unused(now), *_unused_here(draft.hass, now)]
    return {
        key: error
        for error, key in found
        if getattr(now, key) not in (getattr(earlier, key), OPTIONS[key].default)
    }


def _unused_here(hass: HomeAssistant, settings: Settings) -> Iterator[tuple[str, str]]:
    if settings.reminder_channel is Channel.ASK and settings.speaker:
        speaker = Speaker.async_find(hass, settings.speaker)
        if speaker.is_available and not speaker.can_ask:
            yield "satellite_needed", "reminder_channel"
    rooms = settings.rests_within or tuple(filter(None, [settings.rest_room]))
    if rooms and async_area_of(hass, settings.rest_speaker) not in (None, *rooms):
        yield "speaker_elsewhere", "rest_speaker"


def with_range(
    draft: Draft, errors: Mapping[str, str]
) -> tuple[dict[str, str], dict[str, str]]:
    """Return errors, and the number that is out of range. A form can name only one."""
    first, *others = [k for k, e in errors.items() if e == "out_of_range"] or [""]
    if not (first and isinstance(kind := OPTIONS[first].value, values.Number)):
        return dict(errors), {}
    named = {
        "value": draft.options[first],
        "least": kind.least_offered,
        "most": kind.most,
    }
    shown = {key: error for key, error in errors.items() if key not in others}
    return shown, {key: f"{number:g}" for key, number in named.items()}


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


def speaker_to_warn_of(draft: Draft) -> str | None:
    """Return a newly chosen speaker whose queue a stretch would wipe."""
    accepted, speakers = (
        chosen(options, lambda option: option.value is values.SPEAKER)
        for options in (draft.saved, draft.options)
    )
    new = (Speaker.async_find(draft.hass, s) for s in speakers if s not in accepted)
    return next((each.entity_id for each in new if each.may_lose_queue), None)


def _value_error(draft: Draft, key: str, value: Any) -> str | None:
    match OPTIONS[key].value:
        case values.Number() if not math.isfinite(value):
            return "invalid_number"
        case values.Number() as kind if not kind.least_offered <= value <= kind.most:
            return "out_of_range"
        case values.Phone() if value not in phone_choices(draft.hass):
            return "unknown_phone"
        case values.Entity() as kind:
            is_tied = key == "person" and any(
                other.options.get(key) == value for other in draft.others
            )
            error = _entity_error(draft.hass, kind, value)
            return error or ("person_taken" if is_tied else None)
    return None


def _entity_error(
    hass: HomeAssistant, kind: values.Entity, entity_id: str
) -> str | None:
    platform = async_platform_of(hass, entity_id)
    if not valid_entity_id(entity_id) or not (hass.states.get(entity_id) or platform):
        return "unknown_entity"
    if kind is values.SPEAKER:
        speaker = Speaker.async_find(hass, entity_id)
        if speaker.is_group:
            return "group_speaker"
        if speaker.is_available and not speaker.can_speak:
            return "mute_speaker"
    return None if kind.integration in (None, platform) else "not_adb_player"
