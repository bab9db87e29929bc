"""Writes the page of example sentences from the language files.

python -m tests.integration.voice.examples
"""

from pathlib import Path

from custom_components.respite.voice.understanding.requests import (
    BARE_WORDS,
    DURING_REST,
)

from .reading import BOOKS, VOICES

PAGE = Path(__file__).parents[3] / "docs" / "sentences.md"
OPENING = """\
# Sentences

These are examples, and many other ways to say them work too. [Voice](voice.md) explains
when a sentence is taken.
"""
WHEN = {"During a sick day": DURING_REST, "While a routine can use them": BARE_WORDS}


def page():
    english = {ask: each["say"] for ask, each in VOICES["en"]["commands"].items()}
    lines = [OPENING, "## English"]
    groups = {"At any time": set(english).difference(*WHEN.values()), **WHEN}
    for title, asks in groups.items():
        lines += ["", f"### {title}", ""]
        lines += [f"- {' · '.join(say)}" for ask, say in english.items() if ask in asks]
    for language in (each for each in BOOKS if each != "en"):
        lines += ["", f"## {BOOKS[language].name}", "", "| As in | Say |", "|---|---|"]
        lines += [
            f"| {english[ask][0]} | {' · '.join(command['say'])} |"
            for ask, command in VOICES[language]["commands"].items()
        ]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
