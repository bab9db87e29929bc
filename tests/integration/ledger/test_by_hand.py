"""What someone changes during a routine is theirs."""

from homeassistant.core import callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect
import pytest

from custom_components.respite.const import SIGNAL_HOLDS_CHANGED
from tests.integration.fakes import Light, Switch


@pytest.mark.parametrize("routine", ["stretch", "rest"])
@pytest.mark.parametrize(
    ("brightness", "after"), [(10, 1), (80, 1), (100, 1), (140, 1), (200, 1), (80, 120)]
)
async def test_a_light_stays_as_set(home, clock, aki, lamp, routine, brightness, after):
    await home.call(f"start_{routine}")
    await clock.advance(after)
    await lamp.by_hand(brightness=brightness)
    await home.call(f"stop_{routine}")
    await clock.advance(60)
    assert (lamp.brightness, len(lamp.calls)) == (brightness, 1)
    assert home.stored() == {}


async def test_a_change_through_home_assistant_counts_too(home, clock, aki, lamp):
    await home.call("start_stretch")
    await home.call("light.turn_on", entity_id=lamp, brightness=220)
    await clock.advance(minutes=6)
    assert lamp.brightness == 220


@pytest.mark.parametrize("volume", [0.38, 0.35, 0.6])
async def test_a_volume_stays_as_set_in_a_stretch(home, clock, aki, speaker, volume):
    await home.call("start_stretch")
    await clock.advance(2)
    await speaker.by_hand(volume=volume)
    await clock.advance(minutes=6)
    assert (speaker.volume, speaker.state) == (volume, "playing")


async def test_a_volume_under_the_cap_still_returns(home, clock, aki, speaker):
    await home.call("start_rest")
    await clock.advance(60)
    await speaker.by_hand(volume=0.05)
    await clock.advance(60)
    assert speaker.volume == 0.05
    await home.call("stop_rest")
    assert speaker.volume == 0.3


@pytest.mark.parametrize("brightness", [140, 220])
async def test_the_next_routine_starts_from_theirs(home, clock, aki, lamp, brightness):
    await home.call("start_stretch")
    await clock.advance(5)
    await lamp.by_hand(brightness=brightness)
    await home.call("start_rest")
    await clock.advance(3)
    assert lamp.brightness == 64
    await home.call("stop_rest")
    assert lamp.brightness == brightness


async def test_a_slow_call_that_lands_on_their_value_is_undone(home, clock, aki, lamp):
    lamp.delay = 5
    await home.call("start_rest")
    await lamp.by_hand(brightness=250)
    await clock.advance(60)
    assert lamp.brightness == 250
    await home.call("stop_rest")
    assert lamp.brightness == 250


async def test_a_change_that_is_reported_after_the_end(home, clock, aki, lamp):
    lamp.reports_after = 10
    await home.call("start_rest")
    await clock.advance(60)
    await lamp.by_hand(brightness=250)
    await home.call("stop_rest")
    await clock.advance(60)
    assert lamp.brightness == 250
    assert home.stored() == {}


@pytest.mark.parametrize("change", [{"on": False}, {"brightness": 250}])
async def test_a_change_during_the_save_cancels_the_call(
    home, clock, aki, lamp, change
):
    @callback
    def change_once():
        stop_watching()
        vars(lamp).update(change)
        lamp.changed()

    stop_watching = async_dispatcher_connect(
        home.hass, SIGNAL_HOLDS_CHANGED, change_once
    )
    await home.call("start_rest")
    await clock.advance(minutes=5)
    assert lamp.calls == []


async def test_a_light_switched_off_stays_off(home, clock, aki, lamp):
    await home.call("start_stretch")
    await lamp.by_hand(on=False)
    await clock.advance(hours=1)
    assert (lamp.on, len(lamp.calls)) == (False, 1)


@pytest.mark.parametrize(("brightness", "after"), [(30, 60), (120, 5)])
async def test_a_light_we_switched_on_stays_on_once_dimmed(
    home, clock, brightness, after
):
    spot = await home.add(Light("spot", on=False))
    await home.add_person(stretch_lights_on=[spot])
    await home.call("start_stretch")
    await clock.advance(after)
    await spot.by_hand(brightness=brightness)
    await home.call("stop_stretch")
    await clock.advance(60)
    assert (spot.on, spot.brightness) == (True, brightness)


async def test_a_quiet_switch_turned_off_stays_off_through_restarts(home, clock):
    switch = await home.add(Switch("do_not_disturb"))
    aki = await home.add_person(quiet_switches=[switch])
    await home.call("start_quiet_hours")
    await switch.by_hand(on=False)
    await home.reload(aki)
    await home.restart(minutes=1)
    await clock.advance(hours=9)
    assert (switch.on, len(switch.calls)) == (False, 1)


async def test_a_change_while_home_assistant_is_down(home, clock, aki, lamp):
    await home.call("start_rest")
    await home.stop()
    await lamp.by_hand(brightness=180)
    await clock.advance(minutes=2)
    await home.start()
    await home.call("stop_rest")
    assert (lamp.brightness, len(lamp.calls)) == (180, 1)
