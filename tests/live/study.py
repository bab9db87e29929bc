"""A room with a lamp, a chair and no voice, for trying a speaker in."""

from harness import wait_for

LAMP = "light.lamp"
CHAIR = "input_boolean.chair"
CONFIG = {
    "input_boolean": {"chair": {"initial": True}},
    "template": [
        {
            "light": {
                "name": "Lamp",
                "unique_id": "lamp",
                **{action: [] for action in ("turn_on", "turn_off", "set_level")},
            }
        }
    ],
}

# In percent: dim enough for a stretch to raise, bright enough for a sick day to lower.
LAMP_AT_FIRST = 40
CUES = [{"text": "Reach up.", "seconds": 6}, {"text": "Let go.", "seconds": 5}]
STRETCH_LINES = ["Time for your stretch. Ready?", "Reach up.", "Let go.", "Back to it."]


def add_room(client, name, *entity_ids):
    """Make an area that holds some entities with their devices, and return its id."""
    area_id = client.command("config/area_registry/create", name=name)["area_id"]
    for entity_id in entity_ids:
        entity = client.command("config/entity_registry/get", entity_id=entity_id)
        kind = "device" if entity["device_id"] else "entity"
        which = {f"{kind}_id": entity[f"{kind}_id"]}
        client.command(f"config/{kind}_registry/update", area_id=area_id, **which)
    return area_id


def expect(read, wanted):
    """Wait until something has a value, or fail showing the one that it has."""
    try:
        wait_for(lambda: read() == wanted, repr(wanted), 40)
    except TimeoutError as error:
        error.add_note(f"It is {read()!r}")
        raise


class Study:
    """Alex's room. Alex sits from the start, but is reminded only on demand."""

    def __init__(self, client, speaker):
        self.client = client
        client.call("light.turn_on", entity_id=LAMP, brightness_pct=LAMP_AT_FIRST)
        form = {
            "name": "Alex",
            "areas": [add_room(client, "Study", LAMP, speaker)],
            "speaker": speaker,
        }
        # This fails if the form warns of the speaker.
        self._entry_id = client.add_entry("respite", form)
        self._set_sitting_options("signals", seat=[CHAIR])
        self._set_sitting_options("reminders", first_minutes=1)
        self._events = client.events("respite_event")

    @property
    def lamp(self):
        """Its brightness in percent."""
        return round(self.client.state(LAMP, "brightness") / 2.55)

    @property
    def notifications(self):
        """The messages of Home Assistant's own notifications."""
        shown = self.client.command("persistent_notification/get")
        return [notification["message"] for notification in shown]

    def call(self, action, **data):
        """Run one of Respite's actions for Alex."""
        self.client.call(f"respite.{action}", config_entry_id=self._entry_id, **data)

    def tidy(self):
        """Clear away what an earlier test may have left."""
        self.call("stop_stretch")
        self.call("stop_rest")
        expect(lambda: self.lamp, LAMP_AT_FIRST)
        self.client.call("persistent_notification.dismiss_all")

    def await_notification(self, words):
        """Wait until one of Home Assistant's own notifications holds some words."""
        wait_for(lambda: words in str(self.notifications), f"{words!r} to show", 40)

    def await_reminder(self):
        """Return a reminder's event. Earlier tests count towards its minute."""

        def reminder():
            return next((e for e in self._events if e["type"] == "reminder"), None)

        self.call("set_profile", profile="custom")
        try:
            return wait_for(reminder, "a reminder", 200)
        finally:
            self.call("set_profile", profile="balanced")

    def _set_sitting_options(self, page, **form):
        menus = ({"next_step_id": step} for step in ("sitting", page))
        self.client.set_options(self._entry_id, *menus, form)
