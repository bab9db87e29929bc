"""The reminder to drink, and the check-in that takes its place."""

import pytest

from tests.integration.fakes import Calendar, Cast, Phone, Player, Signal, Voice

from .words import CHECK_IN, GOT_IT, HOUR, NIGHT, QUIET, SIP, recap, times


@pytest.mark.parametrize(
    ("setting", "entity_id", "usual", "skipping"),
    [
        ("asleep", "binary_sensor.bed", "off", "on"),
        ("meeting", "binary_sensor.microphone", "off", "on"),
        ("person", "person.aki", "home", "not_home"),
        ("person", "person.aki", "home", "Clinic"),
        ("quiet_schedule", "schedule.night", "off", "on"),
    ],
)
async def test_a_sip_is_skipped_and_never_made_up_for(
    home, clock, speaker, setting, entity_id, usual, skipping
):
    signal = await home.add(Signal(entity_id, usual))
    chosen = [signal] if setting in ("asleep", "meeting") else signal
    await home.add_person(speaker=speaker, **{setting: chosen})
    await home.call("start_rest")

    await clock.until(4 * HOUR - 1)
    await signal.set(skipping)
    await clock.advance(2)
    await signal.set(usual)
    assert not any(SIP in line for line in recap(home))
    await clock.advance(hours=5)

    assert times(speaker) == [2, 6]
    assert [event["at"] / HOUR for event in home.events("hydration")] == [2, 6]


async def test_a_sensor_that_is_unavailable_skips_nothing(home, clock, speaker):
    bed = await home.add(Signal("binary_sensor.bed", "unavailable"))
    person = await home.add(Signal("person.aki", "unknown"))
    await home.add_person(speaker=speaker, asleep=[bed], person=person)
    await home.call("start_rest")
    await clock.advance(hours=3)

    assert times(speaker) == [2]


async def test_a_sip_that_waits_is_dropped_when_a_call_begins(
    home, clock, speaker, voice
):
    microphone = await home.add(Signal("binary_sensor.microphone"))
    await home.add_person(speaker=speaker, meeting=[microphone])
    await home.call("start_rest")
    await clock.until(HOUR)
    voice.delay = 5
    await clock.until(2 * HOUR + 2)

    await microphone.set("on")
    await clock.advance(60)

    assert speaker.said == [GOT_IT]


async def test_a_meeting_left_in_the_calendar_is_no_call(home, clock, speaker):
    calendar = await home.add(Calendar())
    await calendar.add_event("10:30", "11:30")
    await home.add_person(speaker=speaker, meeting=[calendar])
    await home.call("start_rest")
    await clock.advance(hours=5)

    assert times(speaker) == [2, 4]


@pytest.mark.home(start="2026-03-02 18:00")
@pytest.mark.parametrize("lifted", [False, True])
async def test_the_night_is_left_alone(home, clock, speaker, lifted):
    await home.add_person(speaker=speaker, **NIGHT)
    await home.call("start_rest", duration={"hours": 17})
    await clock.until("23:00")
    if lifted:
        await home.call("stop_quiet_hours")
    await clock.advance(hours=14)

    assert times(speaker) == [2, 14, 16]


@pytest.mark.parametrize(
    "clocks_go",
    [
        pytest.param("forward", marks=pytest.mark.home(start="2026-03-07 23:00")),
        pytest.param("back", marks=pytest.mark.home(start="2026-10-31 23:00")),
    ],
)
async def test_a_clock_change_leaves_eight_real_hours(
    home, clock, aki, speaker, clocks_go
):
    await home.call("start_rest")
    ends = {"forward": "08:00", "back": "06:00"}[clocks_go]
    assert f"Quiet hours until {ends}." in recap(home)
    await clock.advance(hours=10)

    assert times(speaker) == [2, 4, 6]
    assert home.events("ended")[0]["at"] == 8 * HOUR


async def test_sips_that_fell_in_an_outage_are_not_made_up_for(
    home, clock, aki, speaker
):
    await home.call("start_rest")
    await clock.advance(hours=1)
    await home.power_cut(hours=3, minutes=5)
    await clock.advance(hours=5)

    assert times(speaker) == [6]


@pytest.mark.parametrize("interruption", ["restart", "power_cut"])
async def test_a_restart_just_after_a_sip_does_not_repeat_it(
    home, clock, aki, speaker, interruption
):
    await home.call("start_rest")
    await clock.until(2 * HOUR + 1)
    await getattr(home, interruption)(seconds=10)
    await clock.advance(hours=1)

    assert times(speaker) == [2]


async def test_sips_follow_a_speaker_that_is_renamed(home, clock, aki, speaker):
    await home.call("start_rest")
    await clock.advance(hours=1)
    await home.rename(speaker, "media_player.desk")
    await clock.advance(hours=2)
    await home.call("stop_rest")

    assert (times(speaker), speaker.volume) == ([2], 0.5)


async def test_starting_again_elsewhere_moves_the_sips(home, clock, aki, speaker):
    bedside = await home.add(Player("bedside", area="bedroom", volume=0.6))
    await home.call("start_rest")
    await clock.advance(hours=3)
    await home.call("start_rest", speaker=bedside)
    await clock.advance(hours=2)

    assert (times(speaker), times(bedside)) == ([2], [4])
    assert bedside.heard[0].volume == 0.15
    await home.call("stop_rest")
    assert (speaker.volume, bedside.volume) == (0.5, 0.6)


@pytest.mark.parametrize("fault", ["engine", "speaker", "offline"])
@pytest.mark.parametrize("has_phone", [True, False])
async def test_a_sip_that_cannot_be_spoken_goes_to_the_phone_else_the_recap(
    home, clock, speaker, voice, fault, has_phone
):
    phone = await home.add(Phone())
    await home.add_person(speaker=speaker, phone=phone.action if has_phone else None)
    await home.call("start_rest")
    await clock.advance(hours=1)
    voice.fails, speaker.fails = fault == "engine", fault == "speaker"
    if fault == "offline":
        await speaker.drop_out()

    await clock.advance(hours=2)
    assert (f"11:00: {SIP}" in recap(home)) is not has_phone
    assert [each["message"] for each in phone.showing] == [SIP] * has_phone

    voice.fails = False
    await speaker.come_back(fails=False)
    await clock.advance(hours=2)
    assert times(speaker) == [4]
    assert not any(SIP in line for line in recap(home))
    assert phone.showing == []


async def test_a_sip_never_replaces_what_is_playing(home, clock, voice):
    cast = await home.add(Cast("cast", state="playing", media="book.mp3"))
    await home.add_person(speaker=cast)
    await home.call("start_rest")
    await clock.advance(hours=3)

    assert (cast.said, cast.state, cast.media) == ([], "playing", "book.mp3")
    assert f"11:00: {SIP}" in recap(home)


async def test_a_check_in_replaces_the_next_sip_once(home, clock, aki, speaker):
    await home.call("start_rest")
    await clock.advance(hours=1)
    await home.call("check_on_me")
    await home.call("check_on_me")
    await home.restart(minutes=1)
    await clock.advance(hours=8)

    assert (times(speaker, CHECK_IN), times(speaker)) == ([2], [4, 6])


async def test_a_check_in_waits_until_it_can_be_heard(home, clock, speaker, voice):
    bed = await home.add(Signal("binary_sensor.bed", "on"))
    await home.add_person(speaker=speaker, asleep=[bed], rest_hours=9)
    await home.call("start_rest")
    await home.call("check_on_me")
    await clock.until(3 * HOUR)
    await bed.set("off")
    voice.fails = True
    await clock.until(5 * HOUR)
    voice.fails = False
    await clock.advance(hours=5)

    assert (times(speaker, CHECK_IN), times(speaker)) == ([6], [8])


async def test_a_check_in_ends_with_its_sick_day(home, clock, aki, speaker):
    await home.call("start_rest")
    await home.call("check_on_me")
    await home.call("stop_rest")
    await home.call("start_rest")
    await clock.advance(hours=3)

    assert (times(speaker, CHECK_IN), times(speaker)) == ([], [2])


async def test_a_second_language_follows_the_first(home, clock, speaker):
    await home.add_person(speaker=speaker, second_language="ja")
    await home.call("start_rest")
    await home.call("check_on_me")
    await clock.advance(hours=5)

    assert speaker.said[2:] == [CHECK_IN, "気分はどう？", SIP, "水、一口飲んで。"]


async def test_sips_go_on_when_quiet_hours_are_lifted(home, clock, aki, speaker, lamp):
    await home.call("start_rest")
    await home.call("stop_quiet_hours")
    await clock.advance(hours=3)

    assert (home.state(QUIET), times(speaker), lamp.brightness) == ("off", [2], 64)


@pytest.mark.parametrize(
    ("engine", "speed"),
    [
        ({"options": ["speed"]}, 0.9),
        ({"options": ["speed"], "default_options": {"speed": 1.2}}, 1.08),
        ({}, None),
    ],
)
async def test_speech_is_slower_where_the_engine_allows(home, clock, engine, speed):
    await home.add(Voice(**engine))
    speaker = await home.add(Player("speaker"))
    await home.add_person(speaker=speaker)

    await home.call("start_rest")
    await clock.advance(hours=3)
    await home.call("stop_rest")
    await home.call("announce", message="The post has come.")

    usual = engine.get("default_options", {}).get("speed")
    assert [line.options.get("speed") for line in speaker.heard] == [
        speed,
        speed,
        usual,
    ]


@pytest.mark.parametrize("named", [False, True])
async def test_sips_follow_the_settings_unless_a_speaker_was_named(
    home, clock, aki, speaker, named
):
    bedside = await home.add(Player("bedside", area="bedroom"))
    await home.call("start_rest", **({"speaker": speaker.entity_id} if named else {}))
    await clock.until(3 * HOUR)
    options = {**aki.options, "rest_speaker": bedside.entity_id}
    home.hass.config_entries.async_update_entry(aki, options=options)
    await home.reload(aki)
    await clock.until(5 * HOUR)
    await home.call("announce", message="Smoke", urgent=True)
    await clock.advance(minutes=1)

    assert (speaker if named else bedside).said[-2:] == [SIP, "Smoke"]
    assert times(speaker) == ([2, 4] if named else [2])


@pytest.mark.usefixtures("aki")
async def test_asking_twice_puts_no_sip_at_the_very_end(home, clock, speaker):
    await home.call("start_rest")
    await clock.advance(20)
    await home.call("start_rest")
    await clock.until(7 * HOUR)
    assert not any("sip" in line.lower() for line in recap(home))
    await clock.advance(hours=2)
    assert times(speaker) == [2, 4, 6]


async def test_a_check_in_whose_push_fails_comes_with_the_next_sip(home, clock):
    phone = await home.add(Phone(fails=True))
    await home.add_person(phone=phone.action, hydration_channel="phone")
    await home.call("start_rest")
    await home.call("check_on_me")

    await clock.advance(hours=3)
    assert f"11:00: {SIP}" in recap(home)
    phone.fails = False
    await clock.advance(hours=4)

    assert phone.messages == [CHECK_IN, SIP]
