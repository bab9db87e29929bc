"""Quiet hours: their three sources, and the switches that they hold on."""

import pytest

from tests.integration.fakes import Signal, Switch

from .words import HOUR, NIGHT, QUIET


@pytest.fixture
async def dnd(home):
    return await home.add(Switch("do_not_disturb"))


@pytest.fixture
async def schedule(home):
    return await home.add(Signal("schedule.night"))


def switched(switch):
    return [
        (call.at / HOUR, call.action.removeprefix("turn_")) for call in switch.calls
    ]


@pytest.mark.parametrize(("data", "hours"), [({}, 8), ({"duration": 1800}, 0.5)])
async def test_on_request(home, clock, dnd, lamp, speaker, data, hours):
    await home.add_person(speaker=speaker, quiet_switches=[dnd])

    await home.call("start_quiet_hours", **data)
    assert home.state(QUIET) == "on"
    await clock.advance(hours=9)

    assert switched(dnd) == [(0, "on"), (hours, "off")]
    assert home.calls == dnd.calls
    assert (home.state(QUIET), home.events(), home.stored()) == ("off", [], {})


@pytest.mark.parametrize(
    ("start", "end", "edges"),
    [
        ("22:00:00", "07:00:00", [13, 22, 37, 46]),
        ("12:30:00", "14:00:00", [3.5, 5, 27.5, 29]),
        ("08:00:00", "10:00:00", [0, 1, 23, 25, 47]),
        ("08:00:00", "08:00:00", []),
    ],
)
async def test_the_daily_window(home, clock, dnd, start, end, edges):
    await home.add_person(quiet_start=start, quiet_end=end, quiet_switches=[dnd])
    await clock.advance(hours=48)

    assert [at for at, _ in switched(dnd)] == edges


@pytest.mark.home(start="2026-03-07 21:00")
async def test_the_window_follows_the_wall_clock_when_it_changes(home, clock, dnd):
    await home.add_person(**NIGHT, quiet_switches=[dnd])
    await clock.advance(hours=12)

    assert switched(dnd) == [(1, "on"), (9, "off")]


async def test_overlapping_sources_make_one_quiet_time(home, clock, dnd, schedule):
    await home.add_person(**NIGHT, quiet_schedule=schedule, quiet_switches=[dnd])
    await home.call("start_quiet_hours", duration={"hours": 3})
    await clock.until("11:00")
    await home.call("start_rest")
    await clock.until("18:00")
    await schedule.set("on")
    await clock.until("23:00")
    await schedule.set("off")
    await clock.until("08:00")

    assert switched(dnd) == [(0, "on"), (22, "off")]


async def test_stopping_a_sick_day_lifts_only_its_own(home, clock, dnd):
    await home.add_person(quiet_switches=[dnd])
    await home.call("start_quiet_hours", duration={"hours": 3})
    await home.call("start_rest")
    await clock.advance(hours=1)
    await home.call("stop_rest")
    await clock.advance(hours=9)

    assert switched(dnd) == [(0, "on"), (3, "off")]


@pytest.mark.home(start="2026-03-02 23:00")
async def test_stopping_lifts_all_that_hold_now_and_tomorrow_goes_on(
    home, clock, dnd, schedule
):
    await home.add_person(**NIGHT, quiet_schedule=schedule, quiet_switches=[dnd])
    await schedule.set("on")
    await home.call("start_quiet_hours")
    await home.call("start_rest")
    await clock.advance(hours=2)

    await home.call("stop_quiet_hours")
    await home.restart(minutes=5, devices_late=30)

    status = await home.call("get_status")
    assert (status["quiet"], status["resting"]) == (False, True)
    await clock.until("23:00")
    assert switched(dnd) == [(0, "on"), (2, "off"), (23, "on")]


async def test_stopping_in_the_day_does_not_lift_the_night(home, clock, dnd):
    await home.add_person(**NIGHT, quiet_switches=[dnd])
    await home.call("stop_quiet_hours")
    await clock.until("23:00")

    assert switched(dnd) == [(13, "on")]


async def test_a_lifted_schedule_holds_again_the_next_time(home, schedule):
    await home.add_person(quiet_schedule=schedule)
    await schedule.set("on")
    await home.call("stop_quiet_hours")
    await schedule.drop_out()
    await schedule.come_back()
    assert home.state(QUIET) == "off"

    await schedule.set("off")
    await schedule.set("on")

    assert home.state(QUIET) == "on"


async def test_a_schedule_that_drops_out_or_loads_late_lifts_nothing(
    home, clock, dnd, schedule
):
    await home.add_person(quiet_schedule=schedule, quiet_switches=[dnd])
    await schedule.set("on")

    await schedule.drop_out()
    await clock.advance(60)
    await schedule.come_back()
    await home.restart(minutes=1, devices_late=30)

    assert (home.state(QUIET), switched(dnd)) == ("on", [(0, "on")])


async def test_a_schedule_that_is_no_longer_chosen_holds_no_more(home, schedule):
    aki = await home.add_person(quiet_schedule=schedule)
    await schedule.set("on")

    home.hass.config_entries.async_update_entry(aki, options={})
    await home.reload(aki)

    assert home.state(QUIET) == "off"


@pytest.mark.parametrize("action", ["extend_rest", "start_rest"])
async def test_more_rest_brings_lifted_quiet_hours_back(home, aki, action):
    await home.call("start_rest")
    await home.call("stop_quiet_hours")
    await home.call(action)

    assert home.state(QUIET) == "on"


@pytest.mark.parametrize("interruption", ["restart", "power_cut"])
@pytest.mark.parametrize(("hours_down", "ends"), [(1, 8), (10, 11)])
async def test_a_restart(home, clock, dnd, interruption, hours_down, ends):
    await home.add_person(quiet_switches=[dnd])
    await home.call("start_quiet_hours")
    await clock.advance(hours=1)
    await getattr(home, interruption)(hours=hours_down)
    await clock.advance(hours=9)

    assert switched(dnd) == [(0, "on"), (ends, "off")]
    assert home.stored() == {}


async def test_a_switch_that_was_on_already_stays_on(home, clock, dnd):
    await dnd.by_hand(on=True)
    await home.add_person(quiet_switches=[dnd])
    await home.call("start_quiet_hours")
    await clock.advance(hours=9)

    assert (dnd.on, dnd.calls) == (True, [])


async def test_a_switch_turned_off_by_hand_stays_off(home, clock, dnd):
    aki = await home.add_person(quiet_switches=[dnd])
    await home.call("start_quiet_hours")
    await clock.advance(hours=1)

    await dnd.by_hand(on=False)
    await home.reload(aki)
    await home.restart(minutes=1)
    await clock.advance(hours=9)

    assert switched(dnd) == [(0, "on")]


async def test_a_switch_that_is_offline_at_either_end_catches_up(home, clock, dnd):
    await home.add_person(quiet_switches=[dnd])
    await dnd.drop_out()
    await home.call("start_quiet_hours")
    await clock.advance(hours=1)
    await dnd.come_back()
    await clock.advance(hours=1)
    await dnd.drop_out()
    await clock.advance(hours=8)
    await dnd.come_back()

    assert switched(dnd) == [(1, "on"), (10, "off")]


async def test_a_shared_switch_stays_on_for_whoever_is_still_quiet(home, clock, dnd):
    aki = await home.add_person("Aki", quiet_switches=[dnd])
    ben = await home.add_person("Ben", quiet_switches=[dnd])
    await home.call("start_quiet_hours", aki, duration={"hours": 1})
    await home.call("start_quiet_hours", ben, duration={"hours": 2})
    await clock.advance(hours=3)

    assert switched(dnd) == [(0, "on"), (2, "off")]


@pytest.mark.parametrize("action", ["start_quiet_hours", "start_rest"])
async def test_they_stop_sit_reminders(home, clock, speaker, action):
    chair = await home.add(Signal("binary_sensor.chair", "on"))
    await home.add_person(speaker=speaker, seat=[chair])
    await home.call(action, duration={"hours": 3})
    await clock.until(3 * HOUR - 1)

    assert (home.state("sensor.aki_status"), home.events("reminder")) == ("quiet", [])
    await clock.advance(minutes=10)
    assert len(home.events("reminder")) == 1


@pytest.mark.parametrize("hours", [2, 48])
async def test_switching_them_on_again_changes_nothing(home, clock, speaker, hours):
    await home.add_person(speaker=speaker)
    await home.call("start_quiet_hours", duration={"hours": hours})

    await home.call("switch.turn_on", entity_id="switch.aki_quiet_hours")

    await clock.until(hours * HOUR - 1)
    assert home.state("switch.aki_quiet_hours") == "on"
    await clock.advance(1)
    assert home.state("switch.aki_quiet_hours") == "off"


async def test_starting_them_with_no_length_cuts_none_short(home, clock, speaker):
    await home.add_person(speaker=speaker)
    await home.call("start_quiet_hours", duration={"hours": 48})

    await home.call("start_quiet_hours")

    await clock.until(48 * HOUR - 1)
    assert home.state("switch.aki_quiet_hours") == "on"
