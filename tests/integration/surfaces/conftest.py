"""Users of the home, and their websocket connections."""

import json
import logging

from homeassistant.auth.const import GROUP_ID_ADMIN, GROUP_ID_READ_ONLY, GROUP_ID_USER
from homeassistant.components.websocket_api import ActiveConnection
from homeassistant.helpers.json import json_bytes
import pytest

from custom_components.respite.const import DOMAIN
from tests.integration.fakes.home import plain


class Socket:
    """A websocket connection without the network, which would need real time."""

    def __init__(self, home, user):
        self.home = home
        self.messages = []
        self.connection = ActiveConnection(
            logging.getLogger(__name__), home.hass, self._receive, user, None, None
        )

    async def ask(self, command, **fields):
        """Send `respite/<command>`, and return the result message."""
        number = self.connection.last_id + 1
        self.connection.async_handle(
            {"id": number, "type": f"{DOMAIN}/{command}", **plain(fields)}
        )
        await self.home.clock.advance(1)
        [result] = [
            m for m in self.messages if (m["id"], m["type"]) == (number, "result")
        ]
        return result

    @property
    def views(self):
        return [message["event"] for message in self.messages if "event" in message]

    def _receive(self, message):
        text = message if isinstance(message, bytes | str) else json_bytes(message)
        self.messages.append(json.loads(text))


@pytest.fixture
async def users(hass):
    """Return users by name. The first one made is the owner, and is left out."""
    await hass.auth.async_create_user("owner")
    groups = {
        "admin": [GROUP_ID_ADMIN],
        "aki": [GROUP_ID_USER],
        "ben": [GROUP_ID_USER],
        "reader": [GROUP_ID_READ_ONLY],
        "outsider": [],
    }
    return {
        name: await hass.auth.async_create_user(name, group_ids=ids)
        for name, ids in groups.items()
    }


@pytest.fixture
def connect(home, users):
    return lambda name="admin": Socket(home, users[name])
