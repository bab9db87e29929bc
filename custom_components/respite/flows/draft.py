"""A person's options as a flow has them so far."""

from collections.abc import Iterable, Mapping
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv, entity_registry as er

from ..const import DOMAIN
from ..core.phrasebook import Phrasebooks
from ..core.settings import OPTIONS, Settings, values
from ..home.notices.phones import as_phone

_EMPTY: tuple[object, ...] = (None, "", (), [], {})


class Draft:
    """Options that are not saved yet. They are a new person's, or those of `entry`."""

    def __init__(
        self,
        hass: HomeAssistant,
        languages: Phrasebooks,
        entry: ConfigEntry | None = None,
    ) -> None:
        self.hass = hass
        self.languages = languages
        self.entry = entry
        self.options = dict(entry.options) if entry else {}

    @property
    def settings(self) -> Settings:
        """The settings that the options come to."""
        return Settings.from_options(self.options, self.languages)

    @property
    def saved(self) -> Mapping[str, Any]:
        """The options that these are to replace."""
        return self.entry.options if self.entry else {}

    @property
    def earlier(self) -> Settings:
        """The settings that these are to replace."""
        return Settings.from_options(self.saved, self.languages)

    @property
    def others(self) -> list[ConfigEntry]:
        """Everyone else who is set up."""
        everyone = self.hass.config_entries.async_entries(DOMAIN)
        return [each for each in everyone if each is not self.entry]

    def update(self, **options: Any) -> None:
        """Replace some options. An empty one is dropped."""
        self.options = updated(self.options, options)

    def enter(self, keys: Iterable[str], user_input: Mapping[str, Any]) -> None:
        """Take what was entered in a form's fields. One that is left out is cleared."""
        given = normalized(self.hass, user_input)
        self.update(**{key: given.get(key) for key in keys})


def updated(mapping: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """Return a mapping with some changes, of which an empty one removes its key."""
    return {
        key: value
        for key, value in {**mapping, **changes}.items()
        if key not in changes or value not in _EMPTY
    }


def normalized(hass: HomeAssistant, user_input: Mapping[str, Any]) -> dict[str, Any]:
    """Return a form's values in the one spelling that the options store."""
    return {key: _normalized(hass, key, value) for key, value in user_input.items()}


def _normalized(hass: HomeAssistant, key: str, value: Any) -> Any:
    if isinstance(value, list):
        if any(isinstance(item, dict) for item in value):
            return value
        items = (_normalized(hass, key, item) for item in value)
        return [item for item in dict.fromkeys(items) if item]
    if isinstance(value, float) and value.is_integer():
        return int(value)
    match OPTIONS[key].value if key in OPTIONS else None:
        case values.Time():
            return cv.time(value).isoformat()
        case values.Phone():
            return as_phone(hass, value.strip())
        case values.Entity():
            # The entity selector also lets a registry id through.
            return er.async_resolve_entity_id(er.async_get(hass), value) or value
    return value.strip() if isinstance(value, str) else value
