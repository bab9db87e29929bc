"""A Home Assistant process that listens on loopback and looks for nothing."""

from collections.abc import Iterable
import json
import os
from pathlib import Path
import re
import secrets
import shutil
import subprocess
import sys
from typing import Self

import requests

from .client import Client, Json, request
from .processes import LOOPBACK, end, free_port, is_listening, wait_for

RESPITE = Path(__file__).resolve().parent.parent / "custom_components" / "respite"

_LAUNCH = Path(__file__).resolve().with_name("launch.py")
_RECORD_START = re.compile(r"^(?=\d{4}-\d\d-\d\d \S+ [A-Z]+ )", re.MULTILINE)
_ERROR = re.compile(r"\S+ \S+ (ERROR|CRITICAL) ")
_WARNING_ABOUT_US = re.compile(
    r"\S+ \S+ WARNING .*(components[./]respite|[ ']respite[ '.])", re.DOTALL
)
_HARMLESS = (
    "We found a custom integration",
    "libturbojpeg",
    # From aiohttp, if a tab closes while a large message for it is being compressed.
    "ClientConnectionResetError exception in shielded future",
)
# Logged at every start without ffmpeg, whether or not anything needs it.
_NO_FFMPEG = "FFmpeg fails"
# The editors write these files whether or not the configuration includes them.
_EDITED = {
    "automation": "automations.yaml",
    "script": "scripts.yaml",
    "scene": "scenes.yaml",
}


class Instance:
    """Home Assistant in a configuration folder of its own.

    `components` are linked into its custom_components, `config` is added to its
    configuration.yaml, and `python` chooses the release. With `editable`, it loads
    what the automation, script and scene editors save. A folder that was used before
    needs its `password`. Once it has started, `client` is the owner's connection;
    every start makes a new one.
    """

    username = "demo"
    client: Client

    def __init__(  # noqa: PLR0913
        self,
        folder: Path,
        *,
        components: Iterable[Path] = (RESPITE,),
        config: Json | None = None,
        language: str = "en",
        python: Path = Path(sys.executable),
        editable: bool = False,
        port: int | None = None,
        password: str | None = None,
        hears_ctrl_c: bool = True,
    ) -> None:
        self.folder = folder
        self.port = port or free_port()
        self.url = f"http://{LOOPBACK}:{self.port}"
        self.password = password or secrets.token_hex(4)
        self.expected_in_log = list(_HARMLESS)
        if not shutil.which("ffmpeg"):
            self.expected_in_log.append(_NO_FFMPEG)
        self._python = python
        self._process_group = None if hears_ctrl_c else 0
        self._console = folder / "console.log"
        self._process: subprocess.Popen[bytes] | None = None
        self._clients: list[Client] = []
        self._has_owner = (folder / ".storage" / "onboarding").exists()

        (folder / "custom_components").mkdir(parents=True, exist_ok=True)
        for component in components:
            link = folder / "custom_components" / component.name
            link.unlink(missing_ok=True)
            link.symlink_to(component)
        core = {"language": language, "internal_url": self.url, "country": "GB"}
        whole = {"config": {}, **(config or {})}
        whole["homeassistant"] = core | whole.get("homeassistant", {})
        # JSON is YAML.
        lines = [f"{key}: {json.dumps(value)}\n" for key, value in whole.items()]
        for domain, name in _EDITED.items() if editable else ():
            (folder / name).touch()
            lines.append(f"{domain}: !include {name}\n")
        (folder / "configuration.yaml").write_text("".join(lines))
        self._keep_offline()

    def __enter__(self) -> Self:
        try:
            self.start()
        except BaseException:
            self.kill()
            raise
        return self

    def __exit__(self, _: object, error: BaseException | None, __: object) -> None:
        self.stop()
        if error and (problems := self.log_problems()):
            error.add_note("Home Assistant logged:\n" + "".join(problems))

    @property
    def running(self) -> bool:
        """Whether the process is alive."""
        return self._process is not None and self._process.poll() is None

    def start(self) -> None:
        """Start, and wait until every integration is set up."""
        assert not is_listening(self.port), f"Port {self.port} is taken"
        python = [self._python, "-P", "-W", "always::DeprecationWarning"]
        options = ["--config", self.folder, "--skip-pip", "--log-no-color"]
        with self._console.open("ab") as console:
            self._process = subprocess.Popen(
                [*python, _LAUNCH, *options],
                cwd=self.folder,
                # Its peers are on loopback, where a proxy could not find them.
                env=os.environ | {"no_proxy": "*"},
                stdin=subprocess.DEVNULL,
                stdout=console,
                stderr=console,
                process_group=self._process_group,
            )
        wait_for(self._serves_frontend, "Home Assistant to answer", 180)
        if not self._has_owner:
            self._create_owner()
        self.client = self.log_in(self.username, self.password)
        wait_for(self._has_started, "Home Assistant to finish starting", 180)

    def stop(self) -> None:
        """Shut down in good order."""
        self._hang_up()
        if self._process:
            end(self._process)

    def kill(self) -> None:
        """End at once with SIGKILL, as a power cut would."""
        if self._process:
            self._process.kill()
            self._process.wait()
        self._hang_up()

    def restart(self) -> None:
        """Shut down, then start on the same port."""
        self.stop()
        self.start()

    def change_options(self, **options: object) -> None:
        """Give the only person options that no form would take. Stop it first."""
        path = self.folder / ".storage" / "core.config_entries"
        stored = json.loads(path.read_text())
        (entry,) = (e for e in stored["data"]["entries"] if e["domain"] == "respite")
        entry["options"] |= options
        path.write_text(json.dumps(stored))

    def log_in(self, username: str, password: str) -> Client:
        """Connect as a user."""
        self._clients.append(client := Client(self.url, username, password))
        return client

    def add_user(self, name: str, group: str = "system-users") -> Client:
        """Create a user, in system-admin, -users or -read-only, and connect as them."""
        created = self.client.command(
            "config/auth/create", name=name, group_ids=[group]
        )
        self.client.command(
            "config/auth_provider/homeassistant/create",
            user_id=created["user"]["id"],
            username=name.lower(),
            password=self.password,
        )
        return self.log_in(name.lower(), self.password)

    def log(self) -> str:
        """Return all that was logged, over every start."""
        return self._console.read_text(encoding="utf-8", errors="replace")

    def log_problems(self) -> list[str]:
        """Return every logged error, and every warning that involves Respite.

        The latter cover blocking calls and deprecations. A record is left out if it
        holds a phrase from `expected_in_log`.
        """
        return [
            record
            for record in _RECORD_START.split(self.log())
            if _ERROR.match(record) or _WARNING_ABOUT_US.match(record)
            if not any(phrase in record for phrase in self.expected_in_log)
        ]

    def _keep_offline(self) -> None:
        """Settle beforehand whatever would listen widely or reach the internet."""
        # In YAML these would be on trial, behind a dialog, and revert in five minutes.
        http = {
            "server_host": [LOOPBACK],
            "server_port": self.port,
            "cors_allowed_origins": [],
            "ip_ban_enabled": False,
            "login_attempts_threshold": -1,
            "ssl_profile": "modern",
            "use_x_frame_options": True,
        }
        stable = {"stable": http, "pending": None, "yaml_migration_done": True}
        self._store("http", 2, stable)
        # Home Assistant's HTTP client joins mDNS on every adapter that it may use.
        self._store("core.network", 1, {"configured_adapters": ["lo", "lo0"]})
        if self._has_owner:
            return
        steps = ["core_config", "analytics", "integration"]
        self._store("onboarding", 4, {"done": steps})
        disabled = {"data": {}, "source": "system", "version": 1, "disabled_by": "user"}
        entries = [
            {"entry_id": domain, "domain": domain, "title": domain, **disabled}
            for domain in ("analytics", "marketplace")
        ]
        self._store("core.config_entries", 1, {"entries": entries})

    def _store(self, key: str, version: int, data: Json) -> None:
        (self.folder / ".storage").mkdir(exist_ok=True)
        content = {"key": key, "version": version, "minor_version": 1, "data": data}
        (self.folder / ".storage" / key).write_text(json.dumps(content))

    def _serves_frontend(self) -> bool:
        self._raise_if_failed()
        try:
            request("GET", f"{self.url}/manifest.json")
        except requests.RequestException:
            return False
        return True

    def _create_owner(self) -> None:
        owner = {
            "name": "Demo",
            "username": self.username,
            "password": self.password,
            "client_id": f"{self.url}/",
            "language": "en",
        }
        request("POST", f"{self.url}/api/onboarding/users", json=owner)
        self._has_owner = True

    def _has_started(self) -> bool:
        self._raise_if_failed()
        return bool(self.client.command("get_config")["state"] == "RUNNING")

    def _raise_if_failed(self) -> None:
        if not self.running or "ctivating recovery mode" in self.log():
            raise RuntimeError(f"Home Assistant did not start:\n{self.log()[-4000:]}")

    def _hang_up(self) -> None:
        while self._clients:
            self._clients.pop().close()
