"""The public contract. Add to it freely, and rename nothing."""

from dataclasses import asdict
import json

from homeassistant.helpers import entity_registry as er, intent
import pytest

from custom_components.respite.core import vocabulary
from custom_components.respite.core.settings import Settings
from custom_components.respite.device_trigger import TRIGGERS
from tests.integration.fakes import Light, Phone, Signal
from tests.integration.metadata.files import SERVICES

SAMPLES = {
    "routine": "quick",
    "cues": [{"text": "Breathe.", "seconds": 30}],
    "speaker": "media_player.speaker",
    "duration": {"minutes": 15},
    "message": "Hello",
    "urgent": True,
    "body_areas": ["neck"],
    "remind_at_end": False,
    "until": "17:00",
    "state": "focus",
    "profile": "study",
    "language": "ja",
    "category": "firm",
    "count": 1,
    "open_ended": True,
    "areas": ["office"],
    "room": "office",
    "phone": "mobile_app_pixel",
}


@pytest.fixture
async def aki(home):
    chair = await home.add(Signal("binary_sensor.chair", "on"))
    wrists = {"name": "Wrists", "cues": [{"text": "Circle them.", "seconds": 10}]}
    return await home.add_person(seat=[chair], routines=[wrists])


def shape(value):
    """Return a value's keys, with the type of each leaf."""
    if isinstance(value, dict):
        return {key: shape(item) for key, item in value.items()}
    return [shape(value[0])] if isinstance(value, list) else type(value).__name__


@pytest.mark.usefixtures("aki")
async def test_actions(hass, snapshot):
    registered = hass.services.async_services_for_domain("respite")

    assert registered.keys() == SERVICES.keys()
    assert {
        action: ", ".join(described["fields"]) for action, described in SERVICES.items()
    } == snapshot


@pytest.mark.parametrize("action", SERVICES)
async def test_an_action_takes_each_field_that_it_describes(home, aki, action):
    await home.add(Signal("media_player.speaker", "idle"))
    await home.add(Phone())
    await home.call("start_rest")
    fields = SERVICES[action]["fields"]
    required = {name: SAMPLES[name] for name in fields if fields[name].get("required")}
    samples = SAMPLES | {"config_entry_id": aki.entry_id, "person": "Aki"}

    for name in fields:
        answer = await home.call(action, **required | {name: samples[name]})
        assert (answer is not None) == action.startswith("get_")


@pytest.mark.usefixtures("aki")
async def test_answers(home, snapshot):
    actions = ("get_status", "get_reminder_lines")

    assert {action: shape(await home.call(action)) for action in actions} == snapshot


@pytest.mark.usefixtures("aki")
async def test_events(home, clock, snapshot):
    await clock.advance(minutes=51)
    await home.call("start_stretch")
    await clock.advance(minutes=6)
    await home.call("start_rest", duration={"hours": 3})
    await clock.advance(hours=3)

    assert {
        f"{event['event_type']} {event['type']}": shape(
            {key: event[key] for key in event.keys() - {"at", "event_type"}}
        )
        for event in home.events()
    } == snapshot


async def test_entities(hass, aki, snapshot):
    entities = er.async_entries_for_config_entry(er.async_get(hass), aki.entry_id)

    assert {
        entity.entity_id: {
            "unique_id": entity.unique_id.replace(aki.entry_id, "<entry id>"),
            "enabled": not entity.disabled,
            "unit": entity.unit_of_measurement and str(entity.unit_of_measurement),
            "options": " ".join((entity.capabilities or {}).get("options", ())),
        }
        for entity in entities
    } == snapshot


def test_options_and_their_defaults(snapshot):
    assert json.loads(json.dumps(asdict(Settings()))) == snapshot


def test_named_values(snapshot):
    names = ("Category", "Channel", "EndReason", "Level", "Routine", "Tone")
    values = {name: " ".join(getattr(vocabulary, name)) for name in names}

    assert values | {"device triggers": " ".join(TRIGGERS)} == snapshot


@pytest.mark.usefixtures("aki")
async def test_websocket(home, hass, clock, connect, snapshot):
    await home.add(Light("lamp"))
    await home.add_person("Mia", rest_only=True, areas=[home.area("nursery")])
    await clock.advance(minutes=51)
    await home.call("start_rest", room="office")
    await home.call("start_stretch")
    socket = connect()
    await socket.ask("subscribe")

    assert {
        "commands": {
            name: sorted(map(str, schema.schema)) if schema else ["id", "type"]
            for name, (_, schema) in hass.data["websocket_api"].items()
            if name.startswith("respite/")
        },
        "view": shape(socket.views[-1]),
    } == snapshot


@pytest.mark.usefixtures("aki")
async def test_intents(hass, snapshot):
    assert {
        handler.intent_type: " ".join(sorted(map(str, handler.slot_schema)))
        for handler in intent.async_get(hass)
        if handler.intent_type.startswith("Respite")
    } == snapshot
