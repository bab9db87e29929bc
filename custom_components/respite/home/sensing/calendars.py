"""Events from calendars. Nothing here changes a calendar."""

import asyncio
from collections.abc import Callable, Iterable, Mapping
from datetime import datetime, timedelta
from itertools import chain
import logging
from typing import Any, NamedTuple, cast

from homeassistant.const import ATTR_ENTITY_ID, STATE_UNAVAILABLE, Platform
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers.event import async_call_later
from homeassistant.util import dt as dt_util

from ...core.sensing.agenda import NO_EVENTS, Agenda, Meaning, meaning_of
from ...core.settings import Settings
from ...core.times import Span
from ..errors import contained

_LOGGER = logging.getLogger(__name__)

_TIMEOUT = 10
_LOOK_AHEAD = timedelta(hours=12)
_FRESH_FOR = timedelta(minutes=15)


class Appointment(NamedTuple):
    """A calendar event."""

    summary: str
    span: Span


async def async_appointments(
    hass: HomeAssistant, calendar: str, until: datetime
) -> list[Appointment] | None:
    """Return a calendar's events from now on, or None if it fails or is slow."""
    state = hass.states.get(calendar)
    if state is None or state.state == STATE_UNAVAILABLE:
        return None
    try:
        async with contained(_TIMEOUT):
            response = await hass.services.async_call(
                Platform.CALENDAR,
                "get_events",
                {ATTR_ENTITY_ID: calendar, "end_date_time": until},
                blocking=True,
                return_response=True,
            )
        events = cast("dict[str, Any]", response)[calendar]["events"]
    except Exception as err:  # noqa: BLE001 - a calendar may raise anything
        _LOGGER.debug("Could not read %s: %s", calendar, type(err).__name__)
        return None
    _LOGGER.debug("Read %d events of %s", len(events), calendar)
    return [
        Appointment(event.get("summary") or "", span)
        for event in events
        if (span := _span(event["start"], event["end"]))
        and str(event.get("status")).lower() not in ("cancelled", "canceled")
    ]


class CalendarWatcher:
    """A person's events ahead, read in the background.

    A calendar's state shows one event, which an all-day one may hide. It still
    serves until the full list arrives, or if that cannot be had.
    """

    def __init__(
        self,
        hass: HomeAssistant,
        settings: Settings,
        on_change: Callable[[], object],
    ) -> None:
        self._hass = hass
        self._on_change = on_change
        self._settings = settings
        self._listed: dict[str, list[tuple[Meaning | None, Span]]] = {}
        self._shown: dict[str, list[tuple[Meaning | None, Span]]] = {}
        self._reading: dict[str, asyncio.Task[None]] = {}
        self._read_at: dict[str, datetime] = {}
        self._cancel_recheck: CALLBACK_TYPE | None = None
        self.agenda = NO_EVENTS

    @callback
    def async_refresh(self, calendar: str) -> None:
        """Take in a calendar's state, and read its list again."""
        state = self._hass.states.get(calendar)
        self._shown[calendar] = self._meanings(
            calendar, _shown(state.attributes) if state else []
        )
        self._async_merge()
        self._async_start_reading(calendar)

    @callback
    def async_keep_fresh(self, now: datetime) -> None:
        """Read again if it has been a while. New events may change no state."""
        for calendar, read_at in self._read_at.items():
            if abs(now - read_at) >= _FRESH_FOR:
                self._async_start_reading(calendar)

    @callback
    def async_stop(self) -> None:
        """Give up any reading that is under way."""
        while self._reading:
            self._reading.popitem()[1].cancel()
        if self._cancel_recheck:
            self._cancel_recheck()
            self._cancel_recheck = None

    def _async_start_reading(self, calendar: str) -> None:
        if earlier := self._reading.get(calendar):
            earlier.cancel()
        self._read_at[calendar] = dt_util.utcnow()
        self._reading[calendar] = self._hass.async_create_background_task(
            self._async_read(calendar), "respite calendar", eager_start=False
        )

    async def _async_read(self, calendar: str) -> None:
        until = dt_util.now() + _LOOK_AHEAD
        if (found := await async_appointments(self._hass, calendar, until)) is None:
            return
        self._listed[calendar] = self._meanings(calendar, found)
        self._shown[calendar] = []
        before = self.agenda
        self._async_merge()
        if self.agenda != before:
            self._on_change()

    def _async_merge(self) -> None:
        self.agenda = Agenda.of(chain(*self._shown.values(), *self._listed.values()))
        self._async_plan_recheck()

    def _async_plan_recheck(self) -> None:
        """With no sensor, nobody sits on a day off, so nothing else reads again."""
        if self._settings.has_sensors or self._cancel_recheck:
            return
        now = dt_util.utcnow()
        if any(now < day_off.end for day_off in self.agenda.days_off):
            self._cancel_recheck = async_call_later(
                self._hass, _FRESH_FOR, self._async_recheck
            )

    @callback
    def _async_recheck(self, _: datetime) -> None:
        self._cancel_recheck = None
        for calendar in self._read_at:
            self._async_start_reading(calendar)
        self._async_plan_recheck()

    def _meanings(
        self, calendar: str, events: Iterable[Appointment]
    ) -> list[tuple[Meaning | None, Span]]:
        state = self._hass.states.get(calendar)
        free = _marked_free(state.attributes.get("data")) if state else []
        return [
            (meaning_of(e.summary, e.span, self._settings, is_free=e in free), e.span)
            for e in events
        ]


def _marked_free(listed: object) -> list[Appointment]:
    """Read the events that a Microsoft 365 calendar lists in its state."""
    return [
        Appointment(event.get("summary") or "", span)
        for event in (listed if isinstance(listed, list) else ())
        if isinstance(event, dict)
        and str(event.get("show_as")).lower() == "free"
        and (span := _span(str(event.get("start")), str(event.get("end"))))
    ]


def _shown(attributes: Mapping[str, Any]) -> list[Appointment]:
    span = _span(str(attributes.get("start_time")), str(attributes.get("end_time")))
    return [Appointment(str(attributes.get("message") or ""), span)] if span else []


def _span(start: str, end: str) -> Span | None:
    """Read two times, or two dates as their local midnights."""
    opens, closes = dt_util.parse_datetime(start), dt_util.parse_datetime(end)
    if opens is None or closes is None:
        return None
    return Span(dt_util.as_utc(opens), dt_util.as_utc(closes))
