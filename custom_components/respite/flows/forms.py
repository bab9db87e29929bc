"""Which fields each page shows, and the selector of each field."""

from collections.abc import Iterable, Mapping
from typing import Any, override

from homeassistant.const import STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.core import HomeAssistant
from homeassistant.data_entry_flow import FlowHandler, section
from homeassistant.helpers import config_validation as cv, entity_registry as er
from homeassistant.helpers.selector import NumberSelector, SelectSelector, selector
import voluptuous as vol

from ..core.settings import AUTO_LANGUAGE, OPTIONS, values
from ..core.settings.own_words import OwnRoutine, RoutineName
from ..core.vocabulary import Channel, Routine
from ..home.notices.phones import phone_names
from ..home.text import as_markdown
from .draft import Draft
from .own_words import routines_picker

type Input = dict[str, Any] | None
type Fields = dict[vol.Marker, object]
type _Flow = FlowHandler[Any, Any, str]

_LONGEST_LIST = 7

SETUP = {
    "user": ("person", "rest_only"),
    "room": ("areas",),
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
PAGES = {
    page: [key for key, option in OPTIONS.items() if option.page == page]
    for page in dict.fromkeys(option.page for option in OPTIONS.values())
    if page
}
# It is part of where reminders reach them.
PAGES["reminders"].append("phone")
ADVANCED = "advanced"


class _AnyNumber(NumberSelector):
    """Leaves its range to our checks. Its own refusal names no range."""

    @override
    def __call__(self, data: Any) -> float:
        number: float = vol.Coerce(float)(data)
        return number


class _AnyPhone(SelectSelector):
    """Leaves its choices to our checks, which know the other names of a phone."""

    @override
    def __call__(self, data: Any) -> str:
        return cv.string(data)


def settings_fields(draft: Draft, keys: Iterable[str]) -> Fields:
    """Return a field for each setting."""
    return {vol.Optional(key): _selector(draft, key) for key in keys}


def page_fields(draft: Draft, page: str, *, is_open: bool) -> Fields:
    """Return a page's fields, with the advanced ones in a section."""
    advanced = [key for key in PAGES[page] if OPTIONS[key].is_advanced]
    fields = settings_fields(draft, (k for k in PAGES[page] if k not in advanced))
    if advanced:
        schema = vol.Schema(settings_fields(draft, advanced))
        fields[vol.Optional(ADVANCED)] = section(schema, {"collapsed": not is_open})
    return fields


def _selector(draft: Draft, key: str) -> object:
    config = _selector_config(draft, key)
    if isinstance(OPTIONS[key].value, values.Phone):
        return _AnyPhone(config["select"])
    return _AnyNumber(config["number"]) if "number" in config else selector(config)


def _selector_config(draft: Draft, key: str) -> dict[str, Any]:
    option = OPTIONS[key]
    config: dict[str, object] = {"multiple": option.is_list}
    match option.value:
        case values.Entity(domains, integration):
            only = {"domain": list(domains), "integration": integration}
            config |= {name: limit for name, limit in only.items() if limit}
            return {"entity": config | {"exclude_entities": _own_entities(draft)}}
        case values.Area():
            return {"area": config}
        case values.Choice() | RoutineName():
            choices = _choices(draft, option.value)
            mode = "list" if len(choices) <= _LONGEST_LIST else "dropdown"
            config |= {"options": choices, "translation_key": key, "mode": mode}
            return {"select": config}
        case values.Language():
            # A language is shown in its own name; only "auto" has a translation.
            names = {AUTO_LANGUAGE: "Automatic"} if option.default else {}
            names |= {code: book.name for code, book in draft.languages.items()}
            config["options"] = [{"value": c, "label": n} for c, n in names.items()]
            return {
                "select": config | {"translation_key": "language", "mode": "dropdown"}
            }
        case values.Number() as number:
            return {"number": _number_config(number)}
        case OwnRoutine():
            return routines_picker(draft.hass)
        case values.Phone():
            phones = phone_names(draft.hass, draft.settings.phone)
            options = [{"value": key, "label": name} for key, name in phones.items()]
            return {"select": {"options": options, "mode": "dropdown"}}
        case values.Time():
            return {"time": {}}
        case values.Boolean():
            return {"boolean": {}}
    return {"text": {"multiline": True} if key == "own_lines" else config}


def _choices(draft: Draft, value: values.Value) -> list[str]:
    if isinstance(value, values.Choice):
        return list(map(str, value.choices))
    return [*map(str, Routine), *(each.name for each in draft.settings.routines)]


def _number_config(number: values.Number) -> dict[str, Any]:
    if number.unit is None:
        return {"step": "any", "mode": "box"}
    limits = {"min": number.least_offered, "max": number.most}
    box = {"step": number.step, "mode": "box"} if number.step else {}
    return {**limits, **box, "unit_of_measurement": number.unit}


def _own_entities(draft: Draft) -> list[str]:
    """Return a person's own entities. As signals they would feed into themselves."""
    entry_id = draft.entry.entry_id if draft.entry else ""
    own = er.async_entries_for_config_entry(er.async_get(draft.hass), entry_id)
    return [entity.entity_id for entity in own]


def sensor_fields(sensors: list[str]) -> Fields:
    """Return the field that picks one of a room's sensors, or none."""
    picker = selector({"entity": {"include_entities": sensors}})
    return {vol.Optional("desk_sensor"): picker}


def signal_fields(signals: list[str]) -> Fields:
    """Return the field that picks one of the person's signals."""
    return {vol.Required("signal"): selector({"entity": {"include_entities": signals}})}


def states_fields(signal: str) -> Fields:
    """Return the fields that pick the states, or the value, in which a signal is on."""
    hidden = [STATE_UNAVAILABLE, STATE_UNKNOWN]
    config = {"entity_id": signal, "multiple": True, "hide_states": hidden}
    return {
        vol.Optional("states"): selector({"state": config}),
        vol.Optional("above"): selector({"number": {"step": "any", "mode": "box"}}),
    }


def label(hass: HomeAssistant, entity_id: str) -> str:
    """Return an entity's name as its picker showed it, for a form's description."""
    state = hass.states.get(entity_id)
    return as_markdown(state.name if state else entity_id)


def show(  # noqa: PLR0913 - as `async_show_form` has
    flow: _Flow,
    step_id: str,
    fields: Fields,
    shown: Mapping[str, Any],
    errors: dict[str, str] | None = None,
    *,
    last_step: bool | None = None,
    **placeholders: str,
) -> Any:
    """Show a form that opens with some values."""
    return flow.async_show_form(
        step_id=step_id,
        data_schema=flow.add_suggested_values_to_schema(vol.Schema(fields), shown),
        errors=errors,
        description_placeholders=placeholders,
        last_step=last_step,
    )


def show_warning(flow: _Flow, speaker: str) -> Any:
    """Ask whether to keep a speaker that cannot announce."""
    name = label(flow.hass, speaker)
    return show(flow, "cannot_announce", _checkbox("keep_speaker"), {}, speaker=name)


def show_test(
    flow: _Flow, speaker: str, shown: Mapping[str, Any], fault: str | None
) -> Any:
    """Ask whether to say a test line and, if one is `shown`, for the channel."""
    fields, key = _checkbox("say_line"), "reminder_channel"
    if key in shown:
        choices = [Channel.SILENT.value, Channel.SPEECH.value]
        config = {"options": choices, "translation_key": key, "mode": "list"}
        fields[vol.Optional(key)] = selector({"select": config})
    name, errors = label(flow.hass, speaker), {"base": fault} if fault else None
    return show(flow, "test", fields, shown, errors, speaker=name)


def _checkbox(key: str) -> Fields:
    return {vol.Required(key, default=True): selector({"boolean": {}})}
