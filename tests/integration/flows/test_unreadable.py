"""A stored option that cannot be read costs only itself."""

from homeassistant.config_entries import ConfigEntryState
from homeassistant.exceptions import ServiceValidationError
import pytest

from custom_components.respite.diagnostics import async_get_config_entry_diagnostics
from tests.integration.fakes import Light, Player, Signal, Voice
from tests.integration.metadata.files import ENGLISH

from .driver import open_options, open_repair

KEYS = [
    key for step in ENGLISH["options"]["step"].values() for key in step.get("data", ())
]
KEYS = sorted({*KEYS, "signal_states"} - {"signal", "states", "keep_speaker"})
UNREADABLE = [
    {"profile": "fast"},
    {"quiet_start": "25:00"},
    {"work_days": ["someday"]},
    {"follow_up_minutes": 0},
    {"break_minutes": "soon"},
    {"first_minutes": True},
    {"safeguard_minutes": 1e300},
    {"stretch_volume": 400},
    {"voice_sentences": "false"},
    {"language": "xx"},
    {"second_language": "auto"},
    {"speaker": ["media_player.one", "media_player.two"]},
    {"seat": "the chair"},
    {"signal_states": {"binary_sensor.chair": 1}},
]


async def settings(home, person):
    report = await async_get_config_entry_diagnostics(home.hass, person)
    return report["settings"]


@pytest.mark.parametrize("bad", UNREADABLE, ids=str)
async def test_it_has_its_default_and_a_repair_that_names_it(home, bad):
    plain = await home.add_person("Sam", tone="playful")
    aki = await home.add_person(tone="playful", **bad)

    assert await settings(home, aki) == await settings(home, plain)
    form = await open_repair(home, "option_unreadable")
    assert form.result["description_placeholders"] == {
        "name": "Aki",
        "options": next(iter(bad)),
    }

    await form.submit()
    assert (aki.options, aki.state) == ({"tone": "playful"}, ConfigEntryState.LOADED)
    assert home.repairs == {}


@pytest.mark.parametrize(
    "bad", [{"hydration_hours": 0}, {"rest_hours": 1e300}, {"keep_dim": "no"}], ids=str
)
async def test_no_repair_tells_who_has_set_sick_day_up(home, bad):
    plain, aki = await home.add_person("Sam"), await home.add_person(**bad)

    assert await settings(home, aki) == await settings(home, plain)
    assert home.repairs == {}


@pytest.mark.parametrize("junk", [[[]], {"a": None}, [None, -7.5e18]], ids=str)
async def test_with_every_option_unreadable_all_still_runs(home, clock, junk):
    lamp = await home.add(Light("lamp", brightness=100))
    await home.add(Voice())
    speaker = await home.add(Player("speaker"))
    aki = await home.add_person(**dict.fromkeys(KEYS, junk))

    await home.call("start_stretch", speaker=speaker)
    await clock.advance(minutes=6)
    await home.call("start_rest")
    await home.rename(speaker, "media_player.other")
    assert (lamp.brightness, speaker.said[-1]) == (64, "Back to it.")
    for page in ("general", "stretch", "reminders", "signals", "rest", "quiet"):
        form = await (await open_options(home, aki, page)).change()
        assert form.step == "create_entry"


async def test_a_list_keeps_what_can_be_read(home):
    night_light = await home.add(Light("night", brightness=200))
    aki = await home.add_person(never_touch=[7, night_light])

    await home.call("start_rest")
    await (await open_repair(home, "option_unreadable")).submit()

    assert (night_light.brightness, aki.options) == (
        200,
        {"never_touch": ["light.night"]},
    )


@pytest.mark.parametrize(
    ("page", "bad"),
    [
        ("quiet", {"quiet_start": "25:00", "quiet_end": "07:00:00"}),
        ("reminders", {"first_minutes": 150, "safeguard_minutes": "never"}),
        (
            "nudges",
            {
                "desk_height": "sensor.desk",
                "standing_above": "high",
                "stand_minutes": 30,
            },
        ),
    ],
)
async def test_what_needs_the_unreadable_value_goes_with_it(home, page, bad):
    aki = await home.add_person(tone="playful", **bad)

    await (await open_repair(home, "option_unreadable")).submit()

    assert aki.options == {"tone": "playful"}
    assert (await (await open_options(home, aki, page)).change()).step == "create_entry"


async def test_choosing_anew_clears_the_repair(home):
    aki = await home.add_person(profile="fast")

    form = await open_options(home, aki, "reminders")
    assert form.shown["profile"] == "balanced"
    await form.change(profile="study")

    assert (home.state("select.aki_profile"), home.repairs) == ("study", {})


async def test_values_as_people_write_them_are_read(home):
    chair = await home.add(Signal("binary_sensor.chair", "on"))
    aki = await home.add_person(
        profile=" Custom", first_minutes="10", seat="Binary_Sensor.Chair"
    )

    (first, *_) = (await home.call("get_status"))["plan"]
    assert (first["sitting_minutes"], home.repairs) == (10, {})
    await home.rename(chair, "binary_sensor.stool")
    assert aki.options["seat"] == ["binary_sensor.stool"]


async def test_an_unreadable_person_opens_nothing_up(home, users):
    await home.add_person(person=["person.aki"])

    with pytest.raises(ServiceValidationError, match="not allowed"):
        await home.call("start_rest", user=users["ben"])
