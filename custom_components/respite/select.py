"""Selects: the work state and the profile."""

from collections.abc import Callable
from dataclasses import dataclass

from homeassistant.components.select import SelectEntity, SelectEntityDescription
from homeassistant.const import EntityCategory
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .coach import RespiteConfigEntry
from .core.commands import Command, SetProfile, SetWorkState
from .core.report import Report
from .core.vocabulary import Profile, WorkState
from .entity import ReportEntity, offered

PARALLEL_UPDATES = 0


@dataclass(frozen=True, kw_only=True)
class RespiteSelectDescription(SelectEntityDescription):
    """A select, its value, and the command that choosing gives."""

    # Or a scene that is made from an area would catch it.
    entity_category: EntityCategory | None = EntityCategory.CONFIG
    value_fn: Callable[[Report], str]
    command_fn: Callable[[str], Command]


DESCRIPTIONS = (
    RespiteSelectDescription(
        key="work_state",
        options=[state.value for state in WorkState],
        value_fn=lambda report: report.work_state,
        command_fn=lambda option: SetWorkState(WorkState(option)),
    ),
    RespiteSelectDescription(
        key="profile",
        options=[profile.value for profile in Profile],
        value_fn=lambda report: report.profile,
        command_fn=lambda option: SetProfile(Profile(option)),
    ),
)


async def async_setup_entry(
    _hass: HomeAssistant,
    entry: RespiteConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add a person's selects."""
    async_add_entities(
        RespiteSelect(entry.runtime_data, each, each.value_fn)
        for each in offered(entry.runtime_data, DESCRIPTIONS)
    )


class RespiteSelect(ReportEntity[str], SelectEntity):
    """One of the person's choices."""

    entity_description: RespiteSelectDescription

    @property
    def current_option(self) -> str:
        """What is chosen."""
        return self._value

    async def async_select_option(self, option: str) -> None:
        """Choose."""
        await self.async_command(self.entity_description.command_fn(option))
