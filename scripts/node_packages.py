"""Install the card's packages into frontend/node_modules."""

from environments import ROOT, lock, say, succeeds

FRONTEND = ROOT / "frontend"


def install_node_packages() -> bool:
    """Install them with the npm on PATH, unless they already match the lock file."""
    wanted = (FRONTEND / "package-lock.json").read_bytes()
    installed = FRONTEND / "node_modules" / ".installed.json"
    with lock("node"):
        if installed.exists() and installed.read_bytes() == wanted:
            return True
        say("Installing the card's packages")
        if not succeeds("npm", "--prefix", FRONTEND, "ci", "--no-audit", "--no-fund"):
            return False
        installed.write_bytes(wanted)
    return True
