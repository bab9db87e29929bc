"""A call in the room, whoever's it is."""

from homeassistant.components import conversation
from homeassistant.core import Context
import pytest

from tests.integration.fakes import Calendar, Player, Satellite, Signal
from tests.integration.rest.words import SIP


async def ask_aloud(home, satellite):
    await home.set_up("conversation")
    result = await home.clock.run(
        conversation.async_converse(
            home.hass,
            "Start a stretch break",
            None,
            Context(),
            "en",
            device_id=satellite.device_id,
            satellite_id=satellite.entity_id,
        )
    )
    return result.response.speech.get("plain", {}).get("speech", "")


@pytest.mark.parametrize("whose", ["own", "anothers"])
@pytest.mark.parametrize("restart", [False, True])
async def test_a_stretch_during_a_call_is_silent(
    home, clock, move_in, office, studio, phone, connect, whose, restart
):
    aki = await move_in("Aki", office, phone=phone.action)
    await move_in("Ben", studio, areas=["office"])
    await office.speaker.by_hand(state="playing")
    await (office if whose == "own" else studio).microphone.set("on")
    await clock.advance(minutes=1)

    await home.call("start_stretch", aki)
    card = connect()
    await card.ask("subscribe", config_entry_id=aki)
    if restart:
        await home.restart()
    await clock.advance(minutes=6)

    cues = [cue["message"] for cue in home.events("stretch_cue")]
    assert (len(cues), phone.messages) == (7, cues)
    assert card.views[0]["stretch"]["message"] == cues[0]
    assert (home.heard, office.speaker.calls) == ([], [])
    assert home.events("stretch_ended")[0]["reason"] == "finished"


async def test_it_stays_silent_when_the_call_ends(home, clock, move_in, office):
    await move_in("Aki", office)
    await office.microphone.set("on")
    await home.call("start_stretch")

    await office.microphone.set("off")
    await clock.advance(minutes=6)

    assert office.speaker.calls == []


async def test_a_call_in_the_next_room_changes_nothing(
    home, clock, move_in, office, studio
):
    aki = await move_in("Aki", office)
    await move_in("Ben", studio)
    await studio.microphone.set("on")

    await home.call("start_stretch", aki)
    await clock.advance(minutes=6)

    assert (len(office.speaker.said), studio.calls) == (9, [])


async def test_the_one_on_the_call_may_ask_for_it_aloud(home, clock, move_in, office):
    satellite = await home.add(Satellite("puck"))
    await move_in("Aki", office)
    await office.microphone.set("on")

    assert await ask_aloud(home, satellite) == "Standing for five minutes. Ready?"
    await clock.advance(minutes=6)

    assert len(home.heard) == 8


async def test_nobody_else_may(home, clock, move_in, office, studio):
    satellite = await home.add(Satellite("puck"))
    await move_in("Aki", office, speaker=satellite)
    await move_in("Ben", studio, areas=["office", "studio"])
    await studio.microphone.set("on")

    assert await ask_aloud(home, satellite) == ""
    await clock.advance(minutes=6)

    assert (home.heard, len(home.events("stretch_cue"))) == ([], 7)


@pytest.mark.parametrize(
    "gap",
    [
        "dropout, restart",
        "dropout, power cut",
        "dropout, reload",
        "restart",
        "power cut",
    ],
)
async def test_a_calls_grace_outlives_a_restart(home, clock, move_in, office, gap):
    aki = await move_in("Aki", office)
    await office.microphone.set("on")
    await clock.advance(minutes=10)

    if "dropout" in gap:
        await office.microphone.drop_out()
        await clock.advance(minutes=1)
    office.microphone.available = False
    if "reload" in gap:
        await home.reload(aki)
    else:
        await (home.restart if "restart" in gap else home.power_cut)()

    await clock.until(15 * 60 - 10)
    await home.call("announce", message="Too soon.")
    await clock.advance(20)
    await home.call("announce", message="Now.")
    await clock.advance(20)
    assert office.speaker.said == ["Now."]


@pytest.mark.parametrize("on_call", [True, False])
@pytest.mark.parametrize("outage", [False, True])
@pytest.mark.parametrize("speaker", [False, True])
async def test_music_does_not_resume_into_anothers_call(
    home, clock, move_in, office, studio, on_call, outage, speaker
):
    chosen = office.speaker if speaker else None
    aki = await move_in("Aki", office, areas=["office"], speaker=chosen)
    await move_in("Ben", studio, areas=["office"])
    radio = await home.add(Player("radio", state="playing"))
    await home.call("start_stretch", aki)
    await clock.advance(minutes=1)

    await studio.microphone.set("on" if on_call else "off")
    await clock.advance(minutes=3)
    if outage:
        await home.restart(minutes=2)
    await clock.advance(minutes=3)

    assert radio.state == ("paused" if on_call else "playing")


async def test_a_call_before_a_long_outage_is_over(home, clock, move_in, office):
    await move_in("Aki", office)
    await office.microphone.set("on")
    await clock.advance(minutes=10)
    office.microphone.available = False

    await home.power_cut(hours=10)
    await home.call("announce", message="Hello.")

    assert office.speaker.said == ["Hello."]


async def test_a_call_whose_sensor_is_lost_is_not_said_to_be_over(
    home, clock, move_in, office
):
    await move_in("Aki", office)
    await office.chair.set("on")
    await office.microphone.set("on")
    await clock.advance(minutes=55)

    await office.microphone.drop_out()
    await clock.advance(minutes=10)

    assert [each["category"] for each in home.events("reminder")] == ["minimal"]


@pytest.fixture
async def calendar(home):
    calendar = await home.add(Calendar())
    await calendar.add_event("09:02", "12:00")
    return calendar


@pytest.mark.parametrize(("chair", "spoken"), [("on", 0), ("off", 3)])
async def test_nothing_unasked_is_spoken_into_a_calendars_meeting(
    home, clock, move_in, office, studio, calendar, chair, spoken
):
    aki = await move_in("Aki", office, meeting=[calendar])
    ben = await move_in("Ben", studio, speaker=office.speaker)
    await office.chair.set(chair)
    await studio.chair.set("on")
    await clock.advance(minutes=10)

    for person in (aki, ben):
        await home.call("announce", person, message="The washing is done.")
    await clock.advance(minutes=45)

    assert (len(office.speaker.said), len(home.notifications)) == (spoken, 3 - spoken)


async def test_a_calendars_meeting_stops_no_stretch_and_no_sip(
    home, clock, move_in, office, calendar
):
    await move_in("Aki", office, meeting=[calendar])
    await office.chair.set("on")

    await home.call("start_stretch")
    await clock.advance(minutes=6)
    assert len(office.speaker.said) == 9

    await home.call("start_rest")
    await clock.advance(minutes=121)
    assert office.speaker.said[-1] == SIP


@pytest.mark.parametrize(("chair", "spoken"), [("on", 0), (None, 0), ("off", 1)])
async def test_a_stuck_position_lets_nothing_into_a_call(
    home, clock, move_in, office, studio, chair, spoken
):
    position = await home.add(Signal("person.aki", "not_home"))
    await move_in("Aki", office, person=position, seat=[office.chair] if chair else [])
    await move_in("Ben", studio, speaker=office.speaker)
    await clock.advance(hours=3)

    await studio.chair.set("on")
    await office.chair.set(chair or "off")
    await office.microphone.set("on")
    await clock.advance(minutes=55)

    assert (len(home.events("reminder")), len(office.speaker.said)) == (1, spoken)


@pytest.mark.parametrize(("work_end", "said"), [("17:00", []), ("09:05", ["Door."])])
async def test_with_no_sensor_a_meeting_counts_in_work_hours_even_in_a_pause(
    home, clock, move_in, office, calendar, work_end, said
):
    hours = {"work_start": "08:00", "work_end": work_end, "assume_breaks": True}
    await move_in("Aki", office, seat=[], meeting=[calendar], **hours)
    await home.call("pause_reminders")
    await clock.advance(minutes=10)

    await home.call("announce", message="Door.")

    assert office.speaker.said == said


async def test_a_housemates_calendar_stops_no_sip(
    home, clock, move_in, office, studio, calendar
):
    await move_in("Aki", office, meeting=[calendar])
    ben = await move_in("Ben", studio, speaker=office.speaker)
    await office.chair.set("on")

    await home.call("start_rest", ben)
    await clock.advance(minutes=121)

    assert office.speaker.said[-1] == SIP


@pytest.mark.parametrize("doubt", ["a stuck position", "a radar that blinks"])
async def test_a_doubtful_absence_lets_nothing_into_a_meeting(
    home, clock, move_in, office, calendar, doubt
):
    is_stuck = "position" in doubt
    position = await home.add(Signal("person.aki", "not_home" if is_stuck else "home"))
    await move_in("Aki", office, meeting=[calendar], person=position)
    await office.chair.set("on")
    await clock.advance(minutes=45)

    await office.chair.set("on" if is_stuck else "off")
    await home.call("announce", message="Door.")

    assert office.speaker.said == []


async def test_a_position_stays_stuck_through_a_restart(home, clock, move_in, office):
    position = await home.add(Signal("person.aki", "not_home"))
    await move_in("Aki", office, person=position)
    await clock.advance(hours=3)
    await office.chair.set("on")
    await office.microphone.set("on")
    await clock.advance(minutes=20)
    await office.microphone.set("off")

    await home.restart(devices_late=20)
    await clock.until(290 * 60)

    assert [each["at"] / 60 for each in home.events("reminder")] == [230, 255, 280]
    assert home.events("break") == []
