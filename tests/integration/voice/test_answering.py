"""Answering a reminder and steering a stretch, in every language."""

import pytest

from tests.core.test_language_files import FILES

from .reading import VOICES

CUES = FILES["en"]["cues"]
every_language = pytest.mark.parametrize("language", VOICES)


def example(language, ask):
    return VOICES[language]["commands"][ask]["say"][0]


def kinds(home):
    return [event["type"] for event in home.events()]


@pytest.fixture
async def reminded(clock, office):
    await clock.advance(minutes=50, seconds=10)


@every_language
@pytest.mark.usefixtures("reminded")
@pytest.mark.parametrize(
    ("ask", "events", "status"),
    [
        ("accept", ["stretch_started", "stretch_cue"], "stretching"),
        ("done", ["break"], "counting"),
        ("decline", [], "counting"),
        ("later", [], "snoozed"),
    ],
)
async def test_an_answer(home, office, say, language, ask, events, status):
    assert await say(example(language, ask), office.satellite, language=language)

    assert (kinds(home)[1:], home.state("sensor.aki_status")) == (events, status)


@pytest.mark.usefixtures("reminded")
async def test_what_was_that_leaves_it_waiting_and_no_does_not(home, office, say):
    [reminder] = home.events()

    assert await say("What was that?", office.satellite) == reminder["message"]
    assert await say("No thanks", office.satellite) == "Okay."
    assert await say("Yes", office.satellite) is None


@pytest.mark.usefixtures("reminded")
async def test_outside_its_room_and_time_the_words_are_assists(
    home, clock, office, kitchen, say
):
    words = ("yes", "done", "no", "later", "what was that")
    assert [await say(word, kitchen) for word in words] == [None] * 5
    assert [await say(w, office.satellite) for w in ("ouch", "okay, I'm busy")] == [
        None
    ] * 2
    await clock.advance(minutes=5)

    assert [await say(word, office.satellite) for word in words] == [None] * 5
    assert kinds(home) == ["reminder"]


@every_language
async def test_a_stretch_is_steered(home, clock, office, say, language):
    async def ask(what):
        return await say(example(language, what), office.satellite, language=language)

    await ask("start_stretch")
    assert await ask("accept")
    assert await ask("repeat_cue") == FILES[language]["cues"]["neck"]
    for pause, resume in (("hold_on", "carry_on"), ("pause_stretch", "resume_stretch")):
        assert await ask(pause)
        await clock.advance(minutes=6)
        assert await ask(resume)

    assert kinds(home) == ["stretch_started", "stretch_cue"]
    await clock.advance(minutes=5, seconds=1)
    assert home.events("stretch_ended")[0]["reason"] == "finished"


@pytest.mark.parametrize(
    ("words", "event"),
    [
        ("Skip this one, my knee hurts", "stretch_cue"),
        ("Ow, not this one again", "stretch_cue"),
        ("This one hurts, skip it", "stretch_cue"),
        ("Next one, it hurts my shoulder", "stretch_cue"),
        ("Skip it, it hurts my chest", "stretch_ended"),
        ("Skip this one, my chest hurts", "stretch_ended"),
        ("Skip this one, I feel dizzy", "stretch_ended"),
        ("Next stretch, I can't breathe", "stretch_ended"),
        ("Hold on, my back hurts", "stretch_ended"),
        ("My knee hurts", "stretch_ended"),
    ],
)
async def test_pain_in_a_skip(home, office, say, words, event):
    await home.call("start_stretch")

    await say(words, office.satellite)

    assert kinds(home)[2:] == [event]


@pytest.mark.parametrize(
    ("words", "reply", "first"),
    [
        ("two minutes for my wrists", "Stretching for 2 minutes. Ready?", "fingers_up"),
        ("stretch my back", "Stretching for 5 minutes. Ready?", "round_and_lift"),
        ("start a 10 minute stretch", "Stretching for 10 minutes. Ready?", "far_look"),
        ("start a five minute stretch", "Standing for five minutes. Ready?", "neck"),
        ("start a 20 minute stretch", "A stretch can last from 1 to 15 minutes.", None),
    ],
)
async def test_areas_and_lengths(home, office, say, words, reply, first):
    assert await say(words, office.satellite) == reply

    cues = [event["message"] for event in home.events("stretch_cue")]
    assert cues == ([CUES[first]] if first else [])


async def test_a_pomodoro(home, clock, office, say):
    reply = await say("Start a pomodoro", office.satellite)
    assert reply == "I'll remind you in 25 minutes."
    assert home.state("select.aki_work_state") == "focus"
    await clock.advance(minutes=26)

    assert [round(event["at"] / 60) for event in home.events("reminder")] == [25]


@every_language
@pytest.mark.usefixtures("reminded")
async def test_each_way_of_letting_it_go(home, office, say, language):
    words = example(language, "dismiss_reminder")

    assert await say(words, office.satellite, language=language)
    assert await say(words, office.satellite, language=language) is None


@pytest.mark.parametrize("words", ["no", "not yet"])
async def test_whoever_is_not_ready_gets_a_pause(home, clock, office, say, words):
    await say("stretch break", office.satellite)

    assert (await say(words, office.satellite)).startswith("Paused.")
    await clock.advance(minutes=2)
    assert await say("okay", office.satellite) == "Okay."
    assert kinds(home) == ["stretch_started", "stretch_cue"]


@pytest.mark.parametrize("pause", ["hold on", "pause"])
@pytest.mark.parametrize("resume", ["resume", "I'm back"])
async def test_assists_own_words_steer_it_too(home, clock, office, say, pause, resume):
    await office.radio.by_hand(state="playing")
    await say("stretch break", office.satellite)
    await clock.advance(10)
    await say(pause, office.satellite)
    await clock.advance(minutes=2)
    assert kinds(home) == ["stretch_started", "stretch_cue"]

    assert await say(resume, office.satellite) == "Okay."
    await clock.advance(40)
    assert (len(home.events("stretch_cue")), office.radio.state) == (2, "paused")


async def test_another_stretch_takes_a_paused_ones_place(home, clock, office, say):
    await say("stretch break", office.satellite)
    await say("hold on", office.satellite)

    reply = await say("two minutes for my wrists", office.satellite)
    await clock.advance(minutes=2, seconds=20)

    assert reply == "Stretching for 2 minutes. Ready?"
    assert home.events("stretch_cue")[1]["message"] == CUES["fingers_up"]
    assert (kinds(home)[-1], office.lamp.brightness) == ("stretch_ended", 100)


@pytest.mark.usefixtures("reminded")
async def test_yes_still_counts_after_getting_up(home, clock, office, say):
    await office.chair.set("off")
    await clock.advance(40)

    assert await say("yes", office.satellite) == "Standing for five minutes. Ready?"


@pytest.mark.parametrize(
    ("words", "reminders"),
    [("stop the pomodoro", 0), ("I'm in deep focus right now", 1)],
)
async def test_what_stops_a_pomodoro(home, clock, office, say, words, reminders):
    await say("start a focus timer", office.satellite)
    assert await say(words, office.satellite)
    await clock.advance(minutes=26)

    assert len(home.events("reminder")) == reminders
