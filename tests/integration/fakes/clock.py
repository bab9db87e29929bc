"""A clock that jumps from one event-loop timer to the next."""

import asyncio
from contextlib import contextmanager
from datetime import UTC, datetime, time, timedelta
from unittest.mock import patch
from weakref import WeakSet

from freezegun import freeze_time

TICK = 1e-6
PATIENCE = 60  # Real seconds that a test may wait on a clock that stands still.
RUN_LIMIT = 3600  # Simulated seconds after which `run` gives up.


class Clock:
    """Simulated time. It moves only inside `advance`, `until` and `run`.

    The clock stands in for the loop's wait for I/O. The loop comes there only when
    every task is
    asleep, so time never moves while there is work to do, and executor jobs take no
    time.
    """

    def __init__(self, start):
        self.start = start
        self._loop = asyncio.get_running_loop()
        self._select = self._loop._selector.select
        self._run_in_executor = self._loop.run_in_executor
        self._monotonic = 0.0
        self._wall_offset = timedelta()
        self._jobs = set()
        self._drivers = 0
        self._idle_waiters = []
        self._outside_timers = WeakSet()

    @contextmanager
    def installed(self):
        loop = self._loop
        with (
            freeze_time(self.start.astimezone(UTC)) as self._freezer,
            patch.object(loop, "time", lambda: self._monotonic),
            patch.object(loop, "_clock_resolution", TICK),
            patch.object(loop, "run_in_executor", self._tracked_job),
            patch.object(loop._selector, "select", self._wait),
        ):
            yield self

    @property
    def elapsed(self):
        """Seconds since the test began."""
        return round(self._monotonic, 6)

    @property
    def now(self):
        """The local time."""
        moment = (
            self.start.astimezone(UTC)
            + timedelta(seconds=self.elapsed)
            + self._wall_offset
        )
        return moment.astimezone(self.start.tzinfo)

    @property
    def timers(self):
        """The timers that are armed inside Home Assistant."""
        return [
            timer
            for timer in self._loop._scheduled
            if not timer.cancelled() and timer not in self._outside_timers
        ]

    def local(self, text):
        """Read "2026-03-08 07:00" as a local time, and "07:00" as that time today."""
        if "-" in text:
            return datetime.fromisoformat(text).replace(tzinfo=self.start.tzinfo)
        return datetime.combine(
            self.now.date(), time.fromisoformat(text), self.start.tzinfo
        )

    async def settle(self):
        """Let everything run that can run without time passing."""
        self._idle_waiters.append(idle := self._loop.create_future())
        await idle

    async def advance(self, seconds=0, **units):
        """Let time pass, up to and including what is due at the last instant."""
        with self._driven():
            await asyncio.sleep(timedelta(seconds=seconds, **units).total_seconds())
        await self.settle()

    async def until(self, moment):
        """Advance to an `elapsed` value, a datetime, or a text: the next "07:00"."""
        if isinstance(moment, str):
            text, moment = moment, self.local(moment)
            if "-" not in text and moment < self.now:
                moment += timedelta(days=1)
        if isinstance(moment, datetime):
            seconds = moment.timestamp() - self.now.timestamp()
        else:
            seconds = moment - self.elapsed
        assert seconds >= 0, (
            f"{moment} has passed: it is {self.now}, second {self.elapsed}"
        )
        await self.advance(seconds)

    async def run(self, awaitable):
        """Await something, letting as much time pass as it needs."""
        with self._driven():
            async with asyncio.timeout(RUN_LIMIT) as limit:
                self._outside_timers.add(limit._timeout_handler)
                result = await awaitable
        await self.settle()
        return result

    def set_wall_clock(self, **units):
        """Correct the time of day, as NTP does. No time passes for timers."""
        self._wall_offset += timedelta(**units)
        self._freezer.move_to(self.now.astimezone(UTC))

    def later(self, seconds, action, *args):
        """Do something in the room later, whether or not Home Assistant runs then."""
        self._outside_timers.add(timer := self._loop.call_later(seconds, action, *args))
        return timer

    @contextmanager
    def _driven(self):
        self._drivers += 1
        try:
            yield
        finally:
            self._drivers -= 1

    def _tracked_job(self, *args):
        self._jobs.add(job := self._run_in_executor(*args))
        job.add_done_callback(self._jobs.discard)
        return job

    def _wait(self, timeout):
        events = self._select(0)
        if events or timeout == 0:
            return events
        if self._jobs:
            return self._select(PATIENCE)
        if timeout is not None and (
            timeout < TICK or (self._drivers and not self._idle_waiters)
        ):
            self._jump(self._loop._scheduled[0].when())
        elif self._idle_waiters:
            while self._idle_waiters:
                if not (waiter := self._idle_waiters.pop()).done():
                    waiter.set_result(None)
        elif not (events := self._select(PATIENCE)):
            raise RuntimeError(
                "The test waits for time to pass: wrap the call in clock.run()"
            )
        return events

    def _jump(self, when):
        # Whole microseconds keep float error from adding up; a hair more reaches it.
        whole = round(when, 6)
        self._monotonic = max(
            self._monotonic, whole, when if when - whole < TICK / 100 else 0
        )
        self._freezer.move_to(self.now.astimezone(UTC))
