"""Adaptive Lighting drives a hub's group, and sees no call to a member."""

from functools import partial

import pytest

from tests.integration.fakes import DeconzGroup, HueRoom, Light, Zigbee2MqttGroup

from .adaptive import AdaptiveLighting

UNLISTED = partial(Zigbee2MqttGroup, lists_members=False)
GROUPS = {
    "Zigbee2MQTT": ("mqtt", partial(Zigbee2MqttGroup, area=None)),
    "Zigbee2MQTT 2.9": ("mqtt", UNLISTED),
    "Hue": ("hue", HueRoom),
    "deCONZ": ("deconz", DeconzGroup),
}


async def drive(home, platform, make_group):
    bulbs = [
        await home.add(Light(f"bulb_{n}", platform=platform, brightness=100))
        for n in range(2)
    ]
    group = await home.add(make_group("ceiling", bulbs))
    return AdaptiveLighting(home, group, 100).start()


@pytest.fixture(params=GROUPS)
async def adaptive(home, request):
    adaptive = await drive(home, *GROUPS[request.param])
    await home.add_person(areas=["office"], keep_dim=True)
    return adaptive


def levels(adaptive):
    return [bulb.brightness if bulb.on else 0 for bulb in adaptive.light.members]


async def assert_handed_back(home, adaptive):
    adaptive.brightness = 130
    await home.clock.advance(100)
    assert (levels(adaptive), adaptive.manual, home.stored()) == ([130] * 2, False, {})


@pytest.mark.parametrize(("routine", "level"), [("stretch", 178), ("rest", 64)])
async def test_the_hold_lasts_and_ends(home, clock, adaptive, routine, level):
    await home.call(f"start_{routine}")
    await clock.advance(200)
    assert (levels(adaptive), adaptive.light.calls) == ([level] * 2, [])
    await home.call(f"stop_{routine}")
    await assert_handed_back(home, adaptive)


@pytest.mark.parametrize("outage", ["restart", "power_cut"])
async def test_over_a_restart(home, clock, adaptive, outage):
    await home.call("start_rest")
    await getattr(home, outage)(minutes=1)
    adaptive.brightness = 200
    await adaptive.start().adapt()
    await clock.advance(minutes=10)
    assert (levels(adaptive), len(adaptive.light.calls)) == ([64, 64], 1)
    await home.call("stop_rest")
    await assert_handed_back(home, adaptive)


async def test_a_motion_sensor_switches_the_group(home, clock, adaptive):
    await home.call("start_rest")
    for pause in (100, 10, 1):
        await home.call("light.turn_off", entity_id=adaptive.light)
        await clock.advance(pause)
        await home.call("light.turn_on", entity_id=adaptive.light)
        await clock.advance(5)
        assert levels(adaptive) == [64, 64]
    await clock.advance(minutes=10)
    assert levels(adaptive) == [64, 64]
    await home.call("stop_rest")
    await assert_handed_back(home, adaptive)


async def test_a_member_set_by_hand_stays_until_the_end(home, clock, adaptive):
    await home.call("start_rest")
    await adaptive.light.members[0].by_hand(brightness=220)
    await clock.advance(minutes=10)
    assert levels(adaptive) == [220, 64]
    await home.call("stop_rest")
    await assert_handed_back(home, adaptive)


@pytest.mark.parametrize("fault", ["off", "gone", "failing", "removed"])
async def test_one_member_does_not_keep_the_group(home, clock, adaptive, fault):
    bulb = adaptive.light.members[0]
    await home.call("start_rest")
    if fault == "gone":
        await bulb.drop_out()
    elif fault == "removed":
        await home.remove(bulb)
    else:
        await bulb.by_hand(on=fault != "off", fails=fault == "failing")
    await home.call("stop_rest")
    await clock.advance(5)
    assert not adaptive.manual


@pytest.mark.parametrize("when", ["before", "meanwhile"])
async def test_a_group_set_by_hand_stays_manual(home, clock, adaptive, when):
    if when == "meanwhile":
        await home.call("start_rest")
    await home.call("light.turn_on", entity_id=adaptive.light, brightness=220)
    if when == "before":
        await home.call("start_rest")
    await home.call("stop_rest")
    await clock.advance(minutes=5)
    assert (levels(adaptive), adaptive.manual) == ([220, 220], True)


async def test_it_is_held_until_the_last_routine_ends(home, clock, adaptive):
    aki = home.hass.config_entries.async_entries("respite")[0]
    ben = await home.add_person("Ben", areas=["office"])
    await home.call("start_rest", aki)
    await home.call("start_rest", ben)
    await home.call("stop_rest", aki)
    await clock.advance(minutes=10)
    assert levels(adaptive) == [64, 64]
    await home.call("stop_rest", ben)
    await assert_handed_back(home, adaptive)


async def test_a_group_with_no_list_and_no_area_shows_itself(home, clock):
    adaptive = await drive(home, "mqtt", partial(UNLISTED, area=None))
    await home.add_person()
    await home.call("start_rest")
    await clock.advance(minutes=10)
    assert (levels(adaptive), len(adaptive.light.calls)) == ([64, 64], 1)
    await home.call("stop_rest")
    await assert_handed_back(home, adaptive)


@pytest.mark.parametrize("area", ["hall", None])
async def test_a_group_of_other_lights_goes_on_adapting(home, clock, area):
    desk = await home.add(Light("desk", platform="mqtt", brightness=100))
    far = await home.add(Light("far", platform="mqtt", area="hall"))
    group = await home.add(UNLISTED("hall", [far], area=area))
    adaptive = AdaptiveLighting(home, group, 200).start()
    await home.add_person(rest_areas=["office"])
    await home.call("start_rest")
    await clock.advance(minutes=10)
    assert (desk.brightness, far.brightness, adaptive.requests) == (64, 200, [])


async def test_a_refusal_does_not_keep_the_lights_from_dimming(home, clock, adaptive):
    adaptive.broken = True
    await home.call("start_rest")
    assert levels(adaptive) == [64, 64]
    await clock.advance(minutes=10)
    assert [len(bulb.calls) for bulb in adaptive.light.members] == [1, 1]
