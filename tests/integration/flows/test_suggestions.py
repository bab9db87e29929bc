"""What the set-up form suggests, and when it rather suggests nothing."""

from homeassistant.helpers import entity_registry as er
import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry

from tests.integration.fakes import Mpd, Phone, Player, Satellite, Signal, Voice

from .driver import open_rename, open_setup


async def suggested(home):
    """Return the suggestions but for times and the channel, and leave nobody set up."""
    form = await open_setup(home)
    shown = await form.accept(say_line=False)
    await home.clock.run(
        home.hass.config_entries.async_remove(form.result["result"].entry_id)
    )
    others = ("quiet", "work", "reminder")
    return {k: v for k, v in shown.items() if not k.startswith(others)}


async def furnish(home, name, area=None, sensor="occupancy"):
    area = area or name
    await home.add(Player(name, area=area))
    if sensor:
        await home.add(Signal(f"binary_sensor.{name}", area=area, device_class=sensor))


async def give_phone(home, name, user_id, sensors=(), **more):
    await home.add(Phone(name.lower().replace(" ", "_")))
    data = {"device_name": name, "user_id": user_id, **more}
    (app := MockConfigEntry(domain="mobile_app", data=data)).add_to_hass(home.hass)
    for entity_id, state, attributes in sensors:
        domain, key = entity_id.split(".")
        er.async_get(home.hass).async_get_or_create(
            domain, "mobile_app", key, suggested_object_id=key, config_entry=app
        )
        home.hass.states.async_set(entity_id, state, attributes)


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
    assert (await suggested(home))["phone"] == "mobile_app_pixel_9"

    await home.add_person("aki")

    assert await suggested(home) == {
        "name": "Ben",
        "person": "person.ben",
        "phone": "mobile_app_blue_iphone",
    }


async def test_the_only_phone_unless_it_is_taken(home):
    await home.add(Phone())
    assert await suggested(home) == {"phone": "mobile_app_pixel"}

    await home.add_person("Aki", phone="mobile_app_pixel")
    assert await suggested(home) == {}


async def test_the_sensors_of_their_own_apps(home, hass):
    add_resident(hass, "Aki", "a")
    add_resident(hass, "Ben", "b")
    for name, user in (("mac", "a"), ("other_mac", "b")):
        sensors = [
            (f"binary_sensor.{name}_active", "on", {"Idle": False}),
            (f"binary_sensor.{name}_audio_input_in_use", "off", {}),
            (f"binary_sensor.{name}_vpn_active", "on", {}),
        ]
        await give_phone(home, name, user, sensors, os_name="macOS")
    sensors = [
        ("sensor.pixel_phone_state", "idle", {}),
        ("sensor.pixel_audio_mode", "normal", {}),
        ("sensor.pixel_detected_activity", "unavailable", {}),
    ]
    await give_phone(home, "Pixel", "a", sensors)

    assert await suggested(home) == {
        "name": "Aki",
        "person": "person.aki",
        "phone": "mobile_app_pixel",
        "presence": ["binary_sensor.mac_active"],
        "meeting": ["binary_sensor.mac_audio_input_in_use", "sensor.pixel_phone_state"],
    }


@pytest.mark.parametrize("sensor", ["on", "unavailable", None])
async def test_accepting_them_all_brings_a_reminder_that_day(home, hass, clock, sensor):
    add_resident(hass, "Aki", "a")
    await home.add(Voice())
    speaker = await home.add(Player("speaker"))
    if sensor:
        await home.add(Signal("binary_sensor.radar", sensor, device_class="occupancy"))

    form = await open_setup(home)
    taken = await form.accept()
    await clock.until("09:51")

    counted_by = "sensors" if sensor == "on" else "hours"
    assert form.result["description"] == f"{counted_by}_written"
    assert ("work_days" in taken) is (counted_by == "hours")
    assert form.result["options"]["person"] == "person.aki"
    [test_line], [reminder] = speaker.said, home.notifications
    assert test_line.startswith("This is Respite.")
    assert reminder["message"] == home.events("reminder")[0]["message"]


@pytest.mark.parametrize(
    ("typed", "step", "tie"),
    [
        ("Aaron", "tie", None),
        ("Sam Reed", "tie", None),
        ("ben", "tie", "person.ben"),
        ("sam", "reach", "person.sam"),
    ],
)
async def test_the_tie_follows_a_name_that_is_typed_over(home, hass, typed, step, tie):
    hass.states.async_set("person.sam", "home", {"friendly_name": "Sam Stone"})
    add_resident(hass, "Ben", "b")

    form = await (await open_setup(home)).change(name=typed)
    assert form.step == step
    await form.accept()

    assert form.result["options"].get("person") == tie


async def test_a_nickname_can_keep_its_person(home, hass):
    add_resident(hass, "Sam", "s")
    add_resident(hass, "Ben", "b")

    form = await (await open_setup(home)).change(name="Dad")
    await (await form.submit(person="person.sam")).accept()
    assert form.result["options"]["person"] == "person.sam"

    form = await (await open_setup(home)).change(name="Junior")
    await form.submit(person="person.sam")
    assert (form.step, form.errors) == ("tie", {"person": "person_taken"})


@pytest.mark.parametrize(
    ("name", "offered", "chosen"),
    [
        ("Ben", "person.ben", "person.ben"),
        ("Dad", "person.sam", "person.sam"),
        ("Aaron", "person.sam", None),
    ],
)
async def test_a_rename_asks_about_the_tie(home, hass, name, offered, chosen):
    add_resident(hass, "Sam", "s")
    add_resident(hass, "Ben", "b")
    sam = await home.add_person("Sam", person="person.sam")

    form = await (await open_rename(home, sam)).submit(name=name)
    assert (form.step, form.shown, sam.title) == ("tie", {"person": offered}, "Sam")
    await form.submit(**{"person": chosen} if chosen else {})

    assert (sam.title, sam.options.get("person")) == (name, chosen)


async def add_sensors(home, kind, *names):
    for name in names:
        await home.add(Signal(f"binary_sensor.office_{name}", device_class=kind))


@pytest.mark.parametrize("kind", ["occupancy", "motion"])
@pytest.mark.parametrize("desk", ["desk", "schreibtisch"])
async def test_of_several_sensors_the_one_named_for_the_desk(home, kind, desk):
    await add_sensors(home, kind, "room", desk, "sofa")

    assert (await suggested(home))["presence"] == [f"binary_sensor.office_{desk}"]


@pytest.mark.parametrize("answer", ["binary_sensor.office_zone_2", None])
async def test_if_names_do_not_tell_it_asks_which_sees_the_desk(home, answer):
    await add_sensors(home, "occupancy", "zone_1", "zone_2", "zone_3")
    form = await (await (await open_setup(home)).submit(name="Aki")).change()
    assert len(form.fields["desk_sensor"].config["include_entities"]) == 3

    await form.submit(**{"desk_sensor": answer} if answer else {})

    assert form.shown.get("presence") == (answer and [answer])
    assert ("work_start" in form.shown) == (answer is None)
