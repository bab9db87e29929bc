"""Random days through the whole integration. tests/core/holds runs many more."""

from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import HealthCheck, given, seed, settings, strategies as st

from tests.integration.fakes import Light, Player, Switch, Voice, open_home

ROUTINES = ("stretch", "rest", "quiet_hours")
# Long enough for every call to be made, confirmed or given up on.
CALM = 20 * 60

steps = st.one_of(
    st.tuples(st.just("start"), st.sampled_from(ROUTINES), st.integers(0, 1)),
    st.tuples(st.just("stop"), st.sampled_from(ROUTINES), st.integers(0, 1)),
    st.tuples(st.just("wait"), st.sampled_from((2, 40, 400, 9 * 3600))),
    st.tuples(st.just("dim"), st.sampled_from((51, 153, 255))),
    st.tuples(st.just("misbehave"), st.sampled_from(("hangs", "fails"))),
    st.tuples(st.sampled_from(("drop_out", "reload", "restart", "power_cut"))),
)


class Day:
    """Two people, a lamp that the person may dim, and devices that nobody touches."""

    def __init__(self, home):
        self.home = home
        self.chosen = 102

    async def furnish(self):
        add = self.home.add
        await add(Voice())
        self.lamp = await add(Light("lamp", brightness=self.chosen, steps=5, fade=3))
        self.slow = await add(Light("slow", brightness=90, reports_after=10))
        self.unlit = await add(Light("unlit", on=False))
        self.spot = await add(Light("spot", on=False))
        self.speaker = await add(Player("speaker", volume=0.6, steps=15))
        self.switch = await add(Switch("do_not_disturb"))
        shared = {"speaker": self.speaker, "quiet_switches": [self.switch]}
        self.people = [
            await self.home.add_person("Aki", stretch_lights_on=[self.spot], **shared),
            await self.home.add_person("Ben", rest_brightness=10, **shared),
        ]

    async def start(self, routine, who):
        await self.home.call(f"start_{routine}", self.people[who])

    async def stop(self, routine, who):
        await self.home.call(f"stop_{routine}", self.people[who])

    async def wait(self, seconds):
        await self.home.clock.advance(seconds)

    async def dim(self, brightness):
        await self.wait(CALM)
        if brightness != self.lamp.brightness:
            self.chosen = brightness
            await self.lamp.by_hand(brightness=brightness)

    async def misbehave(self, fault):
        setattr(self.slow, fault, not getattr(self.slow, fault))

    async def drop_out(self):
        devices = (self.slow, self.speaker, self.switch)
        for device in devices:
            await (device.drop_out() if device.available else device.come_back())

    async def reload(self):
        await self.home.reload(self.people[0])

    async def restart(self):
        await self.home.restart(seconds=20, devices_late=10)

    async def power_cut(self):
        await self.home.power_cut(minutes=2)

    async def end(self):
        self.slow.hangs = self.slow.fails = False
        for who in (0, 1):
            for routine in ROUTINES:
                await self.stop(routine, who)
        await self.wait(CALM)
        if self.slow.available:
            await self.drop_out()
        await self.drop_out()
        await self.wait(CALM)


@seed(3)
@settings(
    max_examples=12,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
@given(st.lists(steps, min_size=8, max_size=16))
async def test_any_day_ends_with_everything_put_back(plan):
    with TemporaryDirectory() as folder:
        async with open_home(Path(folder)) as home:
            day = Day(home)
            await day.furnish()
            await day.start("rest", 0)
            for step, *arguments in plan:
                await getattr(day, step)(*arguments)
            await day.end()

            assert (day.lamp.brightness, day.slow.brightness) == (day.chosen, 90)
            assert (day.speaker.volume, day.switch.on) == (0.6, False)
            assert (day.spot.on, day.unlit.calls) == (False, [])
            # Only a light that is off can still wait for its brightness.
            stored = home.stored().get("respite", {}).get("data", {})
            assert set(stored.get("devices", ())) <= {"light.spot"}
            assert not stored.get("routines")
