"""Each blueprint of the docs, loaded and run."""

from pathlib import Path
import shutil

from homeassistant.helpers import device_registry as dr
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


def device(home, person):
    [own] = dr.async_entries_for_config_entry(dr.async_get(home.hass), person.entry_id)
    return own.id


def condition(home, person, name):
    ids = {"domain": "respite", "device_id": device(home, person)}
    return {"condition": "device", "type": name, **ids}


@pytest.fixture(params=["by device", "by entry"])
def choose(request, home):
    """Return the inputs that choose a person. Older automations hold an entry."""

    def inputs(person, key="people"):
        if request.param == "by entry":
            return {"person": person}
        ids = [device(home, person)]
        return {key: {"device_id": ids} if key == "people" else ids}

    return inputs


@pytest.mark.parametrize(
    ("entity_id", "before", "pressed"),
    [
        ("event.remote", "unknown", "2026-03-02T17:00:00+00:00"),
        ("input_button.go", "2026-03-01T10:00:00+00:00", "2026-03-02T17:00:00+00:00"),
        ("binary_sensor.pedal", "off", "on"),
    ],
)
async def test_a_button_starts_a_stretch(home, choose, entity_id, before, pressed):
    button = await home.add(Signal(entity_id, before))
    await home.add_person("Aki")
    ben = await home.add_person("Ben")
    await use_blueprint(home, "stretch_button", button=button, **choose(ben))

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
async def test_a_light_pulses_at_a_reminder_and_ends_as_it_was(
    home, clock, choose, on, pulse
):
    lamp = await home.add(Light("lamp", on=on, brightness=90, reports_after=10))
    chair = await home.add(Signal("binary_sensor.chair", "on"))
    aki = await home.add_person("Aki", seat=[chair])
    await home.add_person("Ben", seat=[chair], profile="gentle")
    await use_blueprint(home, "reminder_light", light=lamp, **choose(aki, "devices"))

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
    home, clock, choose, quiet, urgent, spoken
):
    speaker = await home.add(Player("speaker"))
    await home.add(Voice())
    washer = await home.add(Signal("binary_sensor.washer", "on"))
    await home.add_person("Ben")
    aki = await home.add_person(speaker=speaker)
    await use_blueprint(
        home,
        "quiet_announcement",
        when=[{"trigger": "state", "entity_id": washer, "to": "off"}],
        message="The washing is done",
        urgent=urgent,
        **choose(aki),
    )
    if quiet:
        await home.call("start_quiet_hours", aki)

    await washer.set("off")
    await clock.advance(10)

    shown = [notification["message"] for notification in home.notifications]
    message = ["The washing is done"]
    assert (speaker.said, shown) == ((message, []) if spoken else ([], message))


@pytest.mark.parametrize("everyone", [False, True])
async def test_a_button_is_for_the_first_person_or_for_several(home, everyone):
    button = await home.add(Signal("binary_sensor.pedal", "off"))
    ids = [device(home, await home.add_person(name)) for name in ("Aki", "Ben")]
    people = {"people": {"device_id": ids}} if everyone else {}
    await use_blueprint(home, "stretch_button", button=button, **people)

    await button.set("on")

    assert home.state("switch.aki_stretch") == "on"
    assert home.state("switch.ben_stretch") == ("on" if everyone else "off")


@pytest.mark.parametrize(
    "name", ["stretch_button", "quiet_announcement", "reminder_light"]
)
@pytest.mark.parametrize(
    ("only_if", "runs"), [("is_sitting", True), ("is_resting", False)]
)
async def test_a_condition_of_the_person_decides(home, clock, name, only_if, runs):
    pedal = await home.add(Signal("binary_sensor.pedal", "off"))
    chair = await home.add(Signal("binary_sensor.chair", "on"))
    aki = await home.add_person(seat=[chair])
    inputs = {
        "stretch_button": {"button": pedal},
        "quiet_announcement": {
            "when": [{"trigger": "state", "entity_id": pedal}],
            "message": "Hello",
        },
        "reminder_light": {"light": await home.add(Light("lamp"))},
    }[name]
    await use_blueprint(home, name, only_if=[condition(home, aki, only_if)], **inputs)

    await pedal.set("on")
    await clock.advance(minutes=60)

    automation = home.hass.states.get(f"automation.{name}")
    assert bool(automation.attributes["last_triggered"]) == runs


async def test_a_light_pulses_only_at_the_chosen_levels(home, clock):
    lamp = await home.add(Light("lamp"))
    await home.add_person(seat=[await home.add(Signal("binary_sensor.chair", "on"))])
    await use_blueprint(home, "reminder_light", light=lamp, pulses=1, levels=["firm"])

    await clock.advance(minutes=130)

    firm = [e["at"] for e in home.events("reminder") if e["level"] == "firm"]
    assert 0 < len(firm) < len(home.events("reminder"))
    assert [call.at for call in lamp.calls if call.action == "turn_off"] == firm


@pytest.mark.parametrize("in_meeting", [False, True])
async def test_a_firm_reminder_starts_a_stretch_outside_a_meeting(
    home, clock, in_meeting
):
    chair = await home.add(Signal("binary_sensor.chair", "on"))
    await home.add_person("Aki", seat=[chair])
    ben = await home.add_person("Ben", seat=[chair])
    await use_blueprint(home, "stretch_on_reminder", device=device(home, ben))
    if in_meeting:
        await home.call("set_work_state", ben, state="meeting", duration="03:00")

    await clock.advance(minutes=130)

    [firm] = [e for e in home.events("reminder", person=ben) if e["level"] == "firm"]
    started = [(e["config_entry_id"], e["at"]) for e in home.events("stretch_started")]
    assert started == ([] if in_meeting else [(ben.entry_id, firm["at"])])


@pytest.mark.parametrize("name", ["stretch_on_reminder", "quiet_announcement"])
@pytest.mark.parametrize("day", ["ordinary", "sick", "empty home", "position unknown"])
async def test_nothing_speaks_on_a_sick_day_or_in_an_empty_home(home, clock, name, day):
    await home.set_up("persistent_notification")
    await home.add(Voice())
    speaker = await home.add(Player("speaker"))
    place = {"empty home": "not_home", "position unknown": "unknown"}.get(day, "home")
    resident = await home.add(Signal("person.aki", place))
    hours = {"work_start": "09:00:00", "work_end": "17:00:00"}
    aki = await home.add_person(speaker=speaker, person=resident, **hours)
    inputs = {
        "stretch_on_reminder": {"device": device(home, aki)},
        "quiet_announcement": {
            "when": [{"trigger": "time", "at": "10:10:00"}],
            "message": "Tea",
        },
    }[name]
    await use_blueprint(home, name, **inputs)
    if day == "sick":
        await home.call("start_rest")

    await clock.advance(minutes=130)

    speaks = day in ("ordinary", "position unknown")
    assert bool("Tea" in speaker.said or home.events("stretch_started")) == speaks
    if name == "quiet_announcement":
        assert ("Tea" in [each["message"] for each in home.notifications]) != speaks
