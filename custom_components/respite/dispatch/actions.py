"""From an action's name and data to its command, for automations and the card alike."""

from collections.abc import Mapping
from typing import Any

from homeassistant.const import ATTR_CONFIG_ENTRY_ID
from homeassistant.core import Context, HomeAssistant

from ..coach import Coach
from ..core.specs import SPECS
from .access import async_require
from .fields import read_command
from .people import async_find_coach

ACTIONS = {name: spec for name, spec in SPECS.items() if spec.is_action}


async def async_prepare(
    hass: HomeAssistant, action: str, data: Mapping[str, Any], context: Context
) -> tuple[Coach, Any]:
    """Return whom a call means and its command, or raise a translated error."""
    fields, spec = dict(data), ACTIONS[action]
    coach = async_find_coach(hass, fields.pop(ATTR_CONFIG_ENTRY_ID, None))
    command = read_command(hass, spec, fields)
    await async_require(spec.permission, coach, context)
    return coach, command
