"""One person's settings. Forms, reading, following and diagnostics derive from this."""
# ruff: noqa: RUF009 - `_option` returns a dataclass field

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, fields
from datetime import time
from typing import Any, Self

from ..vocabulary import WEEKDAYS, Channel, Profile, Routine, SipChannel, Tone
from . import values as v
from .own_words import ALine, ARoutine, SavedRoutine
from .values import Redact

AUTO_LANGUAGE = "auto"

type Several = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Option:
    """A setting, and its page in the options. A default of `()` makes it a list."""

    page: str | None
    value: v.Value
    default: Any
    redact: Redact

    @property
    def names_entities(self) -> bool:
        """Whether its values follow an entity that is renamed."""
        return isinstance(self.value, v.AnEntity | v.APhone)

    def items(self, stored: Any) -> list[Any]:
        """Return the stored values, one by one."""
        if self.default == () and isinstance(stored, list | tuple):
            return list(stored)
        return [] if stored in (None, "") else [stored]

    def accepts(self, item: Any, languages: Collection[str] = ()) -> bool:
        """Whether one value can be read."""
        try:
            read = self.value.read(item)
        except ValueError, TypeError, LookupError, OverflowError:
            return False
        is_language = isinstance(self.value, v.ALanguage)
        return not is_language or read in (*languages, self.default)

    def read(self, stored: Any, languages: Collection[str] = ()) -> list[Any]:
        """Return those of the stored values that can be read."""
        usable = (each for each in self.items(stored) if self.accepts(each, languages))
        return list(map(self.value.read, usable))


def _option(
    page: str | None,
    value: v.Value,
    default: Any = None,
    redact: Redact | None = None,
) -> Any:
    declared = {"option": Option(page, value, default, redact or value.redact)}
    return field(default_factory=lambda: default, metadata=declared)


@dataclass(frozen=True, slots=True, kw_only=True)
class Settings:
    """The options of a config entry, in the order in which the forms show them."""

    person: str | None = _option("general", v.AnEntity(("person",), watched=True))
    areas: Several = _option("general", v.AnArea(), ())
    speaker: str | None = _option("general", v.SPEAKER)
    tts: str | None = _option("general", v.AnEntity(("tts",)))
    phone: str | None = _option("general", v.APhone())
    language: str = _option("general", v.ALanguage(), AUTO_LANGUAGE)
    second_language: str | None = _option("general", v.ALanguage())
    voice_sentences: bool = _option("general", v.AFlag(), default=True)
    never_touch: Several = _option("general", v.AnEntity(("light", "media_player")), ())
    former_names: Several = _option(None, v.AWord(), ())

    stretch_routine: Routine = _option("stretch", v.OneOf(Routine), Routine.STANDING)
    stretch_volume: float = _option("stretch", v.LEVEL, 40)
    stretch_brightness: float = _option("stretch", v.LEVEL, 70)
    stretch_lights_on: Several = _option("stretch", v.AnEntity(("light",)), ())
    stretch_resume_media: bool = _option("stretch", v.AFlag(), default=True)

    routines: tuple[SavedRoutine, ...] = _option("own_words", ARoutine(), ())
    own_lines: Several = _option("own_words", ALine(), ())

    profile: Profile = _option("reminders", v.OneOf(Profile), Profile.BALANCED)
    tone: Tone = _option("reminders", v.OneOf(Tone), Tone.NEUTRAL)
    reminder_channel: Channel = _option("reminders", v.OneOf(Channel), Channel.SPEECH)
    break_minutes: float = _option("reminders", v.MINUTES, 2)
    first_minutes: float = _option("reminders", v.MINUTES, 50)
    follow_up_minutes: float = _option("reminders", v.MINUTES, 25)
    safeguard_minutes: float = _option("reminders", v.MINUTES, 100)

    eye_minutes: float | None = _option("nudges", v.MINUTES)
    water_minutes: float | None = _option("nudges", v.MINUTES)
    stand_minutes: float | None = _option("nudges", v.MINUTES)

    seat: Several = _option("signals", v.SIGNAL, ())
    presence: Several = _option("signals", v.SIGNAL, ())
    away: Several = _option("signals", v.SIGNAL, ())
    meeting: Several = _option("signals", v.SIGNAL, ())
    focus: Several = _option("signals", v.SIGNAL, ())
    breakpoints: Several = _option("signals", v.AnEntity(watched=True), ())
    desk_height: str | None = _option(
        "signals",
        v.AnEntity(("sensor", "cover", "number", "input_number"), watched=True),
    )
    standing_above: float | None = _option("signals", v.ANumber(), None, Redact.MASK)
    signal_states: Mapping[str, list[str]] = _option(None, v.OnStates(), {})
    signal_above: Mapping[str, float] = _option(None, v.Thresholds(), {})
    signal_idle: Several = _option(None, v.AnEntity(), ())

    calendar_ignore: Several = _option("calendars", v.AWord(), ())
    calendar_focus: Several = _option("calendars", v.AWord(), ())
    calendar_day_off: Several = _option("calendars", v.AWord(), ())

    work_start: time | None = _option("work_hours", v.ATime())
    work_end: time | None = _option("work_hours", v.ATime())
    work_days: Several = _option("work_hours", v.OneOf(WEEKDAYS), (), Redact.COUNT)
    work_schedule: str | None = _option("work_hours", v.SIGNAL)
    lunch_start: time | None = _option("work_hours", v.ATime())
    lunch_end: time | None = _option("work_hours", v.ATime())
    assume_breaks: bool = _option("work_hours", v.AFlag(), default=False)

    quiet_start: time | None = _option("quiet", v.ATime())
    quiet_end: time | None = _option("quiet", v.ATime())
    quiet_schedule: str | None = _option("quiet", v.SIGNAL)
    quiet_switches: Several = _option(
        "quiet", v.AnEntity(("switch", "input_boolean")), ()
    )

    rest_areas: Several = _option("rest", v.AnArea(), ())
    rest_speaker: str | None = _option("rest", v.SPEAKER)
    rest_brightness: float = _option("rest", v.LEVEL, 25)
    rest_volume: float = _option("rest", v.VOLUME, 15)
    rest_volume_cap: float = _option("rest", v.VOLUME, 20)
    rest_hours: float = _option("rest", v.HOURS, 8)
    rest_open_ended: bool = _option("rest", v.AFlag(), default=False)
    hydration_hours: float = _option("rest", v.HOURS, 2)
    hydration_channel: SipChannel = _option(
        "rest", v.OneOf(SipChannel), SipChannel.SPEECH
    )
    keep_dim: bool = _option("rest", v.AFlag(), default=False)
    asleep: Several = _option("rest", v.SIGNAL, ())
    talkback_device: str | None = _option(
        "rest", v.AnEntity(("media_player",), "androidtv"), None, Redact.DROP
    )

    @classmethod
    def from_options(
        cls, options: Mapping[str, Any], languages: Collection[str]
    ) -> Self:
        """Read the options. One that is missing or unreadable has its default."""
        values: dict[str, Any] = {
            key: tuple(read) if option.default == () else read[0]
            for key, option in OPTIONS.items()
            if (read := option.read(options.get(key), languages))
        }
        return cls(**values)

    @property
    def has_sensors(self) -> bool:
        """Whether anything can tell that the person is at their desk."""
        return bool(self.seat or self.presence)

    @property
    def assumes_breaks(self) -> bool:
        """Whether a reminder is taken as followed. A sensor knows better."""
        return self.assume_breaks and not self.has_sensors

    @property
    def has_nudges(self) -> bool:
        """Whether any nudge is on."""
        return bool(self.eye_minutes or self.water_minutes or self.stand_minutes)

    @property
    def has_work_hours(self) -> bool:
        """Whether reminders are limited to certain times."""
        return bool(
            self.work_days or self.work_schedule or self.work_start or self.work_end
        )

    @property
    def can_count(self) -> bool:
        """Whether there is anything to count a sit by, and so any reminder."""
        return self.has_sensors or self.has_work_hours


OPTIONS: dict[str, Option] = {f.name: f.metadata["option"] for f in fields(Settings)}


def chosen(options: Mapping[str, Any], fits: Callable[[Option], object]) -> list[str]:
    """Return the values of every option that fits, such as all the entities."""
    fitting = (key for key, option in OPTIONS.items() if fits(option))
    return [value for key in fitting for value in OPTIONS[key].read(options.get(key))]


def readable(options: Mapping[str, Any], languages: Collection[str]) -> dict[str, Any]:
    """Return the options as they are stored, less each value that cannot be read."""
    result = dict(options)
    for key in options.keys() & OPTIONS.keys():
        items = OPTIONS[key].items(options[key])
        kept = [item for item in items if OPTIONS[key].accepts(item, languages)]
        if len(kept) < len(items):
            result[key] = kept
            if not kept:
                del result[key]
    return result
