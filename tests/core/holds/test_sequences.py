"""Any sequence of routines, faults, restarts and changes by hand ends well.

RESPITE_EXAMPLES sets how many are tried. The person makes only those changes that
can be told from the device's own: core/holds/tracking.py lists the others.
"""

from dataclasses import dataclass, field
from functools import partial
from itertools import product
import os

from hypothesis import HealthCheck, seed, settings, strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from custom_components.respite.core.effects import PutBack
from custom_components.respite.core.holds import claims, device as rules
from custom_components.respite.core.holds.device import Aspect
from custom_components.respite.core.holds.hold import HoldKind
from custom_components.respite.core.holds.value import State
from custom_components.respite.core.settings import Settings

from .model import OUTCOMES, Model, Thing, Traits

SEQUENCES = int(os.environ.get("RESPITE_EXAMPLES", "150"))

PEOPLE = {
    "aki": Settings(),
    "ben": Settings(
        stretch_volume=55, stretch_brightness=90, rest_brightness=40, keep_dim=True
    ),
    "chi": Settings(rest_brightness=10, rest_volume=5, rest_volume_cap=30),
}
# The lamp is one that a stretch switches on.
LIGHTS = ("ceiling", "lamp")
NAMES = (*LIGHTS, "speaker", "switch")
LIGHT_TRAITS = [
    *(Traits(*each) for each in product((0, 5, 16), (0, 4), (0, 10))),
    Traits(steps=100, echoes=True),
    Traits(fade=4, echoes=True),
]
PLAYER_TRAITS = [
    *(Traits(steps, 0, lag) for steps, lag in product((0, 8, 15), (0, 10))),
    Traits(steps=30, echoes=True),
]
VALUES = {
    Aspect.BRIGHTNESS: (200, 20, 51, 70, 100, 127, 170, 255),
    Aspect.VOLUME: (0.5, 0, 0.1, 0.17, 0.2, 0.29, 0.4, 0.9),
}
ROUNDING = {Aspect.BRIGHTNESS: 32, Aspect.VOLUME: 0.07}
JITTER = {Aspect.BRIGHTNESS: 2, Aspect.VOLUME: 0.005}
# Longer than a fade, a late report and the 30 s that a device has to settle.
CALM = 75


def one_of(*choices):
    """Draw once for all arguments: each draw costs more than the step itself."""
    return st.sampled_from(list(product(*choices)))


people = tuple(PEOPLE)
cuts = (None, None, None, None, "before", "after")
pauses = (0, 2, 12, 100)


@dataclass
class Expectation:
    """Where a thing should end, and the values that our recent calls explain."""

    on: bool
    value: float | None
    recent: list = field(default_factory=list)
    called_at: float = -CALM
    last_sent: float = 0
    # Nobody has touched it, and nothing has gone wrong with it.
    undisturbed: bool = True


class Sequences(RuleBasedStateMachine):
    home = None

    @initialize(
        ceiling=one_of(LIGHT_TRAITS, (True, True, False), VALUES[Aspect.BRIGHTNESS]),
        lamp=one_of(LIGHT_TRAITS, (False, True), VALUES[Aspect.BRIGHTNESS]),
        speaker=one_of(PLAYER_TRAITS, (True, False), VALUES[Aspect.VOLUME]),
        switch=one_of((Traits(), Traits(lag=10)), (False, False, True)),
    )
    def furnish(self, ceiling, lamp, speaker, switch):
        things = {
            "ceiling": Thing(Aspect.BRIGHTNESS, *ceiling),
            "lamp": Thing(Aspect.BRIGHTNESS, *lamp),
            "speaker": Thing(Aspect.VOLUME, *speaker),
            "switch": Thing(Aspect.POWER, *switch),
        }
        self.expected = {}
        for thing in things.values():
            thing.value = thing.value and thing.rounded(thing.value)
            self.expected[thing] = Expectation(thing.on, thing.value)
        self.home = Model(things, self.check_order)
        self.owners = {}

    @rule(step=one_of(people, ("stretch", "rest", "quiet"), cuts, pauses))
    def start(self, step):
        person, routine, cut, pause = step
        chosen = PEOPLE[person]
        if routine == "stretch":
            wanted = claims.for_stretch(
                chosen, lights=LIGHTS, lights_on=["lamp"], players=[], speaker="speaker"
            )
        elif routine == "rest":
            wanted = claims.for_rest(
                chosen, lights=LIGHTS, players=[], capped=["speaker"], kept_dim=LIGHTS
            )
        else:
            wanted = claims.for_quiet(["switch"])
        # A light that has confirmed its original is not held, even while it fades.
        things = self.home.things.values()
        while any(
            each.traits.echoes and each.fade and each.aspect not in each.held.values
            for each in things
        ):
            self.home.wait(1)
        self.take(f"{person}/{routine}", wanted, cut)
        self.home.wait(pause)

    @rule(step=one_of(range(6), (False, True), cuts, pauses))
    def end(self, step):
        which, runs_out, cut, pause = step
        if self.owners:
            owner = list(self.owners)[which % len(self.owners)]
            gently = runs_out and owner.endswith("rest")
            self.release(owner, PutBack.GENTLY if gently else PutBack.FULLY, cut)
            self.home.wait(pause)

    @rule(step=one_of(people, pauses))
    def announce_urgently(self, step):
        person, pause = step
        self.take("urgent", claims.for_urgent(PEOPLE[person], "speaker"))
        self.home.wait(pause)
        self.release("urgent", PutBack.FULLY)

    @rule(step=one_of(NAMES[:3], range(8), (False, False, True)))
    def set_by_hand(self, step):
        name, index, while_down = step
        thing = self.home.things[name]
        value = thing.rounded(VALUES[thing.aspect][index])
        lit = thing.aspect is Aspect.VOLUME or (thing.on and thing.report[0])
        if not (lit and thing.available and self.is_telling(thing, value)):
            return
        expected = self.expected[thing]
        expected.undisturbed = False
        expected.recent = expected.recent and [*expected.recent, value]
        # A sick day puts back the volume that it found.
        if thing.aspect is Aspect.BRIGHTNESS or not self.resting():
            expected.on, expected.value = thing.on, value
        self.by_hand(thing, thing.on, value, while_down)

    @rule(step=one_of(NAMES, (False, False, True)))
    def switch_by_hand(self, step):
        name, while_down = step
        thing = self.home.things[name]
        expected = self.expected[thing]
        if name == "speaker" and self.is_still(thing):
            expected.on = not thing.on
            self.by_hand(thing, not thing.on, thing.value, while_down)
        elif thing.available and self.is_still(thing) and not self.is_retrying(thing):
            expected.on, expected.undisturbed = not thing.on, False
            self.by_hand(thing, not thing.on, thing.value, while_down)

    @rule(step=one_of(NAMES, OUTCOMES))
    def misbehave(self, step):
        name, fault = step
        thing = self.home.things[name]
        thing.fault, self.expected[thing].undisturbed = fault, False

    @rule(step=one_of(NAMES, pauses))
    def drop_out_or_return(self, step):
        name, pause = step
        thing = self.home.things[name]
        self.expected[thing].undisturbed = False
        self.connect(thing, not thing.available)
        self.home.wait(pause)

    @rule(step=one_of((1, 20, 3600), (False, True)))
    def restart(self, step):
        self.home.stop()
        self.boot(*step)

    @rule(seconds=st.sampled_from((5, 31, 2 * CALM, 3600)))
    def wait(self, seconds):
        self.home.wait(seconds)
        if seconds <= CALM:
            return
        for thing, expected in self.expected.items():
            watched = thing.available and (thing.on or thing.aspect is Aspect.VOLUME)
            if watched and not self.is_retrying(thing):
                expected.recent = []
        self.check_ceilings()

    @invariant()
    def each_state_fits_its_holds(self):
        for thing in self.home.things.values():
            for each in thing.held.values.values():
                assert each.is_held == bool(each.without(HoldKind.KEEP_LOW))
                assert each.is_away or not each.was_off
                if not each.is_away:
                    assert (each.state is State.RESTORING) == (not each.holds)

    def teardown(self):
        if (home := self.home) is None:
            return
        for thing in home.things.values():
            thing.fault = None
        for owner in list(self.owners):
            self.release(owner, PutBack.FULLY)
        for person in people:
            self.release(f"{person}/rest", PutBack.FULLY)
        home.wait(CALM)
        for name, thing in home.things.items():
            expected = self.expected[thing]
            self.connect(thing, False)
            self.connect(thing, True)
            home.wait(2 * CALM)
            assert thing.on == expected.on, name
            if name in LIGHTS and not thing.on:
                self.by_hand(thing, True, thing.value)
                home.wait(2 * CALM)
            assert expected.value in (None, thing.value), (name, thing.value, expected)
            assert not thing.held, name

    def check_order(self, thing, order):
        expected = self.expected[thing]
        expected.called_at = self.home.second
        expected.recent += [thing.value, thing.report[1]]
        if order.aspect is not Aspect.POWER:
            expected.last_sent = order.value
            expected.recent.append(order.value)
            assert order.aspect is Aspect.VOLUME or thing.on, "switched on"
        elif order.value:
            routine = "quiet" if thing.aspect is Aspect.POWER else "stretch"
            assert any(owner.endswith(routine) for owner in self.owners), "switched on"
            if order.brightness:
                # A light that is off does not show the brightness that it remembers.
                expected.value, expected.recent = None, [0, 255]
                expected.last_sent = order.brightness

    def check_ceilings(self):
        for name, limit in (
            ("ceiling", lambda person: person.rest_brightness * 2.55),
            ("speaker", lambda person: person.rest_volume_cap / 100),
        ):
            thing = self.home.things[name]
            if self.resting() and thing.on and self.expected[thing].undisturbed:
                lowest = min(map(limit, self.resting()))
                assert thing.value <= lowest + ROUNDING[thing.aspect], name

    def resting(self):
        return [PEOPLE[owner[:3]] for owner in self.owners if owner.endswith("rest")]

    def take(self, owner, wanted, cut=None):
        self.owners[owner] = True
        self.change(
            {
                name: partial(rules.take, owner=owner, claim=claim)
                for name, claim in wanted.items()
            },
            cut,
        )

    def release(self, owner, manner, cut=None):
        self.owners.pop(owner, None)
        change = partial(rules.release, owner=owner, manner=manner)
        things = self.home.things
        self.change({n: change for n in NAMES if owner in things[n].held.owners}, cut)

    def change(self, changes, cut):
        home = self.home
        home.change([(home.things[name], each) for name, each in changes.items()], cut)
        if cut:
            self.boot(20 if len(self.owners) % 2 else 600)
        home.wait(0)

    def boot(self, downtime, devices_late=False):
        home = self.home
        home.wait(downtime)
        late = [t for t in home.things.values() if devices_late and t.available]
        for thing in late:
            thing.available = False
        home.start()
        for thing in late:
            self.connect(thing, True)
        home.wait(0)

    def connect(self, thing, available):
        thing.available = available
        self.home.review(thing)
        self.home.wait(0)

    def by_hand(self, thing, on, value, while_down=False):
        if while_down:
            self.home.stop()
        thing.fade = []
        self.home.set(thing, on, value)
        self.home.wait(thing.traits.lag)
        if while_down:
            self.boot(60)

    def is_still(self, thing):
        """Whether all that our calls did has happened and been reported."""
        quiet_for = self.home.second - self.expected[thing].called_at
        return quiet_for >= thing.traits.fade + thing.traits.lag and not thing.busy

    def is_retrying(self, thing):
        """Whether a call that it has not confirmed may cross the person's."""
        return any(
            each.track.in_flight or each.track.missed
            for each in thing.held.values.values()
        )

    def is_telling(self, thing, value):
        """Whether that value could not be the device's own answer to a call."""
        rounding, recent = ROUNDING[thing.aspect], self.expected[thing].recent
        if abs(value - thing.value) <= JITTER[thing.aspect]:
            return False
        switching = Aspect.POWER in thing.held.values
        if (thing.traits.lag or switching) and self.is_retrying(thing):
            return False
        if not recent:
            return True
        if thing.aspect is Aspect.VOLUME:
            return all(abs(value - each) > rounding for each in recent)
        if not min(recent) - rounding <= value <= max(recent) + rounding:
            return True
        settled = self.is_still(thing) and not self.is_retrying(thing)
        return settled and abs(value - self.expected[thing].last_sent) > rounding


TestSequences = seed(3)(Sequences).TestCase
TestSequences.settings = settings(
    max_examples=SEQUENCES,
    stateful_step_count=25,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
