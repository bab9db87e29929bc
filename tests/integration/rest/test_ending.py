"""When the hours run out, nothing gets brighter or louder: they may be asleep."""

import pytest

from tests.integration.fakes import Player

from .words import HOUR, QUIET


@pytest.fixture
async def radio(home):
    return await home.add(Player("radio", volume=0.6, state="playing"))


@pytest.fixture
async def run_out(home, clock, aki, radio):
    await home.call("start_rest")
    await clock.until(9 * HOUR)


async def test_only_what_nobody_would_notice_is_put_back(
    home, run_out, lamp, radio, speaker
):
    assert (lamp.brightness, radio.volume, speaker.volume) == (64, 0.15, 0.5)
    assert max(line.at for line in home.heard) == 6 * HOUR
    assert (home.notifications, home.state(QUIET)) == ([], "off")


async def test_what_is_owed_is_paid_when_each_is_next_out_of_use(
    home, clock, run_out, lamp, radio
):
    await home.restart(minutes=2, devices_late=10)
    await lamp.by_hand(on=False)
    await clock.advance(hours=8)
    assert (lamp.on, radio.volume) == (False, 0.15)

    await lamp.by_hand(on=True)
    assert lamp.brightness == 200
    await radio.by_hand(state="paused")
    assert (radio.volume, radio.state) == (0.6, "paused")
    assert await home.stored_once_back() == {}


async def test_a_dropout_in_the_night_is_no_switch_on(
    home, clock, run_out, lamp, radio
):
    for device in (lamp, radio):
        await device.drop_out()
        await clock.advance(60)
        await device.come_back()

    assert (lamp.brightness, radio.volume) == (64, 0.15)


async def test_the_gap_between_two_tracks_is_no_stop(home, clock, run_out, radio):
    await radio.by_hand(state="buffering")
    await clock.advance(2)
    await radio.by_hand(state="playing")

    assert radio.volume == 0.15


async def test_a_later_stop_pays_at_once(home, run_out, lamp, radio):
    await home.call("stop_rest")

    assert (lamp.brightness, radio.volume, home.stored()) == (200, 0.6, {})
    assert len(home.events("ended")) == 1


async def test_the_cap_is_gone_and_a_change_by_hand_cancels_the_debt(
    home, clock, run_out, lamp, radio
):
    await radio.by_hand(volume=0.4)
    await lamp.by_hand(brightness=120)
    await clock.advance(60)
    assert await home.stored_once_back() == {}

    await home.call("stop_rest")
    assert (lamp.brightness, radio.volume) == (120, 0.4)


async def test_the_next_sick_day_inherits_the_originals(
    home, clock, run_out, lamp, radio
):
    calls = len(lamp.calls)
    await home.call("start_rest")
    await clock.advance(hours=1)
    assert len(lamp.calls) == calls

    await home.call("stop_rest")
    assert (lamp.brightness, radio.volume) == (200, 0.6)


async def test_a_debt_lapses_after_seven_days(home, clock, run_out, lamp):
    await clock.until((8 + 7 * 24) * HOUR - 1)
    assert list(home.stored()) == ["respite"]
    await clock.advance(1)

    assert (home.stored(), lamp.brightness) == ({}, 64)


async def test_an_end_that_fell_in_an_outage_is_as_gentle(
    home, clock, aki, lamp, radio, speaker
):
    await home.call("start_rest")
    await clock.advance(hours=1)
    await home.power_cut(hours=10, devices_late=15)

    assert (lamp.brightness, radio.volume, speaker.volume) == (64, 0.15, 0.5)
    assert (len(home.heard), home.notifications, home.state(QUIET)) == (1, [], "off")


async def test_a_light_that_is_off_at_a_stop_is_paid_when_it_comes_on(
    home, clock, aki, lamp
):
    await home.call("start_rest")
    await clock.advance(hours=1)
    await lamp.by_hand(on=False)
    await home.call("stop_rest")
    assert not lamp.on

    await lamp.by_hand(on=True)

    assert (lamp.brightness, home.stored()) == (200, {})
