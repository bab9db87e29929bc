"""Respite on ESPHome's firmware, with a real voice. The device itself is asked."""

import time

import pytest

from tests.live.peers.esphome import CANNOT_FETCH, RESUMES, SINGLE_PIPELINE, Device
from tests.live.resident import Resident
from tests.live.study import (
    CONFIG,
    CUES,
    LAMP,
    LAMP_AT_FIRST,
    STRETCH_LINES,
    add_room,
    expect,
)
from tests.live.wyoming_peer import running_peer

VOLUME = 57
QUESTION = "Stretch now?"
LONG_CUE = [{"text": "Reach up.", "seconds": 60}]
either_half = pytest.mark.parametrize("speaker", [Device.satellite, Device.player])


@pytest.fixture(scope="module")
def running_device(require, tmp_path_factory):
    require("ffmpeg")
    with Device(require("esphome-speaker"), tmp_path_factory.mktemp("desk")) as device:
        yield device


@pytest.fixture(scope="module")
def ha(running_device, start_shared_ha):
    return start_shared_ha(config=CONFIG)


@pytest.fixture(scope="module")
def study(ha, running_device, add_pico):
    add_pico(ha.client)
    running_device.add_to(ha.client)
    area = add_room(ha.client, "Study", LAMP, Device.satellite)
    return Resident(ha.client, "Alex", areas=[area], speaker=Device.satellite)


@pytest.fixture
def device(running_device, study):
    study.tidy()
    return running_device


@either_half
def test_a_stretch_is_spoken_and_the_music_resumes(study, device, speaker):
    device.put_on("playing", VOLUME)

    study.call("start_stretch", cues=CUES, speaker=speaker)
    expect(lambda: study.lamp, 70)

    assert device.lines(STRETCH_LINES) == [(t, "paused", 40) for t in STRETCH_LINES]
    expect(lambda: (*device.state, study.lamp), ("playing", VOLUME, LAMP_AT_FIRST))
    assert {"load", "STOP"}.isdisjoint(device.events)
    assert study.notifications == []


def test_a_stretch_keeps_the_music_paused_on_a_player_that_resumes(study, device):
    device.put_on("playing", VOLUME, RESUMES)

    study.call("start_stretch", cues=CUES, speaker=Device.player)

    assert device.lines(STRETCH_LINES) == [(t, "paused", 40) for t in STRETCH_LINES]
    expect(lambda: (*device.state, study.lamp), ("playing", VOLUME, LAMP_AT_FIRST))


@either_half
def test_a_sick_day_is_quiet_and_gives_the_volume_back(study, device, speaker):
    device.put_on("playing", VOLUME)
    line = "Got it. Rest up."

    study.call("start_rest", speaker=speaker)
    assert device.lines([line]) == [(line, "playing", 15)]
    expect(lambda: study.lamp, 25)

    device.turn_to(80)
    expect(lambda: device.state, ("playing", 20))

    study.call("stop_rest")
    expect(lambda: (*device.state, study.lamp), ("playing", VOLUME, LAMP_AT_FIRST))
    assert set(device.events) == {"volume", "clip sent", "clip began", "clip ended"}


@pytest.mark.parametrize(
    ("speaker", "quirk"),
    [(Device.satellite, None), (Device.player, None), (Device.player, RESUMES)],
)
def test_music_that_was_paused_is_paused_after_a_line(study, device, speaker, quirk):
    device.put_on("paused", VOLUME, quirk)
    line = "Got it. Rest up."

    study.call("start_rest", speaker=speaker)
    assert device.lines([line]) == [(line, "paused", 15)]
    expect(lambda: "resumed" in device.events, quirk == RESUMES)
    expect(lambda: device.state, ("paused", 15))

    study.call("stop_rest")
    expect(lambda: device.state, ("paused", VOLUME))
    assert "PLAY" not in device.events


@pytest.mark.parametrize("quirk", [None, SINGLE_PIPELINE])
def test_an_idle_player_is_idle_after_a_stretch(study, device, quirk):
    device.put_on("idle", VOLUME, quirk)
    lines = [line for line in STRETCH_LINES if line != CUES[1]["text"]]

    study.call("start_stretch", cues=CUES[:1], speaker=Device.player)

    # Told to pause, it would show as paused, with nothing to resume.
    assert device.lines(lines) == [(line, "idle", 40) for line in lines]
    expect(lambda: (*device.state, study.lamp), ("idle", VOLUME, LAMP_AT_FIRST))
    assert study.notifications == []


def test_a_cue_that_the_player_never_fetched_is_shown(ha, study, device):
    ha.expected_in_log.append(f"{Device.player} could not speak")
    device.put_on("playing", VOLUME, CANNOT_FETCH)

    study.call("start_stretch", cues=LONG_CUE, speaker=Device.player)
    study.wait_for_notification("Reach up.")
    assert "clip sent" in device.events

    study.call("stop_stretch")
    expect(lambda: (*device.state, study.lamp), ("playing", VOLUME, LAMP_AT_FIRST))


def test_a_reminder_is_spoken_over_the_music(study, device):
    device.put_on("playing", VOLUME)

    reminder = study.remind()

    line = reminder["message"]
    assert device.lines([line]) == [(line, "playing", VOLUME)]
    assert reminder["channel"] == "speech"
    assert device.events == ["clip sent", "clip began", "clip ended"]
    assert (study.lamp, study.notifications) == (LAMP_AT_FIRST, [])


def test_music_in_a_single_pipeline_is_left_to_play(study, device):
    # Just after a line, a player that names no media may be playing that line.
    time.sleep(3)
    device.put_on("playing", VOLUME, SINGLE_PIPELINE)

    study.call("start_stretch", cues=LONG_CUE)
    study.wait_for_notification("Reach up.")
    study.call("stop_stretch")
    expect(lambda: study.lamp, LAMP_AT_FIRST)

    # The player would drop the music for a line, and the satellite queue it behind.
    assert (device.events, device.state) == ([], ("playing", VOLUME))


@pytest.fixture(scope="module")
def ears(study):
    with running_peer() as peer:
        peer.add_pipeline(study.client)
        yield peer


@pytest.fixture
def speaker():
    return Device.satellite


@pytest.fixture
def asked(study, device, ears, speaker):
    """Someone else in the study, whose reminders are put as a question."""
    client = study.client
    bea = Resident(client, "Bea", speaker=speaker)
    client.set_options(
        bea.entry_id,
        {"next_step_id": "reminders"},
        {"first_minutes": 1, "reminder_channel": "ask"},
    )
    bea.call("set_profile", profile="balanced")
    yield bea
    client.rest("DELETE", f"/api/config/config_entries/entry/{bea.entry_id}")


def test_a_reminder_is_answered_with_no_wake_word(asked, device, ears):
    device.put_on("playing", VOLUME)
    ears.spoken = "Yes."

    lines = [asked.remind()["message"], QUESTION, "Standing for five minutes. Ready?"]

    assert [text for text, *_ in device.lines(lines)] == lines
    assert asked.client.state("switch.bea_stretch") == "on"
    asked.call("stop_stretch")
    expect(lambda: device.state, ("playing", VOLUME))


@either_half
def test_silence_is_no_answer_and_leaves_the_music_paused(asked, device, ears):
    device.put_on("paused", VOLUME, RESUMES)
    ears.spoken = ""

    lines = [asked.remind()["message"], QUESTION]
    asked.client.wait_for_state(Device.satellite, "listening")
    asked.client.wait_for_state(Device.satellite, "idle")

    assert device.lines(lines) == [(line, "paused", VOLUME) for line in lines]
    assert (device.state, asked.notifications) == (("paused", VOLUME), [])


def test_an_urgent_line_ends_the_listening(asked, device, ears):
    device.put_on("idle", VOLUME)
    ears.spoken = "Yes."

    lines = [asked.remind()["message"], QUESTION, "Smoke in the kitchen."]
    asked.client.wait_for_state(Device.satellite, "listening")
    asked.call("announce", message=lines[-1], urgent=True)

    assert [text for text, *_ in device.lines(lines)] == lines
    assert asked.client.state("switch.bea_stretch") == "off"


def test_a_meeting_closes_the_microphone(asked, device, ears):
    device.put_on("idle", VOLUME)
    ears.spoken = "Yes."

    asked.remind()
    asked.client.wait_for_state(Device.satellite, "listening")
    asked.call("set_work_state", state="meeting")

    def steps():
        client = asked.client
        pipeline = client.command("assist_pipeline/pipeline/list")["preferred_pipeline"]
        debug = "assist_pipeline/pipeline_debug"
        runs = client.command(f"{debug}/list", pipeline_id=pipeline)["pipeline_runs"]
        last = {"pipeline_id": pipeline, "pipeline_run_id": runs[-1]["pipeline_run_id"]}
        return [e["type"] for e in client.command(f"{debug}/get", **last)["events"]]

    expect(steps, ["run-start", "stt-start", "run-end"])
