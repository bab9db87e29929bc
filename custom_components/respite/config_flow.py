"""Set a person up, and rename them."""

from typing import Any, override

from homeassistant.config_entries import ConfigEntry, ConfigFlow, ConfigFlowResult
from homeassistant.const import CONF_NAME
from homeassistant.core import callback
from homeassistant.helpers.selector import TextSelector
import voluptuous as vol

from .const import DOMAIN
from .core.limits import LONGEST_NAME
from .flows import checks, forms, suggestions, values
from .flows.options import RespiteOptionsFlow
from .flows.questions import Questions
from .home.languages import async_phrasebooks
from .home.speech import trial
from .home.text import as_markdown

type _Input = dict[str, Any] | None


class RespiteConfigFlow(ConfigFlow, Questions, domain=DOMAIN):
    """One entry is one person, and its title is their name."""

    VERSION = 1
    MINOR_VERSION = 1

    _name = ""
    # The resident that they were tied to before the name was typed.
    _tie: str | None = None
    _renamed: ConfigEntry | None = None
    _test_failed = False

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
            likely = suggestions.for_who(hass, languages)
            self._options, self._tie = {}, likely.get("person")
            return self._show("user", likely)
        self._name = values.tidy_name(user_input[CONF_NAME])
        errors = self._take(forms.SETUP["user"], user_input)
        if errors := errors | checks.name_errors(hass, languages, self._name):
            return self._show("user", user_input, errors)
        return await self._async_named()

    async def async_step_tie(self, user_input: dict[str, Any]) -> ConfigFlowResult:
        """Take which resident goes by the name."""
        hass, given = self.hass, values.tidied(self.hass, user_input)
        options = values.merged(self._options, ["person"], given)
        if errors := checks.settings_errors(
            hass, self._languages, options, ["person"], self._renamed
        ):
            return self._show_tie(given, errors)
        self._options = options
        return await self._async_tied()

    async def async_step_reach(self, user_input: _Input = None) -> ConfigFlowResult:
        """Ask where they work, and how to reach them."""
        if user_input is None:
            likely = suggestions.for_reach(self.hass, self._languages, self._settings)
            return self._show("reach", likely)
        if errors := self._take(forms.SETUP["reach"], user_input):
            return self._show("reach", user_input, errors)
        if speaker := checks.speaker_to_warn_of(self.hass, self._options, {}):
            return forms.show_warning(self, speaker)
        return await self.async_step_desk_sensor()

    async def async_step_cannot_announce(
        self, user_input: _Input = None
    ) -> ConfigFlowResult:
        """Keep a speaker that cannot announce, or go back to the form."""
        if user_input and user_input["keep_speaker"]:
            return await self.async_step_desk_sensor()
        return self._show("reach", self._options)

    async def async_step_desk_sensor(
        self, user_input: _Input = None
    ) -> ConfigFlowResult:
        """Ask which sensor sees the desk. With all, walking about would be sitting."""
        hass, languages, settings = self.hass, self._languages, self._settings
        sensors = suggestions.desk_sensors(hass, languages, settings)
        if user_input is None and sensors[1:]:
            return self.async_show_form(
                step_id="desk_sensor",
                data_schema=forms.sensor_form(sensors),
                last_step=False,
            )
        if user_input is None:
            sensor = next(iter(sensors), None)
        else:
            sensor = user_input.get("desk_sensor")
        return self._show(
            "desk", suggestions.for_desk(hass, languages, settings, sensor)
        )

    async def async_step_desk(self, user_input: dict[str, Any]) -> Any:
        """Take how to know that they are at the desk."""
        if errors := self._take(forms.SETUP["desk"], user_input):
            return self._show("desk", user_input, errors)
        return await self.async_ask(forms.SETUP["desk"], {})

    @override
    async def async_answered(self) -> ConfigFlowResult:
        """Go on to the test line."""
        return await self.async_step_test()

    async def async_step_test(self, user_input: _Input = None) -> ConfigFlowResult:
        """Say a test line, until one is spoken or they skip it."""
        hass, languages, settings = self.hass, self._languages, self._settings
        fault = None
        if user_input and user_input["say_line"]:
            fault = trial.async_obstacle(hass, languages, settings)
            if fault is None:
                fault = await trial.async_say_test_line(hass, languages, settings)
                self._test_failed = fault is not None
                if fault is None:
                    return self._finish("spoken")
        if settings.speaker and (fault or user_input is None):
            return forms.show_test(self, settings.speaker, fault)
        if not settings.speaker or trial.async_lack(hass, languages, settings):
            return self._finish("written")
        fails = self._test_failed or trial.async_obstacle(hass, languages, settings)
        return self._finish("unheard" if fails else "spoken")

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
        entry = self._renamed = self._get_reconfigure_entry()
        languages = self._languages = await async_phrasebooks(self.hass)
        errors = None
        if user_input is not None:
            name = self._name = values.tidy_name(user_input[CONF_NAME])
            if not (errors := checks.name_errors(self.hass, languages, name, entry)):
                self._options = dict(entry.options)
                self._tie = self._settings.person if name != entry.title else None
                return await self._async_named()
        return self._show("reconfigure", user_input or {CONF_NAME: entry.title}, errors)

    async def _async_named(self) -> ConfigFlowResult:
        """Ask who they are, if the name is not that of their resident."""
        tied = self._settings.person
        so_named = checks.namesakes(self.hass, self._languages, self._name)
        if not tied or tied in so_named or not (so_named or tied == self._tie):
            return await self._async_tied()
        if len(so_named) == 1:
            return self._show_tie({"person": so_named[0]})
        # A new name may be a nickname, and without the tie others could control them.
        return self._show_tie({"person": tied} if self._renamed else {})

    async def _async_tied(self) -> ConfigFlowResult:
        if (entry := self._renamed) is None:
            return await self.async_step_reach()
        options = values.merged(entry.options, ["person"], self._options)
        return self.async_update_reload_and_abort(
            entry, title=self._name, options=options
        )

    def _show_tie(
        self, shown: dict[str, Any], errors: dict[str, str] | None = None
    ) -> ConfigFlowResult:
        return self.async_show_form(
            step_id="tie",
            data_schema=self._schema(("person",), shown),
            errors=errors,
            description_placeholders={
                "name": as_markdown(self._name),
                "person": forms.label(self.hass, self._settings.person or ""),
            },
            last_step=self._renamed is not None,
        )

    def _finish(self, lines_are: str) -> ConfigFlowResult:
        hass, languages, settings = self.hass, self._languages, self._settings
        # Another set-up may have taken the name or the resident meanwhile.
        errors = checks.name_errors(hass, languages, self._name)
        errors |= checks.settings_errors(hass, languages, self._options, ["person"])
        if errors:
            return self._show("user", {CONF_NAME: self._name, **self._options}, errors)
        hours = "hours" if settings.has_work_hours else "nothing"
        counted_by = "sensors" if settings.has_sensors else hours
        assumed = {} if settings.has_sensors else {"assume_breaks": True}
        return self.async_create_entry(
            title=self._name,
            data={},
            options=self._options | assumed,
            description=f"{counted_by}_{lines_are}",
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
