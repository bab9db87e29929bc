"""Players that cannot announce, on which speech replaces the media."""

import pytest

from tests.integration.fakes import Cast, Mpd, Signal
from tests.integration.fakes.script import script

pytestmark = pytest.mark.parametrize("kind", [Cast, Mpd])


def book(kind, state="playing"):
    return kind("speaker", state=state, media="book.mp3", position=600)


def place(speaker):
    return speaker.state, speaker.media, speaker.position


async def test_a_book_is_back_at_its_position(home, clock, aki_with, kind):
    speaker = await aki_with(book(kind))
    await clock.advance(100)
    await home.call("start_stretch")
    await clock.advance(304)
    assert place(speaker) == ("playing", "book.mp3", 700)

    await clock.advance(minutes=5)
    assert (speaker.said, speaker.volume) == (script(), 0.2)


async def test_a_paused_book_comes_back_paused(home, clock, aki_with, kind):
    speaker = await aki_with(book(kind, "paused"))
    await home.call("start_stretch")
    await clock.advance(minutes=6)
    assert (speaker.said, place(speaker)) == (script(), ("paused", "book.mp3", 600))


async def test_without_resuming_it_comes_back_paused(home, clock, aki_with, kind):
    speaker = await aki_with(book(kind), stretch_resume_media=False)
    await home.call("start_stretch")
    await clock.advance(minutes=6)
    assert place(speaker) == ("paused", "book.mp3", 600)


async def test_after_a_call_it_comes_back_paused(home, clock, aki_with, kind):
    microphone = await home.add(Signal("binary_sensor.microphone"))
    speaker = await aki_with(book(kind), meeting=[microphone])
    await home.call("start_stretch")
    await clock.until(60)
    await microphone.set("on")
    await clock.advance(minutes=6)
    assert (place(speaker), speaker.volume) == (("paused", "book.mp3", 600), 0.2)


async def test_it_comes_back_after_a_power_cut(home, clock, aki_with, kind):
    speaker = await aki_with(book(kind))
    await home.call("start_stretch")
    await clock.until(60)
    await home.power_cut(seconds=60)
    await clock.until(304)
    assert (place(speaker), speaker.volume) == (("playing", "book.mp3", 600), 0.2)


async def test_it_comes_back_after_two_stretches_in_a_row(home, clock, aki_with, kind):
    speaker = await aki_with(book(kind))
    await home.call("start_stretch")
    await clock.until(301)
    await home.call("start_stretch")
    await clock.until(605)
    assert (speaker.said, place(speaker)) == (
        script() * 2,
        ("playing", "book.mp3", 600),
    )


async def test_what_someone_put_on_at_the_end_stays(home, clock, aki_with, kind):
    speaker = await aki_with(book(kind))
    await home.call("start_stretch")
    await clock.until(303.5)
    await speaker.by_hand(media="radio.mp3")
    await clock.advance(minutes=1)
    assert (speaker.state, speaker.media) == ("playing", "radio.mp3")


async def test_what_someone_put_on_midway_is_not_lost(home, clock, aki_with, kind):
    speaker = await aki_with(book(kind))
    await home.call("start_stretch")
    await clock.until(100)
    await speaker.by_hand(media="radio.mp3")
    await clock.advance(minutes=6)
    assert (speaker.state, speaker.media) == ("playing", "radio.mp3")


async def test_speech_is_never_put_back_as_media(home, clock, aki_with, kind):
    speaker = await aki_with(kind("speaker"))
    await home.call("announce", message="Door")
    await clock.until(1)
    await home.call("start_stretch")
    await clock.advance(minutes=6)

    assert speaker.said == ["Door", *script()]
    assert not speaker.heard[0].cut_off


async def test_a_player_that_is_off_keeps_its_volume(home, clock, aki_with, kind):
    speaker = await aki_with(kind("speaker", state="off", volume=0.2))
    await home.call("start_stretch")
    await clock.advance(minutes=6)

    assert (speaker.said, speaker.volume) == (script(), 0.2)
    assert {line.volume for line in speaker.heard[1:]} == {0.4}


@pytest.mark.parametrize("state", ["playing", "paused"])
async def test_a_reminder_goes_silent_to_spare_it(
    home, clock, aki_with, phone, kind, state
):
    chair = await home.add(Signal("binary_sensor.chair", "on"))
    speaker = await aki_with(book(kind, state), seat=[chair])
    await clock.advance(minutes=101)

    assert (speaker.calls, len(phone.messages), home.repairs) == ([], 3, {})


async def test_never_touch_keeps_a_stretch_off_it(home, clock, aki_with, kind):
    speaker = await aki_with(book(kind), never_touch=["media_player.speaker"])
    await home.call("start_stretch")
    await clock.advance(minutes=6)
    assert speaker.calls == []


async def test_a_radio_stream_is_not_told_to_seek(home, clock, aki_with, kind):
    class Radio(kind):
        def report(self):
            return super().report() | {"media_duration": 0}

    speaker = await aki_with(book(Radio))
    await home.call("start_stretch")
    await clock.until(304)
    assert place(speaker) == ("playing", "book.mp3", 0)


async def test_a_paused_book_is_reloaded_in_silence(home, clock, aki_with, kind):
    speaker = await aki_with(book(kind, "paused"))
    await home.call("start_stretch")
    await clock.until(303)
    volumes = {}
    speaker.on_call = lambda call: volumes.update({call.action: speaker.volume})
    await clock.advance(minutes=1)
    assert (volumes["play_media"], volumes["media_pause"], speaker.volume) == (
        0,
        0,
        0.2,
    )


SLOW = pytest.mark.parametrize("fault", [{"reports_after": 2}, {"delay": 3.2}], ids=str)


@SLOW
async def test_a_line_just_after_a_stretch_does_not_wipe_the_book(
    home, clock, aki_with, phone, kind, fault
):
    speaker = await aki_with(
        kind("speaker", state="playing", media="book.mp3", **fault)
    )
    await clock.run(home.call("start_stretch"))
    await clock.until(60)
    await home.call("stop_stretch")
    await home.call("announce", message="Door")
    await clock.advance(minutes=1)

    assert (speaker.state, speaker.media) == ("playing", "book.mp3")
    assert phone.messages == ["Door"]


@SLOW
async def test_nor_does_the_sick_day_that_ends_it(home, clock, aki_with, kind, fault):
    speaker = await aki_with(
        kind("speaker", state="playing", media="book.mp3", **fault)
    )
    await clock.run(home.call("start_stretch"))
    await clock.until(60)
    await clock.run(home.call("start_rest"))
    await clock.advance(minutes=1)

    assert (speaker.state, speaker.media) == ("paused", "book.mp3")


async def test_nor_a_stretch_before_the_player_shows_it(home, clock, aki_with, kind):
    speaker = await aki_with(book(kind))
    speaker.reports_after = 5
    await home.call("start_stretch")
    await clock.until(305)
    await home.call("start_stretch")
    await clock.advance(minutes=6)

    assert (speaker.state, speaker.media) == ("playing", "book.mp3")


async def test_another_automations_speech_is_not_cut_off(home, aki_with, phone, kind):
    doorbell = "http://example.com/api/tts_proxy/doorbell.mp3"
    speaker = await aki_with(kind("speaker", state="playing", media=doorbell))
    await home.call("announce", message="Washing")
    assert (speaker.media, phone.messages) == (doorbell, ["Washing"])


async def test_a_player_that_hangs_in_a_reload_gets_its_volume_back(
    home, clock, aki_with, kind
):
    speaker = await aki_with(book(kind, "paused"))
    await home.call("start_stretch")
    await clock.until(60)

    def hang_once_loaded(call):
        speaker.hangs = speaker.media == "book.mp3"

    speaker.on_call = hang_once_loaded
    await home.call("stop_stretch")
    await clock.advance(15)
    speaker.on_call, speaker.hangs = None, False
    await clock.advance(minutes=20)

    assert speaker.volume == 0.2


async def test_a_book_that_came_back_and_was_switched_off_stays_off(
    home, clock, aki_with, kind
):
    speaker = await aki_with(book(kind))
    await home.call("start_stretch")
    await clock.advance(10)
    await home.call("stop_stretch")
    await clock.advance(6)
    assert speaker.media == "book.mp3"
    await speaker.by_hand(state="off")

    await home.call("start_stretch")
    await clock.advance(minutes=6)

    assert place(speaker)[:2] != ("playing", "book.mp3")
