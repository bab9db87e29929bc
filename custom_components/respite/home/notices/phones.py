"""The phones that Home Assistant can notify."""

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant

from .apps import APP, action_of

_NO_PHONES = {"send_message", "persistent_notification"}


def phone_choices(hass: HomeAssistant) -> list[str]:
    """Return the notify actions, the companion app's first, then the entities."""
    actions = hass.services.async_services_for_domain(Platform.NOTIFY).keys()
    return [
        *sorted(actions - _NO_PHONES, key=lambda a: (not a.startswith(APP), a)),
        *sorted(hass.states.async_entity_ids(Platform.NOTIFY)),
    ]


def as_phone(hass: HomeAssistant, typed: str) -> str:
    """Return the stored form of a phone: an action loses its `notify.`."""
    choices = phone_choices(hass)
    action = typed.removeprefix(f"{Platform.NOTIFY}.")
    return action if typed not in choices and action in choices else typed


def app_phones(hass: HomeAssistant, apps: list[ConfigEntry] | None) -> list[str]:
    """Return the notify actions of some companion apps or of all, a phone's if any."""
    actions = {action_of(app): app for app in hass.config_entries.async_entries(APP)}
    found = [each for each in phone_choices(hass) if each.startswith(f"{APP}_")]
    theirs = [each for each in found if apps is None or actions.get(each) in apps]
    macs = {name for name, app in actions.items() if app.data.get("os_name") == "macOS"}
    return [each for each in theirs if each not in macs] or theirs
