"""A phone is enough."""

import pytest
from pytest_homeassistant_custom_component.common import async_mock_service

from tests.integration.fakes import Phone, Player, Signal, Voice
from tests.integration.fakes.script import CUES

OPENING, CLOSING = "Standing for five minutes. Ready?", "Back to it."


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
    assert [button["title"] for button in data["actions"]] == ["Skip", "Stop", "Pause"]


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


async def test_android_speaks_it_too(home, clock, pixel, ben):
    await pixel.register("Android")
    pixel.delay = 0.5
    await home.call("start_stretch")
    await clock.until(305)

    assert pixel.said == [OPENING, *CUES, CLOSING]
    assert (pixel.messages, pixel.showing) == (CUES, [])
    assert {each["data"]["channel"] for each in pixel.received} == {"Respite stretches"}


async def test_its_one_voice_is_given_one_language(home, clock, pixel):
    await pixel.register("Android")
    await home.add_person(phone=pixel.action, second_language="ja")
    await home.call("start_stretch")
    await clock.until(10)

    assert pixel.said == [OPENING, CUES[0]]


async def test_nothing_else_is_told_to_speak(home, clock, pixel):
    await pixel.register("Android")
    iphone = await (await home.add(Phone("iphone"))).register("iOS")
    group = async_mock_service(home.hass, "notify", "mobile_app_all")
    for name, phone in (("Aki", iphone.action), ("Ben", "mobile_app_all")):
        await home.call("start_stretch", await home.add_person(name, phone=phone))
    await clock.until(10)

    assert iphone.messages == [call.data["message"] for call in group] == CUES[:1]
    assert pixel.said == []


async def test_it_leaves_the_speaking_to_a_speaker(home, clock, pixel):
    await pixel.register("Android")
    await home.add(Voice())
    speaker = await home.add(Player("speaker", state="idle"))
    await home.add_person(phone=pixel.action, speaker=speaker)
    await home.call("start_stretch")
    await clock.until(305)

    assert (len(speaker.said), pixel.said) == (len(CUES) + 2, [])


@pytest.mark.parametrize(
    ("key", "busy", "free"),
    [
        ("phone_state", "ringing", "idle"),
        ("phone_state", "offhook", "unavailable"),
        ("audio_mode", "in_communication", "normal"),
        ("audio_mode", "call_screening", "unknown"),
    ],
)
async def test_it_is_silent_while_the_phone_shows_a_call(
    home, clock, pixel, ben, key, busy, free
):
    await pixel.register("Android")
    other = await (await home.add(Phone("other"))).register("Android")
    await other.add_sensor(key, busy)
    sensor = await pixel.add_sensor(key, busy)
    await home.call("start_stretch")
    await clock.until(10)
    assert (pixel.said, pixel.messages) == ([], CUES[:1])

    await sensor.set(free)
    await clock.until(50)
    assert pixel.said == [CUES[1]]


@pytest.mark.parametrize(
    ("option", "entity_id", "state"),
    [("meeting", "binary_sensor.camera", "on"), ("person", "person.aki", "not_home")],
)
async def test_it_is_silent_in_a_call_elsewhere_and_away_from_home(
    home, clock, pixel, option, entity_id, state
):
    await pixel.register("Android")
    signal = await home.add(Signal(entity_id, state))
    await home.add_person(phone=pixel.action, **{option: signal})
    await home.call("start_stretch")
    await clock.until(305)

    assert (pixel.said, pixel.messages) == ([], CUES)
