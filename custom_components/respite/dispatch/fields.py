"""Reading the fields of a request, with a translated error for each bad one.

A voluptuous schema on the action would refuse bad input in English only.
"""

from collections.abc import Iterable, Mapping
from datetime import timedelta
from typing import Any
import unicodedata

from homeassistant.core import HomeAssistant, valid_entity_id
from homeassistant.helpers import config_validation as cv
import voluptuous as vol

from ..core import limits
from ..core.commands import Cue
from ..home.errors import refusal
from ..home.rooms import async_is_group
from ..home.speakers.speaker import SPEAKER_DOMAINS

_UNREADABLE = (vol.Invalid, ValueError, TypeError, OverflowError)


class Fields:
    """The data of one request. A field that is null counts as not given."""

    def __init__(self, hass: HomeAssistant, data: Mapping[str, Any]) -> None:
        """Read from that data."""
        self._hass = hass
        self._unread = {key: value for key, value in data.items() if value is not None}

    def check_all_read(self) -> None:
        """Refuse a field that the action does not have."""
        for name in self._unread:
            raise refusal("invalid_field", field=name)

    def choice[T: str](self, name: str, choices: Iterable[T]) -> T | None:
        """Read one of some names, in any letter case."""
        if name not in self._unread:
            return None
        return self.required_choice(name, choices)

    def required_choice[T: str](self, name: str, choices: Iterable[T]) -> T:
        """Read one of some names, which must be there."""
        value, known = self._unread.pop(name, ""), {c.casefold(): c for c in choices}
        if isinstance(value, str) and (found := known.get(_plain(value))):
            return found
        listed = ", ".join(known.values())
        raise refusal("unknown_choice", field=name, value=value, choices=listed)

    def duration(
        self, longest: timedelta = limits.LONGEST_DURATION
    ) -> timedelta | None:
        """Read seconds, `HH:MM:SS` or a mapping such as `minutes: 30`."""
        if (value := self._unread.pop("duration", None)) is None:
            return None
        error = refusal("invalid_duration", limit=longest // timedelta(hours=1))
        try:
            duration: timedelta = cv.time_period(
                _plain(value) if isinstance(value, str) else value
            )
        except _UNREADABLE as err:
            raise error from err
        if isinstance(value, bool) or not timedelta() < duration <= longest:
            raise error
        return duration

    def flag(self, name: str) -> bool:
        """Read a yes or no."""
        try:
            return cv.boolean(self._unread.pop(name, False))
        except vol.Invalid as err:
            raise refusal("invalid_field", field=name) from err

    def count(self) -> int | None:
        """Read how many are wanted."""
        if (value := self._unread.pop("count", None)) is None:
            return None
        count = _number(value, 1, limits.MOST_LINES)
        if count is None or not count.is_integer():
            raise refusal("invalid_count", limit=limits.MOST_LINES)
        return int(count)

    def message(self) -> str:
        """Read something to say."""
        if (message := _text(self._unread.pop("message", None))) is None:
            raise refusal("invalid_message", limit=limits.LONGEST_MESSAGE)
        return message

    def speaker(self) -> str | None:
        """Read a player or satellite that exists and is no group."""
        if (value := self._unread.pop("speaker", None)) is None:
            return None
        entity_id = value.strip().lower() if isinstance(value, str) else ""
        state = self._hass.states.get(entity_id) if valid_entity_id(entity_id) else None
        if state is None or state.domain not in SPEAKER_DOMAINS:
            raise refusal("unknown_speaker", speaker=value)
        if async_is_group(self._hass, entity_id):
            raise refusal("group_speaker", speaker=entity_id)
        return entity_id

    def cues(self) -> tuple[Cue, ...]:
        """Read a person's own cues."""
        if (value := self._unread.pop("cues", None)) is None:
            return ()
        if isinstance(value, list) and 0 < len(value) <= limits.MOST_CUES:
            cues = tuple(filter(None, map(_cue, value)))
            if len(cues) == len(value):
                return cues
        raise refusal(
            "invalid_cues",
            count=limits.MOST_CUES,
            shortest=limits.SHORTEST_CUE_SECONDS,
            longest=limits.LONGEST_CUE_SECONDS,
            limit=limits.LONGEST_MESSAGE,
        )


def _plain(typed: str) -> str:
    """Fold letter case, and the full-width forms that an input method types."""
    return unicodedata.normalize("NFKC", typed).strip().casefold()


def _cue(value: object) -> Cue | None:
    if not isinstance(value, Mapping) or set(value) != {"text", "seconds"}:
        return None
    text = _text(value["text"])
    seconds = _number(
        value["seconds"], limits.SHORTEST_CUE_SECONDS, limits.LONGEST_CUE_SECONDS
    )
    return Cue(seconds, text) if text and seconds else None


def _text(value: object) -> str | None:
    # A template that renders to "42" arrives as a number.
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        return None
    text = str(value).strip()
    return text if 0 < len(text) <= limits.LONGEST_MESSAGE else None


def _number(value: Any, least: float, most: float) -> float | None:
    try:
        number = float(value)
    except _UNREADABLE:
        return None
    return number if least <= number <= most and not isinstance(value, bool) else None
