"""Pausing, resuming and repeating."""

from homeassistant.exceptions import ServiceValidationError
import pytest

from custom_components.respite.core.exercises import BodyArea
from tests.core.test_language_files import FILES
from tests.integration.fakes import Phone, Signal

CUES = FILES["en"]["cues"]


def times(home, kind):
    return [round(event["at"]) for event in home.events(kind)]


async def pause_at(home, second):
    await home.call("start_stretch")
    await home.clock.until(second)
    await home.call("pause_stretch")


@pytest.mark.usefixtures("aki")
@pytest.mark.parametrize("resume", ["resume_stretch", "start_stretch"])
@pytest.mark.parametrize("restart", [None, "restart", "power_cut"])
async def test_a_pause_moves_the_rest_on(home, clock, speaker, lamp, resume, restart):
    await pause_at(home, 50)
    await clock.advance(30)
    if restart:
        await getattr(home, restart)(minutes=5)
    await clock.until(450)
    await home.call("pause_stretch")
    assert (speaker.state, lamp.brightness) == ("paused", 178)
    await home.call(resume)
    await clock.advance(minutes=5)

    assert times(home, "stretch_cue") == [0, 45, 490, 535, 580, 625, 670]
    assert times(home, "stretch_ended") == [700]
    assert speaker.said[2:5] == [CUES["reach"], CUES["reach"], CUES["hips"]]
    assert (speaker.state, lamp.brightness) == ("playing", 50)
    assert home.state("sensor.aki_stretches_today") == "1"


@pytest.mark.usefixtures("aki")
@pytest.mark.parametrize("down", [0, 2, 12])
async def test_after_ten_minutes_the_room_goes_back(home, clock, speaker, lamp, down):
    await pause_at(home, 10)
    if down:
        await home.restart(minutes=down)
    await clock.advance(minutes=11)

    [ended] = home.events("stretch_ended")
    assert (round(ended["at"]), ended["reason"]) == (
        max(610, 10 + down * 60),
        "stopped",
    )
    assert (speaker.state, speaker.volume, lamp.brightness) == ("playing", 0.2, 50)
    assert speaker.said[-1] == CUES["neck"]
    assert (home.events("break"), home.state("sensor.aki_stretches_today")) == ([], "0")


@pytest.mark.usefixtures("aki")
async def test_a_skip_ends_a_pause(home, clock):
    await pause_at(home, 10)
    await clock.until(100)
    await home.call("skip_cue")
    await clock.until(150)

    assert times(home, "stretch_cue") == [0, 100, 145]


@pytest.mark.usefixtures("aki")
@pytest.mark.parametrize(("at", "then"), [(20, 45), (40, 55)])
async def test_a_cue_that_is_said_again_has_time(home, clock, speaker, at, then):
    await home.call("start_stretch")
    await clock.until(at)
    await home.call("repeat_cue")
    await clock.until(60)

    assert speaker.said[1:] == [CUES["neck"], CUES["neck"], CUES["reach"]]
    assert times(home, "stretch_cue") == [0, then]


@pytest.mark.usefixtures("aki")
@pytest.mark.parametrize(
    "action", ["pause_stretch", "resume_stretch", "repeat_cue", "avoid_exercise"]
)
async def test_with_no_stretch_nothing_happens(home, action):
    await home.call(action)

    assert (home.events(), home.calls) == ([], [])


async def test_an_own_cue_cannot_be_avoided(home, aki):
    await home.call("start_stretch", cues=[{"text": "Wave.", "seconds": 30}])

    with pytest.raises(ServiceValidationError, match="only be skipped"):
        await home.call("avoid_exercise")
    assert "stretch_avoid" not in aki.options


async def test_the_phones_third_button_pauses_and_resumes(home, clock):
    phone = await home.add(Phone())
    await home.add_person(phone=phone.action)
    await home.call("start_stretch")
    titles = []
    for wait in (5, 100):
        await clock.advance(wait)
        titles.append([each["title"] for each in phone.showing[0]["data"]["actions"]])
        await phone.tap(2)
    await clock.advance(45)

    assert titles == [["Skip", "Stop", "Pause"], ["Skip", "Stop", "Resume"]]
    assert times(home, "stretch_cue") == [0, 145]


async def test_the_phone_is_told_when_no_exercise_is_left(home, clock):
    phone, chair = await home.add(Phone()), Signal("binary_sensor.chair", "on")
    await home.add_person(
        phone=phone.action,
        seat=[await home.add(chair)],
        stretch_avoid=[*map(str, BodyArea)],
    )
    await clock.advance(minutes=51)
    await phone.tap(0)

    assert [each["message"][:19] for each in phone.showing] == ["No exercise is left"]
