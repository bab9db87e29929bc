"""How a command is offered. Actions, the card's commands and intents derive from it."""

from collections.abc import Callable
from dataclasses import Field, dataclass, fields, replace
from datetime import datetime, timedelta
from enum import Enum, StrEnum, auto
from typing import Any, dataclass_transform, get_args

from .limits import LONGEST_DURATION


class Permission(Enum):
    """What a user may be allowed to do with a person. Each includes those before."""

    NONE = auto()
    READ = auto()
    KNOW_OF_REST = auto()
    CONTROL = auto()


class RefusedError(Exception):
    """A command cannot be obeyed. It has the reason's translation key."""

    def __init__(self, key: str, **placeholders: object) -> None:
        super().__init__(key)
        self.key, self.placeholders = key, placeholders


class Question:
    """A command that is answered, and changes nothing."""


@dataclass(frozen=True, slots=True)
class CommandSpec:
    """A command's declaration. With an `intent`, that is what an LLM is told of it."""

    command: type[Any]
    intent: str = ""
    permission: Permission = Permission.CONTROL
    longest: timedelta = LONGEST_DURATION
    is_action: bool = True

    @property
    def fields(self) -> dict[str, Field[Any]]:
        """The fields that a request may fill in."""
        return {f.name: f for f in fields(self.command) if f.name != "voice"}

    @property
    def choices(self) -> dict[str, type[StrEnum]]:
        """The fields that hold one of some names, and those names."""
        return {
            name: kind
            for name, field in self.fields.items()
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


SPECS: dict[str, CommandSpec] = {}


def with_length[T](command: T, now: datetime) -> T:
    """Give a command that names its end the `duration` until then, or refuse it."""
    timed: Any = command
    if (until := getattr(command, "until", None)) is None:
        return command
    longest = next(s.longest for s in SPECS.values() if s.command is type(command))
    if timed.duration:
        raise RefusedError("duration_and_until")
    if until <= now:
        raise RefusedError("until_passed")
    if until - now > longest:
        raise RefusedError("until_too_far", limit=longest // timedelta(hours=1))
    lasting: T = replace(timed, duration=until - now)
    return lasting


@dataclass_transform(frozen_default=True)
def declare[T](name: str, **terms: Any) -> Callable[[type[T]], type[T]]:
    """Make a class a frozen dataclass, and offer it under a name."""

    def register(plain: type[T]) -> type[T]:
        command = dataclass(frozen=True, slots=True)(plain)
        SPECS[name] = CommandSpec(command, **terms)
        return command

    return register
