"""Finds the language, the name and the request in what was heard."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
import re
from typing import Final

from homeassistant.core import HomeAssistant

from ...coach import Coach
from ...core.phrasebook import Phrasebook, match_language
from .grammar import Grammar
from .requests import Request
from .spelling import NAME, is_asked, simplify

# No command is this long, and the limit bounds the work that any text can cause.
LONGEST_SENTENCE: Final = 200
_REMEMBERED: Final = 128


@dataclass(frozen=True, slots=True)
class Understood:
    """A request, its language, and the entry ids of the people whose name it held."""

    request: Request
    language: str
    named: frozenset[str] = frozenset()


class Names:
    """The ways to say each person's name. A name is looked for, never compiled."""

    def __init__(self, titles: Mapping[str, str]) -> None:
        """Take the names by entry id. A whole name outranks part of another's."""
        whole: dict[str, set[str]] = {}
        short: dict[str, set[str]] = {}
        for entry_id, title in titles.items():
            if words := simplify(title).split():
                for name in (" ".join(words), "".join(words)):
                    whole.setdefault(name, set()).add(entry_id)
                # Japanese and Chinese put the given name last.
                for name in words[:1] if words[0].isascii() else words:
                    short.setdefault(name, set()).add(entry_id)
        self._owners = short | whole
        self.spoken = tuple(sorted(self._owners, key=len, reverse=True))

    def owners(self, name: str) -> frozenset[str]:
        """Return who goes by a name."""
        return frozenset(self._owners.get(simplify(name), ()))

    def marked(self, simple: str) -> Iterator[tuple[str, frozenset[str]]]:
        """Yield the text with each name that it may hold marked."""
        for name in self.spoken:
            if name in simple:
                alone = re.escape(name)
                if name.isascii():
                    alone = rf"(?<![a-z]){alone}(?![a-z])"
                if (text := re.sub(alone, NAME, simple, count=1)) != simple:
                    yield text, frozenset(self._owners[name])


def names_of(coaches: Iterable[Coach]) -> Names:
    """Return the names that people have now. An entry can be renamed at any time."""
    return _names(tuple((coach.entry.entry_id, coach.entry.title) for coach in coaches))


@lru_cache(maxsize=1)
def _names(titles: tuple[tuple[str, str], ...]) -> Names:
    return Names(dict(titles))


class Sentences:
    """Every language's grammar. Each is compiled when its script is first heard."""

    def __init__(
        self, hass: HomeAssistant, phrasebooks: Mapping[str, Phrasebook]
    ) -> None:
        self._hass = hass
        self._phrasebooks = phrasebooks
        self._scripts = {
            language: re.compile(book.voice["script"])
            for language, book in phrasebooks.items()
        }
        self._grammars: dict[str, Grammar] = {}
        # Assist answers a repeated command from a cache, so we must be as quick.
        self._not_ours: deque[int] = deque(maxlen=_REMEMBERED)

    async def async_understand(
        self, text: str, expected: str, names: Names
    ) -> Understood | None:
        """Read the text in whichever language it fits, the expected one first."""
        if (digest := hash((text, names.spoken))) in self._not_ours:
            return None
        # Folding can lengthen a text, so both forms are measured.
        if (
            len(text) > LONGEST_SENTENCE
            or len(simple := simplify(text)) > LONGEST_SENTENCE
        ):
            return None
        likely = [
            name for name, script in self._scripts.items() if script.search(simple)
        ]
        if len(likely) > 1:
            first = match_language(expected, likely)
            likely.sort(key=lambda language: language != first)
        asked = is_asked(text)
        for language in likely:
            grammar = self._grammars.get(language) or await self._async_compile(
                language
            )
            unnamed = grammar.read(simple, asked=asked)
            for marked, named in names.marked(simple):
                request = grammar.read(marked, asked=asked)
                # "Skip stretch break" is not someone called Skip asking for one.
                if request and unnamed in {None, request}:
                    return Understood(request, language, named)
            if unnamed:
                return Understood(unnamed, language)
        self._not_ours.append(digest)
        return None

    async def _async_compile(self, language: str) -> Grammar:
        voice = self._phrasebooks[language].voice
        grammar = await self._hass.async_add_executor_job(Grammar, voice)
        return self._grammars.setdefault(language, grammar)
