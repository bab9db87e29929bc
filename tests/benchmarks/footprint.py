"""What is counted on a simulated clock. Each function returns rows of a table."""

import asyncio
from contextlib import closing, contextmanager
import sqlite3
from unittest.mock import patch

from .offices import (
    NOTHING,
    RESPITE,
    YAML,
    Office,
    add_recorder,
    simulated_home,
    wait_for_recorder,
)

_QUIET_NIGHT = {"quiet_start": "22:00:00", "quiet_end": "07:00:00"}
_HISTORY = ("states", "state_attributes", "events", "event_data")


async def wakeups():
    """Timers in the empty 24 hours after a day's work, beyond Home Assistant's."""
    own = await _timers_in_a_day(NOTHING)
    theirs = await _timers_in_a_day(YAML) - own
    return [
        (label, await _timers_in_a_day(RESPITE, **options) - own, theirs)
        for label, options in (
            ("Timer wake-ups in a day with nobody there", {}),
            ("The same with a quiet night set", _QUIET_NIGHT),
        )
    ]


async def _timers_in_a_day(contender, **options):
    async with simulated_home() as home:
        office = await Office(home, contender).furnish()
        # Conversation has timers of its own, and is there with or without us.
        await home.set_up("conversation")
        await office.install(**options)
        await office.work_a_day()
        await home.clock.advance(hours=1)
        with _counting(asyncio.TimerHandle, "_run") as fired:
            await home.clock.advance(days=1)
        return len(fired)


async def writes():
    """Config-entry writes in a working day, and while a sensor flaps."""
    async with simulated_home() as home:
        office = await (await Office(home, RESPITE).furnish()).install()
        entries = type(home.hass.config_entries)
        with _counting(entries, "_async_schedule_save") as in_a_day:
            await office.work_a_day()
        assert len(home.events("reminder")) == 8
        await office.chair.set("on")
        with _counting(entries, "_async_schedule_save") as while_flapping:
            for _ in range(100):
                for state in ("off", "on", "unavailable", "on"):
                    await office.chair.set(state)
                    await home.clock.advance(5)
    return [
        ("Config-entry writes in a day of eight sits", len(in_a_day), "none"),
        ("The same while a sensor flaps 400 times", len(while_flapping), "none"),
    ]


async def rows():
    """Rows that a working day adds to the recorder, beyond the chair's own.

    Those of states, events and their data. Statistics for three sensors come on top.
    """
    own = await _rows_in_a_day(NOTHING)
    added = [await _rows_in_a_day(each) - own for each in (RESPITE, YAML)]
    return [("Recorder rows in that day, statistics apart", *added)]


async def _rows_in_a_day(contender):
    async with simulated_home() as home:
        await add_recorder(home)
        office = await (await Office(home, contender).furnish()).install()

        async def count():
            await home.clock.advance(10)
            await wait_for_recorder(home)
            with closing(sqlite3.connect(home.config_dir / "history.db")) as database:
                return sum(
                    database.execute(f"SELECT count(*) FROM {table}").fetchone()[0]
                    for table in _HISTORY
                )

        before = await count()
        await office.work_a_day()
        await home.clock.advance(hours=16)
        return await count() - before


@contextmanager
def _counting(owner, name):
    calls, original = [], getattr(owner, name)

    def counted(self):
        calls.append(None)
        return original(self)

    with patch.object(owner, name, counted):
        yield calls
