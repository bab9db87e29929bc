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

from .coach import RespiteConfigEntry
from .core.report import Report
from .core.vocabulary import Presence, Status
from .entity import ReportEntity

PARALLEL_UPDATES = 0


@dataclass(frozen=True, kw_only=True)
class RespiteSensorDescription(SensorEntityDescription):
    """A sensor, and where in the report its value is."""

    value_fn: Callable[[Report], str | int | datetime | None]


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


DESCRIPTIONS = (
    RespiteSensorDescription(
        key="status",
        device_class=SensorDeviceClass.ENUM,
        options=[status.value for status in Status],
        value_fn=lambda report: report.status.value,
    ),
    RespiteSensorDescription(
        key="presence",
        device_class=SensorDeviceClass.ENUM,
        entity_category=EntityCategory.DIAGNOSTIC,
        options=[presence.value for presence in Presence],
        value_fn=lambda report: report.presence.value,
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
    RespiteSensorDescription(
        key="breaks_today",
        state_class=SensorStateClass.TOTAL,
        value_fn=lambda report: report.breaks_today,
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
    async_add_entities(RespiteSensor(entry.runtime_data, each) for each in DESCRIPTIONS)


class RespiteSensor(ReportEntity, SensorEntity):
    """One figure of the report."""

    entity_description: RespiteSensorDescription

    @property
    def native_value(self) -> str | int | datetime | None:
        """The figure."""
        return self.entity_description.value_fn(self.coach.report())

    @property
    def last_reset(self) -> datetime | None:
        """Midnight, for a daily total. One can fall when an absence is dated back."""
        is_total = self.entity_description.state_class is SensorStateClass.TOTAL
        return self.coach.report().day_began if is_total else None

    def shown(self) -> object:
        """Return the figure and its day."""
        return self.native_value, self.last_reset
