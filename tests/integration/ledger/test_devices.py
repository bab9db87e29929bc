"""Devices that round, fade, report late, hang, fail or drop out."""

import pytest

from tests.integration.fakes import Light, Mpd, OnOffLight, Player, Voice

QUIRKS = [
    {"steps": 5},
    {"fade": 4},
    {"fade": 50},
    {"reports_after": 10},
    {"delay": 5},
    {"steps": 5, "fade": 4, "reports_after": 10},
]


@pytest.mark.parametrize("quirks", QUIRKS, ids=str)
@pytest.mark.parametrize("seconds", [2, 600])
async def test_a_light_is_put_back(home, clock, quirks, seconds):
    lamp = await home.add(Light("lamp", brightness=204, **quirks))
    await home.add_person()
    await home.call("start_rest")
    await clock.advance(seconds)
    await home.call("stop_rest")
    await clock.advance(minutes=2)
    assert [call.data for call in lamp.calls] == [
        {"brightness": 64},
        {"brightness": 204},
    ]
    assert lamp.brightness == 204
    assert home.stored() == {}


@pytest.mark.parametrize("late", [0, 10])
@pytest.mark.parametrize("seconds", [2, 600])
async def test_a_speaker_that_rounds_is_put_back(home, clock, late, seconds):
    radio = await home.add(Player("radio", volume=0.6, steps=15, reports_after=late))
    await home.add_person(areas=["office"])
    await home.call("start_rest")
    await clock.advance(seconds)
    assert radio.volume == 0.133
    await home.call("stop_rest")
    await clock.advance(minutes=2)
    assert (radio.volume, len(radio.calls)) == (0.6, 2)
    assert home.stored() == {}


async def test_a_light_too_coarse_to_move_is_asked_only_twice(home, clock):
    lamp = await home.add(Light("lamp", brightness=85, steps=3))
    await home.add_person()
    await home.call("start_rest")
    await clock.advance(hours=1)
    await home.call("stop_rest")
    assert (lamp.brightness, len(lamp.calls), home.stored()) == (85, 2, {})


async def test_nothing_drifts(home, clock):
    await home.add(Voice())
    lamp = await home.add(Light("lamp", brightness=101))
    mpd = await home.add(Mpd("mpd", state="playing", volume=0.29))
    await home.add_person(areas=["office"])
    for _ in range(5):
        await home.call("start_rest")
        await clock.advance(minutes=1)
        await home.call("stop_rest")
        await clock.advance(minutes=1)
    assert (lamp.brightness, mpd.volume) == (101, 0.29)


@pytest.mark.parametrize("fault", ["hangs", "fails"])
async def test_a_bad_device_delays_no_other(home, clock, fault):
    await home.add(Light("first", **{fault: True}))
    lamp = await home.add(Light("second"))
    await home.add_person()
    await home.call("start_rest")
    assert clock.elapsed <= 3
    stopped_at = clock.elapsed
    await home.call("stop_rest")
    assert [call.at for call in lamp.calls] == [0, stopped_at]
    assert lamp.brightness == 255


async def test_calls_go_side_by_side(home, clock):
    lamps = [await home.add(Light(f"lamp_{n}", delay=1)) for n in range(5)]
    await home.add_person()
    await home.call("start_rest")
    assert (clock.elapsed, {lamp.brightness for lamp in lamps}) == (1, {64})


@pytest.mark.parametrize("fault", ["hangs", "fails"])
async def test_putting_back_is_tried_again(home, clock, aki, lamp, fault):
    await home.call("start_rest")
    setattr(lamp, fault, True)
    await home.call("stop_rest")
    await clock.advance(minutes=5)
    assert lamp.brightness == 64
    setattr(lamp, fault, False)
    await clock.advance(minutes=5)
    assert (lamp.brightness, home.stored()) == (100, {})


async def test_tries_run_out_and_the_value_goes_on_waiting(home, clock, aki, lamp):
    await home.call("start_rest")
    lamp.fails = True
    await home.call("stop_rest")
    await clock.advance(hours=5)
    assert [call.at for call in lamp.calls[1:]] == [0, 30, 90, 210, 450, 930]

    lamp.fails = False
    await lamp.drop_out()
    await lamp.come_back()
    assert (lamp.brightness, home.stored()) == (100, {})


async def test_a_light_that_never_obeyed_is_left_as_it_is(home, clock, aki, lamp):
    lamp.fails = True
    await home.call("start_rest")
    await clock.advance(hours=1)
    lamp.fails, before = False, len(lamp.calls)
    await home.call("stop_rest")
    assert (lamp.brightness, len(lamp.calls), home.stored()) == (100, before, {})


async def test_a_report_that_is_minutes_late_is_still_ours(home, clock, aki, lamp):
    lamp.reports_after = 150
    await home.call("start_rest")
    await clock.advance(hours=1)
    await home.call("stop_rest")
    await clock.advance(hours=1)
    assert (lamp.brightness, home.stored()) == (100, {})


async def test_dropping_out_for_a_while_changes_nothing(
    home, clock, aki, lamp, speaker
):
    await home.call("start_stretch")
    await clock.advance(60)
    for device in (lamp, speaker):
        await device.drop_out()
        await clock.advance(20)
        await device.come_back()
    await clock.advance(minutes=5)
    assert (lamp.brightness, speaker.volume, speaker.state) == (100, 0.3, "playing")


@pytest.mark.parametrize(("routine", "held"), [("rest", 64), ("stretch", 178)])
@pytest.mark.parametrize("cut", ["the lamp", "the home"])
async def test_a_power_cut_chooses_no_brightness(
    home, clock, aki, lamp, routine, held, cut
):
    await home.call(f"start_{routine}")
    await clock.advance(60)
    if cut == "the lamp":
        await lamp.drop_out()
        await lamp.come_back(brightness=254)
    else:
        home.pull_plug()
        lamp.brightness = 254
        await home.power_cut(seconds=30, devices_late=10)
    await clock.advance(60)
    assert lamp.brightness == held
    await home.call(f"stop_{routine}")
    assert lamp.brightness == 100


async def test_an_on_off_light_gets_no_brightness(home, clock):
    lit = await home.add(OnOffLight("lit"))
    unlit = await home.add(OnOffLight("unlit", on=False))
    await home.add_person(stretch_lights_on=[unlit])
    await home.call("start_rest")
    await home.call("start_stretch")
    await clock.advance(hours=9)
    assert lit.calls == []
    assert [(c.action, c.data) for c in unlit.calls] == [
        ("turn_on", {}),
        ("turn_off", {}),
    ]


@pytest.mark.parametrize("quirks", QUIRKS, ids=str)
async def test_a_light_switched_on_for_a_stretch_goes_off(home, clock, quirks):
    spot = await home.add(Light("spot", on=False, **quirks))
    await home.add_person(stretch_lights_on=[spot])
    await home.call("start_stretch")
    await clock.advance(minutes=7)
    assert [call.action for call in spot.calls] == ["turn_on", "turn_off"]
    assert home.stored() == {}


async def test_a_player_with_no_volume_is_only_paused(home, clock):
    await home.add(Voice())
    tv = await home.add(Player("tv", state="playing", volume=None))
    await home.add_person(speaker=tv)
    await home.call("start_stretch")
    await clock.advance(minutes=6)
    await home.call("start_rest")
    await home.call("stop_rest")
    actions = [call.action for call in tv.calls if call.action != "play_media"]
    assert (actions, home.stored()) == (["media_pause", "media_play"], {})


async def test_the_volume_returns_when_the_voice_fails(home, clock):
    voice = await home.add(Voice())
    speaker = await home.add(Player("speaker", volume=0.2))
    await home.add_person(speaker=speaker)
    await home.call("start_stretch")
    await clock.advance(100)
    voice.fails = True
    await clock.advance(minutes=5)
    assert speaker.volume == 0.2
