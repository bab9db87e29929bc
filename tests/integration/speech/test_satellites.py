"""Assist satellites."""

import pytest

from tests.integration.fakes import Satellite
from tests.integration.fakes.script import CUES, OPENING, script


async def test_a_whole_stretch_with_no_chime(home, clock, aki_with):
    satellite = await aki_with(Satellite("puck", volume=0.2))
    await home.call("start_stretch")
    await clock.advance(minutes=6)

    assert satellite.said == script()
    assert [h.at for h in satellite.heard] == [0, 3, 45, 90, 135, 180, 225, 270, 300]
    assert {
        (h.volume, h.chime, h.cut_off, h.volume_changed) for h in satellite.heard
    } == {(0.4, False, False, False)}
    assert [(call.at, call.data) for call in satellite.player.calls] == [
        (0, {"volume_level": 0.4}),
        (303, {"volume_level": 0.2}),
    ]


async def test_a_satellite_with_no_player(home, clock, aki_with):
    satellite = await aki_with(Satellite("puck", volume=None))
    await home.call("start_stretch")
    await clock.advance(minutes=6)
    assert satellite.said == script()


@pytest.mark.parametrize("state", ["listening", "processing", "responding"])
async def test_it_is_spoken_to_only_while_idle(home, clock, aki_with, state):
    satellite = await aki_with(Satellite("puck"))
    await satellite.set_state(state)
    await home.call("announce", message="Door")
    await clock.until(10)
    assert satellite.calls == []

    await satellite.set_state("idle")
    assert [(h.at, h.text) for h in satellite.heard] == [(10, "Door")]


async def test_a_cue_is_not_spoken_after_a_long_talk(home, clock, aki_with):
    satellite = await aki_with(Satellite("puck"))
    await home.call("start_stretch")
    await clock.until(44)
    await satellite.reply("A long answer.", seconds=25)
    await clock.until(100)

    assert satellite.said == [OPENING, CUES[0], "A long answer.", CUES[2]]
    assert home.repairs == {}


async def test_reply_opening_and_first_cue_are_each_heard_whole(home, clock, aki_with):
    satellite = await aki_with(Satellite("puck"))
    await satellite.reply("Done.", seconds=2)
    await home.call("start_stretch")
    await clock.until(30)

    assert [(h.at, h.text, h.cut_off) for h in satellite.heard] == [
        (0, "Done.", False),
        (2, OPENING, False),
        (5, CUES[0], False),
    ]


async def test_its_player_waits_for_assists_reply_too(home, clock, voice):
    satellite = await home.add(Satellite("puck"))
    await home.add_person(speaker=satellite.player)
    await satellite.reply("Done.", seconds=2)
    await home.call("announce", message="Door")
    await clock.until(30)
    assert [(h.at, h.text) for h in home.heard] == [(0, "Done."), (2, "Door")]


async def test_a_satellite_and_its_player_share_a_queue(home, clock, voice):
    satellite = await home.add(Satellite("puck"))
    for name, speaker in (("Aki", satellite.player), ("Ben", satellite)):
        person = await home.add_person(name, speaker=speaker)
        await home.call("announce", person, message=name)
    await clock.until(30)
    assert [(h.at, h.text) for h in home.heard] == [(0, "Aki"), (4, "Ben")]


async def test_a_long_message_is_heard_to_its_end(home, clock, aki_with, voice, phone):
    voice.seconds = 70
    satellite = await aki_with(Satellite("puck"))
    await home.call("announce", message="A long story.")
    await clock.until(69)
    assert home.state(satellite) == "responding"

    await clock.until(200)
    assert (phone.messages, home.notified) == ([], [])


@pytest.mark.parametrize("fault", ["hangs", "fails", "unavailable"])
async def test_a_faulty_satellite_leaves_the_volume_as_it_was(
    home, clock, aki_with, phone, fault
):
    satellite = await aki_with(Satellite("puck", volume=0.2))
    await home.call("start_stretch")
    await clock.until(30)
    if fault == "unavailable":
        await satellite.drop_out()
    else:
        setattr(satellite, fault, True)
    await clock.until(340)

    assert [message for message in phone.messages if message in CUES] == CUES[1:]
    assert satellite.player.volume == 0.2


async def test_a_satellite_that_is_stuck_raises_a_repair(home, clock, aki_with, phone):
    satellite = await aki_with(Satellite("puck"))
    await satellite.set_state("responding")
    await home.call("start_stretch")
    await clock.advance(minutes=6)

    assert (phone.messages, list(home.repairs)) == (CUES, ["speech_failing"])
    assert satellite.player.volume == 0.2
