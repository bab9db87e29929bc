"""The language files agree with each other and keep to the rules of wording."""

from collections import Counter
from pathlib import Path
import re
from string import Formatter

import pytest
import yaml

from custom_components.respite.core.exercises import EXERCISES, Posture

FOLDER = Path(__file__).parents[2] / "custom_components" / "respite" / "languages"
FILES = {
    path.stem: yaml.safe_load(path.read_text(encoding="utf-8"))
    for path in sorted(FOLDER.glob("*.yaml"))
}

FEWEST_REMINDERS = {
    "minimal": 16,
    "friendly": 16,
    "action": 16,
    "cute": 16,
    "informative": 16,
    "firm": 10,
    "before_meeting": 5,
    "after_meeting": 5,
    "raise_desk": 4,
}
ONLY_WRITTEN = (
    "stretch_step",
    "stretch_paused",
    "stretch_spares_media",
    "nothing_left",
    "sip_for",
    "check_in_for",
    "back_question",
)
PLACEHOLDERS = {
    "stretch_step": {"title", "number", "count", "seconds"},
    "opening_mixed": {"minutes"},
    "opening_mixed_seconds": {"seconds"},
    "opening_mixed_and_seconds": {"minutes", "seconds"},
    "sip_for": {"name"},
    "check_in_for": {"name"},
    "recap_lights_one": {"count", "percent"},
    "recap_lights_other": {"count", "percent"},
    "recap_players_one": {"count"},
    "recap_players_other": {"count"},
    "recap_cap": {"percent"},
    "recap_quiet": {"time"},
    "recap_next_sip": {"time"},
    "recap_missed_sip": {"time"},
}

# Patterns for each language. Hints of illness are kind when spoken to the person, but
# telling to anyone else who reads them.
WORDING = {
    path.stem: yaml.safe_load(path.read_text(encoding="utf-8"))
    for path in Path(__file__).with_name("wording").glob("*.yaml")
}

every_language = pytest.mark.parametrize("language", FILES)


def placeholders(text):
    """Return the names in braces."""
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def matching(pattern, texts):
    """Return the texts that contain the pattern."""
    return [text for text in texts if re.search(pattern, text, re.IGNORECASE)]


def items(language):
    """Return the reminders of every category."""
    return [item for each in FILES[language]["reminders"].values() for item in each]


def pairs(language):
    """Return the reminders that have a seated wording."""
    return [item for item in items(language) if isinstance(item, dict)]


def reminders(language):
    """Return every wording of every reminder."""
    plain = [item for item in items(language) if isinstance(item, str)]
    return plain + [text for pair in pairs(language) for text in pair.values()]


def labels(language):
    """Return the lines that are shown and never spoken, by key."""
    return {
        key: text
        for key, text in FILES[language]["lines"].items()
        if key.startswith(("recap_", "button_"))
        or key.endswith("_title")
        or key in ONLY_WRITTEN
    }


def spoken(language):
    """Return everything that a voice may say."""
    file, shown = FILES[language], labels(language)
    lines = [text for key, text in file["lines"].items() if key not in shown]
    nudges = [text for each in file["nudges"].values() for text in each]
    return [*lines, *file["cues"].values(), *reminders(language), *nudges]


def test_languages():
    """No language that was released goes away."""
    assert FILES.keys() >= {"en", "ja", "zh-Hans"}


@every_language
def test_same_keys(language):
    """Any line, cue or category can be looked up in any language."""
    file = FILES[language]
    assert file["lines"].keys() == FILES["en"]["lines"].keys()
    assert file["cues"].keys() == EXERCISES.keys()
    assert file["nudges"].keys() == FILES["en"]["nudges"].keys()
    assert file["reminders"].keys() == FEWEST_REMINDERS.keys()


@every_language
def test_placeholders(language):
    """A line asks for exactly the values that it is given."""
    file = FILES[language]
    found = {key: placeholders(text) for key, text in file["lines"].items()}
    assert {key: names for key, names in found.items() if names} == PLACEHOLDERS
    assert matching("[{}]", file["cues"].values()) == []
    assert set().union(*map(placeholders, reminders(language))) == {"minutes"}


@every_language
@pytest.mark.parametrize(("category", "fewest"), FEWEST_REMINDERS.items())
def test_enough_reminders(language, category, fewest):
    """Each category lasts a while before it repeats."""
    assert len(FILES[language]["reminders"][category]) >= fewest


@every_language
def test_distinct(language):
    """No two spoken lines are the same, punctuation aside."""
    counts = Counter(re.sub(r"\W", "", text).casefold() for text in spoken(language))
    assert [text for text, count in counts.items() if count > 1] == []


@every_language
def test_seated_wording_never_says_to_stand(language):
    """Nothing heard with the seated routine asks for standing or walking."""
    file = FILES[language]
    heard = [
        *(
            item if isinstance(item, str) else item["seated"]
            for category, each in file["reminders"].items()
            if category != "raise_desk"
            for item in each
        ),
        *(
            text
            for key, text in file["cues"].items()
            if EXERCISES[key].posture is Posture.SEATED
        ),
        *(text for key, text in file["lines"].items() if key != "opening_standing"),
    ]
    assert matching(WORDING[language]["standing"], heard) == []


@every_language
def test_only_standing_lines_have_a_seated_wording(language):
    """A pair is a standing line and its replacement, and nothing else."""
    assert {frozenset(pair) for pair in pairs(language)} == {
        frozenset({"text", "seated"})
    }
    standing = [pair["text"] for pair in pairs(language)]
    assert matching(WORDING[language]["standing"], standing) == standing


@every_language
@pytest.mark.parametrize(
    "words",
    ["health_claims", "illness", "cheering_or_guilt"],
)
def test_calm(language, words):
    """No line makes a claim about health, names illness, cheers or scolds."""
    everything = [*spoken(language), *labels(language).values()]
    assert matching(WORDING[language][words], everything) == []


@every_language
def test_recap_gives_no_hint(language):
    """The recap does not tell the rest of the home why it is quiet."""
    recap = [text for key, text in labels(language).items() if key.startswith("recap_")]
    assert matching(WORDING[language]["hints_of_illness"], recap) == []


@every_language
def test_speakable(language):
    """Spoken lines are short sentences in the language's own script."""
    texts = [text.format(minutes=100, seconds=30) for text in spoken(language)]
    assert [
        text for text in texts if not re.fullmatch(WORDING[language]["speakable"], text)
    ] == []
    assert [
        text for text in texts if len(text) > WORDING[language]["longest_spoken"]
    ] == []


def test_english_suits_a_single_minute():
    """No reminder comes out as "1 minutes" or "a 80-minute"."""
    assert matching(r"\{minutes\} minute|\ban? \{minutes\}", reminders("en")) == []


@every_language
def test_cues_count_breaths(language):
    """A cue is one sentence that counts breaths, never repetitions."""
    cues = list(FILES[language]["cues"].values())
    assert matching(WORDING[language]["counted_breaths"], cues) == cues
    assert matching(WORDING[language]["repetitions"], cues) == []
    assert matching("[.。].|[?？]", cues) == []


def test_japanese_cues_are_polite_requests():
    """Japanese cues end in the same gentle form."""
    cues = list(FILES["ja"]["cues"].values())
    assert matching("てください。$", cues) == cues


@pytest.mark.parametrize(
    ("language", "key", "text"),
    [
        ("en", "opening_standing", "Standing for five minutes. Ready?"),
        ("en", "stretch_finished", "Back to it."),
        ("en", "stretch_stopped", "Okay."),
        ("en", "rest_started", "Got it. Rest up."),
        ("en", "sip", "Sip some water."),
        ("en", "check_in", "How are you feeling?"),
        ("ja", "rest_started", "お大事に。ゆっくりして。"),
        ("ja", "sip", "水、一口飲んで。"),
    ],
)
def test_fixed_lines(language, key, text):
    """These lines are part of the public contract."""
    assert FILES[language]["lines"][key] == text
