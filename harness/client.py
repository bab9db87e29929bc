"""A blocking client for Home Assistant's REST and websocket APIs."""

from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from itertools import count
import json
from threading import Lock, Thread
from typing import Any

import requests
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from .processes import wait_for

type Json = dict[str, Any]

TIMEOUT = 60


class CommandError(Exception):
    """Home Assistant refused a websocket command."""

    def __init__(self, error: Json) -> None:
        super().__init__(error["message"])
        self.error = error


def request(method: str, url: str, **arguments: Any) -> requests.Response:
    """Make an HTTP request, past any proxy, and raise unless it succeeds."""
    with requests.Session() as session:
        session.trust_env = False
        response = session.request(method, url, timeout=TIMEOUT, **arguments)
    if not response.ok:
        reason = f"{method} {url}: {response.status_code} {response.text}"
        raise requests.HTTPError(reason, response=response)
    return response


def _log_in(url: str, username: str, password: str) -> Json:
    client = {"client_id": f"{url}/"}
    start = {**client, "handler": ["homeassistant", None], "redirect_uri": f"{url}/"}
    flow = request("POST", f"{url}/auth/login_flow", json=start).json()
    form = {**client, "username": username, "password": password}
    done = request("POST", f"{url}/auth/login_flow/{flow['flow_id']}", json=form).json()
    grant = {**client, "grant_type": "authorization_code", "code": done["result"]}
    tokens = request("POST", f"{url}/auth/token", data=grant).json()
    # An expiry in the past makes the frontend refresh the access token first.
    return {**tokens, "hassUrl": url, "clientId": f"{url}/", "expires": 0}


class Client:
    """One user's connection. `tokens` is what the frontend keeps as `hassTokens`."""

    def __init__(self, url: str, username: str, password: str) -> None:
        self.url = url
        self.tokens = _log_in(url, username, password)
        self._ids = count(1)
        self._sending = Lock()
        self._replies: dict[int, Future[Json]] = {}
        self._listeners: dict[int, Callable[[Json], object]] = {}
        address = f"ws{url.removeprefix('http')}/api/websocket"
        self._socket = connect(address, proxy=None, max_size=None).__enter__()
        self._socket.recv(TIMEOUT)
        greeting = {"type": "auth", "access_token": self.tokens["access_token"]}
        self._socket.send(json.dumps(greeting))
        assert json.loads(self._socket.recv(TIMEOUT))["type"] == "auth_ok"
        Thread(target=self._receive, daemon=True).start()

    def close(self) -> None:
        """Hang up."""
        self._socket.close()

    def rest(self, method: str, path: str, body: Json | None = None) -> Any:
        """Call the REST API, at a path such as /api/config."""
        headers = {"Authorization": f"Bearer {self.tokens['access_token']}"}
        return request(method, self.url + path, json=body, headers=headers).json()

    def command(self, command: str, /, **fields: Any) -> Any:
        """Send a websocket command and return its result."""
        return self._send({"type": command, **fields}, None)

    def subscribe(self, command: str, /, **fields: Any) -> list[Json]:
        """Send a subscribing command. The list returned grows as events arrive."""
        events: list[Json] = []
        self.listen(events.append, command, **fields)
        return events

    def listen(
        self, listener: Callable[[Json], object], command: str, /, **fields: Any
    ) -> None:
        """Subscribe with a listener, which must not itself send a command."""
        self._send({"type": command, **fields}, listener)

    def events(self, event_type: str) -> list[Json]:
        """Return a list that grows by the data of each bus event of a type."""
        events: list[Json] = []
        self.listen(
            lambda event: events.append(event["data"]),
            "subscribe_events",
            event_type=event_type,
        )
        return events

    def call(self, action: str, /, *, respond: bool = False, **data: Any) -> Any:
        """Run an action such as light.turn_on, and return its response if asked."""
        domain, service = action.split(".")
        result = self.command(
            "call_service",
            domain=domain,
            service=service,
            service_data=data,
            return_response=respond,
        )
        return result.get("response")

    def states(self) -> dict[str, Json]:
        """Return every state object, by entity id."""
        return {state["entity_id"]: state for state in self.command("get_states")}

    def state(self, entity_id: str, attribute: str | None = None) -> Any:
        """Return an entity's state or one attribute, or None if there is none."""
        state = self.states().get(entity_id)
        if state is None:
            return None
        return state["attributes"].get(attribute) if attribute else state["state"]

    def wait_for_state(
        self, entity_id: str, value: Any, attribute: str | None = None
    ) -> None:
        """Wait until an entity's state, or one attribute, has a value."""
        wait_for(
            lambda: self.state(entity_id, attribute) == value,
            f"the {attribute or 'state'} of {entity_id} to be {value!r}",
        )

    def add_entry(self, domain: str, *answers: Json) -> str:
        """Go through a config flow, wait for the entry to load, and return its id."""
        result = self._flow("flow", domain, answers)
        assert result["type"] == "create_entry", result
        entry_id: str = result["result"]["entry_id"]
        self.wait_for_entry(entry_id)
        return entry_id

    def add_person(self, name: str, **options: Any) -> str:
        """Go through Respite's set-up with these options alone, and no test line."""
        given = {"name": name, "keep_speaker": True, "say_line": False, **options}
        path = "/api/config/config_entries/flow"
        step = self.rest("POST", path, {"handler": "respite"})
        while step["type"] == "form" and not step["errors"]:
            asked = {field["name"] for field in step["data_schema"]}
            answer = {key: value for key, value in given.items() if key in asked}
            step = self.rest("POST", f"{path}/{step['flow_id']}", answer)
        assert step["type"] == "create_entry", step
        entry_id: str = step["result"]["entry_id"]
        self.wait_for_entry(entry_id)
        return entry_id

    def set_options(self, entry_id: str, *answers: Json) -> None:
        """Go through an options flow. A menu's answer is {"next_step_id": ...}."""
        result = self._flow("options/flow", entry_id, answers)
        assert result["type"] == "create_entry", result
        self.wait_for_entry(entry_id)

    def wait_for_entry(self, entry_id: str) -> None:
        """Wait until a config entry is loaded."""

        def is_loaded() -> bool:
            found = self.command("config_entries/get_single", entry_id=entry_id)
            return bool(found["config_entry"]["state"] == "loaded")

        wait_for(is_loaded, "the config entry to load")

    def _flow(self, kind: str, handler: str, answers: tuple[Json, ...]) -> Json:
        path = f"/api/config/config_entries/{kind}"
        result: Json = self.rest("POST", path, {"handler": handler})
        for answer in answers:
            result = self.rest("POST", f"{path}/{result['flow_id']}", answer)
        return result

    def _send(self, message: Json, listener: Callable[[Json], object] | None) -> Any:
        with self._sending:
            number = next(self._ids)
            future = self._replies[number] = Future()
            if listener:
                self._listeners[number] = listener
            self._socket.send(json.dumps({"id": number, **message}))
        reply = future.result(TIMEOUT)
        if not reply["success"]:
            raise CommandError(reply["error"])
        return reply["result"]

    def _receive(self) -> None:
        with suppress(ConnectionClosed):
            for text in self._socket:
                message = json.loads(text)
                if message["type"] == "event":
                    self._listeners[message["id"]](message["event"])
                elif future := self._replies.pop(message["id"], None):
                    future.set_result(message)
