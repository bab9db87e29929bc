"""A reminder that a satellite puts as a question."""

import logging

from homeassistant.const import MATCH_ALL
import pytest

from custom_components.respite.voice.answers import Responder
from tests.integration.fakes import Player, Satellite, Signal

QUESTION = "Stretch now?"


@pytest.fixture(autouse=True)
def no_failure(home, caplog):
    yield
    records = caplog.get_records("call")
    assert [r.message for r in records if r.levelno >= logging.WARNING] == []


@pytest.fixture
async def puck(home):
    return await home.add(Satellite("puck", can_listen=True))


@pytest.fixture
async def microphone(home):
    return await home.add(Signal("binary_sensor.microphone", "off"))


@pytest.fixture
def remind(home, clock, voice, phone, puck, microphone):
    """Return a function that sits until some seconds after a reminder was said."""

    async def sit(seconds=5, speaker=puck, **options):
        chair = await home.add(Signal("binary_sensor.chair", "on"))
        await home.add_person(
            "Aki",
            speaker=speaker,
            phone=phone.action,
            seat=[chair],
            meeting=[microphone],
            **{"reminder_channel": "ask"} | options,
        )
        await clock.advance(minutes=49)
        for _ in range(180):
            if events := home.events("reminder"):
                await clock.advance(seconds)
                return events[0]["message"]
            await clock.advance(1)
        raise AssertionError("No reminder came")

    return sit


@pytest.mark.parametrize("voice_sentences", [True, False])
async def test_yes_starts_the_stretch(home, clock, remind, puck, voice_sentences):
    reminder = await remind(voice_sentences=voice_sentences)
    await puck.answer("Yes.")
    await clock.advance(20)

    (cue,) = home.events("stretch_cue")
    opening = "Standing for five minutes. Ready?"
    assert puck.said == [reminder, QUESTION, opening, cue["message"]]
    assert {(line.chime, line.cut_off) for line in puck.heard} == {(False, False)}
    assert home.events("reminder")[0]["channel"] == "ask"


@pytest.mark.parametrize(
    ("words", "minutes", "status"),
    [("Done.", 0, "counting"), ("No.", 50, "counting"), ("Later.", 50, "snoozed")],
)
async def test_other_answers_get_a_reply(
    home, clock, remind, puck, words, minutes, status
):
    await remind()
    await puck.answer(words)
    await clock.advance(20)

    now = await home.call("get_status")
    assert len(puck.said) == 3
    assert home.events("stretch_started") == []
    assert (now["sitting_minutes"], now["status"]) == (minutes, status)


async def test_it_is_said_again_when_asked(clock, remind, puck):
    reminder = await remind()
    await puck.answer("What was that?")
    await clock.advance(20)
    assert puck.said == [reminder, QUESTION, reminder]


@pytest.mark.parametrize(
    "words", ["Pass the marmalade.", "I'm sick.", "Ben needs a break."]
)
async def test_other_talk_does_nothing_and_is_left_nowhere(
    home, clock, remind, puck, caplog, words
):
    await home.add_person("Ben")
    reminder = await remind()
    caplog.set_level(logging.DEBUG)
    fired = []
    home.hass.bus.async_listen(MATCH_ALL, fired.append)
    before = home.events()
    await puck.answer(words)
    await clock.advance(20)

    assert (puck.said, home.events()) == ([reminder, QUESTION], before)
    assert words not in f"{caplog.text} {fired} {home.stored()}"


async def test_an_answer_that_fails_is_not_logged(remind, puck, caplog, monkeypatch):
    await remind()
    monkeypatch.setattr(Responder, "async_answer", None)
    await puck.answer("Sure.")
    assert caplog.messages[-1] == "An answer could not be taken: TypeError"
    assert "Sure" not in caplog.text
    caplog.clear()


@pytest.mark.parametrize("patience", [15, None])
async def test_silence_is_no_answer_and_no_failure(
    home, clock, remind, puck, phone, patience
):
    puck.patience = patience
    await remind()
    assert puck.is_listening
    await clock.advance(30)
    assert (puck.is_listening, home.state(puck)) == (False, "idle")

    await clock.advance(hours=2)
    assert puck.said.count(QUESTION) == len(home.events("reminder")) >= 3
    assert (home.repairs, phone.messages) == ({}, [])


async def test_a_satellite_that_never_puts_the_question(home, clock, remind, puck):
    puck.on_call = lambda _: setattr(puck, "hangs", len(puck.calls) == 2)
    reminder = await remind()
    await home.call("announce", message="Smoke", urgent=True)
    await clock.advance(10)
    assert puck.said == [reminder, "Smoke"]


@pytest.mark.parametrize(("seconds", "delay"), [(5, 0), (1, 3)])
async def test_a_line_ends_the_listening_but_not_the_question(
    home, clock, remind, puck, seconds, delay
):
    reminder = await remind(seconds)
    await home.call("announce", message="Smoke", urgent=True)
    await clock.advance(delay)
    assert (puck.said, puck.is_listening) == ([reminder, QUESTION, "Smoke"], False)
    assert not any(line.cut_off for line in puck.heard)


async def test_no_question_is_put_while_a_line_waits(home, clock, remind, puck):
    def announce(_):
        puck.on_call = None
        call = home.hass.services.async_call("respite", "announce", {"message": "Door"})
        home.hass.async_create_task(call)

    puck.on_call = announce
    reminder = await remind(30)
    assert puck.said == [reminder, "Door"]


async def test_a_call_closes_the_microphone(remind, puck, microphone):
    reminder = await remind()
    await microphone.set("on")
    assert (puck.said, puck.is_listening) == ([reminder, QUESTION], False)


async def test_a_player_says_the_line_and_its_satellite_asks(home, remind, puck):
    reminder = await remind(9, speaker=puck.player)
    assert (puck.player.said, puck.said) == ([reminder], [QUESTION])
    await puck.answer("Yes.")
    assert home.events("stretch_started")


async def test_music_that_the_question_sets_going_is_paused_for_the_answer(
    clock, remind, puck
):
    await puck.player.by_hand(state="paused")
    await remind(2)
    assert puck.said[-1] == QUESTION
    await puck.player.by_hand(state="playing")
    await clock.advance(4)
    assert (puck.player.state, puck.is_listening) == ("paused", True)


@pytest.mark.parametrize("kind", [Satellite, Player])
async def test_a_speaker_that_cannot_listen_only_says_it(home, remind, puck, kind):
    speaker = await home.add(kind("other"))
    reminder = await remind(30, speaker=speaker)
    assert (speaker.said, puck.said) == ([reminder], [])


async def test_a_reminder_that_is_only_to_be_spoken_asks_nothing(remind, puck):
    reminder = await remind(30, reminder_channel="speech")
    assert puck.said == [reminder]
