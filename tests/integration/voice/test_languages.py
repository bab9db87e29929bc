"""What holds for the sentences of every language. The sets are model-written."""

from pathlib import Path
import re

import pytest

from custom_components.respite.voice.understanding.grammar import CLOSED
from custom_components.respite.voice.understanding.requests import Ask

from .reading import BOOKS, VOICES, is_right, read, rows

pytestmark = pytest.mark.parametrize("language", BOOKS)

SETS = Path(__file__).parent / "data" / "languages"
ENGLISH = VOICES["en"]


def test_its_set_is_read_rightly(language):
    labelled = rows(SETS / f"{language}.tsv")

    assert len(labelled) > 100
    assert [row for row in labelled if not is_right(language, *row[1:])] == []


def test_nine_in_ten_blind_phrasings_are_understood_and_no_serious_one(language):
    """The grammar is not to be fitted to these, or their figure means nothing."""
    labelled = [row[1:] for row in rows(SETS.parent / "blind" / f"{language}.tsv")]
    commands = [row for row in labelled if row[0] in Ask]
    wrong = [label for label, text in labelled if not is_right(language, label, text)]

    assert sum(label in Ask for label in wrong) < len(commands) / 10
    assert {"serious", "not_recovered", "other"}.isdisjoint(wrong)


def test_what_it_leaves_alone_is_not_taken_by_a_language_of_any_pipeline(language):
    left = [
        (other, label, text)
        for other, book in BOOKS.items()
        if book.script
        for _, label, text in rows(SETS / f"{language}.tsv")
        if label in ("serious", "not_recovered", "other")
    ]

    assert [row for row in left if not is_right(*row)] == []


def test_examples_mean_their_own_command(language):
    voice = VOICES[language]
    assert list(voice["commands"]) == list(ENGLISH["commands"])
    assert set(voice["commands"]) == set(Ask)
    for ask, command in voice["commands"].items():
        forms = command.get("suggest", {})
        suggested = [forms] if isinstance(forms, str) else forms.values()
        for sentence in {*command["say"], *suggested}:
            assert getattr(read(language, sentence), "ask", None) == ask, sentence
    assert [
        each for each in BOOKS[language].body["plain"] if not read(language, each)
    ] == []


def test_it_has_the_same_replies(language):
    def placeholders(voice):
        return {
            key: set(re.findall(r"{(\w+)", str(forms)))
            for key, forms in voice["replies"].items()
        }

    voice = VOICES[language]
    assert placeholders(voice) == placeholders(ENGLISH)
    assert voice["words"].keys() == ENGLISH["words"].keys()
    assert len(voice["words"]["weekdays"]) == 7


def test_the_closed_list_has_no_free_words(language):
    voice = VOICES[language]
    texts = [str(voice["commands"][ask]["templates"]) for ask in CLOSED]
    texts.append(str(voice["closed"]["parts"]))
    for text in texts:
        rules = (voice["rules"][name] for name in re.findall(r"<(\w+)>", text))
        texts += [rule for rule in dict.fromkeys(rules) if rule not in texts]

    assert [text for text in texts if "{anything}" in text] == []
    assert "reason" not in voice["closed"]["parts"]


def test_a_word_that_is_passed_over_elsewhere_leaves_a_sick_day_to_assist(language):
    voice = VOICES[language]
    for ask in (Ask.START_REST, Ask.STOP_REST):
        for sentence in voice["commands"][ask]["say"]:
            unlisted = set(voice["skip"]) - set(voice["closed"]["skip"])
            taken = {w for w in unlisted if read(language, f"{sentence} {w}")}
            listed = str(voice["closed"]["parts"]) + str(voice["commands"][ask])
            assert {word for word in taken if word not in listed} == set(), sentence
