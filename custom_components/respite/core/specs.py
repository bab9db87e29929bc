"""How a command is offered. Actions, the card's commands and intents derive from it."""

from collections.abc import Callable
from dataclasses import Field, dataclass, fields, replace
from datetime import datetime, timedelta
from enum import Enum, StrEnum, auto
from typing import Any, NamedTuple, dataclass_transform, get_args, get_origin

from .limits import LONGEST_DURATION

# These fields say how a request was made, which only its surface knows.
_ORIGINS = ("voice", "in_browser", "again", "nap")


class Permission(Enum):
    """What a user may be allowed to do with a person. Each includes those before."""

    NONE = auto()
    READ = auto()
    KNOW_OF_REST = auto()
    CONTROL = auto()


class RefusedError(Exception):
    """A command cannot be carried out. It has the reason's translation key."""

    def __init__(self, key: str, **placeholders: object) -> None:
        super().__init__(key)
        self.key, self.placeholders = key, placeholders


class Question:
    """A command that is answered, and changes nothing."""


class CommandSpec(NamedTuple):
    """A command's declaration. With an `intent`, that is what an LLM is told of it."""

    command: type[Any]
    intent: str = ""
    permission: Permission = Permission.CONTROL
    shortest: timedelta = timedelta.resolution
    longest: timedelta = LONGEST_DURATION
    # The error for a duration outside those.
    bad_duration: str = "invalid_duration"
    is_action: bool = True

    @property
    def fields(self) -> dict[str, Field[Any]]:
        """The fields that a request may fill in."""
        return {f.name: f for f in fields(self.command) if f.name not in _ORIGINS}

    @property
    def choices(self) -> dict[str, type[StrEnum]]:
        """The fields that hold one of some names, and those names."""
        return {
            name: kind
            for name, field in self.fields.items()
            if get_origin(field.type) is not tuple
            for kind in (field.type, *get_args(field.type))
            if isinstance(kind, type) and issubclass(kind, StrEnum)
        }

    def takes_any_name(self, field: str) -> bool:
        """Whether a field with choices takes names of people's own too."""
        return str in get_args(self.fields[field].type)

    @property
    def is_question(self) -> bool:
        """Whether it is answered."""
        return issubclass(self.command, Question)

    @property
    def longest_hours(self) -> int:
        """The longest duration, as errors name it."""
        return self.longest // timedelta(hours=1)

    def allows(self, duration: timedelta) -> bool:
        """Whether the command may last that long."""
        return self.shortest <= duration <= self.longest


SPECS: dict[str, CommandSpec] = {}


def with_length[T](command: T, now: datetime) -> T:
    """Give a command that names its end the `duration` until then, or refuse it."""
    timed: Any = command
    if (until := getattr(command, "until", None)) is None:
        return command
    spec = next(each for each in SPECS.values() if each.command is type(command))
    if timed.duration:
        raise RefusedError("duration_and_until")
    if until <= now:
        raise RefusedError("until_passed")
    if not spec.allows(until - now):
        raise RefusedError("until_too_far", limit=spec.longest_hours)
    lasting: T = replace(timed, duration=until - now)
    return lasting


@dataclass_transform(frozen_default=True)
def declare[T](name: str, **terms: Any) -> Callable[[type[T]], type[T]]:
    """Make a class a dataclass, and offer it under a name.

    Only mypy holds it frozen. Doing so at run time would double what the class costs.
    """

    def register(command: type[T]) -> type[T]:
        SPECS[name] = CommandSpec(command, **terms)
        return dataclass(eq=False, repr=False)(command)

    return register
