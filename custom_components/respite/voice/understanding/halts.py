"""Whether a sentence tells of the speaker's pain, or asks for a stretch to stop.

Missing pain is worse than ending a stretch early. So a word of pain counts unless it is
known to be about something else, and a word of stopping only if nothing else is named.
"""

from collections.abc import Mapping
from enum import Enum, auto
import re
from typing import Any, Final

from .spelling import Spelling, simplify

_CLAUSE_END: Final = re.compile(r"[,.;:!?…、。\uff0c\uff1b\uff01\uff1f]")
# Stands in for a word of stopping. `simplify` lets no one type it.
_STOP: Final = "#"


class Halting(Enum):
    """Why a sentence ends a stretch."""

    PAIN = auto()
    STOP = auto()


class Halts:
    """The patterns under `halts` in a language file."""

    def __init__(self, voice: Mapping[str, Any], spelling: Spelling) -> None:
        """Compile them. In each, `<body>` and `<pain>` stand for those patterns."""
        texts = {key: "|".join(each) for key, each in voice["halts"].items()}

        def compiled(key: str) -> re.Pattern[str]:
            text = texts[key]
            for name in ("pain", "body"):
                text = text.replace(f"<{name}>", f"(?:{texts[name]})")
            return re.compile(text)

        self._spelling = spelling
        self._pain, self._elsewhere = compiled("pain"), compiled("elsewhere")
        self._stop, self._beside = compiled("stop"), compiled("beside")
        self._own, self._unless = compiled("own"), compiled("unless")

    def read(self, text: str) -> Halting | None:
        """Read a text as it was heard, both whole and clause by clause."""
        pieces = [
            self._spelling.respaced(simplify(piece))
            for piece in (text, *_CLAUSE_END.split(text))
        ]
        whole = pieces[0]
        is_own = self._own.search(whole)
        if self._pain.search(whole) and (is_own or any(map(self._hurts, pieces))):
            return Halting.PAIN
        if self._stop.search(whole) and not self._unless.search(whole):
            return Halting.STOP if is_own or any(map(self._stops, pieces)) else None
        return None

    def _hurts(self, piece: str) -> bool:
        return bool(self._pain.search(self._elsewhere.sub(" ", piece)))

    def _stops(self, piece: str) -> bool:
        marked, found = self._stop.subn(_STOP, piece)
        return bool(found) and not self._beside.sub("", marked).strip(f"{_STOP} '")
