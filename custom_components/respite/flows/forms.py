"""Which fields each page shows, and the selector of each field."""

from collections.abc import Iterable

from homeassistant.config_entries import ConfigEntryBaseFlow, ConfigFlowResult
from homeassistant.const import (
    CONF_NAME,
    PERCENTAGE,
    STATE_UNAVAILABLE,
    STATE_UNKNOWN,
    UnitOfTime,
)
from homeassistant.core import HomeAssistant
from homeassistant.helpers.selector import (
    AreaSelector,
    BooleanSelector,
    EntitySelector,
    EntitySelectorConfig,
    NumberSelector,
    NumberSelectorMode,
    SelectOptionDict,
    SelectSelector,
    SelectSelectorMode,
    StateSelector,
    TextSelector,
    TimeSelector,
)
import voluptuous as vol

from ..core.limits import LONGEST_DURATION
from ..core.settings import AUTO_LANGUAGE
from ..core.vocabulary import LANGUAGES, WEEKDAYS, Channel, Profile, Routine, Tone
from ..home.speakers.speaker import SPEAKER_DOMAINS
from ..home.text import as_markdown
from .phones import phone_choices

SETUP = ("areas", "speaker", "presence", "phone", "quiet_start", "quiet_end")
MENUS = {
    "init": ("general", "stretch", "sitting", "rest", "quiet"),
    "sitting": ("reminders", "signals", "work_hours", "signal_states"),
}
PAGES = {
    "general": (
        "person",
        "areas",
        "speaker",
        "tts",
        "phone",
        "language",
        "second_language",
        "never_touch",
    ),
    "stretch": (
        "stretch_routine",
        "stretch_volume",
        "stretch_brightness",
        "stretch_lights_on",
        "stretch_resume_media",
    ),
    "reminders": (
        "profile",
        "tone",
        "reminder_channel",
        "break_minutes",
        "first_minutes",
        "follow_up_minutes",
        "safeguard_minutes",
    ),
    "signals": (
        "seat",
        "presence",
        "away",
        "meeting",
        "focus",
        "breakpoints",
        "desk_height",
        "standing_above",
    ),
    "work_hours": ("work_start", "work_end", "work_days", "work_schedule"),
    "rest": (
        "rest_areas",
        "rest_speaker",
        "rest_brightness",
        "rest_volume",
        "rest_volume_cap",
        "rest_hours",
        "hydration_hours",
        "keep_dim",
        "asleep",
        "talkback_device",
    ),
    "quiet": ("quiet_start", "quiet_end", "quiet_schedule", "quiet_switches"),
}

NAME_FIELD = {vol.Required(CONF_NAME): TextSelector()}

_LANGUAGE_NAMES = {
    AUTO_LANGUAGE: "Automatic",
    "en": "English",
    "ja": "日本語",
    "zh-Hans": "简体中文",
}
_SPEAKERS = [domain.value for domain in SPEAKER_DOMAINS]
_SIGNALS = [
    "binary_sensor",
    "calendar",
    "device_tracker",
    "group",
    "input_boolean",
    "input_datetime",
    "input_select",
    "input_text",
    "media_player",
    "schedule",
    "select",
    "sensor",
    "switch",
    "timer",
]

_ENTITY_FIELDS: dict[str, EntitySelectorConfig] = {
    "person": {"domain": "person"},
    "speaker": {"domain": _SPEAKERS},
    "tts": {"domain": "tts"},
    "never_touch": {"domain": ["light", "media_player"], "multiple": True},
    "seat": {"domain": _SIGNALS, "multiple": True},
    "presence": {"domain": _SIGNALS, "multiple": True},
    "away": {"domain": _SIGNALS, "multiple": True},
    "meeting": {"domain": _SIGNALS, "multiple": True},
    "focus": {"domain": _SIGNALS, "multiple": True},
    "breakpoints": {"multiple": True},
    "desk_height": {"domain": ["sensor", "cover", "number", "input_number"]},
    "work_schedule": {"domain": _SIGNALS},
    "quiet_schedule": {"domain": _SIGNALS},
    "quiet_switches": {"domain": ["switch", "input_boolean"], "multiple": True},
    "stretch_lights_on": {"domain": "light", "multiple": True},
    "rest_speaker": {"domain": _SPEAKERS},
    "asleep": {"domain": _SIGNALS, "multiple": True},
    "talkback_device": {"domain": "media_player", "integration": "androidtv"},
}


def _choice(key: str, values: Iterable[str], *, many: bool = False) -> SelectSelector:
    return SelectSelector(
        {
            "options": [str(value) for value in values],
            "translation_key": key,
            "multiple": many,
            "mode": SelectSelectorMode.LIST,
        }
    )


def _language(*codes: str) -> SelectSelector:
    # A language is shown in its own name; only "auto" has a translation.
    return SelectSelector(
        {
            "options": [
                SelectOptionDict(value=code, label=_LANGUAGE_NAMES[code])
                for code in codes
            ],
            "translation_key": "language",
            "mode": SelectSelectorMode.DROPDOWN,
        }
    )


def _percent(least: int) -> NumberSelector:
    return NumberSelector({"min": least, "max": 100, "unit_of_measurement": PERCENTAGE})


def _span(unit: UnitOfTime, step: float, most: float) -> NumberSelector:
    return NumberSelector(
        {
            "min": step,
            "max": most,
            "step": step,
            "unit_of_measurement": unit,
            "mode": NumberSelectorMode.BOX,
        }
    )


_MINUTES = _span(UnitOfTime.MINUTES, 1, 12 * 60)
_HOURS = _span(UnitOfTime.HOURS, 0.25, LONGEST_DURATION.total_seconds() / 3600)

_OTHER_FIELDS: dict[str, object] = {
    "areas": AreaSelector({"multiple": True}),
    "language": _language(AUTO_LANGUAGE, *LANGUAGES),
    "second_language": _language(*LANGUAGES),
    "standing_above": NumberSelector({"step": "any", "mode": NumberSelectorMode.BOX}),
    "work_start": TimeSelector(),
    "work_end": TimeSelector(),
    "work_days": _choice("work_days", WEEKDAYS, many=True),
    "quiet_start": TimeSelector(),
    "quiet_end": TimeSelector(),
    "profile": _choice("profile", Profile),
    "tone": _choice("tone", Tone),
    "break_minutes": _MINUTES,
    "first_minutes": _MINUTES,
    "follow_up_minutes": _MINUTES,
    "safeguard_minutes": _MINUTES,
    "reminder_channel": _choice("reminder_channel", Channel),
    "stretch_routine": _choice("stretch_routine", Routine),
    "stretch_volume": _percent(1),
    # A brightness of zero would switch the light off.
    "stretch_brightness": _percent(1),
    "stretch_resume_media": BooleanSelector(),
    "rest_areas": AreaSelector({"multiple": True}),
    "rest_brightness": _percent(1),
    "rest_volume": _percent(0),
    "rest_volume_cap": _percent(0),
    "rest_hours": _HOURS,
    "hydration_hours": _HOURS,
    "keep_dim": BooleanSelector(),
}


def settings_fields(
    hass: HomeAssistant, keys: Iterable[str], hidden: Iterable[str] = ()
) -> dict[vol.Marker, object]:
    """Return a field for each setting. No picker offers the `hidden` entities."""
    fields: dict[vol.Marker, object] = {}
    for key in keys:
        selector: object
        if key == "phone":
            selector = SelectSelector(
                {
                    "options": phone_choices(hass),
                    "custom_value": True,
                    "mode": SelectSelectorMode.DROPDOWN,
                }
            )
        elif config := _ENTITY_FIELDS.get(key):
            selector = EntitySelector({**config, "exclude_entities": list(hidden)})
        else:
            selector = _OTHER_FIELDS[key]
        fields[vol.Optional(key)] = selector
    return fields


def label(hass: HomeAssistant, entity_id: str) -> str:
    """Return an entity's name as its picker showed it, for a form's description."""
    state = hass.states.get(entity_id)
    return as_markdown(state.name if state else entity_id)


def show_warning(flow: ConfigEntryBaseFlow, speaker: str) -> ConfigFlowResult:
    """Ask whether to keep a speaker that cannot announce."""
    return flow.async_show_form(
        step_id="cannot_announce",
        data_schema=vol.Schema(
            {vol.Required("keep_speaker", default=True): BooleanSelector()}
        ),
        description_placeholders={"speaker": label(flow.hass, speaker)},
    )


def signal_form(signals: list[str]) -> vol.Schema:
    """Return the form that picks one of the person's signals."""
    return vol.Schema(
        {vol.Required("signal"): EntitySelector({"include_entities": signals})}
    )


def states_form(signal: str) -> vol.Schema:
    """Return the form that picks the states in which a signal is on."""
    selector = StateSelector(
        {
            "entity_id": signal,
            "multiple": True,
            "hide_states": [STATE_UNAVAILABLE, STATE_UNKNOWN],
        }
    )
    return vol.Schema({vol.Optional("states"): selector})
