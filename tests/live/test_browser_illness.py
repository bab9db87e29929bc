"""Being ill and looking after a child, from the card, with the companion app."""

import re

from playwright.sync_api import expect
import pytest

from demo.home import (
    DASHBOARD,
    DEMO_HOME,
    DESK_LAMP,
    FLOOR_LAMP,
    SPEAKER,
    add_dashboard,
    add_home,
)
from harness import RESPITE, wait_for

from .browser.chromium import PHONE
from .browser.fixtures import browser, visit  # noqa: F401
from .browser.screens import press
from .peers.phones import Android
from .test_browser import shows

# ruff: noqa: F811

DIM = 64


@pytest.fixture
def ha(start_ha):
    ha = start_ha(
        components=[RESPITE, DEMO_HOME], config={"mobile_app": {}, "recorder": {}}
    )
    add_home(ha.client)
    add_dashboard(ha.client)
    return ha


@pytest.fixture
def phone(background, ha):
    return Android(background, ha.client)


@pytest.fixture
def card(ha, phone, visit):
    all_day = {"work_start": "00:00:00", "work_end": "23:59:59"}
    ha.client.add_person(
        "Alex", areas=["office"], speaker=SPEAKER, phone=phone.action, **all_day
    )
    page = visit(ha.client, f"{ha.url}/{DASHBOARD}", viewport=PHONE)
    return page.locator("respite-card")


def begin_it_on_an_earlier_day(ha):
    ha.stop()
    store, earlier = ha.folder / ".storage/respite", '"started": "2026-01-01T09:00:00Z"'
    store.write_text(re.sub(r'"started": ?"[^"]+"', earlier, store.read_text()))
    ha.start()


def test_a_sick_day_in_a_chosen_room_runs_out_and_is_taken_up_again(ha, phone, card):
    client = ha.client
    client.call("light.turn_off", entity_id=FLOOR_LAMP)
    press(card, "Sick day")
    press(card, "Living Room")
    expect(card.locator(".titles p")).to_contain_text("Living Room")

    client.call("light.turn_on", entity_id=FLOOR_LAMP, brightness=255)
    wait_for(lambda: client.state(FLOOR_LAMP, "brightness") == DIM, "a dim lamp")
    press(card, "Sleeping")
    expect(card).to_contain_text("Silent until")
    press(card, "Awake")
    expect(card).not_to_contain_text("Silent until")

    client.call("respite.start_rest", duration=2)
    expect(card).to_contain_text("Back at the desk?")
    sounds = phone.sounds
    begin_it_on_an_earlier_day(ha)
    client = ha.client
    question = phone.wait_for("Are you back at your desk today?")
    assert phone.sounds == sounds
    expect(card.locator(".reason")).to_have_text("Day off")
    phone.tap(question, "More rest")
    expect(card.locator(".titles p")).to_contain_text("Living Room")

    client.call("respite.start_rest", duration=2)
    press(card, "Yes")
    expect(card.locator(".reason")).to_contain_text("Reminder in")
    wait_for(lambda: client.state(FLOOR_LAMP, "brightness") > DIM, "the lamp")
    wait_for(lambda: not phone.messages, "the question to go")

    client.call(f"notify.{phone.action}", message="A parcel has come")
    ha.stop()
    recorded = b"".join(file.read_bytes() for file in ha.folder.glob("*.db*"))
    assert b"A parcel has come" in recorded
    assert not re.search(
        rb'your desk|More rest|_rest","service_data|respite_\w+_back', recorded
    )


def test_a_parent_looks_after_a_child_from_their_own_card(ha, phone, card):
    client = ha.client
    desk_lamp = client.state(DESK_LAMP, "brightness")
    client.add_person("Mia", rest_only=True, areas=["living_room"])

    press(card, "Mia")
    press(card, "Sick day")
    shows(card, "Resting")
    card.get_by_role("switch", name="Send the sips to my phone").click()
    expect(card.get_by_role("switch")).to_be_checked()
    press(card, "Back")

    expect(card.locator(".reason")).to_contain_text("Reminder in")
    wait_for(lambda: client.state(FLOOR_LAMP, "brightness") == DIM, "a dim room")
    assert client.state(DESK_LAMP, "brightness") == desk_lamp
    press(card, "Mia · Resting")
    press(card, "End")
    expect(card).to_contain_text("Not resting")
    wait_for(lambda: client.state(FLOOR_LAMP, "brightness") > DIM, "the lamp")
