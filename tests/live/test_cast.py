"""Respite on Google Cast, through pychromecast. The receivers are asked."""

from types import SimpleNamespace

import pytest

from demo.home import DEMO_HOME, add_home
from harness import RESPITE, CommandError, wait_for
from tests.live.peers.cast_media import RADIO, Line
from tests.live.peers.cast_network import CastNetwork
from tests.live.peers.cast_receiver import DASHCAST, LOVELACE, SPOTIFY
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

# Above both a stretch's volume and a sick day's cap.
VOLUME = 70
TRACK = "spotify:track:0000000000000000000000"


@pytest.fixture(scope="module")
def cast(background, start_shared_ha, tmp_path_factory):
    network = CastNetwork(background, tmp_path_factory.mktemp("cast"))
    speaker = network.add_device("Study speaker")
    hub = network.add_device("Den hub", has_display=True)
    group = network.add_group("Everywhere", speaker, hub)
    ha = start_shared_ha(components=[RESPITE, DEMO_HOME], config=CONFIG)
    # For its voice, whose clips carry their words.
    add_home(ha.client)
    network.add_to(ha.client)
    return SimpleNamespace(ha=ha, speaker=speaker, hub=hub, group=group)


@pytest.fixture(scope="module")
def alex(cast):
    client, speaker = cast.ha.client, cast.speaker.entity_id
    study = add_room(client, "Study", LAMP, speaker)
    return Resident(client, "Alex", areas=[study], speaker=speaker)


@pytest.fixture(scope="module")
def sam(cast):
    client, hub = cast.ha.client, cast.hub.entity_id
    den = add_room(client, "Den", hub)
    return Resident(client, "Sam", areas=[den], speaker=hub)


@pytest.fixture(autouse=True)
def speaker(cast, alex):
    """Return Alex's speaker, with it and the others off at the same volume."""
    alex.tidy()
    # The group first, as its members show its media.
    for device in (cast.group, cast.speaker, cast.hub):
        device.start_afresh(VOLUME)
        alex.client.wait_for_state(device.entity_id, "off")
    return cast.speaker


def play_radio(alex, speaker):
    alex.client.call(
        "media_player.play_media",
        entity_id=speaker.entity_id,
        media_content_id=RADIO,
        media_content_type="audio/mpeg",
    )
    alex.client.wait_for_state(speaker.entity_id, "playing")


def cast_from_phone(person, device, app, item=None):
    device.cast_from_phone(app, item)
    person.client.wait_for_state(device.entity_id, app.app_id, "app_id")
    if item:
        person.client.wait_for_state(device.entity_id, "playing")


def stretch_briefly(alex, speaker, /, **data):
    """Stop after the opening line, and wait until all has been put back."""
    alex.call("start_stretch", cues=CUES, **data)
    expect(lambda: speaker.said[:1], STRETCH_LINES[:1])
    alex.call("stop_stretch")
    expect(lambda: speaker.lines[-1], Line("Okay.", 40, True))
    expect(lambda: (speaker.percent, alex.lamp), (VOLUME, LAMP_AT_FIRST))
    # Whether spoken or written, this comes after whatever is loaded again.
    alex.call("announce", message="Tea")
    wait_for(lambda: "Tea" in speaker.said + alex.notifications, "the announcement")
    wait_for(lambda: speaker.lines[-1].finished, "the last line to end")


def test_the_radio_comes_back_after_a_stretch(cast, alex, speaker):
    play_radio(alex, speaker)
    before = speaker.scene

    alex.call("start_stretch", cues=CUES)
    expect(lambda: alex.lamp, 70)

    expect(lambda: speaker.lines, [Line(text, 40, True) for text in STRETCH_LINES])
    expect(lambda: (speaker.scene, alex.lamp), (before, LAMP_AT_FIRST))
    assert alex.notifications == []
    assert cast.hub.loads == cast.group.loads == []


def test_a_radio_that_is_switched_off_after_a_stretch_stays_off(alex, speaker):
    play_radio(alex, speaker)
    alex.call("start_stretch", cues=CUES)
    wait_for(lambda: speaker.lines, "the opening line")
    alex.call("stop_stretch")
    expect(lambda: speaker.loads.count(RADIO), 2)
    alex.client.wait_for_state(speaker.entity_id, RADIO, "media_content_id")
    alex.client.wait_for_state(speaker.entity_id, "playing")

    speaker.start_afresh(VOLUME)
    alex.client.wait_for_state(speaker.entity_id, "off")
    stretch_briefly(alex, speaker)

    assert RADIO not in speaker.loads


def test_a_stretch_on_a_speaker_that_is_off_gives_its_hidden_volume_back(alex, speaker):
    alex.call("start_stretch", cues=CUES)
    expect(lambda: speaker.lines[:1], [Line(STRETCH_LINES[0], 40, True)])

    alex.call("stop_stretch")
    expect(lambda: speaker.lines[-1], Line("Okay.", 40, True))
    expect(lambda: (speaker.percent, alex.lamp), (VOLUME, LAMP_AT_FIRST))


def test_spotify_is_paused_for_a_stretch_but_never_replaced(alex, speaker):
    cast_from_phone(alex, speaker, SPOTIFY, TRACK)
    before = speaker.scene

    alex.call("start_stretch", cues=CUES)
    first = alex.wait_for_notification("Reach up")
    assert speaker.scene == (SPOTIFY, (TRACK, "PAUSED"), VOLUME)
    alex.call("skip_cue")
    second = alex.wait_for_notification("Let go")

    expect(lambda: (speaker.scene, alex.lamp), (before, LAMP_AT_FIRST))
    assert speaker.loads == speaker.launches == []
    # Why the speaker is silent is said once.
    assert [len(text.splitlines()) > 1 for text in (first, second)] == [True, False]


def test_a_cue_has_its_volume_once_spotify_has_closed(alex, speaker):
    cast_from_phone(alex, speaker, SPOTIFY, TRACK)
    alex.call("start_stretch", cues=CUES)
    alex.wait_for_notification("Reach up")

    speaker.close_app()
    alex.client.wait_for_state(speaker.entity_id, "off")
    alex.call("skip_cue")

    expect(lambda: speaker.lines, [Line(text, 40, True) for text in STRETCH_LINES[2:]])
    expect(lambda: (speaker.percent, alex.lamp), (VOLUME, LAMP_AT_FIRST))


def test_spotify_is_not_replayed_as_an_address_on_a_named_speaker(alex, speaker):
    cast_from_phone(alex, speaker, SPOTIFY, TRACK)

    stretch_briefly(alex, speaker, speaker=speaker.entity_id)

    assert TRACK not in speaker.loads


def test_a_sick_day_turns_the_radio_down_and_up_again(cast, alex, speaker):
    play_radio(alex, speaker)
    before = speaker.scene

    alex.call("start_rest")
    expect(lambda: (speaker.percent, alex.lamp), (15, 25))
    speaker.turn_to(80)
    expect(lambda: speaker.percent, 20)

    alex.call("stop_rest")
    expect(lambda: (speaker.scene, alex.lamp), (before, LAMP_AT_FIRST))
    assert speaker.loads == [RADIO]
    expect(lambda: (cast.hub.percent, cast.group.percent), (VOLUME, VOLUME))


def test_a_speaker_that_was_off_says_nothing_above_a_sick_days_cap(alex, speaker):
    alex.call("start_rest")
    expect(lambda: [line.finished for line in speaker.lines], [True])
    assert speaker.said == ["Got it. Rest up."]
    assert 0 < speaker.lines[0].loudest <= 20

    # As it does by itself after five idle minutes, which hides its volume again.
    speaker.close_app()
    alex.client.wait_for_state(speaker.entity_id, "off")
    alex.call("stop_rest")
    expect(lambda: (speaker.percent, alex.lamp), (VOLUME, LAMP_AT_FIRST))


def test_an_idle_group_is_not_spoken_through(cast, alex):
    cast.ha.expected_in_log.append("is a group")
    add_room(alex.client, "Hall", cast.group.entity_id)

    with pytest.raises(CommandError, match="group"):
        alex.call("start_stretch", cues=CUES, speaker=cast.group.entity_id)

    assert cast.group.launches == []
    assert cast.group.percent == VOLUME


def test_a_line_that_fails_to_load_is_written_down(cast, alex, speaker):
    cast.ha.expected_in_log.append("Failed to cast media http://127.0.0.1")
    cast.ha.expected_in_log.append("It took the clip, but did not play it")
    speaker.reaches_home_assistant = False

    alex.call("announce", message="The parcel has come")

    alex.wait_for_notification("The parcel has come")
    assert (len(speaker.loads), speaker.lines) == (1, [])


def test_a_dashboard_that_shows_no_media_is_kept(cast, sam):
    cast_from_phone(sam, cast.hub, DASHCAST)

    sam.call("announce", message="Lunch is ready")

    sam.wait_for_notification("Lunch is ready")
    assert (cast.hub.scene, cast.hub.launches) == ((DASHCAST, None, VOLUME), [])


def test_a_reminder_is_spoken_on_a_free_speaker(alex, speaker):
    reminder = alex.remind()

    assert reminder["channel"] == "speech"
    expect(lambda: speaker.lines, [Line(reminder["message"], VOLUME, True)])
    assert (speaker.percent, alex.lamp) == (VOLUME, LAMP_AT_FIRST)
    assert alex.notifications == []


def test_a_dashboard_is_kept_when_a_reminder_is_due(cast, sam):
    cast_from_phone(sam, cast.hub, LOVELACE)

    assert sam.remind()["channel"] == "silent"

    wait_for(lambda: sam.notifications, "the reminder to be written down")
    assert (cast.hub.app, cast.hub.percent, cast.hub.launches) == (LOVELACE, VOLUME, [])
