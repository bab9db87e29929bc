"""Nudges for the eyes, for water and for sitting down."""

from hypothesis import given, seed, settings, strategies as st
import pytest

from custom_components.respite.core import commands as ask
from custom_components.respite.core.vocabulary import Profile, WorkState

from .office import APP, CALL, CHAIR, RADAR, Office, minutes

DESK = "sensor.height"
STANDING_DESK = {"desk_height": DESK, "standing_above": 95, "stand_minutes": 30}


def nudges(office, kind):
    pairs = zip(office.seen(kind="nudge"), office.seen("kind", "nudge"), strict=True)
    return [at for at, each in pairs if each == kind]


def test_each_is_off_until_its_minutes_are_set():
    assert Office().until(200).seen(kind="nudge") == []


def test_a_break_starts_the_eyes_anew_but_not_the_water():
    office = Office(eye_minutes=20, water_minutes=60)

    office.play([(45, CHAIR, "off"), (50, CHAIR, "on")], 95)

    assert nudges(office, "eyes") == [20, 40, 70, 90]
    assert nudges(office, "water") == [60]
    assert len(set(office.seen("message", "nudge"))) == 5


def test_a_long_absence_starts_the_water_anew():
    office = Office(water_minutes=30)

    office.play([(20, CHAIR, "off"), (115, CHAIR, "on")], 150)

    assert nudges(office, "water") == [145]


@pytest.mark.parametrize("every", [47, 50, 53])
def test_one_that_falls_beside_a_reminder_follows_it(every):
    office = Office(eye_minutes=every).until(70)

    assert (office.seen(), nudges(office, "eyes")) == ([50], [54])


def test_two_that_fall_together_come_apart():
    office = Office(eye_minutes=20, water_minutes=20).until(25)

    assert office.seen(kind="nudge") == [20, 21]


@pytest.mark.parametrize(
    ("start", "end"),
    [
        ((CALL, "on"), (CALL, "off")),
        ((ask.SetWorkState(WorkState.MEETING),), (ask.SetWorkState(WorkState.AUTO),)),
        ((ask.PauseReminders(),), (ask.ResumeReminders(),)),
        ((ask.Snooze(minutes(60)),), (ask.ResumeReminders(),)),
        ((ask.DayOff(),), (ask.ResumeReminders(),)),
        ((ask.SwitchReminders(on=False),), (ask.SwitchReminders(on=True),)),
        ((ask.StartQuietHours(),), (ask.StopQuietHours(),)),
    ],
)
@pytest.mark.parametrize("height", ["70", "110"])
def test_what_silences_a_reminder_drops_them(start, end, height):
    office = Office(
        states={RADAR: "on", DESK: height},
        seat=[],
        presence=[RADAR],
        eye_minutes=10,
        **STANDING_DESK | {"stand_minutes": 25},
    )

    office.play([(5, *start), (33, *end)], 45)

    assert office.seen(kind="nudge") == [40]


@pytest.mark.parametrize(
    "gap", [[(22, "restart", 0)], [(15, CHAIR, "off"), (25, CHAIR, "on")]]
)
def test_a_turn_that_has_passed_does_not_come_again(gap):
    office = Office(water_minutes=20).play(gap, 45)

    assert [at for at in office.seen(kind="nudge") if at > 20] == [40]


def test_a_desk_that_reconnects_has_not_moved():
    office = Office(**STANDING_DESK).play([(10, DESK, "110"), (10, CHAIR, "off")], 10)

    for minute in range(90, 800, 90):
        office.play(
            [(minute, DESK, "unavailable"), (minute + 1, DESK, "110")], minute + 1
        )

    assert max(nudges(office, "sit_down")) < 130


def test_a_stuck_chair_stops_them_too():
    assert max(Office(eye_minutes=20).until(600).seen(kind="nudge")) < 238


def test_sit_down_comes_while_the_desk_is_up_and_they_are_at_it():
    office = Office(presence=[RADAR], **STANDING_DESK).set(RADAR, "on")

    office.play([(10, DESK, "110"), (10, CHAIR, "off"), (85, RADAR, "off")], 600)

    assert (nudges(office, "sit_down"), office.seen()) == ([40, 70], [])
    assert office.report.standing_today == 75


def test_a_desk_that_is_left_up_with_no_one_to_see_them_counts_two_hours():
    office = Office(**STANDING_DESK)

    office.play([(10, DESK, "110"), (10, CHAIR, "off")], 800)

    assert office.report.standing_today == 120
    assert max(nudges(office, "sit_down")) < 130


steps = st.sampled_from(
    [
        *((signal, state) for signal in (CHAIR, CALL) for state in ("on", "off")),
        *((ask.MarkBreakpoint(),), (ask.Snooze(minutes(1)),), (ask.LogBreak(),)),
        *((ask.SetProfile(profile),) for profile in Profile),
    ]
)


@seed(1)
@settings(max_examples=60, database=None, deadline=None)
@given(
    every=st.integers(1, 60),
    breakpoints=st.sampled_from([[], [APP]]),
    day=st.lists(st.tuples(st.integers(0, 50), steps), max_size=8),
)
def test_none_comes_within_four_minutes_of_a_reminder(every, breakpoints, day):
    office = Office(eye_minutes=every, water_minutes=25, breakpoints=breakpoints)
    for wait, step in day:
        office.play([(at := office.minute_of(office.now) + wait, *step)], at)
    office.until(office.minute_of(office.now) + 60)

    gaps = [abs(a - b) for a in office.seen() for b in office.seen(kind="nudge")]
    assert min(gaps, default=4) >= 4
