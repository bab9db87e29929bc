"""One person in an office with a voice, a lamp and music."""

import pytest

from tests.integration.fakes import Light, Player, Voice


@pytest.fixture
async def lamp(home):
    """Return a light that a stretch raises to 178 and a sick day lowers to 64."""
    return await home.add(Light("lamp", brightness=100))


@pytest.fixture
async def speaker(home):
    await home.add(Voice())
    return await home.add(Player("speaker", state="playing", volume=0.3))


@pytest.fixture
async def aki(home, lamp, speaker):
    return await home.add_person("Aki", speaker=speaker, areas=["office"])
