"""The reference pages list what the product has."""

from dataclasses import asdict
import re

from custom_components.respite.core.settings import Settings
from custom_components.respite.core.vocabulary import Status
from custom_components.respite.device_trigger import TRIGGERS
from custom_components.respite.dispatch.conditions import CONDITIONS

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
        action: described["fields"].keys() - {"config_entry_id", "person"}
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


def test_every_condition_is_listed():
    assert {name for name in rows(AUTOMATIONS) if name[:3] == "is_"} == set(CONDITIONS)
