"""One person's settings, with every default."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from datetime import time
from typing import Any, Self

from .vocabulary import Channel, Profile, Routine, Tone

AUTO_LANGUAGE = "auto"


@dataclass(frozen=True, slots=True, kw_only=True)
class Settings:
    """The options of a config entry. Volumes and brightness are in percent."""

    person: str | None = None
    areas: tuple[str, ...] = ()
    speaker: str | None = None
    tts: str | None = None
    phone: str | None = None
    language: str = AUTO_LANGUAGE
    second_language: str | None = None
    never_touch: tuple[str, ...] = ()

    seat: tuple[str, ...] = ()
    presence: tuple[str, ...] = ()
    away: tuple[str, ...] = ()
    meeting: tuple[str, ...] = ()
    focus: tuple[str, ...] = ()
    breakpoints: tuple[str, ...] = ()
    signal_states: Mapping[str, list[str]] = field(default_factory=dict)
    desk_height: str | None = None
    standing_above: float | None = None

    work_start: time | None = None
    work_end: time | None = None
    work_days: tuple[str, ...] = ()
    work_schedule: str | None = None
    quiet_start: time | None = None
    quiet_end: time | None = None
    quiet_schedule: str | None = None
    quiet_switches: tuple[str, ...] = ()

    profile: Profile = Profile.BALANCED
    tone: Tone = Tone.NEUTRAL
    break_minutes: float = 2
    first_minutes: float = 50
    follow_up_minutes: float = 25
    safeguard_minutes: float = 100
    reminder_channel: Channel = Channel.SPEECH

    stretch_routine: Routine = Routine.STANDING
    stretch_volume: float = 40
    stretch_brightness: float = 70
    stretch_lights_on: tuple[str, ...] = ()
    stretch_resume_media: bool = True

    rest_areas: tuple[str, ...] = ()
    rest_speaker: str | None = None
    rest_brightness: float = 25
    rest_volume: float = 15
    rest_volume_cap: float = 20
    rest_hours: float = 8
    hydration_hours: float = 2
    keep_dim: bool = False
    asleep: tuple[str, ...] = ()
    talkback_device: str | None = None

    @classmethod
    def from_options(cls, options: Mapping[str, Any]) -> Self:
        """Read the options. A missing or empty key means its default."""
        values: dict[str, Any] = {}
        for setting in fields(cls):
            value = options.get(setting.name)
            if value in (None, ""):
                continue
            if setting.default == ():
                value = (value,) if isinstance(value, str) else tuple(value)
            elif reader := _READERS.get(setting.name):
                value = reader(value)
            values[setting.name] = value
        return cls(**values)

    @property
    def has_sensors(self) -> bool:
        """Whether anything can tell that the person is at their desk."""
        return bool(self.seat or self.presence)

    @property
    def has_work_hours(self) -> bool:
        """Whether reminders are limited to certain times."""
        return bool(
            self.work_days or self.work_schedule or self.work_start or self.work_end
        )


_READERS: dict[str, Callable[[str], object]] = {
    "work_start": time.fromisoformat,
    "work_end": time.fromisoformat,
    "quiet_start": time.fromisoformat,
    "quiet_end": time.fromisoformat,
    "profile": Profile,
    "tone": Tone,
    "reminder_channel": Channel,
    "stretch_routine": Routine,
}

# The settings that name entities, alone or in a list.
ENTITY_SETTINGS = (
    "person",
    "speaker",
    "tts",
    "phone",
    "never_touch",
    "seat",
    "presence",
    "away",
    "meeting",
    "focus",
    "breakpoints",
    "desk_height",
    "work_schedule",
    "quiet_schedule",
    "quiet_switches",
    "stretch_lights_on",
    "rest_speaker",
    "asleep",
    "talkback_device",
)
