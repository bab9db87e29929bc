"""Music Assistant. It adds a second entity for a speaker that may have one already.

It stops a paused player after a while, and resumes it alike.
"""

import re

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er

from ...entities import async_area_of, async_names_of, async_namesakes
from . import PlayerKind, is_screen

# As long as a MAC address, so that no two ids share an ending by chance.
_SHORTEST_ID = 12


def _its_speaker(hass: HomeAssistant, entity_id: str) -> str | None:
    """Its id ends in the speaker's own id, or its name is the speaker's."""
    registry = er.async_get(hass)
    own = registry.entities[entity_id]
    for other_id in sorted(hass.states.async_entity_ids(Platform.MEDIA_PLAYER)):
        other = registry.async_get(other_id)
        if other and other.platform != own.platform:
            theirs = _bare(other.unique_id)
            same = len(theirs) >= _SHORTEST_ID and _bare(own.unique_id).endswith(theirs)
            if same or own.unique_id == other_id:
                return other_id
    area = async_area_of(hass, entity_id)
    alike = [
        other_id
        for other_id in async_namesakes(
            hass, entity_id, async_names_of(hass, entity_id)
        )
        if (area is None or async_area_of(hass, other_id) in (area, None))
        and not is_screen(hass.states.get(other_id))
    ]
    return alike[0] if len(alike) == 1 else None


def _bare(unique_id: str) -> str:
    return re.sub(r"[\W_]", "", str(unique_id)).lower()


KIND = PlayerKind(
    clip_volume=("announce_volume", 100),
    borrows_volume=True,
    extra={"use_pre_announce": False},
    may_wait_for_clip=True,
    resumes_from_idle=True,
    stands_for=_its_speaker,
    # It also mirrors what the speaker plays from elsewhere, and names that source.
    has_the_music=lambda state: state.attributes.get("app_id") == "music_assistant",
)
