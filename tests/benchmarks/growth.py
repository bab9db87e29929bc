"""How cost grows with the home and with time. Each function returns table rows."""

import asyncio
import cProfile
import gc
from itertools import product
import sys

from tests.integration.fakes import Light, Player, Signal, Voice

from .offices import RESPITE, Office, simulated_home

_LIGHTS_EACH = 100


async def size():
    """Function calls for the same activity in a home, and in one ten times the size.

    They include Home Assistant's own work for each call.
    """
    await _cost_of_a_home(1)  # Imports are no part of it.
    small, large = await _cost_of_a_home(2), await _cost_of_a_home(20)
    return [
        (
            f"Ten times the size: {activity}",
            f"{large[activity] / calls:.1f} times the calls",
            "one person only",
        )
        for activity, calls in small.items()
    ]


async def _cost_of_a_home(people):
    async with simulated_home() as home:
        await home.add(Voice(seconds=0.1))
        rooms = [await _furnish(home, f"room_{number}") for number in range(people)]
        for domain in ("conversation", "button", "event", "select", "sensor", "switch"):
            await home.set_up(domain)
        await home.clock.advance(minutes=10)
        entries = []

        async def set_up():
            entries.extend([await home.add_person(**room) for room in rooms])

        async def come_and_go():
            for state, room in product(("on", "off") * 50, rooms):
                await room["seat"][0].set(state)

        async def stretch():
            for action in ("start_stretch", "stop_stretch"):
                for entry in entries:
                    await home.call(action, entry)
                await home.clock.advance(40)

        async def rest():
            # Other people's rooms are spared unless they are named.
            everywhere = {"areas": [room["name"] for room in rooms]}
            for action, fields in (("start_rest", everywhere), ("stop_rest", {})):
                await home.call(action, entries[0], **fields)
                await home.clock.advance(40)

        activities = {
            "setting everyone up": set_up,
            "everyone comes and goes": come_and_go,
            "everyone stretches": stretch,
            "a sick day dims the home": rest,
        }
        cost = {name: await _calls(activity) for name, activity in activities.items()}
        lights = [device for device in home.devices if isinstance(device, Light)]
        assert {(len(light.calls), light.brightness) for light in lights} == {(4, 100)}
        return cost


async def _furnish(home, area):
    for number in range(_LIGHTS_EACH):
        await home.add(Light(f"{area}_lamp_{number}", area=area, brightness=100))
    return {
        "name": area,
        "speaker": await home.add(Player(f"{area}_speaker", area=area)),
        "seat": [await home.add(Signal(f"binary_sensor.{area}_chair", area=area))],
    }


async def _calls(activity):
    """Count function calls, which unlike times do not vary with the machine."""
    with cProfile.Profile() as profile:
        await activity()
    return sum(entry.callcount for entry in profile.getstats())


async def months():
    """What is held on days 20 and 90, with a daily stretch and a weekly sick day."""
    async with simulated_home() as home:
        office = await (await Office(home, RESPITE).furnish(lights=10)).install()
        held = {}
        for day in range(1, 91):
            await office.work_a_day()
            await home.call("start_stretch")
            await home.clock.advance(hours=1)
            if day % 7 == 0:
                await home.call("start_rest")
            await home.clock.advance(hours=15)
            if day in {20, 90}:
                held[day] = _held(home)
    return [
        (f"90 days: {name}", f"{held[20][name]:,} → {held[90][name]:,}", "not run")
        for name in held[20]
    ]


def _held(home):
    """Count what is alive, once the fake home's own logs are emptied."""
    for keeper in (home, *home.devices):
        for name in ("calls", "heard", "clips", "notified", "asked", "_events"):
            getattr(keeper, name, []).clear()
    gc.collect()
    return {
        "memory blocks": sys.getallocatedblocks(),
        "listeners": sum(home.hass.bus.async_listeners().values()),
        "timers": len(home.clock.timers),
        "tasks": len(asyncio.all_tasks()),
    }
