"""Which sentences are taken, and what they are taken to mean.

The sets in `data` are model-written.
"""

import os
from pathlib import Path
import re
from unittest.mock import patch

from homeassistant.components.conversation import ConversationInput
from homeassistant.components.conversation.agent_manager import get_agent_manager
from homeassistant.core import Context
import pytest

from custom_components.respite.coach import Coach
from custom_components.respite.core import commands
from custom_components.respite.voice.understanding.requests import Ask

from .examples import PAGE, page
from .reading import BOOKS, read, rows

DATA = Path(__file__).parent / "data"
DOCS = Path(__file__).parents[3] / "docs" / "voice.md"
VOICES = {language: book.voice for language, book in BOOKS.items()}
# These are answered without a command.
BY_REPLY = {
    reply: command
    for voice in VOICES.values()
    for reply, command in (
        (voice["replies"]["medical_question"], "medical_question"),
        (voice["replies"]["clear_calendar"], "clear_calendar"),
        (
            voice["replies"]["fine"].format(
                sentence=voice["commands"]["stop_rest"]["suggest"]
            ),
            "fine",
        ),
        (voice["replies"]["already_stretching"][0], "start_stretch"),
    )
}


@pytest.fixture
async def everything_running(home, office, bedroom, say):
    """Have a reminder waiting, a sick day, a stretch and the calendar on offer."""
    await home.clock.advance(minutes=50, seconds=10)
    assert home.events("reminder")
    desk = home.entry(office.aki).runtime_data.person.desk
    await home.call("start_rest")
    await home.call("stop_quiet_hours")
    await home.call("start_stretch")
    home.entry(office.aki).runtime_data.person.desk = desk
    assert await say("clear my calendar", office.satellite)


@pytest.fixture
def meaning(home, office, everything_running, say):
    """Name the command that a sentence reaches, while keeping everything running."""

    async def find(language, sentence):
        with patch.object(Coach, "async_command", return_value="obeyed") as obey:
            reply = await say(sentence, office.satellite, language=language)
        # A question about pain also ends the stretch.
        if not obey.called or BY_REPLY.get(reply) == "medical_question":
            return "sitting_time" if "50" in str(reply) else BY_REPLY.get(reply, reply)
        (command,) = obey.call_args.args
        if isinstance(command, commands.SetWorkState):
            return f"state_{command.state}"
        return re.sub(r"\B[A-Z]", r"_\g<0>", type(command).__name__).lower()

    return find


@pytest.fixture
def is_taken(home, office, everything_running):
    """Look sentences up as the sentence debugger does."""
    agent = get_agent_manager(home.hass).default_agent

    async def look_up(language, text):
        heard = ConversationInput(
            text=text,
            context=Context(),
            conversation_id=None,
            device_id=office.satellite.device_id,
            satellite_id=office.satellite.entity_id,
            language=language,
            agent_id="conversation.home_assistant",
        )
        return await agent.async_recognize_sentence_trigger(heard) is not None

    async def taken(sentences):
        assert await look_up("en", "done"), "the check itself must be able to fail"
        return [
            text for language, *_, text in sentences if await look_up(language, text)
        ]

    return lambda sentences: home.clock.run(taken(sentences))


@pytest.mark.parametrize(
    "name",
    ["sample", "required", "variants", "whisper", *(f"fresh-{n}" for n in range(1, 5))],
)
async def test_everyday_sentences_reach_their_command(meaning, name):
    wrong = [
        (sentence, command, found)
        for language, command, sentence in rows(DATA / f"{name}.tsv")
        if (found := await meaning(language, sentence)) != command
    ]
    assert not wrong


@pytest.mark.parametrize("name", ["unclaimed", "near-misses"])
async def test_negations_idioms_emergencies_and_others_are_left_alone(is_taken, name):
    assert await is_taken(rows(DATA / f"{name}.tsv")) == []


async def test_no_built_in_sentence_is_taken(is_taken):
    """Reads files of language, intent and sentence, when they are given."""
    sentences = [
        ("en", "turn off the lamp"),
        ("zh-CN", "暂停"),
        ("ja", "テレビをオンにして"),
    ]
    for path in os.environ.get("RESPITE_BUILTIN_SENTENCES", "").split(os.pathsep):
        sentences += rows(path) if path else []
    bare_stops = {
        text
        for tag, *_, text in sentences
        if getattr(read(BOOKS.match(tag), text), "ask", None) is Ask.STOP
    }
    # Where "stop" alone is built in, a running stretch still comes first.
    assert set(await is_taken(sentences)) == bare_stops
    assert len(bare_stops) <= len(BOOKS)


@pytest.mark.parametrize("language", BOOKS)
async def test_what_the_grammar_reads_gets_past_the_built_in_sentences(
    is_taken, language
):
    ours = [
        (language, text)
        for _, label, text in rows(DATA / "blind" / f"{language}.tsv")
        if label in Ask and read(language, text)
    ]
    assert await is_taken(ours) == [text for _, text in ours]


async def test_every_example_is_taken_with_everything_running(is_taken):
    examples = [
        (language, sentence)
        for language, voice in VOICES.items()
        for command in voice["commands"].values()
        for sentence in command["say"]
    ]
    assert {sentence for _, sentence in examples} - set(
        await is_taken(examples)
    ) == set()


def test_the_docs_list_exactly_the_examples():
    listed = re.findall(
        r"^\|[^|]+\| `(\w+)` \|(.+)\|$", DOCS.read_text(encoding="utf-8"), re.MULTILINE
    )
    assert {ask: cell.strip().split(" · ") for ask, cell in listed} == {
        ask: VOICES["en"]["commands"][ask]["say"] for ask in Ask
    }
    assert PAGE.read_text(encoding="utf-8") == page()


@pytest.mark.parametrize(
    "text",
    [
        "",
        "?!",
        "um " * 60,
        "stretch break " * 1000,
        "ストレッチ" + "ね" * 190 + "猫",
        "一" * 199,
        "\ufdfa" * 100 + " stretch break",
        "\ue000 is sick",
        "(stretch|break) {x} <y>",
    ],
    ids=range(9),
)
async def test_odd_text_is_left_alone(is_taken, text):
    assert await is_taken([("en", text)]) == []
