"""An Echo in Alexa Media Player. Given a clip, it would publish it under `www`."""

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant

from . import TextRoute
from ._echo import ECHO, as_ssml

_ACTION = "alexa_media"


def _notify_action(hass: HomeAssistant, player: str) -> TextRoute | None:
    if not hass.services.has_service(Platform.NOTIFY, _ACTION):
        return None
    return TextRoute(_ACTION, {"target": [player], "data": {"type": "tts"}}, _messages)


def _messages(text: str) -> list[str]:
    # A text that begins with the name of a stock phrase would be taken for that.
    return [f" {each}" if each.startswith("alexa.") else each for each in as_ssml(text)]


KIND = ECHO._replace(text_route=_notify_action)
