"""Respite as people use it: Chromium, a real Home Assistant and the demo home."""

import re

from playwright.sync_api import expect
import pytest

from demo.home import CHAIR_SWITCH, DASHBOARD, add_dashboard, add_respite
from harness import wait_for

from .browser.chromium import PHONE
from .browser.fixtures import browser, serious_findings, shared_ha, visit  # noqa: F401
from .browser.samples import language_file
from .browser.screens import press

# ruff: noqa: F811

CUES = language_file("en")["cues"]


@pytest.fixture
def ha(shared_ha):
    """Return the shared Home Assistant, and remove its people afterwards."""
    yield shared_ha
    for entry in shared_ha.client.command("config_entries/get", domain="respite"):
        remove(shared_ha, entry["entry_id"])


@pytest.fixture
def open_card(ha, visit):
    def open_as(client=None, **settings):
        page = visit(client or ha.client, f"{ha.url}/{DASHBOARD}", **settings)
        return page.locator("respite-card")

    return open_as


def remove(ha, entry_id):
    ha.client.rest("DELETE", f"/api/config/config_entries/entry/{entry_id}")


def shows(card, title):
    expect(card.get_by_role("heading")).to_have_text(title)


def test_a_timers_reminder_is_answered_and_its_stretch_steered(ha, open_card):
    add_respite(ha.client)
    ha.client.call("switch.turn_on", entity_id=CHAIR_SWITCH)
    card = open_card(viewport=PHONE)
    shows(card, "Alex")

    ha.client.call(
        "respite.set_work_state", state="focus", duration=5, remind_at_end=True
    )
    expect(card.locator(".reason")).to_have_text(re.compile(r"0:0\d"))
    press(card.get_by_role("group", name="Time for a break"), "Stretch")
    press(card, "Pause")
    shows(card, "Paused")
    press(card, "Not this one again")
    expect(card.locator(".cue")).to_have_text(CUES["reach"])
    press(card, "Stop")
    press(card, "Stretch")

    shows(card, "Stretch break")
    expect(card.locator(".cue")).to_have_text(CUES["head_turn"])


def test_a_stretch_is_started_skipped_and_stopped(ha, open_card, serious_findings):
    add_respite(ha.client)
    card = open_card(viewport=PHONE)

    press(card, "Stretch")
    expect(card.locator(".cue")).to_have_text(CUES["neck"])
    timer = card.get_by_role("timer")
    expect(timer).to_have_text(re.compile(r"4:\d\d"))
    expect(timer).not_to_have_text(timer.inner_text())
    press(card, "Skip")
    expect(card.get_by_role("status")).to_have_text(CUES["reach"])
    assert serious_findings(card) == []

    card.page.keyboard.press("Tab")
    card.page.keyboard.press("Enter")
    expect(card.get_by_role("heading", name="Alex")).to_be_focused()
    assert ha.client.state("switch.alex_stretch") == "off"


def test_the_desk_buttons_steer_the_reminders(ha, open_card):
    add_respite(ha.client)
    ha.client.call("switch.turn_on", entity_id=CHAIR_SWITCH)
    card = open_card()
    reason = card.locator(".reason")
    expect(reason).to_have_text(re.compile(r"Reminder in (4\d|50)\smin"))

    card.get_by_label("Work state").select_option("focus")
    expect(reason).to_contain_text("Reminder in 1 h")
    card.get_by_label("Work state").select_option("auto")

    for buttons, expected in [
        (["Snooze"], "Snoozed"),
        (["Pause", "30 min"], "Paused"),
        (["Pause", "Until I resume"], "Paused"),
        (["Pause", "Rest of today"], "Day off"),
    ]:
        for name in buttons:
            press(card, name)
        expect(reason).to_have_text(expected)
        press(card, "Resume")
        expect(reason).to_contain_text("Reminder in")

    ha.client.call("switch.turn_off", entity_id="switch.alex_reminders")
    press(card, "Resume")
    ha.client.call("respite.start_quiet_hours")
    press(card, "End quiet hours")
    expect(reason).to_contain_text("Reminder in")

    press(card, "Break taken")
    expect(card.get_by_role("definition").nth(1)).to_have_text("1")


def test_a_sick_day_shows_its_recap_in_the_users_language(ha, open_card):
    add_respite(ha.client)
    card = open_card(language="ja")

    press(card, "療養")
    press(card, "Office")
    expect(card.get_by_role("listitem").first).to_contain_text("25%に下げました")
    until = card.locator(".titles p")
    before = until.inner_text()
    press(card, "2時間延長")
    expect(until).not_to_have_text(before)

    press(card, "終了")
    shows(card, "Alex")


def test_a_sick_day_is_kept_on_until_it_is_ended(ha, open_card):
    add_respite(ha.client)
    ha.client.call("respite.start_rest")
    card = open_card()

    card.get_by_role("button", name="Until I'm better").press("Enter")

    expect(card.locator(".titles p")).to_have_text("Alex · No set end")
    expect(card.get_by_role("button")).to_have_text(["Sleeping", "End"])
    expect(card.get_by_role("heading")).to_be_focused()
    press(card, "End")
    shows(card, "Alex")


def test_a_double_tap_on_until_i_am_better_does_not_end_it(ha, open_card):
    add_respite(ha.client)
    ha.client.call("respite.start_rest")
    card = open_card()
    card.get_by_role("button", name="Until I'm better").click(trial=True)
    # The page's animations stand still, so no machine is too slow for a double tap.
    devtools = card.page.context.new_cdp_session(card.page)
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})

    press(card, "Until I'm better")

    expect(card.get_by_role("button")).to_have_text(["Sleeping", "End"])
    expect(card.get_by_role("button", name="End")).to_have_css("pointer-events", "none")


def test_a_refusal_is_explained_in_the_users_language(ha, open_card):
    add_respite(ha.client)
    ha.client.call("respite.start_rest", duration={"hours": 1})
    card = open_card(language="ja")

    # Two presses before the view changes: the second finds nothing to extend.
    card.locator(".controls").evaluate(
        """row => [...row.querySelectorAll("button")].reverse().forEach(button => {
            button.getRootNode().host.removeAttribute("pressed");
            button.click();
        })"""
    )
    expect(card.page.locator("notification-manager")).to_contain_text("開始")


def test_a_press_that_can_do_nothing_says_so(ha, open_card):
    add_respite(ha.client)
    ha.client.call("respite.start_rest", duration={"hours": 70})
    card = open_card()
    toast, until = card.page.locator("notification-manager"), card.locator(".titles p")
    before = until.inner_text()
    press(card, "Add 2 h")
    expect(until).not_to_have_text(before)
    expect(card.page.get_by_text("Nothing changed.")).to_have_count(0)

    press(card, "Add 2 h")
    expect(toast).to_contain_text("72 hours")

    # As when a button is pressed just after the same was done elsewhere.
    card.evaluate("card => card.send(card.feed.snapshot.config_entry_id, 'skip_cue')")
    expect(toast).to_contain_text("Nothing changed.")


def test_the_card_keeps_right_time_when_its_own_clock_is_set(ha, open_card):
    add_respite(ha.client)
    ha.client.call("switch.turn_on", entity_id=CHAIR_SWITCH)
    card = open_card()
    expect(card.locator(".reason")).to_contain_text("Reminder in")

    card.evaluate("""card => {
        const now = Date.now;
        Date.now = () => now() + 3600_000;
        card.requestUpdate();
    }""")

    expect(card.locator(".reason")).to_have_text(re.compile(r"in (4\d|50)\smin"))


def test_a_viewers_disabled_person_is_unavailable_and_then_back(ha, open_card):
    viewer = ha.add_user("Kim")
    user_id = viewer.command("auth/current_user")["id"]
    ha.client.command("person/create", name="Kim", user_id=user_id)
    add_respite(ha.client)
    kim = ha.client.add_person("Kim", person="person.kim")
    card = open_card(viewer)
    shows(card, "Kim")

    ha.client.command("config_entries/disable", entry_id=kim, disabled_by="user")
    shows(card, "Respite is unavailable")
    card.page.reload()
    shows(card, "Respite is unavailable")

    ha.client.command("config_entries/disable", entry_id=kim, disabled_by=None)
    shows(card, "Kim")


def test_html_in_a_name_or_a_cue_stays_text(ha, open_card):
    markup = "<img src=x><b>Kai</b>"
    add_respite(ha.client, markup)
    card = open_card()
    shows(card, markup)

    ha.client.call("respite.start_stretch", cues=[{"text": markup, "seconds": 60}])
    expect(card.locator(".cue")).to_have_text(markup)
    expect(card.locator("img")).to_have_count(0)


def test_the_card_follows_who_is_set_up(ha, open_card):
    alex = add_respite(ha.client)
    sam = add_respite(ha.client, "Sam")
    card = open_card()
    shows(card, "Choose a person")
    press(card, "Sam")
    shows(card, "Sam")

    remove(ha, sam)
    shows(card, "This person was removed")
    remove(ha, alex)
    card.page.reload()
    shows(card, "Nobody is set up yet")
    add_respite(ha.client, "Robin")
    shows(card, "Robin")


def test_a_user_controls_it_and_a_read_only_user_watches(ha, open_card):
    add_respite(ha.client)
    users = open_card(ha.add_user("User"))
    watchers = open_card(ha.add_user("Watcher", "system-read-only"))
    expect(watchers).to_contain_text("View only")

    press(users, "Stretch")
    shows(watchers, "Stretch break")
    expect(watchers.get_by_role("button")).to_have_count(0)


def test_the_card_is_picked_and_its_person_chosen_in_the_editor(ha, visit):
    add_respite(ha.client)
    sam = add_respite(ha.client, "Sam")
    board = {"url_path": "empty-board"}
    ha.client.command("lovelace/dashboards/create", title="Empty", **board)
    view = {"type": "sections", "sections": [{"type": "grid", "cards": []}]}
    ha.client.command("lovelace/config/save", config={"views": [view]}, **board)

    page = visit(ha.client, f"{ha.url}/empty-board/0?edit=1")
    press(page, "Add card")
    page.get_by_role("tab", name="By card").click()
    page.locator("hui-card-picker .card", has_text="Respite").click()
    editor = page.locator("hui-dialog-edit-card")
    editor.locator("ha-config-entry-picker").click()
    page.locator("ha-combo-box-item", has_text="Sam").click()
    shows(editor.locator("respite-card"), "Sam")
    press(editor, "Save")

    def saved_cards():
        [view] = ha.client.command("lovelace/config", **board)["views"]
        return view["sections"][0]["cards"]

    wait_for(saved_cards, "the dashboard to be saved")
    assert saved_cards() == [{"type": "custom:respite-card", "config_entry_id": sam}]


def test_the_card_reconnects_after_a_restart(ha, open_card):
    add_respite(ha.client)
    card = open_card()
    shows(card, "Alex")
    card.evaluate("() => window.neverReloaded = true")

    ha.stop()
    shows(card, "Respite is unavailable")
    ha.start()

    press(card, "Stretch")
    shows(card, "Stretch break")
    assert card.evaluate("() => window.neverReloaded")


def test_the_card_loads_on_the_oldest_release_even_ahead_of_the_app(start_ha, visit):
    ha = start_ha(release="oldest")
    ha.client.add_person("Alex")
    dashboard = add_dashboard(ha.client)
    page = visit(ha.client, "about:blank")

    held = []
    page.route("**/frontend_latest/app.*.js", lambda route: held.append(route))  # noqa: PLW0108
    with page.expect_request_finished(lambda sent: "respite.js" in sent.url) as loader:
        page.goto(dashboard, wait_until="commit")
    # As the loader does in a browser that is a desk.
    card = loader.value.url.replace("respite.js", "respite-card.js")
    page.evaluate("url => import(url).then(() => null)", card)
    [app] = held
    app.continue_()

    shows(page.locator("respite-card"), "Alex")
