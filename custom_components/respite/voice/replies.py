"""What Assist answers, in one language."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from homeassistant.util import dt as dt_util

from ..core.vocabulary import Profile
from .understanding.durations import break_down
from .understanding.requests import DURING_REST, Ask


@dataclass(frozen=True, slots=True)
class ReplyWriter:
    """A language file's `voice` section. Values are filled in once, and stay text."""

    voice: Mapping[str, Any]
    quiet: bool = False

    def say(self, key: str, **values: str) -> str:
        """Return a reply, in its short form during quiet hours."""
        forms: str | list[str] = self.voice["replies"][key]
        form = forms if isinstance(forms, str) else forms[-1 if self.quiet else 0]
        return form.format(**values)

    def who(self, ask: Ask, heard: str | None, name: str) -> str:
        """Give a sentence to say instead. Replies are cached: none echoes illness."""
        command = self.voice["commands"][ask]
        if not heard or ask in DURING_REST or "discreet" in command:
            heard = command.get("discreet", command["say"][0])
        sentence = str(heard).strip(" .!?。！？")
        return self.say("who", sentence=self.say("named", name=name, sentence=sentence))

    def duration(self, duration: timedelta) -> str:
        """Put a length of time into words."""
        words = self.voice["words"]
        separator: str = words["between_units"]
        return separator.join(
            words[unit][0 if count == 1 else -1].format(count=count)
            for unit, count in break_down(duration)
        )

    def time(self, moment: datetime) -> str:
        """Put a time of day into words."""
        local = dt_util.as_local(moment)
        form: str = self.voice["words"]["time" if local.minute else "time_on_the_hour"]
        return form.format(hour=local.hour, minute=local.minute)

    def events(self, events: Iterable[str]) -> str:
        """Join the events of a day."""
        separator: str = self.voice["words"]["between_events"]
        return separator.join(events)

    def profile(self, profile: Profile) -> str:
        """Name a profile."""
        name: str = self.voice["words"]["profiles"][profile]
        return name
