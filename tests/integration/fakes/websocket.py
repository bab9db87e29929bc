"""A user's websocket connection."""

from contextvars import copy_context
import json
import logging

from homeassistant.components.websocket_api import ActiveConnection
from homeassistant.helpers.json import json_bytes

from custom_components.respite.const import DOMAIN

from .home import plain


class Socket:
    """A websocket connection without the network, which would need real time."""

    def __init__(self, home, user):
        self.home = home
        self.messages = []
        # A real connection has a task, and so context variables, of its own.
        self._run = copy_context().run
        log = logging.getLogger(__name__)
        self.connection = self._run(
            ActiveConnection, log, home.hass, self.receive, user, None, None
        )

    async def ask(self, command, **fields):
        """Send `respite/<command>`, and return the result message."""
        return await self.send(f"{DOMAIN}/{command}", **fields)

    async def send(self, command, **fields):
        """Send any command, and return the result message."""
        number = self.connection.last_id + 1
        message = {"id": number, "type": command, **plain(fields)}
        self._run(self.connection.async_handle, message)
        await self.home.clock.advance(1)
        [result] = [
            m for m in self.messages if (m["id"], m["type"]) == (number, "result")
        ]
        return result

    @property
    def views(self):
        return [message["event"] for message in self.messages if "event" in message]

    def receive(self, message):
        text = message if isinstance(message, bytes | str) else json_bytes(message)
        self.messages.append(json.loads(text))
