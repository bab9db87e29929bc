"""What is measured in real time. Each function returns rows of a table."""

import asyncio
import gc
import importlib
from statistics import median
import sys
import time
import tracemalloc

from .offices import (
    CHAIR,
    RESPITE,
    YAML,
    Office,
    add_recorder,
    real_time_home,
    wait_for_recorder,
)

_CHANGES = 100
_ROUNDS = 60
_LIGHT_SECONDS = 0.05
_CUE_SECONDS = 45


async def presence():
    """CPU per presence change within a sit, less that of a change nobody watches."""
    rows = []
    for label, recording in (("", False), (", recorder included", True)):
        ours, theirs = await _cost_of_a_change(recording)
        rows.append(
            (
                f"CPU per presence change{label}",
                f"{ours * 1e6:.0f} µs ({ours / theirs:.2f} of the YAML's)",
                f"{theirs * 1e6:.0f} µs",
            )
        )
    return rows


async def _cost_of_a_change(recording):
    """Flip three chairs in short turns, so that a slow spell falls on all alike."""
    async with real_time_home() as home:
        if recording:
            await add_recorder(home)
        await (await Office(home, YAML).furnish()).install()
        rounds = {"binary_sensor.unwatched": [], "binary_sensor.ours": [], CHAIR: []}
        await home.add_person(seat=["binary_sensor.ours"])
        for chair in rounds:
            home.hass.states.async_set(chair, "on")
        await asyncio.sleep(2)
        for chair in [*rounds] * _ROUNDS:
            began = time.process_time()
            for change in range(_CHANGES):
                home.hass.states.async_set(chair, "on" if change % 2 else "off")
                await home.clock.settle()
            if recording:
                await wait_for_recorder(home)
            rounds[chair].append((time.process_time() - began) / _CHANGES)
        assert (await home.call("get_status"))["status"] == "counting"
        assert home.state("input_boolean.sit_session") == "on"
        unwatched, ours, theirs = map(median, rounds.values())
        return ours - unwatched, theirs - unwatched


async def cues():
    """How late cues 2 to 7 are, with a voice that needs 2 s a line."""
    late = []
    for contender in (RESPITE, YAML):
        async with real_time_home() as home:
            office = await Office(home, contender).furnish(voice_delay=2)
            await office.install()
            began = home.clock.elapsed
            await office.start("start_stretch")
            await asyncio.sleep(6 * _CUE_SECONDS + 20)
            heard = office.speaker.heard[2:8]
            assert len(heard) == 6, office.speaker.said
            worst = max(
                line.at - began - _CUE_SECONDS * number
                for number, line in enumerate(heard, 1)
            )
            late.append(f"{worst * 1000:.0f} ms")
    return [("Greatest lateness of cues 2 to 7", *late)]


async def dimming():
    """From the request until the last of 200 slow lights has dimmed."""
    times = []
    for contender, rounds in ((RESPITE, 5), (YAML, 1)):
        seconds = median([await _time_to_dim(contender) for _ in range(rounds)])
        times.append(f"{seconds * 1000:.0f} ms ({seconds / _LIGHT_SECONDS:.1f} lights)")
    return [("Dimming 200 lights that each take 50 ms", *times)]


async def _time_to_dim(contender):
    async with real_time_home() as home:
        office = Office(home, contender)
        await office.furnish(lights=200, light_delay=_LIGHT_SECONDS)
        await office.install()
        await asyncio.sleep(1.5)  # The registries are being saved.
        gc.collect()
        waiting = {light.entity_id for light in office.lights}
        done = asyncio.Event()

        async def dimmed(event):
            waiting.discard(event.data["entity_id"])
            if not waiting:
                done.set()

        home.hass.bus.async_listen("state_changed", dimmed)
        began = time.perf_counter()
        _, ended = await asyncio.gather(office.start("start_rest"), _when(done))
        assert {light.brightness for light in office.lights} == {64}
        return ended - began


async def _when(event):
    await event.wait()
    return time.perf_counter()


async def setup():
    """Setting up one person, in a Home Assistant that has loaded all that we need."""
    await _set_up(RESPITE)  # Home Assistant's own modules are imported only once.
    await _set_up(YAML)
    times, sizes = [], []
    for contender in (RESPITE, YAML):
        seconds = median([await _set_up(contender) for _ in range(5)])
        times.append(f"{seconds * 1000:.0f} ms")
        sizes.append(f"{await _set_up(contender, weigh=True) / 1e6:.1f} MB")
    began = time.perf_counter()
    _import_anew()
    imported = f"{(time.perf_counter() - began) * 1000:.0f} ms"
    return [
        ("Set-up time", *times),
        ("Importing the code, off the event loop", imported, "none"),
        ("Memory, code included", *sizes),
    ]


async def _set_up(contender, *, weigh=False):
    """Return the seconds that it takes, or the bytes that it keeps."""
    async with real_time_home() as home:
        office = await Office(home, contender).furnish()
        for domain in ("conversation", "button", "event", "select", "sensor", "switch"):
            await home.set_up(domain)
        await asyncio.sleep(1.5)
        gc.collect()
        if weigh:
            tracemalloc.start()
            if contender == RESPITE:
                _import_anew()
        began = time.perf_counter()
        await office.install()
        await home.hass.async_block_till_done()
        seconds = time.perf_counter() - began
        if not weigh:
            return seconds
        # Whatever is prepared in the background counts too.
        await asyncio.sleep(2)
        gc.collect()
        size = tracemalloc.get_traced_memory()[0]
        tracemalloc.stop()
        return size


def _import_anew():
    ours = [
        name for name in sys.modules if name.startswith("custom_components.respite")
    ]
    for name in ours:
        del sys.modules[name]
    for name in sorted(ours):
        importlib.import_module(name)
