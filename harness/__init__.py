"""Run a real Home Assistant, and a real player, for the demo and the live tests."""

from .client import Client, CommandError
from .instance import RESPITE, Instance
from .mosquitto import Mosquitto
from .mpd import Mpd
from .processes import free_port, wait_for

__all__ = [
    "RESPITE",
    "Client",
    "CommandError",
    "Instance",
    "Mosquitto",
    "Mpd",
    "free_port",
    "wait_for",
]
