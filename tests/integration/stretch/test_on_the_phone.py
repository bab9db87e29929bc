"""A phone is enough."""

import pytest

from tests.integration.fakes import Phone
from tests.integration.fakes.script import CUES


@pytest.fixture
async def pixel(home):
    return await home.add(Phone("pixel"))


@pytest.fixture
async def ben(home, pixel):
    return await home.add_person("Ben", phone=pixel.action)


async def test_it_is_one_notification_that_sounds_once(home, clock, pixel, ben):
    await home.call("start_stretch")
    await clock.until(299)
    assert (pixel.messages, len(pixel.showing)) == (CUES, 1)

    first, *updates = (each["data"] for each in pixel.received)
    quiet = {"sound": "none", "interruption-level": "passive"}
    assert "push" not in first
    assert all(each["push"] == quiet and each["alert_once"] for each in updates)
    await clock.until(301)
    assert pixel.showing == []


async def test_it_shows_the_cues_time_and_opens_the_card(home, clock, pixel, ben):
    await home.call("start_stretch")
    await clock.until(45)
    (shown,) = pixel.showing
    data = shown["data"]

    assert shown["title"] == "Stretch break · 2 of 7 · 45 s"
    assert (data["chronometer"], data["when"]) == (True, clock.now.timestamp() + 45)
    assert data["url"] == data["clickAction"] == f"/respite/{ben.entry_id}"
    assert [button["title"] for button in data["actions"]] == ["Skip", "Stop"]


async def test_its_buttons_skip_and_stop(home, clock, pixel, ben):
    await home.call("start_stretch")
    await pixel.tap(0)
    assert pixel.messages == CUES[:2]

    await pixel.tap(1)
    assert (home.events("stretch_ended")[0]["reason"], pixel.showing) == ("stopped", [])


async def test_a_button_of_an_earlier_stretch_does_nothing(home, clock, pixel, ben):
    await home.call("start_stretch")
    await clock.advance(minutes=6)
    await home.call("start_stretch")
    await pixel.tap(1, pixel.received[0])
    assert len(home.events("stretch_ended")) == 1
