"""The demo command, run as a person would run it."""

import os
from pathlib import Path
import re
import signal
import subprocess
import sys

from harness import Client
from harness.processes import is_listening

ROOT = Path(__file__).parents[2]
DEMO = ROOT / "scripts" / "demo"


def test_the_tour_passes():
    tour = subprocess.run([DEMO, "--once"], capture_output=True, text=True, check=False)

    assert tour.returncode == 0, tour.stdout + tour.stderr
    assert 'says "Standing for five minutes. Ready?"' in tour.stdout
    assert re.search(r"Desk lamp +30% -> 70%", tour.stdout)
    assert 'says "Got it. Rest up."' in tour.stdout


def test_it_speaks_without_ffmpeg_lets_people_in_and_stays_until_ctrl_c(tmp_path):
    # Not through the script, which would provide an ffmpeg.
    with subprocess.Popen(
        [sys.executable, "-m", "demo", "--language", "ja"],
        cwd=ROOT,
        env={**os.environ, "PATH": str(tmp_path)},
        stdout=subprocess.PIPE,
        encoding="utf-8",
        process_group=0,
    ) as demo:
        try:
            printed = ""
            while 'てください。"' not in printed and (line := demo.stdout.readline()):
                printed += line
            assert 'てください。"' in printed
            assert "install ffmpeg" in printed

            url, port, dashboard = re.search(
                r"(http://\S+:(\d+))/(\S+)", printed
            ).groups()
            login = re.search(r"as (\w+), with the password (\w+)", printed).groups()
            client = Client(url, *login)
            shown = client.command("lovelace/config", url_path=dashboard)
            client.close()
            first_card = shown["views"][0]["sections"][0]["cards"][0]
            assert first_card["type"] == "custom:respite-card"
        finally:
            os.killpg(demo.pid, signal.SIGINT)
        assert demo.stdout.read().endswith("Stopped.\n")
    assert not is_listening(int(port))
