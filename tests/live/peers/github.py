"""GitHub with one release of this checkout, and an empty catalog, for the Marketplace.

Its answers are shaped after what the Marketplace reads. The real GitHub was not seen.
"""

from base64 import b64encode
from http.server import BaseHTTPRequestHandler, HTTPServer
from io import BytesIO
import json
from pathlib import Path
from threading import Thread
from zipfile import ZipFile

from harness import RESPITE
from harness.processes import LOOPBACK

FAKE_GITHUB = Path(__file__).with_name("fake_github")
ROOT = RESPITE.parents[1]
REPOSITORY = "someone/respite"
VERSION = json.loads((RESPITE / "manifest.json").read_text())["version"]
USER_CODE = "ABCD-1234"
TOKEN_PAGE = "github.com/login/oauth/access_token"


class GitHub(HTTPServer):
    """Serves until it is left. `unknown` lists each address that had no page."""

    def __init__(self):
        super().__init__((LOOPBACK, 0), _Handler)
        url = f"http://{LOOPBACK}:{self.server_port}"
        self.config = {FAKE_GITHUB.name: {"url": url}}
        self.pages = _pages()
        self.unknown = []

    def __enter__(self):
        Thread(target=self.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def enable_marketplace(self, client):
        # Without the mock, this would ask the real hosts.
        assert FAKE_GITHUB.name in client.command("get_config")["components"]
        client.command(
            "config_entries/disable", entry_id="marketplace", disabled_by=None
        )

    def enter_code(self):
        """Do as the user does on GitHub's own page."""
        self.pages[TOKEN_PAGE] = {"access_token": "none"}


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        address = self.path[1:].partition("?")[0]
        page = self.server.pages.get(address)
        if page is None:
            self.server.unknown.append(address)
        is_file = isinstance(page, bytes)
        self.send_response(404 if page is None else 200)
        self.send_header("Content-Type", f"application/{'zip' if is_file else 'json'}")
        self.end_headers()
        self.wfile.write(page if is_file else json.dumps(page).encode())

    do_POST = do_GET  # noqa: N815

    def log_message(self, *_):
        pass


def _pages():
    """Return what is at each host and path."""
    files = {
        path.relative_to(ROOT).as_posix(): path.read_bytes()
        for path in (ROOT / "hacs.json", ROOT / "README.md", *RESPITE.rglob("*"))
        if path.is_file() and "__pycache__" not in path.parts
    }
    folders = {
        folder.as_posix() for name in files for folder in Path(name).parents[:-1]
    }
    tree = [
        {"path": name, "type": "blob" if name in files else "tree"}
        for name in sorted({*files, *folders})
    ]
    api = f"api.github.com/repos/{REPOSITORY}"
    pages = {
        "github.com/login/device/code": {
            "device_code": "none",
            "user_code": USER_CODE,
            "expires_in": 900,
            "interval": 0.2,
        },
        TOKEN_PAGE: {"error": "authorization_pending"},
        "api.github.com/rate_limit": {"resources": {"core": {"remaining": 5000}}},
        api: {"id": 1, "full_name": REPOSITORY, "default_branch": "main"},
        f"{api}/releases": [{"tag_name": VERSION, "assets": []}],
        f"{api}/branches/main": {"commit": {"sha": "0" * 40}},
        f"{api}/git/trees/{VERSION}": {"tree": tree},
        f"{api}/git/trees/main": {"tree": tree},
    }
    for kind in ("integration", "plugin", "template", "theme"):
        pages[f"data-v2.hacs.xyz/{kind}/data.json"] = {}
    for kind in ("critical", "removed"):
        pages[f"data-v2.hacs.xyz/{kind}/data.json"] = []
    with ZipFile(archive := BytesIO(), "w") as zipped:
        for name, content in files.items():
            zipped.writestr(f"respite-{VERSION}/{name}", content)
            pages[f"{api}/contents/{name}"] = {"content": b64encode(content).decode()}
            pages[f"raw.githubusercontent.com/{REPOSITORY}/{VERSION}/{name}"] = content
    address = f"github.com/{REPOSITORY}/archive/refs/tags/{VERSION}.zip"
    return pages | {address: archive.getvalue()}
