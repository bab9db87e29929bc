"""What it takes to run a server on loopback and wait for it."""

from collections.abc import Callable
import socket
import subprocess
import time

LOOPBACK = "127.0.0.1"


def free_port() -> int:
    """Return a loopback port that nothing listens on."""
    with socket.create_server((LOOPBACK, 0)) as server:
        return int(server.getsockname()[1])


def is_listening(port: int) -> bool:
    """Tell whether a loopback port takes connections."""
    with socket.socket() as probe:
        return probe.connect_ex((LOOPBACK, port)) == 0


def wait_for[T](check: Callable[[], T | None], what: str, timeout: float = 60) -> T:
    """Return the first true result of a check, or fail saying what never came."""
    deadline = time.monotonic() + timeout
    while not (result := check()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited {timeout:g} s for {what}")
        time.sleep(0.05)
    return result


def end(process: subprocess.Popen[bytes]) -> None:
    """Ask a process to stop, and kill it if it will not."""
    process.terminate()
    try:
        process.wait(60)
    finally:
        process.kill()
