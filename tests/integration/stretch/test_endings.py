"""A stretch that is stopped, interrupted by a call, or outlives Home Assistant."""

import pytest

from tests.integration.fakes import Calendar
from tests.integration.fakes.script import CLOSING, CUES, OPENING, script

pytestmark = pytest.mark.usefixtures("aki")
OUTAGES = ["restart", "power_cut"]


def reasons(home):
    return [event["reason"] for event in home.events("stretch_ended")]


async def test_stopping_early(home, clock, speaker, lamp):
    await home.call("start_stretch")
    await clock.until(60)
    await home.call("stop_stretch")

    assert (speaker.heard[-1].at, speaker.said[-1]) == (60, "Okay.")
    await clock.until(63)
    assert (speaker.volume, speaker.state) == (0.4, "paused")
    await clock.until(64)
    assert (speaker.volume, speaker.state, lamp.brightness) == (0.2, "playing", 50)

    await clock.advance(minutes=10)
    assert speaker.said == [OPENING, *CUES[:2], "Okay."]
    assert reasons(home) == ["stopped"]


async def test_stopping_lets_a_line_end_and_drops_the_queued(home, clock, speaker):
    await home.call("start_stretch")
    await clock.until(1)
    await home.call("stop_stretch")
    await clock.advance(minutes=1)

    assert [(h.at, h.text, h.cut_off) for h in speaker.heard] == [
        (0, OPENING, False),
        (4, "Okay.", False),
    ]


@pytest.mark.parametrize("action", ["stop_stretch", "skip_cue"])
async def test_with_nothing_running_nothing_happens(home, action):
    await home.call(action)
    assert (home.calls, home.events()) == ([], [])


async def test_the_switch_starts_and_stops_it(home, clock, speaker):
    await home.call("switch.turn_on", entity_id="switch.aki_stretch")
    await clock.until(30)
    await home.call("switch.turn_off", entity_id="switch.aki_stretch")
    assert speaker.said == [OPENING, CUES[0], "Okay."]


async def test_starting_during_the_last_line_of_another(home, clock, speaker, lamp):
    await home.call("start_stretch")
    await clock.until(301)
    await home.call("start_stretch")
    await clock.until(400)
    assert (speaker.volume, speaker.state, lamp.brightness) == (0.4, "paused", 178)

    await clock.advance(minutes=10)
    assert speaker.said == script() * 2
    assert {(line.volume, line.cut_off) for line in speaker.heard} == {(0.4, False)}
    assert (speaker.volume, speaker.state, lamp.brightness) == (0.2, "playing", 50)


async def test_a_call_ends_it_in_silence(home, clock, speaker, lamp, microphone):
    await home.call("start_stretch")
    await clock.until(60)
    await microphone.set("on")
    assert (speaker.volume, lamp.brightness, reasons(home)) == (0.2, 50, ["call"])

    await clock.advance(minutes=10)
    await microphone.set("off")
    await clock.advance(minutes=10)
    assert (speaker.said, speaker.state) == ([OPENING, *CUES[:2]], "paused")


async def test_a_call_silences_a_cue_that_is_queued(home, clock, speaker, microphone):
    await home.call("start_stretch")
    await clock.until(1)
    await microphone.set("on")
    await clock.advance(minutes=1)
    assert speaker.said == [OPENING]


async def test_a_call_during_the_last_line_keeps_the_music_off(
    home, clock, speaker, microphone
):
    await home.call("start_stretch")
    await clock.until(301)
    await microphone.set("on")
    await clock.advance(minutes=1)
    assert (speaker.volume, speaker.state) == (0.2, "paused")


async def test_a_calendar_meeting_is_no_call(home, clock, aki):
    calendar = await home.add(Calendar())
    await calendar.add_event("09:01", "10:00")
    options = {**aki.options, "meeting": [calendar.entity_id]}
    home.hass.config_entries.async_update_entry(aki, options=options)
    await home.reload(aki)
    await home.call("start_stretch")
    await clock.advance(minutes=6)
    assert reasons(home) == ["finished"]


@pytest.mark.parametrize("outage", OUTAGES)
async def test_after_an_outage_the_next_cue_ahead(home, clock, speaker, lamp, outage):
    await home.call("start_stretch")
    await clock.until(60)
    await getattr(home, outage)(seconds=90)
    await clock.advance(minutes=10)

    assert speaker.said == [OPENING, *CUES[:2], *CUES[4:], CLOSING]
    assert [line.at for line in speaker.heard] == [0, 4, 45, 180, 225, 270, 300]
    assert (speaker.volume, speaker.state, lamp.brightness) == (0.2, "playing", 50)


@pytest.mark.parametrize("outage", OUTAGES)
@pytest.mark.parametrize("devices_late", [0, 20])
async def test_past_its_end_things_go_back_in_silence(
    home, clock, speaker, lamp, outage, devices_late
):
    await home.call("start_stretch")
    await clock.until(60)
    await getattr(home, outage)(seconds=241, devices_late=devices_late)
    await clock.advance(minutes=1)

    assert (speaker.said, home.notified) == ([OPENING, *CUES[:2]], [])
    assert (speaker.volume, lamp.brightness) == (0.2, 50)
    assert home.state("switch.aki_stretch") == "off"


@pytest.mark.parametrize("outage", OUTAGES)
async def test_an_outage_during_the_last_line(home, clock, speaker, lamp, outage):
    await home.call("start_stretch")
    await clock.until(301)
    await getattr(home, outage)(seconds=30)
    await clock.advance(minutes=1)

    assert (speaker.said, reasons(home)) == (script(), ["finished"])
    assert (speaker.volume, lamp.brightness) == (0.2, 50)


async def test_own_cues_survive_a_power_cut(home, clock, speaker):
    cues = [{"text": text, "seconds": 60} for text in ("One.", "Two.")]
    await home.call("start_stretch", cues=cues)
    await clock.until(10)
    await home.power_cut(seconds=30)
    await clock.advance(minutes=5)
    assert speaker.said[1:] == ["One.", "Two.", CLOSING]


@pytest.mark.parametrize("second", [1, 44, 45, 46, 301])
async def test_a_reload_interrupts_nothing(home, clock, aki, speaker, lamp, second):
    await home.call("start_stretch")
    await clock.until(second)
    await home.reload(aki)
    await clock.advance(minutes=10)

    assert speaker.said == script()
    assert [line.at for line in speaker.heard] == [
        0,
        4,
        45,
        90,
        135,
        180,
        225,
        270,
        300,
    ]
    assert not any(line.cut_off or line.volume_changed for line in speaker.heard)
    assert (speaker.volume, speaker.state, lamp.brightness) == (0.2, "playing", 50)


async def test_a_renamed_speaker_goes_on_speaking(home, clock, speaker):
    await home.call("start_stretch")
    await clock.until(60)
    await home.rename(speaker, "media_player.desk")
    await clock.advance(minutes=10)
    assert (speaker.said, speaker.volume) == (script(), 0.2)


async def test_removing_the_person_drops_their_lines(home, clock, aki, speaker, lamp):
    await home.call("start_stretch")
    await clock.until(1)
    await clock.run(home.hass.config_entries.async_remove(aki.entry_id))
    await clock.advance(minutes=10)
    assert (speaker.said, speaker.volume, lamp.brightness) == ([OPENING], 0.2, 50)


async def test_the_backstop_holds_when_the_speaker_hangs(home, clock, speaker, lamp):
    await home.call("start_stretch")
    await clock.until(60)
    speaker.hangs = True
    await clock.until(300)
    assert reasons(home) == ["finished"]

    await clock.until(330)
    assert lamp.brightness == 50


async def test_an_automation_may_stop_it_as_it_starts(home, clock, speaker, lamp):
    trigger = {
        "trigger": "event",
        "event_type": "respite_event",
        "event_data": {"type": "stretch_started"},
    }
    automation = {"triggers": trigger, "actions": {"action": "respite.stop_stretch"}}
    await home.set_up("automation", {"automation": automation})
    await home.call("start_stretch")
    await clock.advance(minutes=10)

    assert (speaker.said[-1], reasons(home)) == ("Okay.", ["stopped"])
    assert CUES[0] not in speaker.said
    assert (speaker.volume, speaker.state, lamp.brightness) == (0.2, "playing", 50)


async def test_past_its_end_no_music_resumes_into_a_call(
    home, clock, speaker, microphone
):
    await home.call("start_stretch")
    await clock.until(60)
    entry = home.hass.config_entries.async_entries("respite")[0]
    await clock.run(home.hass.config_entries.async_unload(entry.entry_id))
    await clock.until(330)
    await microphone.set("on")
    await clock.run(home.hass.config_entries.async_setup(entry.entry_id))
    await clock.advance(minutes=1)

    assert (speaker.volume, speaker.state) == (0.2, "paused")


async def test_music_does_not_resume_into_a_call_after_an_outage(
    home, speaker, microphone
):
    await home.call("start_stretch")
    microphone.state = "on"

    await home.restart(minutes=6)

    assert speaker.state == "paused"


@pytest.mark.parametrize(("minutes", "state"), [(1, "playing"), (5, "paused")])
async def test_a_restart_during_the_closing_line(home, clock, speaker, minutes, state):
    await home.call("start_stretch")
    await clock.until(301)
    await home.restart(minutes=minutes)
    assert (speaker.state, speaker.volume) == (state, 0.2)
