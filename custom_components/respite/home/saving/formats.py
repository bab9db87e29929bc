"""The two stored formats, at version 1.1: the core's dataclasses, field by field.

A field at its default is left out, and an unknown one is ignored, so adding a field
with a default needs no migration.
"""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
import math
from typing import Any

from homeassistant.core import valid_entity_id
from mashumaro.codecs import BasicDecoder, BasicEncoder
from mashumaro.dialect import Dialect

from ...core.holds.device import HeldDevice
from ...core.limits import LONGEST_CUE_SECONDS
from ...core.person import Routines, SavedPerson
from ...core.times import EARLIEST, LATEST


@dataclass(slots=True)
class StoreContents:
    """Routines by config entry id, and devices by entity id."""

    routines: dict[str, Routines] = field(default_factory=dict)
    devices: dict[str, HeldDevice] = field(default_factory=dict)

    def __post_init__(self) -> None:
        stretches = filter(None, (each.stretch for each in self.routines.values()))
        lengths = [cue.seconds for stretch in stretches for cue in stretch.cues]
        if not all(0 < seconds <= LONGEST_CUE_SECONDS for seconds in lengths):
            raise ValueError(lengths)
        if not all(map(valid_entity_id, self.devices)):
            raise ValueError(*self.devices)


def _only(*kinds: type) -> dict[str, Any]:
    """Refuse other types, which mashumaro would convert: "false" to True, say."""

    def check(value: Any) -> Any:
        if type(value) in kinds and (type(value) is str or math.isfinite(value)):
            return value
        raise TypeError(value)

    return {"deserialize": check}


def _instant(text: str) -> datetime:
    # One with no time zone cannot be compared, and so raises too.
    if EARLIEST <= (moment := datetime.fromisoformat(text)) <= LATEST:
        return moment
    raise ValueError(text)


class _Format(Dialect):
    omit_default = True
    serialization_strategy = {  # noqa: RUF012 - as mashumaro declares it
        **{kind: _only(kind) for kind in (str, bool, int)},
        float: _only(int, float),
        datetime: {"deserialize": _instant},
    }


_read_store = BasicDecoder(StoreContents, default_dialect=_Format).decode
_read_person = BasicDecoder(SavedPerson, default_dialect=_Format).decode
_write_store = BasicEncoder(StoreContents, default_dialect=_Format).encode
_write_person = BasicEncoder(SavedPerson, default_dialect=_Format).encode


def encode_store(contents: StoreContents) -> dict[str, Any]:
    """Return the Store's data, in which mappings are written even when empty."""
    data: dict[str, Any] = {"routines": {}, "devices": {}} | _write_store(contents)
    for device in data["devices"].values():
        for account in device.setdefault("accounts", {}).values():
            account.setdefault("holds", {})
    return data


def encode_person(saved: SavedPerson) -> dict[str, Any]:
    """Return a config entry's data, in which sections are written even when empty."""
    data: dict[str, Any] = {"quiet": {}} | _write_person(saved)
    if (desk := data.get("desk")) is not None:
        desk.setdefault("controls", {})
        desk.setdefault("rotation", {}).setdefault("used", {})
    return data


def decode_store(data: Mapping[str, Any]) -> tuple[StoreContents, bool]:
    """Read every routine and account that can be read, and say if that was all."""
    kept = _readable(dict(data), _read_store, depth=4) or {}
    return _read_store(kept), kept == data


def decode_person(data: Mapping[str, Any]) -> tuple[SavedPerson, bool]:
    """Read every part of a config entry's data that can be, and say if that was all."""
    kept = _readable(dict(data), _read_person, depth=3) or {}
    return _read_person(kept), kept == data


def _readable(data: Any, read: Callable[[Any], object], depth: int) -> Any:
    """Return what can be read of some data, in pieces no deeper than `depth`."""
    with suppress(ValueError, LookupError):
        read(data)
        return data
    if not (depth and isinstance(data, dict)):
        return None
    pieces = {
        key: _readable(value, partial(_read_under, read, key), depth - 1)
        for key, value in data.items()
    }
    return _readable({k: v for k, v in pieces.items() if v is not None}, read, 0)


def _read_under(read: Callable[[Any], object], key: str, data: Any) -> object:
    return read({key: data})
