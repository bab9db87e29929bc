"""The samples set every stored field. Those that were released never change."""

from collections.abc import Mapping
from copy import deepcopy
import json
from pathlib import Path
from typing import get_type_hints
from unittest.mock import patch

from homeassistant.helpers import storage
from homeassistant.util.file import WriteError
import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry

from custom_components.respite.home.saving import entry_format, store_format
from custom_components.respite.home.saving.store_migration import migrate
from tests.integration.fakes import Cast, Light, Player, Switch, Voice
from tests.integration.rest.words import NIGHT


def sample(name):
    return json.loads(Path(__file__).with_name(f"{name}.json").read_text("utf-8"))


def migrated(data):
    migrate(data := deepcopy(data))
    return data


STORE = sample("store_1")
# As version 1.1 really wrote it, during a stretch in the night after a sick day.
NIGHT_STORE = sample("store_1_1_night")
# The `added` ones have fields that came after the first release of the same format.
OLD_STORES = [STORE["data"], sample("store_data_1_added"), NIGHT_STORE["data"]]
ENTRY_DATA = sample("entry_data_1")
ENTRIES = [ENTRY_DATA, sample("entry_data_1_added"), sample("entry_data_1_unreleased")]
(ENTRY_ID,) = STORE["data"]["routines"]

samples = pytest.mark.parametrize(
    ("codec", "decode", "encode", "saved"),
    [
        (
            store_format.FORMAT,
            store_format.decode_store,
            store_format.encode_store,
            [*map(migrated, OLD_STORES), sample("store_data_1_2")],
        ),
        (
            entry_format.FORMAT,
            entry_format.decode_person,
            entry_format.encode_person,
            ENTRIES,
        ),
    ],
    ids=["store", "entry"],
)


def fields_set(codec, value):
    """Return the fields that are written, each with its class."""
    if (stated := codec.get(type(value))) is not None:
        fields = [stated.fields[key] for key in codec.write(value)]
        inner = fields_set(codec, tuple(getattr(value, each) for each in fields))
        return inner | {(type(value), each) for each in fields}
    parts = tuple(value.values()) if isinstance(value, Mapping) else value
    if not isinstance(parts, tuple):
        return set()
    return set().union(*(fields_set(codec, each) for each in parts))


def without_empty(data):
    """Leave out the empty mappings that releases wrote."""
    if not isinstance(data, dict):
        return data
    kept = {key: without_empty(item) for key, item in data.items()}
    return {key: item for key, item in kept.items() if item != {}}


def full_for_us(path, *args, write=storage.write_utf8_file_atomic, **kwargs):
    if path.endswith("respite"):
        raise WriteError
    write(path, *args, **kwargs)


async def start_with(home, *, data=None, store=None, **options):
    entry = MockConfigEntry(
        domain="respite", title="Aki", entry_id=ENTRY_ID, data=data, options=options
    )
    entry.add_to_hass(home.hass)
    await home.save_entries()
    if store:
        (home.storage / "respite").write_text(json.dumps(store))
    await home.restart()


@samples
def test_a_sample_opens_whole(codec, decode, encode, saved):
    for data in saved:
        opened, whole = decode(data)
        assert whole
        assert without_empty(encode(opened)) == without_empty(data)


@samples
def test_the_samples_set_every_field(codec, decode, encode, saved):
    every = {(kind, name) for kind in codec for name in get_type_hints(kind)}
    assert every - fields_set(codec, tuple(decode(each)[0] for each in saved)) == set()


@pytest.mark.parametrize(
    ("flags", "state"),
    [
        ({"was_playing": False}, "refreshing"),
        ({}, "playing"),
        ({"asked": True}, "pausing"),
        ({"asked": True, "failed": True}, "pause_failed"),
        ({"asked": True, "rests_as": "idle"}, "paused"),
        ({"asked": True, "replaced": True, "was_playing": False}, "replaced"),
    ],
)
def test_the_flags_of_a_pause_become_its_state(flags, state):
    old = {"holders": ["aki"], "was_playing": True} | flags
    contents, _ = store_format.decode_store(
        migrated({"devices": {"a.b": {"pause": old}}})
    )
    pause = contents.devices["a.b"].pause
    assert (pause.state, pause.was_paused) == (state, state == "replaced")


async def test_the_saved_routines_go_on_and_are_put_back(home, clock):
    await home.add(Voice())
    names = ("lamp", "dimmed_by_hand", "spot", "owed", "lingering")
    lights = [
        await home.add(Light(name, brightness=brightness, on=name != "owed"))
        for name, brightness in zip(names, (51, 120, 64, 64, 64), strict=True)
    ]
    switch = await home.add(Switch("do_not_disturb", on=True))
    speaker = await home.add(Player("speaker", state="paused", volume=0.4))
    await start_with(home, store=STORE)

    status = await home.call("get_status")
    assert (status["stretching"], status["resting"], home.repairs) == (True, True, {})
    await clock.advance(minutes=5)
    await home.call("stop_rest")
    await lights[3].by_hand(on=True)
    assert [each.on and each.brightness for each in lights] == [
        200,
        120,
        False,
        150,
        230,
    ]
    assert (speaker.state, speaker.volume, switch.on) == ("playing", 0.3, False)


@pytest.mark.home(start="2026-03-03 03:03")
async def test_a_saved_night_goes_on_and_is_put_back(home, clock):
    await home.add(Voice())
    lamp = await home.add(Light("lamp", brightness=178))
    ceiling = await home.add(Light("ceiling", brightness=64, on=False))
    speaker = await home.add(Cast("speaker", state="paused", volume=0.15))
    radio = await home.add(Player("radio", state="paused", volume=0.4))
    await start_with(home, store=NIGHT_STORE, **NIGHT)
    assert (home.stored()["respite"]["minor_version"], home.repairs) == (2, {})

    await clock.advance(minutes=6)
    await ceiling.by_hand(on=True)
    assert (lamp.brightness, ceiling.brightness, speaker.volume) == (64, 64, 0.15)
    assert (radio.state, radio.volume) == ("playing", 0.5)
    await clock.until("07:01")
    assert (lamp.brightness, ceiling.brightness, speaker.volume) == (100, 220, 0.3)


async def test_an_old_store_opens_on_a_full_disk(home):
    with patch.object(storage, "write_utf8_file_atomic", side_effect=full_for_us):
        await start_with(home, store=STORE)
        assert (await home.call("get_status"))["resting"]


async def test_damage_to_an_old_store_stays_small(home):
    store = deepcopy(STORE)
    devices = store["data"]["devices"]
    devices["light.spot"]["accounts"]["power"]["track"] = 7
    devices["media_player.book"]["pause"] = "junk"
    lamp = await home.add(Light("lamp", brightness=51))
    await start_with(home, store=store)

    await home.call("stop_stretch")
    await home.call("stop_rest")
    assert (lamp.brightness, "state_partly_lost" in home.repairs) == (200, True)


async def test_the_saved_day_goes_on(home):
    await start_with(home, data=ENTRY_DATA)
    assert home.state("sensor.aki_breaks_today") == "2"
    assert home.state("select.aki_work_state") == "study"
    assert home.state("switch.aki_reminders") == "off"
    assert home.state("switch.aki_quiet_hours") == "on"
