"""Buttons: log a break, and snooze."""

from dataclasses import dataclass

from homeassistant.components.button import ButtonEntity, ButtonEntityDescription
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .coach import RespiteConfigEntry
from .core.commands import Command, LogBreak, Snooze
from .entity import RespiteEntity, offered

PARALLEL_UPDATES = 0


@dataclass(frozen=True, kw_only=True)
class RespiteButtonDescription(ButtonEntityDescription):
    """A button, and the command that it gives."""

    command: Command


DESCRIPTIONS = (
    RespiteButtonDescription(key="log_break", command=LogBreak()),
    RespiteButtonDescription(key="snooze", command=Snooze()),
)


async def async_setup_entry(
    _hass: HomeAssistant,
    entry: RespiteConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add a person's buttons."""
    async_add_entities(
        RespiteButton(entry.runtime_data, each)
        for each in offered(entry.runtime_data, DESCRIPTIONS)
    )


class RespiteButton(RespiteEntity, ButtonEntity):
    """One command."""

    entity_description: RespiteButtonDescription

    async def async_press(self) -> None:
        """Give it."""
        await self.async_command(self.entity_description.command)
