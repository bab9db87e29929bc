"""Diagnostics say how Respite is set up, and nothing about the person."""

import json

import pytest

from custom_components.respite.diagnostics import async_get_config_entry_diagnostics
from tests.integration.fakes import Light, Phone, Signal, Sonos, Voice


@pytest.fixture
async def aki(home):
    """A person whose every name holds a word that must not get out."""
    chair = await home.add(
        Signal("binary_sensor.secret_mat", "on", device_class="door")
    )
    await home.add(Light("secret_lamp", area="secret"))
    return await home.add_person(
        "Secret",
        person=await home.add(Signal("person.secret", "home")),
        areas=["secret"],
        speaker=await home.add(Sonos("secret", area="secret", state="playing")),
        tts=await home.add(Voice("secret")),
        phone=(await home.add(Phone("secret"))).action,
        seat=[chair],
        away=["sensor.secret_gone"],
        signal_states={chair: ["on", "secret"]},
        quiet_start="23:17:00",
        quiet_end="05:43:00",
        talkback_device="media_player.secret_tablet",
        stretch_volume=35,
    )


async def test_diagnostics_hold_nothing_private(hass, aki, snapshot):
    report = await async_get_config_entry_diagnostics(hass, aki)
    text = json.dumps(report)

    assert json.loads(text) == snapshot
    for private in ("secret", "23:17", "05:43", "talkback", aki.entry_id.lower()):
        assert private not in text.lower()


async def test_diagnostics_read_the_same_through_a_sick_day(home, hass, clock, aki):
    before = await async_get_config_entry_diagnostics(hass, aki)

    await home.call("start_rest")
    await clock.advance(hours=3)
    assert (await home.call("get_status"))["resting"]
    assert await async_get_config_entry_diagnostics(hass, aki) == before

    await clock.advance(hours=6)
    assert home.events("ended")
    assert await async_get_config_entry_diagnostics(hass, aki) == before


async def test_diagnostics_work_for_a_person_who_is_not_loaded(hass, aki):
    before = await async_get_config_entry_diagnostics(hass, aki)
    await hass.config_entries.async_unload(aki.entry_id)

    assert await async_get_config_entry_diagnostics(hass, aki) == before
