"""Every YAML example in the docs loads, and every link between them leads somewhere."""

from pathlib import Path
import re

from hassil import Intents
from homeassistant.components import logger, recorder
from homeassistant.components.template import config as template_config
from homeassistant.util.yaml import parse_yaml
import pytest

from custom_components.respite.core.settings import Settings
from custom_components.respite.dispatch.actions import ACTIONS
from custom_components.respite.dispatch.fields import read_command

from .files import LANGUAGES

ROOT = Path(__file__).parents[3]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
EXAMPLES = [
    pytest.param(block, id=f"{page.stem}-{number}")
    for page in PAGES
    for number, block in enumerate(
        re.findall(r"```yaml\n(.*?)```", page.read_text("utf-8"), re.DOTALL), 1
    )
]


def our_calls(node):
    """Yield every call of a Respite action, however deeply it is nested."""
    if isinstance(node, dict):
        if str(node.get("action")).startswith("respite."):
            yield node["action"].removeprefix("respite."), node.get("data", {})
        node = list(node.values())
    if isinstance(node, list):
        for item in node:
            yield from our_calls(item)


async def load_configuration(home, example):
    for domain, config in example.items():
        if schema := {"logger": logger, "recorder": recorder}.get(domain):
            assert schema.CONFIG_SCHEMA(example)[domain]
        elif domain == "template":
            loaded = await template_config.async_validate_config(home.hass, example)
            assert len(loaded[domain]) == len(config)
        else:
            await home.clock.run(home.set_up(domain, example))
            states = home.hass.states.async_all(domain)
            assert len([s for s in states if s.state != "unavailable"]) == len(config)


@pytest.mark.parametrize("block", EXAMPLES)
async def test_the_example_loads(home, block, caplog):
    await home.add_person("Aki")
    example = parse_yaml(block)

    if "intents" in example:
        for intent in Intents.from_dict(example).intents.values():
            assert intent.data[0].sentences
    elif "type" in example:
        assert example["type"] == "custom:respite-card"
        assert set(example) <= {"type", "config_entry_id"}
    elif "action" in example:
        script = {"script": {"example": {"sequence": [example]}}}
        await load_configuration(home, script)
    elif set(example) <= set(Settings.__slots__):
        assert Settings.from_options(example, LANGUAGES) != Settings()
    else:
        await load_configuration(home, example)

    for action, data in our_calls(example):
        assert home.hass.services.has_service("respite", action)
        if action in ACTIONS:
            given = {k: v for k, v in data.items() if k != "config_entry_id"}
            read_command(home.hass, ACTIONS[action], given)
    assert [record for record in caplog.records if record.levelname == "ERROR"] == []


def anchors(page):
    headings = re.findall(r"^#+ (.+)$", page.read_text("utf-8"), re.MULTILINE)
    return {
        re.sub(r"[^\w\- ]", "", each.lower()).replace(" ", "-") for each in headings
    }


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    broken = []
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", page.read_text("utf-8")):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(link)
    assert broken == []


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in readme] == []
