"""What all of a person's entities share."""

from collections.abc import Callable, Iterable

from homeassistant.core import callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.device_registry import DeviceEntryType, DeviceInfo
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.entity import Entity, EntityDescription

from .coach import Coach
from .const import CARD_PAGE, DOMAIN
from .core.commands import Command
from .core.report import Report
from .core.specs import Permission
from .dispatch.access import async_require

_FOR_ANYONE = ("quiet_hours", "rest")


class RespiteEntity(Entity):
    """An entity of a person's device."""

    _attr_has_entity_name = True
    _attr_should_poll = False

    def __init__(self, coach: Coach, description: EntityDescription) -> None:
        self.coach = coach
        self.entity_description = description
        entry = coach.entry
        self._attr_translation_key = description.key
        self._attr_unique_id = f"{entry.entry_id}_{description.key}"
        self._attr_device_info = DeviceInfo(
            identifiers={(DOMAIN, entry.entry_id)},
            entry_type=DeviceEntryType.SERVICE,
            manufacturer="Respite",
            configuration_url=f"homeassistant:/{CARD_PAGE.format(entry.entry_id)}",
            name=entry.title,
        )

    async def async_command(self, command: Command) -> None:
        """Give a command as whoever called the entity's action."""
        await async_require(Permission.CONTROL, self.coach, self._context)
        await self.coach.async_command(command)


def offered[T: EntityDescription](coach: Coach, descriptions: Iterable[T]) -> list[T]:
    """Return those that a person has. One who only rests has none about a desk."""
    rest_only = coach.settings.rest_only
    return [each for each in descriptions if not rest_only or each.key in _FOR_ANYONE]


@callback
def async_remove_unoffered(coach: Coach) -> None:
    """Remove the entities from before they only rested."""
    registry = er.async_get(coach.hass)
    if coach.settings.rest_only:
        for entity in er.async_entries_for_config_entry(registry, coach.entry.entry_id):
            if entity.translation_key not in _FOR_ANYONE:
                registry.async_remove(entity.entity_id)


class ReportEntity[T](RespiteEntity):
    """Shows one part of a person's report, and is written only when that changes."""

    _value: T

    def __init__(
        self,
        coach: Coach,
        description: EntityDescription,
        value_fn: Callable[[Report], T],
    ) -> None:
        super().__init__(coach, description)
        self._value_fn = value_fn

    async def async_added_to_hass(self) -> None:
        """Follow the coach."""
        self._value = self._value_fn(self.coach.report)
        self.async_on_remove(
            async_dispatcher_connect(
                self.hass, self.coach.update_signal, self._async_refresh
            )
        )

    @callback
    def _async_refresh(self) -> None:
        if (value := self._value_fn(self.coach.report)) != self._value:
            self._value = value
            self.async_write_ha_state()
