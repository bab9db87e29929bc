"""Set the demo home up."""

from typing import Any

from homeassistant.config_entries import ConfigFlow, ConfigFlowResult

from .entity import DOMAIN


class DemoHomeFlow(ConfigFlow, domain=DOMAIN):
    """A flow that asks nothing."""

    async def async_step_user(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        """Create the entry."""
        self._async_abort_entries_match()
        return self.async_create_entry(title="Demo home", data={})
