"""A value that cannot be put back now waits, for up to seven days."""

import pytest

from tests.integration.fakes import Light, Switch


@pytest.fixture
async def waiting(home, aki, lamp):
    """End a sick day with the lamp off at 64, to go back to 100."""
    await home.call("start_rest")
    await lamp.by_hand(on=False)
    await home.call("stop_rest")
    assert (lamp.on, len(lamp.calls)) == (False, 1)


async def test_it_is_put_back_when_the_light_comes_on(home, clock, lamp, waiting):
    await clock.advance(days=3)
    await home.power_cut(days=3, hours=23)
    await lamp.by_hand(on=True)
    assert (lamp.brightness, home.stored()) == (100, {})


async def test_it_is_dropped_if_the_light_comes_on_changed(home, lamp, waiting):
    await lamp.by_hand(on=True, brightness=255)
    assert (lamp.brightness, home.stored()) == (255, {})


async def test_it_expires_after_seven_days(home, clock, lamp, waiting):
    await clock.advance(days=7, seconds=-1)
    assert home.stored()
    await clock.advance(1)
    assert home.stored() == {}
    await lamp.by_hand(on=True)
    assert lamp.brightness == 64


async def test_it_expires_while_home_assistant_is_down(home, clock, lamp, waiting):
    await home.stop()
    await lamp.by_hand(on=True)
    await clock.advance(days=8)
    await home.start()
    assert (lamp.brightness, home.stored()) == (64, {})


async def test_a_new_routine_inherits_it(home, clock, lamp, waiting):
    await clock.advance(days=6, hours=23)
    await home.call("start_rest")
    await lamp.by_hand(on=True)
    await clock.advance(hours=2)
    assert lamp.brightness == 64
    await home.call("stop_rest")
    assert lamp.brightness == 100


async def test_it_outlasts_a_stretch_that_switches_the_light_on(home, clock):
    spot = await home.add(Light("spot", brightness=220))
    await home.add_person(stretch_lights_on=[spot])
    await home.call("start_rest")
    await spot.by_hand(on=False)
    await home.call("stop_rest")
    await home.call("start_stretch")
    await clock.advance(minutes=6)
    assert not spot.on
    await spot.by_hand(on=True)
    assert spot.brightness == 220


async def test_it_is_put_back_when_a_device_comes_back(home, clock, lamp, speaker):
    switch = await home.add(Switch("do_not_disturb"))
    await home.add_person(speaker=speaker, quiet_switches=[switch])
    await home.call("start_rest")
    for device in (lamp, speaker, switch):
        await device.drop_out()
    await home.call("stop_rest")
    await clock.advance(days=1)
    for device in (lamp, speaker, switch):
        await device.come_back()
    assert (lamp.brightness, speaker.volume, switch.on) == (100, 0.3, False)
    assert await home.stored_in_the_end() == {}


async def test_a_player_that_is_off_is_not_woken(home, clock, aki, speaker):
    await home.call("start_rest")
    await clock.advance(60)
    await speaker.by_hand(state="off")
    calls = len(speaker.calls)
    await home.call("stop_rest")
    assert len(speaker.calls) == calls
    await speaker.by_hand(state="idle")
    assert speaker.volume == 0.3


async def test_a_sick_day_that_runs_out_waits_for_each_device(
    home, clock, aki, lamp, speaker
):
    await home.call("start_rest")
    await clock.advance(hours=9)
    await home.restart(minutes=1, devices_late=30)
    assert (lamp.brightness, speaker.volume) == (64, 0.15)

    await speaker.by_hand(state="paused")
    assert (lamp.brightness, speaker.volume) == (64, 0.3)
    await lamp.by_hand(on=False)
    assert not lamp.on
    await lamp.by_hand(on=True)
    assert (lamp.brightness, await home.stored_once_back()) == (100, {})


async def test_a_later_stop_puts_back_at_once(home, clock, aki, lamp, speaker):
    await home.call("start_rest")
    await clock.advance(hours=9)
    await home.call("stop_rest")
    assert (lamp.brightness, speaker.volume, home.stored()) == (100, 0.3, {})


async def test_an_urgent_message_is_heard_and_puts_nothing_back(
    home, clock, aki, speaker
):
    await home.call("start_rest")
    await clock.advance(hours=9)
    await home.call("announce", message="The door is open.", urgent=True)
    await clock.advance(30)
    assert (speaker.heard[-1].volume, speaker.volume) == (0.4, 0.15)


@pytest.mark.parametrize("occasion", ["stop_rest", "a report", "a restart"])
@pytest.mark.parametrize("routine", ["rest", "stretch"])
async def test_it_outlasts_its_tries(home, clock, lamp, speaker, routine, occasion):
    switch = await home.add(Switch("do_not_disturb"))
    spot = await home.add(Light("spot", on=False))
    devices = (lamp, speaker, switch, spot)
    await home.add_person(
        speaker=speaker, quiet_switches=[switch], stretch_lights_on=[spot]
    )
    await home.call(f"start_{routine}")
    await clock.advance(60)
    for device in devices:
        device.fails = True
    await home.call(f"stop_{routine}")
    await clock.advance(hours=2)
    for device in devices:
        device.fails = False
    assert lamp.brightness != 100

    if occasion == "stop_rest":
        await home.call("stop_rest")
    elif occasion == "a restart":
        await home.restart(minutes=1)
    else:
        for device in devices:
            device.changed()
    await clock.advance(1)
    assert (lamp.brightness, speaker.volume) == (100, 0.3)
    assert (switch.on, spot.on, await home.stored_in_the_end()) == (False, False, {})


async def test_one_that_reports_but_always_fails_is_asked_hourly(
    home, clock, aki, lamp
):
    await home.call("start_rest")
    lamp.fails = True
    await home.call("stop_rest")
    for _ in range(6 * 60):
        lamp.changed()
        await clock.advance(60)
    last, before = lamp.calls[-1].at, lamp.calls[-2].at
    assert 3600 < last - before < 4200
