"""An Echo in Alexa Devices. Of its two notify entities, only `speak` has no chime."""

from homeassistant.const import ATTR_ENTITY_ID, STATE_UNAVAILABLE
from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er

from ...entities import async_device_of
from . import TextRoute
from ._echo import ECHO, as_ssml


def _speak_entity(hass: HomeAssistant, player: str) -> TextRoute | None:
    device_id = async_device_of(hass, player) or ""
    for entity in er.async_entries_for_device(er.async_get(hass), device_id):
        state = hass.states.get(entity.entity_id)
        usable = state is not None and state.state != STATE_UNAVAILABLE
        if usable and entity.translation_key == "speak":
            return TextRoute(
                "send_message", {ATTR_ENTITY_ID: entity.entity_id}, as_ssml
            )
    return None


KIND = ECHO._replace(text_route=_speak_entity)
