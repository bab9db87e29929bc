"""A Cast device's side of CASTV2: its volume, and the one app that it runs.

It was written from what pychromecast sends and reads, not recorded from a device.
"""

from dataclasses import dataclass
from functools import partial
import json
import struct
from uuid import uuid4

from pychromecast.generated.cast_channel_pb2 import CastMessage

from .cast_media import MediaSession

HEARTBEAT = "urn:x-cast:com.google.cast.tp.heartbeat"
RECEIVER = "urn:x-cast:com.google.cast.receiver"
MEDIA = "urn:x-cast:com.google.cast.media"
MULTIZONE = "urn:x-cast:com.google.cast.multizone"
PLATFORM = "receiver-0"


@dataclass(frozen=True)
class App:
    app_id: str
    name: str
    has_media: bool = True


BACKDROP = App("E8C28D3C", "Backdrop", has_media=False)
DEFAULT_RECEIVER = App("CC1AD845", "Default Media Receiver")
SPOTIFY = App("CC32E753", "Spotify")
LOVELACE = App("A078F6B0", "Home Assistant Lovelace")
DASHCAST = App("84912283", "DashCast", has_media=False)


class Receiver:
    """A speaker, a display, or a group of `members`. It makes no sound.

    `lines` are the clips that it played, `loads` every address that it was given,
    and `launches` every app that a sender started.
    """

    def __init__(self, background, name, *, has_display=False, members=()):
        self.name = name
        self.entity_id = f"media_player.{name.lower().replace(' ', '_')}"
        self.uuid = str(uuid4())
        self.has_display = has_display
        self.members = members
        self.volume = 0.3
        self.reaches_home_assistant = True
        self.lines, self.loads, self.launches = [], [], []
        self.media = None
        self._background = background
        self._senders = []
        self._open(None)

    @property
    def said(self):
        return [line.text for line in self.lines]

    @property
    def percent(self):
        return round(self.volume * 100)

    @property
    def scene(self):
        """What a person in the room would notice."""
        playing = (self.media.content_id, self.media.state) if self.media else None
        return self.app, playing, self.percent

    def start_afresh(self, percent):
        """Be off at a volume, with nothing on record."""
        self.turn_to(percent)
        self.close_app()
        self.reaches_home_assistant = True
        self.lines, self.loads, self.launches = [], [], []

    def close_app(self):
        """Go back to what Home Assistant calls off."""
        self.cast_from_phone(None)

    def turn_to(self, percent):
        """Set the volume on the device itself."""

        async def turn():
            self._set_volume(percent / 100)
            self._report()

        self._background.run(turn())

    def cast_from_phone(self, app, content_id=None):
        """Start an app, and have it play an item of its own."""

        async def cast():
            self._open(app)
            self._report()
            if content_id:
                self.media.play_own_item(content_id)

        self._background.run(cast())

    async def converse(self, reader, writer):
        """Serve one sender."""
        self._senders.append(writer)
        try:
            while True:
                size = int.from_bytes(await reader.readexactly(4))
                message = CastMessage.FromString(await reader.readexactly(size))
                self._receive(message, json.loads(message.payload_utf8))
        finally:
            self._senders.remove(writer)

    def _receive(self, message, request):
        kind, namespace = request["type"], message.namespace
        if namespace == HEARTBEAT and kind == "PING":
            self._send(PLATFORM, HEARTBEAT, {"type": "PONG"})
        elif namespace == RECEIVER:
            self._obey(request)
            self._report(request["requestId"])
        elif namespace == MULTIZONE:
            devices = [{"deviceId": m.uuid, "name": m.name} for m in self.members]
            status = {"type": "MULTIZONE_STATUS", "status": {"devices": devices}}
            self._send(PLATFORM, MULTIZONE, status)
        elif namespace == MEDIA and message.destination_id == self._session:
            self.media.receive(request)

    def _obey(self, request):
        match request:
            case {"type": "LAUNCH", "appId": app_id}:
                known = {app.app_id: app for app in (DEFAULT_RECEIVER, SPOTIFY)}
                self.launches.append(known.get(app_id, App(app_id, app_id)))
                self._open(self.launches[-1])
            case {"type": "STOP"}:
                self._open(None)
            case {"type": "SET_VOLUME", "volume": {"level": level}}:
                self._set_volume(level)

    def _set_volume(self, level):
        # Devices keep a 32-bit float, so 0.4 is reported as 0.4000000059604645.
        (self.volume,) = struct.unpack("f", struct.pack("f", level))
        if self.media:
            self.media.note_volume()

    def _open(self, app):
        """Close the running app, whatever it was doing, for another or for none."""
        if self.media:
            self.media.close()
        self.app = app or (BACKDROP if self.has_display else None)
        self._session = str(uuid4())
        send = partial(self._send, self._session, MEDIA)
        self.media = MediaSession(self, send) if app and app.has_media else None

    def _report(self, request_id=0):
        volume = {"level": self.volume, "muted": False, "controlType": "master"}
        status = {"volume": volume}
        if self.app:
            running = {
                "appId": self.app.app_id,
                "displayName": self.app.name,
                "namespaces": [{"name": MEDIA}] if self.media else [],
                "sessionId": self._session,
                "transportId": self._session,
            }
            status["applications"] = [running]
        report = {"type": "RECEIVER_STATUS", "requestId": request_id, "status": status}
        self._send(PLATFORM, RECEIVER, report)

    def _send(self, source, namespace, payload):
        data = CastMessage(
            protocol_version=CastMessage.CASTV2_1_0,
            source_id=source,
            destination_id="*",
            namespace=namespace,
            payload_type=CastMessage.STRING,
            payload_utf8=json.dumps(payload),
        ).SerializeToString()
        for sender in self._senders:
            sender.write(len(data).to_bytes(4) + data)
