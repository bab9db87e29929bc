"""Which devices a sick day lowers, and how it keeps them low."""

from homeassistant.components import conversation
from homeassistant.core import Context, callback
import pytest

from tests.integration.fakes import Light, Player, Satellite, Sonos

from .words import GOT_IT, SIP


@pytest.fixture
async def rooms(home, voice):
    """Return a lit light and a playing player in each of three rooms."""
    return {
        area: (
            await home.add(Light(area, area=area, brightness=200)),
            await home.add(Player(area, area=area, volume=0.5, state="playing")),
        )
        for area in ("office", "bedroom", "kitchen")
    }


def lowered(rooms):
    return (
        {area for area, (light, _) in rooms.items() if light.brightness == 64},
        {area for area, (_, player) in rooms.items() if player.volume == 0.15},
    )


async def capped(home, rooms):
    """Turn every player up, and return the rooms where that is undone."""
    await home.clock.advance(minutes=1)
    for _, player in rooms.values():
        await player.by_hand(volume=0.6)
    await home.clock.advance(minutes=1)
    return {area for area, (_, player) in rooms.items() if player.volume == 0.2}


def volumes_sent(player):
    return [c.data["volume_level"] for c in player.calls if c.action == "volume_set"]


async def test_all_is_lowered_and_only_the_persons_room_is_capped(home, rooms):
    await home.add_person(speaker=rooms["office"][1])
    await home.call("start_rest")

    assert lowered(rooms) == (set(rooms), set(rooms))
    assert await capped(home, rooms) == {"office"}
    await home.call("stop_rest")
    assert [player.volume for _, player in rooms.values()] == [0.5, 0.6, 0.6]


@pytest.mark.parametrize("named_in", ["settings", "action"])
async def test_the_room_of_the_device_that_speaks_is_a_rest_room(
    home, clock, rooms, named_in
):
    bedside = await home.add(Satellite("bedside", area="bedroom", volume=0.7))
    setting = {"rest_speaker": bedside} if named_in == "settings" else {}
    await home.add_person(speaker=rooms["office"][1], **setting)

    await home.call("start_rest", **({} if setting else {"speaker": bedside}))
    await clock.advance(hours=3)

    assert await capped(home, rooms) == {"office", "bedroom"}
    assert [(line.speaker, line.text, line.volume) for line in home.heard] == [
        (bedside.entity_id, GOT_IT, 0.15),
        (bedside.entity_id, SIP, 0.15),
    ]


async def test_asked_aloud_it_stays_with_the_device_that_heard(home, clock, rooms):
    bedside = await home.add(Satellite("bedside", area="bedroom", volume=0.7))
    await home.add_person(speaker=rooms["office"][1], rest_speaker=rooms["kitchen"][1])

    result = await clock.run(
        conversation.async_converse(
            home.hass,
            "風邪ひいた",
            None,
            Context(),
            device_id=bedside.device_id,
            satellite_id=bedside.entity_id,
        )
    )
    assert result.response.speech["plain"]["speech"] == "お大事に。ゆっくりして。"
    assert await capped(home, rooms) == {"office", "bedroom"}
    await home.restart(minutes=1)
    await clock.advance(hours=3)

    assert [(line.speaker, line.text, line.volume) for line in home.heard] == [
        (bedside.entity_id, "水、一口飲んで。", 0.15)
    ]


async def test_rest_areas_replace_the_home_and_the_rest_rooms(home, rooms):
    await home.add_person(areas=["office"], rest_areas=["bedroom"])
    await home.call("start_rest")

    assert lowered(rooms) == ({"bedroom"}, {"bedroom"})


async def test_with_no_room_known_the_whole_home_is_lowered(home, rooms):
    await home.add_person()
    await home.call("start_rest")

    assert lowered(rooms) == (set(rooms), set(rooms))


async def test_never_touch(home, rooms):
    await home.add_person(never_touch=list(rooms["kitchen"]))
    await home.call("start_rest")

    assert lowered(rooms) == ({"office", "bedroom"}, {"office", "bedroom"})


async def test_a_groups_unlit_members_get_no_call(home, aki):
    lit = await home.add(Light("lit"))
    unlit = [await home.add(Light(name, on=False)) for name in ("left", "right")]
    await home.add_group("Ceiling", [lit, *unlit])

    await home.call("start_rest")
    assert lit.brightness == 64
    await home.call("stop_rest")

    assert (lit.brightness, [light.calls for light in unlit]) == (255, [[], []])


async def test_a_light_set_by_hand_stays_as_set(home, clock, aki, lamp):
    await home.call("start_rest")
    await clock.advance(minutes=10)
    await lamp.by_hand(brightness=150)
    await clock.advance(minutes=10)
    await home.call("stop_rest")

    assert (lamp.brightness, len(lamp.calls), home.stored()) == (150, 1, {})


async def test_a_speaker_that_rounds_is_still_restored(home, clock, aki):
    coarse = await home.add(Player("coarse", volume=0.6, steps=15, state="playing"))
    await home.call("start_rest")
    await clock.advance(hours=1)
    assert coarse.volume == 0.133

    await home.call("stop_rest")

    assert (coarse.volume, volumes_sent(coarse)) == (0.6, [0.15, 0.6])


async def test_a_volume_over_the_cap_comes_down_and_plays_on(home, clock, aki):
    radio = await home.add(Player("radio", volume=0.5, state="playing"))
    await home.call("start_rest")
    await clock.advance(minutes=10)

    await radio.by_hand(volume=0.8)

    assert (radio.volume, radio.state) == (0.2, "playing")
    assert {call.action for call in radio.calls} == {"volume_set"}
    await home.call("stop_rest")
    assert radio.volume == 0.5


@pytest.mark.parametrize("chosen", [0.05, 0.18, 0.2])
async def test_a_volume_under_the_cap_stays_until_the_end(
    home, clock, aki, speaker, chosen
):
    await home.call("start_rest")
    await clock.advance(minutes=10)
    await speaker.by_hand(volume=chosen)
    await clock.advance(hours=2)
    assert speaker.volume == speaker.heard[-1].volume == chosen

    await home.call("stop_rest")
    assert speaker.volume == 0.5


@pytest.mark.parametrize("absence", ["off", "unavailable"])
async def test_a_player_that_comes_on_later_is_capped(home, clock, aki, absence):
    tv = await home.add(Player("tv", volume=0.6, state="off"))
    if absence == "unavailable":
        await tv.drop_out()
    await home.call("start_rest")
    await clock.advance(hours=1)

    await tv.come_back()
    await tv.by_hand(state="playing")

    assert (tv.volume, tv.state) == (0.2, "playing")
    await home.call("stop_rest")
    assert tv.volume == 0.6


async def test_the_cap_holds_after_a_restart(home, clock, aki, speaker):
    await home.call("start_rest")
    await clock.advance(minutes=10)
    await home.stop()
    speaker.volume = 0.9
    await home.start()

    assert speaker.volume == 0.2


async def test_a_person_who_keeps_turning_it_up_is_capped_each_time(
    home, clock, aki, speaker
):
    await home.call("start_rest")
    for _ in range(12):
        await clock.advance(minutes=5)
        await speaker.by_hand(volume=0.6)
        assert speaker.volume == 0.2


async def test_a_volume_key_held_down_ends_at_the_cap(home, clock, aki, speaker):
    await home.call("start_rest")
    await clock.advance(minutes=5)
    for _ in range(12):
        await speaker.by_hand(volume=round(speaker.volume + 0.05, 2))
        await clock.advance(0.3)
    await clock.advance(minutes=2)

    assert speaker.volume == 0.2


@pytest.mark.parametrize("reaction", [0, 1, 20])
async def test_an_automation_that_fights_back_starts_no_loop(
    home, clock, aki, reaction
):
    radio = await home.add(Player("radio", volume=0.5, state="playing"))

    def turn_up():
        radio.volume = 0.5
        radio.changed()

    @callback
    def fight(event):
        if event.data["entity_id"] == radio.entity_id and radio.volume < 0.5:
            clock.later(reaction, turn_up)

    stop_fighting = home.hass.bus.async_listen("state_changed", fight)
    await home.call("start_rest")
    await clock.advance(hours=2)
    assert 1 < len(radio.calls) <= 30

    stop_fighting()
    await clock.advance(hours=1)
    assert radio.volume <= 0.2


@pytest.mark.parametrize("lowest", [0.25, 0.4])
async def test_a_player_that_cannot_go_so_low_starts_no_loop(home, clock, aki, lowest):
    class Stubborn(Player):
        def rounded(self, volume):
            return max(volume, lowest)

    amplifier = await home.add(Stubborn("amplifier", volume=0.6, state="playing"))
    await home.call("start_rest")
    await clock.advance(hours=7)
    assert amplifier.volume == lowest
    assert len(amplifier.calls) <= 8

    await home.call("stop_rest")
    assert amplifier.volume == 0.6


async def test_a_clip_with_its_own_volume_obeys_it_too(home, clock, voice):
    sonos = await home.add(Sonos("sonos", volume=0.5, state="playing"))
    await home.add_person(speaker=sonos)
    await home.call("start_rest")
    await clock.advance(hours=3)

    assert [line.volume for line in sonos.heard] == [0.15, 0.15]


@pytest.mark.parametrize(("keep_dim", "brightness"), [(False, 220), (True, 64)])
async def test_a_light_that_is_switched_on_later(home, clock, keep_dim, brightness):
    hall = await home.add(Light("hall", on=False, brightness=220))
    await home.add_person(keep_dim=keep_dim)
    await home.call("start_rest")
    await clock.advance(hours=1)

    await hall.by_hand(on=True)
    assert hall.brightness == brightness

    await home.call("stop_rest")
    assert hall.brightness == 220


async def test_keep_dim_dims_once_for_each_switch_on(home, clock):
    hall = await home.add(Light("hall", on=False, brightness=220))
    await home.add_person(keep_dim=True)
    await home.call("start_rest")
    await hall.by_hand(on=True)
    await clock.advance(5)

    await hall.by_hand(brightness=255)
    await clock.advance(minutes=30)
    assert hall.brightness == 255

    await hall.by_hand(on=False)
    await hall.by_hand(on=True)
    assert hall.brightness == 64


async def test_keep_dim_leaves_a_light_that_only_dropped_out(home, clock, lamp):
    await home.add_person(keep_dim=True)
    await home.call("start_rest")
    await clock.advance(minutes=5)
    await lamp.by_hand(brightness=255)

    await lamp.drop_out()
    await lamp.come_back()
    await home.restart(minutes=1, devices_late=10)

    assert lamp.brightness == 255
