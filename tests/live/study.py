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
# The first outlasts the opening line on a slow speaker, or it would be dropped as late.
CUES = [{"text": "Reach up.", "seconds": 10}, {"text": "Let go.", "seconds": 5}]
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
