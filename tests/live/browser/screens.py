"""A new home, and finding one's way through Home Assistant's screens."""

from playwright.sync_api import expect
import pytest

from demo.home import DEMO_HOME, add_home
from harness import RESPITE


@pytest.fixture
def empty_ha(start_ha):
    """Return a Home Assistant with one resident, Robin, and no devices."""
    ha = start_ha(
        components=[RESPITE, DEMO_HOME], editable=True, config={"mobile_app": {}}
    )
    ha.client.command("person/update", person_id="demo", name="Robin")
    return ha


@pytest.fixture
def ha(empty_ha):
    add_home(empty_ha.client)
    return empty_ha


@pytest.fixture
def spoken(ha):
    lines = ha.client.subscribe("demo_home/spoken")
    return lambda: [(line["speaker"], line["text"]) for line in lines]


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def screen(page, title):
    """Wait for a step of a flow, and return its dialog."""
    expect(page.get_by_role("dialog", name=title)).to_be_visible()
    return page.locator("dialog-data-entry-flow")


def choose(picker, name):
    picker.click()
    choices = picker.page.locator("ha-picker-combo-box")
    choices.get_by_role("textbox").fill(name)
    choices.get_by_role("option", name=name).first.click()
    expect(choices).to_have_count(0)
