"""Unloading keeps routines alive. Disabling and removing end them."""

from homeassistant.config_entries import ConfigEntryDisabler
import pytest


async def disable(home, person, by=ConfigEntryDisabler.USER):
    await home.clock.run(
        home.hass.config_entries.async_set_disabled_by(person.entry_id, by)
    )


async def remove(home, person):
    await home.clock.run(home.hass.config_entries.async_remove(person.entry_id))


async def unload(home, person):
    assert await home.clock.run(home.hass.config_entries.async_unload(person.entry_id))


async def unload_and_remove(home, person):
    await unload(home, person)
    await remove(home, person)


leaving = pytest.mark.parametrize("leave", [disable, remove, unload_and_remove])


@pytest.mark.parametrize(("routine", "brightness"), [("stretch", 178), ("rest", 64)])
async def test_unloading_changes_nothing(home, clock, aki, lamp, routine, brightness):
    await home.call(f"start_{routine}")
    await unload(home, aki)
    await clock.advance(60)
    await home.reload(aki)
    assert (lamp.brightness, len(lamp.calls)) == (brightness, 1)
    await home.call(f"stop_{routine}")
    await clock.advance(10)
    assert lamp.brightness == 100


@leaving
@pytest.mark.parametrize("routine", ["stretch", "rest"])
async def test_leaving_puts_things_back(
    home, clock, aki, lamp, speaker, leave, routine
):
    await home.call(f"start_{routine}")
    await clock.advance(20)
    lines = len(speaker.said)
    await leave(home, aki)
    assert (lamp.brightness, speaker.volume, speaker.state) == (100, 0.3, "playing")
    await clock.advance(hours=3)
    assert len(home.events("stretch_ended", "ended")) == 1
    assert (len(speaker.said), home.notifications, home.stored()) == (lines, [], {})


@leaving
async def test_waiting_values_go_with_the_last_entry(home, aki, lamp, leave):
    await home.call("start_rest")
    await lamp.by_hand(on=False)
    await leave(home, aki)
    assert home.stored() == {}
    await lamp.by_hand(on=True)
    assert lamp.brightness == 64


@leaving
async def test_waiting_values_stay_while_anyone_does(home, aki, lamp, leave):
    await home.add_person("Ben")
    await home.call("start_rest", aki)
    await lamp.by_hand(on=False)
    await leave(home, aki)
    await lamp.by_hand(on=True)
    assert (lamp.brightness, await home.stored_in_the_end()) == (100, {})


async def test_leaving_releases_only_their_own_holds(home, aki, lamp):
    ben = await home.add_person("Ben", rest_brightness=10)
    await home.call("start_rest", aki)
    await home.call("start_rest", ben)
    await remove(home, ben)
    assert lamp.brightness == 64


async def test_coming_back_at_once_loses_nothing(home, clock, aki, lamp):
    await home.call("start_rest")
    lamp.hangs = True
    await disable(home, aki)
    lamp.hangs = False
    await disable(home, aki, by=None)
    await home.call("start_rest")
    await clock.advance(minutes=5)
    await home.call("stop_rest")
    assert lamp.brightness == 100


async def test_an_entry_that_is_gone_at_start_up_is_put_back(home, aki, lamp, speaker):
    """As after restoring a backup from before that person was set up."""
    entries = home.storage / "core.config_entries"
    backup = entries.read_bytes()
    await home.call("start_stretch", await home.add_person("Ben", speaker=speaker))
    await home.stop()
    entries.write_bytes(backup)
    await home.start()
    assert (lamp.brightness, speaker.volume, speaker.state) == (100, 0.3, "paused")
    assert home.stored() == {}
