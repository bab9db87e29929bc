"""Work hours and the end of the day. Clocks change on 8 March and 1 November."""

import pytest

from custom_components.respite.core import commands as ask
from custom_components.respite.core.report import status_until
from custom_components.respite.core.vocabulary import WorkState

from .office import Office

DAY = {"work_start": "09:00:00", "work_end": "17:00:00"}
NIGHT = {"work_start": "22:00:00", "work_end": "06:00:00"}
SHIFT = "schedule.shift"


@pytest.mark.parametrize(
    ("hours", "now", "opens", "closes"),
    [
        (DAY, "03-02 07:00", "03-02 09:00", "03-02 17:00"),
        (DAY | {"work_days": ["mon"]}, "03-03 10:00", "03-09 09:00", "03-09 17:00"),
        (NIGHT | {"work_days": ["fri"]}, "03-06 01:00", "03-06 22:00", "03-07 06:00"),
        (NIGHT, "03-07 12:00", "03-07 22:00", "03-08 06:00"),
        (NIGHT, "10-31 12:00", "10-31 22:00", "11-01 06:00"),
        ({"work_days": ["sat", "sun"]}, "03-06 12:00", "03-07 00:00", "03-09 00:00"),
        ({"work_start": "18:00:00"}, "03-02 12:00", "03-02 18:00", "03-03 00:00"),
        ({"work_end": "05:00:00"}, "03-02 12:00", "03-03 00:00", "03-03 05:00"),
        (DAY | {"work_start": "02:30:00"}, "03-08 01:00", "03-08 03:30", "03-08 17:00"),
    ],
)
def test_with_no_sensor_work_hours_are_the_sit(hours, now, opens, closes):
    office = Office(start=f"2026-{now}", seat=[], **hours)
    opens, closes = (
        office.minute_of(office.local(f"2026-{edge}")) for edge in (opens, closes)
    )

    assert office.until(opens - 0.01).report.status == "off_hours"
    assert office.until(closes - 0.01).report.presence == "present"
    assert office.until(closes).report.status == "off_hours"
    assert office.seen()[:2] == [opens + 50, opens + 75]


def test_a_sit_that_began_before_work_is_reminded_two_minutes_in():
    assert Office(start="2026-03-02 07:30", **DAY).until(95).seen() == [92]


def test_a_schedule_narrows_the_hours():
    office = Office(work_schedule=SHIFT, **DAY)
    assert office.report.status == "counting"
    assert office.set(SHIFT, "off").report.status == "off_hours"
    assert (
        office.set(SHIFT, "on").until("2026-03-02 17:00").report.status == "off_hours"
    )


def test_a_schedule_that_drops_out_is_no_break_for_someone_with_no_sensor():
    office = Office(states={SHIFT: "on"}, seat=[], work_schedule=SHIFT)
    office.play([(20, SHIFT, "unavailable"), (25, SHIFT, "on")], 60)
    assert office.seen() == [50]


@pytest.mark.parametrize(
    ("hours", "now", "ends"),
    [
        ({}, "03-02 09:00", "03-03 04:00"),
        ({}, "03-03 01:00", "03-03 04:00"),
        ({}, "03-07 23:00", "03-08 04:00"),
        ({}, "10-31 23:00", "11-01 04:00"),
        (DAY, "03-02 10:00", "03-03 04:00"),
        (NIGHT, "03-02 15:00", "03-03 06:00"),
        (NIGHT, "03-02 23:00", "03-03 06:00"),
        (DAY | {"work_start": "04:00:00"}, "03-02 10:00", "03-03 04:00"),
        ({"work_days": ["mon", "tue"]}, "03-02 10:00", "03-03 04:00"),
    ],
)
def test_a_day_off(hours, now, ends):
    office = Office(start=f"2026-{now}", **hours).do(ask.DayOff()).restart(30)
    ends = office.local(f"2026-{ends}")

    assert status_until(office.person) == ends
    assert office.until(office.minute_of(ends) - 0.01).report.status == "day_off"
    assert office.until(office.minute_of(ends)).report.status != "day_off"
    assert office.seen() == []


@pytest.mark.parametrize(
    ("on", "off", "at_five"),
    [
        ("03-02 22:00", "03-03 06:00", "day_off"),
        ("03-02 22:00", "03-06 18:00", "away"),
        ("03-02 22:00", None, "away"),
    ],
)
def test_a_day_off_lasts_through_a_scheduled_night_shift(on, off, at_five):
    office = Office(states={"binary_sensor.chair": "off"}, work_schedule=SHIFT)
    office.do(ask.DayOff()).until(f"2026-{on}")
    office.set(SHIFT, "on", next_event=off and office.local(f"2026-{off}"))

    assert office.until("2026-03-03 05:00").report.status == at_five
    assert office.until("2026-03-03 06:00").report.status == "away"


def test_a_day_off_does_not_reach_the_next_days_shift_after_a_long_stop():
    office = Office(work_schedule=SHIFT).do(ask.DayOff())
    office.now = office.local("2026-03-03 09:00")
    office.set(SHIFT, "on", next_event=office.local("2026-03-03 13:00"))
    assert office.report.status == "counting"


def test_an_empty_day_asks_for_no_wake_up():
    office = Office().until(20).set("binary_sensor.chair", "off").until(30)
    assert office.deadline == office.local("2026-03-02 23:59:58")
    assert office.until("2026-03-03 00:00").deadline is None


def test_a_stated_state_lasts_until_four_in_the_morning():
    office = Office(start="2026-03-07 20:00").do(ask.SetWorkState(WorkState.STUDY))
    office.restart(60)
    assert office.until("2026-03-08 03:59").report.work_state == "study"
    assert office.until("2026-03-08 04:00").report.work_state == "auto"
