"""From the Store's version 1.1, in which flags stood for states, to 1.2."""

from contextlib import suppress
from typing import Any

type _Json = dict[str, Any]

_WINDOW_KEYS = ("settles_at", "span", "in_flight", "overlaps", "rough", "doubtful")
# A part that is damaged is left as it is, and is dropped when it is read.
_past_damage = suppress(AttributeError, KeyError, TypeError)


def migrate(data: _Json) -> None:
    """Change the data in place."""
    for device in _parts(data.get("devices")):
        for value in _parts(device.get("accounts")):
            with _past_damage:
                _migrate_value(value)
        with _past_damage:
            _migrate_pause(device["pause"])


def _parts(mapping: object) -> list[_Json]:
    parts = mapping.values() if isinstance(mapping, dict) else ()
    return [part for part in parts if isinstance(part, dict)]


def _migrate_value(value: _Json) -> None:
    track = value.get("track", {})
    answered, missed = track.pop("answered", False), track.pop("missed", False)
    if missed:
        track["call"] = "missed"
    elif track.get("in_flight"):
        track["call"] = "returned" if answered else "sent"
    window = {key: track.pop(key) for key in _WINDOW_KEYS if key in track}
    if "settles_at" in window:
        track["window"] = window

    seen = value.pop("seen", "on")
    if seen == "off":
        value["was_off"] = True
    kinds = {hold["kind"] for hold in value.get("holds", {}).values()}
    if kinds - {"linger"}:
        value["state"] = "held" if seen == "on" else "held_waiting"
    elif seen == "on":
        value["state"] = "kept_low" if kinds else "restoring"
    else:
        value["state"] = "waiting_for_device"


def _migrate_pause(pause: _Json) -> None:
    """Name its state. Those after a release are reached at the next report."""
    was_playing, asked = pause.pop("was_playing"), pause.pop("asked", False)
    failed = pause.pop("failed", False)
    if pause.pop("replaced", False):
        pause["state"] = "replaced"
        if not was_playing:
            pause["was_paused"] = True
    elif not asked:
        pause["state"] = "playing" if was_playing else "refreshing"
    elif "rests_as" in pause:
        pause["state"] = "paused"
    else:
        pause["state"] = "pause_failed" if failed else "pausing"
