"""A sick day and a stretch at the same time."""

import pytest

from tests.integration.fakes import Light, Player
from tests.integration.fakes.script import CLOSING, CUES, OPENING

from .words import GOT_IT, HOUR, SIP


@pytest.fixture
async def dim(home):
    return await home.add(Light("dim", brightness=100))


@pytest.fixture
async def radio(home):
    return await home.add(Player("radio", volume=0.6, state="playing"))


async def test_starting_ends_the_stretch_in_silence(
    home, clock, aki, speaker, dim, radio
):
    await home.call("start_stretch")
    await clock.advance(60)
    home.calls.clear()

    await home.call("start_rest")
    await clock.advance(minutes=10)

    assert speaker.said == [OPENING, *CUES[:2], GOT_IT]
    assert speaker.heard[-1].volume == 0.15
    assert (radio.state, radio.volume, dim.brightness) == ("paused", 0.15, 64)
    assert max(call.data.get("volume_level", 0) for call in home.calls) <= 0.2
    assert max(call.data.get("brightness", 0) for call in home.calls) == 64
    assert [event["reason"] for event in home.events("stretch_ended")] == ["stopped"]

    await home.call("stop_rest")
    assert (radio.state, radio.volume) == ("paused", 0.6)
    assert (dim.brightness, speaker.volume, home.stored()) == (100, 0.5, {})


async def test_a_cue_that_is_sounding_is_not_cut_off(home, clock, aki, speaker):
    await home.call("start_stretch")
    await clock.advance(46)
    await home.call("start_rest")
    await clock.advance(60)

    assert speaker.said[-2:] == [CUES[1], GOT_IT]
    assert not any(line.cut_off for line in speaker.heard)
    assert speaker.heard[-1].volume == 0.15


async def test_starting_during_the_closing_line_leaves_media_paused(
    home, clock, aki, radio
):
    await home.call("start_stretch")
    await clock.advance(301)
    await home.call("start_rest")
    await clock.advance(60)

    assert radio.state == "paused"


async def test_another_persons_stretch_goes_on(home, clock, aki):
    den = await home.add(Player("den", area="den"))
    ben = await home.add_person("Ben", speaker=den)
    await home.call("start_stretch", ben)
    await clock.advance(60)
    await home.call("start_rest", aki)
    await clock.advance(minutes=5)

    assert den.said == [OPENING, *CUES, CLOSING]
    assert {line.volume for line in den.heard} == {0.4}


async def test_a_stretch_obeys_the_ceilings_with_cues_at_the_cap(
    home, clock, aki, speaker, dim, radio
):
    await home.call("start_rest")
    await clock.advance(60)
    await home.call("start_stretch")
    await clock.advance(100)
    assert (dim.brightness, radio.state) == (64, "paused")
    await clock.advance(minutes=5)

    assert {line.volume for line in speaker.heard[1:]} == {0.2}
    assert (speaker.volume, dim.brightness) == (0.15, 64)
    assert (radio.state, radio.volume) == ("playing", 0.15)


@pytest.mark.parametrize("ends", ["stopped", "runs out"])
async def test_the_originals_come_back_when_the_sick_day_ends_first(
    home, clock, aki, speaker, dim, ends
):
    await home.call("start_rest")
    await clock.until(8 * HOUR - 100)
    await home.call("start_stretch")
    await clock.advance(60)
    if ends == "stopped":
        await home.call("stop_rest")
    await clock.advance(minutes=10)
    await dim.by_hand(on=False)
    await dim.by_hand(on=True)

    assert speaker.said[-1] == CLOSING
    assert (dim.brightness, speaker.volume) == (100, 0.5)


async def test_a_sip_and_a_cue_that_fall_together_are_both_heard_whole(
    home, clock, aki, speaker
):
    await home.call("start_rest")
    await clock.until(2 * HOUR - 45)
    await home.call("start_stretch")
    await clock.advance(60)

    assert set(speaker.said[-2:]) == {CUES[1], SIP}
    assert not any(line.cut_off for line in speaker.heard)
