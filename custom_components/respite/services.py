"""Respite's actions."""

from pathlib import Path

from homeassistant.core import (
    HomeAssistant,
    ServiceCall,
    ServiceResponse,
    SupportsResponse,
)
from homeassistant.helpers.service import async_set_service_schema
from homeassistant.util.yaml import load_yaml_dict

from .coach import Coach
from .const import DOMAIN
from .core.commands import GetReminderLines, GetStatus
from .core.exercises import BY_NAME
from .core.report import plan
from .core.sitting.wording import sample_lines
from .core.specs import Permission
from .dispatch.access import Caller
from .dispatch.actions import ACTIONS, async_command_all, async_prepare
from .home.household import HOUSEHOLD

_DESCRIPTIONS = Path(__file__).with_suffix(".yaml")


async def async_setup_services(hass: HomeAssistant) -> None:
    """Register every action, and let its editor offer the languages and exercises."""
    described = await hass.async_add_executor_job(load_yaml_dict, _DESCRIPTIONS)
    for name, spec in ACTIONS.items():
        response = SupportsResponse.ONLY if spec.is_question else SupportsResponse.NONE
        hass.services.async_register(DOMAIN, name, _async_handle, None, response)
        if "language" in spec.fields:
            field = described[name]["fields"]["language"]
            field["selector"]["language"] = {
                "languages": [*hass.data[HOUSEHOLD].phrasebooks]
            }
            async_set_service_schema(hass, DOMAIN, name, described[name])
        elif "cues" in spec.fields:
            cue = described[name]["fields"]["cues"]["selector"]["object"]["fields"]
            cue["exercise"]["selector"] = {"select": {"options": [*BY_NAME]}}
            async_set_service_schema(hass, DOMAIN, name, described[name])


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
