"""What the states of people's sensors mean."""

from collections.abc import Callable, Iterable
from datetime import UTC, datetime
import math
from typing import Any, NamedTuple, Protocol

from ..settings import Settings
from ..times import EARLIEST, LATEST

UNKNOWN = frozenset({"unknown", "unavailable", ""})
ON = frozenset({"on", "home", "active"})
# These mean a call whichever role their sensor was given.
IN_A_CALL = frozenset(
    {"offhook", "in_call", "in_communication", "presenting", "presentationmode"}
    | {"inacall", "inaconferencecall", "inameeting"}
)
MEETING = ON | IN_A_CALL
FOCUS = ON | {
    *("priority_only", "total_silence", "alarms_only", "focusing", "donotdisturb"),
    *("urgentinterruptionsonly", "busy", "quiettime", "runningdirect3dfullscreen"),
}
ON_FOOT = frozenset({"walking", "running", "on_foot"})
RIDING = frozenset({"cycling", "automotive", "on_bicycle", "in_vehicle"})
NOT_HOME = "not_home"
AWAY = (ON - {"home"}) | ON_FOOT | RIDING | {NOT_HOME}
AWAY |= {"locked", "notpresent", "away", "berightback"}
# Someone whose status is "Busy" or "Presenting" has not left the desk.
PRESENT = MEETING | FOCUS | {"unlocked", "available", "acceptsnotifications"}
ASLEEP = ON | {"asleep", "sleeping"}

# These have no state until they are first used.
_MOMENTARY = ("event.", "button.", "input_button.")


class EntityState(Protocol):
    """An entity's state."""

    entity_id: str
    state: str
    attributes: Any
    last_changed: datetime


class StateReader(NamedTuple):
    """Reads entities as one person's settings say."""

    settings: Settings
    lookup: Callable[[str], EntityState | None] = lambda _: None

    def known(self, entity_ids: Iterable[str | None]) -> list[EntityState]:
        """Return the states that have a real value."""
        found = map(self.lookup, filter(None, entity_ids))
        return [sample for sample in found if sample and is_known(sample)]

    def is_corrected(self, entity_id: str) -> bool:
        """Whether the person has said how to read it."""
        own = self.settings
        return entity_id in own.signal_above or bool(own.signal_states.get(entity_id))

    def is_on(self, sample: EntityState, on_states: frozenset[str]) -> bool:
        """Whether it is on, by the person's correction or else by some states."""
        state = plain(sample.state)
        if (above := self.settings.signal_above.get(sample.entity_id)) is not None:
            return (value := number(state)) is not None and value > above
        if own_states := self.settings.signal_states.get(sample.entity_id):
            return state in map(plain, own_states)
        return state in on_states

    def any_on(
        self, entity_ids: Iterable[str | None], on_states: frozenset[str]
    ) -> bool | None:
        """Whether any is on, or None if none is known."""
        readings = [self.is_on(sample, on_states) for sample in self.known(entity_ids)]
        return any(readings) if readings else None


def plain(state: str) -> str:
    """Return a state with no capitals or spaces, as sources differ in those."""
    return state.lower().replace(" ", "")


def is_known(sample: EntityState) -> bool:
    """Whether the entity has a real value."""
    return sample.state.lower() not in UNKNOWN


def is_breakpoint(old: EntityState | None, new: EntityState | None) -> bool:
    """Whether a change is the person's doing, not a sensor coming or going."""
    if old is None or new is None or old.state == new.state or not is_known(new):
        return False
    first_use = old.state == "unknown" and old.entity_id.startswith(_MOMENTARY)
    return first_use or is_known(old)


def number(value: str | float | None) -> float | None:
    """Read a finite number."""
    try:
        read = float(str(value))
    except ValueError:
        return None
    return read if math.isfinite(read) else None


def timestamp(text: str) -> datetime | None:
    """Read an instant, which must have its time zone."""
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        return None
    if moment.tzinfo is None:
        return None
    # "Never" may come as the year 1 or 9999.
    return min(max(moment, EARLIEST), LATEST).astimezone(UTC)
