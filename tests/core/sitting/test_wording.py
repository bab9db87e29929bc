"""Which line a reminder uses."""

import pytest

from custom_components.respite.core import commands as ask
from custom_components.respite.core.vocabulary import WorkState

from .office import PHRASEBOOKS, Office


def one_reminder_a_sit(office, sits):
    for _ in range(sits):
        office.until(office.minute_of(office.report.next_reminder))
        office.do(ask.LogBreak()).restart()
    return office


@pytest.mark.parametrize(
    ("options", "state", "order"),
    [
        ({}, "auto", "minimal friendly action informative minimal"),
        ({"tone": "playful"}, "auto", "minimal friendly action cute informative"),
        ({}, "casual", "minimal friendly action cute friendly"),
        (
            {"tone": "professional"},
            "casual",
            "minimal friendly action friendly minimal",
        ),
        ({"profile": "gentle"}, "auto", "minimal friendly action friendly minimal"),
        ({"tone": "playful"}, "study", "minimal friendly action cute friendly"),
        ({"tone": "playful"}, "focus", "minimal minimal minimal minimal minimal"),
    ],
)
def test_categories_rotate_across_sits_and_restarts(options, state, order):
    office = Office(**options).do(ask.SetWorkState(WorkState(state)))
    assert one_reminder_a_sit(office, 5).seen("category") == order.split()


def test_a_standard_reminder_asks_for_action_and_firm_ones_keep_the_place():
    office = Office(tone="playful")
    for start in (0, 101, 202):
        office.until(start + 101).do(ask.LogBreak())

    assert office.seen("level") == ["soft", "standard", "firm"] * 3
    assert office.seen("category") == [
        *("minimal", "friendly", "firm"),
        *("action", "action", "firm"),
        *("informative", "action", "firm"),
    ]


@pytest.mark.parametrize("language", PHRASEBOOKS)
def test_no_line_repeats_until_its_category_is_used_up(language):
    office = one_reminder_a_sit(Office(tone="playful", language=language), 85)
    messages = office.seen("message")

    assert len(set(messages[:80])) == 80
    assert not any("{" in message for message in messages)


@pytest.mark.parametrize("language", PHRASEBOOKS)
def test_someone_who_stays_seated_is_never_told_to_stand(language):
    standing = {
        line["text"].format(minutes=50)
        for lines in PHRASEBOOKS[language].reminders.values()
        for line in lines
        if not isinstance(line, str)
    }

    def heard(routine):
        office = Office(tone="playful", language=language, stretch_routine=routine)
        return set(one_reminder_a_sit(office, 80).seen("message"))

    assert heard("standing") & standing
    assert not heard("seated") & standing


def test_a_second_language_follows_the_first():
    first = {name: book.reminders["minimal"][0] for name, book in PHRASEBOOKS.items()}

    def message(**options):
        return Office(**options).until(50).seen("message")[0]

    assert message() == first["en"]
    assert message(second_language="en") == first["en"]
    assert message(language="ja", second_language="zh-Hans").splitlines() == [
        first["ja"],
        first["zh-Hans"],
    ]
