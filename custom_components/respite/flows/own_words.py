"""The page of people's own words: how stretches are entered, and what it refuses."""

from collections.abc import Mapping
from copy import deepcopy
from typing import Any

from homeassistant.core import HomeAssistant

from ..core import limits
from ..core.routines import CUSTOM_ROUTINE
from ..core.settings import OPTIONS
from ..core.settings.own_words import read_cues
from ..core.vocabulary import Routine
from ..home.labels import exercise_names, selector_texts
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


def as_shown(hass: HomeAssistant, values: Mapping[str, Any]) -> dict[str, Any]:
    """Return options as the page has them: lines as one text, and exercises by name."""
    shown = _renamed(values, exercise_names(hass))
    if lines := OPTIONS["own_lines"].items(values.get("own_lines")):
        shown["own_lines"] = "\n".join(map(str, lines))
    return shown


def as_stored(hass: HomeAssistant, values: Mapping[str, Any]) -> dict[str, Any]:
    """Undo `as_shown`."""
    keys = {name: key for key, name in exercise_names(hass).items()}
    lines = values.get("own_lines", "").splitlines()
    return _renamed(values, keys) | {"own_lines": lines}


def _renamed(values: Mapping[str, Any], names: Mapping[str, str]) -> dict[str, Any]:
    """Swap what exercises are called. A list of cues shows values, and no labels."""
    result = deepcopy(dict(values))
    for routine in OPTIONS["routines"].items(result.get("routines")):
        for cue in routine.get("cues", ()):
            if cue.get("exercise") in names:
                cue["exercise"] = names[cue["exercise"]]
    return result


def routines_picker(hass: HomeAssistant) -> dict[str, Any]:
    """Return the selector of saved stretches."""
    texts = selector_texts(hass, "cues.fields")
    exercises = [*exercise_names(hass).values()]
    fields: dict[str, dict[str, Any]] = {
        "text": {"selector": {"text": {}}},
        "exercise": {"selector": {"select": {"options": exercises}}},
        "seconds": _SECONDS,
    }
    cues = {
        "multiple": True,
        "fields": {
            name: field | {"label": texts.get(f"{name}.name", name)}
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
            error, named["cue"] = _fault_of(given)
            return errors | {"routines": error}, named
        # As a voice command would hear it.
        name = OPTIONS["routines"].value.read(given).name
        heard = spoken_name(name, draft.languages).replace(" ", "") or name
        if heard in taken:
            return errors | {"routines": taken[heard]}, named
        taken[heard] = "routine_taken"
    return errors, named


def _fault_of(routine: Mapping[str, Any]) -> tuple[str, str]:
    """Return why a stretch cannot be read, and the number of the cue that is why."""
    cues = routine.get("cues") or ()
    if not 0 < len(cues) <= limits.MOST_CUES:
        return "routine_cues", ""
    for number, cue in enumerate(cues, 1):
        if not _can_read(cue):
            is_length = _can_read(cue | {"seconds": limits.SHORTEST_CUE_SECONDS})
            return "cue_length" if is_length else "cue_words", str(number)
    return "routine_name", ""


def _can_read(cue: Mapping[str, Any]) -> bool:
    try:
        read_cues([cue])
    except ValueError:
        return False
    return True
