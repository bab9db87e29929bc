"""The reference pages list what the product has, and their examples run."""

from dataclasses import asdict
import re

from homeassistant.util.yaml import parse_yaml
from pytest_homeassistant_custom_component.common import async_mock_service

from custom_components.respite.core.settings import Settings
from custom_components.respite.core.vocabulary import Status
from custom_components.respite.device_trigger import TRIGGERS
from tests.integration.fakes import Player, Signal, Voice

from .files import ENGLISH, ROOT, SERVICES

OPTIONS = (ROOT / "docs/options.md").read_text(encoding="utf-8")
AUTOMATIONS = (ROOT / "docs/automations.md").read_text(encoding="utf-8")


def rows(page):
    """Return the other cells of each table row by each name in its first cell."""
    table = [line[1:-1].split("|") for line in page.splitlines() if line[:3] == "| `"]
    return {name: rest for first, *rest in table for name in names(first)}


def names(cell):
    return re.findall(r"`([^`]+)`", cell)


def test_every_option_is_listed_with_its_default():
    listed, defaults = rows(OPTIONS), asdict(Settings())

    assert listed.keys() == defaults.keys()
    for key, default in defaults.items():
        if isinstance(default, bool):
            assert listed[key][0].strip() == ("on" if default else "off"), key
        elif default:
            assert listed[key][0].strip(" `") == str(default), key


def test_every_action_is_listed_with_its_fields():
    listed = {
        name.removeprefix("respite."): set(names(re.sub(r"\(.*?\)", "", cells[0])))
        for name, cells in rows(AUTOMATIONS).items()
        if name.startswith("respite.")
    }

    assert listed == {
        action: described["fields"].keys() - {"config_entry_id"}
        for action, described in SERVICES.items()
    }


def test_every_entity_status_trigger_and_blueprint_is_listed():
    entities = {
        f"{p}.aki_{key}" for p, keys in ENGLISH["entity"].items() for key in keys
    }

    assert {*entities, *Status} <= rows(AUTOMATIONS).keys()
    for trigger, (event, moment) in TRIGGERS.items():
        assert re.search(rf"`{event}` \| `{moment}` .* `{trigger}` \|", AUTOMATIONS)
    for path in (ROOT / "docs/blueprints").iterdir():
        assert f"(blueprints/{path.name})" in AUTOMATIONS


async def test_the_examples_do_what_they_say(home, hass, clock):
    config = {"automation": [], "script": {}}
    for block in re.findall(r"```yaml\n(.*?)```", AUTOMATIONS, re.DOTALL):
        example = parse_yaml(block)
        config["automation"] += example.pop("automation", [])
        config["script"] |= example.pop("script", {})
        assert not example
    opened = async_mock_service(hass, "cover", "open_cover")
    speaker = await home.add(Player("speaker"))
    await home.add(Voice())
    chair = await home.add(Signal("binary_sensor.chair"))
    await home.add_person(speaker=speaker, seat=[chair])
    for domain in config:
        await clock.run(home.set_up(domain, config))
    await clock.until("11:30")
    await chair.set("on")

    await clock.until("11:42")
    await home.call("script.how_long")
    await clock.until("13:35")

    assert speaker.said[0] == "You have been sitting for 12 minutes."
    assert len(opened) == 1
    assert "Open and close your hands slowly." in speaker.said
