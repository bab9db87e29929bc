"""The options: a short menu, and one form for each page."""

from functools import partialmethod
from typing import Any, override

from homeassistant.config_entries import ConfigFlowResult, OptionsFlowWithReload
from homeassistant.helpers import entity_registry as er
import voluptuous as vol

from ..core.settings import chosen, readable
from ..core.settings.conflicts import without_dependents
from ..core.settings.values import SIGNAL
from ..home.languages import async_phrasebooks
from . import checks, forms, own_words, values
from .questions import Questions

type _Input = dict[str, Any] | None

# The option behind each field of the page that corrects a reading.
_READINGS = {"states": "signal_states", "above": "signal_above"}


class RespiteOptionsFlow(OptionsFlowWithReload, Questions):
    """Change one page of a person's settings."""

    _page_id: str
    _values: dict[str, Any]
    _signal: str

    async def async_step_init(self, user_input: _Input) -> ConfigFlowResult:
        """Show the menu."""
        self._languages = await async_phrasebooks(self.hass)
        return self.async_show_menu(step_id="init", menu_options=forms.MENUS["init"])

    async def async_step_sitting(self, user_input: _Input) -> ConfigFlowResult:
        """Show the pages of Sit Reminders."""
        pages = forms.MENUS["sitting"]
        return self.async_show_menu(step_id="sitting", menu_options=pages)

    async def async_edit(self, page_id: str, user_input: _Input) -> Any:
        """Show a page, or check and save what was entered on it."""
        entry, keys = self.config_entry, forms.PAGES[page_id]
        self._page_id = page_id
        if user_input is None:
            self._values = values.shown(self._stored, keys)
            return self._show_page()
        self._values = values.tidied(self.hass, user_input)
        options = self._options = values.merged(entry.options, keys, self._values)
        if page_id == "own_words":
            errors, named = own_words.check(options, self._languages)
            if errors:
                return self._show_page(errors, named)
        if errors := checks.settings_errors(
            self.hass, self._languages, options, keys, entry
        ):
            return self._show_page(errors)
        if speaker := checks.speaker_to_warn_of(self.hass, options, entry.options):
            return forms.show_warning(self, speaker)
        return await self.async_ask(keys, entry.options)

    @override
    async def async_answered(self) -> ConfigFlowResult:
        """Save, and leave nothing that another page would refuse."""
        earlier = self.config_entry.options
        options = without_dependents(self._options, earlier, self._languages)
        return self.async_create_entry(data=options)

    async def async_step_cannot_announce(self, user_input: _Input) -> ConfigFlowResult:
        """Keep a speaker that cannot announce, or go back to the page."""
        if user_input and user_input["keep_speaker"]:
            return await self.async_answered()
        return self._show_page()

    async def async_step_signal_states(self, user_input: _Input) -> Any:
        """Choose the signal whose reading is to be corrected."""
        options = self._stored
        if user_input is not None:
            registry = er.async_get(self.hass)
            if signal := er.async_resolve_entity_id(registry, user_input["signal"]):
                self._signal = signal
                return await self.async_step_states(None)
        signals = set(chosen(options, lambda option: option.value is SIGNAL))
        signals.update(*(options.get(key) or () for key in _READINGS.values()))
        if not signals:
            return self.async_abort(reason="no_signals")
        return self.async_show_form(
            step_id="signal_states",
            data_schema=forms.signal_form(sorted(signals)),
            errors=user_input and {"signal": "unknown_entity"},
            last_step=False,
        )

    async def async_step_states(self, user_input: _Input) -> Any:
        """Say when that signal is on."""
        signal, self._options = self._signal, dict(self.config_entry.options)
        tables = {name: self._stored.get(key) or {} for name, key in _READINGS.items()}
        if user_input is None:
            given, errors = {name: t.get(signal) for name, t in tables.items()}, {}
        else:
            given = values.tidied(self.hass, user_input)
            errors = checks.reading_errors(self.hass, signal, given)
        if user_input is None or errors:
            return self.async_show_form(
                step_id="states",
                data_schema=self.add_suggested_values_to_schema(
                    forms.states_form(signal),
                    {name: value for name, value in given.items() if value is not None},
                ),
                errors=errors,
                description_placeholders={"signal": forms.label(self.hass, signal)},
            )
        for name, key in _READINGS.items():
            table = values.merged(tables[name], [signal], {signal: given.get(name)})
            self._set({key: table})
        # With no correction, what its number means is asked anew.
        idle = [each for each in self._settings.signal_idle if each != signal]
        self._set({"signal_idle": idle})
        return await self.async_ask(["presence"], self.config_entry.options)

    @property
    def _stored(self) -> dict[str, Any]:
        return readable(self.config_entry.options, self._languages)

    def _show_page(
        self, errors: dict[str, str] | None = None, named: dict[str, str] | None = None
    ) -> ConfigFlowResult:
        # A person's own entities would feed back into themselves as signals.
        registry, keys = er.async_get(self.hass), forms.PAGES[self._page_id]
        own = er.async_entries_for_config_entry(registry, self.config_entry.entry_id)
        hidden = [entity.entity_id for entity in own]
        fields = forms.settings_fields(self.hass, self._languages, keys, hidden)
        errors, limits = checks.with_range(errors or {})
        return self.async_show_form(
            step_id=self._page_id,
            description_placeholders=limits | (named or {}),
            data_schema=self.add_suggested_values_to_schema(
                vol.Schema(fields), self._values
            ),
            errors=errors,
        )


for _page in forms.PAGES:
    _step = partialmethod(RespiteOptionsFlow.async_edit, _page)
    setattr(RespiteOptionsFlow, f"async_step_{_page}", _step)
