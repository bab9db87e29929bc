"""A Wyoming satellite on loopback, with the speech services that its pipeline needs.

No real speech is involved. The recogniser returns what the test says was spoken, and
the voice gives each line its own length, by which the satellite knows what it plays.
"""

import asyncio
from contextlib import contextmanager
from dataclasses import dataclass
from threading import Thread
import time

from wyoming.asr import Transcript
from wyoming.audio import AudioChunk, AudioStart, AudioStop
from wyoming.event import async_read_event, async_write_event
from wyoming.info import (
    AsrModel,
    AsrProgram,
    Attribution,
    Info,
    Satellite,
    TtsProgram,
    TtsVoice,
)
from wyoming.ping import Pong
from wyoming.pipeline import PipelineStage, RunPipeline
from wyoming.snd import Played
from wyoming.tts import Synthesize

LOOPBACK = "127.0.0.1"
FORMAT = {"rate": 16000, "width": 2, "channels": 1}
# Lines differ in length by this much, far more than transcoding adds.
STEP_SECONDS = 0.4


def described(kind, name, **details):
    return kind(
        name=name,
        attribution=Attribution("", ""),
        installed=True,
        description=None,
        version=None,
        **details,
    )


SATELLITE = Info(satellite=described(Satellite, "Desk", area="Office"))
SERVICES = Info(
    asr=[
        described(
            AsrProgram, "Ears", models=[described(AsrModel, "a", languages=["en"])]
        )
    ],
    tts=[
        described(
            TtsProgram, "Mouth", voices=[described(TtsVoice, "a", languages=["en"])]
        )
    ],
)


@dataclass
class Playback:
    text: str
    began: float
    ended: float


async def send(writer, *messages):
    for message in messages:
        await async_write_event(message.event(), writer)


def silence(seconds):
    chunk = AudioChunk(**FORMAT, audio=bytes(3200))
    return [AudioStart(**FORMAT), *[chunk] * round(seconds * 10), AudioStop()]


class Peer:
    """`played` lists what the satellite has played to the end.

    `spoken` is what the recogniser makes of any sound.
    """

    def __init__(self, loop):
        self.played = []
        self.connection = None
        self._loop = loop
        self.spoken = ""
        self._lines = []
        self._servers = []
        self.satellite_port = self._listen(self._be_satellite)
        self.services_port = self._listen(self._be_services)

    def add_pipeline(self, client):
        """Set its speech services up, and make Assist use them."""
        client.add_entry("wyoming", {"host": LOOPBACK, "port": self.services_port})
        pipeline = client.command(
            "assist_pipeline/pipeline/create",
            name="Test",
            language="en",
            conversation_engine="conversation.home_assistant",
            conversation_language="en",
            stt_engine="stt.ears",
            stt_language="en",
            tts_engine="tts.mouth",
            tts_language="en",
            tts_voice=None,
            wake_word_entity=None,
            wake_word_id=None,
        )
        client.command(
            "assist_pipeline/pipeline/set_preferred", pipeline_id=pipeline["id"]
        )

    def hear(self, text):
        """Wake the satellite, and say something to it."""
        self.spoken = text
        run = RunPipeline(start_stage=PipelineStage.ASR, end_stage=PipelineStage.TTS)
        self._run(send(self.connection, run, *silence(1)))

    def close(self):
        async def hang_up():
            for server in self._servers:
                server.close()
                server.close_clients()
                await server.wait_closed()

        self._run(hang_up())

    def _run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(30)

    def _listen(self, handler):
        self._servers.append(self._run(asyncio.start_server(handler, LOOPBACK, 0)))
        return self._servers[-1].sockets[0].getsockname()[1]

    async def _be_satellite(self, reader, writer):
        began = seconds = 0
        while event := await async_read_event(reader):
            match event.type:
                case "describe":
                    await send(writer, SATELLITE)
                case "run-satellite":
                    self.connection = writer
                case "ping":
                    await send(writer, Pong())
                case "audio-start":
                    began, seconds = time.monotonic(), 0
                case "audio-chunk":
                    seconds += AudioChunk.from_event(event).seconds
                case "audio-stop":
                    # Pings must be answered while a long line plays.
                    self._loop.call_later(seconds, self._finish, writer, began, seconds)
        writer.close()

    def _finish(self, writer, began, seconds):
        text = self._lines[round(seconds / STEP_SECONDS) - 1]
        self.played.append(Playback(text, began, time.monotonic()))
        self._loop.create_task(send(writer, Played()))

    async def _be_services(self, reader, writer):
        while event := await async_read_event(reader):
            match event.type:
                case "describe":
                    await send(writer, SERVICES)
                case "audio-stop":
                    await send(writer, Transcript(self.spoken))
                case "synthesize":
                    self._lines.append(Synthesize.from_event(event).text)
                    await send(writer, *silence(len(self._lines) * STEP_SECONDS))
        writer.close()


@contextmanager
def running_peer():
    loop = asyncio.new_event_loop()
    thread = Thread(target=loop.run_forever, daemon=True)
    thread.start()
    peer = Peer(loop)
    try:
        yield peer
    finally:
        peer.close()
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()
