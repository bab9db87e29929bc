"""A seeded week in a home of three. Ben and Cho share the studio and its speaker."""

from collections import defaultdict
import math
import random

import pytest

from tests.integration.fakes import Signal
from tests.integration.rest.words import HOUR, NIGHT

ROOMS = {"Aki": "office", "Ben": "studio", "Cho": "studio"}
# Far enough from what routines set that no device could have rounded to them.
BRIGHTNESSES, VOLUMES = (20, 120, 230), (0.28, 0.6, 0.8)
# Long enough to put things back after a stretch that an outage has held up.
STRETCH = 30 * 60


class Diary:
    """When each thing was true of each person, in seconds of the test."""

    def __init__(self, clock):
        self.clock = clock
        self.spells = defaultdict(list)

    def begin(self, name, what, lasts=math.inf):
        now = self.clock.elapsed
        self.spells[name, what].append([now, now + lasts])

    def end(self, name, what, after=0):
        for spell in self.spells[name, what]:
            if spell[1] == math.inf:
                spell[1] = self.clock.elapsed + after

    def who(self, what, area, at):
        return {
            name
            for name, room in ROOMS.items()
            if room == area
            and any(start <= at < end for start, end in self.spells[name, what])
        }


class Week:
    def __init__(self, home, rooms, seed):
        self.home, self.rooms = home, rooms
        self.chance = random.Random(seed)
        self.diary = Diary(home.clock)
        self.entries, self.chairs, self.microphones = {}, {}, {}
        self.left_at = {area: list(room.levels) for area, room in rooms.items()}
        self.ill = None

    async def move_in(self):
        for name, area in ROOMS.items():
            chair = Signal(f"binary_sensor.{name.lower()}_chair", area=area)
            microphone = Signal(f"binary_sensor.{name.lower()}_microphone", area=area)
            self.chairs[name] = await self.home.add(chair)
            self.microphones[name] = await self.home.add(microphone)
            self.entries[name] = await self.home.add_person(
                name,
                speaker=self.rooms[area].speaker,
                seat=[chair],
                meeting=[microphone],
                **NIGHT,
            )

    async def work(self, until):
        doings = {
            self.sit: 4,
            self.talk: 5,
            self.stretch: 3,
            self.announce: 4,
            self.ask_for_quiet: 1,
            self.adjust: 3,
            self.outage: 0.5,
        }
        clock, chance = self.home.clock, self.chance
        while clock.now < clock.local(until):
            (act,) = chance.choices(list(doings), list(doings.values()))
            await act(chance.choice(list(ROOMS)))
            await clock.advance(chance.choice((7, 100, 900, 2400)))
        for name in ROOMS:
            await self.chairs[name].set("off")
            if self.microphones[name].state == "on":
                await self.talk(name)

    async def sit(self, name):
        await self.chairs[name].set(self.chance.choice(("on", "on", "on", "off")))

    async def talk(self, name):
        if self.microphones[name].state == "on":
            self.diary.end(name, "call")
            await self.microphones[name].set("off")
        elif self.chance.random() < 0.5:
            # A line that has begun this very instant was not spoken into the call.
            await self.home.clock.advance(0.25)
            self.diary.begin(name, "call")
            await self.microphones[name].set("on")

    async def stretch(self, name):
        self.diary.begin(name, "routine", STRETCH)
        await self.home.call("start_stretch", self.entries[name])

    async def announce(self, name):
        await self.home.call("announce", self.entries[name], message=f"From {name}")

    async def ask_for_quiet(self, name):
        self.diary.begin(name, "quiet", HOUR)
        await self.home.call("start_quiet_hours", self.entries[name], duration=HOUR)

    async def adjust(self, _name):
        area = self.chance.choice(list(self.rooms))
        room, left_at = self.rooms[area], self.left_at[area]
        await self.home.clock.advance(35)
        left_at[0] = self.chance.choice(BRIGHTNESSES)
        await room.lamp.by_hand(brightness=left_at[0])
        volume = self.chance.choice(VOLUMES)
        # Under a cap, the volume returns to its earlier level by design.
        if ROOMS.get(self.ill) != area:
            left_at[1] = volume
        await room.speaker.by_hand(volume=volume)

    async def outage(self, _name):
        stop = self.chance.choice((self.home.restart, self.home.power_cut))
        await stop(minutes=self.chance.choice((0, 2, 15)))

    async def fall_ill(self, name):
        self.ill = name
        self.diary.begin(name, "routine")
        self.diary.begin(name, "quiet")
        await self.home.call("start_rest", self.entries[name], open_ended=True)

    async def recover(self):
        name, self.ill = self.ill, None
        assert (await self.home.call("get_status", self.entries[name]))["resting"]
        self.diary.end(name, "routine", after=60)
        self.diary.end(name, "quiet")
        await self.home.call("stop_rest", self.entries[name])

    def author_of(self, line):
        """Return whose reminder or announcement a line is, if it is one."""
        if line.text.startswith("From "):
            return line.text.removeprefix("From ")
        for name, entry in self.entries.items():
            for reminder in self.home.events("reminder", person=entry):
                if (
                    reminder["message"] == line.text
                    and abs(reminder["at"] - line.at) < 9
                ):
                    return name
        return None


@pytest.mark.parametrize(("seed", "ill"), [(1, "Aki"), (2, "Ben"), (3, "Cho")])
async def test_a_week(home, clock, office, studio, lounge, seed, ill):
    rooms = {"office": office, "studio": studio, "lounge": lounge}
    await studio.speaker.by_hand(state="playing")
    week = Week(home, rooms, seed)
    await week.move_in()

    for day in range(7):
        await week.work(until="11:00")
        if day == 1:
            await week.fall_ill(ill)
        elif day == 4:
            await week.recover()
        await (home.power_cut if day % 2 else home.restart)()
        await week.work(until="18:00")
        await clock.until("09:00")

    diary, authors = week.diary, set()
    for area in ("office", "studio"):
        for line in rooms[area].speaker.heard:
            assert not diary.who("call", area, line.at), line
            if author := week.author_of(line):
                authors.add(author)
                assert not diary.who("quiet", area, line.at), line
        for call in rooms[area].calls:
            assert call.action == "play_media" or diary.who("routine", area, call.at)
    assert {area: list(room.levels) for area, room in rooms.items()} == week.left_at
    assert home.stored() == {}
    # The week was not empty.
    assert authors == set(ROOMS)
    assert {each["channel"] for each in home.events("reminder")} == {"speech", "silent"}
    assert home.events("hydration")
    assert lounge.calls
