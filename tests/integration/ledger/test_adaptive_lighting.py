"""A light that was adapting before a routine adapts again after it."""

import pytest

from tests.integration.fakes import Light

from .adaptive import SWITCH, AdaptiveLighting


@pytest.fixture
def adaptive(home, lamp):
    return AdaptiveLighting(home, lamp, 100).start()


@pytest.mark.parametrize(("routine", "brightness"), [("stretch", 178), ("rest", 64)])
@pytest.mark.parametrize("seconds", [5, 200])
@pytest.mark.usefixtures("aki")
async def test_the_light_is_handed_back(home, adaptive, routine, brightness, seconds):
    lamp = adaptive.light
    for sun in (110, 120):
        await home.call(f"start_{routine}")
        adaptive.brightness = sun
        await home.clock.advance(seconds)
        assert lamp.brightness == brightness
        await home.call(f"stop_{routine}")
        await home.clock.advance(10)
        assert (lamp.brightness, adaptive.manual, await home.stored_in_the_end()) == (
            sun,
            False,
            {},
        )
    request = {"entity_id": SWITCH, "lights": ["light.lamp"], "manual_control": False}
    assert adaptive.requests == [request, request]


@pytest.mark.parametrize("seconds", [1, 600], ids=["not listed yet", "listed"])
async def test_a_light_that_was_manual_stays_so(home, clock, aki, adaptive, seconds):
    await home.call("light.turn_on", entity_id=adaptive.light, brightness=220)
    await clock.advance(seconds)
    await home.call("start_rest")
    await home.call("stop_rest")
    await clock.advance(minutes=5)
    assert (adaptive.light.brightness, adaptive.requests) == (220, [])


async def test_a_colour_chosen_meanwhile_keeps_it_manual(home, aki, lamp, adaptive):
    await home.call("start_rest")
    await home.call("light.turn_on", entity_id=lamp, color_name="red")
    await home.call("stop_rest")
    assert (lamp.brightness, adaptive.manual) == (100, True)


async def test_a_light_dimmed_at_the_wall_stays_manual(home, clock, aki, adaptive):
    await home.call("start_rest")
    await adaptive.light.by_hand(brightness=220)
    await home.call("start_rest")
    await home.call("stop_rest")
    await clock.advance(minutes=5)
    assert (adaptive.light.brightness, adaptive.manual) == (220, True)


async def test_a_light_of_no_switch_is_not_offered(home, aki, adaptive):
    await home.add(Light("other"))
    await home.call("start_rest")
    await home.call("stop_rest")
    assert [request["lights"] for request in adaptive.requests] == [["light.lamp"]]


async def test_a_light_switched_on_at_its_brightness_still_goes_off(home, clock):
    spot = await home.add(Light("spot", on=False))
    adaptive = AdaptiveLighting(home, spot, 20).start()
    await home.add_person(stretch_lights_on=[spot])
    await home.call("start_stretch")
    assert spot.brightness == 20
    adaptive.brightness = 30
    await clock.advance(200)
    assert spot.brightness == 178
    await clock.advance(200)
    assert (spot.on, adaptive.manual) == (False, False)


async def test_without_take_over_control_it_wins_with_no_fight(home, clock, aki, lamp):
    adaptive = AdaptiveLighting(home, lamp, 110, take_over_control=False).start()
    await home.call("start_rest")
    await clock.advance(minutes=10)
    await home.call("stop_rest")
    levels = [call.data["brightness"] for call in lamp.calls]
    assert (levels, adaptive.requests) == ([64, *[110] * 6], [])


async def test_the_dimming_outlasts_a_restart(home, clock, aki, lamp, adaptive):
    await home.call("start_rest")
    await home.restart(minutes=1)
    adaptive.brightness = 150
    await adaptive.start().adapt()
    await clock.advance(minutes=10)
    assert lamp.brightness == 64
    await home.call("stop_rest")
    assert (lamp.brightness, adaptive.manual) == (150, False)


async def test_a_refusal_is_logged(home, aki, lamp, adaptive, caplog):
    adaptive.broken = True
    await home.call("start_rest")
    await home.call("stop_rest")
    assert (lamp.brightness, home.stored()) == (100, {})
    assert "did not take light.lamp back" in caplog.text


@pytest.mark.parametrize("intercept", [True, False], ids=["intercepts", "follows"])
@pytest.mark.parametrize("pause", [1, 10, 100])
async def test_a_motion_light_ends_dim_each_time(home, clock, intercept, pause):
    hall = await home.add(Light("hall", on=False))
    adaptive = AdaptiveLighting(home, hall, 255, intercept=intercept).start()
    await home.add_person(keep_dim=True)
    await home.call("start_rest")
    for _ in range(8):
        await home.call("light.turn_off", entity_id=hall)
        await clock.advance(pause)
        for _ in range(2):
            await home.call("light.turn_on", entity_id=hall)
        await clock.advance(5)
        assert hall.brightness == 64
    await clock.advance(minutes=10)
    assert hall.brightness == 64
    await home.call("stop_rest")
    await clock.advance(60)
    assert (hall.brightness, adaptive.manual, home.stored()) == (255, False, {})


@pytest.mark.parametrize("seconds", [2, 100])
async def test_its_own_value_set_by_hand_stays(home, clock, aki, adaptive, seconds):
    await home.call("start_rest")
    await clock.advance(60)
    await adaptive.forget()
    await clock.advance(seconds)
    assert adaptive.light.brightness == 64
    await adaptive.light.by_hand(brightness=100)
    await clock.advance(minutes=5)
    assert adaptive.light.brightness == 100


async def test_it_wins_if_it_keeps_coming_back(home, clock, aki, lamp, adaptive):
    await home.call("start_rest")
    for _ in range(20):
        await clock.advance(60)
        await adaptive.forget()
    await home.call("stop_rest")
    assert [call.data["brightness"] for call in lamp.calls].count(64) == 6
    assert (lamp.brightness, adaptive.manual, home.stored()) == (100, False, {})


async def test_a_dark_light_rises_only_to_the_ceiling(home, clock, aki, lamp, adaptive):
    await home.call("start_rest")
    adaptive.brightness = 3
    await adaptive.forget()
    for sun in range(3, 200, 5):
        adaptive.brightness = sun
        await clock.advance(91)
        assert lamp.brightness == pytest.approx(min(sun, 64), abs=8)
    await home.call("stop_rest")
    assert (lamp.brightness, adaptive.manual) == (198, False)
