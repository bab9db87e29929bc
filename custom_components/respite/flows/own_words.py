"""The page of people's own words: how stretches are entered, and what it refuses."""

from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers.translation import async_get_cached_translations

from ..const import DOMAIN
from ..core import limits
from ..core.exercises import BY_NAME
from ..core.routines import CUSTOM_ROUTINE
from ..core.settings import OPTIONS
from ..core.vocabulary import Routine
from ..voice.understanding.spelling import spoken_name
from .draft import Draft

_LIMITS = {
    "routines": limits.MOST_ROUTINES,
    "lines": limits.MOST_OWN_LINES,
    "name_limit": limits.LONGEST_NAME,
    "cues": limits.MOST_CUES,
    "shortest": limits.SHORTEST_CUE_SECONDS,
    "longest": limits.LONGEST_CUE_SECONDS,
    "characters": limits.LONGEST_MESSAGE,
}

_TEXT = {"required": True, "selector": {"text": {}}}
_SECONDS = {
    "required": True,
    "default": 30,
    "selector": {"number": {"mode": "box", "unit_of_measurement": "s"}},
}


def routines_picker(hass: HomeAssistant) -> dict[str, Any]:
    """Return the selector of saved stretches."""
    # The frontend translates no selector inside another, so we label its fields.
    texts = async_get_cached_translations(
        hass, hass.config.language, "selector", DOMAIN
    )
    where = f"component.{DOMAIN}.selector.cues.fields"
    called = f"component.{DOMAIN}.selector.stretch_avoid.options"
    exercises = [
        {"value": name, "label": texts.get(f"{called}.{name}", name)}
        for name in BY_NAME
    ]
    fields: dict[str, dict[str, Any]] = {
        "text": {"selector": {"text": {}}},
        "exercise": {"selector": {"select": {"options": exercises}}},
        "seconds": _SECONDS,
    }
    cues = {
        "multiple": True,
        "fields": {
            name: field | {"label": texts.get(f"{where}.{name}.name", name)}
            for name, field in fields.items()
        },
    }
    return {
        "object": {
            "multiple": True,
            "label_field": "name",
            "translation_key": "routines",
            "fields": {
                "name": _TEXT,
                "cues": {"required": True, "selector": {"object": cues}},
            },
        }
    }


def check(draft: Draft) -> tuple[dict[str, str], dict[str, str]]:
    """Return the error of each field, and what the errors name."""
    errors, named = {}, {key: str(limit) for key, limit in _LIMITS.items()}
    lines = draft.options.get("own_lines", [])
    routines = draft.options.get("routines", [])
    if len(lines) > limits.MOST_OWN_LINES:
        errors["own_lines"] = "too_many_lines"
    elif not all(map(OPTIONS["own_lines"].accepts, lines)):
        errors["own_lines"] = "line_too_long"
    if len(routines) > limits.MOST_ROUTINES:
        return errors | {"routines": "too_many_routines"}, named
    taken = dict.fromkeys((*Routine, CUSTOM_ROUTINE), "routine_built_in")
    for number, given in enumerate(routines, 1):
        named["number"] = str(number)
        if not OPTIONS["routines"].accepts(given):
            return errors | {"routines": "routine_incomplete"}, named
        # As a voice command would hear it.
        name = OPTIONS["routines"].value.read(given).name
        heard = spoken_name(name, draft.languages).replace(" ", "") or name
        if heard in taken:
            return errors | {"routines": taken[heard]}, named
        taken[heard] = "routine_taken"
    return errors, named
