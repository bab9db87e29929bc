"""The rules of hassfest, which ships only in Home Assistant's repository."""

import ast
import re

from awesomeversion import AwesomeVersion, AwesomeVersionStrategy
from homeassistant.const import Platform
from homeassistant.helpers.selector import validate_selector
from homeassistant.loader import async_get_integration
import pytest

from custom_components import respite

from .files import (
    ENGLISH,
    FOLDER,
    LANGUAGES,
    SERVICES,
    flat,
    modules,
    placeholders,
    read_json,
)

KEY = re.compile(r"[a-z0-9]+([_-][a-z0-9]+)*")
CATEGORIES = {
    "title",
    "common",
    "config",
    "device_automation",
    "entity",
    "exceptions",
    "issues",
    "options",
    "selector",
    "services",
}
STEP_KEYS = {
    "title",
    "description",
    "data",
    "data_description",
    "menu_options",
    "menu_option_descriptions",
    "submit",
}
# Components that any integration may import without declaring them.
ALWAYS_ALLOWED = {
    *Platform,
    "device_automation",
    "frontend",
    "group",
    "homeassistant",
    "media_source",
    "persistent_notification",
    "person",
    "websocket_api",
}


def test_the_manifest():
    manifest = read_json("manifest.json")
    keys = list(manifest)

    assert keys == ["domain", "name", *sorted(keys[2:])]
    assert manifest["domain"] == FOLDER.name
    assert manifest["config_flow"] is (FOLDER / "config_flow.py").exists()
    assert manifest["iot_class"] == "calculated"
    assert manifest["integration_type"] in {"device", "helper", "hub", "service"}
    assert all(owner.startswith("@") for owner in manifest["codeowners"])
    for key in ("documentation", "issue_tracker"):
        assert manifest[key].startswith("https://")
        assert "home-assistant.io" not in manifest[key]
    version = AwesomeVersion(manifest["version"])
    assert version.strategy is AwesomeVersionStrategy.SEMVER
    assert not set(manifest["dependencies"]) & set(manifest["after_dependencies"])


def test_an_integration_with_async_setup_has_a_config_schema():
    assert respite.CONFIG_SCHEMA({}) == {}


def imported_components(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom):
            names = [f"{node.module}.{alias.name}" for alias in node.names]
        elif isinstance(node, ast.Import):
            names = [alias.name for alias in node.names]
        else:
            continue
        for name in names:
            if name.startswith("homeassistant.components."):
                yield name.split(".")[2]


async def test_every_imported_component_is_declared(hass):
    integration = await async_get_integration(hass, "respite")
    declared = {*integration.dependencies, *integration.after_dependencies}
    for domain in declared:
        await async_get_integration(hass, domain)
    trees = modules()
    platforms = {path.stem for path in trees if len(path.parts) == 1}

    imported = {name for tree in trees.values() for name in imported_components(tree)}

    assert "tts" in imported
    assert imported - declared - platforms - ALWAYS_ALLOWED == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_translation_texts(language):
    translations = read_json(f"translations/{language}.json")

    assert translations.keys() <= CATEGORIES
    for path, text in flat(translations).items():
        assert all(KEY.fullmatch(key) for key in path), path
        assert text == text.strip() != "", path
        assert not re.search(r"<[a-z/].*?>|://|'\{\w+\}'|\[%key", text), path
        assert all(name.isidentifier() for name in placeholders(text)), path


def test_the_shape_of_flows_errors_and_issues():
    flows = [ENGLISH["config"], ENGLISH["options"]]
    for key, issue in ENGLISH["issues"].items():
        assert issue.keys() in ({"title", "description"}, {"title", "fix_flow"}), key
        flows += [issue["fix_flow"]] if "fix_flow" in issue else []
    for flow in flows:
        assert flow.keys() <= {
            "initiate_flow",
            "step",
            "error",
            "abort",
            "create_entry",
        }
        for key, step in flow["step"].items():
            assert step.keys() <= STEP_KEYS, key
            assert (
                step.get("data", {}).keys() == step.get("data_description", {}).keys()
            )
    assert all(error.keys() == {"message"} for error in ENGLISH["exceptions"].values())


@pytest.mark.parametrize("action", SERVICES)
def test_an_action_is_described_in_full(action):
    texts = ENGLISH["services"][action]

    assert SERVICES[action].keys() == {"target", "fields"}
    assert texts.keys() == {"name", "description", "fields"}
    assert texts["fields"].keys() == SERVICES[action]["fields"].keys()
    for name, field in SERVICES[action]["fields"].items():
        assert field.keys() <= {"required", "default", "example", "selector"}
        assert texts["fields"][name].keys() == {"name", "description"}
        [config] = validate_selector(field["selector"]).values()
        if key := config.get("translation_key"):
            part = "options" if "options" in config else "fields"
            assert set(config[part]) == ENGLISH["selector"][key][part].keys()


def test_icons():
    icons = read_json("icons.json")

    assert icons.keys() == {"entity", "services"}
    assert all(re.fullmatch("mdi:[a-z0-9-]+", icon) for icon in flat(icons).values())
    assert icons["services"].keys() == SERVICES.keys() == ENGLISH["services"].keys()
    assert all(icon.keys() == {"service"} for icon in icons["services"].values())
    assert icons["entity"].keys() == ENGLISH["entity"].keys()
    for platform, entities in icons["entity"].items():
        assert entities.keys() == ENGLISH["entity"][platform].keys()
        for key, icon in entities.items():
            states = ENGLISH["entity"][platform][key].get("state", ("on", "off"))
            assert icon.get("state", {}).keys() <= set(states), key
            assert icon["default"] not in icon.get("state", {}).values(), key
