"""Music that cannot come back is never taken."""

from homeassistant.components.media_player import MediaPlayerEntityFeature as Feature
import pytest

from tests.integration.fakes import (
    Cast,
    Player,
    Receiver,
    Satellite,
    Signal,
    Spotify,
    Television,
)
from tests.integration.fakes.script import CUES, script
from tests.integration.fakes.wrappers import TRACK

WHY = "The speaker stays silent, because speaking would lose what it is playing."


def spotify_on_cast(state="playing"):
    return Cast("nest", state=state, media=TRACK, app=Cast.SPOTIFY)


def loads(speaker):
    return [
        c.data["media_content_id"] for c in speaker.calls if c.action == "play_media"
    ]


@pytest.mark.parametrize("state", ["playing", "paused"])
@pytest.mark.parametrize("with_account", [False, True])
async def test_an_app_keeps_the_speaker_and_the_phone_says_why_once(
    home, clock, aki_with, phone, state, with_account
):
    nest = await aki_with(spotify_on_cast(state))
    if with_account:
        await home.add(Spotify(nest))
    await home.call("start_stretch")
    await clock.advance(100)
    assert (nest.state, nest.volume) == ("paused", 0.2)
    await clock.advance(minutes=5)

    assert (nest.state, nest.media, nest.app, loads(nest)) == (
        state,
        TRACK,
        Cast.SPOTIFY,
        [],
    )
    assert phone.messages == [f"{CUES[0]}\n{WHY}", *CUES[1:]]
    assert home.repairs == {}


async def test_the_card_says_why_once(home, clock, aki_with, connect):
    await aki_with(spotify_on_cast())
    socket = connect()
    await socket.ask("subscribe")
    await home.call("start_stretch")
    await clock.advance(10)
    assert socket.views[-1]["stretch"]["note"] == WHY
    await clock.advance(45)
    assert socket.views[-1]["stretch"]["note"] is None


@pytest.mark.parametrize("kind", [Player, Satellite])
@pytest.mark.parametrize(
    "chosen",
    [spotify_on_cast, lambda: Cast("nest", state="playing")],
    ids=["app", "song"],
)
async def test_another_speaker_in_the_room_comes_first(
    home, clock, aki_with, phone, kind, chosen
):
    other = await home.add(kind("shelf", volume=0.1))
    nest = await aki_with(chosen())
    await home.call("start_stretch")
    await clock.advance(minutes=6)

    assert other.said == script()
    assert {line.volume for line in other.heard} == {0.4}
    assert getattr(other, "player", other).volume == 0.1
    assert [call.action for call in nest.calls] == ["media_pause", "media_play"]
    assert phone.messages == []


async def test_it_says_a_reminder_too(home, clock, aki_with):
    chair = await home.add(Signal("binary_sensor.chair", "on"))
    other = await home.add(Player("shelf"))
    nest = await aki_with(spotify_on_cast(), seat=[chair])
    await clock.advance(minutes=51)
    assert (other.said, nest.calls) == ([home.events("reminder")[0]["message"]], [])


async def test_a_speaker_that_is_free_keeps_its_lines(home, clock, aki_with):
    other = await home.add(Player("shelf"))
    nest = await aki_with(Cast("nest"))
    await home.call("start_stretch")
    await clock.advance(minutes=6)
    assert (nest.said, other.calls) == (script(), [])


class AnnouncingTelevision(Player):
    def report(self):
        return super().report() | {"device_class": "tv"}


@pytest.mark.parametrize(
    ("other", "options"),
    [
        (lambda: Player("other", area="kitchen"), {}),
        (lambda: Player("other", area=None), {}),
        (lambda: Player("other", volume=0), {}),
        (lambda: Cast("other"), {}),
        (lambda: AnnouncingTelevision("other"), {}),
        (lambda: Player("other"), {"never_touch": ["media_player.other"]}),
    ],
    ids=["elsewhere", "no area", "silent", "cannot announce", "tv", "never touch"],
)
async def test_not_every_speaker_may_stand_in(
    home, clock, aki_with, phone, other, options
):
    other = await home.add(other())
    await aki_with(spotify_on_cast(), **options)
    await home.call("start_stretch")
    await clock.advance(minutes=6)
    assert (other.calls, len(phone.messages)) == ([], len(CUES))


async def test_with_no_room_known_nobody_stands_in(home, clock, aki_with, phone):
    other = await home.add(Player("other", area="bedroom"))
    await aki_with(
        Cast("nest", state="playing", media=TRACK, app=Cast.SPOTIFY, area=None)
    )
    await home.call("announce", message="Door")
    await clock.advance(5)
    assert (other.said, phone.messages) == ([], ["Door"])


async def test_a_speaker_named_in_the_action_is_used_as_asked(home, clock, aki_with):
    other = await home.add(Player("shelf"))
    nest = await aki_with(spotify_on_cast())
    await home.call("start_stretch", speaker=nest)
    await clock.advance(minutes=6)

    assert (nest.said, other.said, nest.volume) == (script(), [], 0.2)
    assert TRACK not in loads(nest)


async def test_an_account_brings_its_music_back_through_its_source(
    home, clock, aki_with
):
    amplifier = await aki_with(Receiver("amplifier", state="playing", media=TRACK))
    account = await home.add(Spotify(amplifier))
    await home.call("start_stretch")
    await clock.advance(minutes=6)

    assert amplifier.said == script()
    assert (amplifier.state, amplifier.media, amplifier.volume) == (
        "playing",
        TRACK,
        0.2,
    )
    assert TRACK not in loads(amplifier)
    assert [(call.action, call.data) for call in account.calls] == [
        ("media_pause", {}),
        ("select_source", {"source": "Amplifier"}),
        ("media_play", {}),
    ]


async def test_with_no_account_an_apps_item_is_left_alone(home, clock, aki_with):
    amplifier = await aki_with(Receiver("amplifier", state="playing", media=TRACK))
    await home.call("start_stretch")
    await clock.advance(minutes=6)
    assert (amplifier.state, amplifier.media, loads(amplifier)) == (
        "playing",
        TRACK,
        [],
    )


@pytest.mark.parametrize(
    ("area", "state"), [("office", "paused"), ("kitchen", "playing")]
)
async def test_an_account_is_in_the_room_of_its_source(
    home, clock, aki_with, area, state
):
    await aki_with(Player("speaker"))
    amplifier = await home.add(
        Receiver("amplifier", area=area, state="playing", media=TRACK)
    )
    await home.add(Spotify(amplifier))
    await home.call("start_stretch")
    await clock.advance(100)
    assert amplifier.state == state

    await clock.advance(minutes=5)
    assert (amplifier.state, amplifier.calls) == ("playing", [])


async def test_a_dashboard_counts_as_something_playing(home, clock, aki_with, phone):
    chair = await home.add(Signal("binary_sensor.chair", "on"))
    hub = await aki_with(Cast("hub", app=Cast.DASHBOARD), seat=[chair])
    await clock.advance(minutes=51)
    await home.call("start_stretch")
    await clock.advance(minutes=6)
    assert (hub.calls, hub.app, len(phone.messages)) == (
        [],
        Cast.DASHBOARD,
        1 + len(CUES),
    )


async def test_a_programme_with_no_address_is_not_replaced(home, clock, aki_with):
    tv = Television("tv", state="playing")
    tv.media = None
    await aki_with(tv)
    await home.call("start_stretch")
    await clock.advance(minutes=6)
    assert loads(tv) == []


async def test_an_idle_cast_group_is_known_for_a_group(home, clock, aki_with, phone):
    group = Cast("everywhere", state="off", volume=0.5)
    group.model = "Google Cast Group"
    await aki_with(group)
    await home.call("start_rest")
    await home.call("start_stretch")
    await clock.advance(minutes=6)
    assert (group.calls, phone.messages) == ([], CUES)


async def test_an_account_that_may_not_control_its_speaker_brings_nothing_back(
    home, clock, aki_with
):
    amp = await aki_with(Receiver("amp", state="playing", media=TRACK))
    account = Spotify(amp)
    account.features = Feature.SELECT_SOURCE
    await home.add(account)
    await home.call("start_stretch")
    await clock.advance(60)
    assert amp.state == "paused"
    await clock.advance(minutes=5)
    assert (amp.state, amp.media, amp.said) == ("playing", TRACK, [])


async def test_a_television_that_only_says_on_is_left_to_its_programme(
    home, clock, aki_with, phone
):
    class WebOs(Television):
        def report(self):
            return super().report() | {"device_class": "tv"}

    tv = await aki_with(WebOs("tv", state="on", volume=0.1, platform="webostv"))
    await home.call("start_stretch")
    await clock.advance(minutes=6)
    assert tv.calls == []
    assert len(phone.messages) == len(CUES)


async def test_no_speaker_outside_a_sick_days_cap_stands_in(home, clock, aki_with):
    await home.add(Player("desk", area="study", volume=0.7))
    await aki_with(spotify_on_cast(), areas=["office", "study"], rest_areas=["office"])
    await home.call("start_rest")
    await clock.advance(hours=3)
    assert home.heard == []


async def test_cues_have_their_volume_once_the_app_has_closed(home, clock, aki_with):
    nest = await aki_with(spotify_on_cast())
    await home.call("start_stretch")
    await clock.advance(60)
    nest.media = None
    await nest.by_hand(state="off")
    await clock.advance(minutes=6)
    assert [line.volume for line in nest.heard] == [0.4] * 6
    assert (nest.volume, await home.stored_in_the_end()) == (0.2, {})
