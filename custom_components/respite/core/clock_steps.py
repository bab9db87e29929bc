"""What a step of the clock, such as a first time sync, does to remembered instants.

No time has passed, so whatever was measured with the old clock moves with the step.
"""

from collections.abc import Callable, Container, Mapping
from dataclasses import fields, is_dataclass, replace
from datetime import datetime, timedelta, tzinfo
from typing import Any

from .person import Person, Routines, SavedPerson
from .times import END_OF_DAY


def shifted[T](value: T, step: timedelta, but: Container[datetime | None] = ()) -> T:
    """Return a value with every instant in it moved, `but` for some."""
    moved: T = _with_instants(value, lambda at: at if at in but else at + step)
    return moved


def instants_in(*saved: SavedPerson | Routines) -> frozenset[datetime]:
    """Return every instant that was saved."""
    found: list[datetime] = []
    _with_instants(saved, found.append)
    return frozenset(found)


def follow(
    person: Person, step: timedelta, inherited: frozenset[datetime], zone: tzinfo
) -> Person:
    """Move a person with the clock.

    An end that was `inherited` from before the start was set by a clock that was
    right, and stays. So do times of day, and what has already happened today.
    """
    desk, controls = person.desk, person.desk.controls
    fixed = {*inherited, controls.day_off_until, controls.works_until}
    fixed.add(person.quiet.window_lifted_until)
    if controls.stated and controls.stated.until.astimezone(zone).time() == END_OF_DAY:
        fixed.add(controls.stated.until)
    moved = shifted(person, step)
    return replace(
        moved,
        desk=replace(
            moved.desk, today=desk.today, controls=shifted(controls, step, but=fixed)
        ),
        quiet=shifted(person.quiet, step, but=fixed),
        rest=shifted(person.rest, step, but=fixed),
    )


def _with_instants(value: Any, change: Callable[[datetime], object]) -> Any:
    if isinstance(value, datetime):
        return change(value)
    if isinstance(value, Mapping):
        return {key: _with_instants(item, change) for key, item in value.items()}
    if type(value) is tuple:
        return tuple(_with_instants(item, change) for item in value)
    if is_dataclass(value) and not isinstance(value, type):
        parts = {each.name: getattr(value, each.name) for each in fields(value)}
        return replace(value, **_with_instants(parts, change))
    return value
