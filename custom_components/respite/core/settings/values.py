"""The types of value that a setting can hold. `read` raises if one is unusable."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import time
import math
import re
from typing import Any

from ..limits import LONGEST_DURATION


class Value:
    """Any text, and the base of the other types."""

    def read(self, stored: Any) -> Any:
        """Return the value as the rules use it."""
        return str.strip(stored)


class Area(Value):
    """An area's id."""


class Phone(Value):
    """A notify action's name, or a notify entity."""


class Language(Value):
    """The code of a language file."""


@dataclass(eq=False, repr=False)
class Entity(Value):
    """An entity's id. A change of one that is `watched` may change a decision."""

    domains: tuple[str, ...] = ()
    integration: str | None = None
    watched: bool = False

    def read(self, stored: Any) -> str:
        """Read it in any letter case."""
        if found := re.fullmatch(r"\w+\.\w+", super().read(stored)):
            return found[0].lower()
        raise ValueError(stored)


@dataclass(eq=False, repr=False)
class Choice(Value):
    """One of some names."""

    choices: Iterable[str]

    def read(self, stored: Any) -> str:
        """Read it in any letter case."""
        return {each: each for each in self.choices}[super().read(stored).lower()]


@dataclass(eq=False, repr=False)
class Number(Value):
    """A number in a range. A form offers no less than one `step`, if it has one."""

    least: float = -math.inf
    most: float = math.inf
    unit: str | None = None
    step: float | None = None

    @property
    def least_offered(self) -> float:
        """The least that a form takes."""
        return self.step or self.least

    def read(self, stored: Any) -> float:
        """Read a number, or its digits."""
        number: float = stored if type(stored) in (int, float) else float(str(stored))
        if math.isfinite(number) and self.least <= number <= self.most:
            return number
        raise ValueError(stored)


class Boolean(Value):
    """A yes or no."""

    def read(self, stored: Any) -> bool:
        """Refuse text, in which "false" would be a yes."""
        return {True: True, False: False}[stored]


class Time(Value):
    """A time on the home's clock."""

    def read(self, stored: Any) -> time:
        """Read `HH:MM`, with or without seconds."""
        return time.fromisoformat(super().read(stored)).replace(tzinfo=None)


class OnStates(Value):
    """The states in which each of some entities counts as on."""

    def read(self, stored: Any) -> Mapping[str, list[str]]:
        """Read one state, or a list of them."""
        return {
            entity_id: list(map(super().read, [on] if isinstance(on, str) else on))
            for entity_id, on in dict(stored).items()
        }


class Thresholds(Value):
    """The value above which each of some entities counts as on."""

    def read(self, stored: Any) -> Mapping[str, float]:
        """Read each number, or its digits."""
        return {key: Number().read(above) for key, above in dict(stored).items()}


TEXT = Value()
# An entity that is read as on or off.
SIGNAL = Entity(
    (
        *("binary_sensor", "calendar", "device_tracker", "group", "input_boolean"),
        *("input_datetime", "input_number", "input_select", "input_text"),
        *("media_player", "number", "schedule", "select", "sensor", "switch", "timer"),
    ),
    watched=True,
)
SPEAKER = Entity(("media_player", "assist_satellite"))
VOLUME = Number(0, 100, "%")
# At zero a light would go off, and a cue would not be heard.
LEVEL = Number(1, 100, "%")
MINUTES = Number(1 / 60, 12 * 60, "min", step=1)
HOURS = Number(1 / 3600, LONGEST_DURATION.total_seconds() / 3600, "h", step=0.25)
