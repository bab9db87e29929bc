"""Writes the page of example sentences from the language files.

python -m tests.integration.voice.examples
"""

from pathlib import Path

from .reading import BOOKS, VOICES

PAGE = Path(__file__).parents[3] / "docs" / "sentences.md"
OPENING = """\
# Sentences in other languages

These are examples, beside the English that [voice](voice.md#what-you-can-say) explains.
"""


def page():
    books = {language: book for language, book in BOOKS.items() if language != "en"}
    english = VOICES["en"]["commands"]
    lines = [OPENING.rstrip()]
    for language, book in books.items():
        lines += ["", f"## {book.name}", "", "| As in | Say |", "|---|---|"]
        lines += [
            f"| {english[ask]['say'][0]} | {' · '.join(command['say'])} |"
            for ask, command in VOICES[language]["commands"].items()
        ]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
