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


NINE_TO_FIVE = {"seat": [], "work_start": "09:00:00", "work_end": "17:00:00"}


async def statuses(home, *times):
    answers = []
    for time in times:
        await home.clock.until(time)
        answers.append(home.state("sensor.aki_status"))
    return answers


async def add_day_off(home, calendar, *, in_days=0):
    day = home.clock.now.date() + timedelta(days=in_days)
    await calendar.add_event(day, day + timedelta(days=1), "Leave")


@pytest.mark.parametrize(
    ("words", "title", "is_found"),
    [
        (["vacation"], "Aki's VACATION", True),
        (["GROSSE Ferien"], "große  ferien", True),
        (["pto"], "\uff30\uff34\uff2f", True),
        (["\uff30\uff34\uff2f"], "Aki: pto", True),
        (["ｷｭｳｶ"], "キュウカ", True),
        (["new year's"], "New Year\u2019s Day", True),
        (["holiday, PTO; out of office"], "Out of office", True),
        (["holiday, PTO; out of office"], "PTO", True),
        (["holiday, PTO; out of office"], "Office hours", False),
        (["有給、休暇\uff0c年假"], "夏季休暇", True),
        (["holiday,", " "], "Review", False),
        (["PTO"], "New laptop", False),
        (["off"], "Coffee at the office", False),
        (["PR"], "Präsentation", False),
        (["été"], "Société", False),
        (["été"], "Congés d'été", True),
        (["1/2"], "Review 11/25", False),
        (["PTO"], "[PTO]", True),
        (["PTO"], "明日PTOです", True),
        (["休"], "午後休み", True),
        (["urlaub"], "Sommerurlaub", True),
    ],
)
async def test_words_in_a_title(office, calendar, words, title, is_found):
    await calendar.add_event("09:00", "10:00", title)
    await office.set_up(meeting=[calendar], calendar_day_off=words)

    assert office.sensor("status") == ("day_off" if is_found else "meeting")


@pytest.mark.parametrize(
    ("title", "status", "state"),
    [
        ("Delivery", "counting", "normal"),
        ("Focus", "counting", "focus"),
        ("Focus on leave", "day_off", "normal"),
        ("Leave the delivery", "counting", "normal"),
    ],
)
async def test_ignoring_beats_a_day_off_which_beats_focus(
    office, calendar, title, status, state
):
    await calendar.add_event("09:00", "10:00", title)
    entry = await office.set_up(
        meeting=[calendar],
        calendar_ignore=["delivery"],
        calendar_focus=["focus"],
        calendar_day_off=["leave"],
    )

    assert office.sensor("status") == status
    assert entry.runtime_data.report.current_work_state == state


@pytest.mark.parametrize("fails", [False, True])
@pytest.mark.parametrize(
    ("start", "end"),
    [
        ("2026-03-03 00:00", "2026-03-04 00:00"),
        ("2026-03-03 00:00", "2026-03-03 23:59"),
        ("2026-03-03 08:00", "2026-03-06 08:00"),
        # The clocks go forward.
        ("2026-03-08 00:00", "2026-03-09 00:00"),
        ("2026-03-08 00:00", "2026-03-08 23:59"),
    ],
)
async def test_a_timed_day_is_no_meeting(home, office, start, end, fails):
    await office.chair.set("off")
    await home.clock.until(f"{start[:10]} 09:00")
    calendar = await home.add(Calendar(fails=fails))
    await calendar.add_event(start, end)
    await office.set_up(meeting=[calendar])
    await office.chair.set("on")
    await home.clock.advance(minutes=1)

    assert office.sensor("status") == "counting"


@pytest.mark.home(start="2026-11-01 00:00")
async def test_a_day_off_lasts_25_hours_as_the_clocks_go_back(home, office, calendar):
    await office.chair.set("off")
    await add_day_off(home, calendar)
    await office.set_up(meeting=[calendar], calendar_day_off=["leave"])

    assert await statuses(home, "23:59:59", "00:00") == ["day_off", "away"]
    assert home.clock.elapsed == 25 * 3600


async def test_an_event_of_no_length_is_no_meeting(office, calendar):
    await calendar.add_event("09:40", "09:40", "Take the bins out")
    await office.set_up(meeting=[calendar])
    await office.until(45)

    assert office.reminders() == []


async def test_a_day_off_follows_the_clocks_forward(home, office, calendar):
    await office.chair.set("off")
    await add_day_off(home, calendar, in_days=6)
    await office.set_up(meeting=[calendar], calendar_day_off=["leave"])
    times = ("2026-03-07 23:59:59", "00:00", "23:59:59", "00:00")

    assert await statuses(home, *times) == ["away", "day_off", "day_off", "away"]


@pytest.mark.parametrize("hidden", [False, True])
async def test_a_day_off_begins_while_nobody_sits(home, office, calendar, hidden):
    await office.chair.set("off")
    if hidden:
        await calendar.add_all_day("School term", days=5)
    await add_day_off(home, calendar, in_days=1)
    await office.set_up(meeting=[calendar], calendar_day_off=["leave"])
    await home.clock.until("2026-03-03 09:00")
    await office.chair.set("on")

    assert await statuses(home, "09:00", "12:00") == ["day_off", "day_off"]
    assert office.reminders() == []


async def test_a_day_off_added_while_nobody_sat(home, office, calendar):
    await office.chair.set("off")
    await calendar.add_all_day("School term")
    await office.set_up(meeting=[calendar], calendar_day_off=["leave"])
    await office.until(30)
    await add_day_off(home, calendar)
    await office.until(60)
    await office.chair.set("on")
    await office.until(180)

    assert office.sensor("status") == "day_off"
    assert office.reminders() == []


@pytest.mark.parametrize("sits_at", [31, 60])
async def test_a_day_off_deleted_while_nobody_sat(home, office, calendar, sits_at):
    await office.chair.set("off")
    await calendar.add_all_day("School term")
    await add_day_off(home, calendar)
    await office.until(25)
    await office.set_up(meeting=[calendar], calendar_day_off=["leave"])
    await office.until(30)
    await calendar.by_hand(events=calendar.events[:1])
    await office.until(sits_at)
    await office.chair.set("on")
    await office.until(sits_at + 70)

    assert office.reminders() == [sits_at + 50]


@pytest.mark.parametrize("options", [{}, NINE_TO_FIVE])
async def test_resuming_overrules_a_day_off_for_today(home, office, calendar, options):
    await calendar.add_all_day("Leave", days=2)
    await office.set_up(meeting=[calendar], calendar_day_off=["leave"], **options)
    await home.call("resume_reminders")
    await office.until(10)
    await home.restart()
    await office.until(70)
    assert len(office.reminders()) == 1

    await office.chair.set("off")
    assert await statuses(home, "2026-03-03 10:00") == ["day_off"]


@pytest.mark.parametrize("assume_breaks", [False, True])
async def test_with_no_sensor_a_day_off_is_not_sat_through(
    home, office, calendar, assume_breaks
):
    await add_day_off(home, calendar)
    await office.set_up(
        meeting=[calendar],
        calendar_day_off=["leave"],
        assume_breaks=assume_breaks,
        **NINE_TO_FIVE,
    )
    await home.clock.until("16:00")
    assert office.sensor("status") == "day_off"
    assert float(office.sensor("sitting_today")) == 0
    assert office.reminders() == []

    await home.clock.until("10:05")
    assert len(office.reminders()) == 1


async def test_with_no_sensor_a_deleted_day_off_ends(home, office, calendar):
    await calendar.add_all_day("School term")
    await add_day_off(home, calendar)
    await office.set_up(meeting=[calendar], calendar_day_off=["leave"], **NINE_TO_FIVE)
    await office.until(20)
    await calendar.by_hand(events=calendar.events[:1])

    assert await statuses(home, "09:29", "09:31") == ["day_off", "counting"]


@pytest.mark.parametrize(
    ("details", "is_meeting"),
    [
        ({"status": "cancelled"}, False),
        ({"summary": "Canceled: Weekly sync"}, False),
        ({"summary": "Annulé\u00a0: point d'équipe"}, False),
        ({"summary": "已取消：周会"}, False),
        ({"summary": "[CANCELLED] Weekly sync"}, False),
        ({"summary": "Cancelled orders: review"}, True),
        ({"status": "tentative"}, True),
    ],
)
async def test_a_cancelled_event_is_no_meeting(
    home, office, calendar, details, is_meeting
):
    await calendar.add_event("09:10", "10:00", **details)
    await office.set_up(meeting=[calendar])

    assert await in_meeting(home, "09:30") == [is_meeting]


async def test_an_event_that_microsoft_365_marks_free_is_no_meeting(
    home, office, calendar
):
    await calendar.add_event("09:10", "09:20", "Delivery", show_as="Free")
    await calendar.add_event("09:30", "09:40", "Review", show_as="Busy")
    await calendar.add_event("10:00", "11:00", "Holiday", show_as="Free")
    await office.set_up(meeting=[calendar], calendar_day_off=["holiday"])

    assert await in_meeting(home, "09:15", "09:35", "10:30") == [False, True, False]
    assert office.sensor("status") == "day_off"
