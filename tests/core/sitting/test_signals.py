"""What sensors' states mean."""

import pytest

from .office import CALL, CHAIR, FOCUS, LOCK, RADAR, Office, minutes

MOTION, IDLE, ACTIVE = "binary_sensor.motion", "sensor.pc_idle", "sensor.lastactive"
DESK = "cover.desk"
NO_SENSOR = {"seat": [], "work_start": "09:00", "work_end": "17:00"}


def watching(*entity_ids, **options):
    return Office(states={}, seat=[], presence=list(entity_ids), **options)


def presences(office, *moments):
    return [office.until(moment).report.presence for moment in moments]


def spellings(*states):
    return [form for state in states for form in {state, state.upper(), state.lower()}]


@pytest.mark.parametrize(
    ("entity_id", "field", "when_on", "on_states", "off_states"),
    [
        (
            CALL,
            "current_work_state",
            "meeting",
            (
                "on,offhook,in_call,in_communication,In a call,In a meeting,Presenting,"
                "InACall,InAConferenceCall,PresentationMode"
            ),
            (
                "off,idle,ringing,normal,Busy,Not in a call,Incoming call,Available,"
                "Offline,Unknown,unavailable"
            ),
        ),
        (
            FOCUS,
            "current_work_state",
            "focus",
            (
                "on,active,priority_only,total_silence,alarms_only,Focusing,"
                "Do not disturb,DoNotDisturb,Busy,QuietTime,RunningDirect3dFullScreen"
            ),
            "off,idle,paused,Available,AcceptsNotifications,RunningWindowsStoreApp",
        ),
        (
            LOCK,
            "presence",
            "away",
            (
                "on,not_home,Locked,NotPresent,Away,Be right back,Walking,Running,"
                "Cycling,Automotive,on_foot,on_bicycle,in_vehicle"
            ),
            (
                "off,home,Unlocked,Stationary,still,tilting,Unknown,unavailable,"
                "RunningWindowsStoreApp"
            ),
        ),
    ],
    ids=["meeting", "focus", "away"],
)
def test_common_states_need_no_set_up(entity_id, field, when_on, on_states, off_states):
    on, off = spellings(*on_states.split(",")), spellings(*off_states.split(","))

    read_as_on = [
        state
        for state in on + off
        if getattr(Office(**NO_SENSOR).set(entity_id, state).report, field) == when_on
    ]

    assert read_as_on == on


@pytest.mark.parametrize(
    ("state", "presence"),
    [
        *[(s, "present") for s in ("on", "home", "Unlocked", "Available", "Busy", "2")],
        ("AcceptsNotifications", "present"),
        *[(s, "away") for s in ("off", "not_home", "Locked", "Offline", "0", "nan")],
        *[(s, "uncertain") for s in ("Unknown", "unavailable", "")],
        ("0001-01-01T00:00:00+09:00", "away"),
        ("9999-12-31T23:59:59-09:00", "present"),
        ("2026-03-02 09:00:00", "away"),
    ],
)
def test_presence_states(state, presence):
    assert watching("sensor.pc").set("sensor.pc", state).report.presence == presence


@pytest.mark.parametrize(
    ("state", "attributes", "above", "presence"),
    [
        ("open", {"current_position": 12}, 50, "present"),
        ("open", {"current_position": 50}, 50, "present"),
        ("open", {"current_position": 80}, 50, "away"),
        ("open", {}, 50, "present"),
        ("0.74", {}, 0.95, "present"),
        ("1.12", {}, 0.95, "away"),
        ("unavailable", {}, 0.95, "present"),
        ("1.12", {}, None, "present"),
    ],
)
def test_a_standing_desk(state, attributes, above, presence):
    office = Office(desk_height=DESK, standing_above=above)
    assert office.set(DESK, state, **attributes).report.presence == presence


def test_own_states_replace_the_built_in_reading():
    own = {CHAIR: ["off"], CALL: [" busy "], RADAR: ["Desk"]}
    office = Office(states={CHAIR: "off"}, presence=[RADAR], signal_states=own)
    assert office.report.status == "counting"
    assert office.set(CALL, "In a call").report.status == "counting"
    assert office.set(CALL, "Busy").report.status == "meeting"
    assert office.set(CALL, "off").set(CHAIR, "on").report.status == "away"
    assert office.set(CHAIR, "unknown").set(RADAR, "desk").report.presence == "present"
    assert office.set(RADAR, "1").report.presence == "away"


def test_a_still_room_is_uncertain_for_ten_minutes_and_then_away():
    office = watching(MOTION).set(MOTION, "on", device_class="motion")
    office.until(20).set(MOTION, "off", device_class="motion")

    assert presences(office, 20, 29.99, 30) == ["uncertain", "uncertain", "away"]
    assert office.until(40).seen(kind="break") == [30]
    assert office.report.sitting_today == 20


def test_a_last_active_time_fades_and_is_then_already_a_break():
    office = watching(ACTIVE)
    for minute in range(21):
        office.until(minute).set(ACTIVE, office.now.isoformat())

    readings = presences(office, 21.99, 22, 24.99, 25)

    assert readings == ["present", "uncertain", "uncertain", "away"]
    assert office.seen(kind="break") == [25]
    assert office.report.sitting_today == 20


@pytest.mark.parametrize(
    ("state", "unit", "presence"),
    [
        ("119", "s", "present"),
        ("120", "s", "uncertain"),
        ("299", None, "uncertain"),
        ("300", "s", "away"),
        ("1.5", "min", "present"),
        ("5", "min", "away"),
        ("150000", "ms", "uncertain"),
        ("1e300", "h", "away"),
        ("-4", "s", "present"),
    ],
)
def test_an_idle_time(state, unit, presence):
    office = watching(IDLE).set(IDLE, state, unit_of_measurement=unit)
    assert office.report.presence == presence


def test_a_steady_idle_time_of_zero_is_someone_at_work():
    assert watching(IDLE).set(IDLE, "0").until(60).seen() == [50]


def test_an_idle_time_that_stops_reporting_goes_on_ageing():
    office = watching(IDLE).set(IDLE, "0").until(20).set(IDLE, "180").until(300)
    assert (office.seen(), office.seen(kind="break")) == ([], [22])


@pytest.mark.parametrize(
    ("attributes", "in_a_meeting", "break_at"),
    [
        ({"Idle": True}, "uncertain", 20),
        ({"Idle": True, "Locked": True}, "away", 22),
        ({"Idle": False, "Sleeping": True}, "away", 22),
    ],
)
def test_the_macos_active_sensor(attributes, in_a_meeting, break_at):
    def gone_off(office):
        return office.set(RADAR, "on").until(20).set(RADAR, "off", **attributes)

    assert gone_off(watching(RADAR).book(10, 60)).report.presence == in_a_meeting
    assert gone_off(watching(RADAR)).until(30).seen(kind="break") == [break_at]


@pytest.mark.parametrize("entity_id", [MOTION, ACTIVE])
def test_keeping_still_in_a_meeting_is_never_away(entity_id):
    office = watching(entity_id).book(1, 60)
    if entity_id == MOTION:
        office.set(MOTION, "on").set(MOTION, "off", device_class="motion")
    else:
        office.set(ACTIVE, office.now.isoformat())

    assert presences(office, 30, 59, 64, 70) == [*["uncertain"] * 3, "away"]


def test_a_call_with_hands_off_the_keys_is_followed_by_its_reminder():
    office = watching(ACTIVE)
    office.set(ACTIVE, (office.now - minutes(1)).isoformat())

    office.play([(0, CALL, "on"), (70, CALL, "off")], 200)

    assert (office.seen(), office.seen("channel")) == ([71], ["speech"])


def test_with_no_sensor_known_the_sit_is_forgotten_and_no_break_credited():
    office = Office().until(20).set(CHAIR, "unavailable")
    assert office.until(34.99).report.sitting_since == office.start
    assert office.until(35).report.sitting_since is None
    assert (office.report.breaks_today, office.report.sitting_today) == (0, 20)


@pytest.mark.parametrize("role", ["meeting", "presence", "focus", "away"])
@pytest.mark.parametrize(
    "state", ["InAMeeting", "In a meeting", "IN A CALL", "offhook", "PresentationMode"]
)
def test_a_status_that_names_a_call_is_one_in_any_role(role, state):
    office = Office(**{role: ["sensor.status"]}).set("sensor.status", state)

    assert (office.until(90).report.status, office.seen()) == ("meeting", [])


@pytest.mark.parametrize(
    ("role", "state", "shown"),
    [
        ("focus", "UrgentInterruptionsOnly", ("focus", "counting")),
        ("away", "BeRightBack", ("normal", "away")),
        ("away", "Be right back", ("normal", "away")),
        ("meeting", "Not in a call", ("normal", "counting")),
        ("meeting", "Busy", ("normal", "counting")),
    ],
)
def test_the_other_states_of_microsoft_365(role, state, shown):
    office = Office(**{role: ["sensor.status"]}).until(1).set("sensor.status", state)

    assert (office.report.current_work_state, office.report.status) == shown


@pytest.mark.parametrize(
    ("idle", "presence"), [([], "present"), (["sensor.pc"], "away")]
)
def test_a_bare_number_is_an_idle_time_if_they_said_so(idle, presence):
    office = Office(states={}, seat=[], presence=["sensor.pc"], signal_idle=idle)

    assert office.set("sensor.pc", "900").report.presence == presence
