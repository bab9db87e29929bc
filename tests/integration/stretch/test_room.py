"""What a stretch does to the lights and players of the room."""

from homeassistant.components.media_player import MediaPlayerEntityFeature
import pytest

from tests.integration.fakes import Light, OnOffLight, Player
from tests.integration.fakes.script import OPENING, script


def actions(device):
    return [call.action for call in device.calls if call.action != "play_media"]


@pytest.mark.usefixtures("aki")
async def test_only_dim_lit_lights_in_the_room_are_raised(home, clock):
    dim = await home.add(Light("dim", brightness=127))
    untouched = [
        await home.add(Light("half", brightness=128)),
        await home.add(Light("dark", on=False, brightness=10)),
        await home.add(Light("hall", area="hall", brightness=10)),
        await home.add(OnOffLight("plug")),
    ]
    await home.call("start_stretch")
    await clock.advance(minutes=6)

    assert [call.data for call in dim.calls] == [
        {"brightness": 178},
        {"brightness": 127},
    ]
    assert [light.calls for light in untouched] == [[]] * 4


@pytest.mark.parametrize("kind", [Light, OnOffLight])
async def test_chosen_lights_come_on_and_go_off_again(home, clock, speaker, kind):
    dark = await home.add(kind("dark", on=False, brightness=10))
    lit = await home.add(kind("lit"))
    await home.add_person(speaker=speaker, stretch_lights_on=[dark, lit])
    await home.call("start_stretch")
    assert (dark.on, dark.brightness) == (True, 178 if kind is Light else 10)

    await clock.advance(minutes=6)
    assert (dark.on, lit.on) == (False, True)


async def test_volume_and_brightness_are_settings(home, speaker, lamp):
    await home.add_person(speaker=speaker, stretch_volume=55, stretch_brightness=100)
    await home.call("start_stretch")
    assert (speaker.heard[0].volume, lamp.brightness) == (0.55, 255)


async def test_never_touch_is_never_touched(home, clock, speaker, lamp):
    monitor = await home.add(Player("baby_monitor", state="playing"))
    await home.add_person(speaker=speaker, never_touch=[lamp, monitor, speaker])
    await home.call("start_stretch")
    await clock.advance(minutes=6)

    assert (lamp.calls, monitor.calls, actions(speaker)) == ([], [], [])
    assert speaker.said == script()


@pytest.mark.usefixtures("aki")
async def test_only_what_was_playing_resumes(home, clock):
    radio = await home.add(Player("radio", state="playing"))
    book = await home.add(Player("book", state="paused"))
    kitchen = await home.add(Player("kitchen", area="kitchen", state="playing"))
    await home.call("start_stretch")
    await clock.advance(minutes=6)

    assert [(call.at, call.action) for call in radio.calls] == [
        (0, "media_pause"),
        (304, "media_play"),
    ]
    assert (book.calls, kitchen.calls) == ([], [])


@pytest.mark.parametrize("delay", [0, 1])
@pytest.mark.usefixtures("aki")
async def test_music_is_never_heard_at_the_stretch_volume(home, clock, speaker, delay):
    speaker.delay = delay
    moments = []
    speaker.on_call = lambda call: moments.append(
        (call.action, speaker.state, speaker.volume)
    )
    await home.call("start_stretch")
    await clock.advance(minutes=6)

    assert [moment for moment in moments if moment[0] != "play_media"] == [
        ("media_pause", "playing", 0.2),
        ("volume_set", "paused", 0.2),
        ("volume_set", "paused", 0.4),
        ("media_play", "paused", 0.2),
    ]
    assert {line.volume for line in speaker.heard} == {0.4}


@pytest.mark.parametrize("state", ["playing", "idle"])
@pytest.mark.usefixtures("aki")
async def test_a_player_that_someone_took_over_is_not_resumed(home, clock, state):
    radio = await home.add(Player("radio", state="playing"))
    await home.call("start_stretch")
    await clock.until(100)
    await radio.by_hand(state=state)
    await clock.advance(minutes=6)
    assert (actions(radio), radio.state) == (["media_pause"], state)


async def test_resuming_can_be_switched_off(home, clock, speaker):
    await home.add_person(speaker=speaker, stretch_resume_media=False)
    await home.call("start_stretch")
    await clock.advance(minutes=6)
    assert (speaker.state, speaker.volume) == ("paused", 0.2)


@pytest.mark.usefixtures("aki")
async def test_a_volume_set_by_hand_stays(home, clock, speaker):
    await home.call("start_stretch")
    await clock.until(100)
    await speaker.by_hand(volume=0.6)
    await clock.advance(minutes=6)
    assert (speaker.heard[-1].volume, speaker.volume) == (0.6, 0.6)


@pytest.mark.usefixtures("aki")
async def test_the_action_may_name_another_speaker(home, clock, speaker):
    other = await home.add(Player("other", volume=0.1))
    await home.call("start_stretch", speaker=other)
    await clock.advance(minutes=6)

    assert (other.said, speaker.said) == (script(), [])
    assert (other.heard[0].volume, other.volume) == (0.4, 0.1)


@pytest.mark.parametrize("fault", ["hangs", "fails"])
@pytest.mark.parametrize(
    "make",
    [lambda: Light("bad", brightness=9), lambda: Player("bad", state="playing")],
    ids=["light", "player"],
)
@pytest.mark.usefixtures("aki")
async def test_a_faulty_device_delays_no_other(home, clock, speaker, lamp, make, fault):
    setattr(await home.add(make()), fault, True)
    await home.call("start_stretch")
    await clock.until(304)

    assert (speaker.heard[0].at, speaker.said[0]) == (0, OPENING)
    assert [call.at for call in lamp.calls] == [0, 300]
    assert (speaker.volume, speaker.state) == (0.2, "playing")


@pytest.mark.parametrize(("back_at", "state"), [(400, "playing"), (430, "paused")])
@pytest.mark.usefixtures("aki")
async def test_a_player_that_is_away_for_long_is_not_resumed(
    home, clock, back_at, state
):
    radio = await home.add(Player("radio", state="playing"))
    await home.call("start_stretch")
    await radio.drop_out()
    await clock.until(back_at)
    await radio.come_back()
    assert radio.state == state


@pytest.mark.usefixtures("aki")
async def test_a_player_that_was_switched_off_stays_off(home, clock):
    radio = await home.add(Player("radio", state="playing"))
    await home.call("start_stretch")
    await radio.by_hand(state="off")
    await clock.advance(minutes=6)
    assert (actions(radio), radio.state) == (["media_pause"], "off")


async def test_music_that_cannot_be_paused_is_not_turned_up(home, clock):
    speaker = Player("speaker", state="playing")
    speaker.features &= ~MediaPlayerEntityFeature.PAUSE
    await home.add_person(speaker=await home.add(speaker))
    await home.call("start_stretch")
    await clock.advance(minutes=6)
    assert (actions(speaker), speaker.said) == ([], script())


async def test_music_waits_for_the_last_of_two_people(home, clock, aki, speaker):
    other = await home.add(Player("other"))
    ben = await home.add_person("Ben", speaker=other)
    await home.call("start_stretch", aki)
    await clock.until(100)
    await home.call("start_stretch", ben)
    await clock.until(403)
    assert (speaker.state, speaker.volume) == ("paused", 0.2)

    await clock.until(404)
    assert speaker.state == "playing"
