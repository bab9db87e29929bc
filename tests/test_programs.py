"""How the scripts get a program, tried in a copy of them with a stand-in micromamba."""

import json
from pathlib import Path
import shutil
import subprocess
import sys

import pytest

SCRIPTS = Path(__file__).parents[1] / "scripts"

PROVIDE_AND_RUN = """
import json, subprocess, sys
from programs import provide

(problem,) = provide(sys.argv[1]).values()
print(json.dumps(problem or subprocess.check_output(sys.argv[1], text=True).strip()))
"""
MICROMAMBA = """#!{python}
import pathlib, sys

program = pathlib.Path(sys.argv[sys.argv.index("-p") + 1], "bin", "ffmpeg")
program.parent.mkdir(parents=True)
program.write_text("#!/bin/sh\\n{script}\\n")
program.chmod(0o755)
"""


class Machine:
    """A checkout, and a PATH with nothing on it."""

    def __init__(self, folder):
        self.checkout = folder / "a checkout"
        self.path = folder / "bin"
        self.path.mkdir()
        shutil.copytree(SCRIPTS, self.checkout / "scripts")

    def add(self, name, text):
        (self.path / name).write_text(text)
        (self.path / name).chmod(0o755)

    def offer_ffmpeg(self, script):
        self.add("micromamba", MICROMAMBA.format(python=sys.executable, script=script))

    def run(self, name):
        """Return what a program prints, or the message that it could not be had."""
        printed = subprocess.check_output(
            [sys.executable, "-c", PROVIDE_AND_RUN, name],
            cwd=self.checkout / "scripts",
            env={"PATH": str(self.path)},
        )
        return json.loads(printed)


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path)


def test_the_machines_own_program_is_used(machine):
    machine.add("ffmpeg", "#!/bin/sh\necho own\n")
    machine.offer_ffmpeg("echo fetched")

    assert machine.run("ffmpeg") == "own"
    assert not (machine.checkout / ".envs" / "programs").exists()


def test_a_missing_program_is_fetched_once(machine):
    machine.offer_ffmpeg("echo first")
    assert machine.run("ffmpeg") == "first"

    machine.offer_ffmpeg("echo second")
    assert machine.run("ffmpeg") == "first"


def test_it_is_fetched_again_after_the_checkout_has_moved(machine):
    machine.offer_ffmpeg("echo first")
    machine.run("ffmpeg")

    machine.checkout = machine.checkout.rename(machine.checkout.with_name("moved"))
    machine.offer_ffmpeg("echo second")

    assert machine.run("ffmpeg") == "second"


def test_one_that_cannot_start_counts_as_missing(machine):
    machine.offer_ffmpeg("exit 127")

    assert machine.run("ffmpeg").startswith("Could not get ffmpeg")


def test_without_package_tools_it_says_what_to_install(machine):
    message = machine.run("mpd")

    assert message.startswith("Could not get mpd")
    assert "apt install mpd" in message
