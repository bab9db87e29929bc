"""Set a person up, and rename them."""

from typing import Any, override

from homeassistant.config_entries import ConfigEntry, ConfigFlow, ConfigFlowResult
from homeassistant.const import CONF_NAME
from homeassistant.core import callback
from homeassistant.helpers.selector import TextSelector
import voluptuous as vol

from .const import DOMAIN
from .core.phrasebook import Phrasebooks
from .core.settings import Settings
from .flows import checks, forms, values
from .flows.options import RespiteOptionsFlow
from .flows.suggestions import suggestions
from .home.languages import async_phrasebooks


class RespiteConfigFlow(ConfigFlow, domain=DOMAIN):
    """One entry is one person, and its title is their name."""

    VERSION = 1
    MINOR_VERSION = 1

    _languages: Phrasebooks
    _values: dict[str, Any]
    _accepted_speaker: str | None = None

    @staticmethod
    @callback
    @override
    def async_get_options_flow(config_entry: ConfigEntry) -> RespiteOptionsFlow:
        """Return the flow that changes a person's settings."""
        return RespiteOptionsFlow()

    @override
    async def async_step_user(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        """Ask for a name and the few settings that make Respite useful."""
        languages = self._languages = await async_phrasebooks(self.hass)
        if user_input is None:
            self._values = suggestions(self.hass, languages)
            return self._show("user", forms.SETUP)
        self._values = values.tidied(self.hass, user_input)
        name = values.tidy_name(user_input[CONF_NAME])
        options = values.merged({}, forms.SETUP, self._values)
        errors = checks.name_errors(self.hass, languages, name)
        errors |= checks.settings_errors(self.hass, languages, options, forms.SETUP)
        if errors:
            return self._show("user", forms.SETUP, errors)
        accepted = {"speaker": self._accepted_speaker}
        if speaker := checks.speaker_to_warn_of(self.hass, options, accepted):
            return forms.show_warning(self, speaker)
        if not Settings.from_options(options, languages).has_sensors:
            options["assume_breaks"] = True
        return self.async_create_entry(title=name, data={}, options=options)

    async def async_step_cannot_announce(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        """Keep a speaker that cannot announce, or go back to the form."""
        if user_input and user_input["keep_speaker"]:
            self._accepted_speaker = self._values["speaker"]
            # Checked again, since the name may have been taken meanwhile.
            return await self.async_step_user(self._values)
        return self._show("user", forms.SETUP)

    async def async_step_reconfigure(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        """Rename the person."""
        entry = self._get_reconfigure_entry()
        languages = self._languages = await async_phrasebooks(self.hass)
        errors = None
        if user_input is not None:
            name = values.tidy_name(user_input[CONF_NAME])
            if not (errors := checks.name_errors(self.hass, languages, name, entry)):
                return self.async_update_reload_and_abort(entry, title=name)
        self._values = user_input or {CONF_NAME: entry.title}
        return self._show("reconfigure", (), errors)

    def _show(
        self, step_id: str, keys: tuple[str, ...], errors: dict[str, str] | None = None
    ) -> ConfigFlowResult:
        fields = forms.settings_fields(self.hass, self._languages, keys)
        schema = vol.Schema({vol.Required(CONF_NAME): TextSelector(), **fields})
        return self.async_show_form(
            step_id=step_id,
            data_schema=self.add_suggested_values_to_schema(schema, self._values),
            errors=errors,
            description_placeholders={"name_limit": str(checks.LONGEST_NAME)},
        )
