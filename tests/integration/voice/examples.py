"""Writes the page of example sentences from the language files.

python -m tests.integration.voice.examples
"""

from pathlib import Path

from custom_components.respite.home.languages import load_phrasebooks

PAGE = Path(__file__).parents[3] / "docs" / "sentences.md"
OPENING = """\
# Sentences in other languages

These are examples, beside the English that [voice](voice.md#what-you-can-say) explains.
"""


def page():
    books = dict(load_phrasebooks().items())
    english = books.pop("en").voice["commands"]
    lines = [OPENING.rstrip()]
    for book in books.values():
        lines += ["", f"## {book.name}", "", "| As in | Say |", "|---|---|"]
        lines += [
            f"| {english[ask]['say'][0]} | {' · '.join(command['say'])} |"
            for ask, command in book.voice["commands"].items()
        ]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
