"""Damaged files and removed sensors, as their owner meets them in Repairs."""

import json

from playwright.sync_api import expect

from demo.home import CHAIR, DEMO_HOME, DESK_LAMP, add_home, add_respite
from harness import RESPITE, wait_for

from .browser.fixtures import browser, visit  # noqa: F401

# ruff: noqa: F811


def damage(path, change):
    stored = json.loads(path.read_text())
    change(stored["data"])
    path.write_text(json.dumps(stored))


def unknown_profile(data):
    (entry,) = [each for each in data["entries"] if each["domain"] == "respite"]
    entry["options"]["profile"] = "fast"


def unknown_cue(data):
    (routines,) = data["routines"].values()
    routines["stretch"]["cues"][3]["key"] = "handstand"


def test_each_repair_says_what_was_lost_and_can_be_cleared(start_ha, visit):
    ha = start_ha(components=[RESPITE, DEMO_HOME])
    add_home(ha.client)
    add_respite(ha.client)
    before = ha.client.state(DESK_LAMP, "brightness")
    ha.client.call("respite.start_stretch")
    ha.client.wait_for_state(DESK_LAMP, 178, "brightness")
    ha.stop()
    damage(ha.folder / ".storage" / "core.config_entries", unknown_profile)
    damage(ha.folder / ".storage" / "respite", unknown_cue)
    ha.start()

    ha.client.wait_for_state(DESK_LAMP, before, "brightness")
    assert ha.client.state("select.alex_profile") == "balanced"
    for title, says in [
        ("Respite cannot read a setting", "profile"),
        ("Respite lost part of its saved state", "Everything else goes on"),
    ]:
        page = visit(ha.client, f"{ha.url}/config/repairs")
        page.get_by_role("listitem").filter(has_text=title).click()
        expect(page.get_by_text(says)).to_be_visible()
        page.get_by_role("button", name="Submit").click()
        expect(page.get_by_role("button", name="Submit")).to_be_hidden()

    issues = ha.client.command("repairs/list_issues")["issues"]
    assert [issue for issue in issues if issue["domain"] == "respite"] == []


def test_the_repair_for_the_only_sensor_asks_what_to_count_by(start_ha, visit):
    ha = start_ha(components=[RESPITE, DEMO_HOME])
    add_home(ha.client)
    add_respite(ha.client)
    ha.client.command("config/entity_registry/remove", entity_id=CHAIR)

    page = visit(ha.client, f"{ha.url}/config/repairs")
    page.get_by_role("listitem").filter(has_text="which was removed").click()
    page.get_by_role("button", name="Submit").click()
    expect(page.get_by_text("nothing shows when Alex is at the desk")).to_be_visible()
    expect(page.get_by_role("checkbox", name="Monday")).to_be_checked()
    page.get_by_role("button", name="Submit").click()

    counted = ("counting", "off_hours")
    wait_for(lambda: ha.client.state("sensor.alex_status") in counted, "work hours")
