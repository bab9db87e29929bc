"""The lines that a stretch is expected to say."""

from pathlib import Path

import yaml

from custom_components import respite

FOLDER = Path(respite.__file__).parent / "languages"
WORDS = {
    path.stem: yaml.load(path.read_text(encoding="utf-8"), yaml.CSafeLoader)
    for path in FOLDER.glob("*.yaml")
}
CUE_KEYS = {
    "standing": ["neck", "reach", "hips", "legs", "chest", "walk", "breath"],
    "seated": [
        f"seated_{part}"
        for part in ("neck", "reach", "twist", "ankles", "chest", "hands", "breath")
    ],
    "quick": ["neck", "reach", "chest", "breath"],
}


def script(routine="standing", language="en"):
    """Return the opening line, the cues and the closing line."""
    lines, cues = WORDS[language]["lines"], WORDS[language]["cues"]
    return [
        lines[f"opening_{routine}"],
        *(cues[key] for key in CUE_KEYS[routine]),
        lines["stretch_finished"],
    ]


OPENING, *CUES, CLOSING = script()
