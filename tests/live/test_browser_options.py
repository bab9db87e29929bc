"""Changing the options in Chromium."""

import json
import re

from playwright.sync_api import expect

from demo.home import add_dashboard, add_respite

from .browser.fixtures import browser, visit  # noqa: F401
from .browser.samples import language_file
from .browser.screens import choose, empty_ha, ha, press, screen  # noqa: F401
from .peers.phones import Android

# ruff: noqa: F811

ENGLISH = language_file("en")


def open_options(ha, visit, menu):
    page = visit(ha.client, f"{ha.url}/config/integrations/integration/respite")
    page.get_by_role("button", name="Configure").click()
    page.get_by_text(menu, exact=True).click()
    return screen(page, menu)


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


def test_a_stretch_obeys_a_changed_option(ha, visit):
    add_respite(ha.client)
    form = open_options(ha, visit, "Stretch Break")
    form.get_by_text("Seated, five minutes").click()
    press(form, "Submit")
    press(form, "Finish")

    card = visit(ha.client, add_dashboard(ha.client)).locator("respite-card")
    press(card, "Stretch")
    expect(card.locator(".cue")).to_have_text(ENGLISH["cues"]["seated_neck"])
