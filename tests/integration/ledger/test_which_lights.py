"""Lights that are no lamps, and groups that do not say who their members are."""

from functools import partial

from homeassistant.const import EntityCategory
from homeassistant.helpers import entity_registry as er
import pytest

from tests.integration.fakes import DeconzGroup, HueRoom, Light, Zigbee2MqttGroup

NO_LAMP = {
    "hidden by the user": {"hidden_by": er.RegistryEntryHider.USER},
    "hidden by an integration": {"hidden_by": er.RegistryEntryHider.INTEGRATION},
    "config": {"entity_category": EntityCategory.CONFIG},
    "diagnostic": {"entity_category": EntityCategory.DIAGNOSTIC},
}
BLIND_GROUPS = {
    "Hue": partial(HueRoom, bridge_version=1),
    "Zigbee2MQTT": partial(Zigbee2MqttGroup, lists_members=False),
    "deCONZ": DeconzGroup,
}


def mark(home, entity_id, kind):
    er.async_get(home.hass).async_update_entity(entity_id, **NO_LAMP[kind])


async def run_both_routines(home):
    await home.call("start_stretch")
    await home.clock.advance(minutes=6)
    await home.call("start_rest")
    await home.call("stop_rest")


def levels(light):
    return [call.data.get("brightness") for call in light.calls]


@pytest.mark.parametrize("kind", NO_LAMP)
@pytest.mark.parametrize("areas", [[], ["office"]])
async def test_a_light_that_is_no_lamp_is_left(home, lamp, kind, areas):
    screen = await home.add(Light("screen", brightness=100))
    mark(home, screen.entity_id, kind)
    await home.add_person(areas=areas, keep_dim=True)
    await run_both_routines(home)
    assert (levels(screen), levels(lamp)) == ([], [178, 100, 64, 100])


@pytest.mark.parametrize("kind", NO_LAMP)
async def test_it_is_used_if_chosen_by_name(home, lamp, kind):
    mark(home, lamp.entity_id, kind)
    await home.add_person(stretch_lights_on=[lamp])
    await run_both_routines(home)
    assert levels(lamp) == [178, 100]


@pytest.mark.parametrize("area", ["office", None])
async def test_a_visible_group_brings_its_hidden_members(home, lamp, area):
    led = await home.add(Light("led", brightness=100))
    inner = await home.add_group("Inner", [lamp, led], area=None)
    await home.add_group("Outer", [inner], area=area)
    mark(home, inner, "hidden by an integration")
    mark(home, lamp.entity_id, "hidden by an integration")
    mark(home, led.entity_id, "config")
    await home.add_person(areas=["office"])
    await run_both_routines(home)
    assert (levels(lamp), levels(led)) == ([178, 100, 64, 100], [])


async def test_a_hidden_group_brings_only_its_visible_members(home, lamp):
    spot = await home.add(Light("spot", brightness=100))
    mark(home, await home.add_group("Both", [lamp, spot]), "hidden by the user")
    mark(home, spot.entity_id, "hidden by the user")
    await home.add_person()
    await home.call("start_rest")
    assert (levels(lamp), levels(spot)) == ([64], [])


async def test_a_light_that_is_hidden_meanwhile_is_put_back(home, aki, lamp):
    await home.call("start_rest")
    mark(home, lamp.entity_id, "hidden by the user")
    await home.restart(minutes=1)
    await home.call("stop_rest")
    assert (lamp.brightness, home.stored()) == (100, {})


@pytest.mark.parametrize("hub", BLIND_GROUPS)
@pytest.mark.parametrize("late", [False, True], ids=["there", "back late"])
async def test_a_group_that_lists_no_members_gets_no_call(home, clock, hub, late):
    lit = await home.add(Light("lit", platform="mqtt", brightness=100))
    unlit = await home.add(Light("unlit", platform="mqtt", on=False))
    group = await home.add(BLIND_GROUPS[hub]("group", [lit, unlit]))
    await home.add_person(keep_dim=True, stretch_lights_on=[group])
    for routine, level in (("stretch", 178), ("rest", 64)):
        if late:
            await group.drop_out()
        await home.call(f"start_{routine}")
        await group.come_back()
        await clock.advance(60)
        assert lit.brightness == level
        await home.call(f"stop_{routine}")
        await clock.advance(60)
    assert (group.calls, unlit.on, lit.brightness) == ([], False, 100)
