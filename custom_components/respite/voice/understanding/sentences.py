"""Finds the language, the name and the request in what was heard."""

from collections import deque
from collections.abc import Awaitable, Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
import re
from typing import Final

from ...core.phrasebook import Phrasebooks
from .grammar import Grammar
from .halts import Halting
from .labels import Labels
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
        folded = fold_letters(
            simple, (b.same_letters for b in self._languages.values())
        )
        for name in filter(folded.__contains__, self.spoken):
            alone = rf"(?<![a-z]){re.escape(name)}(?![a-z])"
            if found := re.search(alone if name.isascii() else re.escape(name), folded):
                text = simple[: found.start()] + NAME + simple[found.end() :]
                yield text, frozenset(self._owners[name])


class Sentences:
    """The grammar of each language that is in use. It is compiled when first needed."""

    def __init__(
        self, phrasebooks: Phrasebooks, in_executor: Callable[..., Awaitable[Grammar]]
    ) -> None:
        self._in_executor = in_executor
        self._phrasebooks = phrasebooks
        self._scripts = {
            language: re.compile(book.script)
            for language, book in phrasebooks.items()
            if book.script
        }
        self._grammars: dict[str, Grammar] = {}
        # Assist answers a repeated command from a cache, so we must be as quick.
        self._not_ours: deque[int] = deque(maxlen=_REMEMBERED)

    async def async_understand(
        self, text: str, tags: tuple[str, ...], names: Names, labels: Labels
    ) -> Understood | None:
        """Read the text in the languages of some tags, and then by its script."""
        if (digest := hash((text, tags, names.spoken, labels.kinds))) in self._not_ours:
            return None
        simple, asked = _simplified(text), is_asked(text)
        for language in self._likely(simple, tags):
            grammar = await self._async_grammar(language)
            unnamed = grammar.read(simple, labels[language], asked=asked)
            for marked, named in names.marked(simple):
                request = grammar.read(marked, labels[language], asked=asked)
                # "Skip stretch break" is not someone called Skip asking for one.
                if request and unnamed in (None, request):
                    return Understood(request, language, named)
            if unnamed:
                return Understood(unnamed, language)
        self._not_ours.append(digest)
        return None

    async def async_halting(self, text: str, tags: tuple[str, ...]) -> Halting | None:
        """Return why a text ends a stretch, if it does."""
        text = text[:LONGEST_SENTENCE]
        likely = self._likely(simplify(text), tags)
        # One language's word for stopping may be any word of another.
        is_expected = likely[:1] == [self._phrasebooks.match(tags[0])]
        for language in likely[:1] if is_expected else likely:
            grammar = await self._async_grammar(language)
            if halting := grammar.halts.read(text):
                return halting
        return None

    def _likely(self, simple: str, tags: Iterable[str]) -> list[str]:
        by_script = [
            code for code, script in self._scripts.items() if script.search(simple)
        ]
        matched = filter(None, map(self._phrasebooks.match, tags))
        in_use = (c for c in matched if c in by_script or c not in self._scripts)
        return list(dict.fromkeys((*in_use, *by_script))) if simple else []

    async def _async_grammar(self, language: str) -> Grammar:
        if language not in self._grammars:
            book = self._phrasebooks[language]
            grammar = await self._in_executor(lambda: Grammar(book.voice))
            self._grammars.setdefault(language, grammar)
        return self._grammars[language]


def _simplified(text: str) -> str:
    """Return nothing for a text that is too long. Folding can lengthen one."""
    simple = simplify(text) if len(text) <= LONGEST_SENTENCE else ""
    return simple if len(simple) <= LONGEST_SENTENCE else ""
