"""A stretch that is started and stopped by voice."""

from homeassistant.components import conversation
from homeassistant.core import Context
import pytest

from tests.integration.fakes import Light, Satellite
from tests.integration.fakes.script import CUES, OPENING

pytestmark = pytest.mark.usefixtures("aki")


async def ask(home, text, satellite=None):
    """Go through the states that a pipeline gives a satellite."""
    if satellite:
        await satellite.set_state("processing")
    result = await home.clock.run(
        conversation.async_converse(
            home.hass,
            text,
            None,
            Context(),
            "en",
            device_id=satellite and satellite.device_id,
            satellite_id=satellite and satellite.entity_id,
        )
    )
    reply = result.response.speech["plain"]["speech"]
    if satellite:
        await satellite.reply(reply, seconds=2)
    return reply


async def test_it_happens_where_it_was_asked_for(home, clock, speaker, lamp):
    satellite = await home.add(Satellite("puck", area="studio", volume=0.1))
    easel = await home.add(Light("easel", area="studio", brightness=30))
    await ask(home, "stretch break", satellite)
    await clock.until(30)
    assert easel.brightness == 178

    await ask(home, "enough", satellite)
    await clock.advance(minutes=10)

    assert [(h.at, h.text, h.volume) for h in satellite.heard] == [
        (0, OPENING, 0.4),
        (2, CUES[0], 0.4),
        (30, "Okay.", 0.4),
    ]
    assert not any(line.cut_off or line.volume_changed for line in satellite.heard)
    assert (satellite.player.volume, easel.brightness) == (0.1, 30)
    assert (speaker.calls, lamp.calls) == ([], [])


async def test_asked_on_a_phone_the_cues_wait_for_the_reply(home, clock, speaker):
    assert await ask(home, "stretch break") == OPENING
    await clock.until(30)

    assert speaker.said == [CUES[0]]
    assert 2 < speaker.heard[0].at < 5
