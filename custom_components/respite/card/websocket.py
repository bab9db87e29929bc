"""The card's websocket commands.

Non-admins cannot subscribe to our events, a sick day has no entity, and action
calls are recorded. So the card reads and commands through these.
"""

from dataclasses import replace
from datetime import timedelta
from typing import Any

from homeassistant.components import websocket_api as ws
from homeassistant.components.websocket_api import ActiveConnection
from homeassistant.const import ATTR_CONFIG_ENTRY_ID
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect
import voluptuous as vol

from ..const import (
    DOMAIN,
    SIGNAL_CLOCK_STEPPED,
    SIGNAL_LOOKED_AFTER,
    SIGNAL_PEOPLE,
    SIGNAL_UPDATE,
)
from ..core.commands import StartStretch
from ..core.specs import Permission
from ..dispatch.access import Caller, async_require
from ..dispatch.actions import ACTIONS, async_command_all, async_prepare
from ..dispatch.people import async_coach_of, async_coaches
from ..dispatch.targets import async_card_person
from . import desk
from .refusals import answering_refusals
from .view import async_view, without_running_time
from .week import async_week

type _Message = dict[str, Any]

_COMMANDS = [name for name, spec in ACTIONS.items() if not spec.is_question]


@callback
def async_setup_websocket(hass: HomeAssistant) -> None:
    """Register the commands."""
    for command in (_people, _command, _subscribe, _week, *desk.COMMANDS):
        ws.async_register_command(hass, command)


@ws.websocket_command({vol.Required("type"): "respite/people"})
@callback
def _people(hass: HomeAssistant, connection: ActiveConnection, msg: _Message) -> None:
    entries = hass.config_entries.async_entries(DOMAIN, include_disabled=False)
    people = [{ATTR_CONFIG_ENTRY_ID: e.entry_id, "name": e.title} for e in entries]
    connection.send_result(msg["id"], {"people": people})


@ws.websocket_command(
    {
        vol.Required("type"): "respite/command",
        vol.Optional(ATTR_CONFIG_ENTRY_ID): str,
        vol.Required("action"): vol.In(_COMMANDS),
        vol.Optional("data"): dict,
    }
)
@ws.async_response
async def _command(
    hass: HomeAssistant, connection: ActiveConnection, msg: _Message
) -> None:
    data = {ATTR_CONFIG_ENTRY_ID: msg.get(ATTR_CONFIG_ENTRY_ID)} | msg.get("data", {})
    context = connection.context(msg)
    with answering_refusals(connection, msg):
        coaches, command = await async_prepare(hass, msg["action"], data, context)
        if isinstance(command, StartStretch) and not coaches[1:]:
            in_browser = coaches[0].browsers.async_prefer(connection)
            command = replace(command, in_browser=in_browser)
        await async_command_all(coaches, command)
        connection.send_result(msg["id"])


@ws.websocket_command(
    {
        vol.Required("type"): "respite/subscribe",
        vol.Optional(ATTR_CONFIG_ENTRY_ID): str,
        vol.Optional("language"): str,
    }
)
@callback
def _subscribe(
    hass: HomeAssistant, connection: ActiveConnection, msg: _Message
) -> None:
    with answering_refusals(connection, msg):
        named = msg.get(ATTR_CONFIG_ENTRY_ID)
        entry = async_card_person(hass, named, connection.user.id)
        _send_views(hass, connection, msg, entry.entry_id)


def _send_views(
    hass: HomeAssistant, connection: ActiveConnection, msg: _Message, entry_id: str
) -> None:
    caller = Caller(connection.user.id, connection.user)
    sent: dict[str, Any] | None = None

    @callback
    def send() -> None:
        nonlocal sent
        view: dict[str, Any] = {"available": False}
        for coach in async_coaches(hass):
            if coach.entry.entry_id == entry_id and caller.may(Permission.READ, coach):
                view = async_view(coach, caller, msg.get("language"))
        # A message with nothing new in it would tell that something unseen happened.
        if (news := without_running_time(view)) != sent:
            sent = news
            connection.send_event(msg["id"], view)

    @callback
    def forget_sent(_step: timedelta) -> None:
        nonlocal sent
        sent = None

    listeners = (
        async_dispatcher_connect(hass, SIGNAL_UPDATE.format(entry_id), send),
        async_dispatcher_connect(hass, SIGNAL_LOOKED_AFTER, send),
        async_dispatcher_connect(hass, SIGNAL_PEOPLE, send),
        async_dispatcher_connect(hass, SIGNAL_CLOCK_STEPPED, forget_sent),
    )
    connection.subscriptions[msg["id"]] = lambda: [stop() for stop in listeners]
    connection.send_result(msg["id"])
    send()


@ws.websocket_command(
    {vol.Required("type"): "respite/week", vol.Optional(ATTR_CONFIG_ENTRY_ID): str}
)
@ws.async_response
async def _week(
    hass: HomeAssistant, connection: ActiveConnection, msg: _Message
) -> None:
    with answering_refusals(connection, msg):
        named = msg.get(ATTR_CONFIG_ENTRY_ID)
        coach = async_coach_of(async_card_person(hass, named, connection.user.id))
        await async_require(Permission.READ, coach, connection.context(msg))
        connection.send_result(msg["id"], await async_week(coach))
