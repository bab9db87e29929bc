"""Cast. It lists no members, but each shows its group's media, and pauses all."""

from homeassistant.core import HomeAssistant, State

from ...entities import async_platform_of
from . import PlayerKind


def _playing_the_same(hass: HomeAssistant, state: State) -> list[str]:
    return [
        other.entity_id
        for other in hass.states.async_all(state.domain)
        if other.state in ("playing", "buffering")
        and any(_media(state))
        and _media(other) == _media(state)
        and async_platform_of(hass, other.entity_id) == "cast"
    ]


def _media(state: State) -> tuple[str | None, str | None]:
    return state.attributes.get("media_content_id"), state.attributes.get("media_title")


KIND = PlayerKind(hidden_group=_playing_the_same)
