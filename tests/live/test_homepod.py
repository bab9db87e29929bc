"""Respite on a HomePod, through pyatv. The sound that arrives is listened to."""

from concurrent.futures import ThreadPoolExecutor
import wave

from py_nanotts import NanoTTS
import pytest

from harness import RESPITE, wait_for
from tests.live.peers.homepod import FINDER, HomePod
from tests.live.peers.pico import recognise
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

VOLUME = 57
PICO_RATE = 16000
LONG_MESSAGE = (
    "The washing machine has finished, and the dryer will be free in ten minutes. "
    "A parcel was left with the neighbour at number twelve, who goes out at six. "
    "The bins are collected tomorrow, so the green one has to be outside tonight. "
    "There is soup in the fridge for anyone who missed their lunch."
)


@pytest.fixture(scope="module")
def device(background):
    return HomePod(background)


@pytest.fixture(scope="module")
def temp_folder(tmp_path_factory):
    return tmp_path_factory.mktemp("temp")


@pytest.fixture(scope="module")
def ha(device, temp_folder, add_pico, start_shared_ha):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TMPDIR", str(temp_folder))
        ha = start_shared_ha(
            components=[RESPITE, FINDER], config=CONFIG | device.config
        )
    add_pico(ha.client)
    device.add_to(ha.client)
    return ha


@pytest.fixture(scope="module")
def alex(ha, device):
    study = add_room(ha.client, "Study", LAMP, device.entity_id)
    return Resident(ha.client, "Alex", areas=[study], speaker=device.entity_id)


@pytest.fixture
def homepod(alex, device):
    alex.tidy()
    alex.client.wait_for_state(device.entity_id, "idle")
    level = {"entity_id": device.entity_id, "volume_level": VOLUME / 100}
    alex.client.call("media_player.volume_set", **level)
    device.streams.clear()
    return device


def heard(homepod, texts):
    """Wait for as many clips as texts, and return the words and volume of each."""
    wait_for(lambda: len(homepod.streams) >= len(texts), f"{len(texts)} clips")
    return [
        (recognise(stream.samples(PICO_RATE), texts), stream.loudest)
        for stream in homepod.streams
    ]


def volume_and_lamp(alex, homepod):
    return round(100 * alex.client.state(homepod.entity_id, "volume_level")), alex.lamp


def test_a_long_announcement_is_heard_whole_and_not_kept(
    ha, alex, homepod, temp_folder
):
    alex.call("announce", message=LONG_MESSAGE)

    assert heard(homepod, [LONG_MESSAGE]) == [(LONG_MESSAGE, VOLUME)]
    seconds = len(NanoTTS().speak(LONG_MESSAGE, voice="en-US")) / 2 / PICO_RATE
    assert homepod.streams[0].seconds == pytest.approx(seconds, abs=1)
    assert alex.notifications == []
    expect(lambda: [*temp_folder.glob("*"), *ha.folder.glob("tts/*")], [])


def test_a_stretch_is_heard_at_volume_40_and_all_is_put_back(alex, homepod):
    alex.call("start_stretch", cues=CUES)
    expect(lambda: alex.lamp, 70)

    assert heard(homepod, STRETCH_LINES) == [(line, 40) for line in STRETCH_LINES]
    expect(lambda: volume_and_lamp(alex, homepod), (VOLUME, LAMP_AT_FIRST))
    assert alex.notifications == []


def test_a_sick_day_is_quiet_and_all_is_put_back(alex, homepod):
    alex.call("start_rest")
    assert heard(homepod, ["Got it. Rest up."]) == [("Got it. Rest up.", 15)]
    assert alex.lamp == 25

    alex.call("stop_rest")
    expect(lambda: volume_and_lamp(alex, homepod), (VOLUME, LAMP_AT_FIRST))


def test_an_announcement_leaves_music_playing(alex, homepod, tmp_path):
    with wave.open(str(song := tmp_path / "song.wav"), "wb") as file:
        file.setparams((1, 2, 8000, 0, "NONE", ""))
        file.writeframes(bytes(2 * 8000 * 30))
    player = {"entity_id": homepod.entity_id}
    media = {"media_content_id": str(song), "media_content_type": "music"}

    # The call lasts as long as the song.
    with ThreadPoolExecutor() as calls:
        calls.submit(alex.client.call, "media_player.play_media", **player, **media)
        alex.client.wait_for_state(homepod.entity_id, "playing")
        alex.call("announce", message="Tea is ready")

        alex.wait_for_notification("Tea is ready")
        expect(lambda: (homepod.is_playing, homepod.streams), (True, []))
        alex.client.call("media_player.media_stop", **player)


def test_a_reminder_is_heard(alex, homepod):
    reminder = alex.remind()

    assert heard(homepod, [reminder["message"]]) == [(reminder["message"], VOLUME)]
    assert reminder["channel"] == "speech"
    assert volume_and_lamp(alex, homepod) == (VOLUME, LAMP_AT_FIRST)
    assert alex.notifications == []
