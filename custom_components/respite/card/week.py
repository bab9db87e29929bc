"""A person's last seven days, from the recorder's long-term statistics."""

from datetime import date, timedelta
from typing import Any, Literal

from homeassistant.components import recorder
from homeassistant.components.recorder.statistics import statistics_during_period
from homeassistant.const import Platform, UnitOfTime
from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util
from homeassistant.util.unit_conversion import DurationConverter

from ..coach import Coach
from ..core.sitting.today import TURNS_EARLY
from ..home.entities import async_respite_entity

type Figures = dict[str, int | None]

_DAYS = 7
# Each figure's sensor, and the statistic that holds its value for a day.
_SOURCES: dict[str, tuple[str, Literal["change", "max"]]] = {
    "sitting_minutes": ("sitting_today", "change"),
    "standing_minutes": ("standing_today", "change"),
    "breaks": ("breaks_today", "change"),
    "longest_sit_minutes": ("longest_sit_today", "max"),
}


async def async_week(coach: Coach) -> dict[str, Any]:
    """Return the days, oldest first. A figure that was not recorded is None."""
    hass, now = coach.hass, dt_util.utcnow()
    today = dt_util.as_local(now + TURNS_EARLY).date()
    so_far = coach.person.today_so_far(now)
    days = [today - timedelta(days=ago) for ago in reversed(range(_DAYS))]
    has_recorder = recorder.DOMAIN in hass.config.components
    past = (
        await _async_read(hass, coach.entry.entry_id, days[0]) if has_recorder else {}
    )
    # Statistics are up to an hour behind.
    known = past | {
        today: {
            "sitting_minutes": int(so_far.sitting_seconds // 60),
            "standing_minutes": int(so_far.standing_seconds // 60),
            "breaks": so_far.break_count,
            "longest_sit_minutes": int(so_far.longest_seconds // 60),
        }
    }
    return {
        "has_recorder": has_recorder,
        "days": [
            {"date": day.isoformat(), **dict.fromkeys(_SOURCES), **known.get(day, {})}
            for day in days
        ],
    }


async def _async_read(
    hass: HomeAssistant, entry_id: str, first: date
) -> dict[date, Figures]:
    sensors = {
        entity_id: (figure, statistic)
        for figure, (key, statistic) in _SOURCES.items()
        if (entity_id := async_respite_entity(hass, entry_id, Platform.SENSOR, key))
    }
    # Asked for no ids, the recorder would read the whole home's.
    if not sensors:
        return {}
    rows = await recorder.get_instance(hass).async_add_executor_job(
        statistics_during_period,
        hass,
        dt_util.start_of_local_day(first),
        None,
        set(sensors),
        "day",
        {DurationConverter.UNIT_CLASS: UnitOfTime.MINUTES},
        {"change", "max"},
    )
    days: dict[date, Figures] = {}
    for entity_id, (figure, statistic) in sensors.items():
        for row in rows.get(entity_id, ()):
            if (value := row.get(statistic)) is not None:
                day = dt_util.as_local(dt_util.utc_from_timestamp(row["start"])).date()
                days.setdefault(day, {})[figure] = max(0, round(value))
    for figures in days.values():
        # After a night switched off, a day opens with the last one's longest sit.
        sat = figures.get("sitting_minutes")
        longest = figures.get("longest_sit_minutes")
        if sat is not None and longest is not None:
            figures["longest_sit_minutes"] = min(sat, longest)
    return days
