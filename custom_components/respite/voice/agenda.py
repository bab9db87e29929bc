"""Reads out what is left of today. It only reads."""

import asyncio
from datetime import datetime, timedelta

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ..core.sensing.agenda import lasts_a_day
from ..core.settings import Settings
from ..home.sensing.calendars import Appointment, async_appointments
from .replies import ReplyWriter


async def async_read_agenda(
    hass: HomeAssistant, settings: Settings, replies: ReplyWriter
) -> str:
    """Put the person's remaining events into words, and own up to a failed calendar."""
    if not (calendars := settings.calendars):
        return replies.say("no_calendar")
    now = dt_util.now()
    midnight = dt_util.start_of_local_day(now.date() + timedelta(days=1))
    found = await asyncio.gather(
        *(async_appointments(hass, calendar, midnight) for calendar in calendars)
    )
    # An invitation often shows in two calendars.
    events = sorted(
        dict.fromkeys(event for events in found for event in events or ()),
        key=lambda event: (not lasts_a_day(event.span), event.span.start),
    )
    failed = None in found
    if not events:
        return replies.say("calendar_failed" if failed else "calendar_empty")
    between = replies.words["between_events"]
    listed = between.join(_describe(event, now, replies) for event in events)
    return replies.say("calendar_partial" if failed else "calendar", events=listed)


def _describe(event: Appointment, now: datetime, replies: ReplyWriter) -> str:
    if lasts_a_day(event.span):
        return replies.say("event_all_day", title=event.summary)
    if event.span.start <= now:
        return replies.say("event_now", title=event.summary)
    return replies.say(
        "event", title=event.summary, time=replies.time(event.span.start)
    )
