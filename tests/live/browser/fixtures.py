"""Fixtures for the browser tests, which import them."""

from pathlib import Path

from playwright.sync_api import expect
import pytest

from demo.home import DEMO_HOME, add_dashboard, add_home
from harness import RESPITE

from .chromium import chromium, open_page

AXE = Path(__file__).parents[3] / "frontend/node_modules/axe-core/axe.min.js"

# The frontend is large, and the machine may be running several Home Assistants.
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def shared_ha(start_shared_ha):
    ha = start_shared_ha(components=[RESPITE, DEMO_HOME])
    add_home(ha.client)
    add_dashboard(ha.client)
    return ha


@pytest.fixture(scope="module")
def browser(require):
    path = require("chromium")
    require("CJK fonts")
    with chromium(path) as running:
        yield running


def _visitor(browser):
    pages = []

    def open_and_keep(client, url, **settings):
        pages.append(open_page(browser, client, url, **settings))
        return pages[-1]

    yield open_and_keep
    stacks = [error.stack or "" for page in pages for error in page.page_errors()]
    for page in pages:
        page.context.close()
    assert not [stack for stack in stacks if "respite-card.js" in stack]


@pytest.fixture
def visit(browser):
    """Open a page. Afterwards the card must have thrown nothing on it."""
    yield from _visitor(browser)


@pytest.fixture(scope="module")
def shared_visit(browser):
    """Do as visit does, for a whole module."""
    yield from _visitor(browser)


@pytest.fixture(scope="session")
def serious_findings(require):
    """Run axe-core on part of a page, and return what it finds serious or critical."""
    require("axe-core")

    def run(locator):
        locator.page.add_script_tag(path=AXE)
        result = locator.evaluate("element => axe.run(element)")
        assert result["passes"]
        return [
            (finding["id"], node["html"], node["failureSummary"])
            for finding in result["violations"]
            if finding["impact"] in {"serious", "critical"}
            for node in finding["nodes"]
        ]

    return run
