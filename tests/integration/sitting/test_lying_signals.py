"""Signals that lie, as they reach Respite through Home Assistant."""

from homeassistant.const import EVENT_STATE_CHANGED
import pytest
from pytest_homeassistant_custom_component.common import async_capture_events

from tests.integration.fakes import Signal

NO_SENSOR = {"seat": [], "work_start": "09:00", "work_end": "17:00"}


@pytest.mark.parametrize(
    ("state", "attributes", "presence"),
    [
        ("Garden office", {}, "present"),
        ("Shed", {"in_zones": ["zone.shed", "zone.home"]}, "present"),
        ("Bakery", {"in_zones": ["zone.bakery"]}, "away"),
        ("not_home", {}, "away"),
    ],
)
async def test_a_zone_inside_the_home_zone_is_home(
    home, office, state, attributes, presence
):
    for name, north, radius in (
        ("Home", 0, 100),
        ("Garden office", 0.0004, 10),
        ("Bakery", 0.01, 10),
    ):
        place = {"latitude": 50 + north, "longitude": 8, "radius": radius}
        entity_id = f"zone.{name.lower().replace(' ', '_')}"
        home.hass.states.async_set(entity_id, "0", place | {"friendly_name": name})
    resident = await home.add(Signal("person.aki", state, **attributes))

    await office.set_up(person=resident, **NO_SENSOR)

    assert office.sensor("presence") == presence


async def test_a_call_is_still_at_home_while_the_position_drifts(home, clock, office):
    resident = await home.add(Signal("person.aki", "not_home"))
    await office.set_up(person=resident)
    ben = await home.add_person("Ben", speaker=office.speaker)
    await office.call.set("on")

    await home.call("announce", ben, message="Lunch is ready.")
    await clock.advance(30)

    assert office.speaker.said == []


async def test_a_slow_reporter_is_learned(home, clock, office):
    computer = await home.add(Signal("sensor.pc_lastactive", clock.now.isoformat()))
    await office.set_up(seat=[], presence=[computer])

    for minute in range(5, 105, 5):
        await office.until(minute)
        await computer.set(clock.now.isoformat())
    await office.until(102)

    assert (office.reminders(), home.events("break")) == ([50, 75, 100], [])


@pytest.mark.parametrize("own_call", [False, True])
async def test_a_stretch_that_runs_during_a_call_is_no_break(home, office, own_call):
    await office.set_up()
    await office.until(20)
    await office.call.set("on" if own_call else "off")

    await home.call("start_stretch")
    await office.until(21)
    await office.call.set("off")
    await office.until(30)

    expected = ["0", "0", "30"] if own_call else ["1", "1", "5"]
    figures = ("breaks_today", "stretches_today", "sitting_time")
    assert list(map(office.sensor, figures)) == expected


@pytest.mark.parametrize(("radar", "music"), [("on", "playing"), ("off", "paused")])
async def test_music_resumes_if_they_are_home(home, office, radar, music):
    resident = await home.add(Signal("person.aki", "home"))
    await office.speaker.by_hand(state="playing")
    sensor = await home.add(Signal("binary_sensor.radar", "on"))
    await office.set_up(person=resident, presence=[sensor])
    await home.call("start_stretch")
    await office.chair.set("off")
    await office.until(3)

    await sensor.set(radar)
    await resident.set("not_home")
    await office.until(6)

    assert office.speaker.state == music


@pytest.mark.parametrize("role", ["seat", "meeting", "focus", "quiet_schedule"])
@pytest.mark.parametrize("seconds", [1, 7])
async def test_a_flapping_sensor_flaps_no_entity(home, clock, office, role, seconds):
    sensor = await home.add(Signal("binary_sensor.flaky", "on"))
    await office.set_up(**{role: sensor if role == "quiet_schedule" else [sensor]})

    async def flap(minutes):
        for _ in range(minutes * 60 // seconds):
            await sensor.set("off" if sensor.state == "on" else "on")
            await clock.advance(seconds)

    await flap(1)
    changes = async_capture_events(home.hass, EVENT_STATE_CHANGED)
    await flap(10)
    assert sum(".aki_" in each.data["entity_id"] for each in changes) <= 45

    for state in ("off", "on"):
        await sensor.set(state)
        await clock.advance(15)
        assert office.sensor("status") == (await home.call("get_status"))["status"]


async def test_a_command_and_another_signal_show_at_once_meanwhile(home, clock, office):
    await office.set_up()
    for state in ("off", "on") * 10:
        await office.chair.set(state)
        await clock.advance(1)

    await office.call.set("on")
    assert office.sensor("status") == "meeting"
    await home.call("pause_reminders")
    assert office.sensor("status") == "paused"


async def test_the_card_is_told_which_signal_decided(home, office, connect):
    phone = await home.add(Signal("sensor.activity", "Walking"))
    await office.set_up(away=[phone])
    await office.until(46)

    card = connect()
    await card.ask("subscribe")

    named = [card.views[-1][key] for key in ("decided_by", "stuck")]
    assert [each["entity_id"] for each in named] == [
        "binary_sensor.chair",
        "sensor.activity",
    ]


@pytest.mark.parametrize("channel", ["speech", "silent"])
async def test_a_nudge_takes_the_reminders_channel(home, office, channel):
    await office.set_up(eye_minutes=20, reminder_channel=channel)

    await office.until(41)

    told = home.events("nudge")
    assert [(e["kind"], e["channel"]) for e in told] == [("eyes", channel)] * 2
    reached = office.speaker.said if channel == "speech" else office.phone.messages
    assert reached == [each["message"] for each in told]
    assert len(office.phone.showing) == (channel == "silent")


async def test_a_nudge_is_dropped_when_a_call_begins_before_it_plays(home, office):
    office.voice.delay = 5
    await office.set_up(eye_minutes=20)
    await office.until(20.02)

    await office.call.set("on")
    await office.until(25)

    assert (office.speaker.said, office.phone.messages) == ([], [])
    assert home.events("nudge") == []
