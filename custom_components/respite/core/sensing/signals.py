"""What the states of people's sensors mean."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
import math
from typing import Any, Protocol

from ..settings import Settings
from ..times import EARLIEST, LATEST, Span

CALENDAR_PREFIX = "calendar."
# Someone who used their computer this recently is at it.
RECENT_INPUT = timedelta(minutes=2)

_UNKNOWN = frozenset({"unknown", "unavailable", ""})
_ON = frozenset({"on", "home", "active"})
_MEETING = _ON | {
    "offhook",
    "in_call",
    "in_communication",
    "in a call",
    "in a meeting",
    "presenting",
    "inacall",
    "inaconferencecall",
    "presentationmode",
}
_FOCUS = _ON | {
    "priority_only",
    "total_silence",
    "alarms_only",
    "focusing",
    "do not disturb",
    "donotdisturb",
    "busy",
    "quiettime",
    "runningdirect3dfullscreen",
}
_AWAY = (_ON - {"home"}) | {
    "not_home",
    "locked",
    "notpresent",
    "away",
    "be right back",
    "walking",
    "running",
    "cycling",
    "automotive",
    "on_foot",
    "on_bicycle",
    "in_vehicle",
}
# Someone whose status is "Busy" or "Presenting" has not left the desk.
_PRESENT = _MEETING | _FOCUS | {"unlocked", "available", "acceptsnotifications"}
_ASLEEP = _ON | {"asleep", "sleeping"}

# These have no state until they are first used.
_MOMENTARY = ("event.", "button.", "input_button.")

_SECONDS_PER_UNIT = {"ms": 0.001, "s": 1, "min": 60, "h": 3600, "d": 86400}
# The macOS app's "active" sensor goes off this long after the last input.
_MACOS_IDLE_DELAY = timedelta(minutes=5)
# Long enough for a computer to reconnect.
_DROPPED_CALL = timedelta(minutes=5)
_LONGEST_IDLE_SECONDS = 86400


class EntityState(Protocol):
    """An entity's state."""

    entity_id: str
    state: str
    attributes: Any
    last_changed: datetime


@dataclass(frozen=True, slots=True)
class Occupancy:
    """A presence signal that says plainly whether someone is there."""

    there: bool


@dataclass(frozen=True, slots=True)
class NoMotion:
    """A motion sensor that has seen nothing `since`."""

    since: datetime


@dataclass(frozen=True, slots=True)
class IdleComputer:
    """A computer last used at `since`."""

    since: datetime


type Trace = Occupancy | NoMotion | IdleComputer


@dataclass(slots=True, kw_only=True)
class Signals:
    """All that a person's sensors and calendars say. `None` is "not known"."""

    home: bool = True
    away: bool = False
    seat: bool | None = None
    traces: tuple[Trace, ...] = ()
    call_since: datetime | None = None
    dropped_calls: tuple[Span, ...] = ()
    meetings: tuple[Span, ...] = ()
    focus: bool = False
    asleep: bool = False
    quiet_schedule: bool | None = None
    work_schedule: bool | None = None
    shift: Span | None = None


def is_known(sample: EntityState) -> bool:
    """Whether the entity has a real value."""
    return sample.state.lower() not in _UNKNOWN


def is_breakpoint(old: EntityState | None, new: EntityState | None) -> bool:
    """Whether a change is the person's doing, not a sensor coming or going."""
    if old is None or new is None or old.state == new.state or not is_known(new):
        return False
    first_use = old.state == "unknown" and old.entity_id.startswith(_MOMENTARY)
    return first_use or is_known(old)


def dropped_call(settings: Settings, last: EntityState, now: datetime) -> Span | None:
    """Return the call that may be going on, if a sensor in this state drops out."""
    reader = _SignalReader(settings.signal_states, {last.entity_id: last}.get)
    since = reader.call_since(settings.meeting)
    return Span(since, now + _DROPPED_CALL) if since else None


def read_signals(
    settings: Settings,
    lookup: Callable[[str], EntityState | None],
    meetings: tuple[Span, ...] = (),
    dropped_calls: tuple[Span, ...] = (),
) -> Signals:
    """Read every chosen entity in its role."""
    reader = _SignalReader(settings.signal_states, lookup)
    signals = Signals(meetings=meetings, dropped_calls=dropped_calls)
    if settings.person:
        signals.home = reader.any_on((settings.person,), _ON) is not False
    if settings.away or settings.desk_height:
        signals.away = bool(reader.any_on(settings.away, _AWAY)) or _is_standing(
            settings, lookup
        )
    if settings.seat:
        signals.seat = reader.any_on(settings.seat, _ON)
    if settings.presence:
        signals.traces = tuple(map(reader.trace, reader.known(settings.presence)))
    if settings.meeting:
        signals.call_since = reader.call_since(settings.meeting)
    if settings.focus:
        signals.focus = bool(reader.any_on(settings.focus, _FOCUS))
    signals.asleep = bool(settings.asleep and reader.any_on(settings.asleep, _ASLEEP))
    if settings.quiet_schedule:
        signals.quiet_schedule = reader.any_on((settings.quiet_schedule,), _ON)
    if settings.work_schedule:
        signals.work_schedule = reader.any_on((settings.work_schedule,), _ON)
        if signals.work_schedule and (schedule := lookup(settings.work_schedule)):
            ends = _timestamp(str(schedule.attributes.get("next_event")))
            signals.shift = Span(schedule.last_changed, ends) if ends else None
    return signals


@dataclass(slots=True)
class _SignalReader:
    overrides: Mapping[str, list[str]]
    lookup: Callable[[str], EntityState | None]

    def known(self, entity_ids: Iterable[str]) -> list[EntityState]:
        return [s for s in map(self.lookup, entity_ids) if s and is_known(s)]

    def is_on(self, sample: EntityState, on_states: frozenset[str]) -> bool:
        state = sample.state.lower()
        if own_states := self.overrides.get(sample.entity_id):
            return any(state == own.strip().lower() for own in own_states)
        return state in on_states

    def any_on(
        self, entity_ids: Iterable[str], on_states: frozenset[str]
    ) -> bool | None:
        readings = [self.is_on(sample, on_states) for sample in self.known(entity_ids)]
        return any(readings) if readings else None

    def call_since(self, entity_ids: Iterable[str]) -> datetime | None:
        starts = [
            sample.last_changed
            for sample in self.known(entity_ids)
            if not sample.entity_id.startswith(CALENDAR_PREFIX)
            and self.is_on(sample, _MEETING)
        ]
        return min(starts) if starts else None

    def trace(self, sample: EntityState) -> Trace:
        if self.is_on(sample, _PRESENT):
            return Occupancy(there=True)
        attributes = sample.attributes
        if attributes.get("device_class") == "motion":
            return NoMotion(sample.last_changed)
        if attributes.get("Idle") and not (
            attributes.get("Locked") or attributes.get("Sleeping")
        ):
            return IdleComputer(sample.last_changed - _MACOS_IDLE_DELAY)
        if sample.state == "off" or self.overrides.get(sample.entity_id):
            return Occupancy(there=False)
        return _measured_trace(sample)


def _measured_trace(sample: EntityState) -> Trace:
    """Read an idle time, a last-active timestamp or a head count."""
    if (number := _number(sample.state)) is None:
        last_active = _timestamp(sample.state)
        return IdleComputer(last_active) if last_active else Occupancy(there=False)
    unit = sample.attributes.get("unit_of_measurement")
    if unit not in _SECONDS_PER_UNIT and "idle" not in sample.entity_id:
        return Occupancy(there=number > 0)
    seconds = number * _SECONDS_PER_UNIT.get(str(unit), 1)
    length = timedelta(seconds=min(max(seconds, 0), _LONGEST_IDLE_SECONDS))
    # A steady 0 is not reported again, so a short idle time does not age.
    if length < RECENT_INPUT:
        return Occupancy(there=True)
    return IdleComputer(sample.last_changed - length)


def _is_standing(
    settings: Settings, lookup: Callable[[str], EntityState | None]
) -> bool:
    if not settings.desk_height or settings.standing_above is None:
        return False
    if (desk := lookup(settings.desk_height)) is None:
        return False
    # A cover is "open" at any height above its lowest.
    height = _number(desk.attributes.get("current_position", desk.state))
    return height is not None and height > settings.standing_above


def _number(value: str | float | None) -> float | None:
    try:
        number = float(str(value))
    except ValueError:
        return None
    return number if math.isfinite(number) else None


def _timestamp(text: str) -> datetime | None:
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        return None
    if moment.tzinfo is None:
        return None
    # "Never" may come as the year 1 or 9999.
    return min(max(moment, EARLIEST), LATEST).astimezone(UTC)
