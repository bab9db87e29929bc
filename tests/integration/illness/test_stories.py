"""Whole days, line by line."""

from homeassistant.helpers import entity_registry as er

from .conftest import view_of


async def test_three_days_of_flu(
    home, clock, aki, office, bedroom, phone, say, connect, transcript
):
    card = connect()
    await bedroom.lamp.by_hand(on=False)
    await clock.until("09:30")
    [suggested] = [r for r in (await view_of(card, aki))["rooms"] if r["suggested"]]
    await card.ask("command", action="start_rest", data={"room": suggested["id"]})
    await clock.until("12:00")
    napping = await say("I'm going to take a nap", bedroom.satellite)
    assert napping == "Quiet until 15:00."

    await clock.until("2026-03-03 09:10")
    await phone.tap(1)
    await clock.until("17:00")
    assert await say("I'm still sick", bedroom.satellite) == "Got it. Rest up."
    await clock.until("21:00")
    assert (
        await say("I'm going to sleep", bedroom.satellite)
        == "Quiet until 7:00 tomorrow."
    )
    await clock.until("03:00")
    await bedroom.lamp.by_hand(on=True, brightness=255)
    await clock.advance(5)
    assert bedroom.lamp.brightness == 64
    await bedroom.lamp.by_hand(on=False)

    await clock.until("2026-03-05 09:20")
    await phone.tap(0)
    await clock.until("10:30")

    assert transcript() == [
        "Mon 09:30 bedroom: Got it. Rest up.",
        "Mon 11:30 bedroom: Sip some water.",
        "Mon 15:30 bedroom: Sip some water.",
        "Tue 09:00 phone: Are you back at your desk today?",
        "Tue 09:10 bedroom: Got it. Rest up.",
        "Tue 11:10 bedroom: Sip some water.",
        "Tue 13:10 bedroom: Sip some water.",
        "Tue 15:10 bedroom: Sip some water.",
        "Tue 17:10 bedroom: Sip some water.",
        "Tue 19:10 bedroom: Sip some water.",
        "Wed 09:00 phone: Are you back at your desk today?",
        "Thu 09:00 phone: Are you back at your desk today?",
        "Thu 10:10 office: Time for a break.",
    ]
    assert (phone.showing, office.lamp.brightness) == ([], 200)
    await bedroom.lamp.by_hand(on=True)
    assert (bedroom.lamp.brightness, bedroom.satellite.player.volume) == (255, 0.5)


async def test_a_working_day_with_an_ill_child(
    home, clock, aki, mia, office, nursery, phone, say, connect, transcript
):
    er.async_get(home.hass).async_update_entity(
        "switch.mia_quiet_hours", aliases=["my daughter"]
    )
    await clock.until("09:05")
    assert await say("my daughter is sick", office.satellite) == "Got it. Rest up."
    assert (nursery.lamp.brightness, office.lamp.brightness) == (64, 200)

    await clock.until("11:30")
    card = connect()
    [child] = (await view_of(card, aki))["looked_after"]
    assert (child["name"], child["resting"]) == ("Mia", True)
    await card.ask(
        "command", config_entry_id=mia, action="send_sips", data={"phone": phone.action}
    )
    await clock.until("13:30")
    assert await say("Mia is asleep", office.satellite) == "Quiet until 16:30."
    await clock.until("14:45")
    assert await say("Mia is awake", office.satellite) == "Okay."
    await clock.until("16:00")
    assert await say("Mia is feeling better", office.satellite)
    await clock.until("18:00")

    assert transcript() == [
        "Mon 09:50 office: Time for a break.",
        "Mon 10:40 office: This might be a nice moment for a break.",
        "Mon 11:05 mias_room: Sip some water.",
        "Mon 11:30 office: Roll your shoulders back, slowly, for three breaths.",
        "Mon 12:20 office: Finish your thought, then take a little time for yourself.",
        "Mon 13:05 phone: Offer Mia some water.",
        "Mon 13:10 office: A short pause.",
        "Mon 14:00 office: How about a few minutes away from the desk?",
        "Mon 14:50 office: Reach toward the ceiling, then let your arms float down.",
        "Mon 15:05 phone: Offer Mia some water.",
        "Mon 15:40 office: Your work will keep. Have a breather.",
        "Mon 16:30 office: Time to move.",
    ]
    assert (office.lamp.calls, nursery.lamp.brightness) == ([], 200)
    assert phone.showing == []
