"""MP3 clips that carry their words in a tag, so that a speaker can print them."""

from importlib.util import find_spec
from io import BytesIO
import shutil
import subprocess

from mutagen.id3 import ID3, TIT2
from mutagen.mp3 import MP3

# One frame of MPEG-1 layer III: mono, 32 kHz, 32 kbit/s, with nothing in it.
_SILENT_FRAME = b"\xff\xfb\x18\xc0" + bytes(140)
_FRAME_SECONDS = 1152 / 32000
_CHARACTERS_PER_SECOND = {"en-US": 16, "ja-JP": 8, "zh-CN": 5}

LANGUAGES = list(_CHARACTERS_PER_SECOND)


def make_clip(text: str, language: str) -> bytes:
    """Speak English with Pico. Anything else is silence of a fitting length."""
    if language == "en-US" and shutil.which("ffmpeg") and find_spec("py_nanotts"):
        clip = BytesIO(_speak_with_pico(text))
    else:
        seconds = 0.5 + len(text) / _CHARACTERS_PER_SECOND[language]
        clip = BytesIO(_SILENT_FRAME * round(seconds / _FRAME_SECONDS))
    tags = ID3()
    tags.add(TIT2(text=text))
    tags.save(clip)
    return clip.getvalue()


def read_clip(clip: bytes) -> tuple[str, float]:
    """Return a clip's words, and its length in seconds."""
    audio = MP3(BytesIO(clip))
    return str(audio.get("TIT2", "(a clip without words)")), audio.info.length


def _speak_with_pico(text: str) -> bytes:
    from py_nanotts import NanoTTS  # noqa: PLC0415

    samples = NanoTTS().speak(text, voice="en-US")
    source = ["-f", "s16le", "-ar", "16000", "-ac", "1", "-i", "-"]
    encode = ["ffmpeg", *source, "-b:a", "64k", "-f", "mp3", "-"]
    return subprocess.run(encode, input=samples, capture_output=True, check=True).stdout
