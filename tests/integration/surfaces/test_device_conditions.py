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


REFUSED = {"error": "In 'respite' condition: this user may not ask that"}


@pytest.fixture
async def tied(home, hass, users):
    """Return a function that writes a condition about someone with an account."""
    await home.set_up("websocket_api")
    resident = await home.add(Signal("person.aki", "home", user_id=users["aki"].id))
    device = device_of(hass, await home.add_person("Aki", person=resident))
    base = {"condition": "device", "domain": "respite", "device_id": device}
    return lambda kind: base | {"type": kind}


async def answers_over_a_sick_day(home, socket, condition):
    assert (await socket.send("subscribe_condition", condition=condition))["success"]
    for action in ("start_rest", "stop_rest"):
        await home.call(action)
        await home.clock.advance(5)
    socket.connection.async_handle_close()
    return socket.views


@pytest.mark.parametrize(
    ("user", "kind"),
    [("aki", "is_resting"), ("admin", "is_resting"), ("ben", "is_quiet")],
)
async def test_a_user_follows_what_they_may_know(home, tied, connect, user, kind):
    answers = await answers_over_a_sick_day(home, connect(user), tied(kind))

    assert [answer["result"] for answer in answers] == [False, True, False]


@pytest.mark.parametrize(
    ("user", "kind"),
    [("ben", "is_resting"), ("reader", "is_resting")]
    + [("outsider", kind) for kind in TYPES],
)
async def test_a_user_is_refused_the_rest_throughout(home, tied, connect, user, kind):
    assert await answers_over_a_sick_day(home, connect(user), tied(kind)) == [REFUSED]


@pytest.mark.parametrize("joint", ["and", "or", "not"])
async def test_a_condition_inside_another_is_refused_too(home, tied, connect, joint):
    nested = {"condition": joint, "conditions": [tied("is_resting")]}

    [answer] = await answers_over_a_sick_day(home, connect("ben"), nested)

    assert REFUSED["error"] in answer["error"]


async def test_an_automation_that_another_user_sets_off_is_told_the_truth(
    home, hass, tied, connect
):
    resting = tied("is_resting")
    rule = {
        "triggers": {"trigger": "state", "entity_id": "input_boolean.bell"},
        "conditions": resting,
        # A step's condition is built at its first run, which is Ben's.
        "actions": [resting, {"delay": 2}, {"if": resting, "then": {"event": "skip"}}],
    }
    await home.set_up("input_boolean", {"input_boolean": {"bell": {}}})
    await home.set_up("automation", {"automation": rule})
    cancelled = async_capture_events(hass, "skip")
    await home.call("start_rest")

    await connect("ben").send(
        "call_service",
        domain="input_boolean",
        service="toggle",
        target={"entity_id": "input_boolean.bell"},
    )
    await home.clock.advance(5)

    assert len(cancelled) == 1
