"""A home with an office, a bedroom and a child's room, and no desk sensor."""

from datetime import timedelta
from types import SimpleNamespace

import pytest

from tests.integration.fakes import Light, Phone, Satellite, Voice
from tests.integration.voice.conftest import compile_each_language_once, converse, say  # noqa: F401

WORKER = {
    "areas": ["office"],
    "work_start": "09:00:00",
    "work_end": "17:00:00",
    "assume_breaks": True,
    "quiet_start": "22:00:00",
    "quiet_end": "07:00:00",
}


async def furnish(home, area):
    name = area.replace("'", "").replace(" ", "_").lower()
    return SimpleNamespace(
        id=home.area(area),
        lamp=await home.add(Light(f"{name}_lamp", area=area, brightness=200)),
        satellite=await home.add(Satellite(name, area=area, volume=0.5)),
    )


@pytest.fixture
async def office(home):
    await home.set_up("intent")
    await home.add(Voice(languages=["en-US", "de-DE"]))
    return await furnish(home, "office")


@pytest.fixture
async def bedroom(home):
    return await furnish(home, "bedroom")


@pytest.fixture
async def nursery(home):
    return await furnish(home, "Mia's room")


@pytest.fixture
async def phone(home):
    return await home.add(Phone())


@pytest.fixture
async def aki(home, office, bedroom, phone):
    return await home.add_person(speaker=office.satellite, phone=phone.action, **WORKER)


@pytest.fixture
async def mia(home, aki, nursery):
    night = {key: WORKER[key] for key in ("quiet_start", "quiet_end")}
    return await home.add_person("Mia", rest_only=True, areas=[nursery.id], **night)


@pytest.fixture
def transcript(home, phone):
    """Return every line that was spoken or pushed, with when and where."""
    began = home.clock.now - timedelta(seconds=home.clock.elapsed)

    def read():
        spoken = [(h.at, h.speaker.partition(".")[2], h.text) for h in home.heard]
        pushed = [(n["at"], "phone", n["message"]) for n in phone.received]
        return [
            f"{began + timedelta(seconds=at):%a %H:%M} {where}: {text}"
            for at, where, text in sorted(spoken + pushed)
        ]

    return read


async def view_of(socket, person):
    await socket.ask("subscribe", config_entry_id=person)
    return socket.views[-1]
