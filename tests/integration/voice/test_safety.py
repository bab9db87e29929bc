"""What may start or end a sick day, and what ends a stretch, through Assist."""

from homeassistant.components.conversation.agent_manager import get_agent_manager
import pytest

from .reading import BOOKS, rows
from .test_languages import SETS


def labelled(language, label):
    return [text for _, each, text in rows(SETS / f"{language}.tsv") if each == label]


def example(language, ask):
    return BOOKS[language].voice["commands"][ask]["say"][0]


@pytest.mark.parametrize("language", BOOKS)
async def test_only_plain_sentences_start_and_end_a_sick_day(
    home, office, say, status, language
):
    for sentence in labelled(language, "serious"):
        await say(sentence, office.satellite, language=language)
        assert (home.events("started"), office.lamp.calls) == ([], []), sentence

    reply = await say(
        example(language, "start_rest"), office.satellite, language=language
    )
    assert reply == BOOKS[language].lines["rest_started"]
    for sentence in labelled(language, "not_recovered"):
        await say(sentence, office.satellite, language=language)
        assert (await status())["resting"], sentence

    await say(example(language, "stop"), office.satellite, language=language)
    assert not (await status())["resting"]


@pytest.mark.parametrize("language", BOOKS)
async def test_any_word_of_stopping_or_pain_ends_a_stretch(
    home, office, say, status, language
):
    for sentence in labelled(language, "halt"):
        await home.call("start_stretch")
        await say(sentence, office.satellite, language=language)
        assert not (await status())["stretching"], sentence


@pytest.mark.parametrize(
    ("sentence", "reply", "goes_on"),
    [
        ("Stop, it hurts", "Okay.", False),
        ("cancel", "Okay.", False),
        ("my chest hurts, call an ambulance", None, False),
        ("my back hurts, let's stretch", None, False),
        ("stop reminders for an hour", "Reminders are paused for 1 hour.", True),
        ("stop the pasta timer", None, True),
        ("where did I put the paint", None, True),
    ],
)
async def test_a_sentence_that_may_be_more_is_left_to_assist(
    home, office, say, status, sentence, reply, goes_on
):
    await home.call("start_stretch")

    assert await say(sentence, office.satellite) == reply
    assert (await status())["stretching"] is goes_on


async def test_a_word_in_another_room_ends_no_stretch(
    home, office, kitchen, say, status
):
    await home.call("start_stretch")

    await say("ouch that pan is hot", kitchen)

    assert (await status())["stretching"]


async def test_only_the_owners_stop_ends_a_sick_day(home, office, say, status, users):
    home.hass.states.async_set("person.ben", "home", {"user_id": users["admin"].id})
    await home.add_person("Ben", person="person.ben", areas=["office"])
    await home.call("start_rest", office.aki)

    await say("stop", office.satellite, user=users["admin"])
    assert (await status(office.aki))["resting"]

    await say("stop", office.satellite)
    assert not (await status(office.aki))["resting"]


@pytest.mark.parametrize(
    "sentence", ["what's on my calendar today", "check my calendar"]
)
async def test_a_question_about_the_calendar_is_left_alone(home, office, say, sentence):
    await home.call("start_rest")

    assert await say(sentence, office.satellite) is None


async def test_a_fixed_vocabulary_learns_whole_sentences_and_no_junk(home, office):
    learned = get_agent_manager(home.hass).trigger_sentences

    assert {"stretch break", "movement break", "need a break"} <= set(learned)
    assert [each for each in learned if " " not in each or "sick" in each] == []


async def test_a_trigger_of_their_own_with_our_first_sentence_stays_theirs(
    home, office, say
):
    heard = []

    async def theirs(*_):
        heard.append(True)
        return "Theirs."

    get_agent_manager(home.hass).register_trigger(["stretch break"], theirs)

    assert await say("stretch break") == "Theirs."
    assert await say("no reminders today") == "No more reminders today."
    assert heard == [True]
