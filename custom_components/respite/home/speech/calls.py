"""Keeping everyone's unasked lines out of anyone's call."""

from collections.abc import Iterable

from homeassistant.core import callback

from ...core.settings import Settings
from ..entities import async_area_of
from ..rooms import async_room_of
from ..speakers.speaker import Speaker


@callback
def async_would_hear(callers: Iterable[Settings], speaker: Speaker) -> bool:
    """Whether it is a caller's speaker, or is known to stand in their room."""
    area = async_area_of(speaker.hass, speaker.entity_id)
    return any(
        (caller.speaker and caller.speaker in (speaker.player, speaker.satellite))
        or area in async_room_of(speaker.hass, caller).areas
        for caller in callers
    )
