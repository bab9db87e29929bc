"""The phones that Home Assistant can notify."""

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.util import slugify

_APP = "mobile_app"
_NO_PHONES = {"send_message", "persistent_notification"}


def phone_choices(hass: HomeAssistant) -> list[str]:
    """Return the notify actions, the companion app's first, then the entities."""
    actions = hass.services.async_services_for_domain(Platform.NOTIFY).keys()
    return [
        *sorted(actions - _NO_PHONES, key=lambda a: (not a.startswith(_APP), a)),
        *sorted(hass.states.async_entity_ids(Platform.NOTIFY)),
    ]


def as_phone(hass: HomeAssistant, typed: str) -> str:
    """Return the stored form of a phone: an action loses its `notify.`."""
    choices = phone_choices(hass)
    action = typed.removeprefix(f"{Platform.NOTIFY}.")
    return action if typed not in choices and action in choices else typed


def app_phones(hass: HomeAssistant, user_id: str | None) -> list[str]:
    """Return the companion app's actions for one user's devices, or for all."""
    choices = phone_choices(hass)
    if user_id is None:
        return [choice for choice in choices if choice.startswith(f"{_APP}_")]
    theirs = {
        slugify(f"{_APP}_{entry.data.get('device_name')}")
        for entry in hass.config_entries.async_entries(_APP)
        if entry.data.get("user_id") == user_id
    }
    return [choice for choice in choices if choice in theirs]
