"""The language files agree with each other and keep to the rules of wording."""

from collections import Counter
from pathlib import Path
import re
from string import Formatter

import pytest
import yaml

FOLDER = Path(__file__).parents[2] / "custom_components" / "respite" / "languages"
FILES = {
    path.stem: yaml.safe_load(path.read_text(encoding="utf-8"))
    for path in sorted(FOLDER.glob("*.yaml"))
}

CUES = [
    *("neck", "reach", "hips", "legs", "chest", "walk", "breath"),
    *("seated_neck", "seated_reach", "seated_twist", "seated_ankles"),
    *("seated_chest", "seated_hands", "seated_breath"),
]
FEWEST_REMINDERS = {
    "minimal": 16,
    "friendly": 16,
    "action": 16,
    "cute": 16,
    "informative": 16,
    "firm": 10,
    "before_meeting": 5,
    "after_meeting": 5,
}
SHOWN_IN_A_STRETCH = ("stretch_step", "stretch_spares_media")
PLACEHOLDERS = {
    "stretch_step": {"title", "number", "count", "seconds"},
    "recap_lights_one": {"count", "percent"},
    "recap_lights_other": {"count", "percent"},
    "recap_players_one": {"count"},
    "recap_players_other": {"count"},
    "recap_cap": {"percent"},
    "recap_quiet": {"time"},
    "recap_next_sip": {"time"},
    "recap_missed_sip": {"time"},
}

STANDING = {
    "en": r"\b(stand|stood|walk|stroll|step|get(ting)? up|rise|feet|legs|toes)",
    "ja": "立|歩|足踏み|腰を上げ|起き",
    "zh-Hans": "站|走|步|起身|起来|起立|溜达|踮",
}
HEALTH_CLAIMS = {
    "en": (
        r"\b(health|risk|blood|circulat|heart|pain|ache|strain|spine|posture|calor"
        r"|metabol|prevent|improve|boost|benefit|good for|bad for|research|doctor)"
    ),
    "ja": "健康|血|リスク|予防|改善|効果|代謝|痛|こり|疲労|寿命|体に[いよ良悪]|研究|医",
    "zh-Hans": "健康|血|风险|预防|改善|缓解|代谢|痛|椎|寿命|有益|有害|有助|研究|医",
}
ILLNESS = {
    "en": r"\b(sick|ill(ness)?\b|unwell|fever|flu\b|cold|symptom|recover|medic)",
    "ja": "病|風邪|熱|体調|具合|症|薬|療養|回復|安静",
    "zh-Hans": "病|感冒|发烧|不舒服|不适|症|药|康复|休养",
}
# Kind when spoken to the person, but telling to anyone else who reads them.
HINTS_OF_ILLNESS = {
    "en": r"\b(rest|feel|better|care|hydrat|fluid)",
    "ja": "大事|気分|休|水分",
    "zh-Hans": "感觉|休息|保重|恢复|补水",
}
CHEERING_OR_GUILT = {
    "en": r"!|\b(great|well done|good job|streak|should\b|must|lazy|ignored|failed)",
    "ja": "[!！]|頑張|がんば|えらい|連続記録|サボ|べき|だめ",
    "zh-Hans": "[!！]|加油|真棒|打卡|偷懒|必须|应该",
}
COUNTED_BREATHS = {
    "en": r"\b(one|two|three|four|five|six)( \w+){0,2} breaths?\b",
    "ja": r"\d呼吸|深呼吸をひとつ",
    "zh-Hans": "[一两三四五六]次深?呼吸|呼吸[一两三四五六]次",
}
REPETITIONS = {
    "en": r"\b(times|twice|reps?|repeat)\b",
    "ja": r"[\d一二三四五]回|繰り返",
    "zh-Hans": "(?<!呼吸)[一两三四五六十][次遍下圈](?!深?呼吸)|重复",
}
SPEAKABLE = {
    "en": r"[A-Za-z\d ,.?:'-]+[.?]",
    "ja": r"[ぁ-んァ-ヶー一-鿿々\d、。？]+[。？]",
    "zh-Hans": r"[一-鿿\d，、。？]+[。？]",
}
LONGEST_SPOKEN = {"en": 90, "ja": 42, "zh-Hans": 34}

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
        or key in SHOWN_IN_A_STRETCH
    }


def spoken(language):
    """Return everything that a voice may say."""
    file, shown = FILES[language], labels(language)
    lines = [text for key, text in file["lines"].items() if key not in shown]
    return [*lines, *file["cues"].values(), *reminders(language)]


def test_languages():
    """No language that was released goes away."""
    assert FILES.keys() >= {"en", "ja", "zh-Hans"}


@every_language
def test_same_keys(language):
    """Any line, cue or category can be looked up in any language."""
    file = FILES[language]
    assert file["lines"].keys() == FILES["en"]["lines"].keys()
    assert list(file["cues"]) == CUES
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
            for item in items(language)
        ),
        *(text for key, text in file["cues"].items() if key.startswith("seated_")),
        *(text for key, text in file["lines"].items() if key != "opening_standing"),
    ]
    assert matching(STANDING[language], heard) == []


@every_language
def test_only_standing_lines_have_a_seated_wording(language):
    """A pair is a standing line and its replacement, and nothing else."""
    assert {frozenset(pair) for pair in pairs(language)} == {
        frozenset({"text", "seated"})
    }
    standing = [pair["text"] for pair in pairs(language)]
    assert matching(STANDING[language], standing) == standing


@every_language
@pytest.mark.parametrize(
    "words",
    [HEALTH_CLAIMS, ILLNESS, CHEERING_OR_GUILT],
    ids=["health claims", "illness", "cheering or guilt"],
)
def test_calm(language, words):
    """No line makes a claim about health, names illness, cheers or scolds."""
    everything = [*spoken(language), *labels(language).values()]
    assert matching(words[language], everything) == []


@every_language
def test_recap_gives_no_hint(language):
    """The recap does not tell the rest of the home why it is quiet."""
    recap = [text for key, text in labels(language).items() if key.startswith("recap_")]
    assert matching(HINTS_OF_ILLNESS[language], recap) == []


@every_language
def test_speakable(language):
    """Spoken lines are short sentences in the language's own script."""
    texts = [text.format(minutes=100) for text in spoken(language)]
    assert [text for text in texts if not re.fullmatch(SPEAKABLE[language], text)] == []
    assert [text for text in texts if len(text) > LONGEST_SPOKEN[language]] == []


def test_english_suits_a_single_minute():
    """No reminder comes out as "1 minutes" or "a 80-minute"."""
    assert matching(r"\{minutes\} minute|\ban? \{minutes\}", reminders("en")) == []


@every_language
def test_cues_count_breaths(language):
    """A cue is one sentence that counts breaths, never repetitions."""
    cues = list(FILES[language]["cues"].values())
    assert matching(COUNTED_BREATHS[language], cues) == cues
    assert matching(REPETITIONS[language], cues) == []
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
