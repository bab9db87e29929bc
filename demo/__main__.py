"""Start Home Assistant with a small built-in home and Respite set up in it."""

import argparse
from contextlib import ExitStack
from pathlib import Path
import shutil
import signal
import sys
from tempfile import TemporaryDirectory
import time
from zoneinfo import available_timezones

from harness import RESPITE, Instance
from harness.processes import is_listening

from . import home
from .folder import USUAL_FOLDER, FolderError, Kept, claim
from .narrator import Narrator
from .tour import Tour, TourError

REMINDER_MINUTES = 3


def main() -> int:
    """Run the demo, and return its exit status."""
    options = _read_options()
    # SIGINT too, because a shell starts background jobs with it ignored.
    for stop in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(stop, signal.default_int_handler)
    with ExitStack() as stack:
        folder = options.folder.resolve()
        if options.once:
            temporary = TemporaryDirectory(prefix="respite-demo-")
            folder = Path(stack.enter_context(temporary))
        kept = stack.enter_context(claim(folder, fresh=options.fresh))
        language = options.language or (kept.language if kept else "en")
        print("Starting Home Assistant...")
        ha = stack.enter_context(_instance(folder, kept, language))
        # A kept home opens on whichever dashboard is its default by now.
        address = ha.url if kept else _furnish(ha, once=options.once)
        Kept(ha.password, ha.port, language).save(folder)
        print(f"\n  Open     {address}")
        print(f"  Log in   as {ha.username}, with the password {ha.password}\n")
        if options.once:
            return _tour(ha, language)
        print(f"This home is kept in {folder}. To start afresh, add --fresh.")
        return _stay(ha, aloud=not options.mute, is_new=not kept)


def _instance(folder: Path, kept: Kept | None, language: str) -> Instance:
    return Instance(
        folder,
        components=[RESPITE, home.DEMO_HOME],
        config={
            "homeassistant": {"time_zone": _time_zone()},
            "history": {},
            "logbook": {},
        },
        language=language,
        editable=True,
        # A browser stays logged in only at the same address.
        port=kept.port if kept and not is_listening(kept.port) else None,
        password=kept.password if kept else None,
        # Ctrl-C and then our own signal would end it before it has saved.
        hears_ctrl_c=False,
    )


def _furnish(ha: Instance, *, once: bool) -> str:
    home.add_home(ha.client)
    # Tied to the user, so that a card or a sentence that names nobody means Alex.
    alex = home.add_respite(ha.client, person="person.demo")
    home.hurry_reminders(ha.client, alex, 1 if once else REMINDER_MINUTES)
    if once:
        # The tour looks for the recap's notification, which only a home of one has.
        return home.add_dashboard(ha.client)
    kim = home.add_laptop_user(ha.client)
    home.hurry_reminders(ha.client, kim, REMINDER_MINUTES)
    return home.add_dashboard(ha.client, kim)


def _read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="scripts/demo", description=__doc__)
    parser.add_argument(
        "--once",
        action="store_true",
        help="tour the three routines in a temporary home, check them, and exit",
    )
    parser.add_argument(
        "--fresh", action="store_true", help="delete the kept home, and make a new one"
    )
    parser.add_argument(
        "--folder",
        type=Path,
        default=USUAL_FOLDER,
        help="where the home is kept, from the checkout's root (default: .demo)",
    )
    parser.add_argument(
        "--language",
        choices=sorted(file.stem for file in (RESPITE / "languages").glob("*.yaml")),
        help="the home's language (only English is heard; all are printed)",
    )
    parser.add_argument("--mute", action="store_true", help="print lines, play none")
    return parser.parse_args()


def _time_zone() -> str:
    """Return the machine's zone, so that times in the recap read true."""
    name = str(Path("/etc/localtime").resolve()).rpartition("zoneinfo/")[2]
    return name if name in available_timezones() else "UTC"


def _stay(ha: Instance, *, aloud: bool, is_new: bool) -> int:
    if aloud and not shutil.which("ffplay"):
        print("Lines are only printed. To hear them, install ffmpeg.")
        aloud = False
    Narrator(ha.client, aloud=aloud)
    print("Ctrl-C ends the demo.")
    if is_new:
        print(f"Sit reminders come after {REMINDER_MINUTES} minutes, not the usual 50.")
        print("\nTo try a browser as the desk, open the dashboard's Laptop view.")
        print(*home.BROWSER_DESK, sep="\n")
        print("\nStarting a stretch break for Alex, in the office.\n")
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
    except FolderError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        print("\nStopped.")
        sys.exit(130)
