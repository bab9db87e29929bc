"""Restarts and power cuts, at any moment of any routine."""

import pytest

from tests.integration.fakes import Light, Switch

AS_FOUND = (100, 0.3, "playing", False, False)


@pytest.fixture
async def office(home, lamp, speaker):
    """Set up a device of every kind, and return a function that looks at them."""
    spot = await home.add(Light("spot", on=False))
    switch = await home.add(Switch("do_not_disturb"))
    await home.add_person(
        speaker=speaker, stretch_lights_on=[spot], quiet_switches=[switch]
    )
    return lambda: (lamp.brightness, speaker.volume, speaker.state, spot.on, switch.on)


def cut_at_call(home, number, *, arrives):
    """Pull the plug at that call to a device, which may never get there."""
    calls = []

    def count(device, call):
        if call.action != "play_media":
            calls.append(call)
            if len(calls) == number:
                home.pull_plug()
                device.fails = not arrives

    for device in home.devices:
        device.on_call = lambda call, device=device: count(device, call)
    return calls


@pytest.mark.parametrize("arrives", [True, False], ids=["after", "before"])
@pytest.mark.parametrize(
    ("routine", "number"),
    [
        *(("stretch", number) for number in range(1, 9)),
        *(("rest", number) for number in range(1, 7)),
        *(("quiet_hours", number) for number in range(1, 3)),
    ],
)
async def test_a_power_cut_at_each_call(home, clock, office, routine, number, arrives):
    calls = cut_at_call(home, number, arrives=arrives)
    await home.call(f"start_{routine}")
    await clock.advance(20)
    if len(calls) < number:
        await home.call(f"stop_{routine}")
        await clock.advance(10)
    assert len(calls) >= number
    for device in home.devices:
        device.fails, device.on_call = False, None

    await home.power_cut(minutes=1)
    await clock.advance(60)
    await home.call(f"stop_{routine}")
    await clock.advance(minutes=2)
    assert office() == AS_FOUND
    assert home.stored() == {}


@pytest.mark.parametrize("second", [0, 2, 45, 299])
@pytest.mark.parametrize("down", [5, 400])
async def test_a_power_cut_during_a_stretch(home, clock, office, second, down):
    await home.call("start_stretch")
    await clock.until(second)
    await home.power_cut(seconds=down, devices_late=20)
    await clock.advance(minutes=6)
    assert office() == AS_FOUND
    assert home.stored() == {}


async def test_a_power_cut_during_the_closing_line_starts_no_music(home, clock, office):
    await home.call("start_stretch")
    await clock.until(301)
    await home.power_cut(hours=6)
    assert office() == (100, 0.3, "paused", False, False)
    assert home.stored() == {}


async def test_the_original_is_on_disk_before_the_call(home, aki, lamp):
    on_disk = []
    lamp.on_call = lambda _: on_disk.append(home.stored()["respite"]["data"])
    await home.call("start_rest")
    assert (
        on_disk[0]["devices"]["light.lamp"]["accounts"]["brightness"]["original"] == 100
    )
    assert on_disk[0]["routines"][aki.entry_id]["rest"]


async def test_a_call_that_never_left_is_made_after_the_restart(home, aki, lamp):
    lamp.on_call, lamp.fails = lambda _: home.pull_plug(), True
    await home.call("start_rest")
    lamp.on_call, lamp.fails = None, False
    await home.power_cut(minutes=1)
    assert lamp.brightness == 64


async def test_music_that_was_never_paused_is_not_turned_up(home, clock, aki, speaker):
    speaker.on_call, speaker.fails = lambda _: home.pull_plug(), True
    await home.call("start_stretch")
    speaker.on_call, speaker.fails = None, False
    await home.power_cut(minutes=1)
    await clock.advance(60)
    assert (speaker.state, speaker.volume) != ("playing", 0.4)


@pytest.mark.parametrize("how", ["restart", "power_cut"])
@pytest.mark.parametrize("late", [0, 120])
async def test_a_sick_day_goes_on_and_is_put_back(home, clock, how, late):
    lamp = await home.add(Light("lamp", brightness=200))
    await home.add_person()
    await home.call("start_rest")
    await getattr(home, how)(minutes=30, devices_late=late)
    assert (await home.call("get_status"))["resting"]
    await home.call("stop_rest")
    assert [call.data["brightness"] for call in lamp.calls] == [64, 200]


async def test_a_stretch_goes_on_with_the_next_cue(home, clock, aki, lamp):
    await home.call("start_stretch")
    await clock.until(50)
    await home.restart(seconds=50)
    assert lamp.brightness == 178
    await clock.until(310)
    assert [(cue["index"], cue["at"]) for cue in home.events("stretch_cue")] == [
        (index, 45 * index) for index in (0, 1, 3, 4, 5, 6)
    ]
    assert lamp.brightness == 100


async def test_a_stretch_long_over_is_put_back_in_silence(
    home, clock, aki, lamp, speaker
):
    await home.call("start_stretch")
    await clock.advance(20)
    lines = len(speaker.said)
    await home.power_cut(hours=6, devices_late=60)
    assert (lamp.brightness, speaker.volume, speaker.state) == (100, 0.3, "paused")
    assert (len(speaker.said), home.stored()) == (lines, {})


async def test_a_sick_day_that_ran_out_meanwhile_brightens_nothing(
    home, aki, lamp, speaker
):
    await home.call("start_rest")
    await home.power_cut(hours=9)
    assert not (await home.call("get_status"))["resting"]
    assert (lamp.brightness, speaker.volume) == (64, 0.15)


@pytest.mark.home(start="2026-03-07 23:00")
async def test_a_sick_day_across_a_clock_change(home, clock, aki):
    await home.call("start_rest")
    await clock.advance(hours=2, minutes=30)
    await home.restart(hours=1)
    await clock.advance(hours=6)
    hours = [(e["type"], e["at"] / 3600) for e in home.events("hydration", "ended")]
    assert hours == [*(("hydration", hour) for hour in (2, 4, 6)), ("ended", 8)]


async def test_no_call_is_made_while_home_assistant_stops(home, clock, aki, lamp):
    await home.call("start_rest")
    await lamp.by_hand(on=False)
    await home.call("stop_rest")

    async def switch_on(_event):
        lamp.switch(True)

    home.hass.bus.async_listen("homeassistant_stop", switch_on)
    await home.stop()
    assert (lamp.on, lamp.brightness) == (True, 64)
    await home.start()
    assert lamp.brightness == 100
