"""A fake speech engine, and the record of what a speaker made of its clips."""

import asyncio
from dataclasses import dataclass
import re

from homeassistant.components import tts
from homeassistant.exceptions import HomeAssistantError

from .device import Device, DeviceEntity

# Silence as MPEG-1 layer 3 at 48 kHz and 32 kbit/s.
FRAME = b"\xff\xfb\x14\xc0".ljust(96, b"\0")
BYTES_PER_SECOND = 4000
# An engine that takes these itself keeps Home Assistant from starting ffmpeg.
FORMAT_OPTIONS = [
    tts.ATTR_PREFERRED_FORMAT,
    tts.ATTR_PREFERRED_BITRATE,
    tts.ATTR_PREFERRED_SAMPLE_RATE,
    tts.ATTR_PREFERRED_SAMPLE_CHANNELS,
    tts.ATTR_PREFERRED_SAMPLE_BYTES,
]


@dataclass(frozen=True)
class Clip:
    text: str
    language: str
    options: dict
    seconds: float


@dataclass
class Heard:
    """A line that came out of a speaker. `volume` is the one it began at."""

    at: float
    text: str
    speaker: str
    volume: float | None
    ends: float
    language: str | None = None
    options: dict | None = None
    chime: bool = False
    cut_off: bool = False
    volume_changed: bool = False


async def fetch_clip(home, url):
    """Download a clip as a speaker does. Return None where that would get an error."""
    if (stream := tts.async_get_stream(home.hass, url.rpartition("/")[2])) is None:
        return None
    try:
        audio = b"".join([chunk async for chunk in stream.async_stream_result()])
    except HomeAssistantError:
        return None
    return home.clips[int(re.search(rb"clip (\d+);", audio)[1])]


class _VoiceEntity(DeviceEntity, tts.TextToSpeechEntity):
    def async_get_supported_voices(self, language):
        return [tts.Voice(f"{language}-voice", "A voice")]

    async def async_get_tts_audio(self, message, language, options):
        voice = self.fake
        voice.asked.append((voice.clock.elapsed, message))
        if voice.hangs:
            await asyncio.Event().wait()
        if voice.delay:
            await asyncio.sleep(voice.delay)
        if voice.fails or not voice.available:
            raise HomeAssistantError("The engine is down")
        seconds = voice.seconds(message) if callable(voice.seconds) else voice.seconds
        audio = f"clip {len(voice.home.clips)};".encode()
        voice.home.clips.append(Clip(message, language, options, seconds))
        if voice.readable:
            size = round(seconds * BYTES_PER_SECOND)
            first = (FRAME[:60] + audio).ljust(len(FRAME), b"\0")
            audio = (first + FRAME * (size // len(FRAME)))[:size]
        return options.get(tts.ATTR_PREFERRED_FORMAT, "mp3"), audio


class Voice(Device):
    """A speech engine. `asked` lists when it was asked for which text.

    `seconds`: the length of each clip, or a function of its text. `options`: what else
    it takes, such as `speed`. `readable`: whether the length can be read from the
    audio.
    """

    domain = "tts"
    entity_class = _VoiceEntity

    def __init__(
        self,
        name="voice",
        *,
        languages=("en-US", "ja-JP", "zh-CN"),
        seconds=3,
        options=(),
        default_options=None,
        readable=True,
        **common,
    ):
        super().__init__(name, area=None, **common)
        self.languages = languages
        self.seconds = seconds
        self.options = options
        self.default_options = default_options
        self.readable = readable
        self.asked = []

    def report(self):
        return {
            "supported_languages": list(self.languages),
            "default_language": self.languages[0],
            "supported_options": [*FORMAT_OPTIONS, *self.options],
            "default_options": self.default_options,
        }
