"""When the card says that quiet hours end, and to whom."""

from datetime import datetime

from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
import pytest

from tests.integration.fakes import Signal

NIGHT = {"quiet_start": "22:00:00", "quiet_end": "07:00:00"}
DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")


def end_shown(socket):
    view = socket.views[-1]
    assert view["status"] == "quiet"
    end = view["status_until"]
    return end and f"{dt_util.as_local(datetime.fromisoformat(end)):%H:%M}"


@pytest.fixture
def watch(connect):
    async def subscribe(*user):
        socket = connect(*user)
        await socket.ask("subscribe")
        return socket

    return subscribe


@pytest.mark.parametrize(
    ("at", "action", "hours", "end"),
    [
        ("10:00", "start_quiet_hours", 2, "12:00"),
        ("10:00", "start_nap", 1, "11:00"),
        ("10:00", "start_rest", 3, "13:00"),
        ("23:00", None, None, "07:00"),
        ("20:00", "start_quiet_hours", 2, "07:00"),
        ("23:00", "start_nap", 1, "07:00"),
        ("23:00", "start_quiet_hours", 10, "09:00"),
    ],
)
async def test_it_is_when_they_do_end(home, clock, watch, at, action, hours, end):
    await home.add_person(**NIGHT)
    socket = await watch()
    await clock.until(at)
    if action:
        await home.call(action, duration={"hours": hours})

    assert end_shown(socket) == end
    await clock.until(end)
    await clock.advance(seconds=1)
    assert socket.views[-1]["status"] != "quiet"


async def test_it_follows_a_lifted_night_and_a_new_length(home, clock, watch):
    await home.add_person(**NIGHT)
    socket = await watch()
    await clock.until("23:00")
    await home.call("stop_quiet_hours")
    await home.call("start_quiet_hours", duration={"hours": 2})
    assert end_shown(socket) == "01:00"

    await home.call("start_quiet_hours", duration={"hours": 3})
    assert end_shown(socket) == "02:00"


async def test_a_switch_as_the_schedule_has_no_known_end(home, watch):
    switch = await home.add(Signal("input_boolean.hush", "on"))
    await home.add_person(quiet_schedule=switch)
    await home.call("start_quiet_hours")

    assert end_shown(await watch()) is None


async def test_a_schedule_is_believed_but_for_midnight(home, hass, clock, watch):
    blocks = [{"from": "00:00", "to": "06:30"}, {"from": "22:00", "to": "24:00"}]
    night = {"name": "Night"} | dict.fromkeys(DAYS, blocks)
    await async_setup_component(hass, "schedule", {"schedule": {"night": night}})
    await home.add_person(quiet_schedule="schedule.night")
    socket = await watch()

    await clock.until("20:00")
    await home.call("start_quiet_hours", duration={"hours": 1})
    assert end_shown(socket) == "21:00"
    await home.call("start_quiet_hours", duration={"hours": 3})
    assert end_shown(socket) is None
    await clock.until("23:30")
    assert end_shown(socket) is None
    await clock.until("00:01")
    assert end_shown(socket) == "06:30"


@pytest.mark.parametrize(
    ("action", "fields", "end"),
    [
        ("start_quiet_hours", {"duration": {"hours": 3}}, "12:00"),
        ("start_rest", {"duration": {"hours": 3}}, "12:00"),
        ("start_rest", {"open_ended": True}, None),
    ],
)
async def test_another_user_is_never_told(home, users, watch, action, fields, end):
    resident = await home.add(Signal("person.aki", "home", user_id=users["aki"].id))
    await home.add_person(person=resident)
    await home.call(action, **fields)

    assert end_shown(await watch("aki")) == end
    assert end_shown(await watch("ben")) is None
