"""What the automation editor finds for a person."""

from homeassistant.components.websocket_api import automation
from homeassistant.helpers import device_registry as dr, entity_registry as er
from homeassistant.helpers.service import async_get_all_descriptions
import pytest
from pytest_homeassistant_custom_component.common import async_mock_service

from tests.integration.fakes import Signal
from tests.integration.flows.driver import open_options

WRISTS = {"name": "Wrists", "cues": [{"text": "Circle them.", "seconds": 10}]}


@pytest.fixture
async def chair(home):
    return await home.add(Signal("binary_sensor.chair", "on"))


@pytest.fixture
async def aki(home, chair):
    return await home.add_person(seat=[chair], routines=[WRISTS])


@pytest.fixture
def target(hass, aki):
    [device] = dr.async_entries_for_config_entry(dr.async_get(hass), aki.entry_id)
    return {"device_id": [device.id]}


async def automate(home, domain, config):
    await home.clock.run(home.set_up(domain, {domain: config}))
    await home.clock.settle()


async def test_the_lists_by_target_have_respites(home, hass, target):
    triggers = automation.async_get_triggers_for_target(hass, target, True)
    conditions = automation.async_get_conditions_for_target(hass, target, True)

    assert "event.received" in await home.clock.run(triggers)
    assert await home.clock.run(conditions) == {
        f"respite.is_{each}"
        for each in ("quiet", "sitting", "in_meeting", "stretching")
    }


async def test_each_event_of_that_person_triggers(home, hass, clock, target):
    await home.add_person("Ben")
    calls = async_mock_service(hass, "test", "note")
    types = ["stretch_started", "stretch_cue", "stretch_ended", "reminder", "break"]
    trigger = {
        "trigger": "event.received",
        "target": target,
        "options": {"event_type": types},
    }
    note = {"action": "test.note", "data": {"of": "{{ trigger.to_state.attributes }}"}}
    await automate(
        home, "automation", {"triggers": trigger, "actions": note, "mode": "queued"}
    )

    await clock.advance(minutes=51)
    await home.call("log_break")
    for name in ("Ben", "Aki"):
        await home.call("start_stretch", name, routine="quick")
    await home.call("stop_stretch")

    seen = [call.data["of"] for call in calls]
    assert [each["event_type"] for each in seen] == [*types[3:], *types[:3]]
    assert (seen[0]["level"], seen[-1]["reason"]) == ("soft", "stopped")


async def test_the_event_entity_never_tells_of_a_sick_day(home, clock, aki):
    await home.call("start_rest")
    await clock.advance(hours=5)
    await home.call("stop_rest")

    assert len(home.events("started", "hydration", "ended")) == 4
    assert home.state("event.aki_activity") == "unknown"


@pytest.mark.parametrize(
    ("kind", "action", "data"),
    [
        ("is_quiet", "start_quiet_hours", {}),
        ("is_in_meeting", "set_work_state", {"state": "meeting"}),
        ("is_stretching", "start_stretch", {}),
    ],
)
async def test_a_condition_follows_the_person(home, hass, target, kind, action, data):
    calls = async_mock_service(hass, "test", "note")
    steps = [
        {"condition": f"respite.{kind}", "target": target},
        {"action": "test.note"},
    ]
    await automate(home, "script", {"check": {"sequence": steps}})

    await home.call("script.check")
    assert calls == []
    await home.call(action, **data)
    await home.call("script.check")
    assert len(calls) == 1


async def test_the_routine_list_follows_what_is_saved(home, hass, aki):
    async def offered():
        described = await home.clock.run(async_get_all_descriptions(hass))
        field = described["respite"]["start_stretch"]["fields"]["routine"]
        return field["selector"]["select"]["options"][3:]

    assert await offered() == ["mixed", "Wrists"]
    await (await open_options(home, aki, "own_words")).submit()
    assert await offered() == ["mixed"]


@pytest.mark.parametrize("domain", ["automation", "script"])
async def test_a_repair_names_what_used_a_deleted_stretch(home, aki, domain):
    steps = [
        {"action": "respite.start_stretch", "data": {"routine": name}}
        for name in ("wrists", "Quick", "{{ 'seated' }}")
    ]
    nested = [{"if": "{{ true }}", "then": steps}]
    configs = {
        "automation": {"alias": "Lunch", "triggers": [], "actions": nested},
        "script": {"lunch": {"alias": "Lunch", "sequence": nested}},
    }
    await automate(home, domain, configs[domain])
    assert home.repairs == {}

    await (await open_options(home, aki, "own_words")).submit()
    named = home.repairs["stretch_missing"].translation_placeholders
    assert named == {"callers": "- Lunch: **wrists**"}

    await (await open_options(home, aki, "own_words")).submit(routines=[WRISTS])
    assert home.repairs == {}


async def test_the_repair_follows_a_removed_person_and_a_deleted_script(
    home, hass, aki
):
    step = {"action": "respite.start_stretch", "data": {"routine": "Wrists"}}
    await automate(home, "script", {"lunch": {"sequence": [step]}})

    await home.clock.run(hass.config_entries.async_remove(aki.entry_id))
    assert list(home.repairs) == ["stretch_missing"]

    er.async_get(hass).async_remove("script.lunch")
    await home.clock.settle()
    assert home.repairs == {}
