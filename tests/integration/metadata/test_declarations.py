"""The static files say what the declarations say."""

from dataclasses import MISSING

from homeassistant.helpers.selector import validate_selector
from homeassistant.helpers.service import async_get_all_descriptions
import pytest

from custom_components.respite.core.lines import LINES, Fallback
from custom_components.respite.core.specs import SPECS
from custom_components.respite.dispatch.actions import ACTIONS
from custom_components.respite.home.languages import load_phrasebooks
from custom_components.respite.voice.understanding.requests import Ask, Request

from .files import ENGLISH, SERVICES, read_json


def test_each_action_has_a_description_an_icon_and_a_name():
    icons = read_json("icons.json")["services"]

    assert (
        ACTIONS.keys() == SERVICES.keys() == icons.keys() == ENGLISH["services"].keys()
    )


@pytest.mark.parametrize("action", ACTIONS)
def test_an_action_is_described_with_the_fields_of_its_command(action):
    declared, described = ACTIONS[action].fields, SERVICES[action]["fields"]

    assert list(described) == [*declared, "person", "config_entry_id"]
    assert SERVICES[action]["target"] == {"entity": {"integration": "respite"}}
    assert ENGLISH["services"][action]["fields"].keys() == described.keys()
    for name, field in declared.items():
        assert described[name].get("required", False) is (field.default is MISSING)
        if choices := ACTIONS[action].choices.get(name):
            assert described[name]["selector"]["select"]["options"] == list(choices)
        [config] = validate_selector(described[name]["selector"]).values()
        if "fields" in config:
            labels = ENGLISH["selector"][config["translation_key"]]["fields"]
            assert config["fields"].keys() == labels.keys()


def test_each_entity_has_an_icon():
    icons = read_json("icons.json")["entity"]

    for platform, entities in ENGLISH["entity"].items():
        assert icons[platform].keys() == entities.keys()
        for key, texts in entities.items():
            states = texts.get("state", ("on", "off"))
            assert icons[platform][key].get("state", {}).keys() <= set(states), key


def test_each_intent_can_be_put_into_words():
    spoken = [Request(ask).spec for ask in Ask]

    assert [name for name, o in SPECS.items() if o.intent and o not in spoken] == []


def test_each_line_that_may_be_written_has_a_title():
    written = (Fallback.PHONE, Fallback.PHONE_UNLESS_QUIET)
    titles = {kind.title for kind in LINES.values() if kind.fallback in written}

    assert titles <= load_phrasebooks()["en"].lines.keys()


async def test_the_action_editor_offers_the_languages(home, hass):
    await home.add_person()
    described = (await async_get_all_descriptions(hass))["respite"][
        "get_reminder_lines"
    ]

    assert described["fields"]["language"]["selector"]["language"] == {
        "languages": [*load_phrasebooks()]
    }
    assert described["response"] == {"optional": False}
