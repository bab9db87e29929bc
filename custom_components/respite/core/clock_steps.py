"""What a step of the clock does.

A jump forward is downtime, as after a suspend or at a first time sync. After a jump
back no time has passed, so whatever was measured with the old clock moves with it.
"""

from collections.abc import Container, Mapping
from dataclasses import fields, is_dataclass, replace
from datetime import datetime, timedelta, tzinfo
from typing import Any

from .person import Person
from .times import END_OF_DAY


def follow(person: Person, step: timedelta, now: datetime, zone: tzinfo) -> Person:
    """Return a person after a step. Times of day, and what happened today, stay."""
    if step > timedelta():
        return replace(person, down_since=person.down_since or now - step)
    said = person.desk.controls
    fixed = {*person.named_ends, said.day_off_until, said.works_until}
    fixed.add(person.quiet.window_lifted_until)
    if said.stated and said.stated.until.astimezone(zone).time() == END_OF_DAY:
        fixed.add(said.stated.until)
    moved: Person = shifted(person, step, but=fixed)
    return replace(moved, desk=replace(moved.desk, today=person.desk.today))


def shifted(value: Any, step: timedelta, but: Container[datetime | None] = ()) -> Any:
    """Return a value with every instant in it moved, `but` for some."""
    if isinstance(value, datetime):
        return value if value in but else value + step
    if isinstance(value, Mapping):
        return {key: shifted(item, step, but) for key, item in value.items()}
    if isinstance(value, tuple):
        make = getattr(value, "_make", tuple)
        return make(shifted(item, step, but) for item in value)
    if is_dataclass(value) and not isinstance(value, type):
        parts = {each.name: getattr(value, each.name) for each in fields(value)}
        return replace(value, **shifted(parts, step, but))
    return value
