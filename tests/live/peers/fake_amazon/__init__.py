"""A custom component that puts a mock in Amazon's place, for `alexa_devices`."""

from dataclasses import asdict

from aioamazondevices.http_wrapper import AmazonHttpWrapper
from homeassistant.components import websocket_api
from homeassistant.components.alexa_devices import config_flow, coordinator
from homeassistant.core import callback
from homeassistant.helpers import config_validation as cv

from .api import OfflineApi
from .cloud import CLOUD

CONFIG_SCHEMA = cv.empty_config_schema("fake_amazon")


async def async_setup(hass, config):
    config_flow.AmazonEchoApi = coordinator.AmazonEchoApi = OfflineApi
    # Should the integration find another way to the library, that way is shut.
    del AmazonHttpWrapper.session_request
    websocket_api.async_register_command(hass, _report)
    websocket_api.async_register_command(hass, _use_by_hand)
    return True


@websocket_api.websocket_command({"type": "fake_amazon/report"})
@callback
def _report(hass, connection, message):
    echoes = {name: asdict(echo) for name, echo in CLOUD.echoes.items()}
    connection.send_result(message["id"], echoes)


@websocket_api.websocket_command(
    {"type": "fake_amazon/use_by_hand", "name": str, "music": str, "volume": int}
)
@callback
def _use_by_hand(hass, connection, message):
    name = message["name"]
    CLOUD.echoes[name].asked.clear()
    CLOUD.set_volume(name, message["volume"])
    CLOUD.set_music(name, message["music"])
    connection.send_result(message["id"])
