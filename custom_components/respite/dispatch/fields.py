"""Reading the fields of a request, with a translated error for each bad one.

A voluptuous schema on the action would refuse bad input in English only.
"""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import MISSING, Field
from datetime import timedelta
from typing import Any

from homeassistant.core import HomeAssistant, valid_entity_id
from homeassistant.helpers import area_registry as ar, config_validation as cv
import voluptuous as vol

from ..core import limits
from ..core.settings.own_words import ALine, Cue, folded, read_cues
from ..core.settings.values import SPEAKER, ANumber
from ..core.specs import CommandSpec
from ..home.errors import refusal
from ..home.household import HOUSEHOLD
from ..home.speakers.speaker import Speaker
from .moments import read_until

_UNREADABLE = (vol.Invalid, ValueError, TypeError, OverflowError)


def read_command(
    hass: HomeAssistant, spec: CommandSpec, data: Mapping[str, Any]
) -> Any:
    """Build a command. A field that is null counts as not given."""
    given = {name: value for name, value in data.items() if value is not None}
    values = {
        name: _read(hass, spec, field, given.pop(name, ""))
        for name, field in spec.fields.items()
        if name in given or field.default is MISSING
    }
    for name in given:
        raise refusal("invalid_field", field=name)
    return spec.command(**values)


def _read(hass: HomeAssistant, spec: CommandSpec, field: Field[Any], value: Any) -> Any:
    if choices := spec.choices.get(field.name):
        if spec.takes_any_name(field.name) and isinstance(value, str) and value.strip():
            return value
        return _choice(field.name, value, choices)
    if field.type in (bool, bool | None):
        return _flag(field.name, value)
    match field.name:
        case "language":
            return _choice(field.name, value, hass.data[HOUSEHOLD].phrasebooks)
        case "duration":
            return _duration(value, spec.longest)
        case "until":
            return read_until(value)
        case "speaker":
            return _speaker(hass, value)
        case "areas":
            return tuple(dict.fromkeys(_area(hass, a) for a in cv.ensure_list(value)))
    return {"count": _count, "cues": _cues, "message": _message}[field.name](value)


def _choice(name: str, value: object, choices: Iterable[str]) -> str:
    known = {choice.casefold(): choice for choice in choices}
    if isinstance(value, str) and (found := known.get(folded(value))):
        return found
    listed = ", ".join(known.values())
    raise refusal("unknown_choice", field=name, value=value, choices=listed)


def _duration(value: object, longest: timedelta) -> timedelta:
    """Read seconds, `HH:MM:SS` or a mapping such as `minutes: 30`."""
    with suppress(*_UNREADABLE):
        length: timedelta = cv.time_period(
            folded(value) if isinstance(value, str) else value
        )
        if not isinstance(value, bool) and timedelta() < length <= longest:
            return length
    raise refusal("invalid_duration", limit=longest // timedelta(hours=1))


def _flag(name: str, value: object) -> bool:
    with suppress(vol.Invalid):
        return cv.boolean(value)
    raise refusal("invalid_field", field=name)


def _count(value: object) -> int:
    if (count := _number(value, 1, limits.MOST_LINES)) and count.is_integer():
        return int(count)
    raise refusal("invalid_count", limit=limits.MOST_LINES)


def _message(value: object) -> str:
    with suppress(ValueError):
        return ALine().read(value)
    raise refusal("invalid_message", limit=limits.LONGEST_MESSAGE)


def _speaker(hass: HomeAssistant, value: object) -> str:
    entity_id = value.strip().lower() if isinstance(value, str) else ""
    state = hass.states.get(entity_id) if valid_entity_id(entity_id) else None
    if state is None or state.domain not in SPEAKER.domains:
        raise refusal("unknown_speaker", speaker=value)
    if Speaker.async_find(hass, entity_id).is_group:
        raise refusal("group_speaker", speaker=entity_id)
    return entity_id


def _area(hass: HomeAssistant, value: object) -> str:
    """Read an area's id, name or alias."""
    registry, name = ar.async_get(hass), folded(str(value))
    area = registry.async_get_area(name) or registry.async_get_area_by_name(name)
    match [area] if area else registry.async_get_areas_by_alias(name):
        case [only]:
            return only.id
    raise refusal("unknown_area", area=value)


def _cues(value: object) -> tuple[Cue, ...]:
    with suppress(*_UNREADABLE):
        return read_cues(value)
    raise refusal(
        "invalid_cues",
        count=limits.MOST_CUES,
        shortest=limits.SHORTEST_CUE_SECONDS,
        longest=limits.LONGEST_CUE_SECONDS,
        limit=limits.LONGEST_MESSAGE,
    )


def _number(value: Any, least: float, most: float) -> float | None:
    with suppress(*_UNREADABLE):
        return float(ANumber(least, most).read(value))
    return None
