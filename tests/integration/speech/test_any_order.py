"""Whatever is asked and whenever, lines are heard whole and the music comes back."""

from functools import partial
from random import Random

import pytest

from tests.integration.fakes import Cast, ESPHome, Mpd, MusicAssistant, Player, Sonos

KINDS = {
    "generic": Player,
    "slow": partial(Player, delay=0.5),
    "late": partial(Player, reports_after=2),
    "sonos": Sonos,
    "music_assistant": MusicAssistant,
    "esphome": ESPHome,
    "cast": Cast,
    "slow_cast": partial(Cast, delay=0.5),
    "mpd": Mpd,
}
ACTIONS = ["start_stretch", "start_stretch", "stop_stretch", "skip_cue", "announce"]
GAPS = [0, 0, 0.25, 1, 3, 4, 4.25, 5, 45, 300, 304]


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
@pytest.mark.usefixtures("voice")
async def test_two_people_on_one_speaker(home, clock, kind, seed):
    random = Random(seed)
    speaker = await home.add(kind("speaker", state="playing", volume=0.25))
    people = [await home.add_person(name, speaker=speaker) for name in ("Aki", "Ben")]

    for number in range(14):
        action = random.choice(ACTIONS)
        data = {"message": f"Message {number}"} if action == "announce" else {}
        await home.call(action, random.choice(people), **data)
        await clock.advance(random.choice(GAPS))
    await clock.advance(minutes=7)

    assert (speaker.state, speaker.media, speaker.volume) == (
        "playing",
        "song.mp3",
        0.25,
    )
    assert [line for line in speaker.heard if line.cut_off] == []
    messages = speaker.said + [shown["message"] for shown in home.notified]
    asked = [text for text in messages if text.startswith("Message")]
    assert len(asked) == len(set(asked))
    assert home.stored() == {}
