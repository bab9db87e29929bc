"""A nap, and no more sips."""

import pytest

from .conftest import WORKER

SIP = "Sip some water."


@pytest.fixture
async def resting(home, clock, aki):
    await home.call("start_rest", room="bedroom", duration={"hours": 48})
    await clock.advance(minutes=1)
    home.heard.clear()


@pytest.mark.usefixtures("resting")
async def test_a_nap_holds_all_but_urgent_lines_for_three_hours(
    home, clock, transcript
):
    await home.call("start_nap")
    await clock.advance(5)
    await home.power_cut(minutes=5)
    await home.call("announce", message="The washing is done.")
    await home.call("announce", message="Smoke!", urgent=True)
    await clock.until("13:30")

    assert transcript() == ["Mon 09:06 bedroom: Smoke!", f"Mon 13:00 bedroom: {SIP}"]


@pytest.mark.usefixtures("resting")
@pytest.mark.parametrize(
    ("at", "until"), [("18:59", "21:59"), ("19:00", "7:00 tomorrow"), ("05:30", "8:30")]
)
async def test_it_lasts_through_a_night_that_begins_meanwhile(
    clock, say, bedroom, at, until
):
    await clock.until(at)

    assert await say("I'm going to sleep", bedroom.satellite) == f"Quiet until {until}."


@pytest.mark.usefixtures("resting")
async def test_waking_ends_it(clock, say, bedroom, transcript):
    assert await say("I'm awake", bedroom.satellite) is None
    await say("I'm taking a nap", bedroom.satellite)
    await clock.until("10:30")

    assert await say("I'm awake", bedroom.satellite) == "Okay."
    await clock.until("11:30")

    assert transcript() == [f"Mon 11:00 bedroom: {SIP}"]


@pytest.mark.parametrize(
    "words", ["I'm sick, I'm going to sleep", "I'm still sick and I'm taking a nap"]
)
async def test_one_sentence_starts_both(clock, aki, say, bedroom, transcript, words):
    assert await say(words, bedroom.satellite) == "Got it. Rest up."
    await clock.until("13:30")

    assert transcript() == [f"Mon 13:00 bedroom: {SIP}"]


async def test_with_no_sick_day_going_to_sleep_is_left_to_assist(aki, say, bedroom):
    assert await say("I'm going to sleep", bedroom.satellite) is None


async def test_an_automations_nap_needs_no_sick_day_and_reads_as_quiet_hours(
    home, clock, aki, transcript
):
    await home.call("start_nap")
    await clock.until("11:59")

    assert (home.state("sensor.aki_status"), transcript()) == ("quiet", [])


@pytest.mark.usefixtures("resting")
async def test_sips_can_be_stopped_for_this_sick_day_alone(home, clock, say, bedroom):
    assert await say("stop reminding me to drink", bedroom.satellite)
    await say("I'm still sick", bedroom.satellite)
    await clock.advance(hours=5)
    assert home.heard == []

    await home.call("stop_rest")
    await home.call("start_rest")
    await clock.advance(hours=3)
    assert bedroom.satellite.said[-1] == SIP


@pytest.mark.usefixtures("resting")
@pytest.mark.parametrize(
    ("words", "reply"),
    [
        ("I'm going to take a nap for two hours", "Quiet until 11:01."),
        ("I'm going to sleep until 2 pm", "Quiet until 14:00."),
    ],
)
async def test_a_nap_takes_a_length(say, bedroom, words, reply):
    assert await say(words, bedroom.satellite) == reply


@pytest.mark.usefixtures("resting")
async def test_it_silences_nobody_in_the_office_that_they_left(home, clock, office):
    ben = await home.add_person("Ben", speaker=office.satellite, **WORKER)
    await home.call("start_nap", "Aki")
    await clock.until("10:00")

    assert [e["channel"] for e in home.events("reminder", person=ben)] == ["speech"]
