"""Respite with a phone and no speaker, through mobile_app. The phone is asked."""

from contextlib import closing
import json
import re
import sqlite3

import pytest

from harness import wait_for
from tests.live.peers.phones import LONGEST_APPLE_TAG, Android, IPhone
from tests.live.resident import Resident
from tests.live.study import CONFIG, LAMP, LAMP_AT_FIRST, add_room, expect

CHECK_IN, SIP = "How are you feeling?", "Sip some water."
TEXTS = ["Reach up.", "Let go."]
SHORT_CUES = [{"text": text, "seconds": 5} for text in TEXTS]
# Only a button can end one of these before the test gives up.
LONG_CUES = [{"text": text, "seconds": 60} for text in TEXTS]


@pytest.fixture(scope="module")
def ha(background, start_shared_ha):
    ha = start_shared_ha(config=CONFIG | {"mobile_app": {}})
    ha.expected_in_log.append("Could not notify")
    return ha


@pytest.fixture(scope="module")
def study(ha):
    return add_room(ha.client, "Study", LAMP)


@pytest.fixture(params=[IPhone, Android])
def phone(request, background, ha):
    return request.param(background, ha.client)


@pytest.fixture
def owner(ha, study, phone):
    owner = Resident(ha.client, "Alex", areas=[study], phone=phone.action)
    owner.tidy()
    yield owner
    ha.client.rest("DELETE", f"/api/config/config_entries/entry/{owner.entry_id}")


def buttons(push):
    return [button["title"] for button in push["data"]["actions"]]


def test_a_stretch_is_one_notification_that_updates_quietly(owner, phone):
    owner.call("start_stretch", cues=SHORT_CUES)
    expect(lambda: owner.lamp, 70)

    for text in TEXTS:
        cue = phone.wait_for(text)
        assert phone.messages == [text]
        assert "5" in cue["title"]
        assert buttons(cue) == ["Skip", "Stop", "Pause"]
        assert cue["data"][phone.link_key] == f"/respite/{owner.entry_id}"

    expect(lambda: (phone.messages, owner.lamp), ([], LAMP_AT_FIRST))
    shown = [push for push in phone.pushes if push["message"] != "TTS"]
    assert len({push["data"]["tag"] for push in shown}) == 1
    assert (phone.sounds, phone.refused, owner.notifications) == (1, [], [])


def test_only_android_speaks_a_stretch(owner, phone):
    owner.call("start_stretch", cues=SHORT_CUES)
    phone.wait_for(TEXTS[1])

    lines = ["Time for your stretch. Ready?", *TEXTS, "Back to it."]
    expect(lambda: (phone.messages, phone.said), ([], lines if phone.speaks else []))


@pytest.mark.parametrize("phone", [Android], indirect=True)
@pytest.mark.parametrize(
    ("sensor", "busy", "free"),
    [("phone_state", "ringing", "idle"), ("audio_mode", "in_communication", "normal")],
)
def test_android_does_not_speak_into_its_own_call(owner, phone, sensor, busy, free):
    phone.report(sensor, busy)
    entity_id = f"sensor.{phone.name.lower()}_{sensor}"
    expect(lambda: owner.client.state(entity_id), busy)
    owner.call("start_stretch", cues=LONG_CUES)
    first = phone.wait_for(TEXTS[0])

    phone.report(sensor, free)
    expect(lambda: owner.client.state(entity_id), free)
    phone.tap(first, "Skip")

    expect(lambda: phone.said, TEXTS[1:])


def test_a_stretch_is_skipped_and_stopped_from_its_buttons(owner, phone):
    events = owner.client.events("respite_event")
    owner.call("start_stretch", cues=LONG_CUES)

    phone.tap(phone.wait_for(TEXTS[0]), "Skip")
    second = phone.wait_for(TEXTS[1])
    assert owner.lamp == 70
    phone.tap(second, "Stop")

    expect(lambda: (events[-1]["type"], owner.lamp), ("stretch_ended", LAMP_AT_FIRST))
    expect(lambda: phone.messages, [])


def test_a_reminder_arrives_and_its_button_starts_a_stretch(owner, phone):
    reminder = owner.remind()

    push = phone.wait_for(reminder["message"])
    assert (reminder["channel"], phone.sounds) == ("silent", 1)
    assert owner.lamp == LAMP_AT_FIRST
    assert push["data"][phone.link_key] == f"/respite/{owner.entry_id}"
    assert push["data"]["channel"] == "Respite reminders"
    # The app reads it as a whole number.
    assert re.fullmatch(r"[1-9]\d*", str(push["data"]["timeout"]))

    phone.tap(push, "Stretch now")
    expect(
        lambda: [buttons(p) for p in list(phone.tray.values())],
        [["Skip", "Stop", "Pause"]],
    )


def test_on_a_sick_day_only_what_is_urgent_arrives(owner, phone):
    owner.call("start_rest")
    expect(lambda: owner.lamp, 25)

    owner.call("announce", message="The washing is done")
    owner.wait_for_notification("The washing is done")
    owner.call("announce", message="The door is open", urgent=True)
    urgent = phone.wait_for("The door is open")["data"]
    assert urgent["importance"] == "high"
    assert urgent["push"] == {"interruption-level": "time-sensitive"}
    assert (phone.messages, phone.sounds) == (["The door is open"], 1)

    owner.call("stop_rest")
    expect(lambda: owner.lamp, LAMP_AT_FIRST)


def test_announcements_arrive_side_by_side_with_tags_that_apple_takes(owner, phone):
    messages = ["The washing is done", "The parcel has come"]

    for message in messages:
        owner.call("announce", message=message)

    expect(lambda: (phone.messages, phone.refused), (messages, []))
    assert max(len(tag.encode()) for tag in phone.tray) <= LONGEST_APPLE_TAG


def test_an_announcement_that_the_relay_refuses_can_still_be_read(owner, phone):
    phone.is_over_quota = True
    owner.call("announce", message="The oven is on")
    wait_for(lambda: phone.refused, "the relay to refuse")

    # Once the next has arrived, Respite is done with the one that was refused.
    phone.is_over_quota = False
    owner.call("announce", message="The oven is off")
    phone.wait_for("The oven is off")

    assert phone.messages == ["The oven is off"]
    assert "The oven is on" in owner.notifications


def test_a_reminder_that_the_relay_refuses_can_still_be_read(owner, phone):
    phone.is_over_quota = True

    owner.wait_for_notification(owner.remind()["message"])

    assert (len(phone.refused), phone.messages) == (1, [])


def test_pushes_follow_a_phone_that_is_renamed(owner, phone):
    phone.rename(f"{phone.name} at work")

    phone.wait_for(owner.remind()["message"])

    assert owner.notifications == []


@pytest.mark.parametrize("through", ["the app", "a group"])
def test_a_sip_on_the_phone_is_neither_lost_nor_recorded(start_ha, background, through):
    config = CONFIG | {"mobile_app": {}, "recorder": {"commit_interval": 0}}
    ha = start_ha(config=config)
    phone = Android(background, ha.client)
    ha.client.add_person("Alex")
    ha.stop()
    group = {
        "platform": "group",
        "name": "mine",
        "services": [{"action": phone.action}],
    }
    with (ha.folder / "configuration.yaml").open("a") as file:
        file.write(f"notify: [{json.dumps(group)}]\n")
    ha.change_options(
        phone=phone.action if through == "the app" else "mine",
        hydration_channel="phone",
        hydration_hours=2 / 3600,
    )
    ha.start()

    ha.expected_in_log.append("Could not notify")
    phone.is_over_quota = True
    ha.client.command("respite/command", action="start_rest")
    ha.client.command("respite/command", action="check_on_me")
    wait_for(lambda: phone.refused, "the relay to refuse")
    phone.is_over_quota = False
    wait_for(lambda: phone.sounds >= 2, "two more pushes")
    arrived = phone.pushes[len(phone.refused) :][:2]
    assert [push["message"] for push in arrived] == [CHECK_IN, SIP]
    for push in arrived:
        phone.swipe(push)
    ha.client.command("respite/command", action="stop_rest")
    ha.client.call(f"notify.{phone.action}", message="A parcel has come")
    phone.swipe(phone.wait_for("A parcel has come"))
    ha.stop()

    with closing(sqlite3.connect(ha.folder / "home-assistant_v2.db")) as database:
        rows = [
            data for (data,) in database.execute("SELECT shared_data FROM event_data")
        ]
    assert sum("A parcel has come" in row for row in rows) == 2
    assert [row for row in rows if re.search("some water|feeling|_sip\\b", row)] == []
