"""Commands through a real Assist pipeline, from a Wyoming satellite."""

from itertools import pairwise
from pathlib import Path
import time

import pytest

from harness import wait_for
from tests.live.resident import Resident
from tests.live.study import CONFIG
from tests.live.wyoming_peer import LOOPBACK, running_peer

DATA = Path(__file__).parents[1] / "integration" / "voice" / "data"
SATELLITE = "assist_satellite.office_desk"


@pytest.fixture
def peer(require):
    require("ffmpeg")
    with running_peer() as running:
        yield running


def test_a_stretch_is_started_heard_and_ended_on_a_satellite(peer, start_ha):
    client = start_ha().client
    peer.add_pipeline(client)
    client.add_entry("wyoming", {"host": LOOPBACK, "port": peer.satellite_port})
    client.add_person("Alex")
    events = client.events("respite_event")
    wait_for(lambda: peer.connection, "the satellite to be connected")

    peer.hear(" Um, stretch break—")
    wait_for(lambda: len(peer.played) == 2, "the reply and the first cue")
    assert client.state("switch.alex_stretch") == "on"

    peer.hear("Enough.")
    wait_for(lambda: len(peer.played) == 3, "the last reply")
    client.wait_for_state("switch.alex_stretch", "off")

    peer.hear("Enough.")
    wait_for(lambda: len(peer.played) == 4, "Home Assistant's own answer")

    started, cue, ended = events
    assert (started["type"], ended["reason"]) == ("stretch_started", "stopped")
    *ours, not_ours = [line.text for line in peer.played]
    assert ours == ["Standing for five minutes. Ready?", cue["message"], "Okay."]
    assert not_ours.startswith("Sorry")
    assert all(first.ended <= then.began for first, then in pairwise(peer.played))

    peer.hear("Stretch break.")
    wait_for(lambda: len(peer.played) == 6, "the reply and the first cue")
    client.command("conversation/agent/homeassistant/debug", sentences=["ow"])
    peer.hear("Do we have enough milk?")
    wait_for(lambda: len(peer.played) == 7, "Home Assistant's own answer")
    assert client.state("switch.alex_stretch") == "on"
    peer.hear("Something popped in my shoulder.")
    client.wait_for_state("switch.alex_stretch", "off")


def test_a_reminder_is_answered_and_a_mixed_stretch_steered_to_its_end(peer, start_ha):
    client = start_ha(config=CONFIG).client
    peer.add_pipeline(client)
    client.add_entry("wyoming", {"host": LOOPBACK, "port": peer.satellite_port})
    wait_for(lambda: peer.connection, "the satellite to be connected")
    alex = Resident(client, "Alex", speaker=SATELLITE)
    client.set_options(
        alex.entry_id, {"next_step_id": "stretch"}, {"stretch_routine": "mixed"}
    )
    events = client.events("respite_event")

    def replies(words, count=1):
        # Two seconds after a reply, Wyoming reports idle, even amid the next one.
        time.sleep(2.5)
        before = len(peer.played)
        peer.hear(words)
        wait_for(lambda: len(peer.played) >= before + count, f"a reply to {words}")
        return [line.text for line in peer.played[before:]]

    def told(kind):
        return [event for event in events if event["type"] == kind]

    reminder = alex.remind()["message"]
    assert [line.text for line in peer.played] == [reminder]

    opening, cue = replies("Yes.", 2)
    assert opening == "Stretching for 5 minutes. Ready?"
    assert [event["message"] for event in told("stretch_cue")] == [cue]
    assert replies("Yes.") == ["Okay."]

    assert replies("Hold on.")[0].startswith("Paused.")
    assert replies("Carry on.", 2) == ["Okay.", cue]
    assert replies("Say that again.") == [cue]

    while not told("stretch_ended"):
        okay, following = replies("Next exercise.", 2)
        assert okay == "Okay."
    assert (told("stretch_ended")[0]["reason"], following) == (
        "finished",
        "Back to it.",
    )
    cues = [event["message"] for event in told("stretch_cue")]
    assert len(set(cues)) == len(cues) > 5
    assert set(cues) < {line.text for line in peer.played}
    assert all(first.ended <= then.began for first, then in pairwise(peer.played))


def test_the_newest_assist_leaves_us_our_sentences_and_no_others(start_ha):
    client = start_ha().client
    client.add_person("Alex")
    client.call("respite.start_rest")
    client.call("respite.start_stretch")
    client.call("respite.skip_cue")

    def taken(name):
        for row in (DATA / name).read_text(encoding="utf-8").splitlines()[1:]:
            language, _, text = row.split("\t")
            (found,) = client.command(
                "conversation/agent/homeassistant/debug",
                sentences=[text],
                language=language,
            )["results"]
            yield text, bool(found) and found.get("source") == "trigger"

    for name in ("required.tsv", "sample.tsv"):
        assert [text for text, ours in taken(name) if not ours] == []
    # With no room known, Assist has no meaning of its own for these.
    assert [text for text, ours in taken("unclaimed.tsv") if ours] == ["Pause.", "暂停"]


def test_a_german_home_starts_a_saved_stretch_by_its_name(start_ha):
    client = start_ha(language="de").client
    cues = [{"text": "Kreise die Hände.", "seconds": 60}]
    saved = {"routines": [{"name": "Handgelenke", "cues": cues}]}
    client.set_options(client.add_person("Alex"), {"next_step_id": "own_words"}, saved)
    events = client.events("respite_event")

    client.command("conversation/process", text="Starte meine Handgelenke-Routine")
    wait_for(lambda: len(events) == 2, "the first cue")
    client.command("conversation/process", text="Stopp, das tut weh")
    wait_for(lambda: len(events) == 3, "the end")

    _, cue, ended = events
    assert (cue["message"], ended["reason"]) == ("Kreise die Hände.", "stopped")
