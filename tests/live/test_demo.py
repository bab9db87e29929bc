"""The demo command, run as a person would run it."""

from contextlib import closing, contextmanager
import os
from pathlib import Path
import re
import signal
import subprocess
import sys
from types import SimpleNamespace

from playwright.sync_api import expect

from demo.folder import USUAL_FOLDER, Kept, claim
from demo.home import CALL, CALL_SWITCH, DASHBOARD, DESK_LAMP
from harness import Client
from harness.processes import is_listening

from .browser.fixtures import browser, visit  # noqa: F401

ROOT = Path(__file__).parents[2]
DEMO = ROOT / "scripts" / "demo"

# Not through the script, which would provide an ffmpeg.
MODULE = [sys.executable, "-m", "demo"]


@contextmanager
def running(folder, *options, until="Ctrl-C"):
    """Run the demo with no program on its path, log in as it says, and press Ctrl-C."""
    with subprocess.Popen(
        [*MODULE, "--folder", folder, *options],
        cwd=ROOT,
        env={**os.environ, "PATH": str(folder / "nothing")},
        stdout=subprocess.PIPE,
        encoding="utf-8",
        process_group=0,
    ) as demo:
        try:
            printed = ""
            while until not in printed and (line := demo.stdout.readline()):
                printed += line
            assert until in printed
            url, port = re.search(r"(http://\S+:(\d+))", printed).groups()
            login = re.search(r"as (\w+), with the password (\w+)", printed).groups()
            with closing(Client(url, *login)) as client:
                yield SimpleNamespace(client=client, printed=printed, door=(url, login))
        finally:
            os.killpg(demo.pid, signal.SIGINT)
            rest = demo.stdout.read()
    assert rest.endswith("Stopped.\n")
    assert not is_listening(int(port))


def refusal(folder):
    command = [*MODULE, "--folder", folder, "--fresh"]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert run.returncode == 1
    return run.stderr


def test_the_tour_passes():
    tour = subprocess.run([DEMO, "--once"], capture_output=True, text=True, check=False)

    assert tour.returncode == 0, tour.stdout + tour.stderr
    assert 'says "Standing for five minutes. Ready?"' in tour.stdout
    assert re.search(r"Desk lamp +30% -> 70%", tour.stdout)
    assert 'says "Got it. Rest up."' in tour.stdout


def test_it_speaks_without_ffmpeg_lets_people_in_and_stays_until_ctrl_c(tmp_path):
    with running(tmp_path, "--language", "ja", until='てください。"') as demo:
        assert "install ffmpeg" in demo.printed
        dashboard = re.search(r"http://\S+/(\S+)", demo.printed)[1]
        shown = demo.client.command("lovelace/config", url_path=dashboard)
        first_card = shown["views"][0]["sections"][0]["cards"][0]
        assert first_card["type"] == "custom:respite-card"


def test_its_steps_make_the_browser_a_desk(tmp_path, visit):  # noqa: F811
    label = "Use this computer as my desk"
    with running(tmp_path, until=" says ") as demo:
        assert label in demo.printed
        page = visit(demo.client, demo.client.url)
        card = page.locator("hui-view respite-card")
        expect(card).to_contain_text("Alex")
        page.get_by_role("tab", name="Laptop").click()
        expect(card.get_by_role("heading")).to_have_text("Kim")

        card.get_by_role("switch", name=label).click()
        expect(card).to_contain_text("It sees")
        card.hover()

        demo.client.wait_for_state("sensor.kim_status", "counting")


def save_as_the_editors_do(client):
    """Save an automation that runs a script that sets a scene, and two dashboards."""
    lamp = {DESK_LAMP: {"state": "on", "brightness": 222}}
    for path, config in {
        "scene/config/1": {"name": "Bright", "entities": lamp},
        "script/config/brighten": {"sequence": [{"scene": "scene.bright"}]},
        "automation/config/2": {
            "alias": "On a call",
            "triggers": [{"trigger": "state", "entity_id": CALL, "to": "on"}],
            "actions": [{"action": "script.brighten"}],
        },
    }.items():
        client.rest("POST", f"/api/config/{path}", config)
    client.command("lovelace/dashboards/create", url_path="my-own", title="Mine")
    for board in ("my-own", DASHBOARD):
        client.command("lovelace/config/save", url_path=board, config={"views": []})


def check_what_was_saved(client):
    client.wait_for_state("scene.bright", "Bright", "friendly_name")
    client.wait_for_state("script.brighten", "off")
    client.wait_for_state("automation.on_a_call", "on")
    assert client.state(DESK_LAMP, "brightness") != 222
    client.call("switch.turn_on", entity_id=CALL_SWITCH)
    client.wait_for_state(DESK_LAMP, 222, "brightness")
    for board in ("my-own", DASHBOARD):
        assert client.command("lovelace/config", url_path=board) == {"views": []}


def people(client):
    return [e["title"] for e in client.command("config_entries/get", domain="respite")]


def test_what_is_saved_runs_and_lasts_until_a_fresh_start(tmp_path):
    with running(tmp_path, "--language", "ja", until='てください。"') as first:
        first.client.call("respite.stop_stretch")
        first.client.add_person("Sam")
        save_as_the_editors_do(first.client)
        check_what_was_saved(first.client)
        assert "Another demo is running" in refusal(tmp_path)

    with running(tmp_path) as second:
        assert second.door == first.door
        assert second.client.command("get_config")["language"] == "ja"
        assert people(second.client) == ["Alex", "Kim", "Sam"]
        check_what_was_saved(second.client)

    with running(tmp_path, "--fresh", until=" says ") as third:
        assert people(third.client) == ["Alex", "Kim"]
        assert third.client.state("automation.on_a_call") is None


def test_a_folder_with_other_files_is_left_alone(tmp_path):
    (tmp_path / "notes.txt").touch()

    assert "not the demo's" in refusal(tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["notes.txt"]


def test_a_home_that_was_left_half_furnished_is_made_again(tmp_path):
    with claim(tmp_path, fresh=False):
        (tmp_path / ".storage").mkdir()

    with claim(tmp_path, fresh=False) as kept:
        assert kept is None
        assert not (tmp_path / ".storage").exists()
        Kept("secret", 1, "en").save(tmp_path)

    with claim(tmp_path, fresh=False) as kept:
        assert kept == Kept("secret", 1, "en")


def test_git_ignores_the_kept_home():
    assert f"/{USUAL_FOLDER.relative_to(ROOT)}/" in (ROOT / ".gitignore").read_text()
