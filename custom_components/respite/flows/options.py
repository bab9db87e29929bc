"""The options: a short menu, and one form for each page."""

from collections.abc import Callable, Coroutine
from typing import Any

from homeassistant.config_entries import ConfigFlowResult, OptionsFlowWithReload
from homeassistant.helpers import config_validation as cv, entity_registry as er
import voluptuous as vol

from . import checks, forms, values

type _Input = dict[str, Any] | None
type _Step = Callable[
    [RespiteOptionsFlow, _Input], Coroutine[Any, Any, ConfigFlowResult]
]

# The settings whose entities are read as on or off.
_SIGNALS = (
    "seat",
    "presence",
    "away",
    "meeting",
    "focus",
    "asleep",
    "work_schedule",
    "quiet_schedule",
)


def _menu(step_id: str) -> _Step:
    async def step(flow: RespiteOptionsFlow, user_input: _Input) -> ConfigFlowResult:
        return flow.async_show_menu(step_id=step_id, menu_options=forms.MENUS[step_id])

    return step


def _page(step_id: str) -> _Step:
    async def step(flow: RespiteOptionsFlow, user_input: _Input) -> ConfigFlowResult:
        return flow.edit_page(step_id, user_input)

    return step


class RespiteOptionsFlow(OptionsFlowWithReload):
    """Change one page of a person's settings."""

    _page_id: str
    _values: dict[str, Any]
    _signal: str

    async_step_init = _menu("init")
    async_step_sitting = _menu("sitting")
    async_step_general = _page("general")
    async_step_stretch = _page("stretch")
    async_step_reminders = _page("reminders")
    async_step_signals = _page("signals")
    async_step_work_hours = _page("work_hours")
    async_step_rest = _page("rest")
    async_step_quiet = _page("quiet")

    def edit_page(self, page_id: str, user_input: _Input) -> ConfigFlowResult:
        """Show a page, or check and save what was entered on it."""
        entry, keys = self.config_entry, forms.PAGES[page_id]
        self._page_id = page_id
        if user_input is None:
            self._values = values.shown(entry.options, keys)
            return self._show_page()
        self._values = values.tidied(self.hass, user_input)
        options = self._options()
        if errors := checks.settings_errors(self.hass, options, keys, entry):
            return self._show_page(errors)
        if speaker := checks.speaker_to_warn_of(self.hass, options, entry.options):
            return forms.show_warning(self, speaker)
        return self.async_create_entry(data=options)

    async def async_step_cannot_announce(self, user_input: _Input) -> ConfigFlowResult:
        """Keep a speaker that cannot announce, or go back to the page."""
        if user_input and user_input["keep_speaker"]:
            return self.async_create_entry(data=self._options())
        return self._show_page()

    async def async_step_signal_states(self, user_input: _Input) -> ConfigFlowResult:
        """Choose the signal whose reading is to be corrected."""
        options = self.config_entry.options
        if user_input is not None:
            registry = er.async_get(self.hass)
            if signal := er.async_resolve_entity_id(registry, user_input["signal"]):
                self._signal = signal
                return await self.async_step_states(None)
        signals = {s for key in _SIGNALS for s in cv.ensure_list(options.get(key))}
        signals.update(options.get("signal_states", ()))
        if not signals:
            return self.async_abort(reason="no_signals")
        return self.async_show_form(
            step_id="signal_states",
            data_schema=forms.signal_form(sorted(signals)),
            errors=user_input and {"signal": "unknown_entity"},
            last_step=False,
        )

    async def async_step_states(self, user_input: _Input) -> ConfigFlowResult:
        """Choose the states in which that signal is on."""
        options = self.config_entry.options
        table = options.get("signal_states", {})
        if user_input is None:
            return self.async_show_form(
                step_id="states",
                data_schema=self.add_suggested_values_to_schema(
                    forms.states_form(self._signal),
                    {"states": table.get(self._signal, [])},
                ),
                description_placeholders={
                    "signal": forms.label(self.hass, self._signal)
                },
            )
        states = values.tidied(self.hass, user_input).get("states")
        table = values.merged(table, [self._signal], {self._signal: states})
        return self.async_create_entry(
            data=values.merged(options, ["signal_states"], {"signal_states": table})
        )

    def _options(self) -> dict[str, Any]:
        keys = forms.PAGES[self._page_id]
        return values.merged(self.config_entry.options, keys, self._values)

    def _show_page(self, errors: dict[str, str] | None = None) -> ConfigFlowResult:
        # A person's own entities would feed back into themselves as signals.
        own = er.async_entries_for_config_entry(
            er.async_get(self.hass), self.config_entry.entry_id
        )
        fields = forms.settings_fields(
            self.hass, forms.PAGES[self._page_id], [e.entity_id for e in own]
        )
        return self.async_show_form(
            step_id=self._page_id,
            data_schema=self.add_suggested_values_to_schema(
                vol.Schema(fields), self._values
            ),
            errors=errors,
        )
