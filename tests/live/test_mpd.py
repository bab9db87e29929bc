"""Respite on a real player with a real voice. mpd itself is asked what happened."""

import pytest

from harness import wait_for

BOOK_POSITION = 120


@pytest.fixture
def ha(mpd, add_pico, start_ha):
    ha = start_ha()
    add_pico(ha.client)
    form = {"name": "Alex", "speaker": mpd.add_to(ha.client)}
    # mpd cannot announce, which the flow warns of.
    ha.client.add_person(**form)
    return ha


def set_by_hand(ha, mpd, *commands):
    mpd.command(*commands)
    ha.client.call("homeassistant.update_entity", entity_id=mpd.entity_id)


def play_book(ha, mpd, volume):
    start = [f"setvol {volume}", f"add {mpd.book}", f"seek 0 {BOOK_POSITION}"]
    set_by_hand(ha, mpd, *start)


def wait_for_speech(mpd, after=None):
    """Return mpd's status once it is some way into a line other than `after`."""

    def speaking():
        status = mpd.status()
        return (
            status["state"] == "play"
            and "/api/tts_proxy/" in status["file"]
            and (after is None or status["file"] != after["file"])
            and float(status["elapsed"]) > 0
            and status
        )

    return wait_for(speaking, "mpd to speak")


def wait_for_status(mpd, **wanted):
    def matching():
        status = mpd.status()
        return wanted.items() <= status.items() and status

    return wait_for(matching, f"mpd to show {wanted}")


def test_a_stretch_speaks_at_volume_40_and_gives_the_volume_back(ha, mpd):
    set_by_hand(ha, mpd, "setvol 65")
    events = ha.client.events("respite_event")

    ha.client.call("respite.start_stretch")
    opening = wait_for_speech(mpd)
    first_cue = wait_for_speech(mpd, after=opening)
    assert (opening["volume"], first_cue["volume"]) == ("40", "40")

    ha.client.call("respite.stop_stretch")
    assert wait_for_speech(mpd, after=first_cue)["volume"] == "40"
    assert wait_for_status(mpd, volume="65")["state"] == "stop"
    assert [event["type"] for event in events] == [
        "stretch_started",
        "stretch_cue",
        "stretch_ended",
    ]


def test_a_book_is_back_at_its_position_after_a_stretch(ha, mpd):
    play_book(ha, mpd, volume=25)
    cues = [{"text": "Reach up.", "seconds": 6}, {"text": "Let go.", "seconds": 6}]

    left_at = float(mpd.status()["elapsed"])
    ha.client.call("respite.start_stretch", cues=cues)
    assert wait_for_speech(mpd)["volume"] == "40"

    def back_in_the_book():
        status = mpd.status()
        is_back = status.get("file") == mpd.book and status["state"] == "play"
        return is_back and float(status["elapsed"]) > BOOK_POSITION / 2 and status

    book = wait_for(back_in_the_book, "the book to go on")
    # Had it played on meanwhile, it would be 12 s or more ahead.
    assert float(book["elapsed"]) == pytest.approx(left_at, abs=4)
    assert book["volume"] == "25"


def test_a_book_that_was_paused_since_the_last_poll_stays_paused(ha, mpd):
    play_book(ha, mpd, volume=25)
    mpd.command("pause 1")

    ha.client.call("respite.start_stretch")
    wait_for_speech(mpd)
    ha.client.call("respite.stop_stretch")

    wait_for_status(mpd, file=mpd.book, state="pause", volume="25")


def test_a_stopped_player_says_nothing_above_a_sick_days_cap(ha, mpd):
    set_by_hand(ha, mpd, "setvol 80")

    ha.client.call("respite.start_rest")
    assert wait_for_speech(mpd)["volume"] == "15"

    ha.client.call("respite.stop_rest")
    wait_for_status(mpd, volume="80")


def test_a_sick_day_survives_a_power_cut_and_gives_the_volume_back(ha, mpd):
    play_book(ha, mpd, volume=60)
    entries = ha.folder / ".storage" / "core.config_entries"
    wait_for(lambda: '"Alex"' in entries.read_text(), "the set-up to be saved")

    ha.client.call("respite.start_rest")
    wait_for_status(mpd, volume="15")
    ha.kill()
    ha.start()

    assert ha.client.call("respite.get_status", respond=True)["resting"]
    assert mpd.status()["volume"] == "15"
    ha.client.call("respite.stop_rest")
    book = wait_for_status(mpd, volume="60")
    assert (book["file"], book["state"]) == (mpd.book, "play")
