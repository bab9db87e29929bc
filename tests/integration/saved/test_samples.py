"""The samples set every stored field. Those that were released never change."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
import json
from pathlib import Path
import shutil
from typing import get_args, get_type_hints

import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry

from custom_components.respite.core.person import SavedPerson
from custom_components.respite.home.saving import entry_format, store_format
from custom_components.respite.home.saving.store_format import StoreContents
from tests.integration.fakes import Light, Player, Switch, Voice

STORE = Path(__file__).with_name("store_1.json")
STORE_DATA = json.loads(STORE.read_text(encoding="utf-8"))["data"]
ENTRY_DATA = json.loads(STORE.with_name("entry_data_1.json").read_text())
# Fields that came after the first release of the same format.
ADDED_TO_STORE = json.loads(STORE.with_name("store_data_1_added.json").read_text())
ADDED_TO_ENTRY = json.loads(STORE.with_name("entry_data_1_added.json").read_text())
UNRELEASED = json.loads(STORE.with_name("entry_data_1_unreleased.json").read_text())
(ENTRY_ID,) = STORE_DATA["routines"]

samples = pytest.mark.parametrize(
    ("kind", "decode", "encode", "saved"),
    [
        (
            StoreContents,
            store_format.decode_store,
            store_format.encode_store,
            [STORE_DATA, ADDED_TO_STORE],
        ),
        (
            SavedPerson,
            entry_format.decode_person,
            entry_format.encode_person,
            [ENTRY_DATA, ADDED_TO_ENTRY, UNRELEASED],
        ),
    ],
    ids=["store", "entry"],
)


def stored_fields(kind):
    if not is_dataclass(kind):
        return {name for inner in get_args(kind) for name in stored_fields(inner)}
    hints = get_type_hints(kind)
    own = {f"{kind.__name__}.{name}" for name in hints}
    return own.union(*map(stored_fields, hints.values()))


def fields_set(value):
    if isinstance(value, Mapping):
        value = tuple(value.values())
    if isinstance(value, tuple):
        return set().union(*map(fields_set, value))
    if not is_dataclass(value):
        return set()
    changed = (f.name for f in fields(value) if getattr(value, f.name) != f.default)
    own = {f"{type(value).__name__}.{name}" for name in changed}
    return own | fields_set(tuple(getattr(value, each.name) for each in fields(value)))


def without_empty(data):
    """Leave out the empty mappings that releases wrote."""
    if not isinstance(data, dict):
        return data
    kept = {key: without_empty(item) for key, item in data.items()}
    return {key: item for key, item in kept.items() if item != {}}


async def start_with(home, data):
    entry = MockConfigEntry(
        domain="respite", title="Aki", entry_id=ENTRY_ID, data=data, options={}
    )
    entry.add_to_hass(home.hass)
    await home.save_entries()
    await home.restart()


@samples
def test_a_sample_opens_whole(kind, decode, encode, saved):
    for data in saved:
        opened, whole = decode(data)
        assert whole
        assert without_empty(encode(opened)) == without_empty(data)


@samples
def test_the_samples_set_every_field(kind, decode, encode, saved):
    opened = tuple(decode(data)[0] for data in saved)
    assert stored_fields(kind) - fields_set(opened) == set()


async def test_the_saved_routines_go_on_and_are_put_back(home, clock):
    await home.add(Voice())
    names = ("lamp", "dimmed_by_hand", "spot", "owed", "lingering")
    lights = [
        await home.add(Light(name, brightness=brightness, on=name != "owed"))
        for name, brightness in zip(names, (51, 120, 64, 64, 64), strict=True)
    ]
    switch = await home.add(Switch("do_not_disturb", on=True))
    speaker = await home.add(Player("speaker", state="paused", volume=0.4))
    shutil.copy(STORE, home.storage / "respite")
    await start_with(home, {})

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


async def test_the_saved_day_goes_on(home):
    await start_with(home, ENTRY_DATA)
    assert home.state("sensor.aki_breaks_today") == "2"
    assert home.state("select.aki_work_state") == "study"
    assert home.state("switch.aki_reminders") == "off"
    assert home.state("switch.aki_quiet_hours") == "on"
