"""One spelling for the many ways in which speech-to-text writes the same words."""

from collections.abc import Iterable, Mapping
import re
from typing import Final
import unicodedata

# Stands in for a person's name. It is no letter, so `simplify` lets no one type it.
NAME: Final = "\ue000"

_FOLDED: Final = {
    **{katakana: katakana - 0x60 for katakana in range(ord("ァ"), ord("ヶ") + 1)},
    ord("\N{RIGHT SINGLE QUOTATION MARK}"): ord("'"),
}
# Punctuation and symbols go, but for the point in 1.5 and the apostrophe in I'm.
_NOT_WORDS: Final = re.compile(
    r"(?:[^\w.']|_|(?<!\d)\.|\.(?!\d)|(?<!\w)'|'(?!\w))+",
)


def simplify(text: str) -> str:
    """Fold width, letter case and kana, and leave words with single spaces."""
    folded = unicodedata.normalize("NFKC", text).casefold().translate(_FOLDED)
    return _NOT_WORDS.sub(" ", folded).strip()


def is_asked(text: str) -> bool:
    """Whether a text ends in a question mark."""
    return text.rstrip(" !\N{FULLWIDTH EXCLAMATION MARK}").endswith(
        ("?", "\N{FULLWIDTH QUESTION MARK}")
    )


class Spelling:
    """Rewrites simplified text with a language's spellings, less its empty words."""

    def __init__(
        self, spellings: Mapping[str, str], skip: Iterable[str], *, spaced: bool
    ) -> None:
        """Prepare the rewrites. Without spaces, a word may begin anywhere."""
        self._spaced = spaced
        self._rewrites = {
            simplify(old): simplify(new) for old, new in spellings.items()
        }
        self._rewrites |= {simplify(word): "" for word in skip}
        longest_first = sorted(self._rewrites, key=len, reverse=True)
        known = "|".join(map(re.escape, longest_first))
        self._known = re.compile(rf"(?<!\S)(?:{known})(?!\S)" if spaced else known)

    def respaced(self, simple: str) -> str:
        """Drop the spaces, in a language where they mean nothing."""
        return simple if self._spaced else simple.replace(" ", "")

    def words(self, simple: str) -> list[str]:
        """Split into words or, in a language without spaces, into characters."""
        text = self._known.sub(
            lambda found: self._rewrites[found[0]], self.respaced(simple)
        )
        # A long vowel is marked or not at the transcriber's whim.
        text = text.replace("'", "").replace("ー", "")
        return text.split() if self._spaced else list(text)

    def joined(self, text: str) -> str:
        """Spell a piece of a template as heard words are spelled."""
        return "".join(self.words(simplify(text)))
