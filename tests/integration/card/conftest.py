"""Someone with a phone, and browser tabs that are their desk."""

import pytest

from tests.integration.fakes import Phone
from tests.integration.fakes.browser import Tab


@pytest.fixture
async def open_tab(home, users):
    tabs = []

    async def open_one(state="active", user="aki", person=None):
        tabs.append(Tab(home, users[user], person))
        return await tabs[-1].open(state)

    yield open_one
    for tab in tabs:
        tab.sleep()


@pytest.fixture
async def phone(home):
    return await home.add(Phone())


@pytest.fixture
async def aki(home, phone):
    return await home.add_person(phone=phone.action)
