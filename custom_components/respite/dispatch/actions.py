"""From an action's name and data to its command, for automations and the card alike."""

import asyncio
from collections.abc import Mapping, Sequence
from typing import Any

from homeassistant.core import Context, HomeAssistant

from ..coach import Coach
from ..core.commands import Command
from ..core.specs import SPECS
from ..home.errors import refusal
from .access import async_require
from .fields import read_command
from .people import async_coach_of
from .targets import async_pop_people

ACTIONS = {name: spec for name, spec in SPECS.items() if spec.is_action}


async def async_prepare(
    hass: HomeAssistant, action: str, data: Mapping[str, Any], context: Context
) -> tuple[list[Coach], Any]:
    """Return whom a call means and its command, or raise a translated error."""
    fields, spec = dict(data), ACTIONS[action]
    coaches = [*map(async_coach_of, async_pop_people(hass, fields, context.user_id))]
    if spec.is_question and coaches[1:]:
        raise refusal("one_person_only")
    command = read_command(hass, spec, fields)
    for coach in coaches:
        await async_require(spec.permission, coach, context)
    return coaches, command


async def async_command_all(coaches: Sequence[Coach], command: Command) -> None:
    """Give a command to everyone or, if it is refused for one of them, to no one."""
    if coaches[1:]:
        for coach in coaches:
            coach.async_decide(command)
    await asyncio.gather(*(coach.async_command(command) for coach in coaches))
