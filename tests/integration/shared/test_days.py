"""A sick day that lasts for days and nights."""

from homeassistant.exceptions import ServiceValidationError
import pytest

from tests.integration.rest.words import GOT_IT, HOUR, NIGHT, SIP, recap, times

WORK = {"work_start": "09:00:00", "work_end": "17:00:00"}


async def is_resting(home):
    return (await home.call("get_status"))["resting"]


@pytest.mark.parametrize(
    ("option", "fields", "hours"),
    [
        (False, {}, 8),
        (True, {}, 14 * 24),
        (False, {"open_ended": True}, 14 * 24),
        (True, {"open_ended": False}, 8),
        (True, {"duration": {"hours": 3}}, 3),
    ],
)
async def test_how_long_it_lasts(home, clock, move_in, office, option, fields, hours):
    await move_in("Aki", office, rest_open_ended=option, hydration_channel="off")

    await home.call("start_rest", **fields)
    await clock.advance(hours=1)
    await home.restart()
    await clock.advance(days=15)

    assert [event["at"] / HOUR for event in home.events("ended")] == [hours]


async def test_a_running_one_can_be_left_open(home, clock, move_in, office):
    await move_in("Aki", office)
    await home.call("start_rest")

    await home.call("extend_rest", open_ended=True)
    await home.call("extend_rest")
    await home.call("start_rest")
    await clock.advance(days=5)

    assert await is_resting(home)
    assert "Quiet hours until you end them." in recap(home)
    await home.call("stop_rest")
    assert office.levels == (100, 0.5)


@pytest.mark.parametrize("action", ["start_rest", "extend_rest"])
async def test_two_lengths_are_refused(home, move_in, office, action):
    await move_in("Aki", office)
    await home.call("start_rest")
    before = home.stored()

    with pytest.raises(ServiceValidationError) as refused:
        await home.call(action, open_ended=True, duration={"hours": 1})

    assert refused.value.translation_key == "open_ended_and_duration"
    assert home.stored() == before


async def test_sips_on_the_phone_replace_each_other(
    home, clock, move_in, office, phone
):
    await move_in("Aki", office, phone=phone.action, hydration_channel="phone")

    await home.call("start_rest")
    await clock.advance(hours=7)

    assert (phone.messages, office.speaker.said) == ([SIP] * 3, [GOT_IT])
    (showing,) = phone.showing
    assert not any(word in str(showing).lower() for word in ("sick", "ill", "rest"))
    await home.call("stop_rest")
    assert phone.showing == []


@pytest.mark.usefixtures("users")
@pytest.mark.parametrize("fault", ["none is set", "it fails"])
async def test_a_sip_for_the_phone_is_never_shown_to_the_household(
    home, clock, move_in, office, phone, fault
):
    phone.fails = True
    chosen = {"phone": phone.action} if fault == "it fails" else {}
    await move_in("Aki", office, hydration_channel="phone", **chosen)

    await home.call("start_rest")
    await clock.advance(hours=3)

    assert home.notified == []


async def test_with_sips_off_only_a_promised_check_in_comes(
    home, clock, move_in, office
):
    await move_in("Aki", office, hydration_channel="off")

    await home.call("start_rest")
    assert not any("water" in line for line in recap(home))
    await clock.advance(hours=3)
    await home.call("check_on_me")
    await clock.advance(hours=6)

    assert times(office.speaker) == []
    assert times(office.speaker, "How are you feeling?") == [4]


@pytest.mark.home(start="2026-03-02 18:00")
@pytest.mark.parametrize("outage", [None, "restart", "power_cut"])
async def test_what_is_owed_waits_for_the_morning(home, clock, move_in, office, outage):
    lamp, speaker = office.lamp, office.speaker
    await move_in("Aki", office, **NIGHT)
    await home.call("start_rest")
    await clock.until("23:00")
    await lamp.by_hand(on=False)

    await clock.until("04:30")
    if outage:
        await getattr(home, outage)()
    assert not await is_resting(home)
    await lamp.by_hand(on=True)
    await clock.until("06:59")
    assert (lamp.brightness, speaker.volume) == (64, 0.15)

    await clock.until("07:01")
    assert (lamp.brightness, speaker.volume) == (100, 0.5)


@pytest.mark.home(start="2026-03-02 18:00")
async def test_asking_in_the_night_pays_at_once(home, clock, move_in, office):
    await move_in("Aki", office, **NIGHT)
    await home.call("start_rest")
    await clock.until("04:30")

    await home.call("stop_rest")

    assert office.levels == (100, 0.5)


@pytest.mark.parametrize("ending", ["stopped", "ran out"])
async def test_no_sitting_is_assumed_at_rest(home, clock, move_in, office, ending):
    await move_in("Aki", office, **WORK, seat=[])
    await home.call("start_rest", duration={"hours": 3 if ending == "ran out" else 8})

    await clock.until("12:00")
    await home.call("stop_rest" if ending == "stopped" else "resume_reminders")
    await clock.until("13:00")

    (reminder,) = home.events("reminder")
    assert (reminder["level"], reminder["sitting_minutes"]) == ("soft", 50)
    assert home.state("sensor.aki_sitting_today") == "60"


@pytest.mark.parametrize("lifted", [False, True])
async def test_a_day_in_a_sensors_sight_brings_no_reminder_until_50_minutes_after(
    home, clock, move_in, office, lifted
):
    await office.chair.set("on")
    await move_in("Aki", office)
    await home.call("start_rest")
    if lifted:
        await home.call("stop_quiet_hours")
    await clock.until("17:00")
    await home.call("resume_reminders")

    await clock.until("18:00")

    (reminder,) = home.events("reminder")
    assert (reminder["level"], reminder["sitting_minutes"]) == ("soft", 50)
