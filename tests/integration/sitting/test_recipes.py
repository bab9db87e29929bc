"""Each recipe in docs/sensors.md, through a morning: a sit, a short walk, and a sit."""

from pathlib import Path
import re

from homeassistant.util.yaml import parse_yaml
import pytest

PAGE = (Path(__file__).parents[3] / "docs/sensors.md").read_text("utf-8")
RECIPES = dict(
    re.findall(r"^### (.+)\n(?s:.*?)```yaml\n((?s:.*?))```", PAGE, re.MULTILINE)
)
WALK = range(60, 70)
RADAR = "binary_sensor.desk_zone_occupancy"


def windows(minute, now):
    """Report the last input every five minutes, and a new window every three."""
    states = {"sensor.pc_sessionstate": "Locked" if minute in WALK else "Unlocked"}
    if minute % 5 == 0 and minute not in WALK:
        states["sensor.pc_lastactive"] = now.isoformat()
    return states | {"sensor.pc_activewindow": f"Window {minute // 3}"}


def either(entity_id, usual, walking):
    return lambda minute, _: {entity_id: walking if minute in WALK else usual}


# What the devices report at each minute, and the minutes of the reminders.
MORNINGS = {
    "No sensor": (lambda *_: {}, [50, 100]),
    "A phone only": (
        either("sensor.pixel_detected_activity", "still", "walking"),
        [50, 120],
    ),
    "A Mac": (either("binary_sensor.macbook_active", "on", "off"), [55, 125]),
    "Windows": (windows, [45, 120]),
    "A chair pad": (either("sensor.chair_pressure", "700", "9"), [50, 120]),
    "A radar": (either(RADAR, "on", "off"), [50, 120]),
    "A standing desk": (
        lambda *at: {RADAR: "on"} | either("sensor.desk_height", "0.72", "1.1")(*at),
        [50, 120],
    ),
}


@pytest.mark.parametrize("name", RECIPES)
async def test_a_recipe(home, clock, office, name):
    report, reminders = MORNINGS[name]
    await home.add_person(speaker=office.speaker, **parse_yaml(RECIPES[name]))

    for minute in range(130):
        await office.until(minute)
        for entity_id, state in report(minute, clock.now).items():
            home.hass.states.async_set(entity_id, state)

    assert office.reminders() == reminders
    assert len(office.speaker.said) == 2
