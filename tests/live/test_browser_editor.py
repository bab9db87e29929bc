"""Respite in the automation editor, in Chromium."""

import re

from playwright.sync_api import expect

from demo.home import CHAIR_SWITCH, SPEAKER, add_respite
from harness import wait_for

from .browser.fixtures import browser, visit  # noqa: F401
from .browser.screens import choose, empty_ha, ha, press, spoken  # noqa: F401

# ruff: noqa: F811


def add_block(page, kind, name):
    """Add a trigger, condition or action, and return the panel that edits it."""
    press(page, f"Add {kind}")
    dialog = page.locator("add-automation-element-dialog")
    dialog.get_by_role("textbox").fill(name)
    dialog.get_by_role("button", name=re.compile(f"^{name} ")).first.click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    return page.locator("ha-automation-sidebar")


def test_the_editor_lists_respites_by_target(ha, visit):
    add_respite(ha.client)
    page = visit(ha.client, f"{ha.url}/config/automation/edit/new")
    dialog = page.locator("add-automation-element-dialog")

    for kind, name in (("trigger", "Event received"), ("condition", "Is in a meeting")):
        press(page, f"Add {kind}")
        dialog.get_by_role("textbox").fill("Alex")
        dialog.get_by_role("button", name="Alex Respite").first.click()
        dialog.locator("ha-list-item-button", has_text=name).first.click()
        expect(page.locator("ha-automation-sidebar")).to_contain_text(name)


def test_an_automation_that_is_built_in_the_editor_runs(ha, visit, spoken):
    # Set up first, so an action that lost its target would go to Sam.
    ha.client.add_person("Sam", speaker="media_player.living_room_speaker")
    add_respite(ha.client, "Alex")
    page = visit(ha.client, f"{ha.url}/config/automation/edit/new")

    for kind, name in (("trigger", "Break taken"), ("condition", "Is sitting")):
        panel = add_block(page, kind, "Device")
        choose(panel.locator("ha-device-picker"), "Alex")
        choose(panel.locator(f"ha-device-{kind}-picker"), name)
    panel = add_block(page, "action", "Respite: Announce")
    press(panel, "Add target")
    press(page, "Filter: Devices")
    page.get_by_role("option", name="Alex Respite").click()
    message = panel.locator("ha-settings-row", has_text="What to say")
    message.get_by_role("textbox").fill("Well done.")
    press(page, "Save")
    saving = page.locator("ha-dialog-automation-save")
    saving.get_by_role("textbox", name="Name").fill("Praise")
    press(saving, "Save")
    ha.client.wait_for_state("automation.praise", "on")

    ha.client.call("respite.log_break", person="alex")
    assert wait_for(spoken, "the announcement") == [(SPEAKER, "Well done.")]

    def outcomes():
        item_id = ha.client.state("automation.praise", "id")
        traces = ha.client.command("trace/list", domain="automation", item_id=item_id)
        return [trace["script_execution"] for trace in traces]

    ha.client.call("switch.turn_off", entity_id=CHAIR_SWITCH)
    ha.client.wait_for_state("sensor.alex_presence", "away")
    ha.client.call(
        "automation.trigger", entity_id="automation.praise", skip_condition=False
    )
    wait_for(lambda: "failed_conditions" in outcomes(), "the condition to stop it")
