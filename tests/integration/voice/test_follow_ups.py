"""What can be said during a sick day."""

import pytest

from tests.integration.fakes import Calendar

OFFER = "Want me to read your calendar so you can cancel things?"


@pytest.fixture
async def calendar(home, office):
    """Give Aki a calendar, and start a sick day."""
    calendar = await home.add(Calendar())
    entry = office.aki
    options = {**entry.options, "meeting": [calendar.entity_id]}
    home.hass.config_entries.async_update_entry(entry, options=options)
    await home.reload(entry)
    await home.call("start_rest")
    return calendar


async def test_they_are_not_ours_on_other_days(office, say):
    for sentence in (
        "what should I take",
        "check on me",
        "extend my sick day",
        "clear my calendar",
        "read my calendar",
    ):
        assert await say(sentence, office.satellite) is None, sentence


async def test_medical_advice_is_refused(calendar, say):
    assert (
        await say("what should I take")
        == "I can't give medical advice. Check with a clinician."
    )
    assert await say("何を飲めばいい") == "医療相談には応じられません。"


async def test_check_on_me(home, office, calendar, say):
    await say("様子を見て")
    await home.clock.advance(hours=4, seconds=10)
    assert office.satellite.said[1:] == ["How are you feeling?", "Sip some water."]


async def test_extending(home, calendar, say, status):
    await say("extend quiet hours")
    await say("extend my sick day by 3 hours")
    await home.clock.advance(hours=12, minutes=59)
    assert (await status())["resting"]
    await home.clock.advance(minutes=1)
    assert not (await status())["resting"]


async def test_the_offer_reads_the_rest_of_today(home, office, calendar, say):
    await calendar.add_event("07:00", "08:00", "Over")
    await calendar.add_event("14:30", "15:00", "{title} <b>{{ 1 }}")
    await calendar.add_event("08:30", "09:30", "Stand-up")
    await calendar.add_event("2026-03-03 08:00", "2026-03-03 09:00", "Tomorrow")
    await calendar.add_all_day(summary="Launch")

    assert await say("cancel my meetings", office.satellite) == OFFER
    await home.clock.advance(59)
    assert await say("Yes, please.", office.satellite) == (
        "Left today: Launch, all day; Stand-up, now; {title} <b>{{ 1 }} at 14:30."
    )
    assert await say("yes", office.satellite) is None
    assert {call.action for call in calendar.calls} <= {"get_events"}


async def test_the_offer_lapses_and_stays_on_its_device(
    home, office, kitchen, calendar, say
):
    await say("clear my calendar", office.satellite)
    assert await say("yes", kitchen) is None
    await home.clock.advance(61)
    assert await say("yes", office.satellite) is None
    assert await say("read my calendar") == "Nothing else is on your calendar today."


async def test_the_offer_can_be_declined(calendar, say):
    await say("clear my calendar")
    assert await say("No thanks") == "Okay."
    assert await say("yes") is None


async def test_a_failing_calendar_is_not_called_empty(calendar, say):
    calendar.fails = True
    assert await say("read my calendar") == "I couldn't read your calendar."


async def test_with_no_calendar(home, office, say):
    await home.call("start_rest")
    assert await say("read my calendar") == "No calendar is set up for you in Respite."


async def test_extending_says_how_much_was_really_added(home, office, say):
    await home.call("start_rest", duration={"hours": 71})
    assert await say("extend quiet hours by 5 hours") == "Quiet for 1 hour more."
    assert await say("extend quiet hours") == "That is as long as it can be."
