"""Print what is heard and seen in the demo home, as it happens."""

import subprocess
from threading import Thread
import time

from harness import Client
from harness.client import Json

from .home import CALL, CHAIR


def describe(state: Json) -> str | None:
    """Put a device's state in a few words. Other entities give None."""
    attributes = state["attributes"]
    match state["entity_id"].split(".")[0], state["state"]:
        case "light", "on":
            return f"{attributes['brightness'] / 255:.0%}"
        case "media_player", "playing" | "paused":
            return f"{state['state']}, volume {attributes['volume_level'] * 100:.0f}"
        case "light" | "media_player", _:
            return str(state["state"])
    return str(state["state"]) if state["entity_id"] in (CHAIR, CALL) else None


def _play(url: str) -> None:
    play = ["ffplay", "-nodisp", "-autoexit", url]
    subprocess.run(play, stdin=subprocess.DEVNULL, capture_output=True, check=False)


class Narrator:
    """Follows the home from the moment it is made. `lines` is all that was played."""

    def __init__(self, client: Client, *, aloud: bool = False) -> None:
        self.lines: list[Json] = []
        self._aloud = aloud
        self._started = time.monotonic()
        self._states = client.states()
        client.listen(self._spoken, "demo_home/spoken")
        client.listen(self._changed, "subscribe_events", event_type="state_changed")
        client.listen(self._notified, "persistent_notification/subscribe")

    def _print(self, who: str, what: str) -> None:
        minutes, seconds = divmod(round(time.monotonic() - self._started), 60)
        print(f"{minutes:3}:{seconds:02}  {who:<20} {what}\n", end="")

    def _spoken(self, line: Json) -> None:
        self._print(self._name(line["speaker"]), f'says "{line["text"]}"')
        self.lines.append(line)
        if self._aloud:
            Thread(target=_play, args=[line["url"]], daemon=True).start()

    def _changed(self, event: Json) -> None:
        old, new = event["data"]["old_state"], event["data"]["new_state"]
        if old and new and describe(old) != describe(new):
            self._print(
                self._name(new["entity_id"]), f"{describe(old)} -> {describe(new)}"
            )

    def _notified(self, update: Json) -> None:
        if update["type"] in ("added", "updated"):
            for note in update["notifications"].values():
                message = " ".join(note["message"].split())
                self._print("Notification", f"{note['title']}: {message}")

    def _name(self, entity_id: str) -> str:
        attributes = self._states.get(entity_id, {}).get("attributes", {})
        return str(attributes.get("friendly_name", entity_id))
