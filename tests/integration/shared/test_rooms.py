"""Whose room is whose."""

from homeassistant.exceptions import ServiceValidationError
import pytest

from tests.integration.fakes import Light, Player
from tests.integration.rest.words import GOT_IT, SIP

AS_IT_WAS, RESTING = (100, 0.5), (64, 0.15)


@pytest.mark.parametrize("known_by", ["areas", "speaker"])
async def test_a_sick_day_spares_anothers_room(
    home, clock, move_in, office, studio, lounge, known_by
):
    aki = await move_in("Aki", office, keep_dim=True)
    await move_in("Ben", studio, **{"areas": ["studio"]} if known_by == "areas" else {})

    await home.call("start_rest", aki)
    await studio.speaker.by_hand(volume=0.9)
    await studio.lamp.by_hand(on=False)
    await studio.lamp.by_hand(on=True)
    await home.restart()

    assert (office.levels, lounge.levels) == (RESTING, RESTING)
    await home.call("stop_rest", aki)
    assert (office.levels, lounge.levels) == (AS_IT_WAS, AS_IT_WAS)
    assert studio.calls == []


async def test_a_room_that_both_have_is_dimmed(home, move_in, office, studio):
    aki = await move_in("Aki", office)
    await move_in("Ben", studio, areas=["studio", "office"])

    await home.call("start_rest", aki)

    assert (office.levels, studio.levels) == (RESTING, AS_IT_WAS)


async def test_anothers_speaker_in_no_room_is_spared(home, move_in, office):
    portable = await home.add(Player("portable", area=None, volume=0.8))
    aki = await move_in("Aki", office)
    await home.add_person("Ben", speaker=portable)

    await home.call("start_rest", aki)

    assert (office.levels, portable.calls) == (RESTING, [])


async def test_a_group_across_rooms_keeps_the_members_in_anothers(
    home, move_in, office, studio
):
    await home.add_group("Upstairs", [office.lamp, studio.lamp])
    aki = await move_in("Aki", office)
    await move_in("Ben", studio)

    await home.call("start_rest", aki)

    assert (office.lamp.brightness, studio.calls) == (64, [])


async def test_a_tv_next_door_is_lowered_once(home, clock, move_in, office, lounge):
    tv = await home.add(Player("tv", area="lounge", state="playing", volume=0.7))
    await move_in("Aki", office)

    await home.call("start_rest")
    assert tv.volume == 0.15

    await clock.advance(minutes=5)
    await tv.by_hand(volume=0.6)
    await office.speaker.by_hand(volume=0.6)
    await home.restart()
    assert (tv.volume, office.speaker.volume) == (0.6, 0.2)

    await home.call("stop_rest")
    assert (tv.volume, lounge.speaker.volume, office.speaker.volume) == (0.6, 0.5, 0.5)


@pytest.mark.parametrize("typed", ["lounge", "Lounge", " LOUNGE ", ["lounge"]])
async def test_areas_stand_in_for_rest_areas(home, move_in, office, lounge, typed):
    await move_in("Aki", office, rest_areas=["office"])

    await home.call("start_rest", areas=typed)
    await lounge.speaker.by_hand(volume=0.9)

    assert (lounge.levels, office.calls) == ((64, 0.2), [])
    await home.call("stop_rest")
    await home.call("start_rest")
    assert (office.levels, lounge.levels) == (RESTING, AS_IT_WAS)


async def test_naming_anothers_room_rests_there(home, move_in, office, studio):
    aki = await move_in("Aki", office)
    await move_in("Ben", studio)

    await home.call("start_rest", aki, areas=["studio"])

    assert studio.levels == RESTING


async def test_an_unknown_area_changes_nothing(home, move_in, office):
    await move_in("Aki", office)

    with pytest.raises(ServiceValidationError, match="attic"):
        await home.call("start_rest", areas=["office", "attic"])

    assert (home.calls, home.stored()) == ([], {})


async def test_moving_takes_the_cap_and_the_sips_along(
    home, clock, move_in, office, lounge
):
    await move_in("Aki", office)
    await home.call("start_rest", areas=["office"])
    await clock.advance(minutes=30)

    await home.call("start_rest", areas=["lounge"])
    await office.speaker.by_hand(volume=0.6)
    await home.restart()
    await clock.advance(hours=2)

    assert (office.levels, lounge.levels) == ((100, 0.6), RESTING)
    assert (office.speaker.said, lounge.speaker.said) == ([GOT_IT], [SIP])


@pytest.mark.parametrize("start", ["start_quiet_hours", "start_rest"])
@pytest.mark.parametrize("shared", ["speaker", "room"])
async def test_a_quiet_room_hears_nobody_elses_lines(
    home, clock, move_in, office, studio, phone, start, shared
):
    other = await home.add(Player("shelf", volume=0.1))
    aki = await move_in("Aki", office)
    speaker = office.speaker if shared == "speaker" else other
    ben = await move_in("Ben", studio, speaker=speaker, phone=phone.action)
    await home.call(start, aki)
    await clock.advance(minutes=1)
    home.heard.clear()

    await studio.chair.set("on")
    await home.call("announce", ben, message="The washing is done.")
    await clock.advance(minutes=51)

    (reminder,) = home.events("reminder")
    assert home.heard == []
    assert phone.messages == ["The washing is done.", reminder["message"]]
    assert reminder["channel"] == "silent"

    await home.call("announce", ben, message="Smoke!", urgent=True)
    await clock.advance(minutes=1)
    assert [line.text for line in home.heard] == ["Smoke!"]


async def test_the_next_room_hears_them_as_ever(home, clock, move_in, office, studio):
    aki = await move_in("Aki", office)
    await move_in("Ben", studio)
    await home.call("start_rest", aki)

    await studio.chair.set("on")
    await clock.advance(minutes=51)

    assert [line.volume for line in studio.speaker.heard] == [0.5]


async def test_two_who_rest_in_one_room_both_get_their_sips(
    home, clock, move_in, office
):
    people = [await move_in(name, office) for name in ("Aki", "Ben")]
    for person in people:
        await home.call("start_rest", person)
        await clock.advance(minutes=1)

    await clock.advance(hours=2)

    assert office.speaker.said == [GOT_IT, GOT_IT, SIP, SIP]


async def test_a_player_that_loads_late_is_capped(home, clock, move_in, office, lounge):
    await move_in("Aki", office, keep_dim=True)
    await home.call("start_rest")
    await home.restart()
    await clock.advance(minutes=10)

    near = await home.add(Player("near", volume=0.9))
    far = await home.add(Player("far", area="lounge", volume=0.9))
    unlit = await home.add(Light("unlit", on=False))
    await clock.advance(5)
    await unlit.by_hand(on=True)

    assert (near.volume, far.volume, unlit.brightness) == (0.2, 0.9, 64)
    await home.call("stop_rest")
    assert (near.volume, unlit.brightness) == (0.9, 255)


@pytest.mark.parametrize("whose", ["Aki", "Ben"])
async def test_never_touch_holds_from_the_moment_it_is_set(
    home, clock, move_in, office, studio, whose
):
    people = {"Aki": await move_in("Aki", office), "Ben": await move_in("Ben", studio)}
    await home.call("start_rest", people["Aki"])
    await clock.advance(minutes=1)

    entry, untouchable = people[whose], [office.speaker.entity_id]
    options = {**entry.options, "never_touch": untouchable}
    home.hass.config_entries.async_update_entry(entry, options=options)
    await home.reload(entry)
    await office.speaker.by_hand(volume=0.9)
    await home.call("stop_rest", people["Aki"])

    assert office.levels == (100, 0.9)


@pytest.mark.parametrize("restart", [False, True])
async def test_a_group_that_cannot_be_read_protects_its_last_members(
    home, move_in, office, restart
):
    tank = await home.add(Light("tank"))
    group = await home.add_group("Aquarium", [tank])
    await move_in("Aki", office, never_touch=[group])
    (helper,) = home.hass.config_entries.async_entries("group")
    if restart:
        await home.restart()
    await home.hass.config_entries.async_unload(helper.entry_id)
    await home.reload(home.hass.config_entries.async_entries("respite")[0])
    assert home.state(group) == "unavailable"

    await home.call("start_rest")

    assert (office.lamp.brightness, tank.calls) == (64, [])
