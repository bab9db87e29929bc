"""Someone who only needs Sick Day, and whoever looks after them."""

from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import entity_registry as er
import pytest

from tests.integration.fakes import Signal
from tests.integration.flows.driver import open_options, open_setup

from .conftest import view_of


def entities_of(home, person):
    entities = er.async_entries_for_config_entry(
        er.async_get(home.hass), person.entry_id
    )
    return sorted(each.entity_id for each in entities)


async def test_set_up_takes_a_name_and_a_room(home, clock, office, nursery):
    form = await (await open_setup(home)).submit(name="Mia", rest_only=True)
    assert (form.step, form.shown) == ("room", {"areas": [nursery.id]})
    assert (await form.submit()).errors == {"areas": "room_needed"}

    mia = (await form.submit(areas=[nursery.id])).result["result"]
    await clock.advance(days=2)

    assert entities_of(home, mia) == ["switch.mia_quiet_hours", "switch.mia_rest"]
    assert (home.heard, home.notified, home.repairs) == ([], [], {})


async def test_a_person_can_become_one_and_go_back(home, clock, aki):
    before = entities_of(home, aki)

    await (await open_options(home, aki, "general")).change(rest_only=True)
    await clock.advance(hours=3)
    assert (len(entities_of(home, aki)), home.events("reminder")) == (2, [])

    await (await open_options(home, aki, "general")).change(rest_only=False)
    assert entities_of(home, aki) == before


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", "Mia is sick"),
        ("en", "Mia is still sick"),
        ("en", "start a sick day in Mia's room"),
        ("en", "My daughter has a cold."),
        ("de", "starte einen Krankentag in Mias Zimmer"),
    ],
)
async def test_it_is_hers_and_keeps_to_her_room(
    home, mia, office, nursery, say, language, words
):
    er.async_get(home.hass).async_update_entity(
        "switch.mia_quiet_hours", aliases=["my daughter"]
    )

    assert await say(words, office.satellite, language=language)

    assert [e["config_entry_id"] for e in home.events("started")] == [mia.entry_id]
    assert (nursery.lamp.brightness, office.lamp.calls) == (64, [])


@pytest.mark.parametrize(
    "words", ["Mia won't wake up", "Mia is very sick", "my son is sick"]
)
async def test_what_sounds_worse_or_names_nobody_is_left_to_assist(
    home, mia, office, say, words
):
    assert (await say(words, office.satellite), home.events()) == (None, [])


async def test_the_carers_own_requests_stay_their_own(home, aki, mia, nursery, say):
    await say("Mia is sick", nursery.satellite)

    await say("pause reminders", nursery.satellite)

    assert home.state("sensor.aki_status") == "paused"


async def test_sips_go_to_the_carer_through_a_restart_and_then_back(
    home, clock, mia, phone, nursery
):
    await home.call("start_rest", mia)
    await home.call("send_sips", mia, phone=phone.action)
    await home.power_cut(minutes=1)
    await clock.until("11:30")
    assert [each["message"] for each in phone.showing] == ["Offer Mia some water."]

    await home.call("send_sips", mia)
    await clock.until("13:30")
    assert (phone.showing, nursery.satellite.said[-1]) == ([], "Sip some water.")


async def test_the_carer_keeps_the_sips_when_it_starts_again(home, clock, mia, phone):
    await home.call("start_rest", mia, duration={"hours": 1})
    await home.call("send_sips", mia, phone=phone.action)
    await clock.until("12:00")

    await home.call("start_rest", mia)
    await clock.until("14:30")

    assert phone.messages == ["Offer Mia some water."]


async def test_an_unknown_phone_is_refused(home, mia):
    await home.call("start_rest", mia)

    with pytest.raises(ServiceValidationError) as refused:
        await home.call("send_sips", mia, phone="mobile_app_nobody")

    assert refused.value.translation_key == "unknown_phone"


async def test_only_who_may_control_them_sees_it(home, users, aki, nursery, connect):
    guest = await home.add(Signal("person.ben", "home", user_id=users["ben"].id))
    ben = await home.add_person("Ben", person=guest, rest_only=True, areas=[nursery.id])
    other, admin = connect("aki"), connect()
    for socket in (other, admin):
        await view_of(socket, aki)

    await home.call("start_rest", ben)
    await home.clock.advance(5)

    assert [view["looked_after"] for view in other.views] == [[]]
    assert [view["looked_after"][0]["resting"] for view in admin.views] == [False, True]


async def test_a_parent_need_not_be_an_administrator(home, users, mia, connect):
    resident = await home.add(Signal("person.ben", "home", user_id=users["ben"].id))
    ben = await home.add_person("Ben", person=resident)

    await home.call("start_rest", mia, user=users["ben"])

    [child] = (await view_of(connect("ben"), ben))["looked_after"]
    assert child["resting"]
    assert (await view_of(connect("reader"), ben))["looked_after"] == []


@pytest.mark.parametrize("words", ["I'm feeling better", "I'm going to sleep"])
async def test_what_a_parent_says_of_themselves_leaves_her_alone(
    home, clock, mia, bedroom, nursery, say, words
):
    await home.call("start_rest", mia)

    await say(words, bedroom.satellite)
    await clock.until("11:30")

    assert nursery.satellite.said == ["Sip some water."]


async def test_moved_to_another_room_it_keeps_to_that(home, mia, office, bedroom):
    await home.call("start_rest", mia, room="bedroom")

    assert (bedroom.lamp.brightness, office.lamp.calls) == (64, [])


async def test_her_room_is_changed_on_the_sick_day_page(home, mia, bedroom, nursery):
    await (await open_options(home, mia, "rest")).change(rest_room="bedroom")

    await home.call("start_rest", mia)

    assert (bedroom.lamp.brightness, nursery.lamp.calls) == (64, [])
