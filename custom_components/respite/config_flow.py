"""Set a person up, and rename them."""

from typing import Any, override

from homeassistant.config_entries import ConfigEntry, ConfigFlow, ConfigFlowResult
from homeassistant.const import CONF_NAME
from homeassistant.core import callback
from homeassistant.helpers.selector import TextSelector
import voluptuous as vol

from .const import DOMAIN
from .core.limits import LONGEST_NAME
from .core.phrasebook import Phrasebooks
from .core.settings import Settings
from .flows import checks, forms, suggestions, values
from .flows.options import RespiteOptionsFlow
from .home.languages import async_phrasebooks
from .home.speech import trial
from .home.text import as_markdown

type _Input = dict[str, Any] | None


class RespiteConfigFlow(ConfigFlow, domain=DOMAIN):
    """One entry is one person, and its title is their name."""

    VERSION = 1
    MINOR_VERSION = 1

    _languages: Phrasebooks
    _name = ""
    _options: dict[str, Any]

    @staticmethod
    @callback
    @override
    def async_get_options_flow(config_entry: ConfigEntry) -> RespiteOptionsFlow:
        """Return the flow that changes a person's settings."""
        return RespiteOptionsFlow()

    @override
    async def async_step_user(self, user_input: _Input = None) -> ConfigFlowResult:
        """Ask who it is for."""
        hass = self.hass
        languages = self._languages = await async_phrasebooks(hass)
        if user_input is None:
            self._options = {}
            return self._show("user", suggestions.for_who(hass, languages))
        self._name = values.tidy_name(user_input[CONF_NAME])
        errors = self._take("user", user_input) or checks.resident_errors(
            hass, self._name, self._options.get("person")
        )
        if errors := errors | checks.name_errors(hass, languages, self._name):
            return self._show("user", user_input, errors)
        return await self.async_step_reach()

    async def async_step_reach(self, user_input: _Input = None) -> ConfigFlowResult:
        """Ask where they work, and how to reach them."""
        if user_input is None:
            likely = suggestions.for_reach(self.hass, self._languages, self._settings)
            return self._show("reach", likely)
        if errors := self._take("reach", user_input):
            return self._show("reach", user_input, errors)
        if speaker := checks.speaker_to_warn_of(self.hass, self._options, {}):
            return forms.show_warning(self, speaker)
        return await self.async_step_desk()

    async def async_step_cannot_announce(
        self, user_input: _Input = None
    ) -> ConfigFlowResult:
        """Keep a speaker that cannot announce, or go back to the form."""
        if user_input and user_input["keep_speaker"]:
            return await self.async_step_desk()
        return self._show("reach", self._options)

    async def async_step_desk(self, user_input: _Input = None) -> ConfigFlowResult:
        """Ask how to know that they are at the desk."""
        if user_input is None:
            likely = suggestions.for_desk(self.hass, self._languages, self._settings)
            return self._show("desk", likely)
        if errors := self._take("desk", user_input):
            return self._show("desk", user_input, errors)
        return await self.async_step_test()

    async def async_step_test(self, user_input: _Input = None) -> ConfigFlowResult:
        """Say a test line unless they skip it. After a failure, going on skips it."""
        settings, fault = self._settings, None
        if user_input and user_input["say_line"]:
            fault = await trial.async_say_test_line(
                self.hass, self._languages, settings
            )
        if settings.speaker and (fault or user_input is None):
            return forms.show_test(self, settings.speaker, fault)
        return self._finish()

    @override
    async def async_on_create_entry(self, result: ConfigFlowResult) -> ConfigFlowResult:
        """Link the last screen to their card, whose address only now exists."""
        result["description_placeholders"] = {
            "name": as_markdown(self._name),
            "card": f"/{DOMAIN}/{result['result'].entry_id}",
        }
        return result

    async def async_step_reconfigure(
        self, user_input: _Input = None
    ) -> ConfigFlowResult:
        """Rename the person."""
        entry = self._get_reconfigure_entry()
        languages = self._languages = await async_phrasebooks(self.hass)
        errors = None
        if user_input is not None:
            name = values.tidy_name(user_input[CONF_NAME])
            if not (errors := checks.name_errors(self.hass, languages, name, entry)):
                return self.async_update_reload_and_abort(entry, title=name)
        return self._show("reconfigure", user_input or {CONF_NAME: entry.title}, errors)

    @property
    def _settings(self) -> Settings:
        return Settings.from_options(self._options, self._languages)

    def _take(self, step_id: str, user_input: dict[str, Any]) -> dict[str, str]:
        """Keep a step's answers, and return what is wrong with them."""
        keys, given = forms.SETUP[step_id], values.tidied(self.hass, user_input)
        self._options = values.merged(self._options, keys, given)
        return checks.settings_errors(self.hass, self._languages, self._options, keys)

    def _finish(self) -> ConfigFlowResult:
        hass, languages, settings = self.hass, self._languages, self._settings
        # Another set-up may have taken the name or the resident meanwhile.
        errors = checks.name_errors(hass, languages, self._name)
        errors |= checks.settings_errors(hass, languages, self._options, ["person"])
        if errors:
            return self._show("user", {CONF_NAME: self._name, **self._options}, errors)
        counted_by = "hours" if settings.has_work_hours else "nothing"
        is_heard = settings.speaker and not trial.async_lack(hass, languages, settings)
        assumed = {} if settings.has_sensors else {"assume_breaks": True}
        return self.async_create_entry(
            title=self._name,
            data={},
            options=self._options | assumed,
            description="_".join(
                (
                    "sensors" if settings.has_sensors else counted_by,
                    "spoken" if is_heard else "written",
                )
            ),
        )

    def _show(
        self, step_id: str, shown: dict[str, Any], errors: dict[str, str] | None = None
    ) -> ConfigFlowResult:
        keys = forms.SETUP.get(step_id, ())
        fields = forms.settings_fields(self.hass, self._languages, keys)
        if step_id in ("user", "reconfigure"):
            fields = {vol.Required(CONF_NAME): TextSelector(), **fields}
        return self.async_show_form(
            step_id=step_id,
            data_schema=self.add_suggested_values_to_schema(vol.Schema(fields), shown),
            errors=errors,
            description_placeholders={"name_limit": str(LONGEST_NAME)},
            last_step=False if keys else None,
        )
