"""The card's websocket commands.

Non-admins cannot subscribe to our events, a sick day has no entity, and action
calls are recorded. So the card reads and commands through these.
"""

from typing import Any

from homeassistant.components.websocket_api import async_register_command
from homeassistant.components.websocket_api.connection import ActiveConnection
from homeassistant.components.websocket_api.decorators import (
    async_response,
    websocket_command,
)
from homeassistant.const import ATTR_CONFIG_ENTRY_ID
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers.dispatcher import async_dispatcher_connect
import voluptuous as vol

from ..const import DOMAIN, SIGNAL_UPDATE
from ..dispatch.access import async_command_as, async_user_may_read
from ..dispatch.actions import ACTIONS, build_command
from ..dispatch.people import async_coaches, async_find_coach, async_find_entry
from .view import async_view


@callback
def async_setup_websocket(hass: HomeAssistant) -> None:
    """Register the commands."""
    for command in (_people, _command, _subscribe):
        async_register_command(hass, command)


@websocket_command({vol.Required("type"): "respite/people"})
@callback
def _people(
    hass: HomeAssistant, connection: ActiveConnection, msg: dict[str, Any]
) -> None:
    entries = hass.config_entries.async_entries(DOMAIN, include_disabled=False)
    people = [{ATTR_CONFIG_ENTRY_ID: e.entry_id, "name": e.title} for e in entries]
    connection.send_result(msg["id"], {"people": people})


@websocket_command(
    {
        vol.Required("type"): "respite/command",
        vol.Optional(ATTR_CONFIG_ENTRY_ID): str,
        vol.Required("action"): vol.In(ACTIONS),
        vol.Optional("data"): dict,
    }
)
@async_response
async def _command(
    hass: HomeAssistant, connection: ActiveConnection, msg: dict[str, Any]
) -> None:
    try:
        coach = async_find_coach(hass, msg.get(ATTR_CONFIG_ENTRY_ID))
        command = build_command(hass, msg["action"], msg.get("data", {}))
        await async_command_as(coach, command, connection.context(msg))
    except ServiceValidationError as err:
        _send_refusal(connection, msg, err)
    else:
        connection.send_result(msg["id"])


@websocket_command(
    {
        vol.Required("type"): "respite/subscribe",
        vol.Optional(ATTR_CONFIG_ENTRY_ID): str,
        vol.Optional("language"): str,
    }
)
@callback
def _subscribe(
    hass: HomeAssistant, connection: ActiveConnection, msg: dict[str, Any]
) -> None:
    try:
        entry = async_find_entry(hass, msg.get(ATTR_CONFIG_ENTRY_ID))
    except ServiceValidationError as err:
        _send_refusal(connection, msg, err)
        return

    @callback
    def send() -> None:
        view: dict[str, Any] = {"available": False}
        for coach in async_coaches(hass):
            if coach.entry is entry and async_user_may_read(coach, connection.user):
                view = async_view(coach, connection.user, msg.get("language"))
        connection.send_event(msg["id"], view)

    connection.subscriptions[msg["id"]] = async_dispatcher_connect(
        hass, SIGNAL_UPDATE.format(entry.entry_id), send
    )
    connection.send_result(msg["id"])
    send()


def _send_refusal(
    connection: ActiveConnection, msg: dict[str, Any], err: ServiceValidationError
) -> None:
    """Answer with the error. Left to Home Assistant, it would be logged too."""
    connection.send_error(
        msg["id"],
        "service_validation_error",
        str(err),
        translation_key=err.translation_key,
        translation_domain=err.translation_domain,
        translation_placeholders=err.translation_placeholders,
    )
