"""A new user's first minutes in Chromium: from set-up to the card."""

from pathlib import Path
import re

from playwright.sync_api import expect
import pytest
import yaml

from demo.home import CALL, CHAIR, DASHBOARD, SPEAKER, add_dashboard, add_respite
from harness import wait_for

from .browser.fixtures import browser, visit  # noqa: F401
from .browser.samples import language_file
from .browser.screens import choose, empty_ha, ha, press, screen, spoken  # noqa: F401

# ruff: noqa: F811

ENGLISH = language_file("en")
TEST_LINE = ENGLISH["lines"]["test_line"]
VOICE = "tts.demo_voice"
CARD_PAGE = Path(__file__).parents[2] / "docs" / "automations.md"


def begin_set_up(ha, visit):
    return add_integration(visit(ha.client, f"{ha.url}/config/integrations/dashboard"))


def add_integration(page):
    press(page, "Add integration")
    page.locator("dialog-add-integration").get_by_role("textbox").fill("Respite")
    page.locator("ha-integration-list-item", has_text="Respite").click()
    return page


def accept_suggestions(page):
    for title in ("Who is this for?", "Where and how", "at the desk"):
        press(screen(page, title), "Next")


def pick_card(page):
    press(page, "Add card")
    page.get_by_role("tab", name="By card").click()
    picker = page.locator("hui-card-picker")
    picker.get_by_role("textbox").first.fill("Respite")
    picker.locator(".card", has_text="Respite").click()


def test_the_readmes_steps_end_in_a_spoken_line_and_the_card(ha, visit, spoken):
    page = begin_set_up(ha, visit)

    who = screen(page, "Who is this for?")
    expect(who.get_by_role("textbox", name="Name")).to_have_value("Robin")
    expect(who.get_by_role("button", name="Person Robin")).to_be_visible()
    press(who, "Next")
    reach = screen(page, "Where and how to reach them")
    expect(reach.get_by_role("button", name="Area Office")).to_be_visible()
    expect(reach.get_by_role("button", name="Office speaker")).to_be_visible()
    press(reach, "Next")
    desk = screen(page, "How to know that they are at the desk")
    expect(desk.get_by_role("button", name="Desk chair")).to_be_visible()
    press(desk, "Next")
    test = screen(page, "Try the speaker")
    expect(test).to_contain_text("No sensor tells of their calls")
    expect(test.get_by_role("radio", name="Shown")).to_be_checked()
    test.get_by_role("radio", name="Spoken").click()
    press(test, "Submit")

    last = screen(page, "Name and assign")
    assert wait_for(spoken, "the test line") == [(SPEAKER, TEST_LINE)]
    expect(last).to_contain_text("Robin gets a reminder after 50 minutes at the desk")
    expect(last).to_contain_text("It is spoken on the speaker")
    last.get_by_role("link", name="Open the card").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.locator("respite-card").get_by_role("heading")).to_have_text("Robin")

    # By clicks alone, as the picker must have the card without a reload.
    page.get_by_role("link", name="Settings").click()
    page.get_by_text("Dashboards", exact=True).click()
    press(page, "Add dashboard")
    page.get_by_text("New dashboard from scratch").click()
    page.get_by_role("textbox", name="Title").fill("Desk")
    press(page, "Create")
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.locator("ha-sidebar").get_by_role("link", name="Desk").click()
    press(page, "Edit dashboard")
    pick_card(page)
    press(page.locator("hui-dialog-edit-card"), "Save")
    press(page, "Done")

    card = page.locator("hui-view respite-card")
    expect(card.get_by_role("heading")).to_have_text("Robin")
    press(card, "Stretch")
    expect(card.locator(".cue")).to_have_text(ENGLISH["cues"]["neck"])


def test_a_name_alone_leads_to_work_hours_and_to_this_browser(empty_ha, visit):
    page = begin_set_up(empty_ha, visit)
    who = screen(page, "Who is this for?")
    who.get_by_role("textbox", name="Name").fill("Kai")
    press(who, "Next")
    tie = screen(page, "Which person is this?")
    expect(tie).to_contain_text("The name is Kai, but the person chosen was Robin")
    press(tie, "Next")
    press(screen(page, "Where and how to reach them"), "Next")

    desk = screen(page, "How to know that they are at the desk")
    expect(desk).to_contain_text("this browser can be the desk")
    for field, hour, half in (("Work starts", "9", "AM"), ("Work ends", "5", "PM")):
        time = desk.get_by_role("group", name=field)
        expect(time.get_by_role("spinbutton", name="hh")).to_have_value(hour)
        expect(time.get_by_role("button", name=half)).to_be_visible()
    expect(desk.get_by_role("checkbox", checked=True)).to_have_count(5)
    expect(desk.get_by_role("checkbox", name="Saturday")).not_to_be_checked()
    press(desk, "Next")

    last = screen(page, "Name and assign")
    expect(last).to_contain_text("Kai gets a reminder every 50 minutes of work hours")
    expect(last).to_contain_text("turn on Use this computer as my desk")
    assert empty_ha.client.state("sensor.kai_status") != "no_signal"
    last.get_by_role("link", name="open the card").click()
    page.get_by_role("switch", name="Use this computer as my desk").click()
    expect(page.locator("respite-card")).to_contain_text("It sees")


def test_the_last_screens_steps_find_the_card_in_a_tab_that_is_older(ha, visit):
    config = {"views": [{"type": "sections", "sections": [{"cards": []}]}]}
    ha.client.command("lovelace/dashboards/create", url_path="my-desk", title="Desk")
    ha.client.command("lovelace/config/save", url_path="my-desk", config=config)
    page = visit(ha.client, f"{ha.url}/my-desk")
    expect(page.get_by_role("button", name="Edit dashboard")).to_be_visible()
    page.get_by_role("link", name="Settings").click()
    page.get_by_text("Devices & services", exact=True).click()
    accept_suggestions(add_integration(page))
    press(screen(page, "Try the speaker"), "Submit")
    expect(screen(page, "Name and assign")).to_contain_text("reload this page first")

    page.reload()
    page.locator("ha-sidebar").get_by_role("link", name="Desk").click()
    press(page, "Edit dashboard")
    pick_card(page)

    expect(page.locator("hui-dialog-edit-card respite-card")).to_contain_text("Robin")


def test_several_sensors_and_a_silent_speaker(ha, visit):
    for entity_id, name in ((CHAIR, "Desk left"), (CALL, "Desk right")):
        ha.client.command(
            "config/entity_registry/update",
            entity_id=entity_id,
            name=name,
            device_class="occupancy",
            area_id="office",
        )
    ha.client.call("media_player.volume_set", entity_id=SPEAKER, volume_level=0)
    page = begin_set_up(ha, visit)
    for title in ("Who is this for?", "Where and how"):
        press(screen(page, title), "Next")

    question = screen(page, "Which sensor sees the desk?")
    choose(question.locator("ha-entity-picker"), "Desk right")
    press(question, "Next")
    desk = screen(page, "How to know that they are at the desk")
    expect(desk.get_by_role("button", name="Desk right")).to_be_visible()
    expect(desk.get_by_role("button", name="Desk left")).to_have_count(0)
    press(desk, "Next")
    test = screen(page, "Try the speaker")
    press(test, "Submit")
    expect(test.locator("ha-alert")).to_contain_text("Turn it up, then try again")
    test.locator("ha-switch").click()
    press(test, "Submit")

    expect(screen(page, "Name and assign")).to_contain_text("It is shown")


def test_a_rename_asks_who_it_is_and_keeps_the_old_name_working(ha, visit):
    entry_id = ha.client.add_person("Robin", person="person.demo")
    page = visit(ha.client, f"{ha.url}/config/integrations/integration/respite")
    page.locator("ha-config-entry-row").get_by_role("button", name="Menu").first.click()
    page.get_by_role("menuitem", name="Reconfigure").click()

    form = screen(page, "Rename")
    form.get_by_role("textbox", name="Name").fill("Kai")
    press(form, "Submit")
    tie = screen(page, "Which person is this?")
    expect(tie.get_by_role("button", name="Person Robin")).to_be_visible()
    press(tie, "Submit")
    expect(page.get_by_role("dialog", name="Which person")).to_have_count(0)
    ha.client.wait_for_entry(entry_id)

    ha.client.call("respite.pause_reminders", person="Robin")
    assert ha.client.state("sensor.robin_status") == "paused"


def switch_voice(client, disabled_by):
    update = "config/entity_registry/update"
    entity = client.command(update, entity_id=VOICE, disabled_by=disabled_by)
    entry_id = entity["entity_entry"]["config_entry_id"]
    client.call("homeassistant.reload_config_entry", entry_id=entry_id)


@pytest.mark.parametrize("adds_one", [True, False])
def test_with_no_voice_it_says_why_and_what_to_do(ha, visit, spoken, adds_one):
    switch_voice(ha.client, "user")
    page = begin_set_up(ha, visit)
    accept_suggestions(page)
    test = screen(page, "Try the speaker")
    test.get_by_role("radio", name="Spoken").click()

    press(test, "Submit")

    expect(test.locator("ha-alert")).to_contain_text(
        "no voice yet. Add a text-to-speech integration"
    )
    expect(test.get_by_role("switch")).to_be_checked()
    if adds_one:
        switch_voice(ha.client, None)
    else:
        test.locator("ha-switch").click()
    press(test, "Submit")
    last = screen(page, "Name and assign")
    expect(last).to_contain_text("It is spoken" if adds_one else "cannot speak")
    assert spoken() == ([(SPEAKER, TEST_LINE)] if adds_one else [])


def test_the_cards_yaml_in_the_docs_shows_the_card(ha, visit):
    add_respite(ha.client)
    address = add_dashboard(ha.client)
    blocks = re.findall(
        r"```yaml\n(type: .*?)```", CARD_PAGE.read_text("utf-8"), re.DOTALL
    )
    config = {"views": [{"cards": [yaml.safe_load(block) for block in blocks]}]}
    ha.client.command("lovelace/config/save", url_path=DASHBOARD, config=config)

    cards = visit(ha.client, address).locator("respite-card")

    expect(cards.get_by_role("heading")).to_have_text(["Alex"] * len(blocks))
