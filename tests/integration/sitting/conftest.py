"""An office in which someone has just sat down."""

import pytest

from tests.integration.fakes import Phone, Player, Signal, Voice


class Office:
    """The devices, and shorthand for Aki's entities. Times are in minutes."""

    def __init__(self, home):
        self.home = home
        self.chair = Signal("binary_sensor.chair", "on")
        self.call = Signal("binary_sensor.microphone", "off")
        self.speaker = Player("speaker", state="idle")
        self.voice = Voice()
        self.phone = Phone()

    async def set_up(self, name="Aki", **options):
        usual = {
            "speaker": self.speaker,
            "phone": self.phone.action,
            "seat": [self.chair],
            "meeting": [self.call],
        }
        return await self.home.add_person(name, **usual | options)

    async def until(self, minute):
        await self.home.clock.until(minute * 60)

    def sensor(self, key):
        return self.home.state(f"sensor.aki_{key}")

    def reminders(self, key=None):
        """Return the minute of each reminder, or another of its fields."""
        events = self.home.events("reminder")
        return [event[key] if key else event["at"] / 60 for event in events]


@pytest.fixture
async def office(home):
    office = Office(home)
    for name in ("chair", "call", "speaker", "voice", "phone"):
        await home.add(getattr(office, name))
    return office
