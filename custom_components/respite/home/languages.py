"""Loading the language files. Their folder is the only list of languages."""

from pathlib import Path

from homeassistant.core import HomeAssistant
from homeassistant.helpers.singleton import singleton
from homeassistant.util.hass_dict import HassKey
import yaml

from ..const import DOMAIN
from ..core.phrasebook import Phrasebook, Phrasebooks

FOLDER = Path(__file__).parent.parent / "languages"

_PHRASEBOOKS: HassKey[Phrasebooks] = HassKey(f"{DOMAIN}_phrasebooks")


@singleton(_PHRASEBOOKS, async_=True)
async def async_phrasebooks(hass: HomeAssistant) -> Phrasebooks:
    """Return every language."""
    return await hass.async_add_executor_job(load_phrasebooks)


def load_phrasebooks() -> Phrasebooks:
    """Read every file. The one that `fallback.txt` names comes first."""
    fallback = (FOLDER / "fallback.txt").read_text(encoding="utf-8").strip()
    paths = sorted(FOLDER.glob("*.yaml"), key=lambda p: (p.stem != fallback, p.stem))
    # Home Assistant's own loader returns subclasses of str, which would reach answers.
    read = {p.stem: yaml.load(p.read_bytes(), yaml.CSafeLoader) for p in paths}
    return Phrasebooks({code: Phrasebook(**data) for code, data in read.items()})
