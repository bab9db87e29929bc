"""The companion apps, whose notify actions are named after their phones."""

from homeassistant.config_entries import SIGNAL_CONFIG_ENTRY_CHANGED, ConfigEntry
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.util import slugify

from ...const import DOMAIN
from ...core.sensing.states import IN_A_CALL

APP = "mobile_app"

_CALL_SENSORS = ("_phone_state", "_audio_mode")
_BUSY = IN_A_CALL | {
    *("ringing", "call_screening", "call_redirect", "communication_redirect")
}


def action_of(app: ConfigEntry) -> str:
    """Return the name of an app's notify action."""
    return _action(app.data.get("device_name"))


@callback
def async_can_speak(hass: HomeAssistant, action: str) -> bool:
    """Whether a notify action is the Android app's, on a phone that shows no call."""
    apps = hass.config_entries.async_entries(APP, include_disabled=False)
    # Of two phones with one name, the later has the action.
    app = {action_of(each): each for each in apps}.get(action)
    if app is None or app.data.get("os_name") != "Android":
        return False
    states = (
        hass.states.get(entity.entity_id)
        for entity in er.async_entries_for_config_entry(
            er.async_get(hass), app.entry_id
        )
        if entity.unique_id.endswith(_CALL_SENSORS)
    )
    return not any(state and state.state in _BUSY for state in states)


@callback
def async_follow_phones(hass: HomeAssistant) -> None:
    """Keep each person's `phone` on the same phone when that is renamed in its app."""
    entries = hass.config_entries
    # An entry's title is the phone's first name, so an earlier rename is found too.
    known = {app.entry_id: _action(app.title) for app in entries.async_entries(APP)}

    @callback
    def follow(_change: object, app: ConfigEntry) -> None:
        if app.domain != APP:
            return
        old, known[app.entry_id] = known.get(app.entry_id), action_of(app)
        if old is None or old in map(action_of, entries.async_entries(APP)):
            return
        for entry in entries.async_entries(DOMAIN):
            if entry.options.get("phone") in (old, f"{Platform.NOTIFY}.{old}"):
                options = {**entry.options, "phone": action_of(app)}
                entries.async_update_entry(entry, options=options)

    for app in entries.async_entries(APP):
        follow(None, app)
    async_dispatcher_connect(hass, SIGNAL_CONFIG_ENTRY_CHANGED, follow)


def _action(phone_name: object) -> str:
    return slugify(f"{APP}_{phone_name}")
