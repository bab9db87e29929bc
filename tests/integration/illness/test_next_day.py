"""A sick day that ran out is no recovery."""

import re

import pytest

from tests.integration.fakes import Signal

from .conftest import WORKER, view_of

QUESTION = "Are you back at your desk today?"


@pytest.fixture
async def ran_out(home, clock, aki):
    await home.call("start_rest", room="bedroom")
    await clock.until("2026-03-03 09:30")


@pytest.mark.usefixtures("ran_out")
async def test_with_no_sign_reminders_stay_off_for_three_days(home, clock, phone):
    await home.power_cut(minutes=5)
    await clock.until("2026-03-05 23:00")
    assert (home.events("reminder"), phone.messages) == ([], [QUESTION] * 3)
    assert phone.showing == []
    assert "routines" not in home.stored()["respite"]["data"]

    await clock.until("2026-03-06 09:55")
    assert len(home.events("reminder")) == 1


@pytest.mark.usefixtures("ran_out")
@pytest.mark.parametrize(
    "sign",
    [
        "yes",
        "I'm feeling better",
        "I'm back at my desk",
        "resume_reminders",
        "start_stretch",
        "browser",
    ],
)
async def test_a_sign_of_being_back_brings_them_again(
    home, clock, phone, say, office, connect, sign
):
    if sign == "yes":
        await phone.tap(0)
    elif sign == "browser":
        tab = connect()
        await tab.ask("desk")
        await tab.ask("desk/state", state="active")
    elif " " in sign:
        assert await say(sign, office.satellite)
    else:
        await home.call(sign)

    assert QUESTION not in [each["message"] for each in phone.showing]
    assert home.state("sensor.aki_status") in ("counting", "stretching")


@pytest.mark.usefixtures("ran_out")
@pytest.mark.parametrize("by", ["phone", "voice"])
async def test_more_rest_is_in_the_same_room(
    home, clock, phone, say, office, bedroom, by
):
    if by == "phone":
        await phone.tap(1)
    else:
        await say("I'm still sick", office.satellite)
    await clock.until("11:45")

    assert (home.heard[-1].speaker, phone.showing) == (bedroom.satellite.entity_id, [])


async def test_a_sensor_tells_so_nobody_is_asked(home, clock, office, phone):
    chair = await home.add(Signal("binary_sensor.chair"))
    await home.add_person(
        seat=[chair], phone=phone.action, hydration_channel="off", **WORKER
    )
    await home.call("start_rest")
    await clock.until("2026-03-03 10:00")
    assert (home.state("sensor.aki_status"), phone.received) == ("away", [])

    await chair.set("on")
    await clock.until("10:55")

    assert len(home.events("reminder")) == 1


async def test_to_another_user_it_is_any_day_off(home, clock, users, office, connect):
    resident = await home.add(Signal("person.aki", "home", user_id=users["aki"].id))
    aki = await home.add_person(person=resident, **WORKER)

    async def seen_by_ben():
        view = await view_of(connect("ben"), aki)
        states = home.hass.states.async_all(["sensor", "switch", "select"])
        told = (view, [(each.state, each.attributes) for each in states])
        return re.sub(r"[\d-]{10}T([\d:]{5})[^']*", r"\1", str(told))

    await clock.until("2026-03-03 08:00")
    await home.call("day_off")
    await clock.until("11:00")
    day_off = await seen_by_ben()
    await clock.until("2026-03-04 09:00")
    await home.call("start_rest")
    await clock.until("2026-03-05 11:00")

    assert "day_off" in day_off
    assert await seen_by_ben() == day_off
    assert (await view_of(connect("aki"), aki))["after_rest"]


@pytest.mark.parametrize("lit_until", [None, "12:00", "23:00"])
async def test_the_bedside_lamp_comes_on_dim_each_night_until_they_are_back(
    home, clock, aki, office, bedroom, lit_until
):
    async def switched_on(room):
        await room.lamp.by_hand(on=False)
        await room.lamp.by_hand(on=True, brightness=255)
        await clock.advance(minutes=1)
        return room.lamp.brightness

    await bedroom.lamp.by_hand(on=bool(lit_until))
    await home.call("start_rest", room="bedroom")
    await clock.until(lit_until or "12:00")
    assert bedroom.lamp.brightness == 64 or not lit_until
    await bedroom.lamp.by_hand(on=False)

    for _ in range(2):
        await clock.until("03:00")
        assert (await switched_on(bedroom), await switched_on(office)) == (64, 255)
        await home.power_cut(minutes=2)
        await clock.advance(minutes=2)
        assert bedroom.lamp.brightness == 64
        await clock.until("12:00")
        assert await switched_on(bedroom) == 255

    await home.call("resume_reminders")
    await clock.until("03:00")
    assert await switched_on(bedroom) == 255


@pytest.mark.usefixtures("ran_out")
async def test_they_can_still_go_to_sleep(say, bedroom):
    assert await say("I'm going back to bed", bedroom.satellite) == "Quiet until 12:30."


async def test_a_call_from_bed_is_no_return(home, clock, office):
    call = await home.add(Signal("binary_sensor.microphone"))
    await home.add_person(meeting=[call], **WORKER)
    await home.call("start_rest")
    await clock.until("2026-03-03 09:10")

    for state in ("on", "off"):
        await call.set(state)
        await clock.advance(minutes=3)
    await clock.until("17:00")

    assert home.events("reminder") == []


async def test_nobody_is_asked_on_the_day_they_fell_ill(home, clock, aki, phone):
    await home.call("start_rest", duration={"hours": 1})
    await clock.until("2026-03-03 08:59")
    assert phone.received == []

    await clock.until("09:01")
    [data] = [each["data"] for each in phone.received]
    assert (data["push"]["sound"], data["importance"]) == ("none", "low")
    # A low importance would silence whatever else shared the channel.
    assert data["channel"] == "Respite silent notifications"


@pytest.mark.home(start="2026-03-06 10:00")
async def test_a_weekend_is_no_day_off(home, clock, office):
    await home.add_person(work_days=["mon", "fri"], **WORKER)
    await home.call("start_rest")

    for moment in ("18:01", "12:00"):
        await clock.until(moment)
        assert home.state("sensor.aki_status") == "off_hours"


async def test_the_cards_more_rest_is_where_it_was_said(home, clock, aki, bedroom, say):
    await say("I'm sick", bedroom.satellite)
    await clock.until("2026-03-03 09:30")

    await home.call("start_rest")
    await clock.until("11:45")

    assert {line.speaker for line in home.heard} == {bedroom.satellite.entity_id}
