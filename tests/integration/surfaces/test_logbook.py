"""Logbook lines."""

from types import SimpleNamespace

import pytest

from custom_components.respite.logbook import async_describe_events
from tests.integration.fakes import Signal


def describers(hass):
    found = {}
    async_describe_events(hass, lambda _, kind, fn: found.update({kind: fn}))
    return found


def lines(hass, events):
    describe = describers(hass)["respite_event"]
    described = [describe(SimpleNamespace(data=event)) for event in events]
    return [f"{line['name']} {line['message']}" for line in described]


async def test_a_morning_in_the_logbook(home, hass, clock):
    chair = await home.add(Signal("binary_sensor.chair", "on"))
    call = await home.add(Signal("binary_sensor.call"))
    await home.add_person(seat=[chair], meeting=[call])
    cues = [{"text": "Breathe.", "seconds": 20}]

    await clock.advance(minutes=51)
    await home.call("log_break")
    await home.call("start_stretch", cues=cues)
    await clock.advance(30)
    await home.call("start_stretch")
    await home.call("stop_stretch")
    await home.call("start_stretch")
    await call.set("on")

    said = lines(hass, home.events())
    assert said[:5] == [
        "Aki was reminded after sitting for 50 min",
        "Aki took a break",
        "Aki started a stretch break",
        "Aki reached stretch cue 1",
        "Aki finished the stretch break",
    ]
    assert lines(hass, home.events("stretch_ended"))[1:] == [
        "Aki stopped the stretch break",
        "Aki left the stretch break for a call",
    ]


@pytest.mark.home(language="ja")
async def test_lines_are_in_home_assistants_language(home, hass):
    await home.add_person("あき", language="en")
    await home.call("start_stretch")

    assert lines(hass, home.events("stretch_started")) == [
        "あき ストレッチ休憩を始めました"
    ]


async def test_rest_events_are_never_described(hass):
    assert describers(hass).keys() == {"respite_event"}


@pytest.mark.parametrize(
    ("data", "line"),
    [
        ({"config_entry_id": "removed", "type": "break"}, "Respite took a break"),
        ({}, "Respite "),
        ({"type": "reminder"}, "Respite "),
        ({"type": "stretch_ended", "reason": "cue"}, "Respite "),
    ],
)
async def test_an_old_or_foreign_event_breaks_nothing(home, hass, data, line):
    await home.add_person()

    assert lines(hass, [data]) == [line]
