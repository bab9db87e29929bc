"""Someone who sits in a room from the start, with any speaker or phone, or none."""

from harness import wait_for
from tests.live.study import CHAIR, LAMP, LAMP_AT_FIRST


class Resident:
    """`form` is for the set-up."""

    def __init__(self, client, name, **form):
        self.client = client
        self.entry_id = client.add_person(name, seat=[CHAIR], **form)
        page = {"first_minutes": 1, "phone": form.get("phone")}
        page = {key: value for key, value in page.items() if value}
        client.set_options(self.entry_id, {"next_step_id": "reminders"}, page)
        self.call("set_profile", profile="balanced")

    @property
    def lamp(self):
        """The lamp's brightness in percent."""
        return round(self.client.state(LAMP, "brightness") / 2.55)

    @property
    def notifications(self):
        """The messages of Home Assistant's own notifications."""
        shown = self.client.command("persistent_notification/get")
        return [notification["message"] for notification in shown]

    def call(self, action, **data):
        """Run one of Respite's actions for them."""
        return self.client.call(
            f"respite.{action}", config_entry_id=self.entry_id, **data
        )

    def tidy(self):
        """Clear away what an earlier test may have left."""
        self.call("stop_stretch")
        self.call("stop_rest")
        self.client.call("persistent_notification.dismiss_all")
        self.client.call("light.turn_on", entity_id=LAMP, brightness_pct=LAMP_AT_FIRST)

    def remind(self):
        """Return the event of a reminder, which a breakpoint releases early."""
        events = self.client.events("respite_event")
        self.call("set_profile", profile="custom")
        self.call("mark_breakpoint")
        try:
            return wait_for(
                lambda: next((e for e in events if e["type"] == "reminder"), None),
                "a reminder",
            )
        finally:
            self.call("set_profile", profile="balanced")

    def wait_for_notification(self, words):
        """Return the message in Home Assistant that holds some words."""
        return wait_for(
            lambda: next((text for text in self.notifications if words in text), None),
            f"a notification of {words!r}",
            30,
        )
