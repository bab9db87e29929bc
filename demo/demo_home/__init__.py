"""A home with no hardware: lights, two speakers, two sensors and a voice."""

from typing import Any

from homeassistant.components import websocket_api
from homeassistant.config_entries import ConfigEntry
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect
import voluptuous as vol

from .entity import SIGNAL_SPOKEN

PLATFORMS = [
    Platform.BINARY_SENSOR,
    Platform.LIGHT,
    Platform.MEDIA_PLAYER,
    Platform.SWITCH,
    Platform.TTS,
]


async def async_setup_entry(hass: HomeAssistant, entry: ConfigEntry) -> bool:
    """Furnish the home."""
    websocket_api.async_register_command(hass, _subscribe_to_speech)
    await hass.config_entries.async_forward_entry_setups(entry, PLATFORMS)
    return True


async def async_unload_entry(hass: HomeAssistant, entry: ConfigEntry) -> bool:
    """Empty the home."""
    return await hass.config_entries.async_unload_platforms(entry, PLATFORMS)


@websocket_api.websocket_command({vol.Required("type"): "demo_home/spoken"})
@callback
def _subscribe_to_speech(
    hass: HomeAssistant, connection: websocket_api.ActiveConnection, msg: dict[str, Any]
) -> None:
    """Report each line that a speaker plays. A bus event would be recorded."""

    @callback
    def forward(line: dict[str, Any]) -> None:
        connection.send_event(msg["id"], line)

    connection.subscriptions[msg["id"]] = async_dispatcher_connect(
        hass, SIGNAL_SPOKEN, forward
    )
    connection.send_result(msg["id"])
