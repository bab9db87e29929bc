"""The room in which they rest."""

from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import area_registry as ar
import pytest

from .conftest import furnish, view_of

SIP = "Sip some water."


async def test_the_home_is_lowered_once_and_the_room_is_kept_low(
    home, clock, aki, office, bedroom
):
    await home.call("start_rest", room="bedroom")
    await clock.advance(minutes=1)
    rooms = (bedroom, office)
    assert [(r.lamp.brightness, r.satellite.player.volume) for r in rooms] == [
        (64, 0.15)
    ] * 2

    for room in rooms:
        await room.lamp.by_hand(on=False)
        await room.lamp.by_hand(on=True, brightness=255)
        await room.satellite.player.by_hand(volume=0.7)
    await clock.advance(minutes=1)

    assert [(r.lamp.brightness, r.satellite.player.volume) for r in rooms] == [
        (64, 0.2),
        (255, 0.7),
    ]
    await bedroom.lamp.by_hand(brightness=180)
    await clock.advance(minutes=1)
    assert bedroom.lamp.brightness == 180


@pytest.mark.parametrize("by", ["action", "voice at the desk", "typing"])
async def test_the_room_is_remembered(home, clock, aki, office, bedroom, say, by):
    await home.call("start_rest", room="Bedroom")
    await home.call("stop_rest")
    await home.restart()
    await home.set_up("intent")

    if by == "action":
        await home.call("start_rest")
    else:
        assert await say("I'm sick", office.satellite if by != "typing" else None)
    await clock.advance(hours=3)

    assert (bedroom.satellite.said[-1], office.satellite.said) == (SIP, [])
    assert home.entry(aki).options["rest_room"] == "bedroom"


async def test_said_in_another_room_it_is_there(home, clock, aki, bedroom, say):
    lounge = await furnish(home, "lounge")
    await home.call("start_rest", room="bedroom")
    await home.call("stop_rest")

    await say("I'm sick", lounge.satellite)
    await clock.advance(hours=3)

    assert lounge.satellite.said == [SIP]
    assert home.entry(aki).options["rest_room"] == "bedroom"


async def test_a_remembered_room_that_is_deleted_is_forgotten(home, clock, aki, office):
    attic = home.area("attic")
    await home.call("start_rest", room=attic)
    await home.call("stop_rest")
    ar.async_get(home.hass).async_delete(attic)

    await home.call("start_rest")
    await clock.advance(hours=3)

    assert (office.satellite.said[-1], home.repairs) == (SIP, {})


async def test_a_room_with_no_speaker_has_its_sips_on_the_phone(
    home, clock, aki, phone
):
    await home.call("start_rest", room=home.area("attic"))
    await clock.advance(hours=5)

    assert (home.heard, phone.messages) == ([], [SIP, SIP])
    await home.call("stop_rest")
    assert phone.showing == []


@pytest.mark.parametrize(
    ("data", "error"),
    [
        ({"room": "moon"}, "unknown_area"),
        ({"room": "bedroom", "areas": ["office"]}, "room_and_areas"),
    ],
)
async def test_a_bad_room_changes_nothing(home, aki, data, error):
    with pytest.raises(ServiceValidationError) as refused:
        await home.call("start_rest", **data)

    assert refused.value.translation_key == error
    assert (home.calls, "rest_room" in aki.options) == ([], False)


@pytest.mark.parametrize(
    ("more", "suggested"),
    [
        ([], "bedroom"),
        (["Guest bedroom"], "bedroom"),
        (["Aki's bedroom"], "Aki's bedroom"),
    ],
)
async def test_the_card_suggests_a_bedroom_first(home, aki, connect, more, suggested):
    for name in more:
        home.area(name)

    first, *others = (await view_of(connect(), aki))["rooms"]

    assert (first["name"].lower(), first["suggested"]) == (suggested.lower(), True)
    assert not any(room["suggested"] for room in others)


async def test_named_by_another_they_rest_in_their_room(home, clock, aki, bedroom, say):
    kitchen = await furnish(home, "kitchen")
    await home.call("start_rest", room="bedroom")
    await home.call("stop_rest")

    await say("Aki is sick", kitchen.satellite)
    await clock.advance(hours=3)

    assert (kitchen.satellite.said, bedroom.satellite.said[-1]) == ([], SIP)
