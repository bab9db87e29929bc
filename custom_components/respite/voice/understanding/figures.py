"""Numbers as people write and say them."""

from collections.abc import Callable, Container
from functools import cache
import re
from typing import Final

from unicode_rbnf import RbnfEngine

_FIGURE: Final = re.compile(r"\d")
_SMALL_FIGURE: Final = re.compile(r"(?<=\d)(?=[¼-¾⅐-⅞²³¹⁰⁴-⁹₀-₉])")
_FRACTION: Final = re.compile(r"(?<![\d/])(?:(\d+)[ -])?(\d)[/\u2044](\d)(?![\d/])")
# With three digits after it, a comma may mark thousands.
_DECIMAL_COMMA: Final = re.compile(r"(?<=\d),(?=\d\d?(?!\d))")
# So may a point, and then there is no telling which number is meant.
_THOUSANDS_POINT: Final = re.compile(r"(?<![\d.])([1-9]\d{0,2})\.(?=\d{3}(?!\d))")
_DASH: Final = re.compile(r"[\u2010-\u2015\u2212](?=\.?\d)")
_LEADING_POINT: Final = re.compile(r"(?<![\w.])\.(?=\d)")
_RANGE: Final = re.compile(
    r"(?<![\d.:-])(\d+(?:\.\d+)?) ?[-\u2013~〜] ?(\d+(?:\.\d+)?)(?![\d:-])"
)
_NEIGHBOURS: Final = re.compile(r"(?<=\d) (?=\d)")
# Enough for any minutes, hours or days within our limits that anyone says.
_SPELLED: Final = (*range(201), *range(210, 1000, 10))


def spaced(text: str) -> str:
    """Part 2½ and 5² before folding makes 21/2 and 52 of them."""
    return _SMALL_FIGURE.sub(" ", text)


def as_decimals(text: str) -> str:
    """Write fractions and decimal commas with a point, and a range as its upper end."""
    if not _FIGURE.search(text):
        return text
    text = _THOUSANDS_POINT.sub(r"\1 ", _DASH.sub("-", text))
    text = _LEADING_POINT.sub("0.", _DECIMAL_COMMA.sub(".", text))
    text = _FRACTION.sub(_decimal, text)
    return _RANGE.sub(lambda m: m[2] if float(m[1]) < float(m[2]) else m[0], text)


def kept_apart(simple: str) -> str:
    """Keep two numbers from running into one. Only a time of day can take them."""
    return _NEIGHBOURS.sub(":", simple)


def number_words(
    language: str, spell: Callable[[str], str], values: Container[int] = _SPELLED
) -> dict[str, int]:
    """Return each way in which a language spells a number, and its value."""
    return {
        word: value
        for text, value in _written_out(language).items()
        if value in values and (word := spell(text))
    }


@cache
def _written_out(language: str) -> dict[str, int]:
    """Read a file once. A grammar is the first to ask, outside the event loop."""
    engine = RbnfEngine.for_language(language)
    return {
        text: value
        for value in _SPELLED
        for rules, text in engine.format_number(value).text_by_ruleset.items()
        if not rules.endswith(("financial", "days"))
    }


def _decimal(found: re.Match[str]) -> str:
    whole, above, below = (int(part or 0) for part in found.groups())
    return f"{whole + above / below:g}" if above < below else found[0]
