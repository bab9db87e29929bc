"""Which sentences are taken, and what they are taken to mean.

The sets in `data` are model-written.
"""

from pathlib import Path
import re
from unittest.mock import patch

import pytest

from custom_components.respite.coach import Coach
from custom_components.respite.core import commands
from custom_components.respite.voice.understanding.requests import Ask

from .examples import PAGE, page
from .reading import BOOKS, VOICES, read, rows

DATA = Path(__file__).parent / "data"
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
def meaning(home, office, everything_running, say):
    """Name the command that a sentence reaches, while keeping everything running."""

    async def find(language, sentence):
        with patch.object(Coach, "async_command", return_value="obeyed") as obey:
            reply = await say(sentence, office.satellite, language=language)
        # A question about pain also ends the stretch.
        if not obey.called or BY_REPLY.get(reply) == "medical_question":
            return "sitting_time" if "50" in str(reply) else BY_REPLY.get(reply, reply)
        (command,) = obey.call_args.args
        if isinstance(command, commands.ExtendQuietHours):
            return "extend_rest"
        if isinstance(command, commands.SetWorkState):
            return f"state_{command.state}"
        return re.sub(r"\B[A-Z]", r"_\g<0>", type(command).__name__).lower()

    return find


async def test_everyday_sentences_reach_their_command(meaning):
    for name in [
        "sample",
        "required",
        "variants",
        "whisper",
        *(f"fresh-{n}" for n in range(1, 5)),
    ]:
        wrong = [
            (sentence, command, found)
            for language, command, sentence in rows(DATA / f"{name}.tsv")
            if (found := await meaning(language, sentence)) != command
        ]
        assert not wrong


@pytest.mark.parametrize("name", ["unclaimed", "near-misses"])
async def test_negations_idioms_emergencies_and_others_are_left_alone(is_taken, name):
    assert await is_taken(rows(DATA / f"{name}.tsv")) == []


async def test_what_the_grammar_reads_gets_past_the_built_in_sentences(is_taken):
    for language in BOOKS:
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
        for ask, command in voice["commands"].items()
        # These need a pause, a reminder with no stretch, and a nap.
        if ask not in (Ask.CARRY_ON, Ask.DISMISS_REMINDER, Ask.STOP_NAP)
        for sentence in command["say"]
    ]
    assert {sentence for _, sentence in examples} - set(
        await is_taken(examples)
    ) == set()


def test_the_docs_list_exactly_the_examples():
    assert PAGE.read_text(encoding="utf-8") == page()


async def test_odd_text_is_left_alone(is_taken):
    odd = [
        "",
        "?!",
        "um " * 60,
        "stretch break " * 1000,
        "ストレッチ" + "ね" * 190 + "猫",
        "一" * 199,
        "\ufdfa" * 100 + " stretch break",
        "\ue000 is sick",
        "(stretch|break) {x} <y>",
    ]
    assert await is_taken([("en", text) for text in odd]) == []
