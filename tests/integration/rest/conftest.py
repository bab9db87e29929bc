"""An office with a lamp, a speaker and a voice."""

import pytest

from tests.integration.fakes import Light, Player, Voice


@pytest.fixture
async def voice(home):
    return await home.add(Voice())


@pytest.fixture
async def speaker(home, voice):
    return await home.add(Player("speaker", volume=0.5))


@pytest.fixture
async def lamp(home):
    return await home.add(Light("lamp", brightness=200))


@pytest.fixture
async def aki(home, speaker, lamp):
    return await home.add_person("Aki", speaker=speaker)
