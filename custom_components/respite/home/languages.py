"""Loading the language files. Their folder is the only list of languages."""

from pathlib import Path
import re
from typing import Any
import zlib

from homeassistant.core import HomeAssistant
from homeassistant.helpers.singleton import singleton
from homeassistant.util.hass_dict import HassKey
import yaml

from ..const import DOMAIN
from ..core.phrasebook import Phrasebook, Phrasebooks

FOLDER = Path(__file__).parent.parent / "languages"

_PHRASEBOOKS: HassKey[Phrasebooks] = HassKey(f"{DOMAIN}_phrasebooks")
# A section ends where the next key of the top level begins.
_BODY = re.compile(
    rb"^(?:lines|cues|reminders|nudges|voice):.*?(?=^\w|\Z)", re.MULTILINE | re.DOTALL
)


@singleton(_PHRASEBOOKS, async_=True)
async def async_phrasebooks(hass: HomeAssistant) -> Phrasebooks:
    """Return every language."""
    return await hass.async_add_executor_job(load_phrasebooks, hass.config.language)


def load_phrasebooks(likely: str = "") -> Phrasebooks:
    """Open every file, and read the `likely` one. `fallback.txt` names the first."""
    fallback = (FOLDER / "fallback.txt").read_text(encoding="utf-8").strip()
    paths = sorted(FOLDER.glob("*.yaml"), key=lambda p: (p.stem != fallback, p.stem))
    books = Phrasebooks({path.stem: _open(path.read_bytes()) for path in paths})
    _ = books.nearest(likely).body
    return books


def _open(text: bytes) -> Phrasebook:
    """Keep a file packed, so that its first use need not wait for the disk."""
    packed = zlib.compress(text)
    return Phrasebook(
        lambda: _parse(zlib.decompress(packed)), **_parse(_BODY.sub(b"", text))
    )


def _parse(text: bytes) -> Any:
    # Home Assistant's own loader returns subclasses of str, which would reach answers.
    return yaml.load(text, yaml.CSafeLoader)
