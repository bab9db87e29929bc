"""The recap says what really changed, and no more."""

import pytest

from tests.integration.fakes import Light, Player

from .words import NIGHT, recap


async def test_it_counts_only_what_was_lowered(home, aki):
    await home.add(Light("hall", area="hall"))
    await home.add(Light("dim", brightness=20))
    await home.add(Light("unlit", on=False))
    await home.add(Light("broken", fails=True))
    await home.add(Player("murmur", volume=0.1))
    await home.add(Player("elsewhere", area="hall", volume=0.9))

    await home.call("start_rest")

    assert home.notifications[0]["title"] == "Quiet time"
    assert recap(home) == [
        "2 lights dimmed to 25%.",
        "Volume lowered on 2 players.",
        "Volume limited to 20%.",
        "Quiet hours until 17:00.",
        "Next water reminder at 11:00.",
    ]


async def test_with_nothing_to_lower_it_claims_nothing(home):
    await home.add_person()
    await home.call("start_rest", duration={"hours": 2})

    assert recap(home) == ["Quiet hours until 11:00."]


async def test_it_follows_the_day(home, clock, aki, lamp):
    tv = await home.add(Player("tv", state="off", volume=0.7))
    await home.call("start_rest")
    await clock.advance(hours=3)
    await tv.by_hand(state="playing")
    await lamp.by_hand(brightness=255)
    await home.call("extend_rest", duration={"hours": 24})

    assert recap(home) == [
        "Volume lowered on 2 players.",
        "Volume limited to 20%.",
        "Quiet hours until 2026-03-03 17:00.",
        "Next water reminder at 13:00.",
    ]
    await home.call("stop_quiet_hours")
    assert not any("Quiet hours" in line for line in recap(home))


async def test_it_keeps_to_the_levels_in_force_when_settings_change(home, aki):
    await home.call("start_rest")
    before = recap(home)

    options = {**aki.options, "rest_brightness": 5, "rest_volume_cap": 50}
    home.hass.config_entries.async_update_entry(aki, options=options)
    await home.reload(aki)

    assert recap(home) == before


@pytest.mark.home(start="2026-03-02 21:00")
@pytest.mark.parametrize(
    ("hours", "last_line"),
    [(8, "Quiet hours until 05:00."), (12, "Next water reminder at 07:00.")],
)
async def test_it_promises_no_sip_in_the_night(home, hours, last_line):
    await home.add_person(**NIGHT)
    await home.call("start_rest", duration={"hours": hours})

    assert recap(home)[-1] == last_line


async def test_one_that_was_dismissed_stays_away_until_it_has_news(home, clock, aki):
    await home.set_up("persistent_notification")
    await home.call("start_rest")
    await clock.advance(60)

    await home.call("persistent_notification.dismiss_all")
    await clock.advance(hours=1)

    assert home.notifications == []
