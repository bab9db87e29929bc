"""A new user's first minutes in Chromium: set-up, options and an automation."""

import json
from pathlib import Path
import re

from playwright.sync_api import expect
import pytest
import yaml

from demo.home import (
    CALL,
    CHAIR,
    CHAIR_SWITCH,
    DASHBOARD,
    DEMO_HOME,
    SPEAKER,
    add_dashboard,
    add_home,
    add_respite,
)
from harness import RESPITE, wait_for

from .browser.fixtures import browser, visit  # noqa: F401
from .browser.samples import language_file
from .peers.phones import Android

# ruff: noqa: F811

ENGLISH = language_file("en")
TEST_LINE = ENGLISH["lines"]["test_line"]
VOICE = "tts.demo_voice"
CARD_PAGE = Path(__file__).parents[2] / "docs" / "automations.md"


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


def open_options(ha, visit, menu):
    page = visit(ha.client, f"{ha.url}/config/integrations/integration/respite")
    page.get_by_role("button", name="Configure").click()
    page.get_by_text(menu, exact=True).click()
    return screen(page, menu)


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


def set_state(client, entity_id, state, **attributes):
    body = {"state": state, "attributes": attributes}
    client.rest("POST", f"/api/states/{entity_id}", body)


def test_a_bare_number_and_a_quiet_night_shift_are_asked_about(ha, visit):
    set_state(ha.client, "sensor.desktop", "12", friendly_name="Desktop")
    entry_id = ha.client.add_person("Kai", quiet_start="22:00", quiet_end="07:00")

    form = open_options(ha, visit, "Sensors and calendars")
    presence = form.locator("ha-entities-picker").nth(1)
    choose(presence.locator("ha-entity-picker"), "Desktop")
    press(form, "Submit")
    question = screen(form.page, "What does this number mean?")
    question.get_by_text("Seconds since the computer was last used").click()
    press(form, "Finish")

    form = open_options(ha, visit, "Sit Reminders")
    for field, hour in (("Work starts", "1"), ("Work ends", "6")):
        form.get_by_role("group", name=field).get_by_role("spinbutton", name="hh").fill(
            hour
        )
    press(form, "Submit")
    question = screen(form.page, "Quiet hours overlap the work hours")
    expect(question).to_contain_text("no reminder would ever come")
    until = question.get_by_role("group", name="Quiet until")
    until.get_by_role("spinbutton", name="hh").fill("1")
    press(question, "Submit")
    press(form, "Finish")
    ha.client.wait_for_entry(entry_id)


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


def test_a_number_out_of_range_shows_its_range(ha, visit):
    add_respite(ha.client)
    form = open_options(ha, visit, "Sit Reminders")
    minutes = form.get_by_role("spinbutton", name="Or every")

    for typed in ("0", "721"):
        minutes.fill(typed)
        with form.page.expect_response(re.compile("/options/flow/")):
            press(form, "Submit")
        expect(form).to_contain_text("Enter a number from 1 to 720.")

    minutes.fill("40")
    press(form, "Submit")
    press(form, "Finish")


def test_every_40_minutes_on_weekdays_on_my_phone(ha, visit, background):
    phone = Android(background, ha.client)
    add_respite(ha.client)
    form = open_options(ha, visit, "Sit Reminders")
    expect(form).to_contain_text("Sit Reminders · Alex")
    expect(form.get_by_role("spinbutton", name="Safeguard")).to_be_hidden()

    form.get_by_role("spinbutton", name="Or every").fill("40")
    for day in ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday"):
        form.get_by_text(day, exact=True).click()
    form.get_by_role("radio", name="Shown on the phone").click()
    phones = form.locator("ha-select", has_text="Phone")
    phones.click()
    expect(phones.locator("ha-dropdown-item")).to_have_text([phone.name])
    phones.locator("ha-dropdown-item").click()
    press(form, "Submit")
    press(form, "Finish")
    ha.stop()

    stored = json.loads((ha.folder / ".storage/core.config_entries").read_text())
    [options] = [
        e["options"] for e in stored["data"]["entries"] if e["title"] == "Alex"
    ]
    wanted = {"profile": "custom", "first_minutes": 40, "follow_up_minutes": 40}
    wanted |= {"reminder_channel": "silent", "phone": phone.action}
    assert (wanted.items() <= options.items(), len(options["work_days"])) == (True, 5)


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


def test_a_stretch_obeys_a_changed_option(ha, visit):
    add_respite(ha.client)
    form = open_options(ha, visit, "Stretch Break")
    form.get_by_text("Seated, five minutes").click()
    press(form, "Submit")
    press(form, "Finish")

    card = visit(ha.client, add_dashboard(ha.client)).locator("respite-card")
    press(card, "Stretch")
    expect(card.locator(".cue")).to_have_text(ENGLISH["cues"]["seated_neck"])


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


def add_block(page, kind, name):
    """Add a trigger, condition or action, and return the panel that edits it."""
    press(page, f"Add {kind}")
    dialog = page.locator("add-automation-element-dialog")
    dialog.get_by_role("textbox").fill(name)
    dialog.get_by_role("button", name=re.compile(f"^{name} ")).first.click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    return page.locator("ha-automation-sidebar")


def choose(picker, name):
    picker.click()
    choices = picker.page.locator("ha-picker-combo-box")
    choices.get_by_role("textbox").fill(name)
    choices.get_by_role("option", name=name).first.click()
    expect(choices).to_have_count(0)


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
