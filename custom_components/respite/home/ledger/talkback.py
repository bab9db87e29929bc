"""TalkBack's speech rate, over the Android Debug Bridge."""

from typing import Any, cast

from homeassistant.const import ATTR_ENTITY_ID, STATE_UNAVAILABLE
from homeassistant.core import HomeAssistant

_RATE = "secure tts_default_rate"
_RATE_WHEN_UNSET = 100
# Select to Speak ships in TalkBack's package, so only the class name tells them apart.
_TALKBACK = ".talkbackservice"


async def async_is_on(hass: HomeAssistant, entity_id: str) -> bool:
    """Whether TalkBack is running."""
    command = "settings get secure enabled_accessibility_services"
    return _TALKBACK in (await _async_shell(hass, entity_id, command)).lower()


async def async_get_rate(hass: HomeAssistant, entity_id: str) -> int | None:
    """Return the rate in percent, if the device answers with one."""
    answer = await _async_shell(hass, entity_id, f"settings get {_RATE}")
    if answer == "null":
        return _RATE_WHEN_UNSET
    return int(answer) if answer.isdecimal() else None


async def async_set_rate(hass: HomeAssistant, entity_id: str, rate: float) -> None:
    """Set the rate in percent."""
    await _async_shell(hass, entity_id, f"settings put {_RATE} {round(rate)}")


async def _async_shell(hass: HomeAssistant, entity_id: str, command: str) -> str:
    """Return what a command printed. The integration hides a failure as silence."""
    state = hass.states.get(entity_id)
    if state is None or state.state == STATE_UNAVAILABLE:
        return ""
    response = await hass.services.async_call(
        "androidtv",
        "adb_command",
        {ATTR_ENTITY_ID: entity_id, "command": command},
        blocking=True,
        return_response=True,
    )
    answer = cast("dict[str, Any]", response).get(entity_id) or {}
    return str(answer.get("adb_response", ""))
