"""Replay recorded office occupancy through Respite and two simpler rules.

A reminder is wasted if the room is empty or the sit is under 30 minutes old. A long
sit is missed if 90 minutes of it pass with no reminder. A sit ends when the room has
been empty for 2 minutes. All times here are seconds from the start of a file.
"""

import argparse
import asyncio
from collections import Counter, defaultdict
from itertools import pairwise
import logging
from pathlib import Path
import random
from tempfile import TemporaryDirectory

from tests.integration.fakes import Player, Signal, Voice, open_home

from .occupancy_file import UnreadableError, read_occupancy

MINUTE = 60
BREAK = 2 * MINUTE
TOO_SOON = 30 * MINUTE
LONG_SIT = 90 * MINUTE
INTERVAL = 50 * MINUTE
IDLE_RESET = 5 * MINUTE
DROPOUT_SECONDS = (5, 40)
BETWEEN_DROPOUTS = (6 * MINUTE, 18 * MINUTE)


def occupied_periods(rows):
    """Return `(start, end)` for each time that the room was in use."""
    held = [(at, until) for (at, there), (until, _) in pairwise(rows) if there]
    return joined(held, 1e-9)


def joined(periods, gap):
    """Join the periods that are less than `gap` apart."""
    whole = []
    for start, end in periods:
        if whole and start - whole[-1][1] < gap:
            whole[-1] = (whole[-1][0], end)
        else:
            whole.append((start, end))
    return whole


def with_dropouts(periods, chance):
    """Return the periods as a sensor sees them that now and then reads empty."""
    seen = []
    for start, end in periods:
        at = start
        while at < end:
            drops_at = min(at + chance.randint(*BETWEEN_DROPOUTS), end)
            seen.append((at, drops_at))
            at = drops_at + chance.randint(*DROPOUT_SECONDS)
    return seen


async def respite(seen):
    """Return when the speaker spoke, with the default settings."""
    with TemporaryDirectory() as folder:
        async with open_home(Path(folder), start="2026-01-05 08:00") as home:
            sensor = await home.add(Signal("binary_sensor.room", "off"))
            speaker = await home.add(Player("office", state="idle"))
            await home.add(Voice())
            await home.add_person(speaker=speaker, presence=[sensor])
            for start, end in seen:
                await home.clock.until(start)
                await sensor.set("on")
                await home.clock.until(end)
                await sensor.set("off")
            await home.clock.advance(IDLE_RESET)
            return [event["at"] for event in home.events("reminder")]


async def state_trigger(seen):
    """Fire once when the sensor has been on for 50 minutes."""
    return [start + INTERVAL for start, end in seen if end - start >= INTERVAL]


async def idle_timer(seen):
    """Fire every 50 minutes, until the sensor has been off for 5."""
    return [
        start + INTERVAL * (turn + 1)
        for start, end in joined(seen, IDLE_RESET)
        for turn in range(int((end + IDLE_RESET - start) // INTERVAL))
    ]


RULES = {
    "Respite": respite,
    "State trigger, on for 50 min": state_trigger,
    "50 min timer, reset after 5 idle min": idle_timer,
}


def score(reminders, periods):
    """Judge reminders by what really happened in the room."""
    sits = joined(periods, BREAK)
    useful = [
        at
        for at in reminders
        if any(start <= at <= end for start, end in periods)
        and any(start + TOO_SOON <= at <= end for start, end in sits)
    ]
    missed = 0
    for start, end in sits:
        marks = [start, *(at for at in reminders if start <= at <= end), end]
        missed += any(later - at >= LONG_SIT for at, later in pairwise(marks))
    return Counter(
        reminders=len(reminders),
        wasted=len(reminders) - len(useful),
        missed=missed,
        long_sits=sum(end - start >= LONG_SIT for start, end in sits),
    )


async def compare(records, seed):
    """Return each rule's score with each sensor, over all the records."""
    totals = defaultdict(Counter)
    for rows in records:
        periods = occupied_periods(rows)
        flaky = with_dropouts(periods, random.Random(seed))
        for sensor, seen in (("clean", periods), ("dropping out", flaky)):
            for name, rule in RULES.items():
                totals[sensor, name].update(score(await rule(seen), periods))
    return totals


def main():
    parser = argparse.ArgumentParser("benchmark occupancy", description=__doc__)
    parser.add_argument(
        "files", nargs="+", metavar="FILE", help="a CSV of times and occupancy, 0 or 1"
    )
    parser.add_argument("--seed", type=int, default=1, help="for the dropouts")
    arguments = parser.parse_args()
    try:
        records = [read_occupancy(path) for path in arguments.files]
    except UnreadableError as err:
        parser.exit(2, f"{err}\n")

    logging.getLogger("homeassistant.loader").setLevel(logging.ERROR)
    totals = asyncio.run(compare(records, arguments.seed))
    days = sum(rows[-1][0] for rows in records) / 86400
    hours = sum(b - a for rows in records for a, b in occupied_periods(rows)) / 3600
    print(f"{days:.1f} days, {hours:.1f} hours occupied\n")
    print("| Sensor | Rule | Reminders | Wasted | Long sits missed |")
    print("|---|---|---|---|---|")
    for (sensor, name), n in totals.items():
        missed = f"{n['missed']} of {n['long_sits']}"
        print(f"| {sensor} | {name} | {n['reminders']} | {n['wasted']} | {missed} |")


if __name__ == "__main__":
    main()
