"""Device triggers, attached by real automations."""

from homeassistant.components.device_automation import DeviceAutomationType
from homeassistant.helpers import device_registry as dr
import pytest
from pytest_homeassistant_custom_component.common import (
    async_capture_events,
    async_get_device_automations,
)

from custom_components.respite.device_trigger import async_get_trigger_capabilities
from tests.integration.fakes import Light, Player, Signal, Voice

TYPES = [
    "stretch_started",
    "stretch_cue",
    "stretch_ended",
    "reminder",
    "break",
    "nudge",
    "rest_started",
    "rest_hydration",
    "rest_ended",
]


def device_of(hass, person):
    [device] = dr.async_entries_for_config_entry(dr.async_get(hass), person.entry_id)
    return device.id


async def automate(home, device_id, types, **narrowed):
    """Return a list that fills with an event for each trigger that fires."""
    base = {"trigger": "device", "domain": "respite", "device_id": device_id}
    data = {"id": "{{ trigger.id }}", "data": "{{ trigger.event.data | to_json }}"}
    automation = {
        "triggers": [{**base, "type": kind, "id": kind, **narrowed} for kind in types],
        "actions": [{"event": "fired", "event_data": data}],
        "mode": "parallel",
    }
    await home.clock.run(home.set_up("automation", {"automation": automation}))
    return async_capture_events(home.hass, "fired")


async def test_a_person_offers_every_moment(home, hass):
    aki = await home.add_person()
    await home.set_up("device_automation")

    triggers = await async_get_device_automations(
        hass, DeviceAutomationType.TRIGGER, device_of(hass, aki)
    )

    assert [t["type"] for t in triggers if t["domain"] == "respite"] == TYPES


async def test_each_moment_fires_for_its_own_person(home, hass, clock):
    chair = await home.add(Signal("binary_sensor.chair", "on"))
    speaker = await home.add(Player("speaker"))
    await home.add(Voice())
    aki = await home.add_person("Aki", seat=[chair], speaker=speaker)
    ben = await home.add_person("Ben")
    fired = await automate(home, device_of(hass, aki), TYPES)

    await home.call("start_stretch", ben)
    await home.call("start_rest", ben)
    await clock.advance(minutes=51)
    await home.call("log_break", aki)
    await home.reload(aki)
    await home.call("start_stretch", aki)
    await clock.advance(20)
    await home.call("stop_stretch", aki)
    await home.call("start_rest", aki, duration={"hours": 3})
    await clock.advance(hours=4)

    assert [event.data["id"] for event in fired][:8] == [
        *("reminder", "break", "stretch_started", "stretch_cue", "stretch_ended"),
        *("rest_started", "rest_hydration", "rest_ended"),
    ]
    assert fired[0].data["data"]["sitting_minutes"] == 50


@pytest.mark.parametrize(
    ("narrowed", "kinds"),
    [
        ({}, ["eyes", "water"]),
        ({"kind": []}, ["eyes", "water"]),
        ({"kind": "Water"}, ["water"]),
        ({"kind": ["eyes", "sit_down"]}, ["eyes"]),
    ],
)
async def test_a_nudge_trigger_can_be_narrowed(home, hass, clock, narrowed, kinds):
    chair = await home.add(Signal("binary_sensor.chair", "on"))
    aki = await home.add_person(seat=[chair], eye_minutes=20, water_minutes=30)
    fired = await automate(home, device_of(hass, aki), ["nudge"], **narrowed)

    await clock.advance(minutes=35)

    assert [event.data["data"]["kind"] for event in fired] == kinds


async def test_a_reminder_trigger_can_be_narrowed(home, hass, clock):
    chair = await home.add(Signal("binary_sensor.chair", "on"))
    aki = await home.add_person(seat=[chair])
    fired = await automate(home, device_of(hass, aki), ["reminder"], level="firm")

    await clock.advance(minutes=101)

    assert [event.data["data"]["sitting_minutes"] for event in fired] == [100]


@pytest.mark.home(language="ja")
async def test_the_editor_is_given_labels(home, hass):
    await home.add_person()

    offered = await async_get_trigger_capabilities(hass, {"type": "reminder"})

    (picker,) = offered["extra_fields"].schema.values()
    assert picker.config["options"][0] == {"value": "soft", "label": "控えめ"}


async def test_a_rest_trigger_leaves_no_recorded_word_of_its_event(home, hass):
    aki = await home.add_person()
    await automate(home, device_of(hass, aki), ["rest_started"])
    recorded = async_capture_events(hass, "automation_triggered")

    await home.call("start_rest")

    assert [event.data["source"] for event in recorded] == ["Respite"]


async def test_an_automation_that_is_off_no_longer_fires(home, hass):
    aki = await home.add_person()
    fired = await automate(home, device_of(hass, aki), ["stretch_started"])

    await home.call("automation.turn_off", entity_id="all")
    await home.call("start_stretch")

    assert not fired


async def test_a_device_that_is_no_person_is_refused(home, caplog):
    lamp = await home.add(Light("lamp"))
    await home.add_person()
    fired = await automate(home, lamp.device_id, ["stretch_started"])

    await home.call("start_stretch")

    assert not fired
    assert "Respite does not know this person" in caplog.text
