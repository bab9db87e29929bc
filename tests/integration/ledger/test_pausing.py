"""Pausing and resuming, with two people, restarts and faults."""

from homeassistant.exceptions import HomeAssistantError
from homeassistant.loader import async_get_integration
import pytest

from tests.integration.fakes import (
    Cast,
    ESPHome,
    Mpd,
    MusicAssistant,
    Player,
    Spotify,
    Voice,
)
from tests.integration.fakes.wrappers import TRACK

KINDS = [Player, MusicAssistant, ESPHome, Cast, Mpd]


@pytest.fixture
async def radio(home):
    """Return a player in the room that is not the speaker."""
    return await home.add(Player("radio", state="playing"))


@pytest.mark.parametrize("second", [30, 47], ids=["in silence", "during a cue"])
async def test_music_that_they_resumed_and_paused_is_theirs(
    home, clock, aki, speaker, second
):
    await home.call("start_stretch")
    await clock.until(second)
    await speaker.by_hand(state="playing")
    await clock.advance(60)
    await speaker.by_hand(state="paused")
    await clock.advance(minutes=6)
    assert (speaker.state, speaker.volume) == ("paused", 0.3)


@pytest.mark.parametrize("late", [0, 3, 8])
@pytest.mark.parametrize("first", [1, 20])
async def test_starting_again_before_the_player_reports(
    home, clock, radio, late, first
):
    radio.reports_after = late
    await home.add_person()
    await home.call("start_stretch")
    await clock.advance(first)
    await home.call("stop_stretch")
    await clock.advance(1)
    await home.call("start_stretch")
    await clock.advance(60)
    assert radio.state == "paused"
    await clock.advance(minutes=6)
    assert (radio.state, home.stored()) == ("playing", {})


@pytest.mark.parametrize("kind", KINDS)
async def test_starting_and_stopping_in_quick_succession(home, clock, kind):
    await home.add(Voice())
    player = await home.add(kind("player", state="playing", volume=0.3, delay=0.4))
    await home.add_person(speaker=player)
    for action in ("start_stretch", "stop_stretch") * 3:
        await home.call(action)
        await clock.advance(2.5)
    await clock.advance(90)
    assert (player.state, player.media, player.volume) == ("playing", "song.mp3", 0.3)
    assert await home.stored_in_the_end() == {}


@pytest.mark.parametrize("kind", KINDS)
async def test_one_of_two_stretches_ends_in_a_power_cut(home, clock, kind):
    await home.add(Voice())
    player = await home.add(kind("player", state="playing", volume=0.3))
    for name in ("Aki", "Ben"):
        await home.call("start_stretch", await home.add_person(name, speaker=player))
        await clock.advance(100)
    await clock.until(280)
    await home.power_cut(seconds=40, devices_late=10)
    await clock.until(350)
    assert player.state != "playing"
    await clock.until(480)
    assert (player.state, player.media, player.volume) == ("playing", "song.mp3", 0.3)
    assert home.stored() == {}


@pytest.mark.parametrize("fault", ["fails", "hangs"])
@pytest.mark.parametrize(("mended", "state"), [(320, "playing"), (430, "paused")])
async def test_resuming_is_tried_for_two_minutes(
    home, clock, aki, radio, fault, mended, state
):
    await home.call("start_stretch")
    await clock.until(290)
    setattr(radio, fault, True)
    await clock.until(mended)
    setattr(radio, fault, False)
    await clock.advance(minutes=5)
    assert (radio.state, home.stored()) == (state, {})


@pytest.mark.parametrize("state", ["paused", "idle"])
async def test_a_player_that_only_they_could_stop_is_not_started(
    home, clock, aki, radio, state
):
    radio.fails = True
    await home.call("start_stretch")
    radio.fails = False
    await clock.advance(100)
    await radio.by_hand(state=state)
    await clock.advance(minutes=5)
    assert radio.state == state


@pytest.mark.parametrize("late", [0, 5])
async def test_a_pause_that_works_but_raises_is_undone(home, clock, aki, radio, late):
    def pause_and_raise(_call):
        radio.on_call = None
        radio.transport("paused")
        raise HomeAssistantError

    radio.on_call, radio.reports_after = pause_and_raise, late
    await home.call("start_stretch")
    assert radio.state == "paused"
    await clock.advance(minutes=6)
    assert radio.state == "playing"


async def test_music_is_not_turned_up_when_the_pause_hangs(home, clock, aki, speaker):
    speaker.hangs = True
    await home.call("start_stretch")
    speaker.hangs = False
    await clock.advance(60)
    assert (speaker.state, speaker.volume) == ("playing", 0.3)


async def test_music_waits_for_a_volume_that_fails_to_go_back(
    home, clock, aki, speaker
):
    await home.call("start_stretch")
    await clock.until(290)
    speaker.on_call = lambda call: setattr(
        speaker, "fails", call.action == "volume_set"
    )
    await clock.until(320)
    assert (speaker.state, speaker.volume) == ("paused", 0.4)
    speaker.on_call, speaker.fails = None, False
    await clock.until(340)
    assert (speaker.state, speaker.volume) == ("playing", 0.3)


@pytest.mark.parametrize("state", ["paused", "playing"])
async def test_spotify_is_left_as_it_was_just_before(home, clock, aki, state):
    other = "playing" if state == "paused" else "paused"
    amplifier = await home.add(Player("amplifier", state=other, media=TRACK))
    await home.add(Spotify(amplifier, polled=True))
    await amplifier.by_hand(state=state)
    await home.call("start_stretch")
    await clock.advance(100)
    assert amplifier.state == "paused"
    await clock.advance(minutes=6)
    assert (amplifier.state, home.stored()) == (state, {})


@pytest.mark.parametrize("platform", ["mpd", "squeezebox", "volumio"])
@pytest.mark.parametrize("state", ["paused", "playing"])
async def test_a_polled_player_is_asked_first(home, clock, aki, platform, state):
    await clock.run(async_get_integration(home.hass, platform))
    other = "playing" if state == "paused" else "paused"
    radio = await home.add(Player("radio", state=other, platform=platform))
    radio.state = state
    await home.call("start_stretch")
    assert radio.state == "paused"
    await clock.advance(minutes=6)
    assert (radio.state, home.stored()) == (state, {})
