"""All that a person's sensors say, each read in its role."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import Enum, auto

from ..settings import CALENDAR_PREFIX, Settings
from ..times import Span
from . import states
from .agenda import NO_EVENTS, Agenda
from .history import NO_HISTORY, History, is_motion
from .states import EntityState, StateReader

# Someone who used their computer this recently is at it.
RECENT_INPUT = timedelta(minutes=2)
IDLE_IS_AWAY = timedelta(minutes=5)

_SECONDS_PER_UNIT = {"ms": 0.001, "s": 1, "min": 60, "h": 3600, "d": 86400}
# The macOS app's "active" sensor goes off this long after the last input.
_MACOS_IDLE_DELAY = timedelta(minutes=5)
_LONGEST_IDLE_SECONDS = 86400


class Source(Enum):
    """The kind of thing that a signal has seen."""

    SEAT = auto()
    ROOM = auto()
    COMPUTER = auto()
    MOTION = auto()
    CALL = auto()
    LAST_INPUT = auto()
    LOCK = auto()
    WALK = auto()
    RIDE = auto()
    POSITION = auto()
    # A browser's. The one is on after recent input, the other once it is no reload.
    AWAKE = auto()
    SILENCE = auto()


@dataclass(slots=True, repr=False, eq=False)
class Reading:
    """What one signal has said `since` some time. A last input is told of later."""

    entity_id: str
    source: Source
    on: bool
    since: datetime
    reported: datetime
    history: History = NO_HISTORY
    is_current: bool = True
    away_after: timedelta = IDLE_IS_AWAY


@dataclass(slots=True, kw_only=True, repr=False, eq=False)
class Signals:
    """All that a person's sensors and calendars say. `None` is "not known"."""

    readings: tuple[Reading, ...] = ()
    position_is_home: bool = False
    left_home_at: datetime | None = None
    # Their position says away, and they have been seen at home since.
    position_is_stuck: bool = False
    desk_raised: bool | None = None
    desk_changed: datetime | None = None
    call_since: datetime | None = None
    # Each call, and until when it is believed if its sensor says no more.
    calls: tuple[Span, ...] = ()
    agenda: Agenda = NO_EVENTS
    focus: bool = False
    asleep: bool = False
    quiet_schedule: bool | None = None
    work_schedule: bool | None = None
    shift: Span | None = None


def shows_call(settings: Settings, sample: EntityState) -> bool:
    """Whether a signal says that they are on a call."""
    entity_id = sample.entity_id
    if entity_id in settings.meeting:
        is_on = StateReader(settings).is_on(sample, states.MEETING)
        return is_on and not entity_id.startswith(CALENDAR_PREFIX)
    others = settings.presence + settings.away + settings.focus
    return entity_id in others and states.plain(sample.state) in states.IN_A_CALL


def read_signals(
    settings: Settings,
    lookup: Callable[[str], EntityState | None],
    histories: Mapping[str, History],
    agenda: Agenda = NO_EVENTS,
    calls: tuple[Span, ...] = (),
) -> Signals:
    """Read every chosen entity in its role."""
    reader = StateReader(settings, lookup)
    signals = Signals(agenda=agenda, calls=calls)
    seen = list(_readings(reader))
    if settings.person and reader.any_on((settings.person,), states.ON):
        signals.position_is_home = True
    elif settings.person:
        seen += [_seen(s, Source.POSITION) for s in reader.known((settings.person,))]
    chosen = settings.meeting + settings.presence + settings.away + settings.focus
    known = reader.known(chosen) if chosen else ()
    if on_call := [sample for sample in known if shows_call(settings, sample)]:
        signals.call_since = min(sample.last_changed for sample in on_call)
        seen += [_seen(sample, Source.CALL) for sample in on_call]
    for each in seen:
        _add(each, histories.get(each.entity_id, NO_HISTORY), signals)
    if settings.desk_height and (desk := lookup(settings.desk_height)):
        signals.desk_raised = _is_raised(desk, settings.standing_above)
        moved = histories.get(desk.entity_id, NO_HISTORY).since
        signals.desk_changed = (states.is_known(desk) and moved) or desk.last_changed
    if settings.focus:
        signals.focus = bool(reader.any_on(settings.focus, states.FOCUS))
    if settings.asleep:
        signals.asleep = bool(reader.any_on(settings.asleep, states.ASLEEP))
    if settings.quiet_schedule:
        signals.quiet_schedule = reader.any_on((settings.quiet_schedule,), states.ON)
    if settings.work_schedule and (schedule := lookup(settings.work_schedule)):
        signals.work_schedule = reader.any_on((settings.work_schedule,), states.ON)
        ends = states.timestamp(str(schedule.attributes.get("next_event")))
        is_on = signals.work_schedule
        signals.shift = Span(schedule.last_changed, ends) if is_on and ends else None
    return signals


def _readings(reader: StateReader) -> Iterator[Reading]:
    settings = reader.settings
    for sample in reader.known(settings.seat):
        yield _seen(sample, Source.SEAT, on=reader.is_on(sample, states.ON))
    for sample in reader.known(settings.presence) if settings.presence else ():
        yield _presence(sample, reader)
    for sample in reader.known(settings.away) if settings.away else ():
        if reader.is_on(sample, states.AWAY):
            yield _seen(sample, _way_of_leaving(sample))


def _seen(sample: EntityState, source: Source, *, on: bool = True) -> Reading:
    changed = sample.last_changed
    return Reading(sample.entity_id, source, on, changed, changed)


def _add(seen: Reading, history: History, signals: Signals) -> None:
    seen.history = history
    if history.since and seen.source is not Source.LAST_INPUT:
        seen.since = history.since
    if seen.source is Source.POSITION:
        signals.left_home_at = max(seen.since, signals.left_home_at or seen.since)
    signals.readings += (seen,)


def _way_of_leaving(sample: EntityState) -> Source:
    state = sample.state.lower()
    if state in states.ON_FOOT | states.RIDING:
        return Source.WALK if state in states.ON_FOOT else Source.RIDE
    return Source.POSITION if state == states.NOT_HOME else Source.LOCK


def _presence(sample: EntityState, reader: StateReader) -> Reading:
    on, attributes = reader.is_on(sample, states.PRESENT), sample.attributes
    if is_motion(sample):
        return _seen(sample, Source.MOTION, on=on)
    if not on and attributes.get("Idle"):
        is_shut = attributes.get("Locked") or attributes.get("Sleeping")
        if not is_shut:
            return _last_input(sample, sample.last_changed - _MACOS_IDLE_DELAY)
    is_corrected = reader.is_corrected(sample.entity_id)
    is_status = not (is_corrected or states.plain(sample.state) in states.ON)
    if on and (is_status or "Idle" in attributes):
        return _seen(sample, Source.COMPUTER)
    if on or sample.state == "off" or is_corrected:
        return _seen(sample, Source.ROOM, on=on)
    return _measured(sample, reader.settings)


def _measured(sample: EntityState, settings: Settings) -> Reading:
    """Read an idle time, a last-active timestamp or a head count."""
    if (number := states.number(sample.state)) is None:
        at = states.timestamp(sample.state)
        return _last_input(sample, at) if at else _seen(sample, Source.ROOM, on=False)
    unit = sample.attributes.get("unit_of_measurement")
    is_idle_time = (
        "idle" in sample.entity_id or sample.entity_id in settings.signal_idle
    )
    if not (is_idle_time or unit in _SECONDS_PER_UNIT):
        return _seen(sample, Source.ROOM, on=number > 0)
    seconds = number * _SECONDS_PER_UNIT.get(str(unit), 1)
    length = timedelta(seconds=min(max(seconds, 0), _LONGEST_IDLE_SECONDS))
    # A steady 0 is not reported again, so a short idle time does not age.
    if length < RECENT_INPUT:
        return _seen(sample, Source.COMPUTER)
    return _last_input(sample, sample.last_changed - length)


def _last_input(sample: EntityState, at: datetime) -> Reading:
    return Reading(sample.entity_id, Source.LAST_INPUT, True, at, sample.last_changed)  # noqa: FBT003


def _is_raised(desk: EntityState, above: float | None) -> bool | None:
    # A cover is "open" at any height above its lowest.
    height = states.number(desk.attributes.get("current_position", desk.state))
    if height is None or not states.is_known(desk):
        return None
    return above is not None and height > above
