"""Watching one person's sensors and calendars."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
import logging
from typing import Any

from homeassistant.const import STATE_HOME, STATE_UNAVAILABLE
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
from ...core.sensing.calls import (
    after_dropout,
    after_start,
    is_worth_saving,
    shown_call,
)
from ...core.sensing.history import NO_HISTORY, History
from ...core.sensing.signals import Signals, read_signals
from ...core.sensing.states import EntityState, is_breakpoint, is_known
from ...core.settings import Settings, chosen
from ...core.times import Span
from ..clock import Clock
from .calendars import CalendarWatcher
from .zones import async_is_within_home

_LOGGER = logging.getLogger(__name__)

_JUST_NOW = timedelta(seconds=1)


@dataclass(slots=True, repr=False, eq=False)
class _Restated:
    """A state as it is meant: dated by the true clock, or at home in a smaller zone."""

    entity_id: str
    state: str
    attributes: Any
    last_changed: datetime


class SignalWatcher:
    """Calls back with the signal that changed, and a command for a breakpoint."""

    def __init__(
        self,
        hass: HomeAssistant,
        clock: Clock,
        settings: Settings,
        on_change: Callable[[MarkBreakpoint | None, str | None], object],
    ) -> None:
        self._hass = hass
        self._clock = clock
        self._settings = settings
        self._on_change = on_change
        self._calendars = settings.calendars
        self.calendars = CalendarWatcher(hass, settings, partial(on_change, None, None))
        self._unwatch: CALLBACK_TYPE | None = None
        self._unavailable: set[str] = set()
        self._watched: set[str] = set()
        # By entity: when Home Assistant says that it changed, and when it really did.
        self._redated: dict[str, tuple[datetime, datetime]] = {}
        self._histories: dict[str, History] = {}
        self._calls: dict[str, Span] = {}

    @property
    def calls_to_save(self) -> dict[str, Span]:
        """The calls that should outlast a restart, by sensor."""
        calls = self._calls.items()
        return {k: call for k, call in calls if is_worth_saving(call, dt_util.utcnow())}

    @callback
    def async_start(
        self, options: Mapping[str, Any], calls: Mapping[str, Span]
    ) -> None:
        """Begin to watch. Saved `calls` go on while their sensors are not back."""
        now = self._clock.async_now()
        self._watched = set(
            chosen(options, lambda option: getattr(option.value, "watched", False))
        )
        for sensor in self._watched:
            if (state := self._async_lookup(sensor)) and is_known(state):
                self._note_call(sensor, shown_call(self._settings, state))
            elif sensor in calls and now < calls[sensor].end:
                self._note_call(sensor, after_start(calls[sensor], now))
        self._unwatch = async_track_state_change_event(
            self._hass, self._watched, self._async_state_changed
        )
        for calendar in self._calendars:
            self.calendars.async_refresh(calendar)

    @callback
    def async_stop(self) -> None:
        """Stop watching. A sensor that shows a call has now dropped out of sight."""
        now = self._clock.async_now()
        for sensor in self._calls:
            if call := shown_call(self._settings, self._async_lookup(sensor)):
                self._calls[sensor] = after_dropout(call, now)
        if self._unwatch:
            self._unwatch()
            self._unwatch = None
        self.calendars.async_stop()

    @callback
    def async_read(self) -> Signals:
        """Return what they all say now."""
        is_plain = not (self._redated or self._settings.person)
        lookup = self._hass.states.get if is_plain else self._async_lookup
        calls = tuple(self._calls.values())
        return read_signals(
            self._settings, lookup, self._histories, self.calendars.agenda, calls
        )

    @callback
    def async_shift(self, step: timedelta) -> None:
        """Follow a step of the clock. A change that brought it to light came after."""
        now = dt_util.utcnow()
        self._calls = shifted(self._calls, step)
        self._histories = shifted(self._histories, step)
        for state in filter(None, map(self._hass.states.get, self._watched)):
            if abs(now - state.last_changed) > _JUST_NOW:
                moved = self._dated(state).last_changed + step
                self._redated[state.entity_id] = (state.last_changed, moved)

    def _note_call(self, sensor: str, call: Span | None) -> None:
        if call:
            self._calls[sensor] = call
        else:
            self._calls.pop(sensor, None)

    def _async_lookup(self, entity_id: str) -> EntityState | None:
        state = self._hass.states.get(entity_id)
        return self._meant(state) if state else None

    def _meant(self, state: State) -> EntityState:
        entity_id = state.entity_id
        if entity_id == self._settings.person and async_is_within_home(
            self._hass, state
        ):
            return _Restated(entity_id, STATE_HOME, {}, state.last_changed)
        return self._dated(state)

    def _dated(self, state: State) -> EntityState:
        said, real = self._redated.get(state.entity_id, (None, None))
        if real is None or said != state.last_changed:
            return state
        return _Restated(state.entity_id, state.state, state.attributes, real)

    @callback
    def _async_state_changed(self, event: Event[EventStateChangedData]) -> None:
        now, data = self._clock.async_now(), event.data
        entity_id, old, new = data["entity_id"], data["old_state"], data["new_state"]
        self._async_log_availability(entity_id, new.state if new else STATE_UNAVAILABLE)
        if new and is_known(new):
            self._note_call(entity_id, shown_call(self._settings, self._dated(new)))
        elif old and (call := shown_call(self._settings, self._dated(old))):
            self._note_call(entity_id, after_dropout(call, now))
        if old and new:
            history = self._histories.get(entity_id, NO_HISTORY)
            self._histories[entity_id] = history.after(
                self._meant(old), self._meant(new), self._settings
            )
        if entity_id in self._calendars:
            self.calendars.async_refresh(entity_id)
        marks = entity_id in self._settings.breakpoints and is_breakpoint(old, new)
        self._on_change(MarkBreakpoint() if marks else None, entity_id)

    def _async_log_availability(self, entity_id: str, state: str) -> None:
        if (state == STATE_UNAVAILABLE) == (entity_id in self._unavailable):
            return
        self._unavailable ^= {entity_id}
        gone = entity_id in self._unavailable
        _LOGGER.info("%s is %s", entity_id, "unavailable" if gone else "back")
