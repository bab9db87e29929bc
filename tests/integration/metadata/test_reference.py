"""The manual is short, and its reference and the changelog agree with the product."""

import re

from . import reference
from .files import ROOT, read_json

MOST_WORDS = 14_000


def test_the_reference_is_up_to_date():
    written = reference.PAGE.read_text(encoding="utf-8")
    assert written == reference.page(), f"Run `python -m {reference.__name__}`"


def test_every_blueprint_is_offered():
    page = (ROOT / "docs/automations.md").read_text(encoding="utf-8")
    for path in (ROOT / "docs/blueprints").iterdir():
        assert f"(blueprints/{path.name})" in page


def test_the_manual_stays_short():
    pages = {ROOT / "README.md", *ROOT.glob("docs/*.md")} - {ROOT / "docs/sentences.md"}
    assert sum(len(each.read_text("utf-8").split()) for each in pages) <= MOST_WORDS


def test_the_changelog_begins_with_this_version():
    changelog = (ROOT / "CHANGELOG.md").read_text(encoding="utf-8")
    newest = re.search(r"^## (\S+)", changelog, re.MULTILINE)[1]
    assert newest == read_json("manifest.json")["version"]
