"""The media channel of a Cast app: loading an address, and playing it in real time."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
import time

import requests

from demo.demo_home.clips import read_clip
from harness.client import request as http_request
from harness.processes import LOOPBACK

# It stands for a station on the internet, and is never fetched.
RADIO = "http://radio.invalid/live.mp3"

BASIC_COMMANDS = 12303
SOURCE_NOT_SUPPORTED = 104
MUSIC_TRACK = 3
TRACK_SECONDS = 600


@dataclass
class Line:
    """A clip of the demo's voice. `loudest` is in percent."""

    text: str
    loudest: int = 0
    finished: bool = False


class MediaSession:
    """What one app has loaded. It ends with the app."""

    def __init__(self, device, send):
        self.state = "IDLE"
        self._device = device
        self._send = send
        self._item = self._line = self._loading = self._ending = None
        self._number = 0
        self._position, self._since = 0, time.monotonic()

    @property
    def content_id(self):
        return self._item and self._item["contentId"]

    @property
    def position(self):
        played = time.monotonic() - self._since if self.state == "PLAYING" else 0
        return self._position + played

    def receive(self, request):
        """Obey a sender, and answer it."""
        request_id = request["requestId"]
        match request["type"] if self._item or request["type"] == "LOAD" else None:
            case "LOAD":
                self._begin(request["media"])
                self._loading = asyncio.create_task(self._load(request))
                return
            case "PLAY":
                self._move("PLAYING")
            case "PAUSE":
                self._move("PAUSED")
            case "SEEK":
                self._move("PLAYING", request["currentTime"])
            case "STOP":
                self._end("CANCELLED")
        self._report(request_id)

    def play_own_item(self, content_id):
        """Play something that only this app can."""
        metadata = {"metadataType": MUSIC_TRACK, "title": "A song"}
        item = {"contentId": content_id, "duration": TRACK_SECONDS}
        self._begin({**item, "streamType": "BUFFERED", "metadata": metadata})
        self._move("PLAYING")
        self._report()

    def note_volume(self):
        """Keep the highest volume at which any of a line was heard."""
        if self._line and self.state == "PLAYING":
            self._line.loudest = max(self._line.loudest, self._device.percent)

    def close(self):
        """Stop without a word."""
        for pending in filter(None, (self._loading, self._ending)):
            pending.cancel()
        self._item = self._line = self._loading = self._ending = None
        self.state = "IDLE"

    def _begin(self, item):
        if self._item:
            self._end("INTERRUPTED")
        self._item = {"duration": None, **item}
        self._number += 1
        self._position = 0

    async def _load(self, request):
        self._device.loads.append(address := self.content_id)
        # While it loads, a receiver is idle, and names the item only as extra detail.
        extra = {"playerState": "LOADING", "media": self._item}
        self._report(media=None, extendedStatus=extra)
        if address != RADIO:
            clip = await asyncio.to_thread(self._fetch, address)
            if clip is None:
                failure = {"type": "LOAD_FAILED", "requestId": request["requestId"]}
                error = {"itemId": 1, "detailedErrorCode": SOURCE_NOT_SUPPORTED}
                self._send(failure | error)
                self._end("ERROR")
                return
            text, self._item["duration"] = read_clip(clip)
            self._line = Line(text)
            self._device.lines.append(self._line)
        self._move("BUFFERING", request.get("currentTime"))
        self._report(request["requestId"])
        self._move("PLAYING" if request["autoplay"] else "PAUSED")
        self._report()

    def _fetch(self, address):
        is_ours = address.startswith(f"http://{LOOPBACK}:")
        if is_ours and self._device.reaches_home_assistant:
            with suppress(requests.RequestException):
                return http_request("GET", address).content
        return None

    def _move(self, state, position=None):
        self._position = self.position if position is None else position
        self.state, self._since = state, time.monotonic()
        self.note_volume()
        if self._ending:
            self._ending.cancel()
        if state == "PLAYING" and (duration := self._item["duration"]):
            self._ending = asyncio.get_running_loop().call_later(
                duration - self._position, self._end, "FINISHED"
            )

    def _end(self, reason):
        if self._line:
            self._line.finished = reason == "FINISHED"
        self._move("IDLE", 0)
        self._report(idleReason=reason, media=None)
        self.close()

    def _report(self, request_id=0, **details):
        status = {
            "mediaSessionId": self._number,
            "playerState": self.state,
            "currentTime": self.position,
            "supportedMediaCommands": BASIC_COMMANDS,
            "media": self._item,
            **details,
        }
        statuses = [status] if self._item else []
        self._send(
            {"type": "MEDIA_STATUS", "requestId": request_id, "status": statuses}
        )
