"""Which fields each page shows, and the selector of each field."""

from collections.abc import Iterable
from typing import Any, override

from homeassistant.config_entries import ConfigEntryBaseFlow, ConfigFlowResult
from homeassistant.const import STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.core import HomeAssistant
from homeassistant.helpers.selector import NumberSelector, selector
import voluptuous as vol

from ..core.phrasebook import Phrasebooks
from ..core.settings import AUTO_LANGUAGE, OPTIONS, values
from ..core.settings.own_words import ARoutine
from ..home.text import as_markdown
from .own_words import routines_picker
from .phones import phone_choices

SETUP = {
    "user": ("person",),
    "reach": ("areas", "speaker", "phone", "quiet_start", "quiet_end"),
    "desk": (
        "seat",
        "presence",
        "away",
        "meeting",
        "work_start",
        "work_end",
        "work_days",
    ),
}
MENUS = {
    "init": ("general", "stretch", "sitting", "rest", "quiet", "own_words"),
    "sitting": (
        "reminders",
        "nudges",
        "signals",
        "calendars",
        "work_hours",
        "signal_states",
    ),
}
PAGES = {
    page: tuple(key for key, option in OPTIONS.items() if option.page == page)
    for page in dict.fromkeys(option.page for option in OPTIONS.values())
    if page
}


_FIXED_PICKERS: dict[type, dict[str, Any]] = {
    values.ATime: {"time": {}},
    values.AFlag: {"boolean": {}},
}


class _AnyNumber(NumberSelector):
    """Leaves its range to our checks. Its own refusal names no range."""

    @override
    def __call__(self, data: Any) -> float:
        number: float = vol.Coerce(float)(data)
        return number


def settings_fields(
    hass: HomeAssistant,
    languages: Phrasebooks,
    keys: Iterable[str],
    hidden: Iterable[str] = (),
) -> dict[vol.Marker, object]:
    """Return a field for each setting. No picker offers the `hidden` entities."""
    pickers = {key: _picker(hass, languages, key, list(hidden)) for key in keys}
    return {
        vol.Optional(key): _AnyNumber(p["number"]) if "number" in p else selector(p)
        for key, p in pickers.items()
    }


def _picker(
    hass: HomeAssistant, languages: Phrasebooks, key: str, hidden: list[str]
) -> dict[str, Any]:
    option = OPTIONS[key]
    config: dict[str, object] = {"multiple": option.default == ()}
    match option.value:
        case values.AnEntity(domains, integration):
            only = {"domain": list(domains), "integration": integration}
            config |= {name: limit for name, limit in only.items() if limit}
            return {"entity": config | {"exclude_entities": hidden}}
        case values.AnArea():
            return {"area": config}
        case values.OneOf(choices):
            config |= {"options": list(map(str, choices)), "translation_key": key}
            return {"select": config | {"mode": "list"}}
        case values.ALanguage():
            # A language is shown in its own name; only "auto" has a translation.
            names = {AUTO_LANGUAGE: "Automatic"} if option.default else {}
            names |= {code: book.name for code, book in languages.items()}
            config["options"] = [{"value": c, "label": n} for c, n in names.items()]
            return {
                "select": config | {"translation_key": "language", "mode": "dropdown"}
            }
        case values.ANumber(unit=None):
            return {"number": {"step": "any", "mode": "box"}}
        case values.ANumber(_, most, unit, step) as number:
            config = {
                "min": number.least_offered,
                "max": most,
                "unit_of_measurement": unit,
            }
            return {"number": config | ({"step": step, "mode": "box"} if step else {})}
        case ARoutine():
            return routines_picker(hass)
        case values.APhone():
            config = {"options": phone_choices(hass), "custom_value": True}
            return {"select": config | {"mode": "dropdown"}}
    return _FIXED_PICKERS.get(type(option.value), {"text": config})


def label(hass: HomeAssistant, entity_id: str) -> str:
    """Return an entity's name as its picker showed it, for a form's description."""
    state = hass.states.get(entity_id)
    return as_markdown(state.name if state else entity_id)


def show_warning(flow: ConfigEntryBaseFlow, speaker: str) -> ConfigFlowResult:
    """Ask whether to keep a speaker that cannot announce."""
    return flow.async_show_form(
        step_id="cannot_announce",
        data_schema=vol.Schema(
            {vol.Required("keep_speaker", default=True): selector({"boolean": {}})}
        ),
        description_placeholders={"speaker": label(flow.hass, speaker)},
    )


def show_test(
    flow: ConfigEntryBaseFlow, speaker: str, fault: str | None
) -> ConfigFlowResult:
    """Ask whether to say a test line, with why the last one could not be."""
    say = vol.Required("say_line", default=True)
    return flow.async_show_form(
        step_id="test",
        data_schema=vol.Schema({say: selector({"boolean": {}})}),
        errors={"base": fault} if fault else None,
        description_placeholders={"speaker": label(flow.hass, speaker)},
    )


def sensor_form(sensors: list[str]) -> vol.Schema:
    """Return the form that picks one of a room's sensors, or none."""
    picker = selector({"entity": {"include_entities": sensors}})
    return vol.Schema({vol.Optional("desk_sensor"): picker})


def signal_form(signals: list[str]) -> vol.Schema:
    """Return the form that picks one of the person's signals."""
    picker = selector({"entity": {"include_entities": signals}})
    return vol.Schema({vol.Required("signal"): picker})


def states_form(signal: str) -> vol.Schema:
    """Return the form that picks the states, or the value, in which a signal is on."""
    hidden = [STATE_UNAVAILABLE, STATE_UNKNOWN]
    config = {"entity_id": signal, "multiple": True, "hide_states": hidden}
    return vol.Schema(
        {
            vol.Optional("states"): selector({"state": config}),
            vol.Optional("above"): selector({"number": {"step": "any", "mode": "box"}}),
        }
    )
