"""What set-up, the options and repairs all ask when a form's answers leave a doubt."""

from collections.abc import Collection, Mapping
from typing import Any

from homeassistant.data_entry_flow import FlowHandler
import voluptuous as vol

from ..core.phrasebook import Phrasebooks
from ..core.sensing.states import is_known
from ..core.settings import Settings
from ..core.settings.conflicts import Overlap, quiet_at_work
from . import checks, forms, values

type _Input = dict[str, Any] | None

_HOURS = ("work_start", "work_end", "quiet_start", "quiet_end")


class Questions(FlowHandler[Any, Any, str]):
    """The steps between a form and `async_answered`. They change `_options`."""

    _languages: Phrasebooks
    _options: dict[str, Any]
    _unclear: list[str]
    _asks_of_hours: bool

    async def async_answered(self) -> Any:
        """Go on, as nothing is left to ask."""
        raise NotImplementedError

    async def async_ask(self, keys: Collection[str], earlier: Mapping[str, Any]) -> Any:
        """Ask about the settings that a form has just given."""
        settings = self._settings
        idle = [each for each in settings.signal_idle if each in settings.presence]
        self._set({"signal_idle": idle})
        unclear = checks.unclear_numbers(self.hass, settings)
        self._unclear = unclear if "presence" in keys else []
        overlap = quiet_at_work(settings)
        is_new = any(self._options.get(key) != earlier.get(key) for key in _HOURS)
        self._asks_of_hours = any(key in keys for key in _HOURS) and (
            overlap is Overlap.ALL or (overlap is Overlap.PART and is_new)
        )
        return await self.async_step_number()

    async def async_step_number(self, user_input: _Input = None) -> Any:
        """Ask what a number means. A menu has no answer to wave through."""
        if self._unclear:
            state = self.hass.states.get(self._unclear[0])
            # While its computer is off, there is no telling what it gives.
            other = () if state and is_known(state) else ("no_number",)
            return self.async_show_menu(
                step_id="number",
                menu_options=("idle_time", "head_count", *other),
                description_placeholders={
                    "signal": forms.label(self.hass, self._unclear[0])
                },
            )
        if self._asks_of_hours:
            return await self.async_step_overlap()
        return await self.async_answered()

    async def async_step_idle_time(self, user_input: _Input = None) -> Any:
        """Read it as the seconds since the last input."""
        self._set({"signal_idle": [*self._settings.signal_idle, self._unclear.pop(0)]})
        return await self.async_step_number()

    async def async_step_head_count(self, user_input: _Input = None) -> Any:
        """Read it as on above zero."""
        above = {**self._settings.signal_above, self._unclear.pop(0): 0}
        self._set({"signal_above": above})
        return await self.async_step_number()

    async def async_step_no_number(self, user_input: _Input = None) -> Any:
        """Leave it to the built-in reading."""
        self._unclear.pop(0)
        return await self.async_step_number()

    async def async_step_overlap(self, user_input: _Input = None) -> Any:
        """Show work hours and quiet hours together. Some overlap may be meant."""
        errors = {} if user_input is None else self._take(_HOURS, user_input)
        errors = errors or checks.overlap_errors(self._settings)
        if user_input is not None and not errors:
            return await self.async_answered()
        return self.async_show_form(
            step_id="overlap",
            data_schema=self._schema(_HOURS, self._options),
            errors=errors,
        )

    @property
    def _settings(self) -> Settings:
        return Settings.from_options(self._options, self._languages)

    def _set(self, given: Mapping[str, Any]) -> None:
        self._options = values.merged(self._options, given, given)

    def _take(self, keys: tuple[str, ...], given: dict[str, Any]) -> dict[str, str]:
        """Keep a step's answers, and return what is wrong with them."""
        tidy = values.tidied(self.hass, given)
        self._options = values.merged(self._options, keys, tidy)
        return checks.settings_errors(self.hass, self._languages, self._options, keys)

    def _schema(self, keys: tuple[str, ...], shown: Mapping[str, Any]) -> vol.Schema:
        fields = forms.settings_fields(self.hass, self._languages, keys)
        return self.add_suggested_values_to_schema(vol.Schema(fields), shown)
