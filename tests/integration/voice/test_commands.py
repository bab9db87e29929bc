"""What spoken commands do, and what Assist answers."""

import pytest

from tests.integration.fakes import Light

OPENING = "Standing for five minutes. Ready?"


async def test_a_stretch_happens_where_it_was_heard(home, office, kitchen, say):
    spot = await home.add(Light("spot", area="kitchen", brightness=50))

    await kitchen.set_state("processing")
    assert await say("stretch break", kitchen) == OPENING
    assert kitchen.player.volume == 0.4
    assert (spot.brightness, office.lamp.brightness) == (178, 100)

    await kitchen.reply(OPENING)
    await home.clock.advance(20)
    assert kitchen.said == [OPENING, home.events("stretch_cue")[0]["message"]]
    assert not any(line.cut_off for line in kitchen.heard)
    assert office.satellite.said == []


async def test_a_device_alone_is_enough_to_find_the_speaker(home, office, kitchen, say):
    await say("stretch break", device_id=kitchen.device_id)
    await home.clock.advance(50)
    assert len(kitchen.said) == 2


@pytest.mark.parametrize(
    ("sentence", "seconds", "cues"),
    [
        ("start a quick stretch", 120, 4),
        ("let's stretch for two minutes", 120, 4),
        ("let's stretch for five minutes", 300, 7),
    ],
)
async def test_the_sentence_picks_the_routine(
    home, office, say, sentence, seconds, cues
):
    await say(sentence)
    await home.clock.advance(400)
    assert home.events("stretch_ended")[0]["at"] == pytest.approx(seconds, abs=2)
    assert len(home.events("stretch_cue")) == cues


async def test_a_running_stretch_is_skipped_and_stopped(home, office, say):
    assert await say("stop the stretch") == "No stretch is running."
    await say("stretch break")
    assert await say("stretch break") == "A stretch is already running."
    await say("next stretch")
    assert await say("I'm done stretching") == "Okay."
    assert [event["type"] for event in home.events()] == [
        "stretch_started",
        "stretch_cue",
        "stretch_cue",
        "stretch_ended",
    ]


async def test_replies_and_routines_use_the_language_of_the_sentence(home, office, say):
    reply = await say("風邪ひいた", office.satellite, language="en")
    assert reply == "お大事に。ゆっくりして。"
    await home.clock.advance(hours=2, seconds=10)
    assert office.satellite.said == ["水、一口飲んで。"]
    assert await say("我好多了", language="de") == "好的，一切照常。"


async def test_a_chosen_language_governs_the_routine_but_not_the_reply(
    home, office, say
):
    await home.add_person("Yui", speaker=office.satellite, language="ja")
    assert await say("this is Yui, I'm sick", office.satellite) == "Got it. Rest up."
    await home.clock.advance(hours=2, seconds=10)
    assert "水、一口飲んで。" in office.satellite.said


@pytest.mark.parametrize(
    ("sentence", "reply", "entity", "state"),
    [
        (
            "I'm in a meeting",
            "Okay. Reminders will wait. That's for 1 hour.",
            "select.aki_work_state",
            "meeting",
        ),
        ("勉強中", "勉強に合わせてお知らせします。", "select.aki_work_state", "study"),
        (
            "switch to the gentle profile",
            "Switched to the gentle profile.",
            "select.aki_profile",
            "gentle",
        ),
        (
            "pause reminders",
            "Reminders are paused until you resume them.",
            "sensor.aki_status",
            "paused",
        ),
        ("暂停提醒一个半小时", "提醒暂停1小时30分钟。", "sensor.aki_status", "paused"),
        (
            "no reminders today",
            "No more reminders today.",
            "sensor.aki_status",
            "day_off",
        ),
        (
            "snooze the reminder",
            "No reminder for at least 10 minutes.",
            "sensor.aki_status",
            "snoozed",
        ),
        (
            "I just took a break",
            "Noted. The count starts again.",
            "sensor.aki_breaks_today",
            "1",
        ),
        ("start quiet hours", "Quiet for 8 hours.", "switch.aki_quiet_hours", "on"),
    ],
)
async def test_controls(home, office, say, sentence, reply, entity, state):
    await home.clock.advance(minutes=10)
    assert await say(sentence) == reply
    assert home.state(entity) == state


async def test_a_pause_lasts_as_long_as_was_said(home, office, say):
    reply = await say("pause reminders for an hour and one minute")
    assert reply == "Reminders are paused for 1 hour 1 minute."
    await home.clock.advance(minutes=60)
    assert home.state("sensor.aki_status") == "paused"
    await home.clock.advance(minutes=1)
    assert home.state("sensor.aki_status") == "counting"


async def test_a_duration_out_of_range_changes_nothing(home, office, say):
    for sentence, limit in [
        ("pause reminders for 0 minutes", "30 days"),
        ("pause reminders for 5 weeks", "30 days"),
        (f"pause reminders for {'9' * 99} days", "30 days"),
        ("start quiet hours for 73 hours", "3 days"),
    ]:
        assert (
            await say(sentence)
            == f"That length of time won't work. The most is {limit}."
        )
        assert home.state("sensor.aki_status") == "counting"


async def test_sitting_time(home, office, say):
    question = "how long have I been sitting"
    assert await say(question) == "You sat down less than a minute ago."
    await home.clock.advance(minutes=62)
    assert await say(question) == "You've been sitting for 1 hour 2 minutes."
    assert await say("何分座ってる") == "座り始めて1時間2分です。"
    await office.chair.set("off")
    await home.clock.advance(minutes=3)
    assert await say(question) == "I'm not counting a sit right now."


async def test_quiet_hours_shorten_replies(home, office, say):
    await home.clock.advance(minutes=5)
    await home.call("start_quiet_hours")
    assert await say("how long have I been sitting") == "5 minutes."
    assert await say("pause reminders for 30 seconds") == "Paused for 30 seconds."
    await say("stop quiet hours")
    assert (
        await say("pause reminders for 30 seconds")
        == "Reminders are paused for 30 seconds."
    )


async def test_with_no_sensor_the_time_is_only_a_count(home, say):
    await home.add_person(work_start="09:00", work_end="17:00")
    await home.clock.advance(minutes=20)

    reply = await say("how long have I been sitting")

    assert reply == "I can't see your desk. My count is at 20 minutes."
