"""Unpack Debian packages into a folder. It needs no root, and installs nothing."""

from __future__ import annotations

from functools import lru_cache
from pathlib import Path
import shutil
from tempfile import TemporaryDirectory

from environments import ENVS, lock, succeeds

APT = ENVS / "apt"
# The machine's sources and keys, with lists of our own. Its hooks are cleared, because
# they act on the machine's own lists and cache.
CONFIG = """
Dir::State::Lists "{folder}/lists";
Dir::Cache "{folder}";
Debug::NoLocking "true";
#clear APT::Update::Pre-Invoke;
#clear APT::Update::Post-Invoke;
#clear APT::Update::Post-Invoke-Success;
"""


def available() -> bool:
    """Tell whether the machine has Debian's package tools."""
    return all(map(shutil.which, ("apt-get", "dpkg-deb")))


def unpack(package: str, root: Path) -> bool:
    """Unpack a package, and those of its dependencies that the machine lacks."""
    with lock("apt"):
        _update_lists()
        with TemporaryDirectory(dir=APT) as downloads:
            # Run by root, apt downloads as a user of its own.
            Path(downloads).chmod(0o755)
            root.mkdir(parents=True)
            return _apt_get(
                *("-o", f"Dir::Cache::Archives={downloads}"),
                *("install", "--download-only", "--reinstall"),
                *("--no-install-recommends", package),
            ) and all(
                succeeds("dpkg-deb", "--extract", file, root)
                for file in Path(downloads).glob("*.deb")
            )


def search_paths(root: Path) -> dict[str, list[Path]]:
    """Return the folders in which unpacked programs must look for their libraries."""
    return {
        "LD_LIBRARY_PATH": sorted({file.parent for file in root.rglob("lib*.so*")}),
        "PYTHONPATH": list(root.glob("usr/lib/python3/dist-packages")),
    }


@lru_cache(maxsize=None)
def _update_lists() -> None:
    (APT / "lists" / "partial").mkdir(parents=True, exist_ok=True)
    (APT / "apt.conf").write_text(CONFIG.format(folder=APT))
    # One broken source fails this, though another may well have the package.
    _apt_get("update")


def _apt_get(*arguments: str) -> bool:
    return succeeds("apt-get", "-qq", "-c", APT / "apt.conf", *arguments)
