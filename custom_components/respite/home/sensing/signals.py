"""Watching one person's sensors and calendars."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
import logging
from typing import Any

from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.core import (
    CALLBACK_TYPE,
    Event,
    EventStateChangedData,
    HomeAssistant,
    State,
    callback,
)
from homeassistant.helpers.event import async_track_state_change_event
from homeassistant.util import dt as dt_util

from ...core.clock_steps import shifted
from ...core.commands import MarkBreakpoint
from ...core.sensing.signals import (
    EntityState,
    Signals,
    dropped_call,
    is_breakpoint,
    is_known,
    read_signals,
)
from ...core.settings import Settings, chosen
from ...core.times import Span
from ..clock import Clock
from .calendars import Agenda, calendars_of

_LOGGER = logging.getLogger(__name__)

_JUST_NOW = timedelta(seconds=1)


@dataclass(slots=True)
class _Redated:
    """A state that began before the clock stepped."""

    entity_id: str
    state: str
    attributes: Any
    last_changed: datetime


class SignalWatcher:
    """Calls back when a signal changes, with a command if that is a breakpoint."""

    def __init__(
        self,
        hass: HomeAssistant,
        clock: Clock,
        settings: Settings,
        on_change: Callable[[MarkBreakpoint | None], object],
    ) -> None:
        self._hass = hass
        self._clock = clock
        self._settings = settings
        self._on_change = on_change
        self._calendars = calendars_of(settings)
        self.agenda = Agenda(hass, self._calendars, partial(on_change, None))
        self._unwatch: CALLBACK_TYPE | None = None
        self._unavailable: set[str] = set()
        self._watched: set[str] = set()
        # By entity: when Home Assistant says that it changed, and when it really did.
        self._redated: dict[str, tuple[datetime, datetime]] = {}
        self.dropped_calls: dict[str, Span] = {}

    @callback
    def async_start(
        self, options: Mapping[str, Any], calls: Mapping[str, Span]
    ) -> None:
        """Begin to watch. Saved `calls` go on while their sensors are not back."""
        now, states = self._clock.async_now(), self._hass.states
        self.dropped_calls = {
            sensor: calls[sensor]
            for sensor in self._settings.meeting
            if sensor in calls
            and now < calls[sensor].end
            and not ((state := states.get(sensor)) and is_known(state))
        }
        self._watched = set(
            chosen(options, lambda option: getattr(option.value, "watched", False))
        )
        self._unwatch = async_track_state_change_event(
            self._hass, self._watched, self._async_state_changed
        )
        for calendar in self._calendars:
            self.agenda.async_refresh(calendar)

    @callback
    def async_stop(self) -> None:
        """Stop watching. A sensor that shows a call has now dropped out of sight."""
        now = self._clock.async_now()
        for state in filter(None, map(self._async_lookup, self._settings.meeting)):
            if call := dropped_call(self._settings, state, now):
                self.dropped_calls[state.entity_id] = call
        if self._unwatch:
            self._unwatch()
            self._unwatch = None
        self.agenda.async_stop()

    @callback
    def async_read(self) -> Signals:
        """Return what they all say now."""
        lookup = self._async_lookup if self._redated else self._hass.states.get
        dropped = tuple(self.dropped_calls.values())
        return read_signals(self._settings, lookup, self.agenda.meetings, dropped)

    @callback
    def async_shift(self, step: timedelta) -> None:
        """Follow a step of the clock. A change that brought it to light came after."""
        now = dt_util.utcnow()
        self.dropped_calls = shifted(self.dropped_calls, step)
        for state in filter(None, map(self._hass.states.get, self._watched)):
            if abs(now - state.last_changed) > _JUST_NOW:
                moved = self._dated(state).last_changed + step
                self._redated[state.entity_id] = (state.last_changed, moved)

    def _async_lookup(self, entity_id: str) -> EntityState | None:
        return (
            self._dated(state) if (state := self._hass.states.get(entity_id)) else None
        )

    def _dated(self, state: State) -> EntityState:
        said, real = self._redated.get(state.entity_id, (None, None))
        if real is None or said != state.last_changed:
            return state
        return _Redated(state.entity_id, state.state, state.attributes, real)

    @callback
    def _async_state_changed(self, event: Event[EventStateChangedData]) -> None:
        now, data = self._clock.async_now(), event.data
        entity_id, old, new = data["entity_id"], data["old_state"], data["new_state"]
        self._async_log_availability(entity_id, new.state if new else STATE_UNAVAILABLE)
        if new and is_known(new):
            self.dropped_calls.pop(entity_id, None)
        elif old and (call := dropped_call(self._settings, self._dated(old), now)):
            self.dropped_calls[entity_id] = call
        if entity_id in self._calendars:
            self.agenda.async_refresh(entity_id)
        marks = entity_id in self._settings.breakpoints and is_breakpoint(old, new)
        self._on_change(MarkBreakpoint() if marks else None)

    def _async_log_availability(self, entity_id: str, state: str) -> None:
        if (state == STATE_UNAVAILABLE) == (entity_id in self._unavailable):
            return
        self._unavailable ^= {entity_id}
        gone = entity_id in self._unavailable
        _LOGGER.info("%s is %s", entity_id, "unavailable" if gone else "back")
