"""Writes the manual's reference page from the declarations.

python -m tests.integration.metadata.reference
"""

from collections import defaultdict

from custom_components.respite import llm
from custom_components.respite.core.exercises import BY_NAME
from custom_components.respite.core.settings import OPTIONS
from custom_components.respite.core.specs import SPECS
from custom_components.respite.device_trigger import TRIGGERS
from custom_components.respite.dispatch.conditions import PRIVATE
from custom_components.respite.flows import rhythm
from custom_components.respite.flows.forms import PAGES
from custom_components.respite.voice.slots import slots_of

from .files import ENGLISH, LANGUAGES, ROOT, SERVICES

PAGE = ROOT / "docs" / "reference.md"
STEPS = ENGLISH["options"]["step"]
WHOM = ("person", "config_entry_id")


def code(names):
    return ", ".join(f"`{name}`" for name in names)


def default_of(key):
    option = OPTIONS[key]
    if key in rhythm.KEYS:
        return ""
    if isinstance(option.default, bool):
        return "; on" if option.default else "; off"
    unit = getattr(option.value, "unit", "")
    return f"; {option.default} {unit}".rstrip() if option.default else ""


def settings():
    yield "## Settings"
    yield (
        "Each has its label, its key and any default, in the order of **Configure**. "
        "A star marks those under **Advanced**."
    )
    for page, keys in PAGES.items():
        rows = []
        for key in (each for each in keys if OPTIONS[each].page == page):
            option, texts, star = OPTIONS[key], STEPS[page], ""
            if option.is_advanced:
                texts, star = texts["sections"]["advanced"], "\\*"
            name = f"**{texts['data'][key]}**{star} (`{key}`{default_of(key)})"
            choices = [*getattr(option.value, "choices", ())]
            named = f" Values: {code(choices)}." if 0 < len(choices) <= 7 else ""
            rows.append(f"- {name}: {texts['data_description'][key]}{named}")
        yield f"### {STEPS['init']['menu_options'][page]}"
        yield "\n".join(rows)
    others = (key for key, option in OPTIONS.items() if not option.page)
    yield f"Renaming and **Correct a sensor's reading** fill {code(others)}."
    yield f"The languages are {code(LANGUAGES)}."


def actions():
    yield "## Actions"
    yield (
        "Each also takes [a target, `person` or `config_entry_id`]"
        "(automations.md#whom-an-action-means)."
    )
    rows, uses = [], defaultdict(list)
    for action, described in SERVICES.items():
        texts = ENGLISH["services"][action]
        rows.append(f"- `respite.{action}`: {texts['description']}")
        for name, field in described["fields"].items():
            if name in WHOM:
                continue
            text = texts["fields"][name]["description"]
            is_repeated = bool(uses[name, text])
            uses[name, text].append(action)
            choices = field["selector"].get("select", {}).get("options")
            text += f" One of {code(choices)}." if choices else ""
            required = " (required)" if field.get("required") else ""
            rows.append(
                f"  - `{name}`{required}: {'As above.' if is_repeated else text}"
            )
    yield "\n".join(rows)
    yield f"A cue's `exercise` is one of {code(BY_NAME)}."


def entities():
    yield "## Entities"
    yield "These are the IDs of a person named Aki, set up in English."
    yield "\n".join(
        f"- `{platform}.aki_{key}`"
        + (f": {code(texts['state'])}" if "state" in texts else "")
        for platform, keys in ENGLISH["entity"].items()
        for key, texts in keys.items()
    )


def automation():
    labels = ENGLISH["device_automation"]
    yield "## Triggers and conditions"
    yield (
        f"These are the device's types. Each condition but `{PRIVATE}` also takes a "
        "target, as `respite.is_sitting` does."
    )
    names = {key: labels["trigger_type"][key] for key in TRIGGERS}
    names |= labels["condition_type"]
    yield "\n".join(f"- `{key}`: {label}" for key, label in names.items())


def voice():
    yield "## Intents"
    yield "Each takes `person`. `hours` and `minutes` are added up."
    intents = {
        f"Respite{spec.command.__name__}": [s for s in slots_of(spec) if s != "person"]
        for spec in SPECS.values()
        if spec.intent
    }
    yield "\n".join(
        f"- `{name}`" + (f": {code(slots)}" if slots else "")
        for name, slots in intents.items()
    )
    yield "## LLM tools"
    yield "Each takes an `action`, and that intent's slots."
    yield "\n".join(
        f"- `respite__{tool}`: {code(names.split())}"
        for tool, names in llm._TOOLS.items()  # noqa: SLF001
    )


def page():
    parts = [*settings(), *actions(), *entities(), *automation(), *voice()]
    opening = f"# Reference\n\n<!-- Made by `python -m {__spec__.name}`. -->"
    return "\n\n".join([opening, *parts]) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
