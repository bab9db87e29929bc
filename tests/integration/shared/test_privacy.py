"""What the rest of the household can learn of a sick day."""

import re

from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import area_registry as ar
import pytest

from tests.integration.fakes import Player, Signal


async def view_of(socket, person):
    await socket.ask("subscribe", config_entry_id=person)
    return socket.views[-1]


async def test_with_other_users_the_recap_is_on_the_card_alone(
    home, move_in, office, users, connect
):
    resident = await home.add(Signal("person.aki", "home", user_id=users["aki"].id))
    aki = await move_in("Aki", office, person=resident)

    await home.call("start_rest")

    assert home.notified == []
    assert (await view_of(connect("aki"), aki))["rest"]["recap"]
    theirs = await view_of(connect("ben"), aki)
    assert (theirs["rest"], theirs["status"]) == (None, "quiet")


async def test_the_recap_goes_when_a_second_user_comes(home, clock, move_in, office):
    await home.hass.auth.async_create_user("Aki")
    await home.hass.auth.async_create_system_user("Supervisor")
    aki = await move_in("Aki", office)
    await home.call("start_rest")
    (recap,) = home.notifications
    assert aki.entry_id not in recap["notification_id"]
    assert "rest" not in recap["notification_id"]

    await home.hass.auth.async_create_user("Ben")
    await clock.settle()

    assert home.notifications == []


async def test_two_who_share_a_login_get_no_recap_either(home, move_in, office, studio):
    aki = await move_in("Aki", office)
    await move_in("Ben", studio)

    await home.call("start_rest", aki)

    assert home.notified == []


async def test_a_user_tied_to_another_is_a_stranger_to_an_untied_person(
    home, move_in, office, studio, users, connect
):
    resident = await home.add(Signal("person.ben", "home", user_id=users["ben"].id))
    aki = await move_in("Aki", office)
    await move_in("Ben", studio, person=resident)
    await home.call("start_rest", aki)

    theirs = await view_of(connect("ben"), aki)
    assert (theirs["rest"], theirs["can_control"]) == (None, False)
    assert not (await home.call("get_status", aki, user=users["ben"])).get("resting")
    with pytest.raises(ServiceValidationError):
        await home.call("stop_rest", aki, user=users["ben"])
    assert (await view_of(connect("aki"), aki))["rest"]


async def test_no_repair_names_a_setting_of_sick_day(home, clock, move_in, office):
    bedside = await home.add(Player("bedside", area="bedroom"))
    bed = await home.add(Signal("binary_sensor.bed"))
    await move_in(
        "Aki",
        office,
        rest_speaker=bedside,
        asleep=[bed],
        rest_areas=["bedroom"],
        rest_hours="long",
    )

    await home.remove(bedside)
    await home.remove(bed)
    ar.async_get(home.hass).async_delete("bedroom")
    await home.call("start_rest")
    await clock.advance(hours=7)
    assert home.repairs == {}

    await home.remove(office.chair)
    assert list(home.repairs) == ["entity_removed"]


async def test_a_sip_for_a_missing_phone_raises_no_repair(home, clock, move_in, office):
    await move_in("Aki", office, phone="notify.gone", hydration_channel="phone")

    await home.call("start_rest")
    await clock.advance(hours=3)
    assert home.repairs == {}

    await home.call("stop_rest")
    office.speaker.fails = True
    await home.call("announce", message="The washing is done.")
    await clock.advance(minutes=2)
    assert "phone_missing" in home.repairs


@pytest.mark.parametrize("fault", ["unavailable", "missing"])
async def test_a_user_whose_person_cannot_be_read_stays_a_stranger(
    home, move_in, office, studio, users, fault
):
    resident = await home.add(Signal("person.ben", "home", user_id=users["ben"].id))
    aki = await move_in("Aki", office)
    await move_in("Ben", studio, person=resident)
    await home.call("start_rest", aki)

    await (resident.drop_out() if fault == "unavailable" else home.remove(resident))

    assert not (await home.call("get_status", aki, user=users["ben"])).get("resting")


@pytest.fixture
async def aki(home, move_in, office, users):
    resident = await home.add(Signal("person.aki", "home", user_id=users["aki"].id))
    return await move_in("Aki", office, person=resident)


async def test_another_users_card_hears_only_that_quiet_hours_begin_and_end(
    home, clock, aki, office, connect
):
    own, other = connect("aki"), connect("ben")
    for socket in (own, other):
        await socket.ask("subscribe", config_entry_id=aki)

    await home.call("start_rest")
    await clock.advance(hours=3)
    await home.call("check_on_me")
    await home.call("extend_rest")
    await home.call("light.turn_on", entity_id=office.lamp, brightness=255)
    await clock.advance(hours=8)

    assert [view["status"] for view in other.views] == ["away", "quiet", "away"]
    assert len({view["rest"]["next_sip"] for view in own.views if view["rest"]}) > 3


async def test_another_user_is_told_the_same_all_through_either(
    home, clock, aki, office, connect
):
    async def told_during(action):
        """Return Ben's messages and answers, with every instant as a time of day."""
        await clock.until("10:00")
        await office.chair.set("on")
        socket = connect("ben")
        await socket.ask("subscribe", config_entry_id=aki)
        await clock.until("10:20")
        await home.call("snooze", duration={"minutes": 30})
        await clock.until("10:25")
        await home.call(action, duration={"hours": 3})
        for probe in ("extend_rest", "check_on_me", "stop_rest", "stop_quiet_hours"):
            await socket.ask("command", config_entry_id=aki, action=probe)
        await clock.until("14:00")
        await office.chair.set("off")
        await clock.until("14:10")
        socket.connection.async_handle_close()
        await clock.advance(hours=12)
        # A reminder's wording changes from one day to the next.
        told = re.sub(r"'reminder': {[^}]*}", "a reminder", str(socket.messages))
        return re.sub(r"[\d-]{10}T([\d:]{5})[^']*", r"\1", told)

    assert await told_during("start_rest") == await told_during("start_quiet_hours")
