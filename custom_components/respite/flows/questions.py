"""What set-up, the options and repairs all ask when a form's answers leave a doubt."""

from collections.abc import Collection, Mapping
from typing import Any

from homeassistant.const import ATTR_DEVICE_CLASS, ATTR_UNIT_OF_MEASUREMENT, UnitOfTime
from homeassistant.core import HomeAssistant
from homeassistant.data_entry_flow import FlowHandler

from ..core.sensing.states import StateReader, is_known, number
from ..core.settings import Settings
from ..core.settings.conflicts import Overlap, quiet_at_work
from . import checks, forms
from .draft import Draft
from .forms import Input

_HOURS = ("work_start", "work_end", "quiet_start", "quiet_end")


class FollowUpQuestions(FlowHandler[Any, Any, str]):
    """The steps from `async_ask` to `async_answered`. They change the draft."""

    _draft: Draft
    _unclear: list[str]
    _asks_of_hours: bool

    async def async_ask(self, keys: Collection[str], earlier: Mapping[str, Any]) -> Any:
        """Ask about the settings that a form has just given."""
        draft, settings = self._draft, self._draft.settings
        idle = [each for each in settings.signal_idle if each in settings.presence]
        draft.update(signal_idle=idle)
        unclear = _unclear_numbers(self.hass, settings)
        self._unclear = unclear if "presence" in keys else []
        overlap = quiet_at_work(settings)
        is_new = any(draft.options.get(key) != earlier.get(key) for key in _HOURS)
        self._asks_of_hours = any(key in keys for key in _HOURS) and (
            overlap is Overlap.ALL or (overlap is Overlap.PART and is_new)
        )
        return await self.async_step_number()

    async def async_step_number(self, user_input: Input = None) -> Any:
        """Ask what a number means. A menu has no answer to wave through."""
        if self._unclear:
            signal = self._unclear[0]
            state = self.hass.states.get(signal)
            # While its computer is off, there is no telling what it gives.
            other = () if state and is_known(state) else ("no_number",)
            return self.async_show_menu(
                step_id="number",
                menu_options=("idle_time", "head_count", *other),
                description_placeholders={"signal": forms.label(self.hass, signal)},
            )
        if self._asks_of_hours:
            return await self.async_step_overlap()
        return await self.async_answered()

    async def async_step_idle_time(self, user_input: Input = None) -> Any:
        """Read it as the seconds since the last input."""
        idle = self._draft.settings.signal_idle
        self._draft.update(signal_idle=[*idle, self._unclear.pop(0)])
        return await self.async_step_number()

    async def async_step_head_count(self, user_input: Input = None) -> Any:
        """Read it as on above zero."""
        above = self._draft.settings.signal_above
        self._draft.update(signal_above={**above, self._unclear.pop(0): 0})
        return await self.async_step_number()

    async def async_step_no_number(self, user_input: Input = None) -> Any:
        """Leave it to the built-in reading."""
        self._unclear.pop(0)
        return await self.async_step_number()

    async def async_step_overlap(self, user_input: Input = None) -> Any:
        """Show work hours and quiet hours together. Some overlap may be meant."""
        draft, errors = self._draft, {}
        if user_input is not None:
            draft.enter(_HOURS, user_input)
            errors = checks.settings_errors(draft, _HOURS)
        errors = errors or checks.overlap_errors(draft.settings)
        if user_input is not None and not errors:
            return await self.async_answered()
        fields = forms.settings_fields(draft, _HOURS)
        return forms.show(self, "overlap", fields, draft.options, errors)

    async def async_answered(self) -> Any:
        """Go on, as nothing is left to ask."""
        raise NotImplementedError


def _unclear_numbers(hass: HomeAssistant, settings: Settings) -> list[str]:
    """Return the presence sensors that may give either an idle time or a head count."""
    reader = StateReader(settings, hass.states.get)
    return [
        state.entity_id
        for state in filter(None, map(hass.states.get, settings.presence))
        if state.domain in ("sensor", "number", "input_number")
        and state.entity_id not in settings.signal_idle
        and not reader.is_corrected(state.entity_id)
        and state.attributes.get(ATTR_UNIT_OF_MEASUREMENT) not in UnitOfTime
        and state.attributes.get(ATTR_DEVICE_CLASS) not in ("timestamp", "enum")
        and (number(state.state) is not None or not is_known(state))
    ]
