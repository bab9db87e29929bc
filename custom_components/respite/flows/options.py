"""The options: a short menu, and one form for each page."""

from collections.abc import Mapping
from functools import partialmethod
from typing import Any, override

from homeassistant.config_entries import ConfigFlowResult, OptionsFlowWithReload
from homeassistant.helpers import entity_registry as er

from ..const import CARD_PAGE
from ..core.settings import OPTIONS, chosen, names_a_routine, readable
from ..core.settings.conflicts import without_dependents
from ..core.settings.values import SIGNAL
from ..home.languages import async_phrasebooks
from ..home.text import as_markdown
from . import checks, forms, own_words, rhythm
from .draft import Draft, normalized, updated
from .forms import Input
from .questions import FollowUpQuestions

MENU = (*forms.PAGES, "signal_states")
_ONLY_RESTING = ("rest", "quiet", "general", "signal_states")


class RespiteOptionsFlow(OptionsFlowWithReload, FollowUpQuestions):
    """Change one page of a person's settings."""

    _page: str
    _signal: str

    async def async_step_init(self, user_input: Input) -> ConfigFlowResult:
        """Show the menu."""
        draft = await self._async_new_draft()
        return self.async_show_menu(
            step_id="init",
            menu_options=_ONLY_RESTING if draft.settings.rest_only else MENU,
            description_placeholders={
                "name": as_markdown(self.config_entry.title),
                "card": CARD_PAGE.format(self.config_entry.entry_id),
            },
        )

    async def async_edit(self, page: str, user_input: Input) -> Any:
        """Show a page, or check and save what was entered on it."""
        draft, keys = await self._async_new_draft(), forms.PAGES[page]
        self._page = page
        shown = self._as_shown()
        if user_input is None:
            return self._show_page(shown)
        advanced = {key: shown[key] for key in shown if OPTIONS[key].is_advanced}
        given = user_input | user_input.get(forms.ADVANCED, advanced)
        draft.enter(keys, own_words.as_stored(self.hass, given))
        errors, placeholders = self._check()
        if errors:
            return self._show_page(given, errors, **placeholders)
        if speaker := checks.speaker_to_warn_of(draft):
            return forms.show_warning(self, speaker)
        return await self.async_ask(keys, draft.saved)

    async def async_step_cannot_announce(self, user_input: Input) -> Any:
        """Keep a speaker that cannot announce, or go back to the page."""
        if user_input and user_input["keep_speaker"]:
            return await self.async_answered()
        return self._show_page(self._as_shown())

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
        return forms.show(
            self,
            "signal_states",
            fields,
            {},
            errors,
            last_step=False,
            name=self.config_entry.title,
        )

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

    def _as_shown(self) -> dict[str, Any]:
        draft = self._draft
        values = readable(draft.options, draft.languages) | rhythm.shown(draft.settings)
        keys = forms.PAGES[self._page]
        shown = updated(
            {}, {key: values.get(key, OPTIONS[key].default) for key in keys}
        )
        return own_words.as_shown(self.hass, shown)

    def _check(self) -> tuple[dict[str, str], dict[str, str]]:
        """Complete the draft, and return its errors and what they name."""
        draft, keys = self._draft, forms.PAGES[self._page]
        if self._page == "own_words":
            return own_words.check(draft)
        if self._page == "reminders":
            if errors := rhythm.errors(draft):
                return errors, {}
            draft.update(**rhythm.completed(draft))
        errors = checks.unused_errors(draft) | checks.settings_errors(draft, keys)
        return checks.with_range(draft, errors)

    def _show_page(
        self,
        shown: Mapping[str, Any],
        errors: Mapping[str, str] = {},
        **placeholders: Any,
    ) -> Any:
        # The frontend shows no error inside a section, but one above it.
        placed = {
            forms.ADVANCED if OPTIONS[key].is_advanced else key: error
            for key, error in errors.items()
        }
        page, name = self._page, self.config_entry.title
        # A follow-up changes what the minutes above it mean.
        is_open = forms.ADVANCED in placed or "follow_up_minutes" in shown
        fields = forms.page_fields(self._draft, page, is_open=is_open)
        values = {**shown, forms.ADVANCED: shown}
        return forms.show(self, page, fields, values, placed, name=name, **placeholders)


for _page in forms.PAGES:
    _step = partialmethod(RespiteOptionsFlow.async_edit, _page)
    setattr(RespiteOptionsFlow, f"async_step_{_page}", _step)
