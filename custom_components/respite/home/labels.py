"""Labels for a selector inside another, which the frontend does not translate."""

from homeassistant.core import HomeAssistant
from homeassistant.helpers.translation import async_get_cached_translations

from ..const import DOMAIN
from ..core.exercises import BY_NAME


def selector_texts(hass: HomeAssistant, path: str) -> dict[str, str]:
    """Return the texts under a path, in the home's language."""
    language, prefix = hass.config.language, f"component.{DOMAIN}.selector.{path}."
    texts = async_get_cached_translations(hass, language, "selector", DOMAIN)
    return {k.removeprefix(prefix): v for k, v in texts.items() if k.startswith(prefix)}


def exercise_names(hass: HomeAssistant) -> dict[str, str]:
    """Return what each exercise is called."""
    texts = selector_texts(hass, "stretch_avoid.options")
    return {key: texts.get(key, key) for key in BY_NAME}
