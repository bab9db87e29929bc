"""Cast. A clip closes whatever app runs, and with none running it calls itself off.

A group lists no members, but each of them shows the group's media, and pauses all.
"""

from homeassistant.core import HomeAssistant, State

from ...entities import async_platform_of
from . import PlayerKind

# It plays addresses, ours among them.
_DEFAULT_RECEIVER = "CC1AD845"


def _runs_app(state: State) -> bool:
    return state.attributes.get("app_id") not in (None, _DEFAULT_RECEIVER)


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


KIND = PlayerKind(
    shows_clips=True,
    takes_volume_while_off=True,
    runs_app=_runs_app,
    # Spotify lists a Cast device only while its app runs there.
    forgets_apps=True,
    has_queue=False,
    hidden_group=_playing_the_same,
    group_models=("Google Cast Group",),
)
