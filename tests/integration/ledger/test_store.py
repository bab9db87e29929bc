"""The Store: private, gone when empty, and damage to it stays small."""

import json
from unittest.mock import patch

from homeassistant.helpers import issue_registry as ir
import pytest

from tests.integration.fakes import Light
from tests.integration.flows.driver import open_repair


async def rewrite(home, change, routines=("rest", "stretch"), person=None):
    """Stop during some routines, damage the file, and start again."""
    for routine in routines:
        await home.call(f"start_{routine}", person)
    await home.stop()
    path = home.storage / "respite"
    content = change(json.loads(path.read_text()))
    path.write_bytes(content)
    await home.start()
    return content


def edit(*path, to):
    """Return a change to one value of the file. `...` stands for the only key."""

    def change(file):
        inner = file
        for key in path[:-1]:
            inner = next(iter(inner.values())) if key is ... else inner[key]
        inner[path[-1]] = to
        return json.dumps(file).encode()

    return change


async def assert_works(home, lamp):
    await lamp.by_hand(brightness=200)
    await home.call("start_rest")
    assert lamp.brightness == 64
    await home.call("stop_rest")
    assert lamp.brightness == 200


STRETCH = ("data", "routines", ..., "stretch")
REST = ("data", "routines", ..., "rest")
VALUE = ("data", "devices", "light.lamp", "accounts", "brightness")
DAMAGE = {
    "a list": lambda _: b"[1]",
    "a number": lambda _: b"7",
    "no version": lambda _: b'{"data": {}}',
    "no data": lambda _: b'{"version": 1}',
    "version as text": edit("version", to="one"),
    "version 0": edit("version", to=0),
    "data as text": edit("data", to="text"),
}
BAD_STRETCH = {
    "unknown cue": edit(*STRETCH, "cues", 3, "key", to="handstand"),
    "unknown routine": edit(*STRETCH, "routine", to="yoga"),
    "unknown language": edit(*STRETCH, "language", to="xx"),
    "no cues": edit(*STRETCH, "cues", to=[]),
    "cue out of range": edit(*STRETCH, "index", to=7),
}
UNREADABLE_STRETCH = {
    "an endless cue": edit(*STRETCH, "cues", 3, "seconds", to=1e300),
    "a flag as text": edit(*STRETCH, "notified", to="false"),
    "at the end of time": edit(*STRETCH, "origin", to="9999-12-31T23:59:00+00:00"),
    "a number": edit(*STRETCH, to=7),
}
BAD_REST = {
    "no end": edit(*REST, "ends", to=None),
    "no time zone": edit(*REST, "ends", to="2026-03-02T17:00:00"),
    "unknown language": edit(*REST, "language", to="xx"),
}
BAD_VALUE = {
    "original as text": edit(*VALUE, "original", to="bright"),
    "unknown kind": edit(*VALUE, "holds", ..., "kind", to="paint"),
    "unknown state": edit(*VALUE, "state", to="lost"),
    "values as a list": edit(*VALUE[:-1], to=[1]),
}


def each_of(changes):
    return pytest.mark.parametrize("change", changes.values(), ids=changes)


async def running(home):
    status = await home.call("get_status")
    return {name for name in ("stretching", "resting") if status[name]}


async def assert_can_be_cleared(home, repair):
    await home.restart()
    assert list(home.repairs) == [repair]
    await (await open_repair(home, repair)).submit()
    await home.restart()
    assert home.repairs == {}


@each_of(BAD_STRETCH | UNREADABLE_STRETCH)
async def test_a_bad_stretch_ends_and_the_sick_day_goes_on(
    home, aki, lamp, speaker, change
):
    await rewrite(home, change)

    assert await running(home) == {"resting"}
    assert (lamp.brightness, speaker.volume) == (64, 0.15)
    await assert_can_be_cleared(home, "state_partly_lost")
    await home.call("stop_rest")
    assert (lamp.brightness, speaker.volume) == (100, 0.3)


@each_of(BAD_STRETCH)
async def test_a_stretch_that_cannot_go_on_ends_like_any_other(
    home, aki, lamp, speaker, change
):
    await rewrite(home, change, routines=["stretch"])

    assert (lamp.brightness, speaker.volume, speaker.state) == (100, 0.3, "playing")
    assert len(home.events("stretch_ended")) == 1
    assert home.stored() == {}


@each_of(BAD_REST)
async def test_a_bad_sick_day_ends_and_the_stretch_goes_on(
    home, clock, aki, lamp, speaker, change
):
    await rewrite(home, change)

    assert await running(home) == {"stretching"}
    await clock.advance(minutes=6)
    assert (lamp.brightness, speaker.volume, speaker.state) == (100, 0.3, "playing")
    await assert_can_be_cleared(home, "state_partly_lost")
    assert home.stored() == {}


@each_of(BAD_VALUE | {"no entity id": edit("data", "devices", "lamp", to={})})
async def test_a_bad_value_costs_one_device_at_most(home, clock, aki, speaker, change):
    other = await home.add(Light("other", brightness=90))
    await rewrite(home, change)

    assert await running(home) == {"stretching", "resting"}
    await home.call("stop_rest")
    await clock.advance(minutes=6)
    assert (other.brightness, speaker.volume, speaker.state) == (90, 0.3, "playing")
    await assert_can_be_cleared(home, "state_partly_lost")


async def test_one_persons_damage_is_not_anothers(home, aki):
    sam = await home.add_person("Sam", areas=[home.area("den")])
    await home.call("start_stretch", sam)
    await rewrite(home, edit("data", "routines", aki.entry_id, to="gone"), person=aki)

    assert (await home.call("get_status", sam))["stretching"]
    assert not (await home.call("get_status", aki))["resting"]


@pytest.mark.parametrize(
    "path", [("today",), ("controls", "stated", "state"), ("rotation",)]
)
async def test_a_bad_part_of_the_entry_loses_only_itself(home, hass, aki, path):
    await home.call("set_work_state", state="focus")
    await home.call("pause_reminders")
    await home.call("start_quiet_hours")
    await hass.config_entries.async_unload(aki.entry_id)
    data = json.loads(
        edit("desk", *path, to="junk")(json.loads(json.dumps(dict(aki.data))))
    )
    hass.config_entries.async_update_entry(aki, data=data)
    await home.reload(aki)

    assert home.state("sensor.aki_status") == "paused"
    assert home.state("switch.aki_quiet_hours") == "on"
    await assert_can_be_cleared(home, "state_partly_lost")


@pytest.mark.parametrize(
    ("change", "repair"),
    [
        *(pytest.param(each, "store_damaged", id=key) for key, each in DAMAGE.items()),
        pytest.param(edit("version", to=2), "store_newer", id="newer"),
    ],
)
async def test_a_file_that_cannot_be_used_is_kept_aside(
    home, aki, lamp, change, repair
):
    content = await rewrite(home, change)
    await assert_works(home, lamp)
    aside = home.storage / home.repairs[repair].translation_placeholders["file"]
    assert aside.read_bytes() == content

    await assert_can_be_cleared(home, repair)


@pytest.mark.parametrize("content", [b"", b'{"version": 1, "da', b"\xff\xfe\x00"])
async def test_home_assistant_reports_a_file_that_is_not_json(home, aki, lamp, content):
    await rewrite(home, lambda _: content)
    await assert_works(home, lamp)
    (aside,) = home.storage.glob("respite.corrupt.*")
    assert aside.read_bytes() == content
    issues = ir.async_get(home.hass).issues.values()
    assert "storage_corruption" in {issue.translation_key for issue in issues}


async def test_a_file_that_cannot_be_moved_is_still_reported(home, aki, lamp):
    with patch("pathlib.Path.replace", side_effect=PermissionError):
        await rewrite(home, edit("version", to=2))
    assert home.repairs["store_newer"].translation_placeholders == {"file": "respite"}
    await assert_works(home, lamp)


async def test_a_later_minor_version_is_read(home, clock, aki, lamp):
    def change(file):
        file["minor_version"] = 9
        return edit(*VALUE, "colour", to="red")(file)

    await rewrite(home, change)
    await home.call("stop_rest")
    await clock.advance(minutes=6)
    assert (lamp.brightness, home.repairs) == (100, {})


async def test_there_is_a_file_only_while_something_runs(home, clock, aki):
    assert home.stored() == {}
    await home.call("start_stretch")
    assert (home.storage / "respite").stat().st_mode & 0o077 == 0
    await clock.advance(minutes=6)
    assert home.stored() == {}
    await home.restart()
    assert home.stored() == {}


async def test_a_file_that_cannot_be_deleted_stops_nothing(home, aki, lamp, caplog):
    await home.call("start_rest")
    with patch("os.unlink", side_effect=PermissionError):
        await home.call("stop_rest")
    assert "Could not update" in caplog.text
    await assert_works(home, lamp)
