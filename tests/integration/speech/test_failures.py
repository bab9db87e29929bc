"""A line that cannot be spoken goes to the silent channel."""

import logging

import pytest

from tests.integration.fakes import Player, Signal, Voice
from tests.integration.fakes.script import CUES, script


@pytest.fixture
async def chair(home):
    return await home.add(Signal("binary_sensor.chair", "on"))


@pytest.mark.parametrize("fault", ["fails", "hangs"])
async def test_the_engine_fails_mid_stretch(home, clock, aki_with, voice, phone, fault):
    speaker = await aki_with(Player("speaker", state="playing", volume=0.2))
    await home.call("start_stretch")
    await clock.until(60)
    setattr(voice, fault, True)
    await clock.until(330)

    cues = [line for line in speaker.said + phone.messages if line in CUES]
    assert cues == CUES
    assert CUES[-1] in phone.messages
    assert (speaker.volume, speaker.state, phone.showing) == (0.2, "playing", [])


async def test_a_clip_that_failed_ahead_is_tried_again(home, clock, aki_with, voice):
    speaker = await aki_with(Player("speaker"))
    await home.call("start_stretch")
    await clock.until(44)
    voice.fails = True
    await clock.until(89)
    voice.fails = False
    await clock.advance(minutes=5)
    assert speaker.said == script()


@pytest.mark.parametrize("fault", ["fails", "hangs", "unavailable"])
@pytest.mark.parametrize("culprit", ["speaker", "voice"])
async def test_a_reminder_falls_back_to_the_phone(
    home, clock, aki_with, voice, phone, chair, culprit, fault
):
    speaker = await aki_with(Player("speaker"), seat=[chair], tts=voice)
    device = speaker if culprit == "speaker" else voice
    if fault == "unavailable":
        await device.drop_out()
    else:
        setattr(device, fault, True)
    await clock.advance(minutes=51)

    (reminder,) = home.events("reminder")
    assert (speaker.said, phone.messages) == ([], [reminder["message"]])
    assert home.repairs == {}


async def test_lasting_failure_raises_a_repair_until_it_works(home, clock, aki_with):
    speaker = await aki_with(Player("speaker", fails=True))
    for _ in range(3):
        await home.call("announce", message="Hello")
        await clock.advance(minutes=10)
    assert home.repairs["speech_failing"].translation_placeholders == {
        "name": "Aki",
        "speaker": "media_player.speaker",
    }

    speaker.fails = False
    await home.call("announce", message="Hello")
    await clock.advance(5)
    assert home.repairs == {}


async def test_with_no_engine_at_all(home, clock, phone):
    speaker = await home.add(Player("speaker"))
    await home.add_person(speaker=speaker, phone=phone.action)
    await home.call("start_stretch")
    await clock.until(45)
    assert (phone.messages, list(home.repairs)) == (CUES[:2], ["voice_missing"])

    await home.add(Voice())
    await clock.until(90)
    assert (speaker.said, home.repairs, phone.showing) == ([CUES[2]], {}, [])


async def test_a_repair_goes_when_the_settings_change(home, clock, aki_with, voice):
    voice.fails = True
    await aki_with(Player("speaker"))
    await home.call("start_stretch")
    await clock.advance(minutes=6)
    assert list(home.repairs) == ["speech_failing"]

    await home.reload(home.hass.config_entries.async_entries("respite")[0])
    assert home.repairs == {}


async def test_a_muted_speaker_is_no_way_to_be_heard(home, clock, aki_with, phone):
    speaker = await aki_with(Player("speaker"))
    await speaker.by_hand(muted=True)
    await home.call("start_stretch")
    await clock.advance(minutes=6)
    assert (speaker.said, phone.messages, home.repairs) == ([], CUES, {})


@pytest.mark.parametrize("urgent", [False, True])
async def test_nor_is_one_that_is_turned_right_down(home, aki_with, phone, urgent):
    speaker = await aki_with(Player("speaker", volume=0))
    await home.call("announce", message="Door", urgent=urgent)
    assert (speaker.said, phone.messages) == ([], ["Door"])


async def test_but_a_stretch_turns_it_up(home, clock, aki_with):
    speaker = await aki_with(Player("speaker", volume=0, reports_after=10))
    await home.call("start_stretch")
    await clock.advance(minutes=6)
    assert (speaker.said, speaker.volume) == (script(), 0)


@pytest.mark.parametrize("fault", ["no voice", "no language", "voice", "speaker"])
async def test_a_sick_day_raises_no_repair_and_no_warning(home, clock, caplog, fault):
    speaker = await home.add(Player("speaker", volume=0.1, fails=fault == "speaker"))
    if fault != "no voice":
        languages = ["sv-SE" if fault == "no language" else "en-US"]
        voice = await home.add(Voice(languages=languages))
        voice.fails = fault == "voice"
    await home.add_person(speaker=speaker)
    caplog.clear()
    await home.call("start_rest")
    await clock.advance(hours=9)

    assert (speaker.said, home.repairs) == ([], {})
    ours = (r for r in caplog.records if "respite" in r.name)
    assert [r.message for r in ours if r.levelno >= logging.WARNING] == []


@pytest.mark.parametrize("repair", ["voice_missing", "speech_failing"])
async def test_a_sick_day_clears_no_repair(home, clock, repair):
    speaker = await home.add(Player("speaker", fails=True))
    if repair == "speech_failing":
        await home.add(Voice())
    await home.add_person(speaker=speaker)
    for _ in range(3):
        await home.call("announce", message="Hello")
        await clock.advance(minutes=1)
    speaker.fails = False
    if repair == "voice_missing":
        await home.add(Voice())

    await home.call("start_rest")
    await clock.advance(hours=9)
    assert (len(speaker.said), list(home.repairs)) == (4, [repair])
