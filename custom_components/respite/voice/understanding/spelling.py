"""One spelling for the many ways in which speech-to-text writes the same words."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
import re
from typing import Any, Final
import unicodedata

from unicode_rbnf import RbnfEngine

from ...core.phrasebook import Phrasebooks

# Stands in for a person's name. It is no letter, so `simplify` lets no one type it.
NAME: Final = "\ue000"

# Punctuation and symbols go, but for those in 1.5, 10:30, -5 and I'm.
_NOT_WORDS: Final = re.compile(
    r"(?:[^\w.:'-]|_|(?<!\d)[.:]|[.:](?!\d)|(?<!\w)'|'(?!\w)"
    r"|(?<=[\da-zà-ÿ])-|-(?!\d))+",
)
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
_table = cache(str.maketrans)


def simplify(text: str) -> str:
    """Fold width, letter case and figures, and leave words with single spaces."""
    # Part 2½ and 5² first, or folding makes 21/2 and 52 of them.
    text = unicodedata.normalize("NFKC", _SMALL_FIGURE.sub(" ", text)).casefold()
    text = _NOT_WORDS.sub(" ", _as_decimals(text).replace("’", "'")).strip()
    # Two numbers must not run into one. Only a time of day can take them.
    return _NEIGHBOURS.sub(":", text)


def _as_decimals(text: str) -> str:
    """Write fractions and decimal commas with a point, and a range as its upper end."""
    if not _FIGURE.search(text):
        return text
    text = _THOUSANDS_POINT.sub(r"\1 ", _DASH.sub("-", text))
    text = _LEADING_POINT.sub("0.", _DECIMAL_COMMA.sub(".", text))
    text = _FRACTION.sub(_decimal, text)
    return _RANGE.sub(lambda m: m[2] if float(m[1]) < float(m[2]) else m[0], text)


def _decimal(found: re.Match[str]) -> str:
    whole, above, below = (int(part or 0) for part in found.groups())
    return f"{whole + above / below:g}" if above < below else found[0]


def spoken_name(name: str, languages: Phrasebooks) -> str:
    """Simplify a name, which may be written with the letters of any language."""
    return fold_letters(simplify(name), (b.same_letters for b in languages.values()))


def fold_letters(simple: str, tables: Iterable[Sequence[str]]) -> str:
    """Write alike the letters that some languages take for the same, one for one."""
    for letters in filter(None, tables):
        simple = simple.translate(_table(*letters))
    return simple


def is_asked(text: str) -> bool:
    """Whether a text ends in a question mark."""
    return text.rstrip(" !\uff01").endswith(("?", "\uff1f"))


class Spelling:
    """Rewrites simplified text with a language's spellings, less its empty words."""

    def __init__(self, voice: Mapping[str, Any]) -> None:
        """Prepare the rewrites. Without spaces, a word may begin anywhere."""
        self._voice = voice
        spaced = self._spaced = voice["spaced"]
        self._silent = str.maketrans("", "", "'" + voice.get("silent_letters", ""))
        rewrites = voice["spellings"] | dict.fromkeys(voice["skip"], "")
        self._rewrites = {
            self._folded(simplify(old)): self._folded(simplify(new))
            for old, new in rewrites.items()
        }
        longest_first = sorted(self._rewrites, key=len, reverse=True)
        known = "|".join(map(re.escape, longest_first)) or "(?!)"
        self._known = re.compile(rf"(?<!\S)(?:{known})(?!\S)" if spaced else known)

    def respaced(self, simple: str) -> str:
        """Fold the letters, and drop the spaces where they mean nothing."""
        return self._folded(simple if self._spaced else simple.replace(" ", ""))

    def words(self, simple: str) -> list[str]:
        """Split into words or, in a language without spaces, into characters."""
        text = self._known.sub(
            lambda found: self._rewrites[found[0]], self.respaced(simple)
        )
        text = text.translate(self._silent)
        return text.split() if self._spaced else list(text)

    def joined(self, text: str) -> str:
        """Spell a piece of a template as heard words are spelled."""
        return "".join(self.words(simplify(text)))

    def numbers(self, values: Sequence[int] = _SPELLED) -> dict[str, int]:
        """Return each way to spell some numbers. Too slow for the event loop."""
        return {
            word: value
            for text, value in _written_out(self._voice["numbers"], values).items()
            if (word := self.joined(text))
        }

    def _folded(self, simple: str) -> str:
        return fold_letters(simple, [self._voice["same_letters"]])


@cache
def _written_out(language: str, values: Sequence[int]) -> dict[str, int]:
    engine = RbnfEngine.for_language(language)
    return {
        text: value
        for value in values
        for rules, text in engine.format_number(value).text_by_ruleset.items()
        if not rules.endswith(("financial", "days"))
    }
