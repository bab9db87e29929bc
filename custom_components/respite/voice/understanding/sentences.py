"""Finds the language, the name and the request in what was heard."""

from collections import deque
from collections.abc import Awaitable, Callable, Iterator, Mapping
from dataclasses import dataclass
import re
from typing import Final

from ...core.phrasebook import Phrasebooks
from .areas import Areas
from .grammar import Grammar
from .requests import Request
from .spelling import NAME, fold_letters, is_asked, simplify, spoken_name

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

    def __init__(self, titles: Mapping[str, str], languages: Phrasebooks) -> None:
        """Take the names by entry id. A whole name outranks part of another's."""
        self.titles = titles
        self._languages = languages
        whole: dict[str, set[str]] = {}
        short: dict[str, set[str]] = {}
        for entry_id, title in titles.items():
            if words := spoken_name(title, languages).split():
                for name in (" ".join(words), "".join(words)):
                    whole.setdefault(name, set()).add(entry_id)
                # In other scripts, the given name may come last.
                for name in words[:1] if words[0].isascii() else words:
                    short.setdefault(name, set()).add(entry_id)
        self._owners = short | whole
        self.spoken = tuple(sorted(self._owners, key=len, reverse=True))

    def owners(self, name: str) -> frozenset[str]:
        """Return who goes by a name."""
        return frozenset(self._owners.get(spoken_name(name, self._languages), ()))

    def marked(self, simple: str) -> Iterator[tuple[str, frozenset[str]]]:
        """Yield the text with each name that it may hold marked."""
        folded = fold_letters(simple, (book.voice for book in self._languages.values()))
        for name in filter(folded.__contains__, self.spoken):
            alone = rf"(?<![a-z]){re.escape(name)}(?![a-z])"
            if found := re.search(alone if name.isascii() else re.escape(name), folded):
                text = simple[: found.start()] + NAME + simple[found.end() :]
                yield text, frozenset(self._owners[name])


class Sentences:
    """Every language's grammar. Each is compiled when its script is first heard."""

    def __init__(
        self, phrasebooks: Phrasebooks, in_executor: Callable[..., Awaitable[Grammar]]
    ) -> None:
        self._in_executor = in_executor
        self._phrasebooks = phrasebooks
        self._scripts = {
            language: re.compile(book.voice["script"])
            for language, book in phrasebooks.items()
        }
        self._grammars: dict[str, Grammar] = {}
        # Assist answers a repeated command from a cache, so we must be as quick.
        self._not_ours: deque[int] = deque(maxlen=_REMEMBERED)

    async def async_understand(
        self, text: str, expected: str, names: Names, areas: Areas
    ) -> Understood | None:
        """Read the text in whichever language it fits, the expected one first."""
        if (digest := hash((text, names.spoken, areas.labels))) in self._not_ours:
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
            first = self._phrasebooks.match(expected)
            likely.sort(key=lambda language: language != first)
        asked = is_asked(text)
        for language in likely:
            grammar = self._grammars.get(language) or await self._async_compile(
                language
            )
            unnamed = grammar.read(simple, areas[language], asked=asked)
            for marked, named in names.marked(simple):
                request = grammar.read(marked, areas[language], asked=asked)
                # "Skip stretch break" is not someone called Skip asking for one.
                if request and unnamed in (None, request):
                    return Understood(request, language, named)
            if unnamed:
                return Understood(unnamed, language)
        self._not_ours.append(digest)
        return None

    async def _async_compile(self, language: str) -> Grammar:
        voice = self._phrasebooks[language].voice
        grammar = await self._in_executor(Grammar, voice)
        return self._grammars.setdefault(language, grammar)
