"""The integration's own files, read as data."""

import ast
from functools import cache
import json
from pathlib import Path
from string import Formatter

from homeassistant.util.yaml import load_yaml_dict

ROOT = Path(__file__).parents[3]
FOLDER = ROOT / "custom_components" / "respite"


def _no_duplicates(pairs):
    assert len(dict(pairs)) == len(pairs), "a key is there twice"
    return dict(pairs)


def read_json(name):
    text = (FOLDER / name).read_text(encoding="utf-8")
    return json.loads(text, object_pairs_hook=_no_duplicates)


def flat(tree, path=()):
    """Return every leaf of a tree by its path."""
    if not isinstance(tree, dict):
        return {path: tree}
    return {
        leaf: text
        for key, branch in tree.items()
        for leaf, text in flat(branch, (*path, key)).items()
    }


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


@cache
def modules():
    """Return the syntax tree of each module by its path."""
    return {
        path.relative_to(FOLDER): ast.parse(path.read_text(encoding="utf-8"))
        for path in FOLDER.rglob("*.py")
    }


ENGLISH = read_json("translations/en.json")
SERVICES = load_yaml_dict(FOLDER / "services.yaml")
LANGUAGES = sorted(path.stem for path in (FOLDER / "languages").glob("*.yaml"))
