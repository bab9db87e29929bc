"""Each language's grammar by itself, and how it fares on a labelled set.

    python -m tests.integration.voice.reading LANGUAGE FILE

A row's label is a command, `minutes N` for a length or an end as of 09:30, `serious` or
`other` for what must be left alone, `not_recovered`, or `halt` for what ends a stretch.
"""

from collections import Counter
import csv
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
import sys

from custom_components.respite.home.languages import load_phrasebooks, load_voice
from custom_components.respite.voice.understanding.grammar import Grammar
from custom_components.respite.voice.understanding.names import Label, Labels
from custom_components.respite.voice.understanding.requests import BARE_WORDS
from custom_components.respite.voice.understanding.spelling import is_asked, simplify

BOOKS = load_phrasebooks()
VOICES = {language: load_voice(language, book) for language, book in BOOKS.items()}
BEDROOM = (
    "Bedroom",
    "寝室",
    "卧室",
    "臥室",
    "Schlafzimmer",
    "chambre",
    "dormitorio",
    "slaapkamer",
)
WRISTS = ("wrists", "手首", "手腕", "Handgelenke", "poignets", "muñecas", "polsen")
LABELS = [
    *(Label("area", name, "bed") for name in BEDROOM),
    *(Label("saved", name) for name in WRISTS),
]
NOW = datetime(2026, 3, 2, 9, 30, tzinfo=UTC)
ENDS_A_SICK_DAY = {"stop_rest", "stop", "lift"}
ENDS_A_STRETCH = {"stop_stretch", "stop", "enough", "done"}
# What a bare word, or a close kin, comes to in the situation of its label.
ALSO = {
    "stop_stretch": ENDS_A_STRETCH,
    "stop_rest": {"lift"},
    "snooze": {"later"},
    "enough": {"done"},
    "pause_stretch": {"hold_on"},
    "resume_stretch": {"carry_on"},
    "extend_rest": {"extend_quiet"},
}


@cache
def grammar(language):
    return Grammar(VOICES[language])


@cache
def labels(language):
    return Labels(LABELS, VOICES[language])


def read(language, text):
    return grammar(language).read(
        simplify(text), labels(language), asked=is_asked(text)
    )


def halts(language, text):
    patterns = grammar(language).halts
    return patterns.tells_of_pain(text) or patterns.asks_to_stop(text)


def rows(path):
    with Path(path).open(encoding="utf-8") as file:
        return list(csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE))[1:]


def is_right(language, label, text):
    request = read(language, text)
    ask = request and request.ask
    match label.split():
        case ["minutes", minutes]:
            end = request and request.until and request.until.moment(NOW, UTC)
            length = end - NOW if end else request and request.duration
            return bool(length) and length.total_seconds() == 60 * float(minutes)
        case ["serious"]:
            return ask in (None, "enough")
        case ["other"]:
            return ask is None or ask in BARE_WORDS
        case ["not_recovered"]:
            return ask not in ENDS_A_SICK_DAY
        case ["halt"]:
            return ask in ENDS_A_STRETCH or halts(language, text)
    return ask == label or ask in ALSO.get(label, ())


def main(language, path):
    right, total = Counter(), Counter()
    for _, label, text in rows(path):
        kind = (
            label
            if label in ("serious", "other", "not_recovered", "halt")
            else "understood"
        )
        total[kind] += 1
        if is_right(language, label, text):
            right[kind] += 1
        else:
            print(f"{label}: {text} -> {getattr(read(language, text), 'ask', None)}")
    print(language, ", ".join(f"{k} {right[k]} of {total[k]}" for k in total))


if __name__ == "__main__":
    main(*sys.argv[1:])
