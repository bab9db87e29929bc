"""The real Marketplace installs and removes Respite, from a mock of GitHub."""

import pytest

from demo.home import DEMO_HOME, DESK_LAMP, add_home, add_respite
from harness import RESPITE, wait_for

from .peers.github import FAKE_GITHUB, REPOSITORY, USER_CODE, VERSION, GitHub
from .test_packaging import assert_serves_the_card, files_in

ENTRIES = "/api/config/config_entries"


@pytest.fixture
def github():
    with GitHub() as mock:
        yield mock
    assert mock.unknown == []


def sign_in(client, github):
    flow = client.command("marketplace/github/connect")
    path = f"{ENTRIES}/flow/{flow['flow_id']}"
    assert (
        client.rest("POST", path, {})["description_placeholders"]["code"] == USER_CODE
    )
    github.enter_code()
    wait_for(lambda: client.rest("GET", path)["type"] == "abort", "the sign-in")
    client.wait_for_entry("marketplace")


def repairs(client):
    issues = client.command("repairs/list_issues")["issues"]
    ours = ("marketplace", "respite")
    return [issue["translation_key"] for issue in issues if issue["domain"] in ours]


def test_respite_is_installed_and_used_with_no_restart_then_removed(github, start_ha):
    ha = start_ha(components=[DEMO_HOME, FAKE_GITHUB], config=github.config)
    client, installed = ha.client, ha.folder / "custom_components" / "respite"
    add_home(client)
    github.enable_marketplace(client)
    client.command("marketplace/warning/accept")
    sign_in(client, github)

    link = f"https://github.com/{REPOSITORY}"
    found = client.command("marketplace/repositories/detect", repository=link)
    assert found["categories"] == ["integration"]
    client.command(
        "marketplace/repositories/add", repository=link, category="integration"
    )
    (listed,) = client.command("marketplace/repositories/list")
    assert (listed["name"], listed["available_version"]) == ("Respite", VERSION)
    client.command("marketplace/repository/install", repository=listed["id"])
    assert files_in(installed) == files_in(RESPITE)
    assert repairs(client) == []

    entry_id = add_respite(client)
    spoken = client.subscribe("demo_home/spoken")
    client.call("respite.start_stretch")
    wait_for(lambda: len(spoken) == 2, "the first cue")
    assert client.state(DESK_LAMP, "brightness") == 178
    assert_serves_the_card(ha)

    # In the middle of the stretch, as "Delete and uninstall" would.
    client.rest("DELETE", f"{ENTRIES}/entry/{entry_id}")
    client.command("marketplace/repository/uninstall", repository=listed["id"])
    client.wait_for_state(DESK_LAMP, 77, "brightness")
    assert not installed.exists()
    assert repairs(client) == ["restart_required_uninstall"]
