"""The same office, run by Respite, by the plain-YAML package, or by nothing."""

import asyncio
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from zoneinfo import ZoneInfo

from homeassistant.components import recorder
from homeassistant.helpers import recorder as recorder_helper
from homeassistant.util.yaml import load_yaml_dict

from tests.integration.fakes import Home, Light, Player, Signal, Voice, open_home
from tests.integration.fakes.home import without_ffmpeg

RESPITE, YAML, NOTHING = "Respite", "plain YAML", "nothing"
CHAIR = "binary_sensor.chair"

_PACKAGE = Path(__file__).with_name("plain_yaml.yaml")
_SCRIPTS = {"start_stretch": "stretch_start", "start_rest": "sick_start"}


class RealClock:
    """What the fake devices need of a clock, in real time."""

    timers = ()

    def __init__(self):
        self.start = datetime.now(UTC).astimezone(ZoneInfo("UTC"))
        self._loop = asyncio.get_running_loop()
        self._began = self._loop.time()
        self.later = self._loop.call_later

    @property
    def elapsed(self):
        return self._loop.time() - self._began

    async def settle(self):
        for _ in range(5):
            await asyncio.sleep(0)

    async def run(self, awaitable):
        return await awaitable


@asynccontextmanager
async def real_time_home():
    with TemporaryDirectory() as folder, without_ffmpeg():
        home = Home(Path(folder), RealClock(), "en")
        await home.start()
        try:
            yield home
        finally:
            await asyncio.sleep(0.5)  # A write may still be under way.
            await home.stop()


@asynccontextmanager
async def simulated_home():
    with TemporaryDirectory() as folder:
        async with open_home(Path(folder), start="2026-01-05 08:00") as home:
            yield home


async def add_recorder(home):
    recorder_helper.async_initialize_recorder(home.hass)
    config = {"db_url": f"sqlite:///{home.config_dir}/history.db", "auto_purge": False}
    await home.set_up("recorder", {"recorder": config})


async def wait_for_recorder(home):
    """Wait until all is written. Its own check can return while a row is in hand."""
    instance = recorder.get_instance(home.hass)
    await home.hass.async_add_executor_job(instance.block_till_done)
    await instance.async_block_till_done()


class Office:
    """A chair, a speaker, a voice and some lights, named as the YAML expects."""

    def __init__(self, home, contender):
        self.home = home
        self.contender = contender

    async def furnish(self, *, lights=1, light_delay=0, voice_delay=0):
        add = self.home.add
        self.chair = await add(Signal(CHAIR, "off"))
        self.call = await add(Signal("binary_sensor.in_meeting", "off"))
        self.speaker = await add(Player("office", state="idle", volume=0.2))
        await add(Voice("home", delay=voice_delay))
        self.lights = [
            await add(Light(f"lamp_{number}", brightness=100, delay=light_delay))
            for number in range(lights)
        ]
        # A group helper reads all its members at each change, so it is kept small.
        await self.home.add_group("office", self.lights[:3])
        return self

    async def install(self, **options):
        if self.contender == RESPITE:
            self.entry = await self.home.add_person(
                speaker=self.speaker, seat=[self.chair], meeting=[self.call], **options
            )
        elif self.contender == YAML:
            package = await asyncio.to_thread(load_yaml_dict, _PACKAGE)
            for domain in ("persistent_notification", *package):
                await self.home.clock.run(self._set_up(domain, package))
            await self.home.clock.settle()
        return self

    async def start(self, action):
        if self.contender == RESPITE:
            await self.home.call(action)
        else:
            await self.home.call(
                "script.turn_on", entity_id=f"script.{_SCRIPTS[action]}"
            )

    async def work_a_day(self):
        """Sit eight times for 55 minutes, with five-minute breaks."""
        for _ in range(8):
            await self.chair.set("on")
            await self.home.clock.advance(minutes=55)
            await self.chair.set("off")
            await self.home.clock.advance(minutes=5)

    async def _set_up(self, domain, package):
        await self.home.set_up(domain, {domain: package.get(domain, {})})
