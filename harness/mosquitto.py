"""Mosquitto as a real MQTT broker."""

import getpass
from pathlib import Path
import subprocess
from typing import Self

from .client import Client
from .processes import LOOPBACK, end, free_port, is_listening, wait_for


class Mosquitto:
    """A broker on loopback that keeps retained messages for as long as it runs."""

    def __init__(self, folder: Path) -> None:
        self.port = free_port()
        self._folder = folder
        folder.mkdir(parents=True, exist_ok=True)
        # Started as root, it would change to a user that only its package creates.
        (folder / "mosquitto.conf").write_text(
            f"listener {self.port} {LOOPBACK}\n"
            "allow_anonymous true\n"
            f"user {getpass.getuser()}\n"
        )

    def __enter__(self) -> Self:
        with (self._folder / "console.log").open("wb") as console:
            self._process = subprocess.Popen(
                ["mosquitto", "-c", self._folder / "mosquitto.conf"],
                stdout=console,
                stderr=console,
            )
        try:
            wait_for(lambda: is_listening(self.port), "mosquitto to listen")
        except BaseException:
            end(self._process)
            raise
        return self

    def __exit__(self, *_: object) -> None:
        end(self._process)

    def add_to(self, client: Client) -> None:
        """Set up Home Assistant's mqtt integration."""
        plain = {"set_client_cert": False, "set_ca_cert": "off", "transport": "tcp"}
        form = {"broker": LOOPBACK, "port": self.port, "other_settings": plain}
        client.add_entry("mqtt", form)
