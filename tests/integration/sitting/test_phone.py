"""The silent channel, and the buttons on it."""

from homeassistant.config_entries import ConfigEntryDisabler
from homeassistant.helpers import entity_registry as er
import pytest
from pytest_homeassistant_custom_component.common import (
    MockConfigEntry,
    async_mock_service,
)

from tests.integration.fakes import Phone, Signal

STRETCH, SNOOZE, DONE = range(3)


@pytest.fixture
async def reminded(office):
    aki = await office.set_up(reminder_channel="silent")
    await office.until(51)
    return aki


@pytest.mark.parametrize(
    ("channel", "spoken", "written"),
    [("speech", 1, 0), ("silent", 0, 1), ("both", 1, 1)],
)
async def test_the_channels(office, channel, spoken, written):
    await office.set_up(reminder_channel=channel)
    await office.until(51)

    assert (len(office.speaker.said), len(office.phone.received)) == (spoken, written)
    assert office.reminders("channel") == [channel]


async def test_reminders_replace_each_other_and_a_break_clears_them(office, reminded):
    await office.until(76)
    [showing] = office.phone.showing
    assert showing["message"] == office.reminders("message")[1]
    assert len({button["action"] for button in showing["data"]["actions"]}) == 3

    await office.chair.set("off")
    await office.until(76.4)
    assert office.phone.showing == [showing]
    await office.until(76.5)
    assert office.phone.showing == []


async def test_a_reminder_opens_the_card(office, reminded):
    data = office.phone.received[0]["data"]

    assert data["clickAction"] == data["url"] == f"/respite/{reminded.entry_id}"


async def test_the_app_times_a_reminder_out_when_it_is_stale(home, office):
    await office.set_up(
        reminder_channel="silent", follow_up_minutes=45, profile="custom"
    )
    await office.until(50)
    [reminder] = office.phone.showing

    await home.clock.advance(reminder["data"]["timeout"] - 1)
    assert office.phone.showing == [reminder]
    await home.clock.advance(1)
    assert office.phone.showing == []


async def test_reminders_and_nudges_share_a_channel(office):
    await office.set_up(reminder_channel="silent", eye_minutes=20)
    await office.until(51)

    sent = {(each["title"], each["data"]["channel"]) for each in office.phone.received}
    assert sent == {
        ("A small nudge", "Respite reminders"),
        ("Time for a break", "Respite reminders"),
    }


async def test_a_reminder_is_cleared_once(home, office, reminded):
    await home.call("start_stretch")
    await office.until(60)

    assert (office.phone.showing, office.phone.clears) == ([], 1)


@pytest.mark.parametrize(("opened_at", "pushes"), [(49, 0), (74, 1)])
async def test_what_a_browser_showed_is_not_cleared_on_the_phone(
    home, office, connect, opened_at, pushes
):
    await office.set_up(reminder_channel="silent")
    await office.until(opened_at)
    tab = connect("aki")
    await tab.ask("desk")
    for minute in range(opened_at, opened_at + 3):
        await tab.ask("desk/state", state="active")
        await office.until(minute + 1)
    assert (len(office.reminders()), office.phone.showing) == (pushes + 1, [])

    await home.call("log_break")
    assert (len(office.phone.received), office.phone.clears) == (pushes, pushes)


async def test_a_spoken_reminder_clears_the_one_before(office):
    office.voice.fails = True
    await office.set_up()
    await office.until(51)
    assert office.reminders("channel") == ["silent"]
    assert len(office.phone.showing) == 1

    office.voice.fails = False
    await office.until(76)
    assert office.phone.showing == []


@pytest.mark.parametrize(
    ("button", "status", "next_minute"),
    [(STRETCH, "stretching", 106), (SNOOZE, "snoozed", 61), (DONE, "counting", 101)],
)
async def test_the_buttons(office, reminded, button, status, next_minute):
    await office.phone.tap(button)
    assert (office.sensor("status"), office.phone.showing) == (status, [])

    await office.until(next_minute)
    assert office.reminders() == [50, next_minute]


async def test_a_tap_as_android_sends_it(home, clock, office, reminded):
    data = office.phone.received[0]["data"]
    tapped = {"action": data["actions"][DONE]["action"], "tag": data["tag"]}
    home.hass.bus.async_fire("mobile_app_notification_action", tapped)
    await clock.settle()

    assert office.sensor("breaks_today") == "1"


async def test_a_button_works_after_a_restart(home, office, reminded):
    await home.restart(minutes=2)
    await office.phone.tap(DONE)

    assert (office.sensor("breaks_today"), office.phone.showing) == ("1", [])


@pytest.mark.parametrize("button", [STRETCH, SNOOZE, DONE])
async def test_an_old_reminders_button_does_nothing(home, office, reminded, button):
    await office.until(76)
    await office.phone.tap(button, office.phone.received[0])
    assert (office.sensor("status"), len(office.phone.showing)) == ("counting", 1)

    await home.call("log_break")
    await office.phone.tap(button)
    assert (office.sensor("status"), office.sensor("breaks_today")) == ("counting", "1")


async def test_two_people_with_one_phone_are_kept_apart(home, office):
    await office.set_up(reminder_channel="silent")
    await office.set_up("Ben", reminder_channel="silent")
    await office.until(51)
    assert len(office.phone.showing) == 2

    await office.phone.tap(DONE)

    breaks = [home.state(f"sensor.{name}_breaks_today") for name in ("aki", "ben")]
    assert (sorted(breaks), len(office.phone.showing)) == (["0", "1"], 1)


async def test_only_the_persons_own_user_may_tap(home, office):
    auth = home.hass.auth
    _owner, aki, ben = [
        await auth.async_create_user(name, group_ids=["system-users"])
        for name in ("Owner", "Aki", "Ben")
    ]
    person = await home.add(Signal("person.aki", "home", user_id=aki.id))
    await office.set_up(reminder_channel="silent", person=person)
    await office.until(51)

    await office.phone.tap(DONE, user_id=ben.id)
    assert office.sensor("breaks_today") == "0"
    await office.phone.tap(DONE, user_id=aki.id)
    assert office.sensor("breaks_today") == "1"


@pytest.mark.parametrize("data", [{}, {"action": 7}, {"action": "OPEN_GARAGE"}])
async def test_other_taps_are_ignored(home, clock, office, reminded, data):
    home.hass.bus.async_fire("mobile_app_notification_action", data)
    await clock.settle()

    assert (office.sensor("status"), len(office.phone.showing)) == ("counting", 1)


async def test_the_apps_notify_entity_gets_buttons_too(home, office):
    app = MockConfigEntry(domain="mobile_app", data={"device_name": "Pixel"})
    app.add_to_hass(home.hass)
    registry = er.async_get(home.hass)
    registry.async_update_entity(office.phone.entity_id, config_entry_id=app.entry_id)
    await office.set_up(reminder_channel="silent", phone=office.phone)
    await office.until(51)
    await office.phone.tap(DONE)

    assert (office.sensor("breaks_today"), office.phone.showing) == ("1", [])


async def test_other_notifiers_get_the_words_alone(home, office):
    pager = await home.add(Phone("pager", platform="ntfy"))
    chat = async_mock_service(home.hass, "notify", "chat")
    await office.set_up(reminder_channel="silent", phone=pager)
    await office.set_up("Ben", reminder_channel="silent", phone="notify.chat")
    await office.until(51)
    await office.chair.set("off")
    await office.until(60)

    assert [call.action for call in pager.calls] == ["send_message"]
    assert [set(call.data) for call in chat] == [{"title", "message"}]


async def test_with_no_phone_it_is_a_persistent_notification(home, office):
    await office.set_up(speaker=None, phone=None)
    await office.until(76)
    [showing] = home.notifications
    assert showing["title"].startswith("Aki: ")
    assert showing["message"] == office.reminders("message")[1]

    await home.call("log_break")
    assert home.notifications == []


@pytest.mark.parametrize("fault", ["fails", "hangs"])
async def test_a_phone_that_cannot_be_reached_loses_nothing(home, office, fault):
    setattr(office.phone, fault, True)
    await office.set_up(reminder_channel="silent")
    await office.until(51)
    assert len(home.notifications) == 1

    setattr(office.phone, fault, False)
    await office.until(76)
    assert (home.notifications, len(office.phone.showing)) == ([], 1)


async def test_a_missing_phone_raises_a_repair_until_it_is_back(home, office):
    await office.set_up(reminder_channel="silent", phone="mobile_app_iphone")
    await office.until(51)
    assert (list(home.repairs), len(home.notifications)) == (["phone_missing"], 1)

    iphone = await home.add(Phone("iphone"))
    await office.until(76)
    assert (home.repairs, len(iphone.received)) == ({}, 1)


@pytest.mark.parametrize("before", ["nothing", "reload", "restart"])
@pytest.mark.parametrize("how", ["removed", "disabled"])
async def test_a_person_who_leaves_takes_their_notifications_along(
    home, office, before, how
):
    aki = await office.set_up(speaker=None)
    sam = await home.add_person("Sam")
    await home.call("start_stretch", aki)
    if before == "restart":
        await home.restart()
    await home.call("announce", aki, message="On the phone")
    await home.call("start_quiet_hours", aki)
    await home.call("announce", aki, message="Held")
    await home.call("announce", sam, message="For Sam")
    if before == "reload":
        await home.reload(aki)
    assert (len(office.phone.showing), len(home.notifications)) == (2, 3)

    entries = home.hass.config_entries
    await home.clock.run(
        entries.async_remove(aki.entry_id)
        if how == "removed"
        else entries.async_set_disabled_by(aki.entry_id, ConfigEntryDisabler.USER)
    )
    await home.clock.settle()

    assert office.phone.showing == []
    assert [each["message"] for each in home.notifications] == ["For Sam"]


async def test_a_reminder_from_before_a_restart_goes_too(home, office, reminded):
    await home.restart()
    assert len(office.phone.showing) == 1

    await home.clock.run(home.hass.config_entries.async_remove(reminded.entry_id))
    await home.clock.settle()
    assert office.phone.showing == []


@pytest.mark.parametrize("prefix", ["", "notify."])
@pytest.mark.parametrize("namesake", [False, True])
async def test_pushes_follow_a_phone_that_is_renamed(home, office, prefix, namesake):
    apps = [
        MockConfigEntry(
            domain="mobile_app", title="Pixel", data={"device_name": "Pixel"}
        )
        for _ in range(1 + namesake)
    ]
    for app in apps:
        app.add_to_hass(home.hass)
    await office.set_up(reminder_channel="silent", phone=prefix + office.phone.action)
    renamed = await home.add(Phone("aki_s_phone"))

    for name in ("Mine", "Aki's phone"):
        home.hass.config_entries.async_update_entry(apps[0], data={"device_name": name})
    await office.until(51)

    pushed = len(renamed.received), len(office.phone.received)
    assert pushed == ((0, 1) if namesake else (1, 0))
