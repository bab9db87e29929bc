"""What Assist answers, in one language."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import Any, Final

from homeassistant.util import dt as dt_util

from .understanding.requests import DURING_REST, Ask, Request

_ABOUT_REST: Final = DURING_REST | {Ask.START_REST, Ask.RENEW_REST, Ask.STOP_REST}


class ReplyWriter:
    """A language file's `voice` section. Values are filled in once, and stay text."""

    def __init__(self, voice: Mapping[str, Any], *, brief: bool = False) -> None:
        self.voice = voice
        self.words = voice["words"]
        self._brief = brief

    def say(self, key: str, **values: str) -> str:
        """Return a reply, in its short form where it should be brief."""
        forms: str | list[str] = self.voice["replies"][key]
        form = forms if isinstance(forms, str) else forms[-1 if self._brief else 0]
        return form.format(**values)

    def who(self, request: Request, heard: str | None, name: str) -> str:
        """Give a sentence that asks the same. Replies are cached: none has illness."""
        if heard and request.ask not in _ABOUT_REST:
            sentence = heard.strip(" .!?。！？")
        else:
            sentence = self.suggestion(request)
        return self.say("who", sentence=self.say("named", name=name, sentence=sentence))

    def suggestion(self, request: Request) -> str:
        """Return a sentence that makes a request."""
        command = self.voice["commands"][request.plain_ask]
        forms = command.get("suggest", command["say"][0])
        variant = next(iter(request.choices.values()), "plain")
        sentence: str = (
            forms if isinstance(forms, str) else forms.get(variant, forms.get("plain"))
        )
        if request.area:
            sentence = self.say("placed", sentence=sentence, area=request.area.name)
        if request.open_ended:
            return self.say("untimed", sentence=sentence)
        if until := request.until:
            end = until.moment(dt_util.utcnow(), dt_util.get_default_time_zone())
            return self.say("ended", sentence=sentence, time=self.moment(end))
        if length := request.duration:
            return self.say("timed", sentence=sentence, duration=self.duration(length))
        return sentence

    def duration(self, duration: timedelta) -> str:
        """Put a length of time into words, in the units that are worth saying."""
        minutes, seconds = divmod(round(duration.total_seconds()), 60)
        hours, minutes = divmod(minutes, 60)
        days, hours = divmod(hours, 24)
        counts = [("days", days), ("hours", hours), ("minutes", minutes)]
        separator: str = self.words["between_units"]
        return separator.join(
            self.words[unit][0 if count == 1 else -1].format(count=count)
            for unit, count in [c for c in counts if c[1]] or [("seconds", seconds)]
        )

    def time(self, moment: datetime) -> str:
        """Put a time of day into words."""
        local = dt_util.as_local(moment)
        forms = self.words["time" if local.minute else "time_on_the_hour"]
        form: str = forms if isinstance(forms, str) else forms[local.hour != 1]
        return form.format(hour=local.hour, minute=local.minute)

    def moment(self, moment: datetime) -> str:
        """Put a moment ahead into words, with its day unless that is today."""
        days = (dt_util.as_local(moment).date() - dt_util.now().date()).days
        form: str = self.words["days_ahead"][min(days, 2)]
        weekday = self.words["weekdays"][dt_util.as_local(moment).weekday()]
        return form.format(time=self.time(moment), weekday=weekday)

    def joined(self, *sentences: str) -> str:
        """Join sentences."""
        return (" " if self.voice["spaced"] else "").join(sentences)
