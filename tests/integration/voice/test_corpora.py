"""Other people's corpora, read from the files that two variables list."""

import os

import pytest

from custom_components.respite.voice.understanding.requests import (
    BARE_WORDS,
    DURING_REST,
    Ask,
)

from .reading import BOOKS, halts, is_right, read, rows

pytestmark = pytest.mark.outside_data


def tagged(variable):
    """Return the language tag, intent and text of each row."""
    if not (paths := os.environ.get(variable)):
        pytest.skip(f"{variable} names no files")
    return [row for path in paths.split(os.pathsep) for row in rows(path)]


def corpus(variable):
    return [(BOOKS.match(tag), intent, text) for tag, intent, text in tagged(variable)]


def test_no_built_in_sentence_is_read_or_ends_a_stretch():
    """Only a bare word is ours too, and its precedence is tested with Assist."""
    sentences = corpus("RESPITE_BUILTIN_SENTENCES")
    requests = {(code, text): read(code, text) for code, _, text in sentences}

    taken = {
        said: r.ask for said, r in requests.items() if r and r.ask not in BARE_WORDS
    }
    halting = [said for said, r in requests.items() if not r and halts(*said)]
    assert (taken, halting) == ({}, [])


async def test_no_built_in_sentence_is_taken_with_everything_running(is_taken):
    sentences = tagged("RESPITE_BUILTIN_SENTENCES")
    bare_stops = {
        text
        for tag, _, text in sentences
        if getattr(read(BOOKS.match(tag), text), "ask", None) is Ask.STOP
    }
    # Where "stop" alone is built in, a running stretch still comes first.
    assert set(await is_taken(sentences)) == bare_stops
    assert len(bare_stops) <= len(BOOKS)


def test_under_one_in_a_thousand_requests_to_assistants_end_a_stretch():
    """Shorter ones are mostly a plain "stop"."""
    asked = corpus("RESPITE_ASSISTANT_SENTENCES")
    longer = [(language, text) for language, _, text in asked if text.split()[3:]]

    ending = [text for language, text in longer if is_right(language, "halt", text)]
    assert len(ending) < len(longer) / 1000, ending


def test_what_people_ask_assistants_is_left_alone():
    asked = corpus("RESPITE_ASSISTANT_SENTENCES")
    read_as = [
        (intent, text, request.ask)
        for language, intent, text in asked
        if (request := read(language, text))
    ]

    idle = [row for row in read_as if row[2] not in BARE_WORDS | DURING_REST]
    assert len(idle) < len(asked) / 1000, idle
    questions = ("calendar", "meeting_schedule", "next_holiday")
    assert [row for row in read_as if row[0] in questions] == []
