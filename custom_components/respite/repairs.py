"""The repair that takes a removed entity out of a person's settings."""

from collections.abc import Mapping
from typing import Any

from homeassistant.components.repairs import (
    ConfirmRepairFlow,
    RepairsFlow,
    RepairsFlowResult,
)
from homeassistant.const import ATTR_CONFIG_ENTRY_ID, ATTR_ENTITY_ID
from homeassistant.core import HomeAssistant

from .core.settings import ENTITY_SETTINGS
from .flows.values import merged


class ForgetEntityFlow(ConfirmRepairFlow):
    """Ask, then drop the entity from every setting that names it."""

    async def async_step_confirm(
        self, user_input: dict[str, str] | None = None
    ) -> RepairsFlowResult:
        """Change the settings once the person has agreed."""
        assert self.data is not None
        entries = self.hass.config_entries
        entry = entries.async_get_entry(str(self.data[ATTR_CONFIG_ENTRY_ID]))
        if user_input is not None and entry is not None:
            options = _without(entry.options, str(self.data[ATTR_ENTITY_ID]))
            if entries.async_update_entry(entry, options=options):
                entries.async_schedule_reload(entry.entry_id)
        return await super().async_step_confirm(user_input)


async def async_create_fix_flow(
    hass: HomeAssistant, issue_id: str, data: dict[str, str | int | float | None] | None
) -> RepairsFlow:
    """Return the flow of the only issue that can be fixed here."""
    return ForgetEntityFlow()


def _without(options: Mapping[str, Any], entity_id: str) -> dict[str, Any]:
    changes: dict[str, Any] = {}
    for key in (*ENTITY_SETTINGS, "signal_states"):
        match options.get(key):
            case list(chosen):
                changes[key] = [other for other in chosen if other != entity_id]
            case dict(table):
                changes[key] = {k: v for k, v in table.items() if k != entity_id}
            case chosen if chosen == entity_id:
                changes[key] = None
    if "desk_height" in changes:
        changes["standing_above"] = None
    return merged(options, changes, changes)
