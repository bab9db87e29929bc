"""Chosen entities are followed through renames, and a removed one raises a repair."""

from homeassistant.config_entries import ConfigEntryState
from homeassistant.helpers import area_registry as ar, device_registry as dr
import pytest

from custom_components.respite.core.settings import OPTIONS, Settings
from custom_components.respite.flows.forms import PAGES
from tests.integration.fakes import Light, Player, Signal, Voice
from tests.integration.flows.driver import open_options, open_repair
from tests.integration.flows.test_options import EVERYTHING


@pytest.fixture
async def chair(home):
    return await home.add(Signal("binary_sensor.chair", "on"))


def naming(key, entity_id):
    return {key: [entity_id] if getattr(Settings(), key) == () else entity_id}


@pytest.mark.parametrize(
    "key", [key for key, option in OPTIONS.items() if option.names_entities]
)
async def test_every_setting_follows_a_rename_and_a_removal(home, key):
    thing = await home.add(Signal("sensor.old", area=None))
    aki = await home.add_person(**naming(key, "sensor.old"), tone="playful")

    await home.rename(thing, "sensor.new")
    assert aki.options == naming(key, "sensor.new") | {"tone": "playful"}
    assert "entity_removed" not in home.repairs

    await home.remove(thing)
    # A repair would tell the household who uses Sick Day.
    if OPTIONS[key].page != "rest":
        form = await (await open_repair(home, "entity_removed")).submit()
        if key in ("seat", "presence", "work_schedule"):
            await form.submit()
        assert aki.options.keys() - {"assume_breaks"} == {"tone"}
    assert "entity_removed" not in home.repairs
    assert aki.state is ConfigEntryState.LOADED


async def test_a_renamed_sensor_keeps_its_reading_and_the_count(home, clock):
    mat = await home.add(Signal("binary_sensor.mat", "off"))
    aki = await home.add_person(seat=[mat], signal_states={mat: ["off"]})
    await clock.advance(minutes=30)

    await home.rename(mat, "binary_sensor.cushion")
    await clock.advance(minutes=21)
    await mat.set("on")

    assert aki.options["signal_states"] == {"binary_sensor.cushion": ["off"]}
    assert [event["at"] for event in home.events("reminder")] == [50 * 60]
    assert home.state("sensor.aki_presence") == "away"


@pytest.mark.parametrize("chosen_in", ["options", "action"])
async def test_a_stretch_goes_on_with_its_renamed_speaker(home, clock, chosen_in):
    speaker = await home.add(Player("speaker", volume=0.2))
    await home.add(Voice())
    choice = {chosen_in: {"speaker": speaker}}
    await home.add_person(**choice.get("options", {}))
    await home.call("start_stretch", **choice.get("action", {}))
    await clock.advance(60)

    await home.rename(speaker, "media_player.desk")
    await clock.advance(300)

    assert len(speaker.said) == 9
    assert speaker.volume == 0.2


async def test_a_sick_day_goes_on_with_its_renamed_speaker(home, clock):
    speaker = await home.add(Player("speaker"))
    await home.add(Voice())
    await home.add_person()
    await home.call("start_rest", speaker=speaker)
    await clock.advance(60)

    await home.rename(speaker, "media_player.bedside")
    await clock.advance(hours=2)

    assert speaker.said[-1] == "Sip some water."


async def test_a_person_who_is_not_loaded_follows_a_rename_too(home, hass, chair):
    aki = await home.add_person(seat=[chair])
    await hass.config_entries.async_unload(aki.entry_id)

    await home.rename(chair, "binary_sensor.stool")

    assert aki.options == {"seat": ["binary_sensor.stool"]}
    assert aki.state is ConfigEntryState.NOT_LOADED


async def test_other_entities_come_and_go_unnoticed(home, chair):
    other = await home.add(Signal("binary_sensor.other"))
    aki = await home.add_person(seat=[chair])
    coach = aki.runtime_data

    await home.rename(other, "binary_sensor.another")
    await home.remove(other)

    assert aki.runtime_data is coach
    assert not home.repairs


async def test_the_fix_drops_only_the_removed_entity(home, chair):
    radar = await home.add(Signal("binary_sensor.radar", "on"))
    aki = await home.add_person(
        "*Aki*",
        seat=[chair],
        presence=[chair, radar],
        signal_states={chair: ["on"], radar: ["on"]},
    )
    before = dict(aki.options)
    await home.remove(chair)
    await home.restart()
    aki = home.entry(aki)

    form = await open_repair(home, "entity_removed")
    assert form.result["description_placeholders"] == {
        "name": r"\*Aki\*",
        "entity_id": "binary_sensor.chair",
    }
    assert aki.options == before

    await form.submit()
    assert aki.options == {
        "presence": ["binary_sensor.radar"],
        "signal_states": {"binary_sensor.radar": ["on"]},
    }


async def test_what_needs_the_desk_goes_with_it(home):
    desk = await home.add(Signal("sensor.desk", "0.7"))
    aki = await home.add_person(desk_height=desk, standing_above=1, stand_minutes=30)
    await home.remove(desk)

    await (await open_repair(home, "entity_removed")).submit()

    assert aki.options == {}


@pytest.mark.parametrize("key", [k for k, o in OPTIONS.items() if o.names_entities])
async def test_no_repair_leaves_settings_that_a_page_refuses(home, key):
    [example] = OPTIONS[key].read(EVERYTHING[key]) or ["sensor.desktop"]
    domain = example.partition(".")[0] if "." in example else "notify"
    thing = await home.add(Signal(f"{domain}.old"))
    aki = await home.add_person(**EVERYTHING | naming(key, thing.entity_id))
    await home.remove(thing)

    if OPTIONS[key].page != "rest":
        await (await open_repair(home, "entity_removed")).submit()

    for page in PAGES:
        form = await (await open_options(home, aki, page)).change()
        assert (page, form.step, form.errors) == (page, "create_entry", {})


@pytest.mark.parametrize("key", ["seat", "presence", "work_schedule"])
@pytest.mark.parametrize("answer", ["hours", "sensor"])
async def test_the_last_way_to_count_a_sit_is_replaced(home, clock, chair, key, answer):
    stool = await home.add(Signal("binary_sensor.stool", "on"))
    await home.add_person(**naming(key, chair.entity_id))
    await home.remove(chair)

    form = await (await open_repair(home, "entity_removed")).submit()
    assert form.step == "desk"
    assert "entity_removed" in home.repairs
    await (form.change() if answer == "hours" else form.submit(seat=[stool]))
    await clock.advance(minutes=55)

    assert (len(home.events("reminder")), home.repairs) == (1, {})


@pytest.mark.parametrize("removed", ["entity", "device"])
async def test_the_room_outlasts_the_speaker_that_it_came_from(home, clock, removed):
    speaker = await home.add(Player("speaker", area="attic"))
    own = await home.add(Light("own", brightness=50))
    other = await home.add(Light("other", brightness=50, area="kitchen"))
    aki = await home.add_person(speaker=speaker)
    await home.restart()
    devices = dr.async_get(home.hass)
    devices.async_update_device(speaker.device_id, area_id="office")

    if removed == "entity":
        await home.remove(speaker)
    else:
        devices.async_remove_device(speaker.device_id)
        await clock.settle()
    assert home.entry(aki).options["areas"] == ["office"]
    await (await open_repair(home, "entity_removed")).submit()
    await home.call("start_stretch")
    await clock.advance(10)

    assert (own.brightness, other.brightness) == (178, 50)


@pytest.mark.parametrize("cure", ["comes_back", "replaced", "person_removed"])
async def test_the_repair_goes_away_with_its_cause(home, hass, clock, chair, cure):
    aki = await home.add_person(seat=[chair])
    await home.remove(chair)
    await home.reload(aki)
    assert "entity_removed" in home.repairs

    if cure == "comes_back":
        await home.add(Signal("binary_sensor.chair"))
    elif cure == "replaced":
        stool = await home.add(Signal("binary_sensor.stool"))
        await (await open_options(home, aki, "signals")).submit(seat=[stool])
    else:
        await clock.run(hass.config_entries.async_remove(aki.entry_id))
    await clock.settle()

    assert not home.repairs


async def test_a_fix_that_is_open_when_the_person_goes_ends_quietly(
    home, hass, clock, chair
):
    aki = await home.add_person(seat=[chair])
    await home.remove(chair)
    form = await open_repair(home, "entity_removed")
    await clock.run(hass.config_entries.async_remove(aki.entry_id))

    assert (await form.submit()).step == "create_entry"


@pytest.mark.parametrize("cure", ["comes_back", "replaced"])
async def test_a_removed_area_raises_a_repair_until_it_is_mended(home, clock, cure):
    areas = ar.async_get(home.hass)
    for name in ("den", "loft", "shed"):
        areas.async_create(name)
    aki = await home.add_person(areas=["den"])

    areas.async_delete("shed")
    await clock.settle()
    assert not home.repairs

    areas.async_delete("den")
    await clock.settle()
    await home.restart()
    placeholders = home.repairs["area_removed"].translation_placeholders
    assert placeholders == {"name": "Aki", "area": "den"}

    if cure == "comes_back":
        ar.async_get(home.hass).async_create("den")
    else:
        form = await open_options(home, home.entry(aki), "general")
        await form.submit(areas=["loft"])
    await clock.settle()
    assert not home.repairs
