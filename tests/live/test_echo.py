"""Respite on an Echo, in a home with no voice of its own. Amazon's mock is asked."""

from xml.etree import ElementTree as ET

import pytest

from harness import RESPITE, wait_for
from harness.client import CommandError
from tests.live.peers import echo as amazon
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

# 0.57 is one of the levels that truncating turns into the percent below.
VOLUME = 57
KITCHEN_VOLUME = 30
SET_VOLUME = "Alexa.DeviceControls.Volume"


@pytest.fixture(scope="module")
def client(start_shared_ha):
    components = [RESPITE, amazon.FAKE_AMAZON]
    ha = start_shared_ha(components=components, config=CONFIG | amazon.CONFIG)
    assert ha.client.command("tts/engine/list")["providers"] == []
    return ha.client


@pytest.fixture(scope="module")
def echoes(client):
    return amazon.add_account(client)


@pytest.fixture(scope="module")
def study(client, echoes):
    add_room(client, "Dining room", echoes[1].player)
    speaker = echoes[0].player
    study = add_room(client, "Study", LAMP, speaker)
    return Resident(client, "Alex", areas=[study], speaker=speaker)


@pytest.fixture
def echo(study, echoes):
    study.tidy()
    echoes[0].use_by_hand("playing", VOLUME)
    return echoes[0]


@pytest.fixture
def kitchen(echo, echoes):
    echoes[1].use_by_hand("playing", KITCHEN_VOLUME)
    return echoes[1]


@pytest.fixture(scope="module")
def sam(client, study):
    """Return the action data for someone whose room holds the multi-room group."""
    form = {"name": "Sam", "areas": [add_room(client, "Hall", amazon.GROUP)]}
    return {"config_entry_id": client.add_person(**form)}


def test_a_stretch_is_spoken_without_a_chime_and_the_music_resumes(
    study, echo, kitchen
):
    study.call("start_stretch", cues=CUES)
    expect(lambda: study.lamp, 70)

    expect(lambda: echo.lines, [(line, "paused", 40) for line in STRETCH_LINES])
    expect(lambda: (*echo.state, study.lamp), ("playing", VOLUME, LAMP_AT_FIRST))
    assert echo.asked == {amazon.SPEAK, SET_VOLUME, "PauseCommand", "PlayCommand"}
    assert kitchen.asked == set()
    assert study.notifications == []
    assert study.client.command("repairs/list_issues")["issues"] == []


def test_a_sick_day_is_quiet_and_gives_the_volume_back(study, echo, kitchen):
    study.call("start_rest")
    expect(lambda: echo.lines, [("Got it. Rest up.", "playing", 15)])
    expect(lambda: study.lamp, 25)
    expect(lambda: kitchen.state, ("playing", 15))

    echo.use_by_hand("playing", 80)
    expect(lambda: echo.state, ("playing", 20))

    study.call("stop_rest")
    expect(lambda: (*echo.state, study.lamp), ("playing", VOLUME, LAMP_AT_FIRST))
    expect(lambda: kitchen.state, ("playing", KITCHEN_VOLUME))
    assert echo.asked <= {amazon.SPEAK, SET_VOLUME}
    assert kitchen.asked == {SET_VOLUME}


@pytest.mark.parametrize(
    ("message", "words"),
    [
        ('<prosody volume="x-loud">Tea is ready</prosody>', ["Tea is ready"]),
        ("Tea <audio src='soundbank://horn'/> time", ["Tea", "time"]),
        ("Tea <<b>break time='9s'/> time", ["Tea", "time"]),
        ("Fish & chips for < 5 pounds", ["Fish", "chips for", "5 pounds"]),
    ],
)
def test_a_message_reaches_it_as_text(study, echo, message, words):
    study.call("announce", message=message)

    ((text, _, _),) = wait_for(lambda: echo.lines, "the message")
    # Amazon takes the text for the inside of this element.
    speech = ET.fromstring(f"<speak>{text}</speak>")
    assert list(speech) == []
    assert [word for word in words if word not in speech.text] == []


def test_a_multi_room_group_is_refused_as_the_speaker(client, echoes):
    flow = client.rest("POST", amazon.FLOWS, {"handler": "respite"})
    step = f"{amazon.FLOWS}/{flow['flow_id']}"
    client.rest("POST", step, {"name": "Kim"})

    result = client.rest("POST", step, {"speaker": amazon.GROUP})

    assert result["errors"] == {"speaker": "group_speaker"}


def test_a_stretch_on_a_multi_room_group_is_refused(study, echo, kitchen, sam):
    with pytest.raises(CommandError, match="group"):
        study.client.command(
            "respite/command",
            action="start_stretch",
            data={"speaker": amazon.GROUP},
            **sam,
        )

    kitchen.flush()
    assert (echo.asked, kitchen.state) == (set(), ("playing", KITCHEN_VOLUME))


def test_a_sick_day_leaves_each_member_of_a_group_its_own_volume(
    study, echo, kitchen, sam
):
    study.client.call("respite.start_rest", **sam)
    kitchen.flush()
    # A group shows its members' mean, and setting it sets them all alike.
    mean = (echo.state[1] + kitchen.state[1]) // 2
    study.client.wait_for_state(amazon.GROUP, mean / 100, "volume_level")

    study.client.call("respite.stop_rest", **sam)
    kitchen.flush()
    expect(lambda: (echo.state[1], kitchen.state[1]), (VOLUME, KITCHEN_VOLUME))
    assert echo.lines == []


def test_a_reminder_is_spoken_over_the_music(study, echo):
    reminder = study.remind()

    expect(lambda: echo.lines, [(reminder["message"], "playing", VOLUME)])
    assert reminder["channel"] == "speech"
    assert echo.asked == {amazon.SPEAK}
    assert (*echo.state, study.lamp) == ("playing", VOLUME, LAMP_AT_FIRST)
    assert study.notifications == []
