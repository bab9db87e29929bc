"""The slots of an intent: what an agent is told of them, and the request they make."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import MISSING
from typing import Any, Final

from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv
import voluptuous as vol

from ..core import limits
from ..core.exercises import BY_NAME, BodyArea
from ..core.specs import SPECS, CommandSpec
from ..core.times import MINUTE
from ..dispatch.fields import read_command
from .understanding.requests import STATE, Ask, Request
from .understanding.times import add_up

_UNITS: Final = {"hours": 3600, "minutes": 60}
_USUAL_CUE_SECONDS: Final = 30
_CUE: Final = {
    vol.Optional("text"): str,
    vol.Optional("exercise"): vol.In(list(BY_NAME)),
    vol.Optional("seconds"): int,
}
# By the field that each fills.
_PLAIN_SLOTS: Final[dict[str, dict[Any, Any]]] = {
    "areas": {
        vol.Optional(
            "area",
            description="Only if the user named the area that they rest in."
            " Rest that is running moves there",
        ): str
    },
    "body_areas": {
        vol.Optional(
            "body_areas", description="Only if the user named parts of the body"
        ): [vol.In([area.value for area in BodyArea])]
    },
    "cues": {
        vol.Optional(
            "cues",
            description="Only for a stretch that you make up, of gentle everyday"
            " movements. Each has a text to say, in the user's language, or else an"
            f" exercise, and lasts {limits.SHORTEST_CUE_SECONDS} to"
            f" {limits.LONGEST_CUE_SECONDS} seconds. Give no routine, body_areas or"
            " minutes with them",
        ): [_CUE]
    },
    "open_ended": {
        vol.Optional(
            "open_ended",
            description="Only if the user wants it to last until they are better or"
            " end it. Give no hours or minutes with it",
        ): bool
    },
    "remind_at_end": {
        vol.Optional(
            "remind_at_end",
            description="A reminder comes when the time is up."
            " A pomodoro is 25 minutes of focus with this",
        ): bool
    },
}


def slots_of(spec: CommandSpec) -> dict[Any, Any]:
    """Return a slot for each field that can be said, and one for the person."""
    slots: dict[Any, Any] = {}
    for name, field in spec.fields.items():
        if choices := spec.choices.get(name):
            marker = vol.Required if field.default is MISSING else vol.Optional
            if spec.takes_any_name(name):
                told = f"One of {', '.join(choices)}, or the name of one of their own"
                slots[marker(name, description=told)] = str
            else:
                slots[marker(name)] = vol.In([choice.value for choice in choices])
        elif name == "duration":
            span = f"{spec.shortest // MINUTE} to {spec.longest // MINUTE}"
            bounds = None if spec.longest_hours else span
            slots[vol.Optional("hours")] = float
            slots[vol.Optional("minutes", description=bounds)] = float
        elif name in _PLAIN_SLOTS:
            slots |= _PLAIN_SLOTS[name]
    told = "Only if the user or your instructions gave a name"
    return slots | {vol.Optional("person", description=told): str}


def read_request(hass: HomeAssistant, name: str, values: Mapping[str, Any]) -> Request:
    """Read all slots but the person and the area, or raise a translated error."""
    spec = SPECS[name]
    given = {
        field: str(value) if field in spec.choices else value
        for field, value in values.items()
        if field in spec.fields
    }
    if "cues" in given:
        given["cues"] = [_cue(each) for each in cv.ensure_list(given["cues"])]
    command = read_command(hass, spec, given)
    fields = {field: getattr(command, field) for field in given}
    chosen = {field: fields.pop(field) for field in spec.choices if field in fields}
    duration = add_up(
        term
        for slot, unit in _UNITS.items()
        if slot in values
        for term in (("number", _amount(values[slot])), ("unit", unit))
    )
    ask = Ask(name if name in Ask else STATE + chosen.pop("state"))
    open_ended = fields.pop("open_ended", False)
    return Request(ask, duration, chosen, open_ended, fields=fields)


def _amount(value: Any) -> float:
    """Read a number. Anything else is made negative, to be refused with the limits."""
    with suppress(ValueError):
        if (amount := float(str(value))) >= 0:
            return amount
    return -1


def _cue(given: Any) -> Any:
    """Let words alone be a cue."""
    cue = {"text": given} if isinstance(given, str) else given
    if isinstance(cue, Mapping) and "text" in cue:
        return {"seconds": _USUAL_CUE_SECONDS, **cue}
    return cue
