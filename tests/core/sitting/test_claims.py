"""No figure or line claims what nobody saw."""

import pytest

from custom_components.respite.core import commands as ask
from custom_components.respite.core.vocabulary import WorkState

from .office import CALL, CHAIR, FOCUS, Office, minutes


@pytest.mark.parametrize(("skips", "stretches"), [(7, 0), (6, 0), (2, 1), (0, 1)])
def test_a_stretch_that_is_skipped_through_is_none(skips, stretches):
    office = Office().do(ask.StartStretch())

    office.play([(second / 60, ask.SkipCue()) for second in range(skips)], 6)

    report = office.report
    assert (report.stretches_today, report.breaks_today) == (stretches, stretches)


@pytest.mark.parametrize("seat", [[CHAIR], []])
def test_a_break_that_is_logged_again_is_one(seat):
    office = Office(seat=seat)

    office.play([(at, ask.LogBreak()) for at in (20, 20.1, 20.2)], 21)
    assert (office.report.breaks_today, office.seen(kind="break")) == (1, [20])
    assert len(office.person.desk.today.sits) == len(seat)

    assert office.until(25).do(ask.LogBreak()).report.breaks_today == 2


@pytest.mark.parametrize("back", [24, 26, 40])
def test_a_break_that_was_seen_and_then_reported_is_one(back):
    script = [(20, CHAIR, "off"), (26.1, ask.LogBreak()), (back, CHAIR, "on")]

    office = Office().play(sorted(script, key=lambda step: step[0]), 45)

    assert office.report.breaks_today == 1


@pytest.mark.parametrize(
    "focus", [(0, ask.SetWorkState(WorkState.FOCUS)), (0, FOCUS, "on")]
)
def test_the_profile_holds_through_a_meeting(focus):
    office = Office().play([focus, (50, CALL, "on")], 55)

    assert (office.report.status, office.plan[0]) == ("meeting", 70)
    assert not office.person.desk_status.overdue


@pytest.mark.parametrize(("snooze", "due"), [(None, 80), (minutes(90), 91)])
def test_a_snooze_moves_a_reminder_that_is_far_off(snooze, due):
    office = Office(profile="focus").until(1).do(ask.Snooze(snooze))

    assert office.until(12).report.status == ("snoozed" if snooze else "counting")
    assert office.until(95).seen() == [due]


@pytest.mark.parametrize(
    ("script", "is_over"),
    [
        ([(10, ask.SetWorkState(WorkState.MEETING))], False),
        ([(10, ask.SetWorkState(WorkState.MEETING, minutes(50)))], False),
        (
            [
                (10, ask.SetWorkState(WorkState.MEETING)),
                (60, ask.SetWorkState(WorkState.AUTO)),
            ],
            True,
        ),
        ([(10, CALL, "on"), (60, CALL, "off")], True),
    ],
)
def test_a_meeting_is_said_to_be_over_only_if_something_showed_it(script, is_over):
    (category,) = Office().play(script, 75).seen("category")

    assert (category == "after_meeting") is is_over


@pytest.mark.parametrize(
    "hours",
    [
        {"work_start": "08:00", "work_end": "09:30"},
        {"lunch_start": "09:30", "lunch_end": "10:30"},
        {"quiet_start": "09:30", "quiet_end": "10:30"},
    ],
)
def test_no_reminder_is_promised_for_a_time_when_none_comes(hours):
    office = Office(**hours).until(10)

    assert (office.report.next_reminder, office.plan) == (None, [])
    assert office.until(60).seen() == []
