"""Quiet hours hold a group's members whenever the group turns up."""

import pytest

from tests.integration.fakes import Switch


@pytest.fixture
async def dnd(home):
    return await home.add(Switch("dnd", on=False))


async def list_members(home, group, *members):
    home.hass.states.async_set(group, "off", {"entity_id": list(members)})
    await home.clock.settle()


async def assert_held_until_the_end(home, switch):
    assert switch.on
    await home.call("stop_quiet_hours")
    assert (switch.on, await home.stored_in_the_end()) == (False, {})


async def test_a_group_that_loads_after_us(home, dnd):
    await home.add_person(quiet_switches=["switch.all"])
    await home.call("start_quiet_hours")

    assert await home.add_group("All", [dnd]) == "switch.all"
    await home.clock.settle()

    await assert_held_until_the_end(home, dnd)


async def test_a_group_within_a_group(home, dnd):
    await list_members(home, "switch.all", "switch.inner", "switch.other")
    await home.add_person(quiet_switches=["switch.all"])
    await home.call("start_quiet_hours")

    await list_members(home, "switch.inner", dnd.entity_id)

    await assert_held_until_the_end(home, dnd)


async def test_a_member_that_loads_after_its_group(home):
    await list_members(home, "switch.all", "switch.late")
    aki = await home.add_person(quiet_switches=["switch.all"])
    await home.call("start_quiet_hours")
    await home.reload(aki)

    late = await home.add(Switch("late", on=False))
    await home.clock.settle()

    await assert_held_until_the_end(home, late)


async def test_a_new_member_does_not_undo_a_change_by_hand(home, clock, dnd):
    other = await home.add(Switch("other", on=False))
    await list_members(home, "switch.all", other.entity_id)
    await home.add_person(quiet_switches=["switch.all"])
    await home.call("start_quiet_hours")
    await clock.advance(60)
    await other.by_hand(on=False)

    await list_members(home, "switch.all", other.entity_id, dnd.entity_id)

    assert not other.on
    await assert_held_until_the_end(home, dnd)


async def test_a_group_that_loads_after_quiet_hours_is_left(home, dnd):
    await home.add_person(quiet_switches=["switch.all"])
    await home.call("start_quiet_hours")
    await home.call("stop_quiet_hours")

    await list_members(home, "switch.all", dnd.entity_id)

    assert dnd.calls == []
