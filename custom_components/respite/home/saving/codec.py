"""Writes the core's records as JSON, and reads them back.

mashumaro takes its keys from the names of fields, or from notes on each, and would
read "false" as true. Here each format states its keys, in one table.
"""

from collections.abc import Mapping
from datetime import datetime
from enum import Enum
from functools import cache
import math
from typing import Any, NamedTuple, get_args, get_origin, get_type_hints

from ...core.times import EARLIEST, LATEST

_AS_THEY_ARE = {str, int, float, bool, type(None)}
_UNREADABLE = (ValueError, TypeError, AttributeError)


class Record(NamedTuple):
    """How a class is stored: each key, with the field that it holds.

    With `in_parts`, a key or an item that cannot be read is all that is lost.
    """

    fields: Mapping[str, str]
    in_parts: bool = False


def record(keys: str, *, in_parts: bool = False, **renamed: str) -> Record:
    """State some `keys` that are named as their fields are, and others as key=field."""
    return Record({key: key for key in keys.split()} | renamed, in_parts)


class Codec(dict[type, Record]):
    """A format. It leaves out defaults and ignores unknown keys."""

    def write(self, value: Any) -> Any:
        """Return a value as JSON."""
        if (kind := value.__class__) in _AS_THEY_ARE:
            return value
        if stated := self.get(kind):
            defaults = _defaults(kind)
            return {
                key: self.write(item)
                for key, field in stated.fields.items()
                if (item := getattr(value, field)) != defaults.get(field, ...)
            }
        if isinstance(value, Mapping):
            return {self.write(key): self.write(item) for key, item in value.items()}
        if isinstance(value, tuple):
            return [self.write(item) for item in value]
        if isinstance(value, Enum):
            return value.value
        return value.isoformat() if isinstance(value, datetime) else value

    def read[T](self, kind: type[T], data: object) -> tuple[T, bool]:
        """Return what can be read of some JSON, and whether that was all of it."""
        lost: list[str] = []
        return self._read(kind, data, lost), not lost

    def _read(
        self, kind: Any, data: Any, lost: list[str], *, in_parts: bool = False
    ) -> Any:
        inner = get_args(kind)
        if type(None) in inner:
            return None if data is None else self._read(inner[0], data, lost)
        if stated := self.get(kind):
            hints, parts = get_type_hints(kind), stated.in_parts
            return kind(
                **_each(
                    {key: item for key, item in data.items() if key in stated.fields},
                    lambda key, item: (
                        field := stated.fields[key],
                        self._read(hints[field], item, lost, in_parts=parts),
                    ),
                    lost if parts else None,
                )
            )
        if get_origin(kind) is tuple and isinstance(data, list | tuple):
            return tuple(self._read(inner[0], item, lost) for item in data)
        if get_origin(kind) in (dict, Mapping):
            return _each(
                data,
                lambda key, item: (inner[0](key), self._read(inner[1], item, lost)),
                lost if in_parts else None,
            )
        return _plain(kind, data)


def _each(data: Any, read: Any, lost: list[str] | None) -> dict[Any, Any]:
    """Read a mapping's items. Given a list of what is `lost`, go on past a bad one."""
    found = []
    for key, item in data.items():
        try:
            found.append(read(key, item))
        except _UNREADABLE:
            if lost is None:
                raise
            lost.append(key)
    return dict(found)


def _plain(kind: Any, data: Any) -> Any:
    if issubclass(kind, datetime):
        # One with no time zone cannot be compared, and so raises too.
        if EARLIEST <= (moment := datetime.fromisoformat(data)) <= LATEST:
            return moment
    elif issubclass(kind, Enum):
        return kind(data)
    elif kind is float:
        if type(data) in (int, float) and math.isfinite(data):
            return data
    elif type(data) is kind:
        return data
    raise ValueError(data)


@cache
def _defaults(kind: Any) -> Mapping[str, object]:
    if issubclass(kind, tuple):
        return kind._field_defaults  # type: ignore[no-any-return]
    return {
        f.name: f.default_factory() if callable(f.default_factory) else f.default
        for f in kind.__dataclass_fields__.values()
    }
