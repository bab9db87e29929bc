"""The options: a short menu, and one form for each page."""

from collections.abc import Mapping
from functools import partialmethod
from typing import Any, override

from homeassistant.config_entries import ConfigFlowResult, OptionsFlowWithReload
from homeassistant.helpers import entity_registry as er

from ..core.settings import OPTIONS, chosen, names_a_routine, readable
from ..core.settings.conflicts import without_dependents
from ..core.settings.values import SIGNAL
from ..home.languages import async_phrasebooks
from . import checks, forms, own_words
from .draft import Draft, normalized, updated
from .forms import Input
from .questions import FollowUpQuestions


class RespiteOptionsFlow(OptionsFlowWithReload, FollowUpQuestions):
    """Change one page of a person's settings."""

    _page: str
    _signal: str

    async def async_step_init(self, user_input: Input) -> ConfigFlowResult:
        """Show the menu."""
        return self.async_show_menu(step_id="init", menu_options=forms.MENUS["init"])

    async def async_step_sitting(self, user_input: Input) -> ConfigFlowResult:
        """Show the pages of Sit Reminders."""
        pages = forms.MENUS["sitting"]
        return self.async_show_menu(step_id="sitting", menu_options=pages)

    async def async_edit(self, page: str, user_input: Input) -> Any:
        """Show a page, or check and save what was entered on it."""
        draft, keys = await self._async_new_draft(), forms.PAGES[page]
        self._page = page
        if user_input is None:
            stored = readable(draft.saved, draft.languages)
            shown = {key: stored.get(key, OPTIONS[key].default) for key in keys}
            return self._show_page(updated({}, shown))
        draft.enter(keys, user_input)
        if page == "own_words":
            errors, placeholders = own_words.check(draft)
        else:
            errors, placeholders = checks.with_range(
                checks.settings_errors(draft, keys)
            )
        if errors:
            return self._show_page(draft.options, errors, **placeholders)
        if speaker := checks.speaker_to_warn_of(draft):
            return forms.show_warning(self, speaker)
        return await self.async_ask(keys, draft.saved)

    async def async_step_cannot_announce(self, user_input: Input) -> Any:
        """Keep a speaker that cannot announce, or go back to the page."""
        if user_input and user_input["keep_speaker"]:
            return await self.async_answered()
        return self._show_page(self._draft.options)

    async def async_step_signal_states(self, user_input: Input) -> Any:
        """Choose the signal whose reading is to be corrected."""
        if user_input is not None:
            registry = er.async_get(self.hass)
            if signal := er.async_resolve_entity_id(registry, user_input["signal"]):
                self._signal = signal
                return await self.async_step_states(None)
        draft = await self._async_new_draft()
        signals = set(chosen(draft.options, lambda option: option.value is SIGNAL))
        signals.update(draft.settings.signal_states, draft.settings.signal_above)
        if not signals:
            return self.async_abort(reason="no_signals")
        errors = user_input and {"signal": "unknown_entity"}
        fields = forms.signal_fields(sorted(signals))
        return forms.show(self, "signal_states", fields, {}, errors, last_step=False)

    async def async_step_states(self, user_input: Input) -> Any:
        """Say when that signal is on."""
        draft, signal = await self._async_new_draft(), self._signal
        settings, errors = draft.settings, None
        states, above = settings.signal_states, settings.signal_above
        given = updated({}, {"states": states.get(signal), "above": above.get(signal)})
        if user_input is not None:
            given = normalized(self.hass, user_input)
            errors = checks.reading_errors(self.hass, signal, given)
        if user_input is None or errors:
            fields, name = forms.states_fields(signal), forms.label(self.hass, signal)
            return forms.show(self, "states", fields, given, errors, signal=name)
        draft.update(
            signal_states=updated(states, {signal: given.get("states")}),
            signal_above=updated(above, {signal: given.get("above")}),
            # With no correction, what its number means is asked anew.
            signal_idle=[each for each in settings.signal_idle if each != signal],
        )
        return await self.async_ask(["presence"], draft.saved)

    @override
    async def async_answered(self) -> ConfigFlowResult:
        """Save, and leave nothing that another page would refuse."""
        draft = self._draft
        options = without_dependents(draft.options, draft.saved, draft.languages)
        if not names_a_routine(options):
            del options["stretch_routine"]
        return self.async_create_entry(data=options)

    async def _async_new_draft(self) -> Draft:
        """Start from the options as they are now: a rename may have changed them."""
        languages = await async_phrasebooks(self.hass)
        self._draft = Draft(self.hass, languages, self.config_entry)
        return self._draft

    def _show_page(
        self,
        shown: Mapping[str, Any],
        errors: dict[str, str] | None = None,
        **placeholders: Any,
    ) -> Any:
        fields = forms.settings_fields(self._draft, forms.PAGES[self._page])
        return forms.show(self, self._page, fields, shown, errors, **placeholders)


for _page in forms.PAGES:
    _step = partialmethod(RespiteOptionsFlow.async_edit, _page)
    setattr(RespiteOptionsFlow, f"async_step_{_page}", _step)
