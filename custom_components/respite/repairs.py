"""The repairs that can be confirmed, and those among them that change settings."""

from homeassistant.components.repairs import (
    ConfirmRepairFlow,
    RepairsFlow,
    RepairsFlowResult,
)
from homeassistant.const import ATTR_CONFIG_ENTRY_ID, ATTR_ENTITY_ID
from homeassistant.core import HomeAssistant

from .core.settings import readable
from .home.languages import async_phrasebooks
from .home.references import with_entity_replaced


class MendOptionsFlow(ConfirmRepairFlow):
    """Ask, then drop a removed entity, or what cannot be read, from the settings."""

    async def async_step_confirm(
        self, user_input: dict[str, str] | None = None
    ) -> RepairsFlowResult:
        """Change the settings once the person has agreed."""
        assert self.data is not None
        entries = self.hass.config_entries
        entry = entries.async_get_entry(str(self.data[ATTR_CONFIG_ENTRY_ID]))
        if user_input is not None and entry is not None:
            if removed := self.data.get(ATTR_ENTITY_ID):
                options = with_entity_replaced(entry.options, str(removed), None)
            else:
                options = readable(entry.options, await async_phrasebooks(self.hass))
            if entries.async_update_entry(entry, options=options):
                entries.async_schedule_reload(entry.entry_id)
        return await super().async_step_confirm(user_input)


async def async_create_fix_flow(
    hass: HomeAssistant, issue_id: str, data: dict[str, str | int | float | None] | None
) -> RepairsFlow:
    """Return a repair's flow. Only one about a person has data."""
    return MendOptionsFlow() if data else ConfirmRepairFlow()
