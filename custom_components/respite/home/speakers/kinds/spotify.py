"""A Spotify account. It has no room, and calls itself idle after a long pause.

It is polled every 30 s, and after each call.
"""

from homeassistant.core import HomeAssistant

from ...entities import async_namesakes
from . import PlayerKind


def _its_source(hass: HomeAssistant, account: str) -> str | None:
    state = hass.states.get(account)
    source = state.attributes.get("source") if state else None
    named = async_namesakes(hass, account, [str(source)]) if source else []
    playing = (each for each in named if hass.states.is_state(each, "playing"))
    return next(playing, None) or next(iter(named), None)


KIND = PlayerKind(
    plays_clips=False,
    runs_app=lambda _: False,
    resumes_from_idle=True,
    roams=True,
    is_polled=True,
    stands_for=_its_source,
)
