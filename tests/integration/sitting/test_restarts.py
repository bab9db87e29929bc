"""What the config entry keeps, and how seldom it is written."""

from homeassistant.config_entries import SIGNAL_CONFIG_ENTRY_CHANGED
from homeassistant.core import callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect
import pytest


def count_writes(home):
    writes = []
    async_dispatcher_connect(
        home.hass,
        SIGNAL_CONFIG_ENTRY_CHANGED,
        callback(lambda _change, _entry: writes.append(home.clock.elapsed / 60)),
    )
    return writes


async def test_a_pause_outlasts_a_restart(home, office):
    await office.set_up()
    await home.call("pause_reminders", duration={"minutes": 60})
    await office.until(10)
    await home.restart(minutes=1)
    await office.until(59.9)
    assert office.sensor("status") == "paused"
    await office.until(70)

    assert office.reminders() == [62]


@pytest.mark.parametrize("outage", ["restart", "power_cut"])
@pytest.mark.parametrize(
    ("action", "data", "entity_id", "state"),
    [
        ("pause_reminders", {}, "sensor.aki_status", "paused"),
        ("day_off", {}, "sensor.aki_status", "day_off"),
        ("snooze", {"duration": {"hours": 3}}, "sensor.aki_status", "snoozed"),
        ("set_work_state", {"state": "Study"}, "select.aki_work_state", "study"),
        ("set_profile", {"profile": "GENTLE"}, "select.aki_profile", "gentle"),
        ("log_break", {}, "sensor.aki_breaks_today", "1"),
        (
            "switch.turn_off",
            {"entity_id": "switch.aki_reminders"},
            "sensor.aki_status",
            "off",
        ),
    ],
)
async def test_controls_are_kept(home, office, outage, action, data, entity_id, state):
    await office.set_up()
    await office.until(1)
    await home.call(action, **data)
    await office.until(2)
    await getattr(home, outage)(minutes=30)

    assert home.state(entity_id) == state


@pytest.mark.parametrize(
    ("outage", "down", "minute"),
    [
        ("restart", 4, 50),
        ("restart", 10, 57),
        ("restart", 11, 106),
        ("power_cut", 1, 96),
    ],
)
async def test_only_a_short_stop_keeps_the_count(home, office, outage, down, minute):
    await office.set_up()
    await office.until(45)
    await getattr(home, outage)(minutes=down)
    await office.until(minute + 10)

    assert office.reminders() == [minute]
    assert home.events("break") == []


async def test_a_restart_is_not_mistaken_for_a_later_power_cut(home, office):
    await office.set_up()
    await office.until(20)
    await home.restart()
    await office.until(21)
    await home.power_cut(minutes=1)

    assert office.sensor("sitting_time") == "0"


async def test_sensors_that_load_late_lose_nothing(home, office):
    await office.set_up()
    await office.until(48)
    await home.restart(minutes=3, devices_late=40)
    await office.until(60)

    assert office.reminders() == [53]


async def test_a_reload_keeps_the_ladder(home, office):
    aki = await office.set_up()
    await office.until(60)
    await home.reload(aki)
    await office.until(101)

    assert office.reminders() == [50, 75, 100]
    assert office.reminders("category") == ["minimal", "friendly", "firm"]


@pytest.mark.home(start="2026-03-08 01:30")
async def test_a_sit_across_a_clock_change_is_counted_in_real_minutes(office):
    await office.set_up()
    await office.until(80)

    assert office.reminders() == [50, 75]
    assert office.sensor("sitting_today") == "80"


async def test_a_day_of_eight_sits_is_written_only_as_it_changes(home, office):
    await office.chair.set("off")
    await office.set_up()
    writes = count_writes(home)
    for hour in range(8):
        await office.until(hour * 60)
        await office.chair.set("on")
        await office.until(hour * 60 + 55)
        await office.chair.set("off")
    await office.until(8 * 60)

    assert writes == [hour * 60 + at for hour in range(8) for at in (0, 50, 55.5)]


async def test_midnight_writes_nothing(home, clock, office):
    await office.set_up()
    await office.until(20)
    await office.chair.set("off")
    await office.until(30)
    writes = count_writes(home)
    await clock.until("00:00")
    assert (office.sensor("sitting_today"), writes) == ("0", [])

    await home.power_cut()
    assert office.sensor("sitting_today") == "0"


async def test_flapping_sensors_write_nothing(home, clock, office):
    await office.set_up()
    writes = count_writes(home)
    for _ in range(10):
        for signal, states in ((office.chair, "off on"), (office.call, "on off")):
            for state in (*states.split(), "unavailable", signal.state):
                await signal.set(state)
                await clock.advance(20)

    assert writes == []
    assert office.sensor("sitting_time") == "26"
