"""How cost grows with the home and with time. Each function returns table rows."""

import asyncio
import gc
import sys
import time

from tests.integration.fakes import Light, Player, Signal, Voice

from .offices import RESPITE, Office, real_time_home, simulated_home

_LIGHTS_EACH = 100


async def size():
    """CPU for the same activity in a home, and in one ten times the size."""
    await _cost_of_a_home(1)  # Imports are no part of it.
    small = [await _cost_of_a_home(2) for _ in range(3)]
    large = [await _cost_of_a_home(20) for _ in range(2)]
    rows = []
    for activity in small[0]:
        few, many = (min(run[activity] for run in runs) for runs in (small, large))
        figures = f"{few * 1000:.0f} → {many * 1000:.0f} ms ({many / few:.1f} times)"
        rows.append((f"Ten times the size: {activity}", figures, "one person only"))
    return rows


async def _cost_of_a_home(people):
    async with real_time_home() as home:
        await home.add(Voice(seconds=0.1))
        rooms = [await _furnish(home, f"room_{number}") for number in range(people)]
        for domain in ("conversation", "button", "select", "sensor", "switch"):
            await home.set_up(domain)
        await asyncio.sleep(2)
        entries = []

        async def set_up():
            entries.extend([await home.add_person(**room) for room in rooms])

        async def come_and_go():
            for state in ("on", "off") * 50:
                for room in rooms:
                    await room["seat"][0].set(state)

        async def stretch():
            for action in ("start_stretch", "stop_stretch"):
                await asyncio.gather(*(home.call(action, entry) for entry in entries))
                await asyncio.sleep(4)

        async def rest():
            for action in ("start_rest", "stop_rest"):
                await home.call(action, entries[0])
                await asyncio.sleep(2)

        activities = {
            "setting everyone up": set_up,
            "everyone comes and goes": come_and_go,
            "everyone stretches": stretch,
            "a sick day dims the home": rest,
        }
        cost = {name: await _cpu(activity) for name, activity in activities.items()}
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


async def _cpu(activity):
    # The collector would walk the fake home too, which is no cost of ours.
    gc.collect()
    gc.freeze()
    began = time.process_time()
    await activity()
    seconds = time.process_time() - began
    gc.unfreeze()
    return seconds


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
