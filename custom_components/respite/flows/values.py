"""Between what a form holds and what the options store."""

from collections.abc import Iterable, Mapping
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv, entity_registry as er

from ..core.settings import OPTIONS
from ..core.settings.values import AnEntity, APhone, ATime
from .phones import as_phone

_EMPTY: tuple[object, ...] = (None, "", (), [], {})


def shown(options: Mapping[str, Any], keys: Iterable[str]) -> dict[str, Any]:
    """Return what a page's fields open with: the stored value, else the default."""
    values = {key: options.get(key, OPTIONS[key].default) for key in keys}
    return {key: value for key, value in values.items() if value not in _EMPTY}


def merged(
    options: Mapping[str, Any], keys: Iterable[str], values: Mapping[str, Any]
) -> dict[str, Any]:
    """Return the options with one page's keys replaced. A cleared one is dropped."""
    result = dict(options)
    for key in keys:
        if values.get(key) in _EMPTY:
            result.pop(key, None)
        else:
            result[key] = values[key]
    return result


def tidied(hass: HomeAssistant, user_input: Mapping[str, Any]) -> dict[str, Any]:
    """Return a form's values in the one spelling that the options store."""
    return {key: _tidy(hass, key, value) for key, value in user_input.items()}


def tidy_name(typed: str) -> str:
    """Return a name on one line, with single spaces."""
    return " ".join(typed.split())


def _tidy(hass: HomeAssistant, key: str, value: Any) -> Any:
    if isinstance(value, list):
        if any(isinstance(item, dict) for item in value):
            return value
        items = (_tidy(hass, key, item) for item in value)
        return [item for item in dict.fromkeys(items) if item]
    if isinstance(value, float) and value.is_integer():
        return int(value)
    kind = OPTIONS[key].value if key in OPTIONS else None
    if isinstance(kind, ATime):
        return cv.time(value).isoformat()
    if isinstance(kind, APhone):
        return as_phone(hass, value.strip())
    if isinstance(kind, AnEntity):
        # The entity selector also lets a registry id through.
        return er.async_resolve_entity_id(er.async_get(hass), value) or value
    return value.strip() if isinstance(value, str) else value
