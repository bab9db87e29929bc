"""What a step of the clock, such as a first time sync, does to remembered instants.

No time has passed, so whatever was measured with the old clock moves with the step.
"""

from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass, fields, is_dataclass, replace
from datetime import datetime, timedelta, tzinfo
from typing import Any

from .person import Person, Routines, SavedPerson
from .times import END_OF_DAY, Span


@dataclass(frozen=True, slots=True)
class Inheritance:
    """The instants that were saved before this start, and the stop that saved them."""

    instants: frozenset[datetime]
    stopped_at: datetime | None


def shifted[T](value: T, step: timedelta, but: Container[datetime | None] = ()) -> T:
    """Return a value with every instant in it moved, `but` for some."""
    moved: T = _with_instants(value, lambda at: at if at in but else at + step)
    return moved


def inheritance(saved: SavedPerson, routines: Routines) -> Inheritance:
    """Note every instant that was saved."""
    found: list[datetime] = []
    _with_instants((saved, routines), found.append)
    return Inheritance(frozenset(found), saved.stopped_at)


def follow(
    person: Person,
    step: timedelta,
    inherited: Inheritance,
    recent_start: datetime | None,
    zone: tzinfo,
) -> Person:
    """Move a person with the clock.

    An end that was `inherited` from before the start was set by a clock that was
    right, and stays. So do times of day, and what has already happened today.

    A step forward after a `recent_start` is time for which Home Assistant was down.
    What went on through that stop stays where it was, to be judged again.
    """
    desk, controls = person.desk, person.desk.controls
    fixed = {*inherited.instants, controls.day_off_until, controls.works_until}
    fixed.add(person.quiet.window_lifted_until)
    if controls.stated and controls.stated.until.astimezone(zone).time() == END_OF_DAY:
        fixed.add(controls.stated.until)
    moved = shifted(person, step)
    if recent_start and step > timedelta():
        old = inherited.instants
        if not old.isdisjoint((desk.sit and desk.sit.since, desk.standing_since)):
            moved.desk = shifted(desk, step, but=old)
            moved.long_stop = Span(inherited.stopped_at or recent_start, recent_start)
        if person.stretch and person.stretch.origin in old:
            moved.stretch, moved.stretch_is_stale = person.stretch, True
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
