"""The week that the card is sent, from the real recorder."""

from datetime import datetime

from homeassistant.components.recorder.models import StatisticMeanType
from homeassistant.components.recorder.statistics import async_import_statistics
from homeassistant.helpers import entity_registry as er, recorder as recorder_helper
import pytest
from pytest_homeassistant_custom_component.components.recorder.common import (
    async_recorder_block_till_done,
)

from tests.integration.fakes import Signal
from tests.live.browser.samples import FIGURES, UNRECORDED

SITTING = "sensor.aki_sitting_today"


@pytest.fixture
async def recorder(home):
    recorder_helper.async_initialize_recorder(home.hass)
    config = {"db_url": f"sqlite:///{home.config_dir}/history.db", "commit_interval": 0}
    await home.set_up("recorder", {"recorder": config | {"auto_purge": False}})


@pytest.fixture
async def chair(home):
    return await home.add(Signal("binary_sensor.chair", "on"))


@pytest.fixture
def week(connect):
    """Return each day's figures by its date."""

    async def ask(user="reader", **fields):
        days = (await connect(user).ask("week", **fields))["result"]["days"]
        return {day["date"]: tuple(day[key] for key in FIGURES) for day in days}

    return ask


async def record(home, entity_id, statistic, values, unit="min"):
    """Import a sensor's hourly sums or maxima, by local time."""
    metadata = {
        "statistic_id": entity_id,
        "source": "recorder",
        "name": None,
        "has_sum": statistic == "sum",
        "mean_type": StatisticMeanType(statistic == "max"),
        "unit_class": unit and "duration",
        "unit_of_measurement": unit,
    }
    zone = home.clock.start.tzinfo
    rows = [
        {"start": datetime.fromisoformat(at).replace(tzinfo=zone), statistic: value}
        for at, value in values.items()
    ]
    async_import_statistics(home.hass, metadata, rows)
    await async_recorder_block_till_done(home.hass)


@pytest.mark.home(start="2026-03-02 23:00")
@pytest.mark.usefixtures("recorder")
@pytest.mark.parametrize("change", [None, "rename", "unit", "disable"])
async def test_an_evening_at_the_desk_becomes_yesterday(home, chair, week, change):
    hass, clock = home.hass, home.clock
    await home.add_person(seat=[chair])
    for minute in range(5, 75, 5):
        await clock.until(minute * 60 + 30)
        await async_recorder_block_till_done(hass)
        if minute in (30, 40):
            await chair.set("off" if chair.state == "on" else "on")

    registry = er.async_get(hass)
    if change == "rename":
        registry.async_update_entity(SITTING, new_entity_id="sensor.chair_time")
    elif change == "unit":
        options = {"unit_of_measurement": "h"}
        registry.async_update_entity_options(SITTING, "sensor", options)
    elif change == "disable":
        registry.async_update_entity(SITTING, disabled_by=er.RegistryEntryDisabler.USER)
    await clock.advance(1)
    await async_recorder_block_till_done(hass)

    *earlier, yesterday, today = (await week()).values()
    assert earlier == [UNRECORDED] * 5
    assert yesterday == (50, 0, 1, 30)
    assert today == (10, 0, 0, 10)


@pytest.mark.home(start="2026-03-10 20:00")
@pytest.mark.usefixtures("recorder")
async def test_days_are_the_homes_even_as_the_clocks_change(home, week):
    await home.add_person()
    hours = {
        "2026-03-03 23:00": 100,
        "2026-03-04 00:00": 101,
        "2026-03-08 00:00": 101.5,
        "2026-03-08 23:00": 103,
        "2026-03-09 00:00": 103.25,
        "2026-03-10 09:00": 110,
    }
    await record(home, SITTING, "sum", hours, unit="h")
    await record(home, "sensor.aki_standing_today", "sum", {"2026-03-09 12:00": 40})

    assert await week() == {
        "2026-03-04": (60, None, None, None),
        "2026-03-05": UNRECORDED,
        "2026-03-06": UNRECORDED,
        "2026-03-07": UNRECORDED,
        "2026-03-08": (120, None, None, None),
        "2026-03-09": (15, 40, None, None),
        "2026-03-10": (0, 0, 0, 0),
    }


@pytest.mark.usefixtures("recorder")
async def test_a_day_off_does_not_inherit_the_longest_sit(home, week):
    await home.add_person()
    friday, saturday = "2026-02-27 17:00", "2026-02-28 00:00"
    await record(home, SITTING, "sum", {friday: 300, saturday: 300})
    await record(
        home, "sensor.aki_longest_sit_today", "max", {friday: 80, saturday: 80}
    )

    days = await week()

    assert days["2026-02-27"] == (300, None, None, 80)
    assert days["2026-02-28"] == (0, None, None, 0)


@pytest.mark.usefixtures("recorder")
async def test_each_person_has_a_week_of_their_own(home, week):
    aki, ben = await home.add_person(), await home.add_person("Ben")
    await record(home, SITTING, "sum", {"2026-03-01 12:00": 30})

    assert (await week(config_entry_id=aki))["2026-03-01"][0] == 30
    assert (await week(config_entry_id=ben))["2026-03-01"] == UNRECORDED


@pytest.mark.usefixtures("recorder")
async def test_today_needs_no_sensor(home, chair, week):
    aki = await home.add_person(seat=[chair])
    registry = er.async_get(home.hass)
    for entity in er.async_entries_for_config_entry(registry, aki.entry_id):
        if entity.domain == "sensor":
            registry.async_remove(entity.entity_id)
    await home.clock.advance(minutes=3)

    assert list((await week()).values()) == [*[UNRECORDED] * 6, (3, 0, 0, 3)]


async def test_with_no_recorder_there_is_only_today(home, chair, week, connect):
    await home.add_person(seat=[chair])
    await home.clock.advance(minutes=23)

    assert list((await week()).values()) == [*[UNRECORDED] * 6, (23, 0, 0, 23)]
    assert (await connect().ask("week"))["result"]["has_recorder"] is False


async def test_the_week_is_refused_to_outsiders_and_while_unloaded(home, connect):
    aki = await home.add_person()
    outsider = await connect("outsider").ask("week")
    await home.hass.config_entries.async_unload(aki.entry_id)
    unloaded = await connect().ask("week")

    assert outsider["error"]["translation_key"] == "not_allowed"
    assert unloaded["error"]["translation_key"] == "person_not_loaded"
