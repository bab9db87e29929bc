"""Numbers as people write and say them."""

from collections.abc import Callable, Iterable
import re
from typing import Final

from unicode_rbnf import RbnfEngine

_FIGURE: Final = re.compile(r"\d")
_VULGAR_FRACTION: Final = re.compile(r"(?<=\d)(?=[¼-¾⅐-⅞])")
_FRACTION: Final = re.compile(r"(?<![\d/])(?:(\d+)[ -])?(\d)[/\u2044](\d)(?![\d/])")
# With three digits after it, a comma may mark thousands.
_DECIMAL_COMMA: Final = re.compile(r"(?<=\d),(?=\d\d?(?!\d))")
_RANGE: Final = re.compile(
    r"(?<![\d.:-])(\d+(?:\.\d+)?) ?[-\u2013~〜] ?(\d+(?:\.\d+)?)(?![\d:-])"
)
_NEIGHBOURS: Final = re.compile(r"(?<=\d) (?=\d)")
# Enough for any minutes, hours or days within our limits that anyone says.
_SPELLED: Final = (*range(201), *range(210, 1000, 10))


def spaced(text: str) -> str:
    """Part 2½ before folding makes 21/2 of it."""
    return _VULGAR_FRACTION.sub(" ", text)


def as_decimals(text: str) -> str:
    """Write fractions and decimal commas with a point, and a range as its upper end."""
    if not _FIGURE.search(text):
        return text
    text = _FRACTION.sub(_decimal, _DECIMAL_COMMA.sub(".", text))
    return _RANGE.sub(lambda m: m[2] if float(m[1]) < float(m[2]) else m[0], text)


def kept_apart(simple: str) -> str:
    """Keep two numbers from running into one. Only a time of day can take them."""
    return _NEIGHBOURS.sub(":", simple)


def number_words(
    language: str, spell: Callable[[str], str], values: Iterable[int] = _SPELLED
) -> dict[str, int]:
    """Return each way in which a language spells a number, and its value."""
    engine = RbnfEngine.for_language(language)
    return {
        word: value
        for value in values
        for rules, text in engine.format_number(value).text_by_ruleset.items()
        if not rules.endswith(("financial", "days")) and (word := spell(text))
    }


def _decimal(found: re.Match[str]) -> str:
    whole, above, below = (int(part or 0) for part in found.groups())
    return f"{whole + above / below:g}" if above < below else found[0]
