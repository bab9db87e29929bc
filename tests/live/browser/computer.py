"""A whole Chromium, with tabs that are really hidden, and real permissions and sound.

It is driven through the DevTools protocol, as Playwright keeps every tab in front.
"""

from contextlib import contextmanager, suppress
from itertools import count
import json
import os
from pathlib import Path
import subprocess

from websockets.sync.client import connect

from harness import wait_for

# Any other name for loopback is no secure context.
PLAIN_HOST = "homeassistant.test"
WATCH = Path(__file__).with_name("watch.js").read_text(encoding="utf-8")
PATIENCE = 30


class DevToolsError(Exception):
    pass


@contextmanager
def computer(path, profile, *, headless=True):
    flags = [
        *("--mute-audio", "--no-first-run", "--window-size=1280,900"),
        *("--disable-gpu", "--disable-quic", "--disable-background-networking"),
        *("--disable-component-update", "--disable-sync", "--no-proxy-server"),
        "--force-prefers-reduced-motion",
        f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1",
        *("--remote-debugging-port=0", f"--user-data-dir={profile}"),
        *(["--headless"] if headless else []),
        *(["--no-sandbox"] if os.geteuid() == 0 else []),
        "about:blank",
    ]
    with subprocess.Popen([path, *flags], stderr=subprocess.DEVNULL) as process:
        try:
            noted = profile / "DevToolsActivePort"
            text = wait_for(lambda: noted.exists() and noted.read_text(), "Chromium")
            address = "ws://127.0.0.1:" + "".join(text.split())
            with connect(address, proxy=None, max_size=None, max_queue=None) as socket:
                yield Computer(socket)
        finally:
            process.terminate()


class Computer:
    def __init__(self, socket):
        self._socket = socket
        self._ids = count(1)
        self._tabs = []
        self._thrown = []
        self._elsewhere = self._target("about:blank")

    def send(self, method, session=None, **params):
        asked = {"id": next(self._ids), "method": method, "params": params}
        self._socket.send(
            json.dumps(asked | ({"sessionId": session} if session else {}))
        )
        while (heard := json.loads(self._socket.recv(PATIENCE))).get("id") != asked[
            "id"
        ]:
            if heard.get("method") == "Runtime.exceptionThrown":
                self._thrown.append(json.dumps(heard["params"]))
        if "error" in heard:
            raise DevToolsError(heard["error"])
        return heard["result"]

    def permit(self, setting):
        for name in ("idle-detection", "notifications"):
            self.send(
                "Browser.setPermission", permission={"name": name}, setting=setting
            )

    def open(self, client, path, host="127.0.0.1", script=WATCH):
        """Open a tab in front, as the user that a client belongs to."""
        origin = client.url.replace("127.0.0.1", host)
        tokens = json.dumps(json.dumps(client.tokens | {"hassUrl": origin}))
        created = self.send("Target.createTarget", url="about:blank")
        self._tabs.append(tab := Tab(self, created["targetId"]))
        tab.send("Page.enable")
        tab.send("Runtime.enable")
        source = f"{script}; if (location.host) localStorage.hassTokens = {tokens}"
        tab.send("Page.addScriptToEvaluateOnNewDocument", source=source)
        tab.send("Page.navigate", url=origin + path)
        tab.become("active")
        return tab

    def work_elsewhere(self):
        """Put every Home Assistant tab in the background."""
        self.send("Target.activateTarget", targetId=self._elsewhere)
        for tab in self._tabs:
            tab.wait_for("document.hidden")

    def press_in_notification(self, button):
        """Wake the worker, and give it the event that the system would."""
        tab = self._tabs[0]
        tab.send("ServiceWorker.enable")
        scope = tab.read("location.origin + '/respite/worker/'")
        tab.send("ServiceWorker.startWorker", scopeURL=scope)
        Tab(self, self._target("respite-worker.js")).read(
            f"""registration.getNotifications().then(([notification]) => dispatchEvent(
                new NotificationEvent("notificationclick", {{ notification, action: "{button}" }})
            ))"""  # noqa: E501
        )

    def close_tabs(self):
        """Forget the switch too, and return what Respite's code threw."""
        while self._tabs:
            tab = self._tabs.pop()
            tab.read("localStorage.clear()")
            self.send("Target.closeTarget", targetId=tab.target)
        thrown, self._thrown = self._thrown, []
        return [each for each in thrown if "respite-card.js" in each]

    def _target(self, address):
        def find():
            found = self.send("Target.getTargets")["targetInfos"]
            return [each["targetId"] for each in found if each["url"].endswith(address)]

        return wait_for(find, address, PATIENCE)[0]


class Tab:
    def __init__(self, computer, target):
        self.target = target
        self._computer = computer
        attached = computer.send("Target.attachToTarget", targetId=target, flatten=True)
        self._session = attached["sessionId"]

    def send(self, method, **params):
        return self._computer.send(method, self._session, **params)

    def read(self, expression):
        """Evaluate, with no pretended click that would allow the page sound."""
        return self.send(
            "Runtime.evaluate",
            expression=expression,
            returnByValue=True,
            awaitPromise=True,
        )["result"].get("value")

    def wait_for(self, expression):
        def read():
            # A page that is being replaced gives no answer.
            with suppress(DevToolsError):
                return self.read(expression)

        return wait_for(read, expression, PATIENCE)

    def shows(self, selector, text=""):
        self.wait_for(f"!!find({json.dumps(selector)}, {json.dumps(text)})")

    def click(self, name):
        self.send("Page.bringToFront")
        x, y = self.wait_for(f"whereToClick(find('button, label', {json.dumps(name)}))")
        for half in ("mousePressed", "mouseReleased"):
            click = {"x": x, "y": y, "button": "left", "clickCount": 1}
            self.send("Input.dispatchMouseEvent", type=half, **click)

    def become(self, state):
        """Have the computer be active, idle or locked."""
        self.send(
            "Emulation.setIdleOverride",
            isUserActive=state == "active",
            isScreenUnlocked=state != "locked",
        )
