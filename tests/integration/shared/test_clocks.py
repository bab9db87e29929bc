"""Clocks that step, time zones that change, and old backups."""

import pytest

from tests.integration.rest.words import HOUR, NIGHT, times

STEPS = pytest.mark.parametrize("hours", [1, -1, 24 * 30, -24 * 30])


@STEPS
async def test_a_stretch_lasts_five_minutes(home, clock, move_in, office, hours):
    await move_in("Aki", office)
    await home.call("start_stretch")
    await clock.advance(60)

    clock.set_wall_clock(hours=hours)
    await clock.advance(minutes=10)

    assert [cue["at"] for cue in home.events("stretch_cue")] == list(range(0, 271, 45))
    assert [end["at"] for end in home.events("stretch_ended")] == [300]
    assert office.levels == (100, 0.5)


@STEPS
async def test_no_sitting_is_invented_or_lost(home, clock, move_in, office, hours):
    await move_in("Aki", office)
    await office.chair.set("on")
    await clock.advance(minutes=20.5)

    clock.set_wall_clock(hours=hours)
    await clock.until(HOUR)

    (reminder,) = home.events("reminder")
    assert (reminder["at"] // 60, reminder["sitting_minutes"]) == (50, 50)
    assert (await home.call("get_status"))["sitting_minutes"] == 60


@STEPS
async def test_a_sick_day_keeps_its_length(home, clock, move_in, office, hours):
    await move_in("Aki", office)
    await home.call("start_rest")
    await clock.advance(minutes=10)

    clock.set_wall_clock(hours=hours)
    await clock.advance(hours=9)

    assert times(office.speaker) == [2, 4, 6]
    assert [end["at"] / HOUR for end in home.events("ended")] == [8]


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
