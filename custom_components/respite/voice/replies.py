"""What Assist answers, in one language."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from homeassistant.util import dt as dt_util

from .understanding.durations import break_down
from .understanding.requests import ABOUT_REST, Request


@dataclass(frozen=True, slots=True)
class ReplyWriter:
    """A language file's `voice` section. Values are filled in once, and stay text."""

    voice: Mapping[str, Any]
    brief: bool = False

    def say(self, key: str, **values: str) -> str:
        """Return a reply, in its short form where it should be brief."""
        forms: str | list[str] = self.voice["replies"][key]
        form = forms if isinstance(forms, str) else forms[-1 if self.brief else 0]
        return form.format(**values)

    def who(self, request: Request, heard: str | None, name: str) -> str:
        """Give a sentence that asks the same. Replies are cached: none has illness."""
        if heard and request.ask not in ABOUT_REST:
            sentence = heard.strip(" .!?。！？")
        else:
            command = self.voice["commands"][request.plain_ask]
            forms = command.get("suggest", command["say"][0])
            variant = next(iter(request.choices.values()), "plain")
            sentence = (
                forms
                if isinstance(forms, str)
                else forms.get(variant, forms.get("plain"))
            )
            if request.area:
                sentence = self.say("placed", sentence=sentence, area=request.area.name)
            if request.open_ended:
                sentence = self.say("untimed", sentence=sentence)
            elif request.until:
                end = request.until.moment(
                    dt_util.utcnow(), dt_util.get_default_time_zone()
                )
                sentence = self.say("ended", sentence=sentence, time=self.moment(end))
            elif request.duration:
                length = self.duration(request.duration)
                sentence = self.say("timed", sentence=sentence, duration=length)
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
        forms = self.voice["words"]["time" if local.minute else "time_on_the_hour"]
        form: str = forms if isinstance(forms, str) else forms[local.hour != 1]
        return form.format(hour=local.hour, minute=local.minute)

    def moment(self, moment: datetime) -> str:
        """Put a moment ahead into words, with its day unless that is today."""
        days = (dt_util.as_local(moment).date() - dt_util.now().date()).days
        words = self.voice["words"]
        form: str = words["days_ahead"][min(days, 2)]
        weekday = words["weekdays"][dt_util.as_local(moment).weekday()]
        return form.format(time=self.time(moment), weekday=weekday)

    def joined(self, *sentences: str) -> str:
        """Join sentences."""
        return (" " if self.voice["spaced"] else "").join(sentences)

    def events(self, events: Iterable[str]) -> str:
        """Join the events of a day."""
        return str(self.voice["words"]["between_events"]).join(events)

    def profile(self, profile: str) -> str:
        """Name a profile."""
        return str(self.voice["words"]["profiles"][profile])
