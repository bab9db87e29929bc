"""A disk that fails, and that wears out."""

from contextlib import contextmanager
from unittest.mock import patch

from homeassistant.helpers import storage
from homeassistant.util.file import WriteError
import pytest

from tests.integration.fakes import Light, Signal, Switch

FULL = patch.object(storage, "write_utf8_file_atomic", side_effect=WriteError("Full"))


@contextmanager
def counting_writes():
    """Yield the names of the files that are written or deleted."""
    names = []

    def noting(name):
        method = getattr(storage.Store, name)

        async def call(store, *args):
            names.append(store.key)
            await method(store, *args)

        return patch.object(storage.Store, name, call)

    with noting("_async_write_data"), noting("async_remove"):
        yield names


async def test_a_write_that_fails_is_tried_again(home, clock, move_in, office, caplog):
    await move_in("Aki", office)
    with FULL:
        await home.call("start_rest")
        await clock.advance(minutes=20)
    assert (office.levels, home.stored()) == ((64, 0.15), {})
    assert caplog.text.count("Could not update") == 1

    await clock.advance(minutes=15)
    await home.power_cut()
    await home.call("stop_rest")

    assert office.levels == (100, 0.5)


async def test_a_delete_that_fails_is_tried_again(home, clock, move_in, office):
    await move_in("Aki", office)
    await home.call("start_rest")
    with patch("os.unlink", side_effect=PermissionError):
        await home.call("stop_rest")
        await clock.advance(minutes=1)
    assert list(home.stored()) == ["respite"]

    await clock.advance(minutes=15)

    assert home.stored() == {}


@pytest.mark.parametrize("flap", ["brightness", "power"])
async def test_an_animated_light_makes_few_writes(home, clock, move_in, office, flap):
    await move_in("Aki", office, keep_dim=flap == "power")
    await home.call("start_rest")

    with counting_writes() as written:
        for second in range(600):
            change = {"brightness": 70 + second * 7 % 180}
            await office.lamp.by_hand(
                **{"on": second % 2 == 1} if flap == "power" else change
            )
            await clock.advance(1)

    assert 0 < written.count("respite") <= 25
    await home.call("stop_rest")


async def test_a_flapping_schedule_makes_few_writes(home, clock, move_in, office):
    schedule = await home.add(Signal("binary_sensor.night"))
    hush = await home.add(Switch("do_not_disturb"))
    await move_in("Aki", office, quiet_schedule=schedule, quiet_switches=[hush])

    with counting_writes() as written:
        for flap in range(400):
            await schedule.set("off" if flap % 2 else "on")
            await clock.advance(1.5)
        await clock.advance(minutes=2)

    assert 0 < written.count("core.config_entries") <= 25
    assert 0 < written.count("respite") <= 26
    assert (hush.on, home.stored()) == (False, {})


async def test_an_original_is_saved_first_even_while_writes_are_held_back(
    home, clock, move_in, office
):
    late = await home.add(Light("late", on=False, brightness=230))
    await move_in("Aki", office, keep_dim=True)
    await home.call("start_rest")
    for second in range(70):
        await office.lamp.by_hand(brightness=70 + second * 7 % 180)
        await clock.advance(1)

    late.on_call = lambda _: home.pull_plug()
    await late.by_hand(on=True)
    assert late.brightness == 64
    late.on_call = None
    await home.power_cut()
    await home.call("stop_rest")

    assert late.brightness == 230
