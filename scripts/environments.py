"""Build the project's Python environments under .envs, starting from any Python 3.

An environment is named after its lock file in requirements/, and is rebuilt when that
file changes.
"""

from __future__ import annotations

from contextlib import contextmanager
import fcntl
import os
from pathlib import Path
import shutil
import subprocess
import sys
from typing import Iterator

ROOT = Path(__file__).resolve().parent.parent
ENVS = ROOT / ".envs"
PYTHON = ">=3.14.2,<3.15"
UV = "uv==0.13.8"

# Compiling Home Assistant takes longer than starting it, so whatever the scripts run
# keeps its bytecode, even on a machine that wants none beside the source.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
os.environ["PYTHONPYCACHEPREFIX"] = str(ENVS / "bytecode")


def say(message: str) -> None:
    """Show a step of progress."""
    print(f"==> {message}", file=sys.stderr, flush=True)


def environment(name: str) -> Path:
    """Return the bin folder of an environment, which is built first if stale."""
    folder = ENVS / name
    wanted = ROOT / "requirements" / f"{name}.txt"
    installed = folder / "installed.txt"
    python = folder / "bin" / "python"
    # The folder is part of the stamp, as an environment does not survive a move.
    stamp = f"# {folder}\n{wanted.read_text()}"
    with lock(name):
        if python.exists() and installed.exists() and installed.read_text() == stamp:
            return python.parent
        base = find_python()
        say(f"Installing {wanted.relative_to(ROOT)} into {folder.relative_to(ROOT)}")
        if not (
            succeeds(find_uv(), "venv", "-q", "--allow-existing", "-p", base, folder)
            and succeeds(find_uv(), "pip", "sync", "-p", python, wanted)
        ):
            sys.exit(f"Could not install {wanted.name}. The reason is above.")
        installed.write_text(stamp)
    return python.parent


def find_uv() -> str:
    """Return the machine's uv, or else one that pip installs for this checkout."""
    found = shutil.which("uv")
    if found:
        return found
    own = ENVS / "uv" / "bin" / "uv"
    with lock("uv"):
        if not own.exists():
            say("Installing uv")
            _install_uv(own.parent.parent)
    return str(own)


def _install_uv(folder: Path) -> None:
    install = ("-m", "pip", "install", "-q", "--disable-pip-version-check", UV)
    # Distributions ship Python with venv, with pip, or with both.
    if output(sys.executable, "-m", "venv", "--clear", folder) is not None:
        done = succeeds(folder / "bin" / "python", *install)
    else:
        shutil.rmtree(folder, ignore_errors=True)
        done = succeeds(sys.executable, *install, "--target", folder)
    if not done:
        sys.exit(
            "Could not install uv with pip. Install uv, or pip "
            "(Debian and Ubuntu: apt install python3-pip), and run this again."
        )


def find_python() -> str:
    """Return a Python that Home Assistant runs on, downloading one if need be."""
    uv = find_uv()
    managed = {"UV_PYTHON_INSTALL_DIR": str(ENVS / "python")}
    conda_python = ENVS / "conda" / "bin" / "python"
    find = (uv, "python", "find", "--system", "--no-project", PYTHON)
    with lock("python"):
        found = output(*find) or output(*find, **managed)
        if found:
            return found
        if conda_python.exists():
            return str(conda_python)
        say("Downloading Python 3.14 with uv")
        output(uv, "python", "install", "--no-bin", PYTHON, **managed)
        found = output(*find, **managed)
        if found:
            return found
        if find_conda():
            say("That failed. Installing Python 3.14 from conda-forge")
            if conda_create(ENVS / "conda", f"python{PYTHON}"):
                return str(conda_python)
    sys.exit(
        "Could not download Python. Put Python 3.14 (3.14.2 or later) or micromamba "
        "on PATH, and run this again."
    )


def find_conda() -> list[str]:
    """Return those of the tools that install from conda-forge which the machine has."""
    return list(filter(shutil.which, ("micromamba", "mamba", "conda")))


def conda_create(folder: Path, package: str) -> bool:
    """Install a package from conda-forge into a folder of its own."""
    create = ("create", "-qy", "--override-channels", "-c", "conda-forge")
    return any(
        succeeds(conda, *create, "-p", folder, package) for conda in find_conda()
    )


@contextmanager
def lock(name: str) -> Iterator[None]:
    """Keep commands that run at the same time from building the same thing."""
    ENVS.mkdir(exist_ok=True)
    with (ENVS / f"{name}.lock").open("w") as file:
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            say(f"Waiting for another command to finish setting up ({name})")
            fcntl.flock(file, fcntl.LOCK_EX)
        yield


def succeeds(*command: str | Path) -> bool:
    """Run a command, and tell whether it succeeded."""
    return subprocess.call(command, stdout=sys.stderr) == 0


def output(*command: str | Path, **variables: str) -> str | None:
    """Return what a command prints, or None if it fails."""
    result = subprocess.run(
        command,
        env={**os.environ, **variables},
        capture_output=True,
        text=True,
        check=False,
    )
    return result.stdout.strip() if result.returncode == 0 else None
