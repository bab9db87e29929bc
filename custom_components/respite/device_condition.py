"""Offer what a person is doing as conditions of their device. None needs an entity."""

from homeassistant.const import CONF_CONDITION, CONF_DEVICE_ID, CONF_DOMAIN, CONF_TYPE
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import config_validation as cv, device_registry as dr
from homeassistant.helpers.condition import ConditionCheckerType
from homeassistant.helpers.typing import ConfigType, TemplateVarsType
import voluptuous as vol

from .const import DOMAIN
from .dispatch.conditions import CONDITIONS, async_test_of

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
    """Return the test of one condition."""
    test = async_test_of(config[CONF_TYPE])

    def check(hass: HomeAssistant, variables: TemplateVarsType) -> bool:
        _, entry = dr.async_get_device_and_config_entry_for_domain(
            hass, config[CONF_DEVICE_ID], domain=DOMAIN
        )
        return test(entry, variables)

    return check
