"""Loading the language files. Their folder is the only list of languages.

A file's `voice` section, four fifths of it, is read when it is first needed. The rest
is kept as text from the start: a routine may need any language's lines at any moment,
and deciding cannot wait for the disk.
"""

from functools import partial
from pathlib import Path
import re
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers.singleton import singleton
from homeassistant.util.hass_dict import HassKey
import yaml

from ..const import DOMAIN
from ..core.phrasebook import Phrasebook, Phrasebooks

FOLDER = Path(__file__).parent.parent / "languages"

_PHRASEBOOKS: HassKey[Phrasebooks] = HassKey(f"{DOMAIN}_phrasebooks")
_BODY = (b"lines", b"cues", b"reminders", b"nudges", b"plain")


@singleton(_PHRASEBOOKS, async_=True)
async def async_phrasebooks(hass: HomeAssistant) -> Phrasebooks:
    """Return every language."""
    return await hass.async_add_executor_job(load_phrasebooks, hass.config.language)


def load_phrasebooks(likely: str = "") -> Phrasebooks:
    """Open every file, and parse the `likely` one. `fallback.txt` names the first."""
    fallback = (FOLDER / "fallback.txt").read_text(encoding="utf-8").strip()
    books = Phrasebooks()
    for path in sorted(FOLDER.glob("*.yaml"), key=lambda p: (p.stem != fallback, p)):
        sections = _sections(path)
        del sections[b"voice"]
        body = b"".join(map(sections.pop, _BODY))
        head = _parse(b"".join(sections.values()))
        books[path.stem] = Phrasebook(partial(_parse, body), **head)
    _ = books.nearest(likely).body
    return books


def load_voice(language: str, book: Phrasebook) -> dict[str, Any]:
    """Read a language's sentences and replies."""
    voice = _parse(_sections(FOLDER / f"{language}.yaml")[b"voice"])["voice"]
    return {**voice, "same_letters": book.same_letters}


def _sections(path: Path) -> dict[bytes, bytes]:
    """Split a file at the keys of its top level, which is far quicker than parsing."""
    _, *sections = re.split(rb"\n(?=\w)", b"\n" + path.read_bytes())
    return {text.partition(b":")[0]: text + b"\n" for text in sections}


def _parse(text: bytes) -> Any:
    # Home Assistant's own loader returns subclasses of str, which would reach answers.
    return yaml.load(text, yaml.CSafeLoader)
