"""A bridge that speaks as Zigbee2MQTT does, for bulbs that exist only here."""

from dataclasses import dataclass, field
import json
from threading import RLock

from paho.mqtt.client import CallbackAPIVersion, Client

from harness.processes import LOOPBACK

BASE = "zigbee2mqtt"
FULL = 254


@dataclass
class Bulb:
    """A bulb. `level` is Zigbee's, up to 254, and is kept while it is off."""

    name: str
    level: int
    on: bool = True
    category: str | None = None
    commands: list = field(default_factory=list)

    @property
    def members(self):
        return [self]

    def discovery(self):
        category = {"entity_category": self.category} if self.category else {}
        return _discovery(self.name, "Bulb") | category


@dataclass
class Group:
    """Bulbs that obey one command, lit or not. Version 2.10 began to list them."""

    name: str
    members: list
    lists_members: bool
    commands: list = field(default_factory=list)

    def discovery(self):
        listed = [_unique_id(bulb.name) for bulb in self.members]
        return _discovery(self.name, "Group") | (
            {"group": listed} if self.lists_members else {}
        )


class Bridge:
    """Announces its lights to Home Assistant, and answers their commands."""

    def __init__(self, port, lights):
        self._port = port
        self._lights = {light.name: light for light in lights}
        self._lock = RLock()
        self._client = Client(CallbackAPIVersion.VERSION2)
        self._client.on_message = self._receive

    def __enter__(self):
        self._client.connect(LOOPBACK, self._port)
        self._client.subscribe(f"{BASE}/+/set")
        self._client.loop_start()
        self.set_online(True)
        for name, light in self._lights.items():
            self._publish(f"homeassistant/light/{name}/light/config", light.discovery())
            self._report(light)
        return self

    def __exit__(self, *_):
        self._client.disconnect()
        self._client.loop_stop()

    def set_online(self, online):
        state = "online" if online else "offline"
        self._publish(f"{BASE}/bridge/state", {"state": state})

    def operate(self, light, *, on=True, level=None):
        """Change a bulb or group, as a command or a remote in the room does."""
        with self._lock:
            for bulb in light.members:
                bulb.on, bulb.level = on, level or bulb.level
            for other in self._lights.values():
                if any(bulb in light.members for bulb in other.members):
                    self._report(other)

    def _receive(self, _client, _userdata, message):
        light = self._lights[message.topic.split("/")[1]]
        light.commands.append(command := json.loads(message.payload))
        self.operate(
            light, on=command["state"] == "ON", level=command.get("brightness")
        )

    def _report(self, light):
        lit = [bulb for bulb in light.members if bulb.on]
        level = (lit or light.members)[0].level
        state = {"state": "ON" if lit else "OFF", "brightness": level}
        self._publish(f"{BASE}/{light.name}", state)

    def _publish(self, topic, payload):
        self._client.publish(topic, json.dumps(payload), retain=True)


def _unique_id(name):
    return f"{name}_light_{BASE}"


def _discovery(name, model):
    bridge = {
        "topic": f"{BASE}/bridge/state",
        "value_template": "{{ value_json.state }}",
    }
    return {
        "name": None,
        "unique_id": _unique_id(name),
        "default_entity_id": f"light.{name}",
        "schema": "json",
        "state_topic": f"{BASE}/{name}",
        "command_topic": f"{BASE}/{name}/set",
        "availability": [bridge],
        "brightness": True,
        "brightness_scale": FULL,
        "supported_color_modes": ["brightness"],
        "device": {"identifiers": [f"{BASE}_{name}"], "name": name, "model": model},
        "origin": {"name": "Zigbee2MQTT"},
    }
