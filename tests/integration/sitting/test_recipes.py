"""Each recipe in docs/devices.md, through a morning: a sit, a short walk, and a sit."""

from pathlib import Path
import re

import pytest

from tests.integration.metadata.files import ENGLISH, flat

PAGE = (Path(__file__).parents[3] / "docs/devices.md").read_text("utf-8")
STEPS = dict(re.findall(r"^## (.+)\n([^#]*)", PAGE, re.MULTILINE))
TEXTS = flat(ENGLISH["options"]).items()
LABELS = {path[-1]: text for path, text in TEXTS if path[-2] == "data"}
LABELS["signal_above"] = LABELS["above"]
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


# The options that the steps come to, what the devices report, and when reminders come.
MORNINGS = {
    "A phone": (
        {
            "work_start": "09:00:00",
            "work_end": "17:00:00",
            "away": ["sensor.pixel_detected_activity"],
            "meeting": ["sensor.pixel_phone_state"],
            "focus": ["sensor.pixel_do_not_disturb_sensor"],
        },
        either("sensor.pixel_detected_activity", "still", "walking"),
        [50, 120],
    ),
    "A Mac": (
        {
            "presence": ["binary_sensor.macbook_active"],
            "meeting": ["binary_sensor.macbook_audio_input_in_use"],
            "focus": ["binary_sensor.macbook_focus"],
            "breakpoints": ["sensor.macbook_frontmost_app"],
        },
        either("binary_sensor.macbook_active", "on", "off"),
        [55, 125],
    ),
    "Windows": (
        {
            "presence": ["sensor.pc_lastactive"],
            "away": ["sensor.pc_sessionstate"],
            "meeting": ["binary_sensor.pc_microphoneactive"],
            "focus": ["sensor.pc_notificationstate"],
            "breakpoints": ["sensor.pc_activewindow"],
        },
        windows,
        [45, 120],
    ),
    "A chair pad": (
        {"seat": ["sensor.chair"], "signal_above": {"sensor.chair": 300}},
        either("sensor.chair", "700", "9"),
        [50, 120],
    ),
    "A radar or a motion sensor": (
        {"presence": [RADAR]},
        either(RADAR, "on", "off"),
        [50, 120],
    ),
    "A standing desk": (
        {"presence": [RADAR], "desk_height": "sensor.desk", "standing_above": 0.95},
        lambda *at: {RADAR: "on"} | either("sensor.desk", "0.72", "1.1")(*at),
        [50, 120],
    ),
}


@pytest.mark.parametrize("name", MORNINGS)
async def test_a_recipe(home, clock, office, name):
    options, report, reminders = MORNINGS[name]
    steps = " ".join(STEPS[name].split())
    assert [key for key in options if f"**{LABELS[key]}**" not in steps] == []
    # Set-up switches this on where there is no sensor.
    await home.add_person(speaker=office.speaker, assume_breaks=True, **options)

    for minute in range(130):
        await office.until(minute)
        for entity_id, state in report(minute, clock.now).items():
            home.hass.states.async_set(entity_id, state)

    assert office.reminders() == reminders
    assert len(office.speaker.said) == 2
