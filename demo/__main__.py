"""Start Home Assistant with a small built-in home and Respite set up in it."""

import argparse
from pathlib import Path
import shutil
import signal
import sys
from tempfile import TemporaryDirectory
import time
from zoneinfo import available_timezones

from harness import RESPITE, Instance

from . import home
from .narrator import Narrator
from .tour import Tour, TourError

REMINDER_MINUTES = 3


def main() -> int:
    """Run the demo, and return its exit status."""
    options = _read_options()
    # SIGINT too, because a shell starts background jobs with it ignored.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.default_int_handler)
    print("Starting Home Assistant...")
    with (
        TemporaryDirectory(prefix="respite-demo-") as folder,
        Instance(
            Path(folder),
            components=[RESPITE, home.DEMO_HOME],
            config={
                "homeassistant": {"time_zone": _time_zone()},
                "history": {},
                "logbook": {},
            },
            language=options.language,
        ) as ha,
    ):
        home.add_home(ha.client)
        entry_id = home.add_respite(ha.client)
        home.hurry_reminders(
            ha.client, entry_id, 1 if options.once else REMINDER_MINUTES
        )
        address = home.add_dashboard(ha.client)
        print(f"\n  Open     {address}")
        print(f"  Log in   as {ha.username}, with the password {ha.password}\n")
        if options.once:
            return _tour(ha, options.language)
        return _stay(ha, aloud=not options.mute)


def _read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="scripts/demo", description=__doc__)
    parser.add_argument(
        "--once",
        action="store_true",
        help="tour the three routines in silence, check what happened, and exit",
    )
    parser.add_argument(
        "--language",
        choices=sorted(file.stem for file in (RESPITE / "languages").glob("*.yaml")),
        default="en",
        help="the home's language (only English is heard; all are printed)",
    )
    parser.add_argument("--mute", action="store_true", help="print lines, play none")
    return parser.parse_args()


def _time_zone() -> str:
    """Return the machine's zone, so that times in the recap read true."""
    name = str(Path("/etc/localtime").resolve()).rpartition("zoneinfo/")[2]
    return name if name in available_timezones() else "UTC"


def _stay(ha: Instance, *, aloud: bool) -> int:
    if aloud and not shutil.which("ffplay"):
        print("Lines are only printed. To hear them, install ffmpeg.")
        aloud = False
    print(
        f"Sit reminders come after {REMINDER_MINUTES} minutes here, not the usual 50."
    )
    print("Starting a stretch break. Ctrl-C ends the demo.\n")
    Narrator(ha.client, aloud=aloud)
    ha.client.call("respite.start_stretch")
    while ha.running:
        time.sleep(0.5)
    print(f"Home Assistant stopped. Its log ends:\n{ha.log()[-2000:]}")
    return 1


def _tour(ha: Instance, language: str) -> int:
    try:
        Tour(ha.client, Narrator(ha.client), language).run()
    except TourError as error:
        problems = [str(error), *ha.log_problems()]
    else:
        problems = ha.log_problems()
    if problems:
        print("\nThe tour failed.", *problems, sep="\n")
        return 1
    print("\nAll three routines did as they should.")
    return 0


if __name__ == "__main__":
    sys.stdout.reconfigure(line_buffering=True)
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        print("\nStopped.")
        sys.exit(130)
