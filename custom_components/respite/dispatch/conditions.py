"""What an automation can ask of a person. Any user can subscribe to the answer."""

from collections.abc import Callable

from homeassistant.components.websocket_api.connection import current_connection
from homeassistant.config_entries import ConfigEntry, ConfigEntryState
from homeassistant.core import callback
from homeassistant.exceptions import ConditionErrorMessage
from homeassistant.helpers.typing import TemplateVarsType

from ..const import DOMAIN
from ..core.report import Report
from ..core.specs import Permission
from .access import Caller

PRIVATE = "is_resting"
CONDITIONS: dict[str, Callable[[Report], bool]] = {
    "is_quiet": lambda now: now.quiet,
    "is_sitting": lambda now: now.is_sitting,
    "is_in_meeting": lambda now: now.in_meeting,
    "is_stretching": lambda now: now.stretching,
    PRIVATE: lambda now: now.resting,
}


@callback
def async_test_of(kind: str) -> Callable[[ConfigEntry | None, TemplateVarsType], bool]:
    """Return the test of one condition, for whoever is asking for it now."""
    connection = current_connection.get()
    asker = Caller(connection.user.id, connection.user) if connection else Caller()
    needed = Permission.KNOW_OF_REST if kind == PRIVATE else Permission.READ

    def test(entry: ConfigEntry | None, variables: TemplateVarsType) -> bool:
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

    return test
