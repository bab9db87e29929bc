"""Which rooms a sick day has, and how they change while it runs."""

import json

from homeassistant.helpers import device_registry as dr, entity_registry as er
import pytest

from tests.integration.fakes import HueRoom, Light, Player
from tests.integration.rest.words import GOT_IT, SIP, recap

from .conftest import set_options

AS_IT_WAS, RESTING = (100, 0.5), (64, 0.15)


@pytest.mark.parametrize("named_in", ["settings", "action"])
@pytest.mark.parametrize("own_room", [True, False])
async def test_a_shared_bedroom_with_the_rest_speaker_is_a_rest_room(
    home, clock, move_in, office, studio, lounge, named_in, own_room
):
    options = {"rest_speaker": lounge.speaker} if named_in == "settings" else {}
    fields = {} if options else {"speaker": lounge.speaker}
    aki = await move_in(
        "Aki", office, **options, **{} if own_room else {"speaker": None}
    )
    await move_in("Ben", studio, areas=["studio", "lounge"])

    await home.call("start_rest", aki, **fields)
    await clock.advance(minutes=1)
    await home.restart()
    await clock.advance(hours=2)

    assert [line.volume for line in lounge.speaker.heard] == [0.15, 0.15]
    assert (lounge.levels, studio.calls) == (RESTING, [])


async def test_anothers_speaker_in_no_room_is_capped_if_named(home, move_in, office):
    portable = await home.add(Player("portable", area=None, volume=0.8))
    aki = await move_in("Aki", office)
    await home.add_person("Ben", speaker=portable)

    await home.call("start_rest", aki, speaker=portable)

    assert portable.volume == 0.15


@pytest.mark.parametrize("how", ["moves in", "claims it"])
async def test_a_room_that_becomes_anothers_is_let_go(
    home, clock, move_in, office, studio, lounge, how
):
    aki = await move_in("Aki", office, keep_dim=True)
    ben = await move_in("Ben", lounge) if how == "claims it" else None
    await home.call("start_rest", aki)
    await clock.advance(minutes=1)

    await (set_options(home, ben, areas=["studio"]) if ben else move_in("Ben", studio))
    await clock.advance(minutes=1)
    assert (office.levels, studio.levels) == (RESTING, AS_IT_WAS)

    await studio.lamp.by_hand(on=False)
    await studio.lamp.by_hand(on=True, brightness=255)
    assert studio.lamp.brightness == 255


@pytest.mark.parametrize("moved", ["entity", "device"])
async def test_a_player_that_is_moved_to_anothers_room_is_let_go(
    home, clock, move_in, office, studio, moved
):
    box = await home.add(Player("box", volume=0.5, state="playing", device="box"))
    aki = await move_in("Aki", office)
    await move_in("Ben", studio)
    await home.call("start_rest", aki)

    if moved == "entity":
        er.async_get(home.hass).async_update_entity(box.entity_id, area_id="studio")
    else:
        er.async_get(home.hass).async_update_entity(box.entity_id, area_id=None)
        await clock.advance(5)
        dr.async_get(home.hass).async_update_device(box.device_id, area_id="studio")
    await clock.advance(minutes=1)
    assert box.volume == 0.15

    await box.by_hand(volume=0.6)
    assert box.volume == 0.6


@pytest.mark.parametrize("group_is", ["late", "unavailable"])
async def test_anothers_bulbs_are_let_go_once_their_group_tells(
    home, clock, move_in, office, studio, group_is
):
    bulb = await home.add(Light("bulb", area=None, platform="hue"))
    group = HueRoom("ceiling", [bulb], area="studio")
    aki = await move_in("Aki", office, keep_dim=True)
    await move_in("Ben", studio)
    if group_is == "unavailable":
        await (await home.add(group)).drop_out()
    await home.call("start_rest", aki)
    await clock.advance(minutes=1)

    await (home.add(group) if group_is == "late" else group.come_back())
    await clock.advance(5)

    assert (bulb.brightness, office.levels) == (255, RESTING)


@pytest.mark.parametrize("before", [["office"], []])
async def test_new_rest_areas_wait_for_the_next_sick_day(
    home, clock, move_in, office, lounge, before
):
    aki = await move_in("Aki", office, rest_areas=before)
    await home.call("start_rest")

    await set_options(home, aki, rest_areas=["lounge"])
    await clock.advance(minutes=1)
    for room in (office, lounge):
        await room.speaker.by_hand(volume=0.9)

    assert (office.speaker.volume, lounge.speaker.volume) == (0.2, 0.9)


@pytest.mark.parametrize("named_in", ["settings", "action"])
async def test_sips_are_said_in_the_rooms_that_were_named(
    home, clock, move_in, office, lounge, named_in
):
    setting = {"rest_areas": ["lounge"]} if named_in == "settings" else {}
    await move_in("Aki", office, **setting)

    await home.call("start_rest", **{} if setting else {"areas": ["lounge"]})
    await clock.advance(hours=3)

    assert (office.calls, lounge.speaker.said) == ([], [GOT_IT, SIP])


@pytest.mark.parametrize("named_in", ["settings", "action"])
async def test_rooms_with_no_speaker_leave_sips_to_the_recap(
    home, clock, move_in, office, named_in
):
    await home.add(Light("bedside", area="bedroom"))
    setting = {"rest_areas": ["bedroom"]} if named_in == "settings" else {}
    await move_in("Aki", office, **setting)
    await home.call("start_rest")
    await clock.advance(minutes=1)

    if not setting:
        await home.call("start_rest", areas=["bedroom"])
    await clock.advance(hours=3)
    assert SIP not in office.speaker.said
    assert any("11:00" in line for line in recap(home))

    await home.call("announce", message="Smoke!", urgent=True)
    await clock.advance(minutes=1)
    assert office.speaker.said[-1] == "Smoke!"


async def test_one_saved_without_its_rooms_goes_on_as_it_did(
    home, clock, move_in, office, lounge
):
    await move_in("Aki", office, rest_areas=["lounge"])
    await home.call("start_rest")
    await home.stop()
    saved = json.loads((store := home.storage / "respite").read_text())
    (routines,) = saved["data"]["routines"].values()
    released = ("ends", "next_sip", "language", "started")
    routines["rest"] = {k: routines["rest"][k] for k in released} | {"speaker": None}
    store.write_text(json.dumps(saved))

    await home.start()
    await lounge.speaker.by_hand(volume=0.9)
    await clock.advance(hours=3)

    assert (office.levels, lounge.levels) == (AS_IT_WAS, (64, 0.2))
    assert office.speaker.said == [SIP]
