"""Whether a sentence tells of the speaker's pain, or asks for a stretch to stop.

Missing pain is worse than ending a stretch early. So a word of either kind counts
unless it is known to be about something else, and the speaker's body outweighs that.
"""

from collections.abc import Mapping
from enum import Enum, auto
import re
from typing import Any, Final

from .spelling import Spelling, simplify

_CLAUSE_END: Final = re.compile(r"[,.;:!?…、。\uff0c\uff1b\uff01\uff1f]")


class Halting(Enum):
    """Why a sentence ends a stretch."""

    PAIN = auto()
    STOP = auto()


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

    def read(self, text: str) -> Halting | None:
        """Read a text as it was heard, both whole and clause by clause."""
        pieces = [
            self._spelling.respaced(simplify(piece))
            for piece in (text, *_CLAUSE_END.split(text))
        ]
        whole = pieces[0]

        def counts(word: re.Pattern[str], exception: re.Pattern[str]) -> bool:
            left = (word.search(exception.sub(" ", piece)) for piece in pieces)
            return bool(word.search(whole) and (self._own.search(whole) or any(left)))

        if counts(self._pain, self._not_pain):
            return Halting.PAIN
        if counts(self._stop, self._not_stop) and not self._unless.search(whole):
            return Halting.STOP
        return None
