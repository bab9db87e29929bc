"""Amazon's side: two Echos and their group, behind the requests of aioamazondevices.

Its answers are shaped after what that library reads. No real account was seen.
"""

import asyncio
from dataclasses import dataclass, field
import json

from aioamazondevices.const import http
from aioamazondevices.structures import AmazonPushMessage

# Home Assistant learns of a change only by a push, well after its call has returned.
PUSH_SECONDS = 0.5

GROUP = "Everywhere"
MUSIC_AFTER = {"PlayCommand": "playing", "PauseCommand": "paused"}


@dataclass
class Echo:
    """`asked` lists each operation and command, with the state in which it came."""

    volume: int = 30
    music: str = "idle"
    asked: list[dict] = field(default_factory=list)


class Cloud:
    """An account. A device's name is also its serial number."""

    def __init__(self):
        self.echoes = {"Study Echo": Echo(), "Kitchen Echo": Echo()}
        self.on_push = None
        self._pushes = set()

    def answer(self, url, body):
        match url.path.removeprefix("/"):
            case http.URI_BEHAVIORS_PREVIEW:
                self._run(json.loads(body["sequenceJson"])["startNode"])
            case http.URI_MEDIA_CONTROL:
                self._control(url.query["deviceSerialNumber"], body["type"])
            case http.URI_DEVICE_VOLUMES:
                return {"volumes": list(map(self._volume, [*self.echoes, GROUP]))}
            case http.URI_MEDIA_STATE:
                return {"mediaSessionList": list(map(self._session, self.echoes))}
            case http.URI_MUSIC_PROVIDERS:
                return {http.ARRAY_WRAPPER: []}
            case http.URI_DND_STATUS_ALL | http.URI_NOTIFICATIONS:
                return {"doNotDisturbDeviceStatusList": [], "notifications": []}
            case path:
                raise NotImplementedError(path)
        return {}

    def set_volume(self, name, volume):
        self.echoes[name].volume = volume
        change = {"volumeSetting": volume, "isMuted": False}
        source = {"dopplerId": {"deviceSerialNumber": name}}
        self._push(AmazonPushMessage.VolumeChange, source | change)

    def set_music(self, name, music):
        self.echoes[name].music = music
        self._push(AmazonPushMessage.AudioPlayerState, {})

    def _run(self, node):
        if "nodesToExecute" in node:
            for step in node["nodesToExecute"]:
                self._run(step)
            return
        payload = node["operationPayload"]
        for name in self._members(payload["deviceSerialNumber"]):
            self._record(name, node["type"], payload.get("textToSpeak"))
            if node["type"] == "Alexa.DeviceControls.Volume":
                self.set_volume(name, int(payload["value"]))
            elif node["type"] == "Alexa.DeviceControls.Stop":
                self.set_music(name, "idle")

    def _control(self, device, command):
        for name in self._members(device):
            self._record(name, command)
            if self.echoes[name].music != "idle":
                self.set_music(name, MUSIC_AFTER[command])

    def _members(self, device):
        return list(self.echoes) if device == GROUP else [device]

    def _record(self, name, kind, text=None):
        echo = self.echoes[name]
        echo.asked.append(
            {"kind": kind, "text": text, "volume": echo.volume, "music": echo.music}
        )

    def _volume(self, device):
        volumes = [self.echoes[name].volume for name in self._members(device)]
        mean = sum(volumes) // len(volumes)
        return {"dsn": device, "speakerVolume": mean, "speakerMuted": False}

    def _session(self, name):
        if (music := self.echoes[name].music) == "idle":
            return {}
        return {
            "endpointList": [{"id": {"deviceSerialNumber": name}}],
            "nowPlayingData": {
                "playerState": music.upper(),
                "infoText": {"title": "Piano for working"},
                "transport": {"playPause": "ENABLED"},
            },
        }

    def _push(self, kind, payload):
        async def later():
            await asyncio.sleep(PUSH_SECONDS)
            await self.on_push(kind.value, payload)

        self._pushes.add(task := asyncio.create_task(later()))
        task.add_done_callback(self._pushes.discard)


CLOUD = Cloud()
