"""Build the live tests' ESPHome device, which is a program for this machine."""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys

from environments import ENVS, ROOT, environment, lock, say

NAME = "esphome-speaker"
SOURCE = ROOT / "tests" / "live" / "peers" / "esphome_firmware"
PINS = ROOT / "requirements" / "esphome.txt"
FOLDER = ENVS / NAME
PROGRAM = FOLDER / "bin" / NAME
DATA = FOLDER / "data"
LOG = FOLDER / "build.log"


def provide_esphome_speaker() -> str | None:
    """Put the device on PATH, built anew if stale. Return None, or else what to do."""
    if sys.platform != "linux":
        return "The ESPHome device is built only on Linux. Run its tests there."
    stamp, wanted = FOLDER / "built.txt", _fingerprint()
    with lock(NAME):
        if not (PROGRAM.exists() and stamp.exists() and stamp.read_text() == wanted):
            if not _build():
                return (
                    f"Could not build the ESPHome device; see {LOG}. It needs a "
                    "compiler for C++20 (Debian: apt install g++)."
                )
            stamp.write_text(wanted)
    os.environ["PATH"] = os.pathsep.join([*os.get_exec_path(), str(PROGRAM.parent)])
    return None


def _fingerprint() -> str:
    sources = (file for file in SOURCE.rglob("*") if file.is_file())
    # The folder counts, as the program may use a compiler's libraries from beside it.
    digest = hashlib.sha256(bytes(FOLDER))
    for file in (PINS, *sorted(sources)):
        digest.update(bytes(file) + file.read_bytes())
    return digest.hexdigest()


def _build() -> bool:
    esphome = environment("esphome") / "esphome"
    say(f"Building the ESPHome device in {FOLDER.relative_to(ROOT)}")
    # From a copy, because ESPHome writes beside the configuration.
    copy = FOLDER / "source"
    shutil.rmtree(copy, ignore_errors=True)
    shutil.copytree(SOURCE, copy)
    # Its compiler cache would go to the user's home.
    folders = {"ESPHOME_DATA_DIR": str(DATA), "ESPHOME_HOST_PREFIX": str(DATA)}
    with LOG.open("w") as log:
        failed = subprocess.call(
            [esphome, "compile", copy / "speaker.yaml"],
            env={**os.environ, **folders},
            stdout=log,
            stderr=log,
        )
    if failed:
        return False
    (built,) = DATA.rglob("program")
    PROGRAM.parent.mkdir(exist_ok=True)
    shutil.copy(built, PROGRAM)
    return True
