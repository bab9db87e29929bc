"""Each way of installing gives a whole Respite that runs outside the checkout."""

import json
from pathlib import Path
import re
import shutil
import subprocess
import sys

from homeassistant.components.marketplace.repositories.integration import (
    _check_loadable_manifest,
)
from homeassistant.components.marketplace.utils.validate import (
    INTEGRATION_MANIFEST_VALUES,
    REPOSITORY_MANIFEST_VALUES,
    VALID_DOMAIN,
)
import pytest

from demo.home import (
    CEILING_LIGHT,
    CHAIR_SWITCH,
    DEMO_HOME,
    DESK_LAMP,
    add_home,
    add_respite,
)
from harness import RESPITE, wait_for
from harness.client import request

ROOT = RESPITE.parents[1]
UV = Path(sys.executable).with_name("uv")
CARD_FOLDER = re.compile(r'"(/[^"]*/)respite\.js"')
NO_CACHES = shutil.ignore_patterns("__pycache__")
# The build backend is in this environment, so nothing is downloaded.
OFFLINE = ["--offline", "--no-cache", "--no-build-isolation", "-p", sys.executable]


def run(*command, cwd):
    subprocess.run(command, cwd=cwd, check=True)


def pip_install(requirement, config):
    options = [*OFFLINE, "--no-deps", "--target", config]
    run(UV, "pip", "install", *options, requirement, cwd=config.parent)


def install_wheel(config):
    run(UV, "build", *OFFLINE, "--wheel", "-o", config.parent / "dist", cwd=ROOT)
    (wheel,) = (config.parent / "dist").glob("*.whl")
    pip_install(wheel, config)


def install_from_git(config):
    """Use a repository of the files as they are now, committed or not."""
    repository = config.parent / "repository"
    shutil.copytree(RESPITE, repository / RESPITE.relative_to(ROOT))
    for name in (".gitignore", "LICENSE", "README.md", "pyproject.toml"):
        shutil.copy(ROOT / name, repository)
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.com"]
    run("git", "init", "-q", cwd=repository)
    run("git", "add", ".", cwd=repository)
    run("git", *author, "commit", "-q", "--no-gpg-sign", "-m", "Test", cwd=repository)
    pip_install(f"git+{repository.as_uri()}", config)


def install_copy(config):
    shutil.copytree(RESPITE, config / RESPITE.relative_to(ROOT), ignore=NO_CACHES)


def files_in(folder):
    files = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return {path for path in files if "__pycache__" not in path.parts}


def assert_serves_the_card(ha):
    """Each page names the loader, which fetches the bundle from beside itself."""
    www = ha.folder / RESPITE.relative_to(ROOT) / "www"
    (folder,) = set(CARD_FOLDER.findall(request("GET", ha.url).text))
    for name in ("respite.js", "respite-card.js"):
        served = request("GET", ha.url + folder + name).content
        assert served == (www / name).read_bytes()


@pytest.mark.parametrize(
    ("install", "release"),
    [(install_wheel, "newest"), (install_from_git, "newest"), (install_copy, "oldest")],
    ids=["wheel", "git", "copy"],
)
def test_an_installed_respite_runs_every_routine(
    install, release, start_ha, tmp_path_factory
):
    # `tmp_path` would be removed before Home Assistant has stopped.
    config = tmp_path_factory.mktemp("installed") / "config"
    install(config)
    assert files_in(config / RESPITE.relative_to(ROOT)) == files_in(RESPITE)

    ha = start_ha(release=release, folder=config, components=[DEMO_HOME], language="ja")
    add_home(ha.client)
    add_respite(ha.client)
    spoken = ha.client.subscribe("demo_home/spoken")
    events = ha.client.events("respite_event")

    ha.client.call("switch.turn_on", entity_id=CHAIR_SWITCH)
    ha.client.call(
        "respite.set_work_state", state="focus", duration=1, remind_at_end=True
    )
    wait_for(lambda: spoken and events, "the reminder")
    assert (events[0]["type"], events[0]["message"]) == ("reminder", spoken[0]["text"])

    ha.client.call("respite.start_stretch")
    wait_for(lambda: len(spoken) == 3, "the first cue")
    assert spoken[2]["text"].endswith("てください。")
    assert ha.client.state(DESK_LAMP, "brightness") == 178
    ha.client.call("respite.stop_stretch")
    ha.client.wait_for_state(DESK_LAMP, 77, "brightness")

    ha.client.call("respite.start_rest")
    ha.client.wait_for_state(CEILING_LIGHT, 64, "brightness")
    wait_for(lambda: "お大事に" in spoken[-1]["text"], "the sick day's first line")
    ha.client.call("respite.stop_rest")
    ha.client.wait_for_state(CEILING_LIGHT, 204, "brightness")

    translations = ha.client.command(
        "frontend/get_translations",
        language="ja",
        category="services",
        integration="respite",
    )
    name = translations["resources"]["component.respite.services.start_stretch.name"]
    assert "ストレッチ" in name

    assert_serves_the_card(ha)


def test_the_marketplace_accepts_hacs_json():
    hacs = json.loads((ROOT / "hacs.json").read_text())

    read = {key: REPOSITORY_MANIFEST_VALUES[key](value) for key, value in hacs.items()}

    assert read == hacs
    assert read["name"] == "Respite"
    pins = (ROOT / "requirements" / "oldest.txt").read_text()
    tested = re.search(r"^homeassistant==(\S+)", pins, re.MULTILINE)[1]
    assert read["homeassistant"].split(".")[:2] == tested.split(".")[:2]


def test_the_marketplace_accepts_the_manifest():
    manifest = json.loads((RESPITE / "manifest.json").read_text())

    _check_loadable_manifest(RESPITE, RESPITE.name)

    assert VALID_DOMAIN.match(manifest["domain"])
    for key, validate in INTEGRATION_MANIFEST_VALUES.items():
        assert validate(manifest[key]) == manifest[key]
    # It installs the first folder that it finds there.
    folders = {path.name for path in RESPITE.parent.iterdir() if path.is_dir()}
    assert folders - {"__pycache__"} == {"respite"}
