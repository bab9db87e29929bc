"""Lines wait for each other, and are ready on time."""

import pytest

from tests.integration.fakes import Player, Signal
from tests.integration.fakes.script import CUES, OPENING, script


async def announce(home, *messages, person=None):
    for message in messages:
        await home.call("announce", person, message=message)


async def test_lines_wait_their_turn(home, clock, aki_with):
    speaker = await aki_with(Player("speaker"))
    await announce(home, "One", "Two", "Three")
    await clock.advance(minutes=1)

    assert [(h.at, h.text, h.cut_off) for h in speaker.heard] == [
        (0, "One", False),
        (4, "Two", False),
        (8, "Three", False),
    ]


async def test_two_people_share_a_speakers_queue(home, clock, voice):
    speaker = await home.add(Player("speaker"))
    for name in ("Aki", "Ben"):
        await announce(home, name, person=await home.add_person(name, speaker=speaker))
    await clock.advance(minutes=1)
    assert [(h.at, h.text) for h in speaker.heard] == [(0, "Aki"), (4, "Ben")]


async def test_speakers_do_not_wait_for_each_other(home, voice):
    for name, hangs in (("aki", True), ("ben", False)):
        speaker = await home.add(Player(name, area=name, hangs=hangs))
        await announce(home, name, person=await home.add_person(name, speaker=speaker))
    assert [(h.at, h.text) for h in home.heard] == [(0, "ben")]


@pytest.mark.parametrize(("seconds", "said"), [(18, ["One", "Two"]), (20, ["One"])])
async def test_a_line_twenty_seconds_late_is_not_spoken(
    home, clock, aki_with, voice, seconds, said
):
    voice.seconds = seconds
    speaker = await aki_with(Player("speaker"))
    await announce(home, "One", "Two")
    await clock.advance(minutes=2)
    assert speaker.said == said


async def test_a_late_announcement_is_not_lost(home, clock, aki_with, voice, phone):
    voice.seconds = 30
    await aki_with(Player("speaker"))
    await announce(home, "One", "Two")
    await clock.advance(minutes=2)
    assert phone.messages == [n["message"] for n in home.notified] == ["Two"]
    assert home.repairs == {}


async def test_a_slow_voice_makes_no_cue_late(home, clock, aki_with, voice):
    voice.delay = 2
    speaker = await aki_with(Player("speaker"))
    await home.call("start_stretch")
    await clock.advance(minutes=6)

    assert [h.at for h in speaker.heard] == [2, 6, 45, 90, 135, 180, 225, 270, 300]
    assert [text for _, text in voice.asked if text != "Okay."] == script()


async def test_a_slow_voice_is_ready_after_a_long_cue(home, clock, aki_with, voice):
    voice.delay = 2
    speaker = await aki_with(Player("speaker"))
    cues = [{"text": text, "seconds": 600} for text in ("One.", "Two.")]
    await home.call("start_stretch", cues=cues)
    await clock.advance(minutes=30)
    assert [h.at for h in speaker.heard] == [2, 6, 600, 1200]


async def test_the_volume_returns_after_a_long_last_line(home, clock, aki_with, voice):
    voice.seconds = 12
    speaker = await aki_with(Player("speaker", volume=0.2))
    await home.call("start_stretch")
    await clock.advance(minutes=6)

    assert (speaker.calls[-1].at, speaker.volume) == (313, 0.2)
    assert not speaker.heard[-1].volume_changed


@pytest.mark.parametrize(
    ("language", "seconds_per_character"),
    [("en", 0.07), ("ja", 0.15), ("zh-Hans", 0.22)],
)
async def test_a_clip_of_unknown_length_is_given_enough_time(
    home, clock, aki_with, voice, language, seconds_per_character
):
    voice.readable = False
    voice.seconds = lambda text: len(text) * seconds_per_character
    speaker = await aki_with(Player("speaker"), language=language)
    await home.call("start_stretch")
    await clock.advance(minutes=6)

    assert speaker.said == script(language=language)
    assert not any(line.cut_off or line.volume_changed for line in speaker.heard)


async def test_an_announcement_fits_between_cues(home, clock, aki_with):
    speaker = await aki_with(Player("speaker"))
    await home.call("start_stretch")
    await clock.until(44)
    await announce(home, "Door")
    await clock.until(60)

    assert speaker.said == [OPENING, CUES[0], "Door", CUES[1]]
    assert (speaker.heard[-1].at, speaker.heard[-2].cut_off) == (48, False)


async def test_stopping_a_stretch_keeps_other_lines(home, clock, aki_with):
    speaker = await aki_with(Player("speaker"))
    await home.call("start_stretch")
    await announce(home, "Door")
    await home.call("stop_stretch")
    await clock.advance(minutes=1)
    assert speaker.said == [OPENING, "Door", "Okay."]


async def test_a_waiting_line_is_not_spoken_into_a_call(home, clock, aki_with, phone):
    microphone = await home.add(Signal("binary_sensor.microphone"))
    speaker = await aki_with(Player("speaker"), meeting=[microphone])
    await announce(home, "One", "Two")
    await microphone.set("on")
    await clock.advance(minutes=1)

    assert speaker.said == ["One"]
    assert phone.messages + [n["message"] for n in home.notified] == ["Two"]


async def test_words_reach_neither_an_action_nor_the_cache(home, clock, aki_with):
    speaker = await aki_with(Player("speaker"))
    await home.call("start_stretch")
    await clock.advance(minutes=6)

    assert speaker.said == script()
    assert "Standing" not in repr(home.calls)
    assert list((home.config_dir / "tts").iterdir()) == []
