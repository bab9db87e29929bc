"""The websocket commands of a browser that is someone's desk."""

from functools import partial
from typing import Any

from homeassistant.components import websocket_api as ws
from homeassistant.components.websocket_api import ActiveConnection
from homeassistant.const import ATTR_CONFIG_ENTRY_ID
from homeassistant.core import HomeAssistant, callback
import voluptuous as vol

from ..coach import Coach
from ..const import DOMAIN
from ..core.sensing.browser import BrowserState
from ..core.specs import Permission
from ..dispatch.access import Caller
from ..dispatch.people import async_coach_of
from ..dispatch.targets import async_card_person
from ..home.errors import refusal
from .refusals import answering_refusals

type _Message = dict[str, Any]

_PERSON: dict[str | vol.Marker, Any] = {vol.Optional(ATTR_CONFIG_ENTRY_ID): str}


@ws.websocket_command({vol.Required("type"): "respite/desk", **_PERSON})
@callback
def _subscribe(
    hass: HomeAssistant, connection: ActiveConnection, msg: _Message
) -> None:
    with answering_refusals(connection, msg):
        browsers = _async_coach(hass, connection, msg).browsers
        send = partial(connection.send_event, msg["id"])
        connection.subscriptions[msg["id"]] = browsers.async_subscribe(connection, send)
        connection.send_result(msg["id"])


@ws.websocket_command(
    {
        vol.Required("type"): "respite/desk/state",
        vol.Required("state"): vol.In([state.value for state in BrowserState]),
        **_PERSON,
    }
)
@callback
def _state(hass: HomeAssistant, connection: ActiveConnection, msg: _Message) -> None:
    with answering_refusals(connection, msg):
        coach = _async_coach(hass, connection, msg)
        coach.browsers.async_report(connection, BrowserState(msg["state"]))
        coach.async_browser_changed()
        connection.send_result(msg["id"])


@ws.websocket_command({vol.Required("type"): "respite/desk/stop", **_PERSON})
@callback
def _stop(hass: HomeAssistant, connection: ActiveConnection, msg: _Message) -> None:
    with answering_refusals(connection, msg):
        coach = _async_coach(hass, connection, msg)
        coach.browsers.async_forget(connection)
        coach.async_browser_changed()
        connection.send_result(msg["id"])


COMMANDS = (_subscribe, _state, _stop)


def _async_coach(
    hass: HomeAssistant, connection: ActiveConnection, msg: _Message
) -> Coach:
    """Return whose desk it is, and see to it that they learn of the tab's closing."""
    user = connection.user
    entry = async_card_person(hass, msg.get(ATTR_CONFIG_ENTRY_ID), user.id)
    coach = async_coach_of(entry)
    if not Caller(user.id, user).may(Permission.CONTROL, coach):
        raise refusal("not_allowed", name=entry.title)
    close = partial(coach.browsers.async_close, connection)
    connection.subscriptions[DOMAIN, entry.entry_id] = close
    return coach
