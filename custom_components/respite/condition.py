"""The conditions that the editor lists by target. None is about a sick day."""

from typing import Unpack, cast, override

from homeassistant.const import CONF_OPTIONS, CONF_TARGET
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import ConditionErrorMessage, ServiceValidationError
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.condition import (
    Condition,
    ConditionCheckParams,
    ConditionConfig,
)
from homeassistant.helpers.typing import ConfigType
import voluptuous as vol

from .const import DOMAIN
from .dispatch.conditions import CONDITIONS, PRIVATE, async_test_of
from .dispatch.targets import async_pop_people

_SCHEMA = vol.Schema(
    {
        vol.Required(CONF_TARGET): vol.All(cv.TARGET_FIELDS, vol.Length(min=1)),
        vol.Optional(CONF_OPTIONS): {},
    }
)


class _PersonCondition(Condition):
    """Passes if it holds for anyone whom the target means."""

    kind: str

    @classmethod
    @override
    async def async_validate_config(
        cls, hass: HomeAssistant, config: ConfigType
    ) -> ConfigType:
        return cast("ConfigType", _SCHEMA(config))

    def __init__(self, hass: HomeAssistant, config: ConditionConfig) -> None:
        super().__init__(hass, config)
        self._target, self._test = config.target or {}, async_test_of(self.kind)

    @override
    def _async_check(self, **kwargs: Unpack[ConditionCheckParams]) -> bool:
        try:
            people = async_pop_people(self._hass, dict(self._target), None)
        except ServiceValidationError as err:
            raise ConditionErrorMessage(DOMAIN, str(err)) from err
        return any(self._test(each, kwargs.get("variables")) for each in people)


async def async_get_conditions(hass: HomeAssistant) -> dict[str, type[Condition]]:
    """Return the conditions by name."""
    return {
        kind: type(kind, (_PersonCondition,), {"kind": kind})
        for kind in CONDITIONS
        if kind != PRIVATE
    }
