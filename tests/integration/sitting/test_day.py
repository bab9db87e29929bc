"""Whole sits, from the chair to the speaker."""

import pytest

from tests.integration.fakes import Satellite, Signal


@pytest.mark.parametrize(
    ("profile", "minutes", "first_firm"),
    [
        ("balanced", [50, 75, 100, 138, 188, 238], 2),
        ("focus", [70, 100, 120, 165, 225, 285], 2),
        ("study", [45, 65, 85, 100, 140, 180], 3),
        ("gentle", [35, 55, 75, 100, 140, 180], 3),
    ],
)
async def test_the_ladder(home, office, profile, minutes, first_firm):
    await office.set_up(profile=profile)
    plan = (await home.call("get_status"))["plan"]

    await office.until(minutes[-1] + 1)

    levels = ["soft", *["standard"] * (first_firm - 1), *["firm"] * (6 - first_firm)]
    assert [line.at / 60 for line in office.speaker.heard] == minutes
    assert office.reminders() == office.reminders("sitting_minutes") == minutes
    assert office.reminders("level") == levels
    assert office.reminders("message") == office.speaker.said
    assert [(each["sitting_minutes"], each["level"]) for each in plan] == list(
        zip(minutes, levels, strict=True)
    )
    assert {line.volume for line in office.speaker.heard} == {0.2}
    assert office.phone.received == []


async def test_an_hour_away_leaves_no_reminder_waiting(home, office):
    await office.set_up()
    await office.until(45)
    await office.chair.set("off")
    await office.until(105)
    await office.chair.set("on")
    await office.until(160)

    assert office.reminders() == [155]
    assert [event["at"] / 60 for event in home.events("break")] == [47]


async def test_a_screen_locked_for_ten_seconds_keeps_the_count(home, clock, office):
    session = await home.add(Signal("sensor.sessionstate", "Unlocked"))
    await office.set_up(away=[session])
    await office.until(45)
    await session.set("Locked")
    assert office.sensor("status") == "away"
    await clock.advance(10)
    await session.set("Unlocked")
    await office.until(60)

    assert office.reminders() == [50]


@pytest.mark.parametrize(("start", "end"), [(40, 70), (5, 85)])
async def test_one_reminder_follows_a_call(home, office, start, end):
    await office.set_up()
    await office.until(start)
    await office.call.set("on")
    await office.until(end)
    await office.call.set("off")
    await office.until(end + 14)

    assert office.reminders() == [end + 1]
    assert office.reminders("category") == ["after_meeting"]
    assert home.events("break") == []


async def test_the_safeguard_reaches_a_call_in_silence(office):
    await office.set_up()
    await office.call.set("on")
    await office.until(170)

    assert [message["at"] / 60 for message in office.phone.received] == [100, 160]
    assert office.speaker.said == []


async def test_a_stuck_sensor_gets_six_reminders(home, clock, office):
    active = await home.add(Signal("binary_sensor.mac_active", "on"))
    await office.set_up(seat=[], presence=[active])
    await clock.advance(hours=14)

    assert len(office.speaker.said) == 6
    assert office.sensor("status") == "unanswered"
    assert office.sensor("next_reminder") == "unknown"


async def test_a_sensor_that_is_out_all_night_starts_the_morning_at_zero(
    home, clock, office, caplog
):
    await office.set_up()
    await office.until(30)
    await office.chair.drop_out()
    await clock.until("09:00")
    await office.chair.come_back()
    assert office.sensor("sitting_time") == "0"
    await clock.advance(minutes=60)

    assert office.reminders() == [24 * 60 + 50]
    assert office.reminders("level") == ["soft"]
    assert home.events("break") == []
    assert caplog.text.count("binary_sensor.chair is unavailable") == 1
    assert caplog.text.count("binary_sensor.chair is back") == 1


async def test_a_stretch_runs_outside_work_hours(home, clock, office):
    await office.chair.set("off")
    await office.set_up(work_start="09:00:00", work_end="17:00:00")
    await clock.until("21:00")
    await home.call("start_stretch")
    await clock.advance(minutes=6)

    assert office.speaker.said[-1] == "Back to it."
    assert office.sensor("status") == "off_hours"


async def test_standing_up_for_a_stretch_is_one_break(home, clock):
    desk = await home.add(Signal("sensor.desk_height", "0.7"))
    await home.add_person(
        work_start="08:00:00", work_end="17:00:00", desk_height=desk, standing_above=1
    )
    await clock.advance(minutes=40)
    await desk.set("1.1")
    await clock.advance(5)
    await home.call("start_stretch")
    await clock.advance(minutes=6)

    assert len(home.events("break")) == 1


async def test_a_line_is_not_spoken_to_someone_who_left_as_it_was_made(clock, office):
    office.voice.delay = 4
    await office.set_up()
    await clock.until(50 * 60 + 1)
    await office.chair.set("off")
    await office.until(51)
    assert (office.speaker.said, office.phone.received) == ([], [])

    await office.chair.set("on")
    await office.until(60)
    assert office.reminders("level") == ["soft"]
    assert office.reminders("sitting_minutes") == [53]


async def test_a_line_that_waits_for_a_satellite_yields_to_a_call(home, clock, office):
    satellite = await home.add(Satellite("desk"))
    await office.set_up(speaker=satellite)
    await clock.until(50 * 60 - 1)
    await satellite.set_state("listening")
    await clock.advance(5)
    await office.call.set("on")
    await satellite.set_state("idle")
    await office.until(60)
    assert (satellite.said, office.phone.received) == ([], [])

    await office.call.set("off")
    await office.until(65)
    assert [line.at / 60 for line in satellite.heard] == [61]


@pytest.mark.parametrize(
    ("entity_id", "before", "after", "minute"),
    [
        ("sensor.frontmost_app", "Code", "Mail", 47),
        ("timer.pomodoro", "active", "idle", 47),
        ("event.build", "unknown", "2026-03-02T17:47:00+00:00", 47),
        ("sensor.frontmost_app", "Code", "Code", 55),
        ("sensor.frontmost_app", "Code", "unavailable", 55),
        ("sensor.frontmost_app", "Code", "unknown", 55),
        ("sensor.frontmost_app", "unavailable", "Code", 55),
        ("sensor.frontmost_app", "unknown", "Code", 55),
    ],
)
async def test_what_is_a_breakpoint(home, office, entity_id, before, after, minute):
    signal = await home.add(Signal(entity_id, before))
    await office.set_up(breakpoints=[signal])
    await office.until(47)
    await signal.set(after, title="Another window")
    await office.until(60)

    assert office.reminders() == [minute]


async def test_two_languages_are_spoken_in_turn(office):
    await office.set_up(language="ja", second_language="en")
    await office.until(51)

    assert [line.language[:2] for line in office.speaker.heard] == ["ja", "en"]
    assert office.reminders("message") == ["\n".join(office.speaker.said)]


@pytest.mark.parametrize(
    ("back_at", "back_as", "minute"), [(53, "on", 71), (53, "off", 54), (69, "off", 55)]
)
async def test_a_call_outlasts_its_sensor_by_five_minutes(
    office, back_at, back_as, minute
):
    await office.set_up()
    await office.until(40)
    await office.call.set("on")
    await office.until(49)
    await office.call.set("unavailable")
    await office.until(52)
    await office.call.set("unknown")
    assert office.sensor("status") == "meeting"
    await office.until(back_at)
    await office.call.set(back_as)
    await office.until(70)
    await office.call.set("off")
    await office.until(75)

    assert office.reminders() == [minute]


async def test_a_call_sensor_that_drops_out_while_off_is_no_call(office):
    await office.set_up()
    await office.until(49)
    await office.call.drop_out()
    await office.until(60)

    assert [line.at / 60 for line in office.speaker.heard] == [50]
