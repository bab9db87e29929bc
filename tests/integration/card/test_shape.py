"""The card's types and the browser tests' samples match what the card is sent."""

from pathlib import Path
import re

import pytest

from custom_components.respite.core.vocabulary import Status, WorkState
from tests.integration.fakes import Light, Signal
from tests.live.browser import samples

API = (Path(__file__).parents[3] / "frontend/src/api.ts").read_text(encoding="utf-8")
ROOM = {"id": "bedroom", "name": "Bedroom", "suggested": True}


def shape(value):
    """Return a value's keys and kinds, with a list reduced to its first item."""
    match value:
        case dict():
            return {key: shape(item) for key, item in value.items()}
        case [first, *_]:
            return [shape(first)]
        case []:
            return list
        case bool() | str() | None:
            return type(value)
    return float


def declared(interface):
    body = re.search(rf"interface {interface}\b.*?\n(.*?)\n}}", API, re.DOTALL)[1]
    return set(re.findall(r"^  (\w+):", body, re.MULTILINE))


@pytest.fixture
async def views(home, clock, connect):
    """Return real views of a day with a reminder and a break behind it."""
    await home.add(Light("lamp", brightness=200))
    await home.add_person(seat=[await home.add(Signal("binary_sensor.chair", "on"))])
    socket = connect()
    await socket.ask("subscribe")
    await clock.advance(minutes=55)
    await home.call("log_break")
    await clock.advance(minutes=5)
    desk = socket.views[-1]
    await home.call("start_stretch")
    stretching = socket.views[-1]
    await home.call("stop_stretch")
    await home.call("start_rest")
    await clock.advance(30)
    return desk, stretching, socket.views[-1]


@pytest.fixture
async def week(views, connect):
    return (await connect().ask("week"))["result"]


async def test_the_sample_week_has_the_shape_of_a_real_one(week):
    sample = samples.week([samples.UNRECORDED] * 6)

    assert shape(sample) == shape(week)
    assert shape(sample["days"][-1]) == shape(week["days"][-1])


async def test_the_samples_have_the_shape_of_real_views(views):
    desk, stretching, resting = views

    assert shape(samples.desk(missing=["speaker"], rooms=[ROOM])) == shape(desk)
    assert shape(samples.stretching()["stretch"]) == shape(stretching["stretch"])
    assert shape(samples.resting()["rest"]) == shape(resting["rest"])


async def test_the_card_reads_nothing_that_is_not_sent(views, week):
    desk, stretching, resting = views

    for interface, sent in {
        "Person": desk,
        "Snapshot": desk,
        "Today": desk["today"],
        "Signal": desk["decided_by"],
        "Week": week,
        "Day": week["days"][0],
        "Stretch": stretching["stretch"],
        "Rest": resting["rest"],
    }.items():
        assert set() < declared(interface) <= sent.keys(), interface


@pytest.mark.parametrize(
    ("name", "values"), [("type Status", Status), ("const WORK_STATES", WorkState)]
)
def test_the_card_knows_every_state(name, values):
    listed = re.search(rf"{name} =(.*?);", API, re.DOTALL)[1]

    assert set(re.findall(r'"(\w+)"', listed)) == set(values)
