"""Reading the fields of a request, with a translated error for each bad one.

A schema on the action itself would refuse bad input in English only.
"""

from collections.abc import Iterable, Mapping
from dataclasses import MISSING
from datetime import timedelta
import re
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers import area_registry as ar, config_validation as cv

from ..core import limits
from ..core.exercises import BY_NAME, BodyArea
from ..core.settings.own_words import (
    Cue,
    Message,
    UnknownExerciseError,
    folded,
    read_cues,
)
from ..core.settings.values import SPEAKER, Number
from ..core.specs import CommandSpec
from ..home.errors import as_refusal, refusal
from ..home.household import HOUSEHOLD
from ..home.notices.phones import as_phone, phone_choices
from ..home.speakers.speaker import Speaker
from .until import read_until

# People write several in one line too.
_LIST = re.compile("[,;、，]")


def read_command(
    hass: HomeAssistant, spec: CommandSpec, data: Mapping[str, Any]
) -> Any:
    """Build a command. A field that is null counts as not given."""
    given = {name: value for name, value in data.items() if value is not None}
    values = {
        name: _read(hass, spec, name, given.pop(name, ""))
        for name, field in spec.fields.items()
        if name in given or field.default is MISSING
    }
    for name in given:
        raise refusal("invalid_field", field=name)
    return spec.command(**values)


def _read(hass: HomeAssistant, spec: CommandSpec, name: str, value: Any) -> Any:
    match name:
        case "areas":
            return tuple(dict.fromkeys(_area(hass, a) for a in cv.ensure_list(value)))
        case "body_areas":
            return _body_areas(value)
        case "count":
            with as_refusal("invalid_count", limit=limits.MOST_LINES):
                return _count(value)
        case "cues":
            with as_refusal(
                "invalid_cues",
                count=limits.MOST_CUES,
                shortest=limits.SHORTEST_CUE_SECONDS,
                longest=limits.LONGEST_CUE_SECONDS,
                limit=limits.LONGEST_MESSAGE,
            ):
                return _cues(value)
        case "duration":
            with as_refusal(spec.bad_duration, limit=spec.longest_hours):
                return _duration(spec, value)
        case "message":
            with as_refusal("invalid_message", limit=limits.LONGEST_MESSAGE):
                return Message().read(value)
        case "open_ended" | "remind_at_end" | "urgent":
            with as_refusal("invalid_field", field=name):
                return cv.boolean(value)
        case "phone" | "room" | "speaker":
            return {"phone": _phone, "room": _area, "speaker": _speaker}[name](
                hass, value
            )
        case "until":
            with as_refusal("invalid_until", value=value):
                return read_until(value)
    return _choice(hass, spec, name, value)


def _area(hass: HomeAssistant, value: object) -> str:
    """Read an area's id, name or alias."""
    registry, name = ar.async_get(hass), folded(str(value))
    area = registry.async_get_area(name) or registry.async_get_area_by_name(name)
    match [area] if area else registry.async_get_areas_by_alias(name):
        case [only]:
            return only.id
    raise refusal("unknown_area", area=value)


def _choice(hass: HomeAssistant, spec: CommandSpec, name: str, value: object) -> str:
    if name == "language":
        choices: Iterable[str] = hass.data[HOUSEHOLD].phrasebooks
    elif spec.takes_any_name(name) and isinstance(value, str) and value.strip():
        return value
    else:
        choices = spec.choices[name]
    return _one_of(choices, name, value)


def _one_of(choices: Iterable[str], name: str, value: object) -> str:
    known = {choice.casefold(): choice for choice in choices}
    if isinstance(value, str) and (found := known.get(folded(value))):
        return found
    listed = ", ".join(known.values())
    raise refusal("unknown_choice", field=name, value=value, choices=listed)


def _cues(value: object) -> tuple[Cue, ...]:
    try:
        return read_cues(value)
    except UnknownExerciseError as err:
        choices = ", ".join(BY_NAME)
        raise refusal(
            "unknown_choice", field="exercise", value=err.args[0], choices=choices
        ) from err


def _body_areas(value: object) -> tuple[BodyArea, ...]:
    names = (n for each in cv.ensure_list(value) for n in _LIST.split(str(each)))
    chosen = {_one_of(BodyArea, "body_areas", each) for each in names if each.strip()}
    return tuple(area for area in BodyArea if area in chosen)


def _phone(hass: HomeAssistant, value: object) -> str:
    if (phone := as_phone(hass, str(value).strip())) not in phone_choices(hass):
        raise refusal("unknown_phone", phone=value)
    return phone


def _count(value: object) -> int:
    if (count := Number(1, limits.MOST_LINES).read(value)).is_integer():
        return int(count)
    raise ValueError(value)


def _duration(spec: CommandSpec, value: object) -> timedelta:
    """Read seconds, `HH:MM:SS` or a mapping such as `minutes: 30`."""
    length: timedelta = cv.time_period(
        folded(value) if isinstance(value, str) else value
    )
    if isinstance(value, bool) or not spec.allows(length):
        raise ValueError(value)
    return length


def _speaker(hass: HomeAssistant, value: object) -> str:
    state = hass.states.get(value.strip()) if isinstance(value, str) else None
    if state is None or state.domain not in SPEAKER.domains:
        raise refusal("unknown_speaker", speaker=value)
    if Speaker.async_find(hass, state.entity_id).is_group:
        raise refusal("group_speaker", speaker=state.entity_id)
    return state.entity_id
