"""The reason for silence, and the two actions that answer."""

from datetime import datetime

import pytest

from custom_components.respite.core.vocabulary import Status
from tests.integration.fakes import Signal


async def test_the_status_gives_each_reason(home, clock, office):
    app = await home.add(Signal("sensor.app", "Code"))
    shift = await home.add(Signal("schedule.work", "on"))
    await office.set_up(breakpoints=[app], work_schedule=shift)
    await office.set_up("Ben", seat=[])
    aki = home.hass.config_entries.async_entries("respite")[0]
    seen = {home.state("sensor.ben_status")}

    def act(action, **data):
        return lambda: home.call(action, aki, **data)

    # Each reason outranks the one before, which still holds.
    for step, status in [
        (clock.settle, "counting"),
        (lambda: office.until(50), "waiting_for_breakpoint"),
        (act("snooze"), "snoozed"),
        (office.chair.drop_out, "uncertain"),
        (lambda: office.call.set("on"), "meeting"),
        (lambda: office.until(420), "unanswered"),
        (lambda: office.chair.come_back(state="off"), "away"),
        (lambda: shift.set("off"), "off_hours"),
        (act("start_quiet_hours"), "quiet"),
        (act("day_off"), "day_off"),
        (act("pause_reminders"), "paused"),
        (lambda: home.call("switch.turn_off", entity_id="switch.aki_reminders"), "off"),
        (act("start_stretch"), "stretching"),
    ]:
        await step()
        assert office.sensor("status") == status
        assert (await home.call("get_status", aki))["status"] == status
        seen.add(status)

    assert seen == set(Status)


async def test_with_no_signal_nothing_is_sent(office):
    await office.set_up(seat=[])
    await office.until(300)

    assert (office.sensor("status"), office.reminders()) == ("no_signal", [])


async def test_the_plan_is_what_then_happens(home, clock, office):
    await office.set_up()
    await office.until(52)
    await home.call("snooze", duration={"minutes": 40})
    answer = await home.call("get_status")
    plan = answer.pop("plan")
    assert office.sensor("next_reminder") == plan[0]["at"]
    await office.until(400)

    assert answer == {
        "status": "snoozed",
        "sitting_minutes": 52,
        "quiet": False,
        "stretching": False,
        "resting": False,
    }
    planned = [datetime.fromisoformat(each["at"]) - clock.start for each in plan]
    assert [at.total_seconds() / 60 for at in planned] == office.reminders()[1:]
    assert [each["level"] for each in plan] == office.reminders("level")[1:]


async def test_a_reminder_that_waits_for_a_meeting_has_no_time_yet(home, office):
    await office.set_up()
    await office.call.set("on")
    await office.until(60)

    assert office.sensor("next_reminder") == "unknown"
    assert (await home.call("get_status"))["plan"] == []


@pytest.mark.parametrize("action", ["pause_reminders", "day_off", "start_quiet_hours"])
async def test_there_is_no_plan_while_switched_off(home, office, action):
    await office.set_up()
    await home.call(action)

    assert (await home.call("get_status"))["plan"] == []


@pytest.mark.parametrize("language", ["en", "ja", "zh-Hans"])
async def test_reminder_lines(home, office, language):
    await office.set_up()

    async def lines(**data):
        answer = await home.call("get_reminder_lines", language=language, **data)
        return answer["lines"]

    everything, firm = await lines(), await lines(category="firm")
    assert len(set(everything)) == len(everything) >= 100
    assert len(firm) == 10
    assert set(firm) < set(everything)
    assert await lines(category="FIRM", count=3) == firm[:3]
    assert not any("{" in line for line in everything)


@pytest.mark.home(language="ja")
async def test_asking_for_lines_uses_none_up(home, office):
    await office.set_up()
    answer = await home.call("get_reminder_lines", category="minimal", count=1)
    await office.until(51)

    assert office.speaker.said == answer["lines"]
    assert not answer["lines"][0].isascii()
