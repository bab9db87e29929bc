"""Each blueprint of the docs, loaded and run."""

from pathlib import Path
import shutil

import pytest

from tests.integration.fakes import Light, Player, Signal, Voice
from tests.integration.fakes.home import plain

BLUEPRINTS = Path(__file__).parents[3] / "docs" / "blueprints"


async def use_blueprint(home, name, **inputs):
    shutil.copytree(BLUEPRINTS, home.config_dir / "blueprints/automation/respite")
    blueprint = {"path": f"respite/{name}.yaml", "input": plain(inputs)}
    config = {"automation": {"alias": name, "use_blueprint": blueprint}}
    await home.clock.run(home.set_up("automation", config))
    assert home.state(f"automation.{name}") == "on"


@pytest.mark.parametrize(
    ("entity_id", "before", "pressed"),
    [
        ("event.remote", "unknown", "2026-03-02T17:00:00+00:00"),
        ("input_button.go", "2026-03-01T10:00:00+00:00", "2026-03-02T17:00:00+00:00"),
        ("binary_sensor.pedal", "off", "on"),
    ],
)
async def test_a_button_starts_a_stretch(home, entity_id, before, pressed):
    button = await home.add(Signal(entity_id, before))
    await home.add_person("Aki")
    ben = await home.add_person("Ben")
    await use_blueprint(home, "stretch_button", person=ben, button=button)

    await button.set(pressed)

    assert home.state("switch.ben_stretch") == "on"
    assert home.state("switch.aki_stretch") == "off"


async def test_a_button_that_appears_or_reconnects_was_not_pressed(home):
    aki = await home.add_person()
    await use_blueprint(home, "stretch_button", person=aki, button="event.remote")

    button = await home.add(Signal("event.remote", "2026-03-01T10:00:00+00:00"))
    await button.drop_out()
    await button.come_back()
    await button.set(button.state, battery=10)
    await home.remove(button)

    assert not home.events("stretch_started")


@pytest.mark.parametrize(
    ("on", "pulse"), [(True, ["turn_off", "turn_on"]), (False, ["turn_on", "turn_off"])]
)
async def test_a_light_pulses_at_a_reminder_and_ends_as_it_was(home, clock, on, pulse):
    lamp = await home.add(Light("lamp", on=on, brightness=90, reports_after=10))
    chair = await home.add(Signal("binary_sensor.chair", "on"))
    aki = await home.add_person("Aki", seat=[chair])
    await home.add_person("Ben", seat=[chair], profile="gentle")
    await use_blueprint(home, "reminder_light", person=aki, light=lamp)

    await clock.advance(minutes=60)

    assert [(call.at, call.action) for call in lamp.calls] == list(
        enumerate(pulse * 3, start=50 * 60)
    )
    assert (lamp.on, lamp.brightness) == (on, 90)


@pytest.mark.parametrize(
    ("quiet", "urgent", "spoken"),
    [(False, False, True), (True, False, False), (True, True, True)],
)
async def test_a_message_goes_through_the_quiet_hours_gate(
    home, clock, quiet, urgent, spoken
):
    speaker = await home.add(Player("speaker"))
    await home.add(Voice())
    washer = await home.add(Signal("binary_sensor.washer", "on"))
    aki = await home.add_person(speaker=speaker)
    await use_blueprint(
        home,
        "quiet_announcement",
        person=aki,
        when=[{"trigger": "state", "entity_id": washer, "to": "off"}],
        message="The washing is done",
        urgent=urgent,
    )
    if quiet:
        await home.call("start_quiet_hours")

    await washer.set("off")
    await clock.advance(10)

    shown = [notification["message"] for notification in home.notifications]
    message = ["The washing is done"]
    assert (speaker.said, shown) == ((message, []) if spoken else ([], message))
