"""Offer what a person is doing as conditions of their device. None needs an entity."""

from collections.abc import Callable

from homeassistant.components.websocket_api.connection import current_connection
from homeassistant.config_entries import ConfigEntryState
from homeassistant.const import CONF_CONDITION, CONF_DEVICE_ID, CONF_DOMAIN, CONF_TYPE
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import ConditionErrorMessage
from homeassistant.helpers import config_validation as cv, device_registry as dr
from homeassistant.helpers.condition import ConditionCheckerType
from homeassistant.helpers.typing import ConfigType, TemplateVarsType
import voluptuous as vol

from .const import DOMAIN
from .core.report import Report
from .core.specs import Permission
from .dispatch.access import Caller

CONDITIONS: dict[str, Callable[[Report], bool]] = {
    "is_quiet": lambda now: now.quiet,
    "is_sitting": lambda now: now.is_sitting,
    "is_in_meeting": lambda now: now.in_meeting,
    "is_stretching": lambda now: now.stretching,
    "is_resting": lambda now: now.resting,
}

CONDITION_SCHEMA = cv.DEVICE_CONDITION_BASE_SCHEMA.extend(
    {vol.Required(CONF_TYPE): vol.In(CONDITIONS)}
)


async def async_get_conditions(
    hass: HomeAssistant, device_id: str
) -> list[dict[str, str]]:
    """List the conditions of a person's device."""
    device = {CONF_CONDITION: "device", CONF_DOMAIN: DOMAIN, CONF_DEVICE_ID: device_id}
    return [device | {CONF_TYPE: condition} for condition in CONDITIONS]


@callback
def async_condition_from_config(
    hass: HomeAssistant, config: ConfigType
) -> ConditionCheckerType:
    """Return the test of one condition. Any user can subscribe to one."""
    kind, connection = config[CONF_TYPE], current_connection.get()
    asker = Caller(connection.user.id, connection.user) if connection else Caller()
    needed = Permission.KNOW_OF_REST if kind == "is_resting" else Permission.READ

    def check(hass: HomeAssistant, variables: TemplateVarsType) -> bool:
        _, entry = dr.async_get_device_and_config_entry_for_domain(
            hass, config[CONF_DEVICE_ID], domain=DOMAIN
        )
        if entry and entry.disabled_by:
            return False
        # A plain "no" would let `not: is_resting` pass in the middle of a sick day.
        if entry is None or entry.state is not ConfigEntryState.LOADED:
            raise ConditionErrorMessage(DOMAIN, "the person is not loaded")
        # An automation inherits the connection of whoever set it off, but does not
        # ask for them. It always has variables, and a subscription never has.
        if variables is None and not asker.may(needed, entry.runtime_data):
            raise ConditionErrorMessage(DOMAIN, "this user may not ask that")
        return CONDITIONS[kind](entry.runtime_data.report)

    return check
