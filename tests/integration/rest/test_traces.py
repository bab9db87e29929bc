"""What a sick day leaves for others to see: no more than quiet hours do."""

import asyncio
from collections import defaultdict
import logging

from homeassistant.core import callback
import pytest

from custom_components.respite.diagnostics import async_get_config_entry_diagnostics
from tests.integration.fakes import Light, Player, Signal, Voice, open_home

from .words import CHECK_IN, GOT_IT, SIP


async def traces_of(action, folder, sensor, lifted):
    """Return all that outlives a day which begins with that action."""
    async with open_home(folder) as home:
        hass, seen = home.hass, defaultdict(list)
        await home.add(Voice())
        await home.add(Light("lamp"))
        speaker = await home.add(Player("speaker"))
        chair = await home.add(Signal("binary_sensor.chair", "on"))
        hours = {"work_start": "09:00", "work_end": "17:00"}
        aki = await home.add_person(
            speaker=speaker, **{"seat": [chair]} if sensor else hours
        )

        @callback
        def note(event):
            if ".aki_" in event.data["entity_id"]:
                new = event.data["new_state"]
                cause = new.context.parent_id or new.context.user_id
                seen[new.entity_id] += [new.state, new.attributes, cause]
                seen[new.entity_id].append(home.clock.elapsed)

        hass.bus.async_listen("state_changed", note)
        await home.clock.advance(minutes=20)
        # With no sensor, one that runs out is followed by a day off.
        await home.call(action, duration={"hours": 5 if sensor else 8})
        for state in ("off", "on", "off"):
            await home.clock.advance(hours=1)
            await chair.set(state)
            if lifted:
                await home.call("pause_reminders", duration={"hours": 4})
                await home.call("stop_quiet_hours")
            await home.clock.advance(hours=1)
            diagnostics = await async_get_config_entry_diagnostics(hass, aki)
            seen["diagnostics"].append(diagnostics)
            seen["repairs"] += home.repairs
        await chair.set("on")
        await home.clock.advance(hours=1)
        await home.call(action.replace("start", "stop"))
        recorded = [e for e in home.events() if e["event_type"] == "respite_event"]
        seen["events"] = [(event["at"], event["type"]) for event in recorded]
        seen["entry"] = [dict(aki.data), dict(aki.options)]
        return seen


@pytest.mark.parametrize(
    ("sensor", "lifted"), [(True, False), (True, True), (False, False)]
)
async def test_entities_diagnostics_repairs_and_the_entry_read_as_in_quiet_hours(
    tmp_path, sensor, lifted
):
    resting = await traces_of("start_rest", tmp_path / "a", sensor, lifted)
    quiet = await traces_of("start_quiet_hours", tmp_path / "b", sensor, lifted)

    assert "quiet" in quiet["sensor.aki_status"]
    assert resting == quiet


async def test_it_is_kept_in_the_store_alone_and_with_no_words(home, clock, aki):
    entry_before = aki.as_dict()
    await home.call("start_rest")
    await home.call("check_on_me")
    await clock.advance(hours=1)

    path = home.storage / "respite"
    stored = path.read_text().lower()
    assert "light.lamp" in stored
    assert not any(word in stored for word in ("sick", "water", "feeling", "got it"))
    assert path.stat().st_mode & 0o077 == 0
    assert aki.as_dict() == entry_before


@pytest.mark.parametrize("fault", [None, "raises", "quotes", "no audio", "late"])
async def test_no_line_reaches_the_log(home, clock, aki, voice, caplog, fault):
    async def synthesise(message, language, options):
        if fault == "quotes":
            raise ValueError(f"Cannot say {message}")
        if fault == "late":
            await asyncio.sleep(90)
        return None, None

    voice.fails = fault == "raises"
    if fault not in (None, "raises"):
        voice.entity.async_get_tts_audio = synthesise
    caplog.set_level(logging.DEBUG)

    await home.call("start_rest")
    await home.call("check_on_me")
    await clock.advance(hours=5)
    await home.call("stop_rest")

    assert ("Error getting audio" in caplog.text) == bool(fault)
    assert [line for line in (GOT_IT, SIP, CHECK_IN) if line in caplog.text] == []
    ours = [r.getMessage() for r in caplog.records if r.name.startswith("custom_comp")]
    assert not [line for line in ours if "rest" in line or "sip" in line]


async def test_the_errors_of_other_speech_are_logged_whole(
    home, clock, aki, voice, speaker, caplog
):
    await home.call("start_rest")
    await clock.advance(60)
    voice.fails = True

    await home.call(
        "tts.speak", entity_id=voice, media_player_entity_id=speaker, message=GOT_IT
    )

    assert f"Error getting audio for {GOT_IT}" in caplog.text
