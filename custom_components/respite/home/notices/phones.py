"""The phones that Home Assistant can notify."""

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant, valid_entity_id

from ..entities import async_platform_of
from .apps import APP, action_of

_NO_PHONES = {"send_message", "persistent_notification"}


def phone_choices(hass: HomeAssistant) -> list[str]:
    """Return the notify actions, the companion app's first, then the entities."""
    actions = hass.services.async_services_for_domain(Platform.NOTIFY).keys()
    return [
        *sorted(actions - _NO_PHONES, key=lambda a: (not a.startswith(APP), a)),
        *sorted(hass.states.async_entity_ids(Platform.NOTIFY)),
    ]


def phone_names(hass: HomeAssistant, chosen: str | None) -> dict[str, str]:
    """Return each phone once, with its name. The app's own action has the buttons."""
    apps = hass.config_entries.async_entries(APP)
    names = {action_of(app): app.data.get("device_name") for app in apps}

    def is_repeated(phone: str) -> bool:
        if valid_entity_id(phone):
            return async_platform_of(hass, phone) == APP
        # The app adds one more action, which has no phone of its own.
        return phone == Platform.NOTIFY and bool(apps)

    def name_of(phone: str) -> str:
        state = hass.states.get(phone)
        plain = phone.removeprefix(f"{APP}_").replace("_", " ").capitalize()
        return state.name if state else names.get(phone) or plain

    found = {
        each: name_of(each) for each in phone_choices(hass) if not is_repeated(each)
    }
    if chosen:
        # Its id tells it from the same phone's action.
        found.setdefault(chosen, f"{name_of(chosen)} ({chosen})")
    return found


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
