"""What the set-up form suggests, and when it rather suggests nothing."""

from homeassistant.helpers import entity_registry as er
import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry

from tests.integration.fakes import Mpd, Phone, Player, Satellite, Signal

from .driver import open_setup


async def suggested(home):
    shown = (await open_setup(home)).shown
    return {key: value for key, value in shown.items() if not key.startswith("quiet")}


async def furnish(home, name, area=None, sensor="occupancy"):
    area = area or name
    await home.add(Player(name, area=area))
    if sensor:
        await home.add(Signal(f"binary_sensor.{name}", area=area, device_class=sensor))


async def give_phone(home, name, user_id):
    await home.add(Phone(name.lower().replace(" ", "_")))
    data = {"device_name": name, "user_id": user_id}
    MockConfigEntry(domain="mobile_app", data=data).add_to_hass(home.hass)


def add_resident(hass, name, user_id=None):
    attributes = {"friendly_name": name, "user_id": user_id}
    hass.states.async_set(f"person.{name.lower()}", "home", attributes)


@pytest.mark.parametrize("area", ["Home Office", "書斎", "书房"])
async def test_the_work_room_with_its_speaker_and_sensors(home, area):
    await furnish(home, "kitchen")
    await furnish(home, "upstairs", area)
    await home.add(Signal("binary_sensor.pir", area=area, device_class="motion"))
    await home.add(Signal("binary_sensor.window", area=area, device_class="window"))

    assert await suggested(home) == {
        "areas": [home.area(area)],
        "speaker": "media_player.upstairs",
        "presence": ["binary_sensor.upstairs"],
    }


async def test_the_only_room_with_a_speaker_and_a_sensor(home):
    await furnish(home, "kitchen", sensor=None)
    await furnish(home, "attic", sensor="motion")

    assert await suggested(home) == {
        "areas": ["attic"],
        "speaker": "media_player.attic",
        "presence": ["binary_sensor.attic"],
    }


@pytest.mark.parametrize("rooms", [("kitchen", "attic"), ("office", "study")])
async def test_no_guess_between_rooms_that_are_alike(home, rooms):
    for room in rooms:
        await furnish(home, room)

    assert await suggested(home) == {}


async def test_the_only_speaker_of_a_home_without_areas(home):
    await home.add(Player("speaker", area=None))

    assert await suggested(home) == {"speaker": "media_player.speaker"}


async def test_a_speaker_that_can_announce_is_preferred(home, hass):
    await home.add(Mpd("a_jukebox"))
    await home.add_group("b_group", [await home.add(Player("speaker"))])
    await home.add(Signal("media_player.a_tv", device_class="tv"))
    hidden = await home.add(Player("c_hidden"))
    er.async_get(hass).async_update_entity(
        hidden.entity_id, hidden_by=er.RegistryEntryHider.USER
    )
    assert (await suggested(home))["speaker"] == "media_player.speaker"

    await home.add(Satellite("puck"))
    assert (await suggested(home))["speaker"] == "assist_satellite.puck"


@pytest.mark.parametrize(
    "taken", [{"areas": ["office"]}, {"speaker": "media_player.office"}]
)
async def test_another_persons_room_is_not_suggested(home, taken):
    await furnish(home, "office")
    await furnish(home, "attic")
    await home.add_person("Aki", **taken)

    assert (await suggested(home))["areas"] == ["attic"]


async def test_the_resident_who_is_left_and_their_phone(home, hass):
    add_resident(hass, "Aki", "a")
    add_resident(hass, "Ben", "b")
    await give_phone(home, "Pixel 9", "a")
    await give_phone(home, "Blue iPhone", "b")
    assert await suggested(home) == {}

    await home.add_person("aki")

    assert await suggested(home) == {"name": "Ben", "phone": "mobile_app_blue_iphone"}


async def test_the_only_phone_unless_it_is_taken(home):
    await home.add(Phone())
    assert await suggested(home) == {"phone": "mobile_app_pixel"}

    await home.add_person("Aki", phone="mobile_app_pixel")
    assert await suggested(home) == {}


async def test_the_suggestions_can_be_submitted_as_they_are(home, hass):
    add_resident(hass, "Aki", "a")
    await give_phone(home, "Pixel", "a")
    await furnish(home, "office")

    form = await (await open_setup(home)).change()

    assert form.result["title"] == "Aki"
    assert form.result["options"].keys() == {
        "areas",
        "speaker",
        "presence",
        "phone",
        "quiet_start",
        "quiet_end",
    }
