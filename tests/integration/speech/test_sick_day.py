"""The volume and pace of lines while a sick day caps the room."""

import pytest

from tests.integration.fakes import (
    Cast,
    Mpd,
    MusicAssistant,
    Player,
    Receiver,
    Satellite,
    Sonos,
    Voice,
)
from tests.integration.fakes.script import CUES

KINDS = pytest.mark.parametrize("kind", [Player, Sonos, MusicAssistant])


@KINDS
async def test_cues_are_spoken_at_the_cap(home, clock, aki_with, kind):
    speaker = await aki_with(kind("speaker", volume=0.5))
    await home.call("start_rest")
    await clock.advance(minutes=1)
    await home.call("start_stretch")
    await clock.advance(minutes=6)

    assert [line.volume for line in speaker.heard] == [0.15] + [0.2] * 9
    assert speaker.volume == 0.15


@KINDS
async def test_only_an_urgent_line_is_above_the_cap(home, clock, aki_with, kind):
    speaker = await aki_with(kind("speaker", volume=0.5))
    await home.call("start_rest")
    await clock.advance(minutes=1)
    await home.call("announce", message="Smoke", urgent=True)
    await clock.advance(hours=2)

    assert [line.volume for line in speaker.heard] == [0.15, 0.4, 0.15]
    assert not any(line.volume_changed for line in speaker.heard)


async def test_music_assistant_is_not_left_to_choose_a_louder_volume(home, aki_with):
    speaker = await aki_with(MusicAssistant("speaker", volume=0.5))
    await home.call("start_rest")
    assert speaker.calls[-1].data["extra"]["announce_volume"] == 15


@pytest.mark.parametrize(
    ("engine", "options"),
    [
        ({}, {}),
        ({"options": ["speed"]}, {"speed": 0.9}),
        (
            {"options": ["speed"], "default_options": {"speed": "fast"}},
            {"speed": "fast"},
        ),
        ({"options": ["speed"], "default_options": {"speed": 1.2}}, {"speed": 1.08}),
    ],
)
async def test_an_engine_with_a_rate_is_slowed(home, engine, options):
    await home.add(Voice(**engine))
    speaker = await home.add(Player("speaker"))
    await home.add_person(speaker=speaker)
    await home.call("start_rest")
    assert speaker.heard[0].options == options


@pytest.mark.parametrize("kind", [Player, Sonos, Satellite])
async def test_under_a_cap_of_zero_only_an_urgent_line_is_spoken(
    home, clock, aki_with, phone, kind
):
    speaker = await aki_with(kind("speaker", volume=0.5), rest_volume_cap=0)
    await home.call("start_rest")
    await home.call("start_stretch")
    await clock.advance(minutes=6)
    await home.call("announce", message="Smoke", urgent=True)
    await clock.advance(minutes=1)

    assert [(line.text, line.volume) for line in speaker.heard] == [("Smoke", 0.4)]
    assert [message for message in phone.messages if message in CUES] == CUES


async def test_music_is_not_turned_up_for_a_line_that_cannot_be_spoken(
    home, clock, aki_with, phone
):
    speaker = await aki_with(Cast("speaker", state="playing", volume=0.5))
    await home.call("start_rest")
    await clock.advance(minutes=1)
    await home.call("announce", message="Smoke", urgent=True)
    await clock.advance(minutes=1)

    assert [call.data for call in speaker.calls] == [{"volume_level": 0.15}]
    assert phone.messages == ["Smoke"]


class Amplifier(Receiver):
    """Is off again after each line. With `deaf`, it takes no volume then."""

    stopped_state = "off"
    deaf = False

    def rounded(self, volume):
        return self.volume if self.deaf and self.state == "off" else volume


@pytest.mark.parametrize("late", [0, 1])
@pytest.mark.parametrize("kind", [Player, Amplifier, Cast, Mpd])
async def test_a_player_that_is_off_wakes_under_the_cap(
    home, clock, aki_with, kind, late
):
    speaker = await aki_with(
        kind("speaker", state="off", volume=0.8, reports_after=late)
    )
    await home.call("start_rest")
    await clock.advance(hours=2, minutes=1)
    await home.call("start_stretch")
    await clock.advance(minutes=6)
    assert len(speaker.heard) == 11
    assert max(line.volume for line in speaker.heard) == 0.2

    await home.call("stop_rest")
    await speaker.by_hand(state="idle")
    await clock.advance(minutes=1)
    assert speaker.volume == 0.8


@pytest.mark.parametrize("fault", ["takes no volume", "knows no volume"])
async def test_one_that_cannot_be_capped_is_not_woken(
    home, clock, aki_with, phone, fault
):
    speaker = Amplifier("speaker", volume=0.8)
    speaker.deaf = True
    if fault == "knows no volume":
        speaker.report = lambda: Amplifier.report(speaker) | {"volume_level": None}
    await aki_with(speaker)
    await home.call("start_rest")
    await clock.advance(hours=2, minutes=1)
    await home.call("start_stretch")
    await clock.advance(minutes=6)
    assert (speaker.heard, speaker.volume) == ([], 0.8)
    assert phone.messages == ["Sip some water.", *CUES]
