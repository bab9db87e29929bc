"""Meetings that a calendar knows of."""

from datetime import timedelta

import pytest

from tests.integration.fakes import Calendar


@pytest.fixture
async def calendar(home):
    return await home.add(Calendar())


async def in_meeting(home, *times):
    answers = []
    for time in times:
        await home.clock.until(time)
        answers.append(home.state("sensor.aki_status") == "meeting")
    return answers


async def test_an_all_day_event_is_no_meeting_and_hides_none(home, office, calendar):
    await calendar.add_all_day()
    await calendar.add_event("10:00", "11:00")
    await office.set_up(meeting=[calendar])

    during = await in_meeting(home, "09:59:59", "10:00", "10:59:59", "11:00")

    assert during == [False, True, True, False]


async def test_overlapping_events_of_two_calendars_are_one(home, office, calendar):
    family = await home.add(Calendar("family"))
    await calendar.add_event("09:40", "10:00")
    await calendar.add_event("09:45", "09:50")
    await family.add_event("09:55", "10:20")
    await office.set_up(meeting=[calendar, family])
    await office.until(90)

    assert office.reminders() == [35, 81]
    assert office.reminders("category") == ["before_meeting", "after_meeting"]


async def test_an_event_added_behind_an_all_day_one_is_found(home, office, calendar):
    await calendar.add_all_day()
    await office.set_up(meeting=[calendar])
    await office.until(10)
    await calendar.add_event("09:40", "10:00")
    await office.until(70)

    assert office.reminders() == [35, 61]


async def test_a_meeting_that_is_deleted_ends(home, office, calendar):
    await calendar.add_event("09:10", "12:00")
    await office.set_up(meeting=[calendar])
    await office.until(60)
    await calendar.by_hand(events=[])
    await office.until(70)

    assert office.reminders() == [61]


@pytest.mark.parametrize("fault", [{"fails": True}, {"hangs": True}, {"delay": 8}])
async def test_a_faulty_calendar_still_serves_by_its_state(home, office, fault):
    calendar = await home.add(Calendar(**fault))
    await calendar.add_event("09:40", "10:10")
    await office.set_up(meeting=[calendar])
    assert home.clock.elapsed == 0
    await office.until(100)

    assert office.reminders() == [35, 71, 96]


@pytest.mark.parametrize("fault", [{"fails": True}, {"available": False}])
async def test_what_was_read_outlasts_a_failure(office, calendar, fault):
    await calendar.add_all_day()
    await calendar.add_event("09:40", "10:10")
    await office.set_up(meeting=[calendar])
    await (calendar.by_hand(**fault) if "fails" in fault else calendar.drop_out())
    await office.until(80)

    assert office.reminders() == [35, 71]


async def test_a_calendar_that_loads_late_is_read(home, office, calendar):
    await calendar.add_all_day()
    await calendar.add_event("09:20", "10:10")
    await office.set_up(meeting=[calendar])
    await office.until(48)
    await home.restart(minutes=3, devices_late=30)
    await office.until(80)

    assert office.reminders() == [71]


async def test_a_calendar_is_left_alone_until_someone_sits(clock, office, calendar):
    await office.chair.set("off")
    await office.set_up(meeting=[calendar])
    await calendar.add_all_day(days=3)
    start = clock.now + timedelta(days=1, minutes=40)
    await calendar.add_event(start, start + timedelta(minutes=30))
    calendar.calls.clear()
    await clock.advance(days=1)
    assert calendar.calls == []

    await office.chair.set("on")
    await clock.advance(minutes=40)
    assert office.reminders("category") == ["before_meeting"]
