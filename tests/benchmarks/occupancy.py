"""Replay recorded office occupancy through Respite and two simpler rules.

A reminder is wasted if the room is empty or the sit is under 30 minutes old. A long
sit is missed if 90 minutes of it pass with no reminder. A sit ends when the room has
been empty for 2 minutes. All times here are seconds from the start of a file.
"""

import argparse
import asyncio
from collections import Counter, defaultdict
from datetime import UTC, datetime, timedelta
from itertools import pairwise
import logging
from operator import itemgetter
from pathlib import Path
import random
from tempfile import TemporaryDirectory

from custom_components.respite.core.vocabulary import WEEKDAYS
from tests.integration.fakes import Player, Signal, Voice, open_home
from tests.integration.fakes.browser import Tab

from .occupancy_file import UnreadableError, read_occupancy

MINUTE = 60
HOUR = 60 * MINUTE
BREAK = 2 * MINUTE
TOO_SOON = 30 * MINUTE
LONG_SIT = 90 * MINUTE
INTERVAL = 50 * MINUTE
IDLE_RESET = 5 * MINUTE
DROPOUT_SECONDS = (5, 40)
BETWEEN_DROPOUTS = (6 * MINUTE, 18 * MINUTE)
DRIFT = (3 * MINUTE, 15 * MINUTE)
BETWEEN_DRIFTS = (30 * MINUTE, 2 * HOUR)
FREEZE = (2 * HOUR, 6 * HOUR)
BETWEEN_FREEZES = (1 * HOUR, 4 * HOUR)
REPORT_EVERY = 5 * MINUTE
SLEEPS_AFTER = 10 * MINUTE

START = datetime(2026, 1, 5, 8, tzinfo=UTC)
ROOM = "binary_sensor.room"
PERSON = "person.aki"
ACTIVITY = "sensor.phone_activity"
LAST_ACTIVE = "sensor.pc_lastactive"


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


def now_and_then(until, length, between, chance):
    """Return spells of a fault, which takes no notice of who is in the room."""
    spells, at = [], 0
    while (start := at + chance.randint(*between)) < until:
        at = start + chance.randint(*length)
        spells.append((start, at))
    return spells


def switching(periods, during="on", otherwise="off"):
    """Return `(time, state)` for a signal's first state and for each change."""
    edges = (((start, during), (end, otherwise)) for start, end in periods)
    return [(0, otherwise), *(edge for pair in edges for edge in pair)]


def last_active(periods, chance):
    """Return the reports of a computer that is in use whenever the room is."""
    reports, sent = [(0, "unknown")], None
    until = int(periods[-1][1]) + REPORT_EVERY if periods else 0
    for at in range(chance.randrange(REPORT_EVERY), until, REPORT_EVERY):
        used = max(
            (min(end, at) for start, end in periods if start <= at), default=None
        )
        if used != sent:
            reports.append((at, (START + timedelta(seconds=used)).isoformat()))
            sent = used
    return reports


async def replay(signals, **options):
    """Return when the speaker spoke, given each signal's `(time, state)`."""
    changes = [(at, name, to) for name in signals for at, to in signals[name][1:]]
    start = START.replace(tzinfo=None).isoformat()
    with TemporaryDirectory() as folder:
        async with open_home(Path(folder), start=start, time_zone="UTC") as home:
            sensors = {
                name: await home.add(Signal(name, states[0][1]))
                for name, states in signals.items()
            }
            speaker = await home.add(Player("office", state="idle"))
            await home.add(Voice())
            await home.add_person(speaker=speaker, **options)
            for at, name, state in sorted(changes, key=itemgetter(0)):
                await home.clock.until(at)
                await sensors[name].set(state)
            # Long enough to catch a reminder that comes after the last has left.
            await home.clock.advance(LONG_SIT)
            return [event["at"] for event in home.events("reminder")]


async def respite(seen):
    """Remind by the room's sensor, with the default settings."""
    return await replay({ROOM: switching(seen)}, presence=[ROOM])


async def drifting_phone(periods, chance):
    """Add a position that leaves home for some minutes."""
    until = periods[-1][1] if periods else 0
    drifts = now_and_then(until, DRIFT, BETWEEN_DRIFTS, chance)
    signals = {ROOM: switching(periods), PERSON: switching(drifts, "not_home", "home")}
    return await replay(signals, presence=[ROOM], person=PERSON)


async def frozen_activity(periods, chance):
    """Add an activity sensor that sticks on Walking for hours."""
    until = periods[-1][1] if periods else 0
    frozen = now_and_then(until, FREEZE, BETWEEN_FREEZES, chance)
    activity = switching(frozen, "Walking", "Stationary")
    signals = {ROOM: switching(periods), ACTIVITY: activity}
    return await replay(signals, presence=[ROOM], away=[ACTIVITY])


async def five_minute_reporter(periods, chance):
    """Have no sensor but a last-active timestamp that is seldom sent."""
    signals = {LAST_ACTIVE: last_active(periods, chance)}
    return await replay(signals, presence=[LAST_ACTIVE])


async def replay_browser(reports, **options):
    """Return when reminders came, given a tab's `(time, state)`. None is asleep."""
    start = START.replace(tzinfo=None).isoformat()
    with TemporaryDirectory() as folder:
        async with open_home(Path(folder), start=start, time_zone="UTC") as home:
            await home.add_person(**options)
            user = await home.clock.run(home.hass.auth.async_create_user("Aki"))
            tab = Tab(home, user)
            for at, state in reports:
                await home.clock.until(at)
                if state:
                    await tab.set(state)
                else:
                    tab.sleep()
            await home.clock.advance(LONG_SIT)
            tab.sleep()
            return [event["at"] for event in home.events("reminder")]


async def browser(periods, _chance):
    """Have only a browser that detects idleness, which takes it a minute."""
    in_use = joined([(start, end + MINUTE) for start, end in periods], 1e-9)
    return await replay_browser(switching(in_use, "active", "idle")[1:])


async def browser_awake(periods, _chance):
    """Have one that does not, on a computer that sleeps when it is left for a while."""
    awake = joined([(start, end + SLEEPS_AFTER) for start, end in periods], 1e-9)
    reports = switching(awake, "awake", None)[1:]
    return await replay_browser(reports, work_days=list(WEEKDAYS), assume_breaks=True)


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
# The simpler rules read one on-or-off sensor, so these are for Respite alone.
FAULTS = {
    "drifting phone": drifting_phone,
    "frozen activity": frozen_activity,
    "five-minute reporter": five_minute_reporter,
    "browser": browser,
    "browser, awake only": browser_awake,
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
        for sensor, run in FAULTS.items():
            reminders = await run(periods, random.Random(seed))
            totals[sensor, "Respite"].update(score(reminders, periods))
    return totals


def main():
    parser = argparse.ArgumentParser("benchmark occupancy", description=__doc__)
    parser.add_argument(
        "files", nargs="+", metavar="FILE", help="a CSV of times and occupancy, 0 or 1"
    )
    parser.add_argument("--seed", type=int, default=1, help="for the faults")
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
