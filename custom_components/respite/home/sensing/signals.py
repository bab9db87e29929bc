"""Watching one person's sensors and calendars."""

from collections.abc import Callable, Mapping
from functools import partial
import logging
from typing import Any

from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.core import (
    CALLBACK_TYPE,
    Event,
    EventStateChangedData,
    HomeAssistant,
    callback,
)
from homeassistant.helpers.event import async_track_state_change_event

from ...core.commands import MarkBreakpoint
from ...core.settings import Settings, chosen
from ...core.signals import Signals, dropped_call, is_breakpoint, is_known, read_signals
from ...core.times import Span
from .calendars import Agenda, calendars_of

_LOGGER = logging.getLogger(__name__)


class SignalWatcher:
    """Calls back when a signal changes, with a command if that is a breakpoint."""

    def __init__(
        self,
        hass: HomeAssistant,
        settings: Settings,
        on_change: Callable[[MarkBreakpoint | None], object],
    ) -> None:
        self._hass = hass
        self._settings = settings
        self._on_change = on_change
        self._calendars = calendars_of(settings)
        self.agenda = Agenda(hass, self._calendars, partial(on_change, None))
        self._unwatch: CALLBACK_TYPE | None = None
        self._unavailable: set[str] = set()
        self._dropped_calls: dict[str, Span] = {}

    @callback
    def async_start(self, options: Mapping[str, Any]) -> None:
        """Begin to watch."""
        watched = chosen(
            options, lambda option: getattr(option.value, "watched", False)
        )
        self._unwatch = async_track_state_change_event(
            self._hass, set(watched), self._async_state_changed
        )
        for calendar in self._calendars:
            self.agenda.async_refresh(calendar)

    @callback
    def async_stop(self) -> None:
        """Stop watching."""
        if self._unwatch:
            self._unwatch()
            self._unwatch = None
        self.agenda.async_stop()

    @callback
    def async_read(self) -> Signals:
        """Return what they all say now."""
        lookup, dropped = self._hass.states.get, tuple(self._dropped_calls.values())
        return read_signals(self._settings, lookup, self.agenda.meetings, dropped)

    @callback
    def _async_state_changed(self, event: Event[EventStateChangedData]) -> None:
        data = event.data
        entity_id, old, new = data["entity_id"], data["old_state"], data["new_state"]
        self._async_log_availability(entity_id, new.state if new else STATE_UNAVAILABLE)
        if new and is_known(new):
            self._dropped_calls.pop(entity_id, None)
        elif old and (call := dropped_call(self._settings, old, event.time_fired)):
            self._dropped_calls[entity_id] = call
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
