"""Phones with the companion app, each behind a push relay on loopback.

What a push does on a phone follows the apps' documentation, and Android's source.
No phone was recorded.
"""

from itertools import count

from harness import wait_for
from harness.client import request
from harness.processes import LOOPBACK

# The tag becomes Apple's apns-collapse-id.
LONGEST_APPLE_TAG = 64

_numbers = count(1)


class Phone:
    """`tray` holds what shows, by tag, and `pushes` all that the relay was sent."""

    def __init__(self, background, client):
        self.name = f"Phone{next(_numbers)}"
        self.tray, self.pushes, self.refused = {}, [], []
        self.said = []
        self.sounds = 0
        self.is_over_quota = False
        port = background.serve_json(self._relay, LOOPBACK)
        push = {"push_token": "token", "push_url": f"http://{LOOPBACK}:{port}/push"}
        registration = {
            **self.device,
            "device_id": self.name,
            "device_name": self.name,
            "app_name": "Home Assistant",
            "app_version": "2026.12.0",
            "app_data": push,
        }
        answer = client.rest("POST", "/api/mobile_app/registrations", registration)
        self._webhook = f"{client.url}/api/webhook/{answer['webhook_id']}"
        self.action = f"mobile_app_{self.name.lower()}"
        wait_for(
            lambda: self.action in client.command("get_services").get("notify", ()),
            f"notify.{self.action}",
        )

    @property
    def messages(self):
        return [push["message"] for push in list(self.tray.values())]

    def wait_for(self, words):
        """Return the notification that holds some words."""

        def showing():
            pushes = list(self.tray.values())
            return next((push for push in pushes if words in push["message"]), None)

        return wait_for(showing, f"{words!r} on the phone", 20)

    def tap(self, push, title):
        """Press a button. The notification stays, as a sticky one does on Android."""
        (button,) = (b for b in push["data"]["actions"] if b["title"] == title)
        self._fire("mobile_app_notification_action", action=button["action"])

    def swipe(self, push):
        """Swipe a notification away, which Android reports with all that it held."""
        data = {"message": push["message"], **push.get("data", {})}
        self._fire("mobile_app_notification_cleared", **data)

    def rename(self, name):
        self.name = name
        data = {key: self.device[key] for key in ("manufacturer", "model")}
        data |= {"app_version": "2026.12.0", "device_name": name}
        request(
            "POST", self._webhook, json={"type": "update_registration", "data": data}
        )

    def report(self, sensor, state):
        """Send a sensor's state. The app registers it again at will."""
        data = {"type": "sensor", "unique_id": sensor, "name": sensor, "state": state}
        request("POST", self._webhook, json={"type": "register_sensor", "data": data})

    def _fire(self, event_type, **data):
        event = {"event_type": event_type, "event_data": data}
        request("POST", self._webhook, json={"type": "fire_event", "data": event})

    async def _relay(self, http_request):
        push = await http_request.json()
        self.pushes.append(push)
        data = push.get("data", {})
        if refusal := self._refusal(data):
            self.refused.append(push)
            return refusal
        tag = data.get("tag", len(self.pushes))
        if push["message"] == "clear_notification":
            self.tray.pop(tag, None)
        elif push["message"] == "TTS" and self.speaks:
            self.said.append(data["tts_text"])
        else:
            self.sounds += self._makes_sound(data, is_update=tag in self.tray)
            self.tray[tag] = push
        return 201, {}

    def _refusal(self, data):
        if self.is_over_quota:
            return 429, {"errorType": "RateLimited", "message": "Too many for today"}
        return None


class Android(Phone):
    link_key = "clickAction"
    speaks = True

    @property
    def device(self):
        return {
            "app_id": "io.homeassistant.companion.android",
            "manufacturer": "Google",
            "model": "Pixel 9",
            "os_name": "Android",
            "os_version": "36",
        }

    def _makes_sound(self, data, *, is_update):
        is_repeat = is_update and data.get("alert_once")
        return not (is_repeat or data.get("importance") == "low")


class IPhone(Phone):
    link_key = "url"
    speaks = False

    @property
    def device(self):
        return {
            "app_id": "io.robbie.HomeAssistant",
            "manufacturer": "Apple",
            "model": "iPhone17,3",
            "os_name": "iOS",
            "os_version": "26.1",
        }

    def _makes_sound(self, data, *, is_update):
        push = data.get("push", {})
        is_passive = push.get("interruption-level") == "passive"
        return not (is_passive or push.get("sound") == "none")

    def _refusal(self, data):
        if len(data.get("tag", "").encode()) > LONGEST_APPLE_TAG:
            return 500, {"errorType": "InternalError", "message": "BadCollapseId"}
        return super()._refusal(data)
