"""A home with a voice whose every line takes three seconds, and a phone."""

import pytest

from tests.integration.fakes import Phone, Voice


@pytest.fixture
async def voice(home):
    return await home.add(Voice(seconds=3))


@pytest.fixture
async def phone(home):
    return await home.add(Phone())


@pytest.fixture
def aki_with(home, voice, phone):
    """Return a function that adds a speaker and a person who uses it."""

    async def add(speaker, **options):
        await home.add(speaker)
        await home.add_person("Aki", speaker=speaker, phone=phone.action, **options)
        return speaker

    return add
