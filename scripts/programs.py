"""The programs that the tests and the demo need, and how each comes to be on PATH.

One that the machine has is used as it is. Any other is installed under .envs/programs,
from Debian's packages or else from conda-forge's.
"""

from __future__ import annotations

import os
from pathlib import Path
import shlex
import shutil
import subprocess
import sys
from typing import NamedTuple
from xml.sax.saxutils import escape

import debian_packages
from environments import ENVS, conda_create, find_conda, lock, output, say


class Program(NamedTuple):
    """A program, with the name of its package wherever there is a usable one."""

    name: str
    purpose: str
    debian: str | None = None
    conda: str | None = None
    # Its files in Debian's package, if they are more or other than usr/bin/<name>.
    # The first is started by the program's name.
    commands: tuple[str, ...] = ()


FONTS = "CJK fonts"

PROGRAMS = (
    Program(
        "ffmpeg",
        "converting and playing speech",
        debian="ffmpeg",
        conda="ffmpeg",
        commands=("usr/bin/ffmpeg", "usr/bin/ffplay"),
    ),
    Program("mpd", "the tests with a real player", debian="mpd"),
    Program(
        "mosquitto",
        "the tests with Zigbee lights",
        debian="mosquitto",
        conda="mosquitto",
        commands=("usr/sbin/mosquitto",),
    ),
    Program(
        "chromium",
        "the browser tests and the screenshot",
        # It opens a page for two thirds of what the whole browser needs.
        debian="chromium-headless-shell",
        # The script in usr/bin works only when installed system-wide.
        commands=("usr/lib/chromium/chromium-headless-shell",),
    ),
    Program(
        "chromium-browser",
        "the tests of a browser as the desk",
        # Only the whole browser has notifications, and tabs that are really hidden.
        debian="chromium",
        commands=("usr/lib/chromium/chromium",),
    ),
    Program(
        FONTS,
        "Japanese and Chinese in the browser",
        debian="fonts-noto-cjk",
        conda="font-ttf-noto-cjk",
    ),
    # Debian 12's Node.js is too old for the card's tools.
    Program("npm", "the card's tools and axe-core", conda="nodejs"),
    # Debian's compiler finds its headers only when installed system-wide.
    Program(
        "g++",
        "building the ESPHome device",
        conda="gxx",
        commands=("g++", "gcc", "ar"),
    ),
)

# Resolved, so that checkouts which share it through a link agree on its paths.
INSTALLED = (ENVS / "programs").resolve()
# What a shell returns when a file, or a library that it needs, cannot be loaded.
CANNOT_START = (126, 127)


def provide(*names: str) -> dict[str, str | None]:
    """Make programs, by default all, available to whatever this process starts.

    Return for each None, or else a message on how to get it.
    """
    declared = {program.name: program for program in PROGRAMS}
    return {
        name: None if _provide(declared[name]) else _advice(declared[name])
        for name in names or declared
    }


def _provide(program: Program) -> bool:
    if _on_the_machine(program):
        return True
    folder = INSTALLED / (program.debian or program.name)
    with lock(folder.name):
        if not (_works(program, folder) or _install(program, folder)):
            return False
    if program.name == FONTS:
        os.environ["FONTCONFIG_FILE"] = str(folder / "fonts.conf")
    else:
        os.environ["PATH"] = os.pathsep.join([*os.get_exec_path(), str(folder / "bin")])
    return True


def _on_the_machine(program: Program) -> bool:
    if program.name != FONTS:
        return bool(shutil.which(program.name))
    # macOS comes with them.
    return sys.platform == "darwin" or bool(
        shutil.which("fc-list") and output("fc-list", ":lang=ja|zh-cn")
    )


def _works(program: Program, folder: Path) -> bool:
    """Tell whether an installation is whole, and has survived any move or upgrade."""
    if program.name == FONTS:
        config = folder / "fonts.conf"
        return config.exists() and config.read_text() == _font_config(folder)
    launcher = folder / "bin" / program.name
    if not os.access(launcher, os.X_OK):
        return False
    # Any answer will do, as not every program knows the option.
    status = subprocess.run(
        [launcher, "--version"], capture_output=True, check=False
    ).returncode
    return status >= 0 and status not in CANNOT_START


def _install(program: Program, folder: Path) -> bool:
    sources = []
    if program.debian and debian_packages.available():
        sources.append(("Debian's packages", _from_debian))
    if program.conda and find_conda():
        sources.append(("conda-forge", _from_conda))
    for source, install in sources:
        say(f"Installing {program.name} from {source} into {INSTALLED}")
        shutil.rmtree(folder, ignore_errors=True)
        if install(program, folder):
            if program.name == FONTS:
                (folder / "fonts.conf").write_text(_font_config(folder))
            if _works(program, folder):
                return True
    shutil.rmtree(folder, ignore_errors=True)
    return False


def _from_debian(program: Program, folder: Path) -> bool:
    root = folder / "root"
    if not debian_packages.unpack(program.debian, root):
        return False
    search_paths = debian_packages.search_paths(root)
    first, *others = _commands(program)
    _add_launcher(folder / "bin" / program.name, root / first, search_paths)
    for command in others:
        _add_launcher(folder / "bin" / Path(command).name, root / command, search_paths)
    return True


def _from_conda(program: Program, folder: Path) -> bool:
    root = folder / "root"
    if not conda_create(root, program.conda):
        return False
    for command in _commands(program):
        for file in root.glob(f"*bin/{Path(command).name}"):
            _add_launcher(folder / "bin" / file.name, file, {"PATH": [root / "bin"]})
    return True


def _commands(program: Program) -> tuple[str, ...]:
    return program.commands or (f"usr/bin/{program.name}",)


def _add_launcher(launcher: Path, file: Path, first: dict[str, list[Path]]) -> None:
    """Write a script that extends search paths for this one file, and runs it."""
    if not file.exists():
        return
    lines = ["#!/bin/sh"]
    for variable, folders in first.items():
        if folders:
            ours = shlex.quote(os.pathsep.join(map(str, folders)))
            lines.append(f'export {variable}={ours}"${{{variable}:+:${variable}}}"')
    lines.append(f'exec {shlex.quote(str(file))} "$@"\n')
    launcher.parent.mkdir(exist_ok=True)
    launcher.write_text("\n".join(lines))
    launcher.chmod(0o755)


def _font_config(folder: Path) -> str:
    path = escape(str(folder))
    return (
        "<fontconfig>\n"
        f"  <cachedir>{path}/cache</cachedir>\n"
        '  <include ignore_missing="yes">/etc/fonts/fonts.conf</include>\n'
        f"  <dir>{path}/root</dir>\n"
        "</fontconfig>\n"
    )


def _advice(program: Program) -> str:
    ways = []
    if program.debian:
        # Only the whole browser comes with a command called `chromium`.
        package = program.debian.replace("-headless-shell", "")
        ways.append(f"Debian: apt install {package}")
    if program.conda:
        ways.append(f"conda-forge: {program.conda}, which micromamba on PATH fetches")
    return (
        f"Could not get {program.name}, for {program.purpose}. "
        f"Install its package ({'; '.join(ways)}) and run this again."
    )
