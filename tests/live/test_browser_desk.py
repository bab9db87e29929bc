"""A browser as the desk: a whole Chromium, and a person with no device at all."""

from datetime import datetime, timedelta
import json

import pytest

from harness import wait_for

from .browser.computer import PLAIN_HOST, computer
from .browser.fixtures import AXE
from .browser.samples import language_file

ENGLISH = language_file("en")
OPENING, FIRST_CUE = ENGLISH["lines"]["opening_standing"], ENGLISH["cues"]["neck"]
ANOTHER_PAGE = "/config/dashboard"
SWITCH = "Use this computer as my desk"


@pytest.fixture(scope="module")
def ha(start_shared_ha):
    return start_shared_ha()


@pytest.fixture(scope="module")
def chromium(require, tmp_path_factory):
    with computer(
        require("chromium-browser"), tmp_path_factory.mktemp("pc")
    ) as running:
        yield running


@pytest.fixture
def pc(chromium):
    chromium.permit("granted")
    yield chromium
    assert chromium.close_tabs() == []


@pytest.fixture
def kim(ha, pc):
    """Return the entry of someone whose reminder a breakpoint brings at once."""
    entry_id = ha.client.add_person("Kim")
    ha.client.set_options(
        entry_id,
        {"next_step_id": "reminders"},
        {"profile": "custom", "first_minutes": 5},
    )
    yield entry_id
    remove(ha, entry_id)


@pytest.fixture
def voice(ha, add_pico):
    add_pico(ha.client)
    yield
    [entry] = ha.client.command("config_entries/get", domain="picotts")
    remove(ha, entry["entry_id"])


def remove(ha, entry_id):
    ha.client.rest("DELETE", f"/api/config/config_entries/entry/{entry_id}")


def use_as_desk(ha, pc, kim, **where):
    tab = pc.open(ha.client, f"/respite/{kim}", **where)
    tab.click(SWITCH)
    tab.shows("#sees", "It sees")
    return tab


def open_another_page(ha, pc):
    tab = pc.open(ha.client, ANOTHER_PAGE)
    tab.wait_for("window.states?.().length")
    return tab


def hide_until_the_page_hangs_up(pc, tab):
    pc.work_elsewhere()
    tab.wait_for("hassConnection.then(({ conn }) => !conn.connected)")


def remind(ha):
    ha.client.wait_for_state("sensor.kim_presence", "present")
    events = ha.client.events("respite_event")
    ha.client.call("respite.mark_breakpoint")
    return wait_for(lambda: events, "a reminder")[0]["message"]


def call_minutes(views):
    """Return the length of each call that was stated."""
    stated = {view["call_until"]: view["now"] for view in reversed(views)}
    lengths = (
        datetime.fromisoformat(end) - datetime.fromisoformat(now)
        for end, now in stated.items()
        if end
    )
    return {round(length / timedelta(minutes=1)) for length in lengths}


@pytest.mark.usefixtures("voice")
def test_a_reminder_and_a_spoken_stretch_in_a_hidden_tab(ha, pc, kim):
    tab = use_as_desk(ha, pc, kim)
    tab.shows("#sees", "idle or locked")
    hide_until_the_page_hangs_up(pc, tab)

    message = remind(ha)

    # Chromium has room for two buttons.
    assert tab.wait_for("shown()") == [[message, "Stretch now", "Snooze 10 min"]]
    tab.wait_for(f"document.title.includes({json.dumps(message)})")
    assert ha.client.command("persistent_notification/get") == []

    pc.press_in_notification("stretch")

    opening, cue = tab.wait_for("played.length == 2 && played")
    assert 1 < opening < cue
    assert tab.read("Promise.all([shown(), spoken, document.hidden])") == [[], [], True]


def test_idle_and_locked_are_all_that_it_tells(ha, pc, kim):
    tab = use_as_desk(ha, pc, kim)
    pc.work_elsewhere()
    for state, presence in (("locked", "away"), ("active", "present")):
        tab.become(state)
        ha.client.wait_for_state("sensor.kim_presence", presence)
    tab.become("idle")

    told = tab.wait_for("states().includes('idle') && states()")
    assert told == ["active", "locked", "active", "idle"]
    fields = {field for message in tab.read("sent") for field in message}
    assert fields == {"id", "type", "config_entry_id", "language", "state"}


def test_with_two_tabs_each_line_comes_once(ha, pc, kim, require):
    require("axe-core")
    card = use_as_desk(ha, pc, kim)
    other = open_another_page(ha, pc)
    message = remind(ha)

    other.shows("aside", message)
    card.shows(".waiting .line", message)
    assert not card.read("!!find('aside[aria-label=Respite]')")
    assert (len(other.wait_for("shown()")), card.read("shown()")) == (1, None)
    other.read(AXE.read_text(encoding="utf-8"))
    checked = other.read("axe.run('respite-popup')")
    assert (bool(checked["passes"]), checked["violations"]) == (True, [])

    other.click("Stretch")

    other.shows("aside .figure")
    assert other.wait_for("spoken.length == 2 && spoken") == [OPENING, FIRST_CUE]
    assert card.read("spoken") == []


def test_on_a_call_is_one_tap_from_a_reminder(ha, pc, kim):
    card = use_as_desk(ha, pc, kim)
    other = open_another_page(ha, pc)
    views = ha.client.subscribe("respite/subscribe")
    remind(ha)
    other.wait_for("shown()")
    other.wait_for("document.title.startsWith('●')")

    other.click("On a call")

    ha.client.wait_for_state("sensor.kim_status", "meeting")
    other.wait_for(
        "shown().then((all) => !all.length && !document.title.includes('●'))"
    )
    card.click("15\u00a0min")
    wait_for(lambda: call_minutes(views) == {30, 15}, "a shorter call")
    card.click("End call")
    ha.client.wait_for_state("sensor.kim_status", "counting")


@pytest.mark.usefixtures("voice")
def test_a_tab_with_no_click_shows_the_cue_and_offers_sound(ha, pc, kim):
    use_as_desk(ha, pc, kim)
    other = open_another_page(ha, pc)
    pc.work_elsewhere()

    ha.client.call("respite.start_stretch")

    wait_for(lambda: other.read("shown()") == [[FIRST_CUE]], "the cue")
    other.click("Play the cues here")
    other.wait_for("played.length")


@pytest.mark.usefixtures("voice")
@pytest.mark.parametrize(
    ("host", "advice"), [(PLAIN_HOST, "Over HTTPS"), ("127.0.0.1", "site's settings")]
)
def test_with_plain_http_or_a_refusal_the_tab_does_it(ha, pc, kim, host, advice):
    pc.permit("denied")
    tab = use_as_desk(ha, pc, kim, host=host)
    tab.shows("#sees", "only that this computer is awake")
    tab.shows("#sees", advice)
    hide_until_the_page_hangs_up(pc, tab)

    message = remind(ha)
    tab.wait_for(f"document.title.includes({json.dumps(message)})")
    ha.client.call("respite.start_stretch")

    tab.wait_for("played.length")
    assert tab.read("states()") == ["awake", "active"]


def test_a_permission_that_changes_is_followed(ha, pc, kim):
    tab = use_as_desk(ha, pc, kim)
    pc.permit("denied")
    tab.shows("p", "Sitting assumed since")
    pc.permit("granted")
    tab.shows("p", "Sitting since")


def test_the_count_outlasts_a_reload_and_a_restart(ha, pc, kim):
    tab = use_as_desk(ha, pc, kim)
    since = ha.client.state("sensor.kim_sitting_since")
    tab.read("window.old = true; location.reload()")
    tab.wait_for("!window.old && window.states?.().length")
    hide_until_the_page_hangs_up(pc, tab)

    ha.restart()

    message = remind(ha)
    assert tab.wait_for("shown()")[0][0] == message
    assert ha.client.state("sensor.kim_sitting_since") == since != "unknown"


def test_the_switch_holds_for_every_tab_of_one_user(ha, pc, kim):
    other = pc.open(ha.client, ANOTHER_PAGE)
    other.shows("ha-config-dashboard")
    fetched = other.read("performance.getEntriesByType('resource').map((e) => e.name)")
    ours = [name.rpartition("/")[2] for name in fetched if "respite" in name]
    assert (ours, other.read("sent")) == (["respite.js"], [])
    hide_until_the_page_hangs_up(pc, other)

    card = use_as_desk(ha, pc, kim)
    other.shows("respite-popup")

    guest = pc.open(ha.add_user("Guest"), f"/respite/{kim}")
    guest.shows("[role=switch]:not(:checked)")
    assert guest.read("states()") == []

    card.click(SWITCH)
    other.wait_for("!find('respite-popup')")
    ha.client.wait_for_state("sensor.kim_status", "no_signal")
