"""Words such as "stop" are ours only while a routine could use them."""

from homeassistant.helpers import intent
import pytest

from tests.integration.fakes import Player

from .reading import VOICES


async def test_with_nothing_running_they_are_not_ours(office, say):
    for word in (
        *("done", "enough", "yes", "no", "not now", "snooze", "I'm fine"),
        *("もうやめる", "解除して", "もう大丈夫", "これ飛ばして", "够了", "我没事了"),
    ):
        assert await say(word, office.satellite) is None, word


async def test_stop_pauses_music_as_it_did_before(office, say):
    await office.radio.by_hand(state="playing")
    assert await say("Stop", office.satellite) == "Paused"
    assert office.radio.state == "paused"


async def test_stop_means_the_stretch_then_the_music_then_the_sick_day(
    home, office, say, status
):
    await say("I'm sick", office.satellite)
    await say("stretch break", office.satellite)
    await office.radio.by_hand(state="playing")

    assert await say("stop", office.satellite) == "Okay."
    now = await status()
    assert (now["stretching"], now["resting"]) == (False, True)

    await home.clock.advance(30)
    await office.radio.by_hand(state="playing")
    assert await say("stop", office.satellite) == "Paused"
    assert (await status())["resting"]

    await say("stop", office.satellite)
    assert not (await status())["resting"]


async def test_our_own_speech_is_not_music(home, office, say, status):
    bedside = await home.add(Player("bedside", state="idle"))
    await home.call("start_rest", speaker=bedside)
    await home.clock.advance(1)
    assert bedside.said == ["Got it. Rest up."]
    await say("stop", office.satellite)
    assert not (await status())["resting"]


@pytest.mark.parametrize("word", ["stop", "enough", "もうやめる"])
async def test_a_stretch_is_ended_only_from_its_room(
    home, office, kitchen, say, status, word
):
    await say("stretch break", kitchen)
    await home.restart()
    await say(word, office.satellite)
    assert (await status())["stretching"]
    await say(word, kitchen)
    assert not (await status())["stretching"]


@pytest.mark.parametrize("word", ["stop", "解除して"])
@pytest.mark.parametrize(("minutes", "ends"), [(239, True), (241, False)])
async def test_a_sick_day_is_stopped_in_its_first_four_hours(
    home, office, say, status, word, minutes, ends
):
    await say("I'm sick", office.satellite)
    await home.restart(minutes=minutes)
    await say(word, office.satellite)
    assert (await status())["resting"] is not ends
    await say("I'm feeling better", office.satellite)
    assert not (await status())["resting"]


async def test_a_sick_day_is_stopped_only_from_a_rest_room(
    office, kitchen, say, status
):
    await say("I'm sick", office.satellite)
    await say("stop", kitchen)
    assert await say("enough", office.satellite) is None
    assert (await status())["resting"]


async def test_with_no_room_it_is_the_speakers_routine(home, office, say, status):
    sam = await home.add_person("Sam", areas=["kitchen"])
    await home.call("start_stretch", sam)
    assert await say("Aki here, enough") is None
    assert await say("enough") == "Okay."
    assert not (await status(sam))["stretching"]


async def test_two_stretches_in_one_room_need_a_name(home, office, say, status):
    sam = await home.add_person("Sam", areas=["office"], speaker=office.satellite)
    for person in (office.aki, sam):
        await home.call("start_stretch", person)
    assert (await say("stop", office.satellite)).endswith("this is Aki, stop.")
    await say("this is Sam, stop", office.satellite)
    assert [(await status(p))["stretching"] for p in (office.aki, sam)] == [True, False]


async def test_not_now_snoozes_a_reminder_that_was_just_given(
    home, office, kitchen, say
):
    await home.clock.advance(minutes=56)
    assert await say("not now", office.satellite) is None
    await home.clock.advance(minutes=20)
    assert await say("not now", kitchen) is None
    await say("five more minutes", office.satellite)
    await home.clock.advance(minutes=6)
    assert [round(event["at"] / 60) for event in home.events("reminder")] == [
        50,
        75,
        81,
    ]


async def test_what_is_handed_on_keeps_its_own_kind_of_answer(
    office, kitchen, converse
):
    await converse("stretch break", office.satellite)
    response = await converse("done", kitchen)
    assert response.error_code is intent.IntentResponseErrorCode.NO_INTENT_MATCH


async def test_skipping_is_ours_only_in_the_room_of_a_stretch(
    home, office, kitchen, say
):
    await say("stretch break", office.satellite)
    await home.clock.advance(20)
    await say("skip this one", kitchen)
    await home.clock.advance(5)
    assert len(home.events("stretch_cue")) == 1
    await say("skip this one", office.satellite)
    await home.clock.advance(5)
    assert len(home.events("stretch_cue")) == 2


async def test_being_fine_ends_no_sick_day_and_the_reply_says_what_does(
    home, office, say, status
):
    for language, answers in {
        "en": ["I'm fine", "I'm fine, thanks", "I feel fine now", "I'm okay"],
        "de": ["mir geht es gut", "ich fühle mich prima", "alles gut"],
        "es": ["estoy bien", "me encuentro bien", "estoy perfectamente bien"],
        "fr": ["je vais bien", "ça va", "je suis en forme"],
        "nl": ["ik voel me prima", "het gaat helemaal goed", "ik ben helemaal oké"],
        "ja": ["もう大丈夫", "元気です", "体調は大丈夫", "気分はいいです"],
        "zh-Hans": ["我没事了", "我很好", "感觉没事了"],
        "zh-Hant": ["我沒事了", "我很好", "我覺得沒事了"],
    }.items():
        await home.call("start_rest")
        ending = VOICES[language]["commands"]["stop_rest"]["suggest"]

        replies = [
            await say(each, office.satellite, language=language) for each in answers
        ]

        assert (await status())["resting"]
        assert ending in replies[0]
        await say(ending, office.satellite, language=language)
        assert not (await status())["resting"]


@pytest.mark.parametrize("sentence", ["I'm fine, stop", "I'm fine, undo that"])
async def test_being_fine_may_be_the_reason_to_stop(
    home, office, say, status, sentence
):
    await home.call("start_rest")
    await say(sentence, office.satellite)
    assert not (await status())["resting"]
