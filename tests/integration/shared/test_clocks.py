"""Clocks that step, time zones that change, and old backups."""

import pytest

from tests.integration.fakes import Player, Signal
from tests.integration.rest.words import HOUR, NIGHT, times

WORK = {"work_start": "09:00:00", "work_end": "17:00:00"}
SET_BACK = pytest.mark.parametrize("hours", [-1, -24 * 30])


@SET_BACK
async def test_a_stretch_lasts_five_minutes(home, clock, move_in, office, hours):
    await move_in("Aki", office)
    await home.call("start_stretch")
    await clock.advance(60)

    clock.set_wall_clock(hours=hours)
    await clock.advance(minutes=10)

    assert [cue["at"] for cue in home.events("stretch_cue")] == list(range(0, 271, 45))
    assert [end["at"] for end in home.events("stretch_ended")] == [300]
    assert office.levels == (100, 0.5)


@SET_BACK
async def test_no_sitting_is_invented_or_lost(home, clock, move_in, office, hours):
    await move_in("Aki", office)
    await office.chair.set("on")
    await clock.advance(minutes=20.5)

    clock.set_wall_clock(hours=hours)
    await clock.until(HOUR)

    (reminder,) = home.events("reminder")
    assert (reminder["at"] // 60, reminder["sitting_minutes"]) == (50, 50)
    assert (await home.call("get_status"))["sitting_minutes"] == 60


@SET_BACK
async def test_a_sick_day_keeps_its_length(home, clock, move_in, office, hours):
    await move_in("Aki", office)
    await home.call("start_rest")
    await clock.advance(minutes=10)

    clock.set_wall_clock(hours=hours)
    await clock.advance(hours=9)

    assert times(office.speaker) == [2, 4, 6]
    assert [end["at"] / HOUR for end in home.events("ended")] == [8]


@SET_BACK
async def test_a_pause_keeps_its_length(home, clock, move_in, office, hours):
    await move_in("Aki", office)
    await home.call("pause_reminders", duration={"minutes": 30})

    clock.set_wall_clock(hours=hours)

    await clock.advance(minutes=29.9)
    assert home.state("sensor.aki_status") == "paused"
    await clock.advance(minutes=0.2)
    assert home.state("sensor.aki_status") == "away"


@pytest.mark.parametrize(
    "action", ["pause_reminders", "start_quiet_hours", "start_rest"]
)
async def test_a_suspend_is_downtime(home, clock, move_in, office, action):
    await move_in("Aki", office)
    await clock.advance(hours=1)
    await home.call(action, duration={"hours": 8})
    await clock.advance(minutes=5)

    clock.set_wall_clock(hours=10)
    await clock.advance(minutes=1)

    assert home.state("sensor.aki_status") == "away"
    assert not (await home.call("get_status"))["resting"]


async def test_no_sitting_or_stretch_outlasts_a_suspend(home, clock, move_in, office):
    await move_in("Aki", office)
    await office.chair.set("on")
    await clock.advance(minutes=20)
    await home.call("start_stretch")
    await clock.advance(50)

    clock.set_wall_clock(hours=10)
    await clock.advance(minutes=2)

    assert (len(home.events("stretch_cue")), office.levels) == (2, (100, 0.5))
    assert home.state("sensor.aki_sitting_today") == "21"
    assert (home.events("reminder"), home.events("break")) == ([], [])


@pytest.mark.parametrize("minutes", [40, -40])
@pytest.mark.parametrize(
    "action", ["pause_reminders", "start_quiet_hours", "start_rest"]
)
async def test_a_named_time_never_moves(home, clock, move_in, office, action, minutes):
    await move_in("Aki", office)
    await clock.advance(hours=1)
    await home.call(action, until="17:00")

    clock.set_wall_clock(minutes=minutes)

    await clock.until("16:59:59")
    assert home.state("sensor.aki_status") != "away"
    await clock.until("17:00")
    assert home.state("sensor.aki_status") == "away"


async def test_an_end_saved_by_a_true_clock_stays(home, clock, move_in, office):
    await move_in("Aki", office)
    await home.call("start_rest")
    await home.stop()
    await clock.advance(hours=1)
    clock.set_wall_clock(hours=-1)
    await home.start()

    await clock.advance(60)
    clock.set_wall_clock(hours=1)
    await office.chair.set("on")
    await clock.advance(hours=8)

    assert [end["at"] / HOUR for end in home.events("ended")] == [8]


async def test_a_new_time_zone_moves_the_night_and_no_count(
    home, clock, move_in, office
):
    await move_in("Aki", office, **NIGHT)
    await office.chair.set("on")
    await clock.advance(minutes=20)

    await home.hass.config.async_update(time_zone="Europe/Berlin")
    await clock.advance(minutes=40)
    assert [each["sitting_minutes"] for each in home.events("reminder")] == [50]
    assert home.state("sensor.aki_sitting_today") == "60"

    await clock.until("12:59")
    assert home.state("switch.aki_quiet_hours") == "off"
    await clock.until("13:00")
    assert home.state("switch.aki_quiet_hours") == "on"


@pytest.mark.parametrize("open_ended", [False, True])
@pytest.mark.parametrize("devices_late", [0, 20])
async def test_a_week_old_backup_lowers_nothing(
    home, clock, move_in, office, open_ended, devices_late
):
    await move_in("Aki", office, keep_dim=True)
    await home.call("start_rest", open_ended=open_ended)
    await clock.advance(minutes=5)
    backup = home.read_disk()
    await home.call("stop_rest")
    await clock.advance(days=7, hours=1)
    await office.speaker.by_hand(volume=0.8, state="playing")
    await office.lamp.by_hand(brightness=220)
    home.calls.clear()

    await home.stop()
    home.rewind_disk(backup)
    await home.start(devices_late)
    await clock.advance(hours=3)

    assert not (await home.call("get_status"))["resting"]
    assert home.calls == []


async def boot_behind(home, clock, **downtime):
    """Start with the clock where it stopped, and set it right half a minute later."""
    await home.stop()
    await clock.advance(**downtime)
    clock.set_wall_clock(**{unit: -amount for unit, amount in downtime.items()})
    await home.start()
    await clock.advance(30)
    clock.set_wall_clock(**downtime)


@pytest.mark.parametrize(("down", "sitting"), [(15 * 60, 9), (3, 33)])
async def test_a_first_sync_shows_how_long_the_stop_was(
    home, clock, move_in, office, down, sitting
):
    await move_in("Aki", office)
    await office.chair.set("on")
    await clock.advance(minutes=20)

    await boot_behind(home, clock, minutes=down)
    await clock.advance(minutes=10)

    assert (await home.call("get_status"))["sitting_minutes"] == sitting


async def test_a_stand_does_not_outlast_a_long_stop(home, clock, move_in, office):
    desk = await home.add(Signal("sensor.desk", "110"))
    aki = await move_in(
        "Aki", office, seat=[], desk_height=desk, standing_above=90, **WORK
    )
    await clock.advance(minutes=20)
    assert home.entry(aki).runtime_data.person.desk.standing_since

    await boot_behind(home, clock, hours=24)
    await clock.advance(minutes=2)

    since = home.entry(aki).runtime_data.person.desk.standing_since
    assert (clock.now - since).total_seconds() <= 120


async def test_a_stretch_does_not_outlast_a_long_stop(home, clock, move_in, office):
    radio = await home.add(Player("radio", state="playing"))
    await move_in("Aki", office)
    await home.call("start_stretch")
    await clock.advance(50)

    await boot_behind(home, clock, hours=15)
    await clock.advance(minutes=10)

    assert (len(home.events("stretch_cue")), radio.state) == (2, "paused")


async def test_a_still_home_notices_a_first_sync(home, clock, move_in, office):
    await move_in("Aki", office, **NIGHT)

    await boot_behind(home, clock, hours=15)
    await clock.advance(minutes=1)

    assert home.state("switch.aki_quiet_hours") == "on"


async def test_what_is_owed_lapses_by_the_true_clock(home, clock, move_in, office):
    await move_in("Aki", office)
    await home.call("start_rest")
    await office.lamp.by_hand(on=False)
    await home.call("stop_rest")

    await boot_behind(home, clock, days=8)
    await clock.advance(minutes=2)

    assert await home.stored_in_the_end() == {}
