"""Each kind of player that can announce."""

from functools import partial

from homeassistant.exceptions import ServiceValidationError
import pytest

from tests.integration.fakes import Cast, ESPHome, Mpd, MusicAssistant, Player, Sonos
from tests.integration.fakes.script import CUES, script

CLIP_VOLUME = {
    "sonos": Sonos,
    "music_assistant": MusicAssistant,
    "music_assistant_not_waiting": partial(MusicAssistant, blocks=False),
}
ALL = CLIP_VOLUME | {
    "generic": Player,
    "esphome": ESPHome,
    "cast": Cast,
    "mpd": Mpd,
}


def each(kinds):
    return pytest.mark.parametrize("kind", kinds.values(), ids=kinds)


@each(ALL)
@pytest.mark.parametrize("state", ["playing", "idle"])
async def test_a_whole_stretch_is_heard_at_forty(home, clock, aki_with, kind, state):
    speaker = await aki_with(kind("speaker", state=state, volume=0.25))
    await home.call("start_stretch")
    await clock.advance(minutes=6)

    assert speaker.said == script()
    assert [h.at for h in speaker.heard] == [0, 4, 45, 90, 135, 180, 225, 270, 300]
    assert {
        (h.volume, h.cut_off, h.volume_changed, h.chime) for h in speaker.heard
    } == {(0.4, False, False, False)}
    assert (speaker.volume, speaker.state == "playing") == (0.25, state == "playing")


@pytest.mark.parametrize(("lag", "opening"), [(2, 0.4), (10, 0.25)])
async def test_music_is_seen_to_stop_before_the_volume_rises(
    home, clock, aki_with, lag, opening
):
    speaker = await aki_with(
        Player("speaker", state="playing", volume=0.25, reports_after=lag)
    )
    await home.call("start_stretch")
    await clock.advance(minutes=6)

    assert (speaker.said, speaker.heard[0].volume) == (script(), opening)
    assert {line.volume for line in speaker.heard[2:]} == {0.4}
    assert (speaker.volume, speaker.state) == (0.25, "playing")


@each(CLIP_VOLUME)
async def test_a_clips_own_volume_spares_the_players(home, clock, aki_with, kind):
    speaker = await aki_with(kind("speaker"))
    await home.call("start_stretch")
    await clock.advance(minutes=6)
    assert {call.action for call in speaker.calls} == {"play_media"}


@each(ALL)
async def test_an_announcement_changes_no_volume(home, clock, aki_with, kind):
    speaker = await aki_with(kind("speaker", volume=0.25))
    for message in ("One", "Two"):
        await home.call("announce", message=message)
    await clock.advance(minutes=1)
    assert [(h.text, h.volume) for h in speaker.heard] == [("One", 0.25), ("Two", 0.25)]


async def test_a_player_with_no_volume(home, clock, aki_with):
    speaker = await aki_with(Player("speaker", volume=None))
    await home.call("start_stretch")
    await clock.advance(minutes=6)
    assert speaker.said == script()
    assert {call.action for call in speaker.calls} == {"play_media"}


async def test_a_player_that_rounds_its_volume(home, clock, aki_with):
    speaker = await aki_with(Player("speaker", volume=0.143, steps=7))
    await home.call("start_stretch")
    assert speaker.volume == 0.429
    await clock.advance(minutes=6)
    assert speaker.volume == 0.143


async def test_a_group_helper_is_refused(home, aki_with):
    speaker = await aki_with(Player("speaker"))
    group = await home.add_group(
        "All", [speaker, await home.add(Player("b", area="hall"))]
    )
    with pytest.raises(ServiceValidationError) as refusal:
        await home.call("start_stretch", speaker=group)
    assert (refusal.value.translation_key, home.calls) == ("group_speaker", [])


async def test_a_group_helper_in_the_room_pauses_no_other_room(home, clock, aki_with):
    speaker = await aki_with(Player("speaker", state="playing"))
    hall = await home.add(Player("hall", area="hall", state="playing"))
    await home.add_group("All", [speaker, hall])
    await home.call("start_stretch")
    await clock.advance(minutes=6)
    assert (hall.calls, speaker.said) == ([], script())


async def test_sonos_grouped_with_another_room_speaks_alone(home, clock, aki_with):
    speaker = await aki_with(Sonos("speaker", state="playing"))
    kitchen = await home.add(Sonos("kitchen", area="kitchen", state="playing"))
    speaker.join(kitchen)
    await home.call("start_stretch")
    await clock.advance(minutes=6)

    assert (speaker.said, kitchen.said) == (script(), [])
    assert {call.action for call in home.calls} == {"play_media"}


@each({"generic": Player, "music_assistant": MusicAssistant, "cannot_announce": Cast})
async def test_no_other_group_is_played_through(home, clock, aki_with, phone, kind):
    speaker = await aki_with(kind("speaker", state="playing"))
    kitchen = await home.add(kind("kitchen", area="kitchen", state="playing"))
    speaker.join(kitchen)
    await home.call("start_stretch")
    await clock.advance(minutes=6)

    assert (speaker.calls, kitchen.calls, home.repairs) == ([], [], {})
    assert [message for message in phone.messages if message in CUES] == CUES


async def test_a_group_inside_the_room_is_paused(home, clock, aki_with):
    speaker = await aki_with(Sonos("left", state="playing"))
    right = await home.add(Sonos("right", state="playing"))
    speaker.join(right)
    await home.call("start_stretch")
    assert right.state == "paused"

    await clock.advance(minutes=6)
    assert (right.state, speaker.said) == ("playing", script())


async def test_an_old_sonos_does_not_replay_the_last_line(home, clock, aki_with):
    speaker = await aki_with(Sonos("speaker", clips=False, state="playing"))
    await home.call("start_stretch")
    await clock.advance(minutes=6)
    assert (speaker.said, speaker.state, speaker.media) == (
        script(),
        "playing",
        "song.mp3",
    )


async def test_an_old_sonos_is_spared_once_it_is_known(home, clock, aki_with, phone):
    speaker = await aki_with(Sonos("speaker", clips=False))
    await home.call("announce", message="One")
    await clock.advance(minutes=1)
    await speaker.by_hand(media="album.mp3")
    await home.call("announce", message="Two")

    assert (speaker.said, speaker.media) == (["One"], "album.mp3")
    assert phone.messages == ["Two"]


@pytest.mark.parametrize(
    ("platform", "extra"),
    [
        ("squeezebox", {"announce_volume": 0.4}),
        ("bang_olufsen", {"overlay_absolute_volume": 40}),
    ],
)
async def test_other_players_with_a_clip_volume(home, aki_with, platform, extra):
    speaker = await aki_with(Player("speaker", platform=platform))
    await home.call("start_stretch")
    assert [call.data.get("extra") for call in speaker.calls] == [extra]


@pytest.mark.parametrize(
    ("media", "paused"), [("song.mp3", False), ("other.mp3", True)]
)
async def test_a_cast_group_is_known_by_its_media(home, aki_with, media, paused):
    await aki_with(Player("speaker"))
    member = await home.add(Cast("nest", state="playing", media="song.mp3"))
    await home.add(Cast("kitchen", area="kitchen", state="playing", media=media))
    await home.call("start_stretch")
    assert (member.state == "paused") == paused


async def test_a_group_helper_in_the_settings_is_not_spoken_on(home, voice, phone):
    members = [await home.add(Player(room, area=room)) for room in ("office", "hall")]
    await home.add_person(speaker=await home.add_group("All", members), phone=phone)
    await home.call("announce", message="Door")
    assert (home.heard, phone.messages) == ([], ["Door"])


async def test_mpd_is_asked_before_a_line_can_wipe_it(home, clock, aki_with, phone):
    speaker = await aki_with(Mpd("speaker"))
    speaker.play_from_another_client("album.mp3")
    await home.call("announce", message="Door")
    assert (speaker.media, phone.messages) == ("album.mp3", ["Door"])


async def test_with_no_room_known_no_group_is_spoken_through(home, aki_with, phone):
    speaker = await aki_with(MusicAssistant("speaker", area=None))
    speaker.join(await home.add(MusicAssistant("kitchen", area="kitchen")))
    await home.call("announce", message="Door")
    assert (home.heard, phone.messages) == ([], ["Door"])
