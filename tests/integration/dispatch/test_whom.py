"""Whom an action means."""

from homeassistant.config_entries import ConfigEntryDisabler
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import device_registry as dr, label_registry as lr
import pytest

from tests.integration.fakes import Light, Player, Signal, Voice

NAMES = ("aki", "ben_reed", "cho")


@pytest.fixture(autouse=True)
async def people(home, users):
    resident = await home.add(Signal("person.b", "home", user_id=users["ben"].id))
    home.hass.states.async_set("person.cho", "home", {"friendly_name": "Cho"})
    await home.add(Light("lamp"))
    return [
        await home.add_person("Aki"),
        await home.add_person("Ben Reed", person=resident),
        await home.add_person("Cho"),
    ]


def device_of(home, person):
    return dr.async_entries_for_config_entry(dr.async_get(home.hass), person.entry_id)[
        0
    ]


def paused(home):
    return [name for name in NAMES if home.state(f"sensor.{name}_status") == "paused"]


NAMED = [
    ({}, ["aki"]),
    ({"person": None}, ["aki"]),
    *(
        ({"person": typed}, ["ben_reed"])
        for typed in (
            "Ben Reed",
            " bEN  reed ",
            "ben",
            "Ｂｅｎ",
            "person.b",
            "Person.B",
        )
    ),
    ({"person": "person.cho"}, ["cho"]),
    ({"person": ["cho", "AKI", "Cho"]}, ["aki", "cho"]),
    ({"entity_id": "switch.cho_reminders"}, ["cho"]),
    ({"entity_id": "switch.cho_rest"}, ["cho"]),
    ({"entity_id": "person.b"}, ["ben_reed"]),
    ({"entity_id": "sensor.cho_status, sensor.aki_status"}, ["aki", "cho"]),
    ({"entity_id": "all"}, list(NAMES)),
    ({"entity_id": ["sensor.cho_status"], "person": "Aki"}, ["aki", "cho"]),
]


async def test_names_and_entities(home, hass):
    for whom, meant in NAMED:
        await home.clock.run(
            hass.services.async_call("respite", "pause_reminders", whom, blocking=True)
        )

        assert paused(home) == meant, whom
        await home.call("resume_reminders", entity_id="all")


@pytest.mark.parametrize("kind", ["device_id", "area_id", "label_id"])
async def test_devices_areas_and_labels(home, hass, people, kind):
    label = lr.async_get(hass).async_create("Workers").label_id
    devices = [device_of(home, person).id for person in people[1:]]
    for device in devices:
        dr.async_get(hass).async_update_device(device, area_id="office", labels={label})

    target = {"device_id": devices, "area_id": "office", "label_id": label}[kind]
    await home.call("pause_reminders", **{kind: target})

    assert paused(home) == ["ben_reed", "cho"]


@pytest.mark.parametrize(("user", "meant"), [("ben", "ben_reed"), ("admin", "aki")])
async def test_with_nobody_given_it_is_the_callers_own(home, users, user, meant):
    await home.restart()

    await home.call("pause_reminders", user=users[user])

    assert paused(home) == [meant]


@pytest.mark.parametrize(("user", "index"), [(None, 0), ("admin", 0), ("ben", 1)])
async def test_a_disabled_person_is_not_passed_over(home, users, people, user, index):
    meant = people[index]
    await home.hass.config_entries.async_set_disabled_by(
        meant.entry_id, ConfigEntryDisabler.USER
    )

    with pytest.raises(ServiceValidationError, match=f"not running for {meant.title}"):
        await home.call("start_stretch", user=users.get(user))

    assert not home.events()


UNCLEAR = [
    ({"person": "Dee"}, "unknown_name"),
    ({"person": ""}, "unknown_name"),
    ({"person": ["Aki", "person.nobody"]}, "unknown_name"),
    ({"person": "Ben"}, "unclear_name"),
    ({"person": []}, "target_is_nobody"),
    ({"entity_id": []}, "target_is_nobody"),
    ({"area_id": "office"}, "target_is_nobody"),
    ({"entity_id": ["sensor.aki_status", "light.lamp"]}, "target_not_ours"),
    ({"device_id": "0" * 32}, "target_not_ours"),
    ({"entity_id": "no id"}, "invalid_field"),
]


async def test_a_request_that_is_unclear_changes_nothing(home, hass):
    await home.add_person("Ben Stone")

    for whom, error in UNCLEAR:
        with pytest.raises(ServiceValidationError) as refused:
            await hass.services.async_call(
                "respite", "pause_reminders", whom, blocking=True
            )

        assert (refused.value.translation_key, paused(home)) == (error, []), whom


async def test_if_one_of_several_cannot_none_does(home, users, people):
    both = {"entity_id": ["sensor.aki_status", "sensor.ben_reed_status"]}
    await home.call("start_rest", people[0])
    before = home.stored()

    with pytest.raises(ServiceValidationError, match="not running"):
        await home.call("extend_rest", **both)
    with pytest.raises(ServiceValidationError, match="not allowed"):
        await home.call("pause_reminders", user=users["aki"], **both)

    assert (home.stored(), paused(home)) == (before, [])


async def test_an_answer_is_for_one_person(home):
    one = await home.call(
        "get_status", entity_id=["sensor.cho_status", "switch.cho_stretch"]
    )
    assert one["status"] == "no_signal"

    with pytest.raises(ServiceValidationError, match="one person"):
        await home.call("get_status", entity_id="all")


async def test_an_announcement_can_name_its_speaker(home, clock):
    await home.add(Voice())
    kitchen = await home.add(Player("kitchen", area="kitchen"))

    await home.call("announce", message="Tea.", speaker=kitchen)
    await clock.advance(10)
    await home.call("start_quiet_hours")
    await home.call("announce", message="More tea.", speaker=kitchen)
    await clock.advance(10)

    assert kitchen.said == ["Tea."]


async def test_the_card_shows_the_viewers_own_person(connect):
    own = connect("ben")
    await own.ask("subscribe")

    assert own.views[0]["name"] == "Ben Reed"
    refused = await connect("aki").ask("subscribe")
    assert refused["error"]["translation_key"] == "person_required"
