"""Aki works in the office and Ben in the studio. The lounge is nobody's."""

from dataclasses import dataclass

import pytest

from tests.integration.fakes import Light, Phone, Player, Signal, Voice


@dataclass
class Room:
    lamp: Light
    speaker: Player
    microphone: Signal
    chair: Signal

    @property
    def levels(self):
        return self.lamp.brightness, self.speaker.volume

    @property
    def calls(self):
        return self.lamp.calls + self.speaker.calls


async def furnish(home, area):
    return Room(
        await home.add(Light(f"{area}_lamp", area=area, brightness=100)),
        await home.add(Player(f"{area}_speaker", area=area, volume=0.5)),
        await home.add(Signal(f"binary_sensor.{area}_microphone", area=area)),
        await home.add(Signal(f"binary_sensor.{area}_chair", area=area)),
    )


@pytest.fixture
async def office(home):
    await home.add(Voice())
    return await furnish(home, "office")


@pytest.fixture
async def studio(home):
    return await furnish(home, "studio")


@pytest.fixture
async def lounge(home):
    return await furnish(home, "lounge")


@pytest.fixture
async def phone(home):
    return await home.add(Phone())


@pytest.fixture
def move_in(home, office):
    async def add(name, room, **options):
        usual = {
            "speaker": room.speaker,
            "meeting": [room.microphone],
            "seat": [room.chair],
        }
        return await home.add_person(name, **usual | options)

    return add


async def set_options(home, person, **more):
    entry = home.entry(person)
    home.hass.config_entries.async_update_entry(entry, options=entry.options | more)
    await home.reload(entry)
