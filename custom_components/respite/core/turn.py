"""One decision: all that it may read, and all that it asks for."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime, time, tzinfo
from typing import Protocol

from .commands import SpokenAt
from .effects import Effect
from .phrasebook import Line, Phrasebook, Phrasebooks
from .sensing.signals import Signals
from .settings import AUTO_LANGUAGE, Settings
from .times import LATEST, Span, daily_window


class Housemates(Protocol):
    """What a person's rules may ask about the rooms and the others in them."""

    def another_is_on_call(self, speaker: str | None, area: str | None) -> bool:
        """Whether someone else's call is in the room of a stretch asked for there."""

    def is_theirs_to_rest_in(self, area: str | None, named: Sequence[str]) -> bool:
        """Whether an area is among those `named` or, with none, is nobody else's."""

    def is_their_room(self, area: str | None) -> bool:
        """Whether an area is known to be part of the room in which they work."""

    def has_area(self, area: str | None) -> bool:
        """Whether the home has an area."""

    def speaker_in(
        self, areas: Sequence[str], preferred: Iterable[str | None]
    ) -> str | None:
        """Return a speaker in some areas, one that is `preferred` if possible."""


@dataclass(slots=True, kw_only=True, repr=False, eq=False)
class Turn:
    """The inputs of one decision, and a place to collect its outputs."""

    name: str
    now: datetime
    zone: tzinfo
    settings: Settings
    signals: Signals
    housemates: Housemates
    home_language: str
    phrasebooks: Phrasebooks
    new_run: Callable[[], str]

    effects: list[Effect] = field(default_factory=list)
    deadline: datetime | None = None
    reply: str | None = None

    def emit(self, *effects: Effect) -> None:
        """Ask for effects, in this order."""
        self.effects.extend(effects)

    def wake_at(self, *moments: datetime | None) -> None:
        """Ask for another turn no later than each moment that is still ahead."""
        for moment in moments:
            if moment and self.now < moment < (self.deadline or LATEST):
                self.deadline = moment

    def is_before(self, moment: datetime) -> bool:
        """Whether a moment is still ahead. If so, ask for another turn then."""
        self.wake_at(moment)
        return self.now < moment

    def is_within(self, span: Span | None) -> bool:
        """Whether a span holds now. Ask for another turn as it opens or closes."""
        if span is None:
            return False
        self.wake_at(span.start, span.end)
        return self.now in span

    def under_way(self, spans: Sequence[Span]) -> Span | None:
        """Return the last of some spans that holds now."""
        return [None, *filter(self.is_within, spans)][-1] if spans else None

    def window(self, start: time | None, end: time | None, at: datetime) -> Span | None:
        """Return the daily window that is open at a moment, or else the next."""
        if start is None or end is None or start == end:
            return None
        return daily_window(start, end, at, self.zone)

    def language(self, voice: SpokenAt | None = None) -> str:
        """Return the language for something that starts now."""
        wanted = self.settings.language
        if wanted == AUTO_LANGUAGE:
            wanted = voice.language if voice else self.home_language
        return self.phrasebooks.best(wanted)

    def own_line(self, text: str) -> Line:
        """Return people's own text, in their language even if Respite lacks it."""
        if self.settings.language != AUTO_LANGUAGE:
            return Line(text, self.language())
        home = self.home_language
        return Line(text, self.phrasebooks.match(home) or home)

    def text(self, key: str, language: str | None = None) -> str:
        """Return a fixed line in one language."""
        return self.phrasebooks.nearest(language or self.language()).lines[key]

    def lines(
        self, pick: Callable[[Phrasebook], str], language: str
    ) -> tuple[Line, ...]:
        """Return a line in a language, then in the second one if that is set."""
        languages = dict.fromkeys((language, self.settings.second_language or language))
        return tuple(Line(pick(self.phrasebooks[each]), each) for each in languages)

    def fixed_lines(self, key: str, language: str) -> tuple[Line, ...]:
        """Return a fixed line to be spoken."""
        return self.lines(lambda book: book.lines[key], language)

    def answer(self, key: str, voice: SpokenAt | None) -> None:
        """Make a fixed line the reply, if the request was spoken."""
        if voice:
            self.reply = self.text(key, self.phrasebooks.best(voice.language))
