"""Every text that the code asks for exists in each language, and no other."""

import ast
from pathlib import Path
import re

from homeassistant.helpers import entity_registry as er
import pytest

from custom_components.respite.core.settings import OPTIONS
from custom_components.respite.core.sitting.profiles import MINUTES
from custom_components.respite.device_condition import CONDITIONS
from custom_components.respite.device_trigger import TRIGGERS
from custom_components.respite.flows import forms
from custom_components.respite.flows.draft import Draft
from custom_components.respite.flows.options import MENU
from custom_components.respite.home.languages import load_phrasebooks
from custom_components.respite.home.speech.engines import Lack
from tests.core.test_language_files import WORDING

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


def strings_in(tree):
    return {
        node.value
        for node in ast.walk(tree)
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
    }


def test_each_language_has_a_file():
    files = (FOLDER / "translations").iterdir()

    assert sorted(path.stem for path in files) == sorted(LANGUAGES)


@pytest.mark.parametrize("language", [each for each in LANGUAGES if each != "en"])
def test_a_language_has_the_keys_and_placeholders_of_english(language):
    english, other = flat(ENGLISH), flat(read_json(f"translations/{language}.json"))

    assert other.keys() == english.keys()
    for path, text in other.items():
        assert placeholders(text) == placeholders(english[path]), path
    # A single word may be the same in both.
    assert [
        text
        for p, text in other.items()
        if text == english[p] and " " in text.removesuffix(" · {name}")
    ] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_nothing_that_is_stored_or_logged_names_illness(language):
    for path, text in flat(read_json(f"translations/{language}.json")).items():
        assert not re.search(WORDING["en"]["illness"], " ".join(path)), path
        if path[0] in {"entity", "exceptions", "issues", "common"}:
            assert not re.search(WORDING[language]["illness"], text.lower()), path


def test_every_page_field_and_menu_item_has_a_label():
    steps = ENGLISH["options"]["step"]

    for step, keys in forms.SETUP.items():
        assert ENGLISH["config"]["step"][step]["data"].keys() - {"name"} == set(keys)
    for page, keys in forms.PAGES.items():
        folded = steps[page].get("sections", {}).get("advanced", {})
        advanced = {key for key in keys if OPTIONS[key].is_advanced}
        assert steps[page]["data"].keys() == set(keys) - advanced
        assert folded.get("data", {}).keys() == advanced
        assert folded.get("data_description", {}).keys() == advanced
        assert "{name}" in steps[page]["title"]
    assert tuple(steps["init"]["menu_options"]) == MENU
    assert tuple(steps["init"]["menu_option_descriptions"]) == MENU
    for key, step in (*steps.items(), *ENGLISH["config"]["step"].items()):
        assert step.get("data", {}).keys() == step.get("data_description", {}).keys(), (
            key
        )
    special = {"init", "states", "cannot_announce", "number", "overlap"}
    assert steps.keys() == {*MENU, *special}


def test_each_profile_shows_its_minutes():
    for language in LANGUAGES:
        texts = read_json(f"translations/{language}.json")["selector"]["profile"]
        for profile, (first, follow_up, _) in MINUTES.items():
            shown = re.findall(r"\d+", texts["options"][profile])
            assert shown == [str(first), str(follow_up)], language


def test_a_question_reads_the_same_in_every_flow():
    repair = ENGLISH["issues"]["entity_removed"]["fix_flow"]

    for flow in (ENGLISH["options"], repair):
        for step in ("number", "overlap"):
            assert flow["step"][step] == ENGLISH["config"]["step"][step]


def test_every_error_of_a_form_has_a_text():
    checks = map(
        modules().get,
        map(Path, ["flows/checks.py", "flows/rhythm.py", "core/settings/conflicts.py"]),
    )
    nodes = (node for tree in checks for node in ast.walk(tree))
    exits = [node for node in nodes if isinstance(node, ast.Return | ast.Yield)]
    keys = {key for page in forms.PAGES.values() for key in page}
    errors = {s for node in exits for s in strings_in(node) if "_" in s} - keys
    of_own_words = strings_in(modules()[Path("flows/own_words.py")])
    of_the_test_line = strings_in(modules()[Path("home/speech/trial.py")])
    errors |= {
        *Lack,
        "room_needed",
        *(
            s
            for s in of_own_words
            if s.startswith(("too_", "line_", "routine_", "cue_"))
        ),
        *(s for s in of_the_test_line if s.startswith(("speaker_", "voice_"))),
    }

    assert errors == {*ENGLISH["config"]["error"], *ENGLISH["options"]["error"]}


async def test_every_choice_has_a_label(hass):
    keys = [key for page in forms.PAGES.values() for key in page]
    fields = forms.settings_fields(Draft(hass, load_phrasebooks()), keys)
    configs = [field.config for field in fields.values()]
    configs += [
        config or {}
        for action in SERVICES.values()
        for field in action["fields"].values()
        for config in field["selector"].values()
    ]
    translated = {c["translation_key"]: c for c in configs if "translation_key" in c}

    assert translated.keys() == ENGLISH["selector"].keys() - {"level", "kind"}
    for key in translated.keys() - {"language", "cues", "routines"}:
        assert translated[key]["options"] == list(ENGLISH["selector"][key]["options"])


async def test_every_entity_and_state_has_a_name(home, hass):
    aki = await home.add_person()
    entities = er.async_entries_for_config_entry(er.async_get(hass), aki.entry_id)

    assert {
        (entity.domain, entity.translation_key): set(
            (entity.capabilities or {}).get("options", ())
        )
        for entity in entities
    } == {
        (platform, key): set(texts.get("state", ()))
        for platform, keys in ENGLISH["entity"].items()
        for key, texts in keys.items()
    }


def test_every_device_trigger_has_a_name():
    assert ENGLISH["device_automation"]["trigger_type"].keys() == TRIGGERS.keys()
    assert ENGLISH["device_automation"]["condition_type"].keys() == CONDITIONS.keys()


def calls_to(name):
    """Yield the constant arguments and the keywords of each call of a function."""
    for tree in modules().values():
        for node in ast.walk(tree):
            if isinstance(node, ast.Call) and ast.unparse(node.func).endswith(name):
                given = {keyword.arg for keyword in node.keywords}
                for argument in node.args:
                    yield from ((key, given) for key in strings_in(argument))


def test_every_error_has_a_text_and_its_placeholders():
    raised = [*calls_to("refusal"), *calls_to("RefusedError")]
    raised += [("invalid_duration", {"limit"}), ("invalid_stretch_duration", set())]

    assert {key for key, _ in raised} == ENGLISH["exceptions"].keys()
    for key, given in raised:
        assert placeholders(ENGLISH["exceptions"][key]["message"]) == given, key


def test_every_repair_has_a_text_and_its_placeholders():
    raised = list(calls_to("issues.async_raise"))

    assert raised
    for key, given in raised:
        texts = " ".join(flat(ENGLISH["issues"].get(key, {})).values())
        assert None in given or placeholders(texts) - {"name"} == given, key
    assert ENGLISH["issues"].keys() <= set().union(*map(strings_in, modules().values()))


def test_no_title_of_a_repair_holds_a_name():
    """Names are escaped for the Markdown of descriptions, and titles are plain."""
    for key, issue in ENGLISH["issues"].items():
        assert "name" not in placeholders(issue["title"]), key
