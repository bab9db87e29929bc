"""Fixtures for tests that run a real Home Assistant."""

from contextlib import ExitStack, suppress
import fcntl
import json
import os
from pathlib import Path
import shutil
import socket
import struct
import sys

import pytest

from harness import Instance, Mpd
from tests.live.peers.background import Background

OLDEST_PYTHON = Path(sys.prefix).with_name("oldest") / "bin" / "python"

SET_INTERFACE_FLAGS = 0x8914
INTERFACE_UP = 1


@pytest.fixture(scope="session", autouse=True)
def loopback_only():
    """Cut the tests, and all that they start, off the network where that is allowed."""
    if sys.platform == "linux":
        with suppress(PermissionError):
            os.unshare(os.CLONE_NEWNET)
            with socket.socket() as handle:
                request = struct.pack("16sH22x", b"lo", INTERFACE_UP)
                fcntl.ioctl(handle, SET_INTERFACE_FLAGS, request)


@pytest.fixture(scope="session")
def require():
    """Return a program's path, or skip if scripts/test could not get it."""
    assert "RESPITE_PROGRAMS" in os.environ, "Run the live tests with scripts/test"
    problems = json.loads(os.environ["RESPITE_PROGRAMS"])

    def find(name):
        if problems[name]:
            pytest.skip(problems[name])
        return shutil.which(name)

    return find


def _starter(tmp_path_factory):
    instances = []
    with ExitStack() as running:

        def start(*, release="newest", folder=None, **settings):
            if release == "oldest":
                settings["python"] = OLDEST_PYTHON
            folder = folder or tmp_path_factory.mktemp("config")
            instances.append(running.enter_context(Instance(folder, **settings)))
            return instances[-1]

        yield start
    problems = [problem for each in instances for problem in each.log_problems()]
    assert not problems, "Home Assistant logged:\n" + "".join(problems)


@pytest.fixture
def start_ha(tmp_path_factory):
    """Start Home Assistant, "newest" or "oldest". Afterwards its log must be clean."""
    yield from _starter(tmp_path_factory)


@pytest.fixture(scope="module")
def start_shared_ha(tmp_path_factory):
    """Do as start_ha does, for a whole module."""
    yield from _starter(tmp_path_factory)


@pytest.fixture(scope="module")
def background():
    """Serve peers. Ask for it before Home Assistant, so that they outlive it."""
    with Background() as loop:
        yield loop


@pytest.fixture
def mpd(require, tmp_path):
    require("mpd")
    with Mpd(tmp_path / "mpd") as player:
        yield player


@pytest.fixture(scope="session")
def add_pico(require):
    """Set the Pico voice up, and return its entity id."""
    require("ffmpeg")

    def add(client):
        client.add_entry("picotts", {"language": "en-US"})
        return "tts.pico_tts_en_us"

    return add
