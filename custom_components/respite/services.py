"""Respite's actions."""

from pathlib import Path

from homeassistant.core import (
    HomeAssistant,
    ServiceCall,
    ServiceResponse,
    SupportsResponse,
    callback,
)
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.service import async_set_service_schema
from homeassistant.util.yaml import load_yaml_dict

from .coach import Coach
from .const import DOMAIN, SIGNAL_PEOPLE
from .core.commands import GetReminderLines, GetStatus
from .core.report import plan
from .core.sitting.wording import sample_lines
from .core.specs import Permission
from .core.vocabulary import Routine
from .dispatch.access import Caller
from .dispatch.actions import ACTIONS, async_command_all, async_prepare
from .home.household import HOUSEHOLD
from .home.labels import exercise_names
from .home.saved_stretches import async_saved_stretches

_DESCRIPTIONS = Path(__file__).with_suffix(".yaml")


async def async_setup_services(hass: HomeAssistant) -> None:
    """Register every action, and keep its editor's lists up to date."""
    described = await hass.async_add_executor_job(load_yaml_dict, _DESCRIPTIONS)
    lines, stretch = described["get_reminder_lines"], described["start_stretch"]
    languages = [*hass.data[HOUSEHOLD].phrasebooks]
    lines["fields"]["language"]["selector"]["language"] = {"languages": languages}
    for name in ACTIONS:
        _async_register(hass, name)
    async_set_service_schema(hass, DOMAIN, "get_reminder_lines", lines)
    offered: list[str] = []

    @callback
    def offer_stretches() -> None:
        if (names := [*map(str, Routine), *async_saved_stretches(hass)]) == offered:
            return
        offered[:], fields = names, stretch["fields"]
        fields["routine"]["selector"]["select"]["options"] = names
        exercises = [{"value": k, "label": n} for k, n in exercise_names(hass).items()]
        cue = fields["cues"]["selector"]["object"]["fields"]
        cue["exercise"]["selector"] = {"select": {"options": exercises}}
        async_set_service_schema(hass, DOMAIN, "start_stretch", stretch)
        # This has open pages read the descriptions again.
        _async_register(hass, "start_stretch")

    async_dispatcher_connect(hass, SIGNAL_PEOPLE, offer_stretches)


@callback
def _async_register(hass: HomeAssistant, name: str) -> None:
    answers = ACTIONS[name].is_question
    response = SupportsResponse.ONLY if answers else SupportsResponse.NONE
    hass.services.async_register(DOMAIN, name, _async_handle, None, response)


async def _async_handle(call: ServiceCall) -> ServiceResponse:
    hass, context = call.hass, call.context
    coaches, command = await async_prepare(hass, call.service, call.data, context)
    coach = coaches[0]
    match command:
        case GetStatus():
            return _status(coach, await Caller.async_behind(hass, context))
        case GetReminderLines(language, category, count):
            return {
                "lines": [*sample_lines(coach.async_turn(), language, category, count)]
            }
    await async_command_all(coaches, command)
    return None


def _status(coach: Coach, caller: Caller) -> ServiceResponse:
    may_know = caller.may(Permission.KNOW_OF_REST, coach)
    report = coach.report
    return {
        "status": report.status.value,
        "sitting_minutes": report.sitting_minutes,
        "quiet": report.quiet,
        "stretching": report.stretching,
        "resting": report.resting if may_know else None,
        "plan": [
            {
                "at": reminder.at.isoformat(),
                "level": reminder.level.value,
                "sitting_minutes": reminder.sitting_minutes,
            }
            for reminder in plan(coach.person, coach.settings)
        ],
    }
