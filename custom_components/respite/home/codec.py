"""The core's frozen dataclasses as JSON, and back.

A field at its default is left out, and an unknown one is ignored, so adding a
field with a default needs no migration.
"""

from collections.abc import Mapping
from dataclasses import MISSING, fields, is_dataclass
from datetime import datetime
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, cast, get_args, get_origin, get_type_hints

_PLAIN = frozenset({str, int, float, bool})

_hints = cache(get_type_hints)


def encode(value: object) -> Any:
    """Return a value as plain JSON data."""
    if type(value) in _PLAIN:
        return value
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, datetime):
        return value.isoformat()
    if isinstance(value, tuple):
        return [encode(item) for item in value]
    if isinstance(value, dict):
        return {encode(key): encode(item) for key, item in value.items()}
    if is_dataclass(value):
        kind: Any = type(value)
        return {
            name: encode(item)
            for name, default in _defaults(kind)
            if (item := getattr(value, name)) != default
        }
    return value


def decode[T](kind: type[T], data: object) -> T:
    """Rebuild a value. Raise ValueError if the data is not of that shape."""
    try:
        return cast("T", _decode(kind, data))
    except (TypeError, KeyError) as err:
        raise ValueError(kind.__name__) from err


@cache
def _defaults(kind: Any) -> tuple[tuple[str, object], ...]:
    return tuple((field.name, field.default) for field in fields(kind))


def _decode(kind: Any, data: object) -> object:
    origin, args = get_origin(kind), get_args(kind)
    if origin is UnionType:
        (inner,) = set(args) - {NoneType}
        return None if data is None else _decode(inner, data)
    if origin is tuple:
        return tuple(_decode(args[0], item) for item in _expect(list, data))
    if origin in (Mapping, dict):
        items = _expect(Mapping, data).items()
        return {_decode(args[0], key): _decode(args[1], item) for key, item in items}
    if isinstance(kind, type) and is_dataclass(kind):
        given, hints = _expect(Mapping, data), _hints(kind)
        return kind(
            **{
                name: _decode(hint, item)
                for name, hint in hints.items()
                if (item := given.get(name, MISSING)) is not MISSING
            }
        )
    return _decode_plain(kind, data)


def _decode_plain(kind: Any, data: object) -> object:
    if issubclass(kind, datetime):
        moment = datetime.fromisoformat(_expect(str, data))
        return _expect(datetime, moment if moment.tzinfo else None)
    if issubclass(kind, Enum):
        return kind(data)
    return _expect(int | float if kind is float else kind, data)


def _expect(kind: Any, data: object) -> Any:
    if not isinstance(data, kind):
        raise TypeError(kind)
    return data
