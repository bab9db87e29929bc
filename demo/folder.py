"""The folder in which the demo keeps its home from one run to the next."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
import fcntl
import json
from pathlib import Path
import shutil

USUAL_FOLDER = Path(__file__).resolve().parent.parent / ".demo"

_MARK = "respite-demo.json"


class FolderError(Exception):
    """The demo cannot use a folder."""


@dataclass(frozen=True)
class Kept:
    """What the next run needs to open the same home."""

    password: str
    port: int
    language: str

    def save(self, folder: Path) -> None:
        """Mark the home as furnished."""
        (folder / _MARK).write_text(json.dumps(asdict(self)))


@contextmanager
def claim(folder: Path, *, fresh: bool) -> Iterator[Kept | None]:
    """Hold a folder for one run. Yield its home, or None once it has been emptied."""
    folder.mkdir(parents=True, exist_ok=True)
    mark = folder / _MARK
    if not mark.exists() and any(folder.iterdir()):
        raise FolderError(f"{folder} holds files that are not the demo's.")
    with mark.open("a") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise FolderError(f"Another demo is running in {folder}.") from None
        if not fresh and (saved := mark.read_text()):
            yield Kept(**json.loads(saved))
            return
        # An empty mark is left by a run that was stopped before it had furnished.
        lock.truncate(0)
        for path in set(folder.iterdir()) - {mark}:
            if path.is_dir(follow_symlinks=False):
                shutil.rmtree(path)
            else:
                path.unlink()
        yield None
