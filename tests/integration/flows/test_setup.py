"""The set-up form, and renaming a person."""

from homeassistant.config_entries import ConfigEntryState
from homeassistant.data_entry_flow import InvalidData
from homeassistant.helpers import device_registry as dr, entity_registry as er
import pytest

from tests.integration.fakes import Light, Mpd, Phone, Player, Satellite, Signal

from .driver import open_rename, open_setup

NO_SENSOR = {"assume_breaks": True}


async def test_the_steps_set_a_person_up(home):
    speaker = await home.add(Player("speaker"))
    radar = await home.add(Signal("binary_sensor.radar", "on"))
    await home.add(Phone())
    options = {
        "areas": ["office"],
        "speaker": speaker.entity_id,
        "presence": [radar.entity_id],
        "phone": "mobile_app_pixel",
        "quiet_start": "23:00:00",
        "quiet_end": "06:30:00",
    }

    form = await open_setup(home)
    await form.answer(name="Aki", **options)

    entry = form.result["result"]
    assert (entry.title, form.result["data"], entry.options) == ("Aki", {}, options)
    assert entry.state is ConfigEntryState.LOADED
    assert home.state("sensor.aki_status") == "counting"


async def test_a_name_is_enough_and_the_quiet_night_can_be_cleared(home):
    form = await open_setup(home)

    await form.answer(name="  Aki \n Mori ", areas=[], presence=[], phone="")

    assert (form.result["title"], form.result["options"]) == ("Aki Mori", NO_SENSOR)


@pytest.mark.parametrize(
    ("name", "error"),
    [
        ("", "name_blank"),
        (" \t\u3000", "name_blank"),
        ("\u200b", "name_blank"),
        ("x" * 51, "name_too_long"),
        ("Aki", "name_taken"),
        (" aKI ", "name_taken"),
        ("Ａｋｉ", "name_taken"),
        ("Aki\u200b", "name_taken"),
    ],
)
async def test_a_bad_name_is_refused_and_can_be_mended(home, name, error):
    await home.add_person("Aki")
    form = await open_setup(home)

    await form.answer(name=name)
    assert form.errors == {"name": error}

    await form.answer(name="x" * 50)
    assert form.step == "create_entry"


@pytest.mark.parametrize("name", ["<b>Aki</b>", "{{ 1 }} [a|b]", "あき 🌸"])
async def test_a_name_is_kept_as_typed(home, name):
    form = await (await open_setup(home)).answer(name=name)

    assert form.result["result"].title == name
    assert form.result["result"].state is ConfigEntryState.LOADED


@pytest.mark.parametrize(
    ("values", "errors"),
    [
        ({"quiet_start": "22:00:00"}, {"quiet_end": "window_incomplete"}),
        ({"quiet_end": "00:00:00"}, {"quiet_start": "window_incomplete"}),
        (
            {"quiet_start": "7:00", "quiet_end": "07:00:00"},
            {"quiet_end": "window_empty"},
        ),
        ({"speaker": "media_player.nowhere"}, {"speaker": "unknown_entity"}),
        ({"presence": ["0" * 32]}, {"presence": "unknown_entity"}),
        ({"phone": "mobile_app_lost"}, {"phone": "unknown_phone"}),
        ({"phone": "send_message"}, {"phone": "unknown_phone"}),
    ],
)
async def test_bad_settings_are_refused(home, hass, values, errors):
    await home.add(Phone())
    form = await (await open_setup(home)).answer(name="Aki", **values)

    assert form.errors == errors
    assert not hass.config_entries.async_entries("respite")


async def test_a_light_is_no_speaker(home):
    lamp = await home.add(Light("lamp"))
    with pytest.raises(InvalidData):
        await (await open_setup(home)).answer(name="Aki", speaker=lamp)


async def test_a_group_helper_is_refused_as_the_speaker(home):
    group = await home.add_group("all", [await home.add(Player("speaker"))])
    form = await (await open_setup(home)).answer(name="Aki", speaker=group)

    assert form.errors == {"speaker": "group_speaker"}


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ("mobile_app_pixel", "mobile_app_pixel"),
        (" notify.mobile_app_pixel", "mobile_app_pixel"),
        ("notify.pixel", "notify.pixel"),
    ],
)
async def test_the_phone_is_an_action_or_an_entity(home, typed, stored):
    await home.add(Phone())
    form = await (await open_setup(home)).submit(name="Aki")

    await form.answer(name="Aki", phone=typed)

    assert form.result["options"] == NO_SENSOR | {"phone": stored}


async def test_values_are_stored_in_one_spelling(home, hass):
    radar = await home.add(Signal("binary_sensor.radar"))
    registry_id = er.async_get(hass).async_get(radar.entity_id).id

    form = await (await open_setup(home)).answer(
        name="Aki", presence=[registry_id, radar], quiet_start="22:00", quiet_end="7:5"
    )

    assert form.result["options"] == {
        "presence": [radar.entity_id],
        "quiet_start": "22:00:00",
        "quiet_end": "07:05:00",
    }


@pytest.mark.parametrize(
    ("first", "second", "errors"),
    [
        ("Mary-Jane", "Mary Jane", {"name": "name_taken"}),
        ("アキ", "あき", {"name": "name_taken"}),
        ("🐱", "🐱", {"name": "name_taken"}),
        ("🐱", "🐶", {}),
    ],
)
async def test_voice_commands_must_be_able_to_tell_names_apart(
    home, first, second, errors
):
    await home.add_person(first)

    form = await (await open_setup(home)).answer(name=second)

    assert (form.result.get("errors") or {}) == errors


async def test_a_speaker_that_cannot_announce_can_be_accepted(home, hass, clock):
    mpd = await home.add(Mpd("mpd"))
    er.async_get(hass).async_update_entity(mpd.entity_id, name="Old <radio>")
    await clock.settle()
    form = await (await open_setup(home)).answer(name="Aki", speaker=mpd)
    assert form.step == "cannot_announce"
    # Newer releases put the device's name first.
    assert form.result["description_placeholders"]["speaker"].endswith(r"Old \<radio\>")

    await (await form.submit()).answer()

    assert form.result["options"] == NO_SENSOR | {"speaker": mpd.entity_id}


async def test_the_warning_leads_back_to_the_form(home):
    mpd = await home.add(Mpd("mpd"))
    satellite = await home.add(Satellite("puck"))
    form = await (await open_setup(home)).answer(name="Aki", speaker=mpd)

    await form.submit(keep_speaker=False)
    assert form.shown == {"speaker": mpd.entity_id}

    await form.answer(speaker=satellite)
    assert form.result["options"] == NO_SENSOR | {"speaker": satellite.entity_id}


async def test_a_name_taken_while_the_warning_shows_is_refused(home):
    mpd = await home.add(Mpd("mpd"))
    form = await (await open_setup(home)).answer(name="Aki", speaker=mpd)
    await home.add_person("Aki")

    await (await form.submit()).answer()

    assert (form.step, form.errors) == ("user", {"name": "name_taken"})


@pytest.mark.parametrize("name", ["Akiko", "AKI"])
async def test_renaming_keeps_the_settings_the_count_and_the_entity_ids(
    home, hass, clock, name
):
    chair = await home.add(Signal("binary_sensor.chair", "on"))
    aki = await home.add_person("Aki", seat=[chair])
    await clock.advance(minutes=20)
    since = home.state("sensor.aki_sitting_since")
    form = await open_rename(home, aki)
    assert form.shown == {"name": "Aki"}

    await form.submit(name=name)

    assert form.result["reason"] == "reconfigure_successful"
    assert (aki.title, aki.options) == (
        name,
        {"seat": [chair.entity_id], "former_names": ["Aki"]},
    )
    [device] = dr.async_entries_for_config_entry(dr.async_get(hass), aki.entry_id)
    assert device.name == name
    assert home.state("sensor.aki_sitting_since") == since != "unknown"


@pytest.mark.parametrize(
    ("name", "error"), [("ben", "name_taken"), (" ", "name_blank")]
)
async def test_a_bad_new_name_is_refused(home, name, error):
    aki = await home.add_person("Aki")
    await home.add_person("Ben")

    form = await (await open_rename(home, aki)).submit(name=name)

    assert (form.errors, aki.title) == ({"name": error}, "Aki")


async def test_home_assistants_own_rename_is_followed(home, hass, clock):
    aki, _ = await home.add_person("Aki"), await home.add_person("Ben")

    hass.config_entries.async_update_entry(aki, title="Akiko")
    await clock.settle()
    assert hass.states.get("sensor.aki_status").name == "Akiko Status"
    assert home.repairs == {}

    hass.config_entries.async_update_entry(aki, title="BEN")
    await home.restart()
    assert list(home.repairs) == ["name_shared"]

    home.hass.config_entries.async_update_entry(home.entry(aki), title="Aki")
    assert home.repairs == {}


@pytest.mark.parametrize("way", ["reconfigure", "rename"])
async def test_actions_that_give_an_old_name_keep_working(home, way):
    await home.add_person("Kai Stone")
    kai = await home.add_person("Kai")
    for name in ("Kailani Reed", "Lani"):
        if way == "reconfigure":
            await (await open_rename(home, kai)).submit(name=name)
        else:
            home.hass.config_entries.async_update_entry(home.entry(kai), title=name)
        await home.restart()

    for name in ("Kai", "kailani", "Kailani Reed", "Lani"):
        await home.call("pause_reminders", name)
        assert home.state("sensor.kai_status") == "paused"
        await home.call("resume_reminders", kai)


async def test_an_old_name_goes_to_whoever_takes_it(home):
    await (await open_rename(home, await home.add_person("Aki"))).submit(name="Ben")
    newcomer = await home.add_person("AKI")

    await home.call("start_stretch", "Aki")

    [started] = home.events("stretch_started")
    assert started["config_entry_id"] == newcomer.entry_id
