"""An office with a dim lamp, a speaker that is playing, and a call sensor."""

import pytest

from tests.integration.fakes import Light, Player, Signal, Voice


@pytest.fixture(autouse=True)
async def voice(home):
    return await home.add(Voice(seconds=3))


@pytest.fixture
async def lamp(home):
    return await home.add(Light("lamp", brightness=50))


@pytest.fixture
async def speaker(home):
    return await home.add(Player("speaker", state="playing", volume=0.2))


@pytest.fixture
async def microphone(home):
    return await home.add(Signal("binary_sensor.microphone"))


@pytest.fixture
async def aki(home, voice, lamp, speaker, microphone):
    return await home.add_person("Aki", speaker=speaker, meeting=[microphone])
