"""Work hours alone, with breaks that are assumed."""

import pytest

from custom_components.respite.core import commands as ask
from custom_components.respite.core.sitting.delivery import token

from .office import CALL, CHAIR, LOCK, Office, minutes

EVEN = list(range(50, 480, 50))
LUNCH = {"lunch_start": "12:00", "lunch_end": "13:00"}


def nine_to_five(**options):
    usual = {"seat": [], "work_start": "09:00", "work_end": "17:00"}
    return Office(states={}, **usual | {"assume_breaks": True} | options)


def test_the_rhythm_stays_even_and_claims_no_long_sit():
    office = nine_to_five().until(600)

    assert office.seen() == EVEN
    assert set(office.seen("level")) == {"soft"}
    assert set(office.seen("sitting_minutes")) == {50}
    assert not {"firm", "informative"} & set(office.seen("category"))
    report = office.report
    assert (report.longest_sit_today, report.reminders_today) == (50, 9)


@pytest.mark.parametrize("assume_breaks", [True, False])
def test_neither_reminders_nor_lunch_nor_the_end_of_work_are_breaks(assume_breaks):
    office = nine_to_five(assume_breaks=assume_breaks, **LUNCH).until(600)

    report, today = office.report, office.person.desk.today
    assert (report.breaks_today, report.followed_today, today.breaks) == (0, 0, ())
    assert office.seen(kind="break") == []
    assert not {"firm", "informative"} & set(office.seen("category"))


def test_a_walk_that_the_phone_sees_is_a_break():
    office = nine_to_five().play([(52, LOCK, "Walking"), (58, LOCK, "still")], 60)

    assert (office.report.breaks_today, office.report.followed_today) == (1, 1)


def test_the_plan_is_even_too():
    assert nine_to_five().until(10).plan == EVEN[:6]


def test_it_outlasts_a_restart():
    assert nine_to_five().play([(70, "restart", 2)], 160).seen() == [50, 100, 150]


def test_without_it_or_with_a_sensor_reminders_escalate():
    for office in (nine_to_five(assume_breaks=False), Office(assume_breaks=True)):
        assert office.until(101).seen("level") == ["soft", "standard", "firm"]


def test_a_snooze_says_that_it_was_not_followed():
    office = nine_to_five().until(51)

    office.do(ask.TapButton("snooze", token(office.person.desk))).until(115)

    assert (office.seen(), set(office.seen("level"))) == ([50, 61, 111], {"soft"})
    assert office.report.breaks_today == 0


def test_done_counts_the_break_once():
    office = nine_to_five().until(54)

    office.do(ask.TapButton("done", token(office.person.desk))).until(105)

    assert office.seen() == [50, 104]
    assert (office.report.breaks_today, office.report.followed_today) == (1, 1)


def test_done_at_once_counts_though_a_break_came_before():
    office = nine_to_five().play([(10, ask.LogBreak()), (60.2, ask.LogBreak())], 61)

    assert (office.report.breaks_today, office.report.followed_today) == (2, 1)


def test_a_long_meeting_brings_nothing_firm():
    office = nine_to_five().play([(10, CALL, "on"), (250, CALL, "off")], 300)

    assert set(office.seen("level")) == {"soft"}
    assert office.seen("channel") == ["silent", "silent", "speech"]


def test_time_without_reminders_is_no_long_sit():
    for command in (ask.PauseReminders(minutes(200)), ask.Snooze(minutes(200))):
        office = nine_to_five().play([(20, command)], 480)

        assert office.report.longest_sit_today <= 50
        assert office.seen()


def test_a_day_off_is_not_sat_through():
    office = nine_to_five(assume_breaks=False).do(ask.DayOff()).until(480)

    assert office.report.sitting_today == 0


def test_the_count_starts_anew_after_lunch():
    assert nine_to_five(**LUNCH).until(350).seen() == [50, 100, 150, 290, 340]

    seated = Office(**LUNCH).until(200)
    assert seated.report.status == "off_hours"
    assert seated.until(291).seen() == [50, 75, 100, 138, 290]
    assert seated.report.breaks_today == 0


def test_with_a_sensor_lunch_is_a_break_if_they_get_up():
    office = Office(**LUNCH).play([(190, CHAIR, "off"), (220, CHAIR, "on")], 291)

    assert (office.seen(kind="break"), office.seen()[-1]) == ([192], 290)
