"""Fixtures for a simulated home. The package `fakes` describes it."""

import pytest

from .fakes import open_home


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
