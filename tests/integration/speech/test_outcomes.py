"""What a device then does counts, not that the call returned."""

import asyncio
import math

import pytest

from tests.integration.fakes import (
    Cast,
    ESPHome,
    HomePod,
    Light,
    Player,
    Satellite,
    Television,
)
from tests.integration.fakes.script import CUES, script


async def test_a_player_that_ignores_pause_is_not_turned_up(home, clock, aki_with):
    class Deaf(Player):
        def pause(self):
            pass

    tv = await aki_with(Deaf("tv", state="playing", volume=0.1))
    await home.call("start_stretch")
    await clock.advance(minutes=6)
    assert (tv.said, {line.volume for line in tv.heard}) == (script(), {0.1})
    assert "volume_set" not in {call.action for call in tv.calls}


@pytest.mark.parametrize(
    "mute",
    [lambda: Television("tv"), lambda: Cast("nest", loads=False)],
    ids=["never fetched", "never shown"],
)
async def test_a_line_that_never_played_goes_to_the_phone(
    home, clock, aki_with, phone, mute
):
    speaker = await aki_with(mute())
    await home.call("start_stretch")
    await clock.advance(minutes=6)
    assert (speaker.said, phone.messages, speaker.volume) == ([], CUES, 0.2)
    assert list(home.repairs) == ["speech_failing"]


async def test_a_make_that_plays_no_clips_is_sent_none(home, clock, aki_with, phone):
    tv = await aki_with(Television("tv", platform="samsungtv"))
    await home.call("start_stretch")
    await clock.advance(minutes=6)
    assert (tv.calls, phone.messages) == ([], CUES)


async def test_a_speaker_that_is_slow_to_begin_is_not_cut_off(home, clock, aki_with):
    class Sleepy(Player):
        async def announce(self, url, extra):
            self.clock.later(4, lambda: self._start(self.sound(url)))

    speaker = await aki_with(Sleepy("speaker"))
    await home.call("start_stretch")
    await clock.advance(minutes=6)
    assert speaker.said == script()
    assert not any(line.cut_off or line.volume_changed for line in speaker.heard)


async def test_a_player_that_truncates_gets_every_percent_back(home, clock, aki_with):
    class Truncating(Player):
        def rounded(self, volume):
            return int(volume * 100) / 100

    speaker = await aki_with(Truncating("speaker"))
    for percent in (28, 29, 56, 57, 58):
        await speaker.by_hand(volume=percent / 100)
        await home.call("start_stretch", routine="quick")
        await clock.advance(minutes=3)
        assert speaker.volume == percent / 100


async def test_a_speaker_that_is_off_comes_down_before_the_first_line(
    home, clock, aki_with
):
    nest = await aki_with(Cast("nest", state="off", volume=0.7))
    await home.call("start_rest")
    await clock.advance(hours=2)
    assert [line.volume for line in nest.heard] == [0.15, 0.15]

    await home.call("stop_rest")
    await clock.advance(minutes=1)
    assert nest.volume == 0.7


async def test_a_speaker_that_stays_above_the_cap_says_nothing(
    home, clock, aki_with, phone
):
    def refuse_volume(call):
        speaker.fails = call.action == "volume_set"

    speaker = await aki_with(Player("speaker", volume=0.7))
    speaker.on_call = refuse_volume
    await home.call("start_rest")
    await home.call("start_stretch")
    await clock.advance(minutes=6)
    assert (speaker.said, phone.messages) == ([], CUES)


@pytest.mark.parametrize("seconds", [3, 15, 60])
async def test_a_homepod_plays_a_clip_of_any_length(
    home, clock, aki_with, voice, seconds
):
    voice.seconds = seconds
    pod = await aki_with(HomePod("pod"))
    await home.call("announce", message="Door")
    await clock.advance(minutes=2)

    assert (pod.said, pod.file_mode) == (["Door"], 0o600)
    assert not pod.file.exists()
    assert list(home.config_dir.glob("tts/*")) == []


@pytest.mark.parametrize("spoken_to", ["satellite", "player"])
@pytest.mark.parametrize("state", ["paused", "playing"])
async def test_a_satellites_player_is_left_as_it_was(
    home, clock, voice, spoken_to, state
):
    class Eager(ESPHome):
        def _finished(self):
            super()._finished()
            self.play()

    class EagerSatellite(Satellite):
        async def sound(self, *line, **details):
            await super().sound(*line, **details)
            self.clock.later(0.3, self.player.play)

    satellite = EagerSatellite("box")
    player = satellite.player = Eager(
        "box", state=state, device=satellite.device, reports_after=0.2
    )
    await home.add(satellite)
    await home.add_person(speaker=satellite if spoken_to == "satellite" else player)
    await home.call("announce", message="Door")
    await clock.advance(10)
    assert (len(home.heard), player.state) == (1, state)

    await home.call("start_stretch")
    await clock.advance(100)
    assert player.state == "paused"
    await clock.advance(minutes=5)
    assert player.state == state


@pytest.mark.parametrize("action", ["play_media", "media_pause", "volume_set"])
async def test_a_cancelled_call_breaks_nothing_else(home, clock, aki_with, action):
    def cancel_once(call):
        is_first = [each.action for each in speaker.calls].count(action) == 1
        speaker.fails = call.action == action and is_first and asyncio.CancelledError()

    lamp = await home.add(Light("lamp", brightness=50))
    speaker = await aki_with(Player("speaker", state="playing"))
    speaker.on_call = cancel_once
    await home.call("start_stretch")
    await clock.advance(minutes=6)

    assert speaker.said[-8:] == script()[-8:]
    assert (speaker.state, speaker.volume, lamp.brightness) == ("playing", 0.2, 50)


async def test_a_closing_line_that_is_cancelled_puts_the_room_back(
    home, clock, aki_with
):
    def cancel_lines(call):
        speaker.fails = call.action == "play_media" and asyncio.CancelledError()

    speaker = await aki_with(Player("speaker", state="playing"))
    speaker.on_call = cancel_lines
    await home.call("start_stretch")
    await clock.advance(minutes=6)
    assert (speaker.state, speaker.volume) == ("playing", 0.2)


async def test_a_cancelled_push_is_shown_at_home(home, clock, phone):
    await home.add_person(phone=phone.action)
    phone.fails = asyncio.CancelledError()
    await home.call("start_stretch")
    await clock.advance(1)
    assert [each["message"] for each in home.notifications] == CUES[:1]


@pytest.mark.parametrize("volume", [math.nan, math.inf, -1, 50, "loud"])
async def test_a_volume_that_is_nonsense_is_ignored(home, clock, aki_with, volume):
    speaker = await aki_with(Player("speaker", state="playing", volume=volume))
    await home.call("start_rest")
    await home.call("start_stretch")
    await clock.advance(minutes=6)

    assert "volume_set" not in {call.action for call in speaker.calls}
    assert (speaker.said[1:], speaker.state) == (script(), "playing")


async def test_a_speaker_that_hangs_at_the_end_holds_nothing_else_up(
    home, clock, aki_with
):
    lamp = await home.add(Light("lamp", brightness=50))
    radio = await home.add(Cast("radio", state="playing"))
    speaker = await aki_with(Player("speaker"))
    await home.call("start_stretch")
    await clock.until(269)
    speaker.hangs = True
    await clock.until(300)
    assert lamp.brightness == 50
    await clock.until(310)
    assert radio.state == "playing"


@pytest.mark.parametrize(
    ("message", "read"),
    [
        (
            '<speak>Hi <break time="9s"/>you</speak>',
            'speak Hi break time="9s"/ you /speak',
        ),
        ("<<b>speak>", "< b speak>"),
        ("<audio src=x", "audio src=x"),
        ("3 < 5 > 4", "3 < 5 > 4"),
    ],
)
async def test_markup_reaches_the_engine_as_text(home, aki_with, message, read):
    speaker = await aki_with(Player("speaker"))
    await home.call("announce", message=message)
    assert speaker.said[0].split() == read.split()
