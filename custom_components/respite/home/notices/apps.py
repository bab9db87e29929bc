"""The companion apps, whose notify actions are named after their phones."""

from homeassistant.config_entries import SIGNAL_CONFIG_ENTRY_CHANGED, ConfigEntry
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.util import slugify

from ...const import DOMAIN

APP = "mobile_app"


def action_of(app: ConfigEntry) -> str:
    """Return the name of an app's notify action."""
    return _action(app.data.get("device_name"))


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
