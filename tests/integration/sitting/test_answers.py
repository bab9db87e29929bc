"""Following a reminder by getting up, letting one go, and the focus timer."""

from homeassistant.exceptions import ServiceValidationError
import pytest

from tests.integration.fakes import Signal

POMODORO = {"state": "focus", "duration": {"minutes": 25}, "remind_at_end": True}


@pytest.mark.parametrize(
    ("role", "minute", "seconds", "followed"),
    [
        ("seat", 51, 31, True),
        ("seat", 54.9, 90, True),
        ("seat", 51, 29, False),
        ("seat", 55.5, 90, False),
        ("seat", 45, 90, False),
        ("presence", 51, 90, False),
    ],
)
async def test_getting_up_when_asked(office, clock, role, minute, seconds, followed):
    await office.set_up(**{"seat": []} | {role: [office.chair]})
    await office.until(minute)
    await office.chair.set("off")
    await clock.advance(seconds)
    await office.chair.set("on")
    await office.until(80)

    assert office.sensor("followed_today") == str(int(followed))
    assert office.reminders() == ([50] if followed else [50, 75])


async def test_one_that_is_let_go_changes_nothing_else(home, office):
    await office.set_up(reminder_channel="silent")
    await office.until(51)
    await home.call("dismiss_reminder")
    await office.until(52)
    assert office.phone.showing == []
    await office.until(76)

    assert (office.reminders(), office.sensor("breaks_today")) == ([50, 75], "0")


async def test_the_card_shows_a_spoken_one_for_five_minutes(office, connect):
    await office.set_up()
    card = connect()
    await card.ask("subscribe")
    await office.until(54.9)
    assert [card.views[-1]["reminder"]["message"]] == office.speaker.said
    await office.until(55.1)

    assert card.views[-1]["reminder"] is None


@pytest.mark.parametrize("has_desk", [True, False])
async def test_some_reminders_suggest_raising_a_desk(home, office, has_desk):
    desk = await home.add(Signal("sensor.height", "70"))
    await office.set_up(
        **{"desk_height": desk, "standing_above": 100} if has_desk else {}
    )
    for hour in range(1, 9):
        await office.until(hour * 55)
        await home.call("log_break")

    assert office.reminders("category").count("raise_desk") == has_desk
    assert {call.entity_id for call in home.calls} == {office.speaker.entity_id}


@pytest.mark.parametrize("start", [0, 52, 65])
@pytest.mark.parametrize("restart", [False, True])
async def test_a_timer_ends_with_the_only_reminder(home, office, start, restart):
    await office.set_up(breakpoints=[office.call])
    await office.until(start)
    earlier = office.reminders()
    await home.call("set_work_state", **POMODORO)
    await office.until(start + 22)
    await (home.restart() if restart else home.call("mark_breakpoint"))
    await office.until(start + 26)

    assert office.reminders() == [*earlier, start + 25]
    assert home.state("select.aki_work_state") == "auto"


@pytest.mark.parametrize(
    ("options", "before"),
    [
        ({"seat": []}, None),
        ({"seat": [], "assume_breaks": True, "work_days": ["mon"]}, None),
        ({"seat": [], "assume_breaks": True, "work_days": ["sun"]}, None),
        ({"work_days": ["sun"]}, None),
        ({}, "pause_reminders"),
        ({}, "day_off"),
    ],
)
async def test_a_timer_rings_where_no_other_reminder_would(
    home, office, options, before
):
    await office.set_up(**options)
    if before:
        await home.call(before)
    await home.call("set_work_state", **POMODORO)
    await office.until(26)
    await home.call("snooze")
    await office.until(70)

    assert (office.reminders(), len(office.speaker.said)) == ([25, 36], 2)


@pytest.mark.parametrize(
    ("action", "fields"),
    [
        ("set_work_state", {"state": "auto"}),
        ("set_work_state", {"state": "normal"}),
        ("pause_reminders", {}),
        ("start_quiet_hours", {}),
        ("start_rest", {}),
    ],
)
async def test_a_later_word_stops_the_timer(home, office, action, fields):
    await office.set_up()
    await home.call("set_work_state", **POMODORO)
    await home.call(action, **fields)
    await office.until(30)
    for undo in ("stop_rest", "stop_quiet_hours", "resume_reminders"):
        await home.call(undo)
    await office.until(45)

    assert office.reminders() == []


async def test_a_long_timer_brings_no_safeguard_through_a_pause(home, office):
    await office.set_up()
    await home.call("pause_reminders")
    await home.call("set_work_state", **POMODORO | {"duration": {"hours": 3}})
    await office.until(240)

    assert office.reminders() == [180]


async def test_a_timer_outlasts_a_stated_call(home, office):
    await office.set_up()
    await home.call("set_work_state", **POMODORO)
    await home.call("set_work_state", state="meeting")
    await office.until(10)
    await home.call("set_work_state", state="auto")
    await office.until(30)

    assert office.reminders() == [25]


async def test_one_that_is_answered_stays_so(home, office, connect):
    await office.set_up(reminder_channel="both")
    await office.until(50.002)
    await home.call("dismiss_reminder")
    await office.until(51)
    await home.restart()
    card = connect()
    await card.ask("subscribe")

    assert (card.views[-1]["reminder"], office.phone.showing) == (None, [])


@pytest.mark.parametrize(("signal", "expected"), [("chair", []), ("call", [36])])
async def test_a_timer_skips_an_empty_chair_and_waits_for_a_call(
    home, office, signal, expected
):
    await office.set_up()
    await home.call("set_work_state", **POMODORO)
    sensor = getattr(office, signal)
    flips = ("off", "on") if signal == "chair" else ("on", "off")
    for minute, state in zip((20, 35), flips, strict=True):
        await office.until(minute)
        await sensor.set(state)
    await office.until(45)

    assert office.reminders() == expected


@pytest.mark.parametrize(
    "fields", [{"state": "focus"}, {"state": "auto", "duration": 60}]
)
async def test_a_timer_needs_an_end(home, office, fields):
    await office.set_up()

    with pytest.raises(ServiceValidationError, match="a duration or until"):
        await home.call("set_work_state", remind_at_end=True, **fields)
    assert home.state("select.aki_work_state") == "auto"
