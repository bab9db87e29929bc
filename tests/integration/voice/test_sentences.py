"""Which sentences are taken, and what they are taken to mean.

The sets in `data` are model-written.
"""

import csv
from datetime import timedelta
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
from custom_components.respite.home.languages import load_phrasebooks
from custom_components.respite.voice.understanding.areas import Areas, Label
from custom_components.respite.voice.understanding.grammar import Grammar
from custom_components.respite.voice.understanding.requests import Ask
from custom_components.respite.voice.understanding.spelling import simplify

DATA = Path(__file__).parent / "data"
DOCS = Path(__file__).parents[3] / "docs" / "voice.md"
VOICES = {language: book.voice for language, book in load_phrasebooks().items()}
# These are answered without a command.
BY_REPLY = {
    reply: command
    for voice in VOICES.values()
    for reply, command in (
        (voice["replies"]["medical_question"], "medical_question"),
        (voice["replies"]["clear_calendar"], "clear_calendar"),
        (voice["replies"]["already_stretching"][0], "start_stretch"),
    )
}


def suggestions(command):
    forms = command.get("suggest", {})
    return [forms] if isinstance(forms, str) else forms.values()


def rows(path):
    with Path(path).open(encoding="utf-8") as file:
        return list(csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE))[1:]


@pytest.fixture(scope="module")
def read():
    grammars = {language: Grammar(voice) for language, voice in VOICES.items()}
    areas = Areas([Label(name, "bed") for name in ("Bedroom", "寝室", "卧室")], VOICES)
    return lambda language, text: grammars[language].read(
        simplify(text), areas[language]
    )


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
        if not obey.called:
            return "sitting_time" if "50" in str(reply) else BY_REPLY.get(reply, reply)
        (command,) = obey.call_args.args
        if isinstance(command, commands.SetWorkState):
            return f"state_{command.state}"
        return re.sub(r"\B[A-Z]", r"_\g<0>", type(command).__name__).lower()

    return find


@pytest.fixture
def is_taken(home, office, everything_running):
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
    """Reads a file of language, intent and sentence, when one is given."""
    sentences = [
        ("en", "turn off the lamp"),
        ("zh-CN", "暂停"),
        ("ja", "テレビをオンにして"),
    ]
    if path := os.environ.get("RESPITE_BUILTIN_SENTENCES"):
        sentences += rows(path)
    assert await is_taken(sentences) == []


async def test_every_example_is_taken_with_everything_running(is_taken):
    examples = [
        (language, sentence)
        for language, voice in VOICES.items()
        for command in voice["commands"].values()
        for sentence in command["say"]
    ]
    assert await is_taken(examples) == [sentence for _, sentence in examples]


@pytest.mark.parametrize("language", VOICES)
def test_examples_mean_their_own_command(read, language):
    voice = VOICES[language]
    assert list(voice["commands"]) == list(VOICES["en"]["commands"])
    assert set(voice["commands"]) == set(Ask)
    for ask, command in voice["commands"].items():
        for sentence in {*command["say"], *suggestions(command)}:
            assert read(language, sentence).ask == ask, sentence
    assert all(read(language, sentence) for sentence in voice["plain"])


def test_the_docs_list_exactly_the_examples():
    listed = re.findall(
        r"^\|[^|]+\| `(\w+)` \|(.+)\|$", DOCS.read_text(encoding="utf-8"), re.MULTILINE
    )
    assert {
        ask: [cell.strip().split(" · ") for cell in cells.split("|")]
        for ask, cells in listed
    } == {
        ask: [voice["commands"][ask]["say"] for voice in VOICES.values()] for ask in Ask
    }


@pytest.mark.parametrize("language", ["ja", "zh-Hans"])
def test_languages_have_the_same_replies(language):
    def placeholders(voice):
        return {
            key: set(re.findall(r"{(\w+)", str(forms)))
            for key, forms in voice["replies"].items()
        }

    assert placeholders(VOICES[language]) == placeholders(VOICES["en"])
    assert VOICES[language]["words"].keys() == VOICES["en"]["words"].keys()


@pytest.mark.parametrize(
    ("language", "sentence", "minutes"),
    [
        ("en", "pause reminders for 30 minutes", 30),
        ("en", "Pause reminders for forty-five mins.", 45),
        ("en", "pause reminders for half an hour", 30),
        ("en", "pause reminders for an hour", 60),
        ("en", "pause reminders for an hour and a half", 90),
        ("en", "pause reminders for two and a half hours", 150),
        ("en", "pause reminders for 1.5 hours", 90),
        ("en", "pause reminders for 1 hour and 20 minutes", 80),
        ("en", "pause reminders for an hour thirty", 90),
        ("en", "pause reminders for a quarter of an hour", 15),
        ("en", "pause reminders for a hundred and twenty minutes", 120),
        ("en", "pause reminders for the next couple of days", 2880),
        ("en", "I'm on a call for 45 minutes", 45),
        ("en", "I've been sitting for two hours, pause reminders for 5 minutes", 5),
        ("ja", "リマインダーを３０分止めて", 30),
        ("ja", "リマインダー 30 分 停止", 30),
        ("ja", "ﾘﾏｲﾝﾀﾞｰを二十五分止めて", 25),
        ("ja", "さんじゅっぷん りまいんだー とめて", 30),
        ("ja", "1時間半リマインダーを止めて", 90),
        ("ja", "リマインダーを一時間止めて", 60),
        ("ja", "今日はリマインダーを2時間止めて", 120),
        ("zh-Hans", "半小时内不要提醒我", 30),
        ("zh-Hans", "暂停提醒一个半小时", 90),
        ("zh-Hans", "暂停提醒两个小时", 120),
        ("zh-Hans", "暂停提醒一刻钟", 15),
        ("zh-Hans", "暂停提醒一百二十分钟", 120),
        ("zh-Hans", "暫停提醒十五分鐘", 15),
    ],
)
def test_durations(read, language, sentence, minutes):
    assert read(language, sentence).duration == timedelta(minutes=minutes)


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
