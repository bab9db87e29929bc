"""A home small enough to run ten thousand times, around the real ledger rules.

It stands in for the device controller: one call at a time for each device, saved first.
"""

from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
import heapq
from itertools import count
import json

from custom_components.respite.core.holds import device as rules
from custom_components.respite.core.holds.device import Aspect, DeviceReport, HeldDevice
from custom_components.respite.core.holds.observing import OFF, ValueReport
from custom_components.respite.core.holds.tracking import CallOutcome
from custom_components.respite.home.saving.store_format import (
    StoreContents,
    decode_store,
    encode_store,
)

START = datetime(2026, 3, 2, tzinfo=UTC)
CALL_TIMEOUT = 10
# What a call comes to under each fault. Only the first two take effect.
OUTCOMES = {
    None: CallOutcome.DONE,
    "raises late": CallOutcome.RAISED,
    "raises": CallOutcome.RAISED,
    "hangs": CallOutcome.HUNG,
    "ignores": CallOutcome.DONE,
}


@dataclass(frozen=True)
class Traits:
    """`steps`: levels to round to. `fade`, `lag`: seconds. `echoes`: confirms first."""

    steps: int = 0
    fade: int = 0
    lag: int = 0
    echoes: bool = False


@dataclass(eq=False)
class Thing:
    """A light, a player or a switch. A player that is `on` is playing."""

    aspect: Aspect
    traits: Traits
    on: bool
    value: float | None = None
    fault: str | None = None
    available: bool = True
    fade: list = field(default_factory=list)
    report: tuple = ()
    held: HeldDevice = field(default_factory=HeldDevice)
    busy: bool = False
    alarm: float | None = None

    def rounded(self, value):
        steps = self.traits.steps
        if not steps:
            return value
        if self.aspect is Aspect.VOLUME:
            return round(round(value * steps) / steps, 3)
        return round(max(1, round(value * steps / 255)) * 255 / steps)

    def view(self):
        on, value = self.report
        if not self.available:
            return DeviceReport({})
        if self.aspect is Aspect.VOLUME:
            return DeviceReport({Aspect.VOLUME: ValueReport(value, in_use=on)})
        lit = ValueReport(value) if on else OFF
        return DeviceReport(
            {Aspect.POWER: ValueReport(int(on)), Aspect.BRIGHTNESS: lit}
        )


class Model:
    """`on_order(thing, order)` hears of each call that is saved."""

    def __init__(self, things, on_order):
        self.things = things
        self.on_order = on_order
        self.second = 0
        self.running = True
        self._boots = 0
        self._queue = []
        self._order = count()
        for thing in things.values():
            thing.report = (thing.on, thing.value)

    @property
    def now(self):
        return START + timedelta(seconds=self.second)

    def wait(self, seconds):
        end = self.second + seconds
        while self._queue and self._queue[0][0] <= end:
            self.second, _, action, arguments = heapq.heappop(self._queue)
            action(*arguments)
        self.second = end

    def change(self, changes, cut=None):
        """Change what is held. The power may be `cut` "before" or "after" the calls."""
        for thing, change in changes:
            thing.held = change(thing.held, thing.view(), self.now)
        steps = [(thing, self._note_order(thing)) for thing, _ in changes]
        if cut:
            self.stop()
        for thing, order in steps:
            if order and cut != "before":
                self._call(thing, order)

    def stop(self):
        self.running = False
        self._boots += 1
        for thing in self.things.values():
            saved = encode_store(StoreContents({}, {"a.b": thing.held}))
            contents, whole = decode_store(json.loads(json.dumps(saved)))
            assert whole
            thing.held = contents.devices["a.b"]
            thing.busy, thing.alarm = False, None

    def start(self):
        self.running = True
        for thing in self.things.values():
            self.review(thing, rules.reopen)

    def review(self, thing, change=rules.observe):
        if self.running and thing.held:
            self.change([(thing, change)])

    def set(self, thing, on, value):
        """Change the thing itself, and have that reported."""
        thing.on, thing.value = on, value
        self._later(thing.traits.lag, self._report, thing, on, value)

    def _later(self, seconds, action, *arguments):
        entry = (self.second + seconds, next(self._order), action, arguments)
        heapq.heappush(self._queue, entry)

    def _report(self, thing, on, value):
        if thing.report != (on, value):
            thing.report = (on, value)
            self.review(thing)

    def _note_order(self, thing):
        step = not thing.busy and rules.next_order(
            thing.held, thing.view(), self.now, {}
        )
        order = None
        if step:
            (thing.held, order), thing.busy = step, True
            self.on_order(thing, order)
        if moment := rules.deadline(thing.held, thing.view(), self.now):
            second = (moment - START).total_seconds()
            if thing.alarm is None or second < thing.alarm:
                thing.alarm = second
                self._later(second - self.second, self._ring, thing, second)
        return order

    def _ring(self, thing, second):
        if thing.alarm == second:
            thing.alarm = None
            self.review(thing)

    def _call(self, thing, order):
        if thing.fault in (None, "raises late"):
            self._take_effect(thing, order)
        outcome = OUTCOMES[thing.fault]
        seconds = CALL_TIMEOUT if outcome is CallOutcome.HUNG else 0
        self._later(seconds, self._note_outcome, thing, order, outcome, self._boots)

    def _note_outcome(self, thing, order, outcome, boot):
        if boot == self._boots:
            thing.busy = False
            thing.held = rules.note_outcome(thing.held, order, outcome, self.now)
            self.review(thing)

    def _take_effect(self, thing, order):
        on, asked = thing.on or order.aspect is Aspect.BRIGHTNESS, order.value
        if order.aspect is Aspect.POWER:
            on, asked = bool(order.value), order.brightness
        thing.fade = fade = []
        if asked is None:
            self.set(thing, on, thing.value)
            return
        start, end, seconds = thing.value, thing.rounded(asked), thing.traits.fade
        if thing.traits.echoes:
            self._later(thing.traits.lag, self._report, thing, on, asked)
        if not seconds:
            self.set(thing, on, end)
            return
        if not thing.on:
            self.set(thing, on, start)
        for second in range(1, seconds + 1):
            fade.append(round(start + (end - start) * second / seconds))
            self._later(second, self._fade_on, thing, fade)

    def _fade_on(self, thing, fade):
        if thing.fade is fade:
            self.set(thing, thing.on, fade.pop(0))
