"""The Store: private, gone when empty, and set aside when it cannot be read."""

import json
from unittest.mock import patch

from homeassistant.helpers import issue_registry as ir
import pytest


async def rewrite(home, change):
    """Stop during two routines, damage the file, and start again."""
    await home.call("start_rest")
    await home.call("start_stretch")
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
BOOK = ("data", "devices", "light.lamp", "accounts", "brightness")
DAMAGE = {
    "a list": lambda _: b"[1]",
    "a number": lambda _: b"7",
    "no version": lambda _: b'{"data": {}}',
    "no data": lambda _: b'{"version": 1}',
    "version as text": edit("version", to="one"),
    "version 0": edit("version", to=0),
    "data as text": edit("data", to="text"),
    "devices as a list": edit("data", "devices", to=[]),
    "no entity id": edit("data", "devices", "lamp", to={"pause": None}),
    "original as text": edit(*BOOK, "original", to="bright"),
    "unknown kind": edit(*BOOK, "holds", ..., "kind", to="paint"),
    "no end": edit(*REST, "ends", to=None),
    "no time zone": edit(*REST, "ends", to="2026-03-02T17:00:00"),
    "unknown language": edit(*REST, "language", to="xx"),
    "no cues": edit(*STRETCH, "cues", to=[]),
    "unknown cue": edit(*STRETCH, "cues", 3, "key", to="handstand"),
    "cue out of range": edit(*STRETCH, "index", to=7),
}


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

    await home.restart()
    assert repair in home.repairs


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
        return edit(*BOOK, "colour", to="red")(file)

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
    assert "Could not delete" in caplog.text
    await assert_works(home, lamp)
