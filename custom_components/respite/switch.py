"""Switches: reminders, and the routines that can be running."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from homeassistant.components.switch import SwitchEntity, SwitchEntityDescription
from homeassistant.const import EntityCategory
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .coach import RespiteConfigEntry
from .core import commands as ask
from .core.report import Report
from .entity import ReportEntity, offered

PARALLEL_UPDATES = 0


@dataclass(frozen=True, kw_only=True)
class RespiteSwitchDescription(SwitchEntityDescription):
    """A switch, its value, and the commands that it gives."""

    # Or an action or a scene that is aimed at an area would catch it.
    entity_category: EntityCategory | None = EntityCategory.CONFIG
    value_fn: Callable[[Report], bool]
    on: ask.Command
    off: ask.Command


DESCRIPTIONS = (
    RespiteSwitchDescription(
        key="reminders",
        value_fn=lambda report: report.reminders_on,
        on=ask.SwitchReminders(on=True),
        off=ask.SwitchReminders(on=False),
    ),
    RespiteSwitchDescription(
        key="stretch",
        value_fn=lambda report: report.stretching,
        on=ask.StartStretch(),
        off=ask.StopStretch(),
    ),
    RespiteSwitchDescription(
        key="quiet_hours",
        value_fn=lambda report: report.quiet,
        on=ask.StartQuietHours(),
        off=ask.StopQuietHours(),
    ),
    RespiteSwitchDescription(
        key="rest",
        # Its history would be a record of sick days.
        entity_registry_enabled_default=False,
        value_fn=lambda report: report.resting,
        on=ask.StartRest(),
        off=ask.StopRest(),
    ),
)


async def async_setup_entry(
    _hass: HomeAssistant,
    entry: RespiteConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add a person's switches."""
    async_add_entities(
        RespiteSwitch(entry.runtime_data, each, each.value_fn)
        for each in offered(entry.runtime_data, DESCRIPTIONS)
    )


class RespiteSwitch(ReportEntity[bool], SwitchEntity):
    """Something that is on or off."""

    entity_description: RespiteSwitchDescription

    @property
    def is_on(self) -> bool:
        """Whether it is on."""
        return self._value

    async def async_turn_on(self, **_kwargs: Any) -> None:
        """Start it. Asked again, some routines would be renewed."""
        if not self.entity_description.value_fn(self.coach.report):
            await self.async_command(self.entity_description.on)

    async def async_turn_off(self, **_kwargs: Any) -> None:
        """Stop it."""
        await self.async_command(self.entity_description.off)
