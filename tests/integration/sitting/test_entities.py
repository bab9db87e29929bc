"""A person's entities, and today's figures."""

from functools import partial

from homeassistant.components import recorder
from homeassistant.components.recorder.statistics import statistics_during_period
from homeassistant.helpers import entity_registry as er, recorder as recorder_helper
import pytest
from pytest_homeassistant_custom_component.components.recorder.common import (
    async_recorder_block_till_done,
)

from tests.integration.fakes import Signal

TODAY = ("sitting_today", "breaks_today", "longest_sit_today")


async def test_the_entities(home, office, snapshot):
    aki = await office.set_up()
    await office.until(62)

    shown = {}
    for entry in er.async_entries_for_config_entry(
        er.async_get(home.hass), aki.entry_id
    ):
        state = home.hass.states.get(entry.entity_id)
        shown[entry.entity_id] = {
            "key": entry.unique_id.removeprefix(f"{aki.entry_id}_"),
            "category": entry.entity_category,
            "state": state.state if state else f"disabled by {entry.disabled_by}",
            **({str(k): v for k, v in state.attributes.items()} if state else {}),
        }

    assert shown == snapshot


@pytest.mark.parametrize(
    ("action", "entity", "option", "shows", "state"),
    [
        ("button.press", "log_break", None, "sensor.aki_sitting_time", "0"),
        ("button.press", "snooze", None, "sensor.aki_status", "snoozed"),
        (
            "select.select_option",
            "work_state",
            "meeting",
            "sensor.aki_status",
            "meeting",
        ),
        ("select.select_option", "profile", "focus", "select.aki_profile", "focus"),
        ("switch.turn_on", "stretch", None, "sensor.aki_status", "stretching"),
        ("switch.turn_on", "quiet_hours", None, "sensor.aki_status", "quiet"),
        ("switch.turn_off", "reminders", None, "sensor.aki_status", "off"),
    ],
)
async def test_entities_give_commands(
    home, office, action, entity, option, shows, state
):
    await office.set_up()
    await office.until(20)
    entity_id = f"{action.partition('.')[0]}.aki_{entity}"

    await home.call(action, entity_id=entity_id, **{"option": option} if option else {})

    assert home.state(shows) == state
    if action.startswith("switch"):
        assert home.state(entity_id) == action.removeprefix("switch.turn_")
        await home.call("switch.toggle", entity_id=entity_id)
        assert office.sensor("status") == "counting"


async def test_the_rest_switch_works_once_it_is_enabled(home, office):
    aki = await office.set_up()
    er.async_get(home.hass).async_update_entity("switch.aki_rest", disabled_by=None)
    await home.reload(aki)

    for resting in (True, False):
        await home.call("switch.toggle", entity_id="switch.aki_rest")
        assert (await home.call("get_status"))["resting"] is resting


async def test_todays_figures(office):
    await office.set_up()
    await office.until(42)
    await office.chair.set("off")
    await office.until(60)
    assert [office.sensor(key) for key in TODAY] == ["42", "1", "42"]
    assert office.sensor("sitting_since") == "unknown"

    await office.chair.set("on")
    await office.until(83)
    assert [office.sensor(key) for key in TODAY] == ["62", "1", "42"]
    assert office.sensor("sitting_time") == "23"


@pytest.mark.parametrize(("gets_up", "followed"), [(52, "1"), (60, "1"), (61, "0")])
async def test_a_reminder_is_followed_by_a_break_within_ten_minutes(
    home, office, gets_up, followed
):
    await office.set_up()
    await office.until(gets_up)
    await office.chair.set("off")
    await office.until(gets_up + 3)
    await home.call("log_break")
    await home.restart()

    assert [office.sensor(f"{key}_today") for key in ("reminders", "followed")] == [
        "1",
        followed,
    ]


@pytest.mark.home(start="2026-03-02 23:18")
async def test_midnight_starts_a_new_day_but_not_a_new_sit(home, clock, office):
    await office.set_up()
    await home.call("log_break")
    await clock.until("00:00")
    assert [office.sensor(key) for key in TODAY] == ["0", "0", "0"]

    await clock.until("00:20")
    await home.call("log_break")
    assert [office.sensor(key) for key in TODAY] == ["20", "1", "20"]
    assert office.reminders() == [50]


@pytest.mark.home(start="2026-03-02 23:00")
async def test_todays_figures_become_long_term_statistics(home, clock):
    hass = home.hass
    recorder_helper.async_initialize_recorder(hass)
    config = {"db_url": f"sqlite:///{home.config_dir}/history.db", "commit_interval": 0}
    await home.set_up("recorder", {"recorder": config | {"auto_purge": False}})
    chair = await home.add(Signal("binary_sensor.chair", "on"))
    await home.add_person(seat=[chair])
    for minute in range(5, 130, 5):
        await clock.until(minute * 60 + 30)
        await async_recorder_block_till_done(hass)
        if minute in (30, 40, 70, 90, 105):
            await chair.set("off" if chair.state == "on" else "on")

    ids = {f"sensor.aki_{key}" for key in TODAY}
    read = partial(statistics_during_period, hass, clock.start, None, ids, "hour", None)
    hours = await recorder.get_instance(hass).async_add_executor_job(
        read, {"change", "max"}
    )

    assert [hour["change"] for hour in hours["sensor.aki_sitting_today"]] == [50, 25]
    assert [hour["change"] for hour in hours["sensor.aki_breaks_today"]] == [1, 2]
    # The sit from 23:40 to 00:10 is 20 minutes of one day and 10 of the next.
    assert [hour["max"] for hour in hours["sensor.aki_longest_sit_today"]] == [30, 15]
