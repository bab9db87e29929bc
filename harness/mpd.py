"""Music Player Daemon as a real speaker that makes no sound."""

from pathlib import Path
import socket
import subprocess
from typing import Self
import wave

from .client import Client
from .processes import LOOPBACK, end, free_port, is_listening, wait_for

_CONFIG = """
music_directory "{folder}/music"
playlist_directory "{folder}"
db_file "{folder}/database"
bind_to_address "{host}"
port "{port}"
zeroconf_enabled "no"
audio_output {{
    type "null"
    name "Silence"
    mixer_type "software"
}}
"""


class Mpd:
    """An mpd process whose library holds one ten-minute book."""

    book = "book.wav"
    entity_id = "media_player.music_player_daemon"

    def __init__(self, folder: Path) -> None:
        self.port = free_port()
        self._folder = folder
        (folder / "music").mkdir(parents=True)
        with wave.open(str(folder / "music" / self.book), "wb") as book:
            book.setparams((1, 2, 8000, 0, "NONE", ""))
            book.writeframes(bytes(2 * 8000 * 600))
        config = _CONFIG.format(folder=folder, host=LOOPBACK, port=self.port)
        (folder / "mpd.conf").write_text(config)

    def __enter__(self) -> Self:
        with (self._folder / "console.log").open("wb") as console:
            self._process = subprocess.Popen(
                ["mpd", "--no-daemon", "--stderr", self._folder / "mpd.conf"],
                stdout=console,
                stderr=console,
            )
        try:
            wait_for(lambda: is_listening(self.port), "mpd to listen")
            wait_for(lambda: self.command("stats")["songs"] == "1", "mpd's library")
        except BaseException:
            end(self._process)
            raise
        return self

    def __exit__(self, *_: object) -> None:
        end(self._process)

    def command(self, *lines: str) -> dict[str, str]:
        """Send commands of mpd's own protocol as one step, and return the answers."""
        batch = "\n".join(["command_list_begin", *lines, "command_list_end\n"])
        with socket.create_connection((LOOPBACK, self.port), 30) as connection:
            stream = connection.makefile(encoding="utf-8")
            stream.readline()
            connection.sendall(batch.encode())
            answers = {}
            while (line := stream.readline()) != "OK\n":
                if not line or line.startswith("ACK"):
                    raise RuntimeError(f"mpd refused {lines}: {line}")
                key, _, value = line.rstrip("\n").partition(": ")
                answers[key] = value
        return answers

    def status(self) -> dict[str, str]:
        """Return `state`, `volume`, `elapsed`, `file` and the rest, as mpd has them."""
        return self.command("status", "currentsong")

    def add_to(self, client: Client) -> str:
        """Set up Home Assistant's mpd integration, and return the player's id."""
        client.add_entry("mpd", {"host": LOOPBACK, "port": self.port})
        wait_for(lambda: client.state(self.entity_id), self.entity_id)
        return self.entity_id
