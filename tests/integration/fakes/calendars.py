"""A fake calendar."""

from datetime import timedelta

from homeassistant.components.calendar import CalendarEntity, CalendarEvent

from .device import Device, DeviceEntity


class _CalendarEntity(DeviceEntity, CalendarEntity):
    @property
    def event(self):
        """Return the earliest event not over: an all-day one hides the others."""
        now = self.fake.clock.now
        ahead = [event for event in self.fake.events if event.end_datetime_local > now]
        return min(ahead, key=lambda event: event.start_datetime_local, default=None)

    @property
    def extra_state_attributes(self):
        """List the events as Microsoft 365 does, if any has a `show_as`."""
        listed = [
            {"summary": e.summary, "start": e.start, "end": e.end, "show_as": show_as}
            for e in self.fake.events
            if (show_as := self.fake.show_as.get(e.summary))
        ]
        return {"data": listed} if listed else {}

    async def async_get_events(self, hass, start_date, end_date):
        await self.receive("get_events", start=start_date, end=end_date)
        return [
            event
            for event in self.fake.events
            if event.start_datetime_local < end_date
            and event.end_datetime_local > start_date
        ]


class Calendar(Device):
    """A calendar. `delay`, `hangs` and `fails` apply to reading its events."""

    domain = "calendar"
    entity_class = _CalendarEntity

    def __init__(self, name="work", **common):
        super().__init__(name, area=None, **common)
        self.events = []
        self.show_as = {}

    async def add_event(self, start, end, summary="Meeting", show_as=None, **details):
        """Add an event between two datetimes, or texts as `Clock.local` reads them."""
        self.show_as[summary] = show_as
        start, end = (
            self.clock.local(at) if isinstance(at, str) else at for at in (start, end)
        )
        await self.by_hand(
            events=[*self.events, CalendarEvent(start, end, summary, **details)]
        )

    async def add_all_day(self, summary="Holiday", days=1):
        today = self.clock.now.date()
        await self.add_event(today, today + timedelta(days=days), summary)
