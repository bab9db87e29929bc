"""Device conditions in real scripts, and what an area does not catch."""

from homeassistant.components.device_automation import DeviceAutomationType
from homeassistant.config_entries import ConfigEntryDisabler
from homeassistant.helpers import device_registry as dr, target
import pytest
from pytest_homeassistant_custom_component.common import (
    async_capture_events,
    async_get_device_automations,
)

from tests.integration.fakes import Signal

from .test_device_triggers import device_of

TYPES = ["is_quiet", "is_sitting", "is_in_meeting", "is_stretching", "is_resting"]


@pytest.fixture
async def chair(home):
    return await home.add(Signal("binary_sensor.chair"))


@pytest.fixture
async def aki(home, chair):
    await home.add_person("Ben")
    return await home.add_person("Aki", seat=[chair])


@pytest.fixture
async def passing(home, hass, aki):
    """Return a function that lists the conditions that pass, and "not" if one fails."""
    base = {
        "condition": "device",
        "domain": "respite",
        "device_id": device_of(hass, aki),
    }
    tests = {kind: base | {"type": kind} for kind in TYPES}
    tests["not resting"] = {"not": [tests["is_resting"]]}
    steps = [
        {"if": [test], "then": [{"event": "passed", "event_data": {"name": name}}]}
        for name, test in tests.items()
    ]
    await home.set_up("script", {"script": {"check": {"sequence": steps}}})
    passed = async_capture_events(hass, "passed")

    async def check():
        passed.clear()
        await home.call("script.check")
        return [event.data["name"] for event in passed]

    return check


async def test_a_person_offers_them(home, hass, aki):
    await home.set_up("device_automation")

    offered = await async_get_device_automations(
        hass, DeviceAutomationType.CONDITION, device_of(hass, aki)
    )

    assert [each["type"] for each in offered if each["domain"] == "respite"] == TYPES


@pytest.mark.parametrize(
    ("action", "fields", "expected"),
    [
        ("start_quiet_hours", {}, ["is_quiet", "not resting"]),
        ("set_work_state", {"state": "meeting"}, ["is_in_meeting", "not resting"]),
        ("start_stretch", {}, ["is_stretching", "not resting"]),
        ("start_rest", {}, ["is_quiet", "is_resting"]),
    ],
)
async def test_each_follows_its_own_person(
    home, aki, passing, action, fields, expected
):
    await home.call(action, **fields)
    assert await passing() == ["not resting"]

    await home.call(action, aki, **fields)
    assert await passing() == expected


async def test_sitting_follows_the_chair_even_while_paused(home, aki, chair, passing):
    await home.call("pause_reminders", aki)

    await chair.set("on")
    assert "is_sitting" in await passing()
    await chair.set("off")
    assert "is_sitting" not in await passing()


async def test_nothing_is_known_of_one_who_is_not_loaded(home, hass, aki, passing):
    await home.call("start_rest", aki)

    await hass.config_entries.async_unload(aki.entry_id)
    assert await passing() == []

    await hass.config_entries.async_set_disabled_by(
        aki.entry_id, ConfigEntryDisabler.USER
    )
    assert await passing() == ["not resting"]


@pytest.mark.parametrize(
    "action", ["switch.turn_off", "switch.turn_on", "homeassistant.toggle"]
)
async def test_an_action_aimed_at_their_area_catches_nothing(home, hass, aki, action):
    dr.async_get(hass).async_update_device(device_of(hass, aki), area_id="office")
    before = [state.state for state in hass.states.async_all("switch")]

    await home.call(action, area_id="office")

    assert [state.state for state in hass.states.async_all("switch")] == before
    area = target.TargetSelection({"area_id": "office"})
    caught = target.async_extract_referenced_entity_ids(
        hass, area
    ).indirectly_referenced
    assert not [each for each in caught if each.startswith(("switch.", "select."))]
