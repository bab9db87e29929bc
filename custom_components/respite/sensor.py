"""Sensors: where the person is in their sit, and today's figures."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime

from homeassistant.components.sensor import (
    SensorDeviceClass,
    SensorEntity,
    SensorEntityDescription,
    SensorStateClass,
)
from homeassistant.const import EntityCategory, UnitOfTime
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .coach import Coach, RespiteConfigEntry
from .core.report import Report
from .core.vocabulary import Presence, Status
from .entity import ReportEntity, offered

PARALLEL_UPDATES = 0

type Figure = str | int | datetime | None


@dataclass(frozen=True, kw_only=True)
class RespiteSensorDescription(SensorEntityDescription):
    """A sensor, and where in the report its value is."""

    value_fn: Callable[[Report], Figure]


def _minutes(
    key: str, value_fn: Callable[[Report], int], state_class: SensorStateClass | None
) -> RespiteSensorDescription:
    return RespiteSensorDescription(
        key=key,
        device_class=SensorDeviceClass.DURATION,
        native_unit_of_measurement=UnitOfTime.MINUTES,
        suggested_display_precision=0,
        state_class=state_class,
        value_fn=value_fn,
    )


def _count(key: str, value_fn: Callable[[Report], int]) -> RespiteSensorDescription:
    return RespiteSensorDescription(
        key=key, state_class=SensorStateClass.TOTAL, value_fn=value_fn
    )


DESCRIPTIONS = (
    RespiteSensorDescription(
        key="status",
        device_class=SensorDeviceClass.ENUM,
        options=[status.value for status in Status],
        value_fn=lambda report: report.status,
    ),
    RespiteSensorDescription(
        key="presence",
        device_class=SensorDeviceClass.ENUM,
        entity_category=EntityCategory.DIAGNOSTIC,
        options=[presence.value for presence in Presence],
        value_fn=lambda report: report.presence,
    ),
    RespiteSensorDescription(
        key="sitting_since",
        device_class=SensorDeviceClass.TIMESTAMP,
        value_fn=lambda report: report.sitting_since,
    ),
    RespiteSensorDescription(
        key="next_reminder",
        device_class=SensorDeviceClass.TIMESTAMP,
        value_fn=lambda report: report.next_reminder,
    ),
    _count("breaks_today", lambda report: report.breaks_today),
    _count("reminders_today", lambda report: report.reminders_today),
    _count("followed_today", lambda report: report.followed_today),
    _count("stretches_today", lambda report: report.stretches_today),
    _minutes(
        "standing_today", lambda report: report.standing_today, SensorStateClass.TOTAL
    ),
    _minutes("sitting_time", lambda report: report.sitting_minutes, None),
    _minutes(
        "sitting_today", lambda report: report.sitting_today, SensorStateClass.TOTAL
    ),
    _minutes(
        "longest_sit_today",
        lambda report: report.longest_sit_today,
        SensorStateClass.MEASUREMENT,
    ),
)


async def async_setup_entry(
    _hass: HomeAssistant,
    entry: RespiteConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add a person's sensors."""
    async_add_entities(
        RespiteSensor(entry.runtime_data, each)
        for each in offered(entry.runtime_data, DESCRIPTIONS)
    )


class RespiteSensor(ReportEntity[tuple[Figure, datetime | None]], SensorEntity):
    """One figure. A total names its day: it can fall when an absence is dated back."""

    def __init__(self, coach: Coach, description: RespiteSensorDescription) -> None:
        figure = description.value_fn
        is_total = description.state_class is SensorStateClass.TOTAL
        super().__init__(
            coach,
            description,
            lambda report: (figure(report), report.day_began if is_total else None),
        )

    @property
    def native_value(self) -> Figure:
        """The figure."""
        return self._value[0]

    @property
    def last_reset(self) -> datetime | None:
        """The midnight that a total counts from."""
        return self._value[1]
