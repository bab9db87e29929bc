"""A browser as the desk: what it senses, and who may report that."""

from homeassistant.const import EVENT_STATE_CHANGED
import pytest
from pytest_homeassistant_custom_component.common import async_capture_events

from tests.integration.fakes import Signal
from tests.integration.fakes.browser import Tab

HOURS = {"work_start": "09:00:00", "work_end": "17:00:00", "assume_breaks": True}


def reminders(home):
    return [round(event["at"] / 60) for event in home.events("reminder")]


def figures(home):
    return home.state("sensor.aki_status"), int(home.state("sensor.aki_breaks_today"))


@pytest.mark.usefixtures("aki")
async def test_a_reminder_comes_once_to_one_tab(home, clock, phone, open_tab):
    first, second = await open_tab(), await open_tab()
    await clock.advance(minutes=51)

    [event] = home.events("reminder")
    [shown] = first.views + second.views
    assert reminders(home) == [50]
    assert (shown["type"], shown["message"]) == ("show", event["message"])
    assert [each["id"] for each in shown["buttons"]] == ["stretch", "snooze", "done"]
    assert (phone.received, home.notified) == ([], [])


@pytest.mark.usefixtures("aki")
@pytest.mark.parametrize(
    ("state", "at", "minutes", "breaks"),
    [
        ("idle", 30, 3, 0),
        ("idle", 30, 4.5, 1),
        ("idle", 55, 1.5, 0),
        ("idle", 55, 2.5, 1),
        ("locked", 30, 1.5, 0),
        ("locked", 30, 2.5, 1),
    ],
)
async def test_what_is_a_break(home, clock, open_tab, state, at, minutes, breaks):
    tab = await open_tab()
    await clock.advance(minutes=at)
    await tab.set(state)
    await clock.advance(minutes=minutes)
    await tab.set("active")

    assert figures(home) == ("counting", breaks)


@pytest.mark.usefixtures("aki")
@pytest.mark.parametrize("leave", ["idle", "locked", Tab.close])
async def test_no_reminder_follows_them_out(home, clock, phone, open_tab, leave):
    tab = await open_tab()
    await clock.advance(minutes=49.5)
    await tab.set(leave) if isinstance(leave, str) else leave(tab)
    await clock.advance(hours=3)

    assert (reminders(home), phone.received, figures(home)) == ([], [], ("away", 1))


@pytest.mark.usefixtures("aki")
@pytest.mark.parametrize("seconds", [1, 110])
async def test_a_reload_or_a_short_drop_is_no_break(home, clock, open_tab, seconds):
    tab = await open_tab()
    await clock.advance(minutes=30, seconds=59)
    tab.close()
    await clock.advance(seconds)
    assert figures(home) == ("counting", 0)
    await open_tab()
    await clock.until(51 * 60)

    assert reminders(home) == [50]


@pytest.mark.parametrize("restart", [False, True])
async def test_a_silent_tab_outweighs_work_hours_for_a_week(
    home, clock, open_tab, restart
):
    await home.add_person(**HOURS)
    tab = await open_tab("awake")
    await clock.advance(minutes=20)
    tab.sleep()
    await clock.advance(minutes=4)
    assert figures(home) == ("away", 1)
    if restart:
        await home.restart()

    await clock.advance(days=6)
    assert reminders(home) == []
    await clock.advance(days=2)
    assert reminders(home)


async def test_switching_it_off_leaves_the_work_hours(home, clock, open_tab):
    await home.add_person(**HOURS)
    tab = await open_tab()
    assert (await tab.ask("desk/stop"))["success"]
    tab.close()
    await home.restart()
    await clock.advance(minutes=101)

    assert reminders(home) == [50, 100]


async def test_the_count_outlasts_a_restart_and_a_reload(home, clock, aki, open_tab):
    tab = await open_tab()
    await clock.advance(minutes=20)
    tab.close()
    await home.restart(minutes=2)
    await clock.advance(70)
    tab = await open_tab()
    await home.reload(aki)
    await clock.until(51 * 60)

    assert (reminders(home), len(tab.lines("show"))) == ([50], 1)


@pytest.mark.parametrize(
    ("options", "uses_page", "expected"),
    [({}, False, []), ({}, True, [50]), (HOURS, False, [50, 100, 150])],
)
async def test_awake_needs_work_hours_or_input(
    home, clock, open_tab, options, uses_page, expected
):
    await home.add_person(**options)
    tab = await open_tab("awake")
    if uses_page:
        await tab.set("active")
        await tab.set("awake")
    await tab.ask("subscribe")
    await clock.advance(minutes=151)

    assert (reminders(home), figures(home)[1]) == (expected, 0)
    assert tab.views[-1]["sitting_assumed"]


@pytest.mark.parametrize("role", ["seat", "presence"])
async def test_a_real_sensor_outweighs_awake_and_silence(
    home, clock, phone, open_tab, role
):
    sensor = await home.add(Signal("binary_sensor.desk", "off"))
    await home.add_person(phone=phone.action, **HOURS, **{role: [sensor]})
    tab = await open_tab("awake")
    assert home.state("sensor.aki_status") == "away"

    tab.sleep()
    await sensor.set("on")
    await clock.advance(minutes=51)
    assert (len(phone.received), tab.views) == (1, [])


@pytest.mark.usefixtures("aki")
@pytest.mark.parametrize("other", ["locked", "idle", "awake"])
async def test_of_two_computers_the_one_in_use_counts(home, clock, open_tab, other):
    used, left = await open_tab(), await open_tab(other)
    await clock.advance(minutes=51)

    assert (len(used.lines("show")), left.views) == (1, [])


async def test_a_computer_that_is_only_awake_hides_no_break(home, clock, open_tab):
    await home.add_person(**HOURS)
    used, left = await open_tab(), await open_tab("awake")
    await clock.advance(minutes=30)
    await used.set("locked")
    await clock.advance(hours=2)

    assert (figures(home), left.views) == (("away", 1), [])


@pytest.mark.usefixtures("aki")
@pytest.mark.parametrize("restart", [False, True])
async def test_input_counts_after_its_tab_has_gone(home, clock, open_tab, restart):
    pinned, used = await open_tab("awake"), await open_tab("awake")
    await used.set("active")
    await used.set("awake")
    await clock.advance(minutes=10)
    used.close()
    if restart:
        pinned.close()
        await home.restart()
        await open_tab("awake")
    await clock.until(55 * 60)

    assert reminders(home) == [50]


async def test_a_report_records_and_writes_nothing(home, hass, clock, aki, open_tab):
    tab = await open_tab()
    await tab.set("locked")
    await clock.advance(minutes=10)
    changes, written = async_capture_events(hass, EVENT_STATE_CHANGED), aki.modified_at
    await clock.advance(hours=2)

    assert (changes, aki.modified_at) == ([], written)


@pytest.mark.usefixtures("aki")
async def test_a_computer_that_is_found_idle_starts_no_sit(home, open_tab):
    await open_tab("idle")

    assert home.state("sensor.aki_sitting_since") == "unknown"


@pytest.mark.parametrize("user", ["ben", "reader", "outsider"])
@pytest.mark.parametrize(
    ("command", "fields"),
    [("desk", {}), ("desk/state", {"state": "active"}), ("desk/stop", {})],
)
async def test_it_takes_the_right_to_control(
    home, hass, users, connect, user, command, fields
):
    hass.states.async_set("person.aki", "home", {"user_id": users["aki"].id})
    await home.add_person(person="person.aki")

    refused = await connect(user).ask(command, **fields)

    assert refused["error"]["translation_key"] == "not_allowed"
    assert home.state("sensor.aki_status") == "no_signal"


@pytest.mark.usefixtures("aki")
@pytest.mark.parametrize(
    ("command", "fields"), [("desk", {}), ("desk/state", {"state": "active"})]
)
async def test_a_flood_is_refused_for_a_while(clock, connect, command, fields):
    socket = connect()
    answers = [await socket.ask(command, **fields) for _ in range(31)]
    await clock.advance(30)

    assert [each["success"] for each in answers] == [True] * 30 + [False]
    assert answers[-1]["error"]["translation_key"] == "too_many_reports"
    assert (await socket.ask(command, **fields))["success"]


@pytest.mark.usefixtures("aki")
@pytest.mark.parametrize("hours", [-3, 3])
async def test_a_step_of_the_clock_is_no_absence(home, clock, open_tab, hours):
    await open_tab()
    await clock.advance(minutes=10)
    clock.set_wall_clock(hours=hours)
    await clock.advance(minutes=5)

    assert figures(home) == ("counting", 0)
