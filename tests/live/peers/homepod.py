"""An AirPlay 1 receiver on loopback, which keeps the sound that pyatv sends it.

A HomePod speaks AirPlay 2, but pyatv decodes and paces a clip alike for both. A HomePod
also reports its own music and volume, over a protocol that this one lacks.
"""

from dataclasses import dataclass, field
from email.parser import BytesHeaderParser
from pathlib import Path

import numpy as np

from harness.processes import LOOPBACK

FINDER = Path(__file__).with_name("homepod_finder")

RATE = 44100
RTP_HEADER_BYTES = 12
# AirPlay's volume runs from this many decibels up to none.
QUIETEST = -30


@dataclass
class Stream:
    """One clip as it arrived. `loudest` is in percent."""

    loudest: int = 0
    packets: list[bytes] = field(default_factory=list, repr=False)

    @property
    def seconds(self):
        """Its length, without the silence that pyatv ends it with."""
        return np.flatnonzero(self._left)[-1] / RATE

    @property
    def _left(self):
        return np.frombuffer(b"".join(self.packets), ">i2")[::2]

    def samples(self, rate):
        """Return one channel as 16-bit samples at another rate."""
        left = self._left
        moments = np.arange(0, len(left), RATE / rate)
        return np.interp(moments, np.arange(len(left)), left).astype("<i2").tobytes()


class HomePod:
    """`streams` are the clips that have ended."""

    name = "HomePod"
    entity_id = "media_player.homepod_homepod"

    def __init__(self, background):
        self.streams = []
        self._stream = None
        self._percent = 100
        self._audio_port = background.serve_udp(self._hear, LOOPBACK)
        self._control_port = background.serve_udp(lambda _: None, LOOPBACK)
        port = background.serve_tcp(self._converse, LOOPBACK)
        self.config = {FINDER.name: {"name": self.name, "host": LOOPBACK, "port": port}}

    @property
    def is_playing(self):
        return self._stream is not None

    def add_to(self, client):
        """Set up Home Assistant's apple_tv integration, and wait for the player."""
        client.add_entry("apple_tv", {"device_input": LOOPBACK}, {})
        client.wait_for_state(self.entity_id, "idle")

    def _hear(self, packet):
        if stream := self._stream:
            stream.packets.append(packet[RTP_HEADER_BYTES:])
            stream.loudest = max(stream.loudest, self._percent)

    async def _converse(self, reader, writer):
        while True:
            method = (await reader.readuntil(b"\r\n")).split()[0].decode()
            head = BytesHeaderParser().parsebytes(await reader.readuntil(b"\r\n\r\n"))
            body = await reader.readexactly(int(head.get("Content-Length", 0)))
            status, *headers = self._obey(method, body)
            lines = [f"RTSP/1.0 {status}", f"CSeq: {head['CSeq']}", *headers, "", ""]
            writer.write("\r\n".join(lines).encode())

    def _obey(self, method, body):
        match method:
            case "GET":
                return ["404 Not Found"]
            case "SETUP":
                ports = (
                    f"server_port={self._audio_port};control_port={self._control_port}"
                )
                return ["200 OK", "Session: 1", f"Transport: RTP/AVP/UDP;{ports}"]
            case "SET_PARAMETER" if body.startswith(b"volume:"):
                decibels = max(float(body.split()[1]), QUIETEST)
                self._percent = round(100 * (1 - decibels / QUIETEST))
            case "RECORD":
                self._stream = Stream()
            case "TEARDOWN" if self._stream:
                self.streams.append(self._stream)
                self._stream = None
        return ["200 OK"]
