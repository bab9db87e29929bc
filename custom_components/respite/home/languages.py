"""Loading the language files."""

from pathlib import Path

import yaml

from ..core.phrasebook import Phrasebook
from ..core.vocabulary import LANGUAGES

_FOLDER = Path(__file__).parent.parent / "languages"
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def load_phrasebooks() -> dict[str, Phrasebook]:
    """Read every language. This blocks, so it belongs in the executor."""
    return {language: _load(_FOLDER / f"{language}.yaml") for language in LANGUAGES}


def _load(path: Path) -> Phrasebook:
    data = yaml.load(path.read_bytes(), _LOADER)  # noqa: S506 - both loaders are safe
    return Phrasebook(
        data["lines"], data["cues"], data["reminders"], data.get("voice", {})
    )
