"""The card's first minutes: how it reaches a page, whom it shows, and what it lacks."""

from playwright.sync_api import expect
import pytest

from demo.home import DASHBOARD, SPEAKER
from harness import RESPITE, wait_for

from .browser.chromium import PHONE
from .browser.fixtures import browser, shared_ha, visit  # noqa: F401

# ruff: noqa: F811

CARD = {"type": "custom:respite-card"}
# As the sidebar does, with no reload.
NAVIGATE = """path => {
    history.pushState(null, "", path);
    dispatchEvent(new CustomEvent("location-changed"));
}"""


@pytest.fixture
def ha(shared_ha):
    yield shared_ha
    client = shared_ha.client
    for entry in client.command("config_entries/get", domain="respite"):
        client.rest("DELETE", f"/api/config/config_entries/entry/{entry['entry_id']}")


def add_board(client, path, *cards):
    """Make a dashboard, and return what reads its cards back."""
    client.command("lovelace/dashboards/create", title=path, url_path=path)
    view = {"type": "sections", "sections": [{"type": "grid", "cards": cards}]}
    client.command("lovelace/config/save", config={"views": [view]}, url_path=path)

    def saved():
        [view] = client.command("lovelace/config", url_path=path)["views"]
        return view["sections"][0]["cards"]

    return saved


def pick_card(page):
    page.get_by_role("button", name="Add card", exact=True).click()
    page.get_by_role("tab", name="By card").click()
    page.locator("hui-card-picker .card", has_text="Respite").click()
    return page.locator("hui-dialog-edit-card")


def shows(within, title):
    expect(within.locator("respite-card").get_by_role("heading")).to_have_text(title)


@pytest.mark.parametrize("release", ["oldest", "newest"])
def test_it_is_in_the_picker_of_a_page_older_than_the_set_up(start_ha, visit, release):
    ha = start_ha(release=release)
    # The harness disables it in every release, and the oldest has none.
    ha.expected_in_log.append("Integration 'marketplace' not found")
    saved = add_board(ha.client, "first-board")
    page = visit(ha.client, f"{ha.url}/config/integrations/dashboard")
    expect(page.get_by_role("button", name="Add integration")).to_be_visible()

    ha.client.add_person("Alex")
    page.evaluate(NAVIGATE, "/first-board/0?edit=1")
    editor = pick_card(page)
    shows(editor, "Alex")
    editor.get_by_role("button", name="Save").click()

    wait_for(saved, "the dashboard to be saved")
    assert saved() == [CARD]


def test_its_own_page_brings_it_to_a_page_that_has_shown_a_dashboard(start_ha, visit):
    ha = start_ha()
    add_board(ha.client, "first-board", {"type": "heading", "heading": "Earlier"})
    page = visit(ha.client, f"{ha.url}/first-board")
    expect(page.get_by_text("Earlier")).to_be_visible()

    ha.client.add_person("Alex")
    page.wait_for_function(
        "() => document.querySelector('home-assistant').hass.panels.respite"
    )
    page.evaluate(NAVIGATE, "/respite")
    shows(page, "Alex")
    page.evaluate(NAVIGATE, "/first-board/0?edit=1")

    shows(pick_card(page), "Alex")


def test_a_page_opened_before_respite_has_started_has_the_card(start_ha, visit):
    ha = start_ha()
    ha.client.add_person("Alex")
    add_board(ha.client, "first-board", CARD)
    ha.stop()
    # Holds Home Assistant for good where the frontend is up and Respite is not.
    link = ha.folder / "custom_components" / "respite"
    link.unlink()
    ha.expected_in_log.append("Integration 'respite' not found")
    ha.start()

    page = visit(ha.client, f"{ha.url}/first-board")
    shows(page, "Respite is unavailable")
    expect(page.locator("hui-error-card")).to_have_count(0)

    link.symlink_to(RESPITE)
    ha.restart()
    shows(page, "Alex")


def test_each_viewer_sees_their_own_person(ha, visit):
    viewers = {name: ha.add_user(name) for name in ("Alex", "Sam")}
    for name, client in viewers.items():
        user_id = client.command("auth/current_user")["id"]
        ha.client.command("person/create", name=name, user_id=user_id)
        ha.client.add_person(name, person=f"person.{name.lower()}")

    for name, client in viewers.items():
        shows(visit(client, f"{ha.url}/{DASHBOARD}"), name)


def test_a_person_picked_in_the_preview_is_saved(ha, visit):
    ha.client.add_person("Kim")
    robin = ha.client.add_person("Robin")
    saved = add_board(ha.client, "preview-board")
    editor = pick_card(visit(ha.client, f"{ha.url}/preview-board/0?edit=1"))
    expect(editor.locator("ha-config-entry-picker")).to_be_visible()

    editor.locator("respite-card").get_by_role("button", name="Robin").click()

    shows(editor, "Robin")
    expect(editor.locator("ha-config-entry-picker")).to_contain_text("Robin")
    editor.get_by_role("button", name="Save").click()
    wait_for(saved, "the dashboard to be saved")
    assert saved() == [CARD | {"config_entry_id": robin}]


def test_what_is_missing_links_administrators_to_the_options(ha, visit):
    ha.client.add_person("Kim")
    guests = visit(ha.add_user("Guest"), f"{ha.url}/{DASHBOARD}").locator(".missing")
    expect(guests.get_by_role("listitem")).to_have_count(2)
    expect(guests.get_by_role("link")).to_have_count(0)

    page = visit(ha.client, f"{ha.url}/{DASHBOARD}")
    page.get_by_role("link", name="Choose one in the options").click()
    page.get_by_role("button", name="Configure").click()
    expect(page.get_by_text("Room, speaker and phone")).to_be_visible()


def test_a_missing_voice_links_to_adding_one(ha, visit):
    [engine] = ha.client.command("tts/engine/list")["providers"]
    registry = "config/entity_registry/update"
    ha.client.command(registry, entity_id=engine["engine_id"], disabled_by="user")
    ha.client.add_person("Kim", speaker=SPEAKER)
    page = visit(ha.client, f"{ha.url}/{DASHBOARD}")

    page.get_by_role("link", name="Add one, such as Google Translate").click()

    expect(page.get_by_text("Do you want to set up Google Translate")).to_be_visible()


def test_it_works_by_touch_at_half_a_phones_width(ha, visit):
    ha.client.add_person("Kim")
    add_board(ha.client, "half-board", CARD | {"grid_options": {"columns": 6}})
    page = visit(ha.client, f"{ha.url}/half-board", viewport=PHONE, has_touch=True)
    card = page.locator("respite-card")
    shows(page, "Kim")
    assert card.bounding_box()["width"] < PHONE["width"] / 2

    for choice in ("30 min", "1 h", "Rest of today", "Until I resume"):
        card.get_by_role("button", name="Pause").tap()
        card.get_by_role("button", name=choice).tap()
        expect(card.locator(".choices")).to_have_count(0)
        card.get_by_role("button", name="Resume", exact=True).tap()

    card.get_by_role("button", name="Pause").tap()
    ha.client.call("respite.pause_reminders")
    expect(card.locator(".choices")).to_have_count(0)
