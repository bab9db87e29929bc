"""When reminders come: each row is a day at the desk, and the minutes of them."""

import pytest

from custom_components.respite.core import commands as ask
from custom_components.respite.core.vocabulary import Profile, WorkState

from .office import APP, CALL, CHAIR, FOCUS, LOCK, POWER_CUT, RESTART, Office, minutes

MARK = ask.MarkBreakpoint()


def gone(start, end):
    return [(start, CHAIR, "off"), (end, CHAIR, "on")]


def call(start, end):
    return [(start, CALL, "on"), (end, CALL, "off")]


def state(name, length=None):
    return ask.SetWorkState(WorkState(name), length and minutes(length))


def snooze(length=None):
    return ask.Snooze(length and minutes(length))


def table(rows):
    return pytest.mark.parametrize(
        ("script", "end", "expected"), rows.values(), ids=list(rows)
    )


def reminders(office):
    """Return the minute of each reminder, as text if it was silent."""
    sent = zip(office.seen(), office.seen("channel"), strict=True)
    return [f"{at:g} silent" if channel == "silent" else at for at, channel in sent]


@pytest.mark.parametrize(
    ("timings", "expected"),
    [
        ((20, 10, 45), [20, 30, 40, 50, 70, 90]),
        ((10, 5, 200), [10, 15, 20, 28, 38, 48]),
        ((50, 60, 55), [50, 65, 125, 215, 335, 455]),
    ],
)
def test_a_custom_ladder(timings, expected):
    keys = ("first_minutes", "follow_up_minutes", "safeguard_minutes")
    office = Office(profile="custom", **dict(zip(keys, timings, strict=True)))
    assert office.plan == expected
    assert office.until(900).seen() == expected


@table(
    {
        "just short of a break": (gone(30, 31.99), 60, [50]),
        "a break": (gone(30, 32), 90, [82]),
        "a logged break": ([(40, ask.LogBreak())], 100, [90]),
        "back with one overdue": (gone(49.5, 51), 80, [53, 78]),
        "back just in time": (gone(49, 49.9), 60, [50]),
        "flaps after coming back": (
            [*gone(49.5, 51), *gone(51.5, 52), *gone(52.5, 52.9)],
            60,
            [53],
        ),
        "a flap over the moment": ([*gone(49.5, 51), *gone(52.9, 53.2)], 60, [53.2]),
        "back twice, a meeting between": (
            [(40, CALL, "on"), *gone(55, 56), (70, CALL, "off"), *gone(70.5, 72)],
            80,
            [74],
        ),
        "locked": ([(49, LOCK, "Locked"), (70, LOCK, "Unlocked")], 125, [120]),
        "dropping out while away": (
            [(49, CHAIR, "off"), (50, CHAIR, "unavailable"), (55, CHAIR, "on")],
            110,
            [105],
        ),
        "uncertain": ([(45, CHAIR, "unavailable"), (55, CHAIR, "on")], 60, [57]),
        "uncertain at the safeguard": (
            [(90, CHAIR, "unavailable")],
            300,
            [50, 75, "100 silent"],
        ),
        "a stretch is a break": ([(40, ask.StartStretch())], 100, [95]),
        "a moment's stretch is none": (
            [(49.5, ask.StartStretch()), (50.5, ask.StopStretch())],
            60,
            [52.5],
        ),
        "a short stop": ([(30, RESTART, 10)], 60, [50]),
        "a stop over the moment": ([(45, RESTART, 10)], 85, [57, 82]),
        "a long stop": ([(30, RESTART, 11)], 100, [91]),
        "a stop of unknown length": ([(30, POWER_CUT, 1)], 100, [81]),
    }
)
def test_coming_and_going(script, end, expected):
    assert reminders(Office().play(script, end)) == expected


@table(
    {
        "nothing fell due": (call(10, 30), 60, [50]),
        "it ends just before one": (call(10, 49.5), 60, [50.5]),
        "gaps run from the delivery": (call(40, 60), 102, [61, 86, 101]),
        "the safeguard, hourly": (
            call(40, 240),
            260,
            ["100 silent", "160 silent", "220 silent", 241],
        ),
        "the cooldown after it": (call(40, 105), 120, ["100 silent", 115]),
        "muted for a moment": ([*call(40, 60), *call(60.5, 70)], 80, [71]),
        "stated, for an hour": ([(20, state("meeting"))], 90, [81]),
        "stated, and taken back": (
            [(20, state("meeting")), (55, state("auto"))],
            60,
            [56],
        ),
        "another state stated in a call": (
            [(40, CALL, "on"), (45, state("normal"))],
            60,
            ["50 silent"],
        ),
        "a call after the statement": ([(5, state("normal")), *call(40, 70)], 80, [71]),
        "a snooze in a meeting": (
            [(40, CALL, "on"), (101, snooze())],
            170,
            ["100 silent", "111 silent"],
        ),
    }
)
def test_meetings(script, end, expected):
    assert reminders(Office().play(script, end)) == expected


@pytest.mark.parametrize(
    ("meetings", "expected"),
    [
        ([(40, 70)], {35: "before_meeting", 71: "after_meeting"}),
        ([(35, 55)], {30: "before_meeting", 56: "after_meeting"}),
        ([(34, 70)], {71: "after_meeting"}),
        ([(36, 45)], {50: "minimal", 75: "friendly"}),
        ([(52, 60)], {50: "minimal", 75: "friendly"}),
        ([(50, 72)], {45: "before_meeting", 73: "after_meeting"}),
        ([(40, 45), (45, 70)], {35: "before_meeting", 71: "after_meeting"}),
        ([(40, 65), (48, 70)], {35: "before_meeting", 71: "after_meeting"}),
        ([(60, 78)], {50: "minimal", 79: "after_meeting"}),
        ([(70, 90)], {50: "minimal", 65: "before_meeting"}),
    ],
    ids=str,
)
def test_ahead_of_a_calendar_meeting(meetings, expected):
    office = Office()
    for meeting in meetings:
        office.book(*meeting)
    office.until(80)
    assert dict(zip(office.seen(), office.seen("category"), strict=True)) == expected


@table(
    {
        "none comes": ([], 105, [55, 85, 100]),
        "too early": ([(44.9, MARK)], 60, [55]),
        "in the last five minutes": ([(45, MARK)], 76, [45, 75]),
        "while it waits": ([(52, MARK)], 60, [52]),
        "in a meeting": ([(40, CALL, "on"), (52, MARK), (60, CALL, "off")], 70, [61]),
        "inside the cooldown": ([(45, MARK), (46, MARK), (59, MARK)], 69, [45]),
        "during a snooze": ([(49, snooze()), (56, MARK)], 70, [59]),
        "just back": ([*gone(49.5, 51), (52, MARK)], 60, [53]),
        "away": ([(47, CHAIR, "off"), (48, MARK), (48.5, CHAIR, "on")], 60, [55]),
    }
)
def test_breakpoints(script, end, expected):
    assert reminders(Office(breakpoints=[APP]).play(script, end)) == expected


@table(
    {
        "a focus signal waits 15": ([(0, FOCUS, "on")], 170, [85, 120, 150]),
        "its end is a breakpoint": ([(0, FOCUS, "on"), (47, FOCUS, "off")], 60, [47]),
        "its end, with one overdue": ([(0, FOCUS, "on"), (60, FOCUS, "off")], 70, [60]),
        "stated focus does not wait": ([(0, state("focus"))], 125, [70, 100, 120]),
        "stated focus runs out": ([(0, state("focus", 46))], 60, [46]),
        "stated beats inferred": ([(0, FOCUS, "on"), (0, state("normal"))], 60, [55]),
        "study": ([(0, state("study"))], 101, [45, 65, 85, 100]),
        "casual": ([(0, state("casual"))], 101, [35, 55, 75, 100]),
        "a new profile": ([(40, ask.SetProfile(Profile.FOCUS))], 80, [70]),
        "a mark, with no breakpoints set": ([(46, MARK)], 80, [46, 71]),
    }
)
def test_work_states(script, end, expected):
    assert reminders(Office().play(script, end)) == expected


@table(
    {
        "a snooze": ([(51, snooze())], 90, [50, 61, 86]),
        "a snooze long before": ([(10, snooze())], 65, [60]),
        "a snooze past the safeguard": ([(76, snooze(60))], 140, [50, 75, 136]),
        "a snooze taken back": (
            [(51, snooze()), (52, ask.ResumeReminders())],
            80,
            [50, 75],
        ),
        "a snooze over a break": ([(10, snooze(120)), *gone(20, 25)], 135, [130]),
        "and into a quicker rhythm": (
            [(10, snooze(45)), (10, ask.LogBreak()), (10, state("casual"))],
            60,
            [55],
        ),
        "a pause": ([(40, ask.PauseReminders(minutes(80)))], 140, [122]),
        "until resumed": (
            [(40, ask.PauseReminders()), (400, ask.ResumeReminders())],
            410,
            [402],
        ),
        "the switch": (
            [(1, ask.SwitchReminders(on=False)), (200, ask.SwitchReminders(on=True))],
            210,
            [202],
        ),
        "quiet hours": ([(1, ask.StartQuietHours(minutes(199)))], 210, [202]),
        "a day off": ([(1, ask.DayOff())], 1150, [1142]),
        "a command after six": (
            [(400, ask.ResumeReminders())],
            410,
            [50, 75, 100, 138, 188, 238, 402],
        ),
        "a break after six": (gone(400, 405), 460, [50, 75, 100, 138, 188, 238, 455]),
    }
)
def test_controls(script, end, expected):
    assert reminders(Office().play(script, end)) == expected


@table(
    {
        "they get up": (gone(50.05, 50.5), 60, [52.6]),
        "a call begins": (call(50.05, 60), 70, [61.1]),
        "they snooze": ([(50.05, snooze(9.95))], 70, [60.1]),
        "they pause": ([(50.05, ask.PauseReminders(minutes(9.95)))], 70, [62.1]),
    }
)
def test_a_reminder_that_is_overtaken_is_owed_again(script, end, expected):
    office = Office(voice_delay=6).play(script, end)
    assert (reminders(office), office.seen("level")) == (expected, ["soft"])
    assert len(office.person.desk.today.reminders) == 1


def test_waiting_for_a_breakpoint_stops_short_of_a_meeting():
    office = Office().set(FOCUS, "on").book(82, 120)
    assert office.until(72).report.status == "waiting_for_breakpoint"
    assert office.until(99).seen() == [77]


@pytest.mark.parametrize(
    ("script", "category"),
    [
        (call(49.5, 50), "minimal"),
        (call(48, 50), "after_meeting"),
        ([*call(40, 49), *call(49.5, 50)], "after_meeting"),
        ([(40, CALL, "on"), (50, state("normal"))], "minimal"),
    ],
    ids=["dictation", "a short call", "a last word", "a call that goes on"],
)
def test_a_line_says_that_a_meeting_is_over_only_if_one_is(script, category):
    office = Office().play(script, 60)
    assert (office.seen(), office.seen("category")) == ([51], [category])


@pytest.mark.parametrize(
    ("meetings", "script", "now", "minute"),
    [
        ([(20, 70)], [], 10, 71),
        ([(20, 70)], [], 30, 71),
        ([(20, 70)], [], 60, 71),
        ([(60, 80), (20, 60)], [], 10, 81),
        ([(20, 130)], [], 10, 100),
        ([(20, 130)], [], 105, 131),
        ([(40, 70)], [], 10, 35),
        ([(40, 70)], [], 36, 71),
        ([(20, 70)], [(25, state("normal"))], 30, 50),
    ],
)
def test_the_time_shown_allows_for_the_calendar(meetings, script, now, minute):
    office = Office()
    for meeting in meetings:
        office.book(*meeting)

    assert office.play(script, now).plan[0] == minute
    assert next(at for at in office.until(140).seen() if at > now) == minute


@table(
    {
        "logged, then taken": ([(40, ask.LogBreak()), *gone(40.5, 50)], 60, [40]),
        "a stretch, then a walk": (
            [(40, ask.StartStretch()), *gone(45.5, 50)],
            60,
            [42],
        ),
        "back for a mug": ([*gone(30, 35), *gone(35.5, 50)], 60, [32]),
        "back for a minute": ([*gone(30, 35), *gone(36, 50)], 60, [32, 38]),
    }
)
def test_one_break_counts_once(script, end, expected):
    office = Office().play(script, end)
    assert office.seen(kind="break") == expected
    assert office.report.breaks_today == len(expected)
    assert office.minute_of(office.report.sitting_since) == 50


def test_a_clock_that_is_set_back_holds_nothing_up():
    office = Office().until(60)
    office.now -= minutes(60 * 24 * 365)
    office.start = office.now

    assert office.do(None).until(60).seen() == [50, 25, 50]
