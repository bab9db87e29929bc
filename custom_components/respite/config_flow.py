"""Set a person up, and rename them."""

from collections.abc import Mapping
from copy import copy
from typing import Any, override

from homeassistant.config_entries import ConfigEntry, ConfigFlow, ConfigFlowResult
from homeassistant.const import CONF_NAME
from homeassistant.core import callback
from homeassistant.helpers.selector import TextSelector
import voluptuous as vol

from .const import CARD_PAGE, DOMAIN
from .core.limits import LONGEST_NAME
from .core.vocabulary import Channel
from .flows import checks, forms, suggestions
from .flows.draft import Draft, updated
from .flows.forms import Input
from .flows.options import RespiteOptionsFlow
from .flows.questions import FollowUpQuestions
from .home.languages import async_phrasebooks
from .home.speech import trial
from .home.text import as_markdown


class RespiteConfigFlow(ConfigFlow, FollowUpQuestions, domain=DOMAIN):
    """One entry is one person, and its title is their name."""

    VERSION = 1
    MINOR_VERSION = 1

    _name = ""
    # The `person` entity that they were tied to before the name was typed.
    _earlier_person: str | None = None
    _test_failed = False

    @staticmethod
    @callback
    @override
    def async_get_options_flow(config_entry: ConfigEntry) -> RespiteOptionsFlow:
        """Return the flow that changes a person's settings."""
        return RespiteOptionsFlow()

    @override
    async def async_step_user(self, user_input: Input = None) -> Any:
        """Ask who it is for."""
        if user_input is None:
            self._draft = Draft(self.hass, await async_phrasebooks(self.hass))
            likely = suggestions.for_who(self._draft)
            self._earlier_person = likely.get("person")
            return self._show("user", likely)
        if errors := self._enter("user", user_input) | self._enter_name(user_input):
            return self._show("user", user_input, errors)
        return await self._async_check_person()

    async def async_step_reconfigure(self, user_input: Input = None) -> Any:
        """Rename the person."""
        entry = self._get_reconfigure_entry()
        self._draft = Draft(self.hass, await async_phrasebooks(self.hass), entry)
        if user_input is None:
            return self._show("reconfigure", {CONF_NAME: entry.title})
        if errors := self._enter_name(user_input):
            return self._show("reconfigure", user_input, errors)
        if self._name != entry.title:
            self._earlier_person = self._draft.settings.person
        return await self._async_check_person()

    async def _async_check_person(self) -> Any:
        """Ask who they are, if the name is not that of their `person` entity."""
        tied = self._draft.settings.person
        namesakes = suggestions.namesakes(self._draft, self._name)
        is_in_doubt = namesakes or tied == self._earlier_person
        if not tied or tied in namesakes or not is_in_doubt:
            return await self._async_person_known()
        if len(namesakes) == 1:
            return self._show_tie({"person": namesakes[0]})
        # A new name may be a nickname, and without the tie others could control them.
        return self._show_tie({"person": tied} if self._draft.entry else {})

    async def async_step_tie(self, user_input: dict[str, Any]) -> Any:
        """Take which `person` entity goes by the name."""
        draft = copy(self._draft)
        draft.enter(["person"], user_input)
        if errors := checks.settings_errors(draft, ["person"]):
            return self._show_tie(draft.options, errors)
        self._draft = draft
        return await self._async_person_known()

    async def _async_person_known(self) -> Any:
        draft = self._draft
        if draft.entry is None and draft.settings.rest_only:
            return self._show("room", suggestions.for_room(draft, self._name))
        if draft.entry is None:
            draft.update(rest_only=None)
            return await self.async_step_reach()
        options = updated(draft.saved, {"person": draft.options.get("person")})
        return self.async_update_reload_and_abort(
            draft.entry, title=self._name, options=options
        )

    async def async_step_room(self, user_input: dict[str, Any]) -> Any:
        """Take the room of someone who only needs Sick Day. It keeps to that room."""
        self._enter("room", user_input)
        if not self._draft.settings.areas:
            return self._show("room", user_input, {"areas": "room_needed"})
        self._draft.update(**suggestions.EARLY_NIGHT)
        return self._create("rest_only")

    async def async_step_reach(self, user_input: Input = None) -> Any:
        """Ask where they work, and how to reach them."""
        if user_input is None:
            return self._show("reach", suggestions.for_reach(self._draft))
        if errors := self._enter("reach", user_input):
            return self._show("reach", user_input, errors)
        if speaker := checks.speaker_to_warn_of(self._draft):
            return forms.show_warning(self, speaker)
        return await self.async_step_desk_sensor()

    async def async_step_cannot_announce(self, user_input: Input = None) -> Any:
        """Keep a speaker that cannot announce, or go back to the form."""
        if user_input and user_input["keep_speaker"]:
            return await self.async_step_desk_sensor()
        return self._show("reach", self._draft.options)

    async def async_step_desk_sensor(self, user_input: Input = None) -> Any:
        """Ask which sensor sees the desk. With all, walking about would be sitting."""
        if user_input is not None:
            sensors = list(user_input.values())
        elif len(sensors := suggestions.desk_sensors(self._draft)) > 1:
            fields = forms.sensor_fields(sensors)
            return forms.show(self, "desk_sensor", fields, {}, last_step=False)
        return self._show("desk", suggestions.for_desk(self._draft, sensors))

    async def async_step_desk(self, user_input: dict[str, Any]) -> Any:
        """Take how to know that they are at the desk."""
        if errors := self._enter("desk", user_input):
            return self._show("desk", user_input, errors)
        return await self.async_ask(forms.SETUP["desk"], {})

    @override
    async def async_answered(self) -> Any:
        """Go on to the test line."""
        return await self.async_step_test()

    async def async_step_test(self, user_input: Input = None) -> Any:
        """Say a test line, until one is spoken or they skip it."""
        hass, languages = self.hass, self._draft.languages
        self._draft.enter(["reminder_channel"], user_input or {})
        settings, fault = self._draft.settings, None
        if user_input and user_input["say_line"]:
            fault = trial.async_obstacle(hass, languages, settings)
            if fault is None:
                fault = await trial.async_say_test_line(hass, languages, settings)
                self._test_failed = fault is not None
                if fault is None:
                    return self._finish("spoken")
        if settings.speaker and (fault or user_input is None):
            shown = suggestions.for_test(self._draft) | (user_input or {})
            return forms.show_test(self, settings.speaker, shown, fault)
        if not settings.speaker:
            return self._finish("written")
        fails = self._test_failed or trial.async_obstacle(hass, languages, settings)
        return self._finish("unheard" if fails else "spoken")

    def _finish(self, lines_are: str) -> Any:
        settings = self._draft.settings
        hours = "hours" if settings.has_work_hours else "nothing"
        counted_by = "sensors" if settings.has_sensors else hours
        if settings.reminder_channel is Channel.SILENT:
            lines_are = "written"
        assumed = {} if settings.has_sensors else {"assume_breaks": True}
        return self._create(f"{counted_by}_{lines_are}", **assumed)

    def _create(self, description: str, **options: Any) -> Any:
        draft = self._draft
        # Another set-up may have taken the name or the `person` entity meanwhile.
        errors = checks.name_errors(draft, self._name)
        errors |= checks.settings_errors(draft, ["person"])
        if errors:
            return self._show("user", {CONF_NAME: self._name, **draft.options}, errors)
        return self.async_create_entry(
            title=self._name,
            data={},
            options=draft.options | options,
            description=description,
        )

    @override
    async def async_on_create_entry(self, result: ConfigFlowResult) -> ConfigFlowResult:
        """Link the last screen to their card, whose address only now exists."""
        result["description_placeholders"] = {
            "name": as_markdown(self._name),
            "card": CARD_PAGE.format(result["result"].entry_id),
        }
        return result

    def _enter(self, step_id: str, user_input: dict[str, Any]) -> dict[str, str]:
        """Keep a step's settings, and return what is wrong with them."""
        self._draft.enter(forms.SETUP[step_id], user_input)
        return checks.settings_errors(self._draft, forms.SETUP[step_id])

    def _enter_name(self, user_input: dict[str, Any]) -> dict[str, str]:
        self._name = " ".join(user_input[CONF_NAME].split())
        return checks.name_errors(self._draft, self._name)

    def _show(
        self,
        step_id: str,
        shown: Mapping[str, Any],
        errors: dict[str, str] | None = None,
    ) -> Any:
        keys = forms.SETUP.get(step_id, ())
        fields = forms.settings_fields(self._draft, keys)
        if step_id in ("user", "reconfigure"):
            fields = {vol.Required(CONF_NAME): TextSelector(), **fields}
        last, limit = step_id == "room" if keys else None, str(LONGEST_NAME)
        return forms.show(
            self, step_id, fields, shown, errors, last_step=last, name_limit=limit
        )

    def _show_tie(
        self, shown: Mapping[str, Any], errors: dict[str, str] | None = None
    ) -> Any:
        return forms.show(
            self,
            "tie",
            forms.settings_fields(self._draft, ["person"]),
            shown,
            errors,
            last_step=self._draft.entry is not None,
            name=as_markdown(self._name),
            person=forms.label(self.hass, self._draft.settings.person or ""),
        )
