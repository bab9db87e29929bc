"""Echos behind the real `alexa_devices` integration, over a mock of Amazon."""

from pathlib import Path

from harness import wait_for

FAKE_AMAZON = Path(__file__).with_name("fake_amazon")
CONFIG = {FAKE_AMAZON.name: {}}
GROUP = "media_player.everywhere"

SPEAK = "Alexa.Speak"
FLOWS = "/api/config/config_entries/flow"


def add_account(client):
    """Set the integration up, and return the study's and the kitchen's Echo."""
    # Without the mock, this would be a login at Amazon.
    assert FAKE_AMAZON.name in client.command("get_config")["components"]
    flow = client.rest("POST", FLOWS, {"handler": "alexa_devices"})
    path = f"{FLOWS}/{flow['flow_id']}"
    form = {"username": "alex@example.com", "password": "none", "code": "000000"}
    client.rest("POST", path, form)
    done = wait_for(lambda: client.rest("GET", path).get("result"), "the login")
    client.wait_for_entry(done["entry_id"])
    return Echo(client, "Study Echo"), Echo(client, "Kitchen Echo")


class Echo:
    """One Echo, as Amazon knows it."""

    def __init__(self, client, name):
        self._client = client
        self._name = name
        self._object_id = name.lower().replace(" ", "_")
        self.player = f"media_player.{self._object_id}"

    @property
    def state(self):
        """Its music, such as "playing", and its volume."""
        report = self._report()
        return report["music"], report["volume"]

    @property
    def asked(self):
        """The kinds of operation and command that it has been sent."""
        return {each["kind"] for each in self._report()["asked"]}

    @property
    def lines(self):
        """Each text that it was given to speak, with its state at the time."""
        return [
            (each["text"], each["music"], each["volume"])
            for each in self._report()["asked"]
            if each["kind"] == SPEAK
        ]

    def use_by_hand(self, music, volume):
        """Forget what it was sent, and wait until Home Assistant shows a new state."""
        self._client.command(
            "fake_amazon/use_by_hand", name=self._name, music=music, volume=volume
        )
        self._client.wait_for_state(self.player, music)
        self._client.wait_for_state(self.player, volume / 100, "volume_level")

    def flush(self):
        """Wait for what is on its way to any Echo: the library sends it in order."""
        count = len(self.lines)
        speak = f"notify.{self._object_id}_speak"
        self._client.call("notify.send_message", entity_id=speak, message="Last.")
        wait_for(lambda: len(self.lines) > count, "the last operation")

    def _report(self):
        return self._client.command("fake_amazon/report")[self._name]
