"""Respite's actions."""

from typing import Any

from homeassistant.const import ATTR_CONFIG_ENTRY_ID
from homeassistant.core import (
    HomeAssistant,
    ServiceCall,
    ServiceResponse,
    SupportsResponse,
    callback,
)

from .coach import Coach
from .const import DOMAIN
from .core.report import plan
from .core.sitting.wording import sample_lines
from .core.vocabulary import LANGUAGES, Category
from .dispatch.access import async_command_as, async_may_read, async_may_see_rest
from .dispatch.actions import ACTIONS, build_command
from .dispatch.fields import Fields
from .dispatch.people import async_find_coach
from .home.errors import refusal


@callback
def async_setup_services(hass: HomeAssistant) -> None:
    """Register every action."""
    for action in ACTIONS:
        hass.services.async_register(DOMAIN, action, _async_command)
    for action, answer in (
        ("get_status", _async_get_status),
        ("get_reminder_lines", _async_get_reminder_lines),
    ):
        hass.services.async_register(
            DOMAIN, action, answer, supports_response=SupportsResponse.ONLY
        )


@callback
def _async_split(call: ServiceCall) -> tuple[Coach, dict[str, Any]]:
    data = dict(call.data)
    return async_find_coach(call.hass, data.pop(ATTR_CONFIG_ENTRY_ID, None)), data


async def _async_command(call: ServiceCall) -> None:
    coach, data = _async_split(call)
    command = build_command(call.hass, call.service, data)
    await async_command_as(coach, command, call.context)


async def _async_get_status(call: ServiceCall) -> ServiceResponse:
    coach, data = _async_split(call)
    Fields(call.hass, data).check_all_read()
    if not await async_may_read(coach, call.context):
        raise refusal("not_allowed", name=coach.entry.title)
    may_see_rest = await async_may_see_rest(coach, call.context)
    report = coach.report()
    return {
        "status": report.status.value,
        "sitting_minutes": report.sitting_minutes,
        "quiet": report.quiet,
        "stretching": report.stretching,
        "resting": report.resting if may_see_rest else None,
        "plan": [
            {
                "at": reminder.at.isoformat(),
                "level": reminder.level.value,
                "sitting_minutes": reminder.sitting_minutes,
            }
            for reminder in plan(coach.person, coach.settings)
        ],
    }


async def _async_get_reminder_lines(call: ServiceCall) -> ServiceResponse:
    coach, data = _async_split(call)
    fields = Fields(call.hass, data)
    language = fields.choice("language", LANGUAGES)
    category, count = fields.choice("category", Category), fields.count()
    fields.check_all_read()
    return {"lines": [*sample_lines(coach.async_turn(), language, category, count)]}
