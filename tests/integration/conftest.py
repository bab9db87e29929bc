"""Fixtures for a simulated home. The package `fakes` describes it."""

from homeassistant.auth.const import GROUP_ID_ADMIN, GROUP_ID_READ_ONLY, GROUP_ID_USER
import pytest

from .fakes import open_home
from .fakes.websocket import Socket
from .shortcuts import *  # noqa: F403


@pytest.fixture
async def home(request, tmp_path, hass_fixture_setup, mock_recorder_before_hass):
    """Return an empty home. The `home` marker passes arguments to `open_home`."""
    hass_fixture_setup.append(True)
    marker = request.node.get_closest_marker("home")
    async with open_home(tmp_path, **(marker.kwargs if marker else {})) as home:
        yield home


@pytest.fixture
def hass(home):
    """Return the first Home Assistant of the home. After a restart, use `home.hass`."""
    return home.hass


@pytest.fixture
def clock(home):
    return home.clock


@pytest.fixture(autouse=True)
def enable_event_loop_debug():
    """Leave the loop's debug mode off: it takes a stack trace for every callback."""


@pytest.fixture
async def users(hass):
    """Return users by name. The first one made is the owner, and is left out."""
    await hass.auth.async_create_user("owner")
    groups = {
        "admin": [GROUP_ID_ADMIN],
        "aki": [GROUP_ID_USER],
        "ben": [GROUP_ID_USER],
        "reader": [GROUP_ID_READ_ONLY],
        "outsider": [],
    }
    return {
        name: await hass.auth.async_create_user(name, group_ids=ids)
        for name, ids in groups.items()
    }


@pytest.fixture
def connect(home, users):
    return lambda name="admin": Socket(home, users[name])
