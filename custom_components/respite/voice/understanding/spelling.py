"""One spelling for the many ways in which speech-to-text writes the same words."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
import re
from typing import Any, Final
import unicodedata

from ...core.phrasebook import Phrasebooks
from . import figures

# Stands in for a person's name. It is no letter, so `simplify` lets no one type it.
NAME: Final = "\ue000"

# Punctuation and symbols go, but for those in 1.5, 10:30, -5 and I'm.
_NOT_WORDS: Final = re.compile(
    r"(?:[^\w.:'-]|_|(?<!\d)[.:]|[.:](?!\d)|(?<!\w)'|'(?!\w)"
    r"|(?<=[\da-zà-ÿ])-|-(?!\d))+",
)
_table = cache(str.maketrans)


def simplify(text: str) -> str:
    """Fold width, letter case and figures, and leave words with single spaces."""
    folded = unicodedata.normalize("NFKC", figures.spaced(text)).casefold()
    plain = figures.as_decimals(folded).replace("’", "'")
    return figures.kept_apart(_NOT_WORDS.sub(" ", plain).strip())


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
    return text.rstrip(" !\N{FULLWIDTH EXCLAMATION MARK}").endswith(
        ("?", "\N{FULLWIDTH QUESTION MARK}")
    )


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

    def _folded(self, simple: str) -> str:
        return fold_letters(simple, [self._voice["same_letters"]])
