"""Which devices are touched: groups, never_touch, renames and removals."""

import pytest

from tests.integration.fakes import HueRoom, Light, Player, Switch, ZigbeeGroup


@pytest.fixture
async def bulbs(home):
    """Return three bulbs with no area of their own. Only the first is lit."""
    return [
        await home.add(Light(f"bulb_{n}", area=None, on=n == 0, brightness=100))
        for n in range(3)
    ]


async def helper(home, bulbs):
    await home.add_group("All", bulbs)


async def nested(home, bulbs):
    inner = await home.add_group("Inner", bulbs[:2], area=None)
    await home.add_group("Outer", [inner, bulbs[2], bulbs[0]])


async def hue(home, bulbs):
    await home.add(HueRoom("room", bulbs))


async def zigbee(home, bulbs):
    await home.add(ZigbeeGroup("group", bulbs))


@pytest.mark.parametrize("group", [helper, nested, hue, zigbee])
async def test_only_the_lit_member_of_a_group_is_called(home, clock, bulbs, group):
    await group(home, bulbs)
    await home.add_person(areas=["office"])
    await home.call("start_stretch")
    await clock.advance(minutes=6)
    await home.call("start_rest")
    await home.call("stop_rest")
    assert [(call.entity_id, call.data) for call in home.calls] == [
        ("light.bulb_0", {"brightness": level}) for level in (178, 100, 64, 100)
    ]


async def test_a_group_that_was_unavailable_is_never_called(home, bulbs):
    room = await home.add(HueRoom("room", bulbs))
    await home.add_person(keep_dim=True)
    await room.drop_out()
    await home.call("start_rest")
    await bulbs[0].by_hand(brightness=200)
    await room.come_back()
    assert (room.calls, [bulb.on for bulb in bulbs]) == ([], [True, False, False])


async def test_a_member_in_another_room_is_left(home):
    here = await home.add(Light("here", brightness=100))
    there = await home.add(Light("there", area="hall", brightness=100))
    await home.add_group("Downstairs", [here, there])
    await home.add_person(areas=["office"])
    await home.call("start_stretch")
    assert (here.brightness, there.calls) == (178, [])


async def test_a_group_of_switches_is_put_back_one_by_one(home):
    was_on = await home.add(Switch("one", on=True))
    was_off = await home.add(Switch("two"))
    group = await home.add_group("Both", [was_on, was_off])
    await home.add_person(quiet_switches=[group])
    await home.call("start_quiet_hours")
    assert was_off.on
    await home.call("stop_quiet_hours")
    assert (was_on.calls, was_off.on) == ([], False)


async def test_never_touch_covers_lights_players_and_groups(home, clock, bulbs):
    night_light = await home.add(Light("night_light", brightness=100))
    monitor = await home.add(Player("monitor", state="playing", volume=0.5))
    lamp = await home.add(Light("lamp", brightness=100))
    group = await home.add_group("Nursery", bulbs)
    await home.add_person(areas=["office"], never_touch=[night_light, monitor, group])
    await home.call("start_stretch")
    await home.call("start_rest")
    await clock.advance(hours=9)
    assert {call.entity_id for call in home.calls} == {lamp.entity_id}


async def test_never_touch_binds_everyone_in_the_home(home):
    night_light = await home.add(Light("night_light", area="nursery"))
    await home.add_person("Aki", never_touch=[night_light])
    await home.call("start_rest", await home.add_person("Ben"))
    assert night_light.calls == []


@pytest.mark.parametrize("routine", ["stretch", "rest"])
@pytest.mark.usefixtures("aki")
async def test_renamed_devices_are_put_back(home, clock, lamp, speaker, routine):
    await home.call(f"start_{routine}")
    await clock.advance(20)
    await home.rename(lamp, "light.desk")
    await home.rename(speaker, "media_player.desk")
    await home.restart(seconds=20)
    await home.call(f"stop_{routine}")
    await clock.advance(10)
    assert (lamp.brightness, speaker.volume, speaker.state) == (100, 0.3, "playing")
    assert await home.stored_in_the_end() == {}


async def test_a_waiting_value_follows_a_rename(home, aki, lamp):
    await home.call("start_rest")
    await lamp.by_hand(on=False)
    await home.call("stop_rest")
    await home.rename(lamp, "light.desk")
    await lamp.by_hand(on=True)
    assert lamp.brightness == 100


async def test_a_rename_during_a_call(home, clock, aki, lamp):
    lamp.delay = 5
    await home.call("start_rest")
    await home.rename(lamp, "light.desk")
    await clock.advance(60)
    await home.call("stop_rest")
    await clock.advance(60)
    assert (lamp.brightness, home.stored()) == (100, {})


async def test_a_removed_device_is_forgotten(home, aki, lamp, speaker):
    await home.call("start_rest")
    await home.remove(lamp)
    await home.call("stop_rest")
    assert (speaker.volume, home.stored()) == (0.3, {})


@pytest.mark.parametrize("grouped", [False, True])
async def test_a_stretch_with_no_room_spares_other_peoples(home, clock, grouped):
    lamp = await home.add(Light("lamp", area="hall", brightness=50))
    radio = await home.add(Player("radio", area="hall", state="playing"))
    theirs = [
        await home.add(Light("bens_lamp", area="study", brightness=50)),
        await home.add(Player("bens", area="study", state="playing")),
        await home.add(Player("chis", area=None, state="playing")),
    ]
    if grouped:
        radio.join(theirs[1])
    await home.add_person("Ben", speaker=theirs[1])
    await home.add_person("Chi", speaker=theirs[2])
    await home.call("start_stretch", await home.add_person("Aki"))
    await clock.advance(60)

    assert (lamp.brightness, radio.state) == (178, "playing" if grouped else "paused")
    assert [device.calls for device in theirs] == [[], [], []]
