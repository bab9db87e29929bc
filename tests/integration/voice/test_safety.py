"""What may start or end a sick day, and what ends a stretch, through Assist."""

from homeassistant.components import assist_pipeline, conversation
from homeassistant.components.conversation.agent_manager import get_agent_manager
from homeassistant.helpers import intent
import pytest

from .reading import BOOKS, VOICES, rows
from .test_languages import SETS


def labelled(language, label):
    return [text for _, each, text in rows(SETS / f"{language}.tsv") if each == label]


def heard(language, *labels):
    found = rows(SETS.parent / "during-a-stretch.tsv")
    return [text for code, label, text in found if code == language and label in labels]


def example(language, ask):
    return VOICES[language]["commands"][ask]["say"][0]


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
async def test_pain_or_a_wish_to_stop_ends_a_stretch(
    home, office, say, status, language
):
    for sentence in labelled(language, "halt") + heard(language, "pain", "stop"):
        await home.call("start_stretch")
        await say(sentence, office.satellite, language=language)
        assert not (await status())["stretching"], sentence


@pytest.mark.parametrize("language", BOOKS)
async def test_the_same_words_about_something_else_do_not(
    home, office, say, status, language
):
    await home.call("start_stretch")
    for sentence in heard(language, "other"):
        await say(sentence, office.satellite, language=language)
        assert (await status())["stretching"], sentence


async def test_the_sentence_debugger_changes_nothing(
    home, office, status, hass_ws_client
):
    await home.call("start_stretch")
    client = await home.clock.run(hass_ws_client(home.hass))

    async def look_up():
        await client.send_json_auto_id(
            {
                "type": "conversation/agent/homeassistant/debug",
                "sentences": ["ow", "my chest hurts", "we should stop", "I'm sick"],
            }
        )
        return (await client.receive_json())["result"]["results"]

    assert (await home.clock.run(look_up()))[0]["source"] == "trigger"
    now = await status()
    assert (now["stretching"], now["resting"]) == (True, False)


async def test_pain_ends_a_stretch_and_goes_on_to_another_agent(
    home, office, status, hass_ws_client
):
    hass, heard = home.hass, []

    class Agent(conversation.AbstractConversationAgent):
        supported_languages = "*"

        async def async_process(self, user_input):
            heard.append(user_input.text)
            return conversation.ConversationResult(intent.IntentResponse("en"))

    await home.set_up("assist_pipeline")
    conversation.async_set_agent(
        hass, hass.config_entries.async_get_entry("fake_hub"), Agent()
    )
    await assist_pipeline.async_update_pipeline(
        hass, assist_pipeline.async_get_pipeline(hass), conversation_engine="fake_hub"
    )
    client = await home.clock.run(hass_ws_client(hass))
    await home.call("start_stretch")

    async def run():
        await client.send_json_auto_id(
            {
                "type": "assist_pipeline/run",
                "start_stage": "intent",
                "end_stage": "intent",
                "input": {"text": "my chest hurts"},
            }
        )
        while (await client.receive_json()).get("event", {}).get("type") != "run-end":
            pass

    await home.clock.run(run())

    assert heard == ["my chest hurts"]
    assert not (await status())["stretching"]


async def test_a_command_for_later_ends_no_stretch_now(home, office, status):
    await home.call("start_stretch")
    slots = {"minutes": {"value": 2}, "conversation_command": {"value": "enough"}}

    await home.clock.run(
        intent.async_handle(
            home.hass,
            "test",
            intent.INTENT_START_TIMER,
            slots,
            conversation_agent_id=conversation.HOME_ASSISTANT_AGENT,
        )
    )

    assert (await status())["stretching"]
    await home.clock.advance(minutes=2, seconds=5)
    assert not (await status())["stretching"]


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
