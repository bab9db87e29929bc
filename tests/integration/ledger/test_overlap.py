"""Routines that overlap end in any order with the first original back."""

from itertools import permutations

import pytest

from tests.integration.fakes import Light, Player, Switch

STEPS = ("aki stretch", "aki rest", "ben stretch", "ben rest")


async def test_a_stretch_during_a_sick_day_that_ends_first(
    home, clock, aki, lamp, speaker
):
    await home.call("start_rest")
    await clock.advance(60)
    await home.call("start_stretch")
    await clock.advance(60)
    assert (lamp.brightness, speaker.volume) == (64, 0.2)

    await home.call("stop_rest")
    assert (lamp.brightness, speaker.volume) == (178, 0.4)
    await clock.advance(minutes=5)
    assert (lamp.brightness, speaker.volume, speaker.state) == (100, 0.3, "playing")
    assert home.stored() == {}


@pytest.mark.parametrize("order", list(permutations(STEPS))[::3], ids=", ".join)
async def test_two_people_end_in_any_order(home, clock, aki, lamp, speaker, order):
    ben = await home.add_person(
        "Ben", speaker=speaker, stretch_brightness=90, rest_brightness=10
    )
    people = {"aki": aki, "ben": ben}
    for step in ("aki rest", "ben rest", "ben stretch", "aki stretch"):
        name, routine = step.split()
        await home.call(f"start_{routine}", people[name])
        await clock.advance(10)
    assert lamp.brightness == 26

    for step in order:
        name, routine = step.split()
        await home.call(f"stop_{routine}", people[name])
        await clock.advance(10)

    assert (lamp.brightness, speaker.volume, speaker.state) == (100, 0.3, "playing")
    assert await home.stored_in_the_end() == {}


async def test_the_ceiling_that_is_left_takes_over(home, aki, lamp):
    ben = await home.add_person("Ben", areas=["office"], rest_brightness=10)
    await home.call("start_rest", ben)
    await home.call("start_rest", aki)
    await home.call("stop_rest", ben)
    assert [call.data["brightness"] for call in lamp.calls] == [26, 64]


async def test_music_waits_for_the_last_stretch(home, clock, aki, speaker):
    ben = await home.add_person("Ben", speaker=speaker)
    await home.call("start_stretch", aki)
    await clock.advance(100)
    await home.call("start_stretch", ben)
    await clock.until(330)
    assert (speaker.state, speaker.volume) == ("paused", 0.4)
    await clock.until(430)
    assert (speaker.state, speaker.volume) == ("playing", 0.3)


async def test_starting_again_keeps_the_first_original(home, clock, aki, lamp):
    for _ in range(3):
        await home.call("start_rest")
        await clock.advance(hours=1)
    await home.call("stop_rest")
    assert [call.data["brightness"] for call in lamp.calls] == [64, 100]


async def test_a_stretch_that_starts_while_the_last_one_closes(
    home, clock, aki, lamp, speaker
):
    await home.call("start_stretch")
    await clock.advance(20)
    await home.call("stop_stretch")
    await home.call("start_stretch")
    await clock.advance(60)
    assert (lamp.brightness, speaker.volume, speaker.state) == (178, 0.4, "paused")
    await clock.advance(minutes=5)
    assert (lamp.brightness, speaker.volume, speaker.state) == (100, 0.3, "playing")


async def test_a_switch_stays_on_until_nobody_is_quiet(home):
    switch = await home.add(Switch("do_not_disturb"))
    people = [await home.add_person(n, quiet_switches=[switch]) for n in ("Aki", "Ben")]
    for person in people:
        await home.call("start_quiet_hours", person)
    await home.call("stop_quiet_hours", people[0])
    assert switch.on
    await home.call("stop_quiet_hours", people[1])
    assert [call.action for call in switch.calls] == ["turn_on", "turn_off"]


async def test_a_light_switched_on_during_a_sick_day_is_dim(home, clock):
    spot = await home.add(Light("spot", on=False))
    await home.add_person(stretch_lights_on=[spot])
    await home.call("start_rest")
    await home.call("start_stretch")
    assert (spot.on, spot.brightness) == (True, 64)
    await clock.advance(minutes=6)
    await home.call("stop_rest")
    assert [call.action for call in spot.calls] == ["turn_on", "turn_off"]


async def test_only_the_player_that_was_playing_resumes(home, clock, aki, speaker):
    radio = await home.add(Player("radio", state="paused"))
    await home.call("start_stretch")
    await clock.advance(minutes=6)
    assert (speaker.state, radio.state, radio.calls) == ("playing", "paused", [])
