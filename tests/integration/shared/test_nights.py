"""Lamps in the night in which a sick day ran out, at 02:00."""

import pytest

from tests.integration.rest.words import NIGHT

pytestmark = pytest.mark.home(start="2026-03-02 18:00")


@pytest.fixture
def fall_ill(home, clock, move_in, office):
    async def start(**options):
        await move_in("Aki", office, **NIGHT | options)
        await home.call("start_rest")
        await clock.until("23:00")

    return start


@pytest.mark.parametrize("lit", [True, False])
@pytest.mark.parametrize("outage", [None, "over the end", "after the end"])
async def test_keep_dim_lasts_until_the_morning(
    home, clock, office, fall_ill, lit, outage
):
    await office.lamp.by_hand(on=lit)
    await fall_ill(keep_dim=True)
    await office.lamp.by_hand(on=False)
    if outage:
        await clock.until("01:55" if outage == "over the end" else "03:00")
        await home.power_cut(minutes=10)

    for moment in ("04:30", "05:30"):
        await clock.until(moment)
        await office.lamp.by_hand(on=False)
        await office.lamp.by_hand(on=True, brightness=255)
        await clock.advance(minutes=1)
        assert office.lamp.brightness == 64

    await clock.until("07:01")
    assert (office.lamp.brightness, await home.stored_once_back()) == (255, {})


@pytest.mark.parametrize("keep_dim", [False, True])
async def test_a_lamp_that_powers_up_at_full_is_dimmed(
    clock, office, fall_ill, keep_dim
):
    await fall_ill(keep_dim=keep_dim)
    await office.lamp.drop_out()

    await clock.until("04:30")
    await office.lamp.come_back(on=True, brightness=255)
    await clock.advance(minutes=1)
    assert office.lamp.brightness == 64

    await office.lamp.by_hand(brightness=200)
    await clock.until("08:00")
    assert office.lamp.brightness == 200


async def test_without_keep_dim_a_chosen_brightness_stays(clock, office, fall_ill):
    await fall_ill(keep_dim=False)
    await office.lamp.by_hand(on=False)

    await clock.until("04:30")
    await office.lamp.by_hand(on=True, brightness=255)
    await clock.advance(minutes=1)

    assert office.lamp.brightness == 255


async def test_a_lamp_that_stayed_lit_is_not_raised_by_the_morning(
    clock, office, fall_ill
):
    await fall_ill(keep_dim=True)

    await clock.until("08:00")

    assert office.lamp.brightness == 64


@pytest.mark.parametrize("ending", ["stopped", "down until noon", "down for days"])
async def test_nothing_is_dimmed_once_that_night_is_over(
    home, clock, office, fall_ill, ending
):
    await fall_ill(keep_dim=True)
    await office.lamp.by_hand(on=False)
    await clock.until("03:00")
    office.lamp.calls.clear()

    if ending == "stopped":
        await home.call("stop_rest")
        await office.lamp.by_hand(on=True, brightness=255)
    else:
        await home.stop()
        await office.lamp.by_hand(on=True, brightness=255)
        await clock.advance(hours=9 if ending == "down until noon" else 48)
        await home.start()
    await clock.advance(minutes=1)

    assert office.lamp.calls == []
