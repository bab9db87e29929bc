"""An Echo plays no address, and reads text in its own voice."""

import pytest

from tests.integration.fakes import AlexaMediaPlayer, Echo, Light, Signal
from tests.integration.fakes.script import script

pytestmark = pytest.mark.parametrize("kind", [Echo, AlexaMediaPlayer])


async def test_a_stretch_is_said_and_the_music_resumes(
    home, clock, aki_with, voice, kind
):
    lamp = await home.add(Light("lamp", brightness=50))
    echo = await aki_with(kind("echo", state="playing", volume=0.57))
    await home.call("start_stretch")
    await clock.advance(minutes=6)

    assert echo.said == script()
    assert {(line.volume, line.chime, line.cut_off) for line in echo.heard} == {
        (0.4, False, False)
    }
    assert (echo.state, echo.volume, lamp.brightness) == ("playing", 0.57, 50)
    assert "play_media" not in {call.action for call in echo.calls}
    assert voice.asked == []


async def test_it_needs_no_speech_engine(home, clock, kind):
    chair = await home.add(Signal("binary_sensor.chair", "on"))
    echo = await home.add(kind("echo", state="playing"))
    await home.add_person(speaker=echo, seat=[chair])
    await clock.advance(minutes=51)

    (reminder,) = home.events("reminder")
    assert (echo.said, echo.state) == ([reminder["message"]], "playing")
    assert home.repairs == {}


async def test_a_sick_day_is_spoken_under_the_cap(home, clock, aki_with, kind):
    echo = await aki_with(kind("echo", volume=0.7))
    await home.call("start_rest")
    await clock.advance(hours=2, minutes=1)
    assert [line.volume for line in echo.heard] == [0.15, 0.15]

    await home.call("stop_rest")
    await clock.advance(minutes=1)
    assert echo.volume == 0.7


@pytest.mark.parametrize(
    "message", ["Fish & chips", '<audio src="https://example.com/a.mp3"/>', "1 < 2"]
)
async def test_markup_is_read_as_text(home, clock, aki_with, kind, message):
    echo = await aki_with(kind("echo"))
    await home.call("announce", message=message)
    await clock.advance(5)
    assert echo.said == [message]


async def test_a_long_message_is_sent_whole_in_pieces(home, clock, aki_with, kind):
    echo = await aki_with(kind("echo"))
    message = " ".join(f"word{number}" for number in range(100))
    await home.call("announce", message=message)
    await clock.advance(minutes=2)

    assert max(map(len, echo.said)) <= 250
    assert " ".join(echo.said) == message


async def test_each_piece_of_a_long_text_is_heard_out(home, clock, aki_with, kind):
    echo, text = await aki_with(kind("echo")), "The parcel has come. " * 30
    await home.call("announce", message=text)
    await clock.advance(minutes=2)
    assert " ".join(echo.said) == text.strip()
    assert [line.cut_off for line in echo.heard] == [False] * 3
