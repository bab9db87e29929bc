"""Signals that disagree, drift, freeze, or report slowly."""

from itertools import cycle

import pytest

from custom_components.respite.core import commands as ask
from custom_components.respite.core.report import signals_of_note

from .office import CALL, CHAIR, LOCK, RADAR, Office, minutes

PERSON, PHONE, DESK = "person.aki", "sensor.activity", "sensor.height"
MOTION, ACTIVE, SOFA = "binary_sensor.motion", "sensor.lastactive", "binary_sensor.sofa"
USUAL = [50, 75, 100]
HOURS = {"seat": [], "work_start": "09:00", "work_end": "17:00"}


def with_every_signal(states):
    office = Office(
        states=states,
        person=PERSON,
        seat=[CHAIR, SOFA],
        presence=[RADAR, "sensor.pc", MOTION],
        away=[LOCK, PHONE],
        meeting=[CALL, "calendar.work"],
    )
    if MOTION in states:
        office.set(MOTION, states[MOTION], device_class="motion")
    return office


@pytest.mark.parametrize(
    ("states", "presence", "decided"),
    [
        ({CHAIR: "on", RADAR: "off"}, "present", CHAIR),
        ({CHAIR: "off", CALL: "on", RADAR: "on"}, "away", CHAIR),
        ({CHAIR: "off", SOFA: "on"}, "present", SOFA),
        ({CHAIR: "on", PERSON: "not_home"}, "present", CHAIR),
        ({CHAIR: "on", LOCK: "Locked"}, "away", LOCK),
        ({RADAR: "on", LOCK: "Locked"}, "away", LOCK),
        ({RADAR: "on", PHONE: "Walking"}, "present", RADAR),
        ({RADAR: "on", PERSON: "Gym"}, "present", RADAR),
        ({RADAR: "on", "sensor.pc": "Locked"}, "present", RADAR),
        ({RADAR: "off", MOTION: "on"}, "away", RADAR),
        ({RADAR: "off", CALL: "on"}, "present", CALL),
        ({RADAR: "off", "calendar.work": "on"}, "away", RADAR),
        ({CALL: "on", PHONE: "Walking"}, "away", PHONE),
        ({MOTION: "on", PHONE: "Walking"}, "away", PHONE),
        ({MOTION: "on", PERSON: "not_home"}, "away", PERSON),
        ({MOTION: "on", PERSON: "unknown"}, "present", MOTION),
        ({CHAIR: "unknown", RADAR: "unavailable"}, "uncertain", None),
        ({}, "uncertain", None),
    ],
)
def test_the_strongest_signal_decides(states, presence, decided):
    office = with_every_signal(states)

    assert office.report.presence == presence
    assert signals_of_note(office.person) == (decided, None)


def test_of_a_chair_and_a_lock_the_newer_decides():
    office = Office().until(10).set(LOCK, "Locked")
    assert office.until(600).report.presence == "away"

    assert office.set(CHAIR, "off").set(CHAIR, "on").report.presence == "present"


@pytest.mark.parametrize("sensor", ["seat", "presence"])
@pytest.mark.parametrize(
    ("signal", "lie"), [(PERSON, "not_home"), (PERSON, "Bakery"), (PHONE, "Walking")]
)
def test_a_phone_that_lies_for_ten_minutes_changes_nothing(sensor, signal, lie):
    office = Office(person=PERSON, away=[PHONE], **{"seat": [], sensor: [CHAIR]})

    office.play([(44, signal, lie), (54, signal, "home")], 101)

    assert (office.seen(), office.seen(kind="break")) == (USUAL, [])
    assert set(office.seen("channel")) == {"speech"}


def test_a_position_that_stays_away_beats_a_chair_with_a_bag_on_it():
    office = Office(person=PERSON).play([(15, PERSON, "not_home")], 600)

    assert (office.seen(), office.report.sitting_today) == ([], 15)


def test_a_change_of_zone_is_no_new_drift():
    office = Office(person=PERSON, states={CHAIR: "on", PERSON: "home"})
    errands = zip(range(5, 200, 20), ["not_home", "Shop"] * 5, strict=True)

    office.play([(minute, PERSON, zone) for minute, zone in errands], 300)

    assert office.seen() == []


def test_a_long_drive_is_not_sat_at_the_desk():
    office = Office(states={}, away=[PHONE], **HOURS)

    office.play([(10, PHONE, "in_vehicle")], 180)

    assert (office.seen(), office.report.sitting_today) == ([], 10)


@pytest.mark.parametrize("options", [HOURS, {"seat": [], "presence": [RADAR]}])
def test_a_call_outweighs_a_drift(options):
    office = Office(states={CALL: "on", RADAR: "off"}, person=PERSON, **options)

    office.play([(10, PERSON, "not_home")], 25)

    assert (office.report.status, office.person.call.at_home) == ("meeting", True)


def test_a_pad_that_jitters_under_a_bag_is_no_newer_than_the_lock():
    pad = "sensor.pad"
    office = Office(states={pad: "700"}, seat=[pad], signal_above={pad: 300})
    office.until(10).set(LOCK, "Locked")

    office.play(
        [(minute, pad, str(700 + minute % 3)) for minute in range(11, 120)], 120
    )

    assert office.seen() == []


def test_someone_else_in_the_chair_is_neither_a_sit_nor_a_break():
    office = Office(person=PERSON, states={PERSON: "not_home"})

    office.play([(5, CHAIR, "on"), (90, CHAIR, "off"), (95, CHAIR, "on")], 300)

    assert (office.events, office.report.sitting_today) == ([], 0)


@pytest.mark.parametrize("state", ["Walking", "on_foot"])
@pytest.mark.parametrize("seen_by", ["a radar", "motion", "work hours"])
def test_a_frozen_activity_gives_way_and_is_named(state, seen_by):
    options = HOURS if seen_by == "work hours" else {"seat": [], "presence": [RADAR]}
    office = Office(states={PHONE: state}, away=[PHONE], **options)
    assert office.report.presence == "away"

    kind = "motion" if seen_by == "motion" else "occupancy"
    office.until(60).set(RADAR, "on", device_class=kind)

    assert office.report.presence == "present"
    assert signals_of_note(office.person)[1] == PHONE


def test_a_stuck_chair_gives_way_to_any_fresh_signal_and_is_named():
    office = Office(presence=[RADAR]).set(RADAR, "off")
    assert office.until(239).report.presence == "present"

    assert office.until(240).report.presence == "away"
    assert signals_of_note(office.person) == (RADAR, CHAIR)


def test_in_quiet_hours_no_signal_is_named():
    for command in (ask.StartQuietHours(), ask.StartRest()):
        assert signals_of_note(Office().do(command).until(300).person) == (None, None)


def reporting(every, until, idle=0.2):
    """Return a computer that is in use, and says so only now and then."""
    office = Office(states={}, seat=[], presence=[ACTIVE])
    for report in range(int(until / every) + 1):
        office.until(report * every)
        office.set(ACTIVE, (office.now - minutes(idle)).isoformat())
    return office


@pytest.mark.parametrize("every", [0.5, 1, 2.5, 5, 5.02])
def test_a_slow_reporter_gets_the_usual_reminders(every):
    office = reporting(every, until=105)

    assert office.seen() == pytest.approx(USUAL, abs=0.5)
    assert (office.seen(kind="break"), set(office.seen("channel"))) == ([], {"speech"})


def test_a_very_slow_one_is_learned_within_two_reports():
    office = reporting(10, until=125)

    assert office.seen() == [60, 90, 110]


def test_a_reminder_waits_for_a_slow_reporters_next_word():
    office = reporting(5, until=45).until(200)

    assert office.seen() == []
    assert (office.report.sitting_today, office.report.breaks_today) == (44, 1)


def tripped(every, hold, until=480, start=0, office=None):
    office = office or Office(states={}, seat=[], presence=[MOTION])
    for trip in range(int((until - start) / every)):
        office.until(start + trip * every).set(MOTION, "on", device_class="motion")
        office.until(start + trip * every + hold)
        office.set(MOTION, "off", device_class="motion")
    return office


@pytest.mark.parametrize(
    ("every", "hold"),
    [
        (5, 0.1),
        (6, 1),
        (8, 0.5),
        (9, 2),
        (11, 3),
        (11.5, 0.5),
        (13, 2),
        (15, 4),
        (20, 5),
    ],
)
def test_a_motion_sensor_that_is_tripped_now_and_then_reminds_nobody(every, hold):
    office = Office(states={}, seat=[], presence=[MOTION], water_minutes=60)

    tripped(every, hold, office=office)

    assert office.seen() == []
    assert office.seen(kind="nudge") == [] or hold * 2 > 20 / 3
    assert office.report.longest_sit_today < 25


@pytest.mark.parametrize(("every", "hold"), [(1, 0.1), (2, 0.5), (2.5, 1), (6, 4)])
@pytest.mark.parametrize("after_blips", [False, True])
def test_someone_who_moves_at_the_desk_is_reminded(every, hold, after_blips):
    office = tripped(8, 0.5, until=120) if after_blips else None

    office = tripped(every, hold, start=120, until=200, office=office)

    assert 170 <= office.seen()[0] <= 190
    assert office.seen("channel")[0] == "speech"


@pytest.mark.parametrize("gone", ["unavailable", "unknown"])
@pytest.mark.parametrize("options", [HOURS, {"seat": [], "presence": [CHAIR]}, {}])
def test_a_desk_that_drops_out_keeps_its_height(gone, options):
    office = Office(desk_height=DESK, standing_above=95, **options)
    office.play([(10, DESK, "110"), (20, DESK, gone), (30, "restart", 1)], 80)
    assert (office.report.sitting_since, office.seen()) == (None, [])

    office.play([(80, DESK, "72"), (90, DESK, gone)], 131)
    assert (office.seen(), office.report.standing_today) == ([130], 70)


def test_sitting_down_ends_the_height_of_a_desk_that_dropped_out():
    office = Office(states={DESK: "110"}, desk_height=DESK, standing_above=95)

    office.play([(10, DESK, "unavailable"), (30, CHAIR, "on")], 81)

    assert office.seen() == [80]


@pytest.mark.parametrize("role", ["seat", "presence"])
def test_a_threshold_reads_a_pad(role):
    pad = "sensor.pad"
    office = Office(states={}, signal_above={pad: 300}, **{"seat": [], role: [pad]})

    states = ("9", "700", "300", "300.5", "fault", "unavailable")
    readings = [office.set(pad, state).report.presence for state in states]

    assert readings == ["away", "present", "away", "present", "away", "uncertain"]


@pytest.mark.parametrize(
    ("computer", "state"),
    [(CALL, "on"), ("sensor.pc", "Unlocked"), ("sensor.idle", "3")],
)
def test_the_desk_and_their_computer_outweigh_a_stuck_position(computer, state):
    states = {PERSON: "not_home", CHAIR: "off"}
    office = Office(states=states, person=PERSON, presence=["sensor.pc", "sensor.idle"])

    office.play([(180, CHAIR, "on"), (180, computer, state)], 190)
    office.play([(190, computer, "off"), (200, CHAIR, "off"), (205, CHAIR, "on")], 260)

    assert (office.seen(), office.seen("channel")) == ([255], ["speech"])
    assert signals_of_note(office.person) == (CHAIR, PERSON)


def test_a_position_that_has_moved_is_believed_again():
    office = Office(states={PERSON: "not_home", CHAIR: "on"}, person=PERSON)

    office.play([(60, CALL, "on"), (65, CALL, "off"), (66, PERSON, "home")], 70)

    assert office.set(PERSON, "not_home").until(600).seen() == []


def losing(lengths, until=180):
    """Return a radar that loses a still person once in every 12 minutes."""
    office = Office(states={RADAR: "on"}, seat=[], presence=[RADAR])
    for back, length in zip(range(12, until + 1, 12), cycle(lengths)):
        office.play([(back - length, RADAR, "off"), (back, RADAR, "on")], back)
    return office


@pytest.mark.parametrize("lengths", [[1], [2], [3], [4], [1, 2, 3, 4], [4, 1, 1, 3]])
def test_a_radar_that_loses_a_still_person_is_found_out(lengths):
    office = losing(lengths)

    assert office.seen()[0] <= 100
    assert (set(office.seen("channel")), len(office.seen()) > 2) == ({"speech"}, True)
    assert all(at < 40 for at in office.seen(kind="break"))


def test_such_a_radar_still_sees_them_leave():
    office = losing([3], until=84).set(RADAR, "off").until(200)

    assert (office.seen(), office.seen(kind="break")[-1]) == ([], 89)
    assert office.minute_of(office.person.desk.today.breaks[-1]) == 84


def test_a_radar_that_has_stopped_losing_them_sees_short_breaks_again():
    office = losing([3], until=48).play([(100, RADAR, "off"), (103, RADAR, "on")], 110)

    assert office.seen(kind="break")[-1] == 102


def test_a_night_before_a_radar_brings_no_firm_reminder_in_the_morning():
    night = {"quiet_start": "22:00", "quiet_end": "07:00"}
    office = Office(start="2026-03-02 22:00", seat=[], presence=[CHAIR], **night)

    assert office.until("2026-03-03 07:55").seen("level") == ["soft"]


def test_a_housemate_who_passes_the_radar_brings_nobody_home():
    states = {PERSON: "not_home", RADAR: "off", "sensor.pc": "Unlocked"}
    office = Office(
        states=states, person=PERSON, seat=[], presence=[RADAR, "sensor.pc"]
    )

    office.play([(60, RADAR, "on"), (60.3, RADAR, "off")], 230)

    assert (office.events, office.report.sitting_today) == ([], 0)
