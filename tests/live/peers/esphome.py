"""The ESPHome device of esphome_firmware/ as a process, and what it has played."""

import json
import os
import subprocess

from harness import free_port, wait_for
from harness.processes import LOOPBACK, end, is_listening

from .pico import recognise

# Quirks, which player.cpp knows by these names.
RESUMES = "resumes_by_itself"
CANNOT_FETCH = "cannot_fetch"
SINGLE_PIPELINE = "single_pipeline"


class Device:
    """A voice satellite with a media player."""

    player = "media_player.desk_player"
    satellite = "assist_satellite.desk_assist_satellite"

    def __init__(self, program, folder):
        self._program = program
        self._folder = folder
        self._port = free_port()
        self._forgotten = 0
        self._quirk = None

    def __enter__(self):
        variables = {
            "PATH": os.environ["PATH"],
            "API_PORT": str(self._port),
            "ESPHOME_PREFDIR": str(self._folder),
        }
        with (self._folder / "record.jsonl").open("wb") as record:
            self._process = subprocess.Popen(
                [self._program], cwd=self._folder, env=variables, stdout=record
            )
        try:
            wait_for(lambda: is_listening(self._port), "the device to listen")
        except BaseException:
            end(self._process)
            raise
        return self

    def __exit__(self, *_):
        end(self._process)

    def add_to(self, client):
        """Set up Home Assistant's esphome integration."""
        self._client = client
        form = {"host": LOOPBACK, "port": self._port}
        self._entry_id = client.add_entry("esphome", form)
        self._await_connection()

    def put_on(self, music, volume, quirk=None):
        """Be "playing" a song, "paused" or "idle", and forget all that came before."""
        wait_for(lambda: not self._is_speaking(), "silence")
        self._call("media_stop")
        self._client.wait_for_state(self.player, "idle")
        self._set_quirk(quirk)
        self._forget()
        if music != "idle":
            song = f"{self._client.url}/local/song.mp3"
            self._call("play_media", media_content_id=song, media_content_type="music")
        if music == "paused":
            self._call("media_pause")
        self.turn_to(volume)
        wait_for(lambda: "volume" in self.events, "the last command to arrive")
        self._client.wait_for_state(self.player, music)
        self._client.wait_for_state(self.player, volume / 100, "volume_level")
        self._forget()

    def turn_to(self, volume):
        """Set the volume, in percent."""
        self._call("volume_set", volume_level=volume / 100)

    @property
    def state(self):
        """Its music, such as "playing", and its volume."""
        return _state(self._record()[-1])

    @property
    def events(self):
        """What it has done or been told, such as "volume", "PAUSE" or "clip ended"."""
        return [
            entry["detail"] if entry["event"] == "command" else entry["event"]
            for entry in self._record()[self._forgotten :]
        ]

    def lines(self, texts):
        """Wait for as many clips as texts. Return each one's words, music and volume.

        Each must have played to its end, with neither of the two changing meanwhile.
        """
        wait_for(lambda: self.events.count("clip ended") >= len(texts), f"{texts}")
        record = self._record()[self._forgotten :]
        begins = [entry for entry in record if entry["event"] == "clip began"]
        ends = [entry for entry in record if entry["event"] == "clip ended"]
        lines = []
        for began, ended in zip(begins, ends, strict=True):
            assert (ended["detail"], _state(ended)) == ("played", _state(began)), record
            samples = (self._folder / began["detail"]).read_bytes()
            lines.append((recognise(samples, texts), *_state(began)))
        return lines

    def _set_quirk(self, quirk):
        before, self._quirk = self._quirk, quirk
        if before:
            (self._folder / before).unlink()
        if quirk:
            (self._folder / quirk).touch()
        # Home Assistant asks for a player's features only when it connects.
        if (before == SINGLE_PIPELINE) != (quirk == SINGLE_PIPELINE):
            reload = "homeassistant.reload_config_entry"
            self._client.call(reload, entry_id=self._entry_id)
            self._await_connection()

    def _await_connection(self):
        self._client.wait_for_state(self.player, "idle")
        self._client.wait_for_state(self.satellite, "idle")

    def _forget(self):
        self._forgotten = len(self._record())

    def _is_speaking(self):
        return self.events.count("clip began") > self.events.count("clip ended")

    def _call(self, action, **data):
        self._client.call(f"media_player.{action}", entity_id=self.player, **data)

    def _record(self):
        *whole_lines, _ = (self._folder / "record.jsonl").read_text().split("\n")
        return list(map(json.loads, whole_lines))


def _state(entry):
    return entry["music"].lower(), entry["volume"]
