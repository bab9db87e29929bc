"""Announcements that go to the phone, and how many are taken."""

from homeassistant.exceptions import ServiceValidationError
import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry

from custom_components.respite.home.languages import load_phrasebooks
from tests.integration.fakes import Phone


@pytest.fixture
async def iphone(home):
    return await home.add(Phone("iphone"))


@pytest.mark.parametrize("entry_id", [None, "f" * 32], ids=["ulid", "uuid"])
async def test_every_tag_fits_apples_limit(home, clock, iphone, entry_id):
    options = {"phone": iphone.action}
    await home.add_entry(
        MockConfigEntry(domain="respite", entry_id=entry_id, options=options)
    )
    await home.call("announce", message="Door")
    await home.call("announce", message="Post")
    await home.call("announce", message="Smoke", urgent=True)
    await home.call("start_stretch")

    assert len(iphone.showing) == 4
    assert max(len(each["data"]["tag"].encode()) for each in iphone.showing) <= 64


async def test_only_an_urgent_one_breaks_through(home, iphone):
    await home.add_person(phone=iphone.action)
    await home.call("announce", message="Post")
    await home.call("announce", message="Smoke", urgent=True)
    usual, urgent = (each["data"] for each in iphone.received)

    assert usual["channel"] == "Respite"
    assert not usual.keys() & {"importance", "push"}
    assert urgent["channel"] == "Respite urgent announcements"
    assert urgent["importance"] == "high"
    assert urgent["push"] == {"interruption-level": "time-sensitive"}


async def test_a_sip_has_no_channel_of_its_own(home, clock, iphone):
    await home.add_person(phone=iphone.action, hydration_channel="phone")
    await home.call("start_rest")
    await clock.advance(minutes=150)

    assert "Sip some water." in iphone.messages
    assert {each["data"]["channel"] for each in iphone.received} == {"Respite"}


@pytest.mark.parametrize("language", load_phrasebooks())
async def test_the_channels_are_apart_in_each_language(home, clock, iphone, language):
    await home.add_person(
        phone=iphone.action, language=language, work_start="00:00", work_end="23:59"
    )
    await clock.advance(minutes=51)
    await home.call("announce", message="Post")
    await home.call("announce", message="Smoke", urgent=True)
    await home.call("start_stretch")

    channels = {each["data"]["channel"] for each in iphone.received}
    assert len({name.lower() for name in channels}) == 4
    assert all("Respite" in name for name in channels)
    assert ("Respite reminders" in channels) == (language == "en")


@pytest.mark.parametrize("fails", [False, True])
async def test_it_is_left_in_home_assistant_too(home, clock, iphone, fails):
    await home.add_person(phone=iphone.action)
    iphone.fails = fails
    await home.call("announce", message="Door")
    await clock.advance(minutes=1)
    assert [each["message"] for each in home.notifications] == ["Door"]


async def test_a_flood_is_refused_and_leaves_room_for_what_matters(home, clock, iphone):
    aki = await home.add_person("Aki", phone=iphone.action)
    ben = await home.add_person("Ben")
    refusals = []
    for number in range(500):
        try:
            await home.call("announce", aki, message=str(number))
        except ServiceValidationError as err:
            refusals.append(str(err))

    assert (len(iphone.messages), len(home.notifications)) == (20, 20)
    assert len(refusals) == 480
    assert "more than 20 announcements in 5 minutes" in refusals[0]

    await home.call("announce", aki, message="Smoke", urgent=True)
    await home.call("announce", ben, message="For Ben")
    await clock.advance(minutes=5)
    await home.call("announce", aki, message="Later")
    assert iphone.messages[20:] == ["Smoke", "Later"]
