"""The repairs that can be confirmed, and those among them that change settings."""

from typing import Any, override

from homeassistant.components.repairs import ConfirmRepairFlow, RepairsFlow
from homeassistant.config_entries import ConfigEntry
from homeassistant.const import ATTR_CONFIG_ENTRY_ID, ATTR_ENTITY_ID
from homeassistant.core import HomeAssistant

from .core.settings import Settings, readable
from .core.settings.conflicts import without_dependents
from .flows import checks, forms
from .flows.draft import Draft
from .flows.forms import Input
from .flows.questions import FollowUpQuestions
from .flows.suggestions import OFFICE_HOURS
from .home.languages import async_phrasebooks
from .home.references import with_entity_replaced
from .home.text import as_markdown

_DESK = ("seat", "presence", *OFFICE_HOURS)


class FixOptionsFlow(ConfirmRepairFlow, FollowUpQuestions):
    """Ask, then drop a removed entity, or what cannot be read, from the settings."""

    _entry: ConfigEntry

    @override
    async def async_step_confirm(self, user_input: Input = None) -> Any:
        """Change the settings once the person has agreed."""
        assert self.data is not None
        entry_id = str(self.data[ATTR_CONFIG_ENTRY_ID])
        entry = self.hass.config_entries.async_get_entry(entry_id)
        if user_input is None or entry is None:
            return await super().async_step_confirm(user_input)
        languages = await async_phrasebooks(self.hass)
        # A draft with no entry, so that the removed entity is not accepted as before.
        draft = self._draft = Draft(self.hass, languages)
        self._entry = entry
        if removed := self.data.get(ATTR_ENTITY_ID):
            options = with_entity_replaced(entry.options, str(removed), None)
        else:
            options = readable(entry.options, languages)
        draft.options = without_dependents(options, entry.options, languages)
        if removed and self._earlier.can_count and not draft.settings.can_count:
            return await self.async_step_desk()
        return await self.async_answered()

    async def async_step_desk(self, user_input: Input = None) -> Any:
        """Ask for another way to know that they are at the desk."""
        draft, errors = self._draft, None
        if user_input is not None:
            draft.enter(_DESK, user_input)
            if not (errors := checks.settings_errors(draft, _DESK)):
                return await self.async_ask(_DESK, self._entry.options)
        fields, shown = forms.settings_fields(draft, _DESK), user_input or OFFICE_HOURS
        name = as_markdown(self._entry.title)
        return forms.show(self, "desk", fields, shown, errors, name=name)

    @override
    async def async_answered(self) -> Any:
        """Save, unless the person has gone meanwhile."""
        entries, entry_id = self.hass.config_entries, self._entry.entry_id
        if self._earlier.has_sensors and not self._draft.settings.has_sensors:
            self._draft.update(assume_breaks=True)
        if entries.async_get_entry(entry_id) and entries.async_update_entry(
            self._entry, options=self._draft.options
        ):
            entries.async_schedule_reload(entry_id)
        return self.async_create_entry(data={})

    @property
    def _earlier(self) -> Settings:
        return Settings.from_options(self._entry.options, self._draft.languages)


async def async_create_fix_flow(
    hass: HomeAssistant, issue_id: str, data: dict[str, str | int | float | None] | None
) -> RepairsFlow:
    """Return a repair's flow. Only one about a person has data."""
    return FixOptionsFlow() if data else ConfirmRepairFlow()
