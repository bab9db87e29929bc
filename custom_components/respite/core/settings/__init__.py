"""One person's settings. Their forms and diagnostics are derived from this."""
# ruff: noqa: RUF009 - `_option` returns a dataclass field

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, fields
from datetime import time
from typing import Any, NamedTuple, Self

from ..exercises import AVOIDABLE, Posture
from ..vocabulary import WEEKDAYS, Channel, Profile, Routine, SipChannel, Tone
from . import values as v
from .own_words import Message, OwnRoutine, RoutineName, SavedRoutine, is_saved

AUTO_LANGUAGE = "auto"
CALENDAR_PREFIX = "calendar."


class Option(NamedTuple):
    """A setting, and its page in the options."""

    page: str | None
    value: v.Value
    default: Any
    is_advanced: bool = False

    @property
    def is_list(self) -> bool:
        """Whether it holds any number of values."""
        return isinstance(self.default, tuple)

    @property
    def names_entities(self) -> bool:
        """Whether its values follow an entity that is renamed."""
        return isinstance(self.value, v.Entity | v.Phone)

    def items(self, stored: Any) -> list[Any]:
        """Return the stored values, one by one."""
        if self.is_list and isinstance(stored, list | tuple):
            return list(stored)
        return [] if stored in (None, "") else [stored]

    def accepts(self, item: Any, languages: Collection[str] = ()) -> bool:
        """Whether one value can be read."""
        try:
            read = self.value.read(item)
        except ValueError, TypeError, LookupError, OverflowError:
            return False
        is_language = isinstance(self.value, v.Language)
        return not is_language or read in (*languages, self.default)

    def read(self, stored: Any, languages: Collection[str] = ()) -> list[Any]:
        """Return those of the stored values that can be read."""
        usable = (each for each in self.items(stored) if self.accepts(each, languages))
        return list(map(self.value.read, usable))


def _option(page: str | None, value: v.Value, default: Any = None) -> Any:
    declared = {"option": Option(page, value, default)}
    if default == {}:
        return field(default_factory=dict, metadata=declared)
    return field(default=default, metadata=declared)


def _advanced(page: str, value: v.Value, default: Any = None) -> Any:
    option = Option(page, value, default, is_advanced=True)
    return field(default=default, metadata={"option": option})


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Settings:
    """The options of a config entry, in the order in which the forms show them."""

    profile: Profile = _option("reminders", v.Choice(Profile), Profile.BALANCED)
    first_minutes: float = _option("reminders", v.MINUTES, 50)
    work_days: tuple[str, ...] = _option("reminders", v.Choice(WEEKDAYS), ())
    work_start: time | None = _option("reminders", v.Time())
    work_end: time | None = _option("reminders", v.Time())
    reminder_channel: Channel = _option("reminders", v.Choice(Channel), Channel.SPEECH)
    follow_up_minutes: float = _advanced("reminders", v.MINUTES, 25)
    safeguard_minutes: float = _advanced("reminders", v.MINUTES, 100)
    break_minutes: float = _advanced("reminders", v.MINUTES, 2)
    tone: Tone = _advanced("reminders", v.Choice(Tone), Tone.NEUTRAL)
    lunch_start: time | None = _advanced("reminders", v.Time())
    lunch_end: time | None = _advanced("reminders", v.Time())
    work_schedule: str | None = _advanced("reminders", v.SIGNAL)
    assume_breaks: bool = _advanced("reminders", v.Boolean(), default=False)

    stretch_routine: str = _option("stretch", RoutineName(), Routine.STANDING)
    stretch_avoid: tuple[str, ...] = _option("stretch", v.Choice(AVOIDABLE), ())
    stretch_volume: float = _option("stretch", v.LEVEL, 40)
    stretch_brightness: float = _option("stretch", v.LEVEL, 70)
    stretch_lights_on: tuple[str, ...] = _advanced("stretch", v.Entity(("light",)), ())
    stretch_resume_media: bool = _advanced("stretch", v.Boolean(), default=True)

    rest_room: str | None = _option("rest", v.Area())
    rest_hours: float = _option("rest", v.HOURS, 8)
    rest_open_ended: bool = _option("rest", v.Boolean(), default=False)
    rest_brightness: float = _option("rest", v.LEVEL, 25)
    keep_dim: bool = _option("rest", v.Boolean(), default=True)
    rest_volume: float = _option("rest", v.VOLUME, 15)
    rest_volume_cap: float = _option("rest", v.VOLUME, 20)
    hydration_channel: SipChannel = _option(
        "rest", v.Choice(SipChannel), SipChannel.SPEECH
    )
    hydration_hours: float = _option("rest", v.HOURS, 2)
    rest_areas: tuple[str, ...] = _advanced("rest", v.Area(), ())
    rest_speaker: str | None = _advanced("rest", v.SPEAKER)
    asleep: tuple[str, ...] = _advanced("rest", v.SIGNAL, ())
    talkback_device: str | None = _advanced(
        "rest", v.Entity(("media_player",), "androidtv")
    )

    quiet_start: time | None = _option("quiet", v.Time())
    quiet_end: time | None = _option("quiet", v.Time())
    quiet_schedule: str | None = _advanced("quiet", v.SIGNAL)
    quiet_switches: tuple[str, ...] = _advanced(
        "quiet", v.Entity(("switch", "input_boolean")), ()
    )

    areas: tuple[str, ...] = _option("general", v.Area(), ())
    speaker: str | None = _option("general", v.SPEAKER)
    tts: str | None = _option("general", v.Entity(("tts",)))
    phone: str | None = _option("general", v.Phone())
    language: str = _option("general", v.Language(), AUTO_LANGUAGE)
    never_touch: tuple[str, ...] = _option(
        "general", v.Entity(("light", "media_player")), ()
    )
    person: str | None = _option("general", v.Entity(("person",), watched=True))
    rest_only: bool = _advanced("general", v.Boolean(), default=False)
    second_language: str | None = _advanced("general", v.Language())
    voice_sentences: bool = _advanced("general", v.Boolean(), default=True)
    former_names: tuple[str, ...] = _option(None, v.TEXT, ())

    seat: tuple[str, ...] = _option("signals", v.SIGNAL, ())
    presence: tuple[str, ...] = _option("signals", v.SIGNAL, ())
    away: tuple[str, ...] = _option("signals", v.SIGNAL, ())
    meeting: tuple[str, ...] = _option("signals", v.SIGNAL, ())
    desk_height: str | None = _option(
        "signals",
        v.Entity(("sensor", "cover", "number", "input_number"), watched=True),
    )
    standing_above: float | None = _option("signals", v.Number())
    focus: tuple[str, ...] = _advanced("signals", v.SIGNAL, ())
    breakpoints: tuple[str, ...] = _advanced("signals", v.Entity(watched=True), ())
    calendar_ignore: tuple[str, ...] = _advanced("signals", v.TEXT, ())
    calendar_focus: tuple[str, ...] = _advanced("signals", v.TEXT, ())
    calendar_day_off: tuple[str, ...] = _advanced("signals", v.TEXT, ())
    signal_states: Mapping[str, list[str]] = _option(None, v.OnStates(), {})
    signal_above: Mapping[str, float] = _option(None, v.Thresholds(), {})
    signal_idle: tuple[str, ...] = _option(None, v.Entity(), ())

    eye_minutes: float | None = _option("nudges", v.MINUTES)
    water_minutes: float | None = _option("nudges", v.MINUTES)
    stand_minutes: float | None = _option("nudges", v.MINUTES)

    routines: tuple[SavedRoutine, ...] = _option("own_words", OwnRoutine(), ())
    own_lines: tuple[str, ...] = _option("own_words", Message(), ())

    @classmethod
    def from_options(
        cls, options: Mapping[str, Any], languages: Collection[str]
    ) -> Self:
        """Read the options. One that is missing or unreadable has its default."""
        values: dict[str, Any] = {
            key: tuple(read) if option.is_list else read[0]
            for key, option in OPTIONS.items()
            if (read := option.read(options.get(key), languages))
        }
        if not names_a_routine(options):
            del values["stretch_routine"]
        return cls(**values)

    @property
    def rests_within(self) -> tuple[str, ...]:
        """The only areas that a sick day touches. A child's leaves the rest alone."""
        own = (self.rest_room,) if self.rest_room else self.areas
        return self.rest_areas or (own if self.rest_only else ())

    @property
    def stays_seated(self) -> bool:
        """Whether they sit for everything, and so are never told to stand or walk."""
        avoids_standing = Posture.STANDING in self.stretch_avoid
        return avoids_standing or self.stretch_routine == Routine.SEATED

    @property
    def calendars(self) -> list[str]:
        """The calendars among their meeting signals."""
        return [each for each in self.meeting if each.startswith(CALENDAR_PREFIX)]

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


def read_option(options: Mapping[str, Any], key: str) -> list[Any]:
    """Return the values of one option that can be read."""
    return OPTIONS[key].read(options.get(key))


def chosen(options: Mapping[str, Any], fits: Callable[[Option], object]) -> list[str]:
    """Return the values of every option that fits, such as all the entities."""
    fitting = (key for key, option in OPTIONS.items() if fits(option))
    return [value for key in fitting for value in read_option(options, key)]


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
    if not names_a_routine(result):
        del result["stretch_routine"]
    return result


def names_a_routine(options: Mapping[str, Any]) -> bool:
    """Whether the usual stretch, if one is chosen, is built in or still saved."""
    return all(
        name in Routine or is_saved(name, read_option(options, "routines"))
        for name in read_option(options, "stretch_routine")
    )
