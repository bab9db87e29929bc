"""A speaker with two entities, its own and Music Assistant's, is one device."""

from homeassistant.helpers import entity_registry as er
import pytest

from tests.integration.fakes import (
    Cast,
    MusicAssistant,
    MusicAssistantTwin,
    Player,
    Signal,
)
from tests.integration.fakes.script import script
from tests.integration.fakes.wrappers import TRACK


@pytest.fixture(params=["its own", "the twin"])
def pair(request, home, voice, phone):
    async def add(own, **options):
        await home.add(own)
        twin = await home.add(MusicAssistantTwin(own))
        chosen = own if request.param == "its own" else twin
        await home.add_person(speaker=chosen, phone=phone.action, **options)
        return own, twin

    return add


@pytest.mark.parametrize("kind", [Player, Cast])
async def test_it_has_one_queue(home, clock, pair, kind):
    own, twin = await pair(kind("speaker", state="playing", volume=0.3))
    await home.call("start_stretch")
    await clock.advance(minutes=6)

    assert own.said == script()
    assert {line.volume for line in own.heard} == {0.4}
    assert (own.state, own.media, own.volume) == ("playing", "song.mp3", 0.3)
    moves = [
        (c.entity_id, c.action) for c in home.calls if c.action.startswith("media_")
    ]
    assert moves == [(twin.entity_id, "media_pause"), (twin.entity_id, "media_play")]


@pytest.mark.parametrize("ends_first", ["stop_stretch", "stop_rest"])
@pytest.mark.parametrize("begins_first", ["start_stretch", "start_rest"])
async def test_it_has_one_original_volume(home, clock, pair, begins_first, ends_first):
    own, _ = await pair(Player("speaker", volume=0.3))
    order = [
        begins_first,
        "start_stretch",
        "start_rest",
        ends_first,
        "stop_stretch",
        "stop_rest",
    ]
    for action in dict.fromkeys(order):
        await home.call(action)
        await clock.advance(20)
    await clock.advance(minutes=1)
    assert own.volume == 0.3


async def test_the_cap_does_not_fight_a_line(home, clock, pair):
    own, _ = await pair(Player("speaker", volume=0.5))
    await home.call("start_rest")
    await clock.advance(minutes=1)
    await home.call("start_stretch")
    await clock.advance(minutes=6)
    await home.call("announce", message="Smoke", urgent=True)
    await clock.advance(minutes=1)

    assert [line.volume for line in own.heard] == [0.15] + [0.2] * 9 + [0.4]
    assert not any(line.volume_changed for line in own.heard)
    assert own.volume == 0.15
    await home.call("stop_rest")
    await clock.advance(minutes=1)
    assert own.volume == 0.5


@pytest.mark.parametrize("listed", ["media_player.speaker", "media_player.speaker_2"])
async def test_never_touch_covers_both(home, clock, pair, listed):
    await pair(Player("speaker", state="playing", volume=0.5), never_touch=[listed])
    await home.call("start_stretch")
    await clock.advance(minutes=6)
    assert {call.action for call in home.calls} == {"play_media"}


async def test_lines_for_either_entity_take_turns(home, clock, voice):
    own = await home.add(Player("speaker"))
    twin = await home.add(MusicAssistantTwin(own))
    aki = await home.add_person("Aki", speaker=own)
    ben = await home.add_person("Ben", speaker=twin)
    await home.call("announce", aki, message="One")
    await home.call("announce", ben, message="Two")
    await clock.advance(20)
    assert [(line.text, line.cut_off) for line in own.heard] == [
        ("One", False),
        ("Two", False),
    ]


@pytest.mark.parametrize("state", ["playing", "paused", "idle"])
async def test_the_twin_does_not_close_the_speakers_app(
    home, clock, pair, phone, state
):
    await pair(Cast("nest", state=state, app=Cast.SPOTIFY, media=TRACK))
    await home.call("announce", message="Door")
    await clock.advance(30)
    assert (home.heard, phone.messages) == ([], ["Door"])


async def test_a_television_of_the_same_name_is_not_its_speaker(home, clock, voice):
    await home.add(
        Signal("media_player.den", "off", platform="webostv", device_class="tv")
    )
    twin = await home.add(MusicAssistant("den_2", state="playing", volume=0.7))
    er.async_get(home.hass).async_update_entity(twin.entity_id, name="Den")
    await home.add_person(speaker=twin)
    await home.call("start_rest")
    await clock.advance(60)
    assert twin.volume == 0.15


@pytest.mark.parametrize(("never_touch", "volume"), [(False, 0.15), (True, 0.7)])
async def test_the_twin_stands_in_for_an_entity_that_is_gone(
    home, clock, voice, never_touch, volume
):
    own = await home.add(Player("speaker", state="playing", volume=0.7))
    twin = await home.add(MusicAssistantTwin(own))
    await own.drop_out()
    await home.add_person(speaker=twin, never_touch=[own] if never_touch else [])
    await home.call("start_rest")
    await clock.advance(60)
    assert own.volume == volume


class Stranger(MusicAssistantTwin):
    """A second entity whose name and id give nothing away."""

    unique_id = "unrelated"

    def __init__(self, speaker):
        super().__init__(speaker)
        self.name = "something_else"


@pytest.mark.parametrize("delay", [0, 1])
@pytest.mark.parametrize("volume", [0.1, 0.6])
@pytest.mark.parametrize("chosen", [0, 1], ids=["its own", "the other"])
@pytest.mark.parametrize("ends_first", ["stop_stretch", "stop_rest"])
@pytest.mark.parametrize(
    ("begins_first", "seconds"),
    [("start_stretch", 2), ("start_stretch", 100), ("start_rest", 100)],
)
async def test_entities_with_nothing_in_common_have_one_original(
    home, clock, voice, begins_first, seconds, ends_first, chosen, volume, delay
):
    own = await home.add(Player("speaker", volume=volume, delay=delay))
    other = await home.add(Stranger(own))
    other.delay = delay
    await home.add_person(speaker=(own, other)[chosen])
    starts = dict.fromkeys([begins_first, "start_stretch", "start_rest"])
    for action in starts:
        await home.call(action)
        await clock.advance(seconds if action == begins_first else 20)
    for action in dict.fromkeys([ends_first, "stop_stretch", "stop_rest"]):
        await home.call(action)
        await clock.advance(20)
    await clock.advance(minutes=2)
    assert (own.volume, await home.stored_in_the_end()) == (volume, {})


async def test_two_speakers_at_one_volume_are_still_two(home, clock, aki_with):
    speaker = await aki_with(Player("speaker", volume=0.4))
    other = await home.add(Cast("other", volume=0.4))
    for _ in range(2):
        await home.call("start_rest")
        await clock.advance(20)
        assert (speaker.volume, other.volume) == (0.15, 0.15)
        await home.call("stop_rest")
        await clock.advance(20)
        assert (speaker.volume, other.volume) == (0.4, 0.4)
