"""The simulated home keeps the promises that the other tests rest on."""

import asyncio
from datetime import timedelta
import io

from homeassistant.components import tts
from homeassistant.core import callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.event import async_track_point_in_utc_time
from homeassistant.helpers.storage import Store
from homeassistant.util import dt as dt_util
from mutagen.mp3 import MP3
import pytest

from .fakes import (
    Calendar,
    Cast,
    ESPHome,
    HueRoom,
    Light,
    Mpd,
    MusicAssistant,
    OnOffLight,
    Phone,
    Player,
    Satellite,
    Signal,
    Sonos,
    Switch,
    Voice,
    ZigbeeGroup,
)


async def speak(home, player, message):
    await home.call(
        "tts.speak",
        entity_id="tts.voice",
        media_player_entity_id=player,
        message=message,
    )


async def test_timers_and_sleeps_are_exact_for_months(hass, clock):
    late = []

    @callback
    def tick(due):
        late.append(dt_util.utcnow() - due)
        async_track_point_in_utc_time(
            hass, tick, due + timedelta(hours=7, microseconds=1)
        )

    tick(dt_util.utcnow())
    await clock.run(asyncio.sleep(0.1))
    await clock.advance(days=70)

    assert late == [timedelta()] * 241
    assert clock.elapsed == 70 * 86400 + 0.1


@pytest.mark.home(start="2026-03-07 23:00")
async def test_the_night_of_the_clock_change_is_an_hour_short(clock):
    await clock.until("07:00")
    assert clock.elapsed == 7 * 3600


@pytest.mark.parametrize(
    ("outage", "kept"), [("restart", "later"), ("power_cut", "now")]
)
async def test_a_power_cut_keeps_only_what_was_written(home, clock, outage, kept):
    lamp = await home.add(Light("lamp", brightness=10, fade=4))
    chair = await home.add(
        Signal("binary_sensor.chair", "on", device_class="occupancy")
    )
    group = await home.add_group("All", [await home.add_group("Inner", [lamp])])
    await home.rename(chair, "binary_sensor.seat")
    store = Store(home.hass, 1, "note")
    await store.async_save({"when": "now"})
    store.async_delay_save(lambda: {"when": "later"}, 1)
    await home.call("light.turn_on", entity_id=lamp, brightness=90)

    await getattr(home, outage)(minutes=2)

    assert clock.elapsed == 120
    assert await Store(home.hass, 1, "note").async_load() == {"when": kept}
    assert home.hass.states.get(group).attributes["brightness"] == 90
    assert home.state("binary_sensor.seat") == "on"
    assert er.async_get(home.hass).async_get(group).area_id == "office"


async def test_devices_can_appear_after_the_start(home, clock):
    switch = await home.add(Switch("mute"))
    await home.restart(devices_late=30)
    await home.call("switch.turn_on", entity_id=switch)
    assert (clock.elapsed, home.state(switch)) == (30, "on")


async def test_lights_round_and_report_late(home, clock):
    lamp = await home.add(Light("lamp", steps=10, reports_after=10))
    await home.call("light.turn_on", entity_id=lamp, brightness=60)
    await clock.advance(9)
    assert (
        lamp.brightness,
        home.hass.states.get("light.lamp").attributes["brightness"],
    ) == (51, 255)
    await clock.advance(1)
    assert home.hass.states.get("light.lamp").attributes["brightness"] == 51


@pytest.mark.parametrize(
    ("kind", "key"), [(HueRoom, "entity_id"), (ZigbeeGroup, "group_entities")]
)
async def test_a_hub_group_names_and_lights_its_members(home, kind, key):
    members = [await home.add(Light("a")), await home.add(OnOffLight("b", on=False))]
    group = await home.add(kind("room", members))
    await home.call("light.turn_on", entity_id=group, brightness=9)
    assert set(home.hass.states.get("light.room").attributes[key]) == {
        "light.a",
        "light.b",
    }
    assert members[1].on


@pytest.mark.parametrize(
    ("kind", "after"),
    [
        (Player, "playing"),
        (Sonos, "playing"),
        (ESPHome, "playing"),
        (Cast, "idle"),
        (Mpd, "off"),
    ],
)
async def test_a_second_line_cuts_the_first_off(home, clock, kind, after):
    await home.add(Voice())
    player = await home.add(kind("speaker", state="playing"))
    await speak(home, player, "One")
    await clock.advance(2)
    await speak(home, player, "Two")
    await clock.advance(10)
    assert [(h.at, h.text, h.cut_off) for h in player.heard] == [
        (0, "One", True),
        (2, "Two", False),
    ]
    assert home.state(player) == after


async def test_music_assistant_and_satellites_wait_for_the_sound(home, clock):
    await home.add(Voice())
    await speak(home, await home.add(MusicAssistant("speaker")), "One")
    satellite = await home.add(Satellite("puck", volume=0.5))
    media_id = tts.generate_media_source_id(home.hass, "Two", "tts.voice")
    await home.call("assist_satellite.announce", entity_id=satellite, media_id=media_id)
    assert [(h.at, h.volume, h.chime) for h in home.heard] == [
        (0, 0.2, True),
        (3, 0.5, True),
    ]
    assert (clock.elapsed, satellite.device_id) == (6, satellite.player.device_id)


async def test_a_clip_has_the_length_that_was_asked_for(home):
    await home.add(Voice(seconds=2.5))
    media_id = tts.generate_media_source_id(home.hass, "One", "tts.voice", cache=False)
    _, audio = await tts.async_get_media_source_audio(home.hass, media_id)
    assert MP3(io.BytesIO(audio)).info.length == 2.5


async def test_a_calendar_turns_on_for_its_event(home, clock):
    calendar = await home.add(Calendar(delay=5))
    await calendar.add_event("10:00", "11:00")
    await clock.until("10:00")
    assert home.state(calendar) == "on"
    found = await home.call(
        "calendar.get_events", entity_id=calendar, duration={"hours": 1}
    )
    assert (len(found["calendar.work"]["events"]), clock.elapsed) == (1, 3605)


async def test_a_phone_replaces_a_notification_with_the_same_tag(home):
    phone = await home.add(Phone())
    for message in ("One", "Two"):
        await home.call("notify.mobile_app_pixel", message=message, data={"tag": "x"})
    await home.call("notify.send_message", entity_id=phone, message="Three")
    assert [shown["message"] for shown in phone.showing] == ["Two", "Three"]
