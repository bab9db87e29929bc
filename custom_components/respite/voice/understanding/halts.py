"""Whether a sentence tells of the speaker's pain, or asks for a stretch to stop.

Missing pain is worse than ending a stretch early. So a word of either kind counts
unless it is known to be about something else, and the speaker's body outweighs that.
"""

from collections.abc import Mapping
import re
from typing import Any, Final

from .spelling import Spelling, simplify

_CLAUSE_END: Final = re.compile(r"[,.;:!?…、。\uff0c\uff1b\uff01\uff1f]")


class Halts:
    """The patterns under `halts` in a language file."""

    def __init__(self, voice: Mapping[str, Any], spelling: Spelling) -> None:
        """Compile them. In each, a name such as `<body>` stands for those patterns."""
        texts = {key: "|".join(each) for key, each in voice["halts"].items()}

        def compiled(key: str) -> re.Pattern[str]:
            text = texts[key]
            for name in ("pain", "stop", "body", "device", "thing"):
                text = text.replace(f"<{name}>", f"(?:{texts[name]})")
            return re.compile(text)

        self._spelling = spelling
        self._pain, self._not_pain = compiled("pain"), compiled("not_pain")
        self._stop, self._not_stop = compiled("stop"), compiled("not_stop")
        self._own, self._unless = compiled("own"), compiled("unless")

    def tells_of_pain(self, text: str) -> bool:
        """Whether a text, as it was heard, has a word of pain that counts."""
        return self._counts(self._pain, self._not_pain, text)

    def asks_to_stop(self, text: str) -> bool:
        """Whether it has a word of stopping that counts, and no negation of it."""
        is_negated = self._unless.search(self._spelled(text))
        return not is_negated and self._counts(self._stop, self._not_stop, text)

    def _counts(self, word: re.Pattern[str], other: re.Pattern[str], text: str) -> bool:
        """Look for a word outside its `other` uses, whole and clause by clause."""
        if not word.search(whole := self._spelled(text)):
            return False
        pieces = (whole, *map(self._spelled, _CLAUSE_END.split(text)))
        return bool(self._own.search(whole)) or any(
            word.search(other.sub(" ", piece)) for piece in pieces
        )

    def _spelled(self, text: str) -> str:
        return self._spelling.respaced(simplify(text))
