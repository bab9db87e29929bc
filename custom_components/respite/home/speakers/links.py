"""How players hang together: in groups, and as several entities of one speaker.

A wrapper player plays through a speaker that has an entity of its own, as Music
Assistant and Spotify do. The speaker has the room and the volume, and the wrapper has
the music.
"""

from collections.abc import Iterable
from functools import partial

from homeassistant.const import STATE_UNAVAILABLE, Platform
from homeassistant.core import HomeAssistant, callback

from ..entities import async_area_of
from ..groups import async_is_group
from ..rooms import Room, async_entities_in
from .kinds import async_kind_of


@callback
def async_own_entity(
    hass: HomeAssistant, entity_id: str, *, even_if_gone: bool = False
) -> str:
    """Return the speaker's own entity, which is this one unless it is a wrapper.

    While that entity is unavailable, the wrapper is all there is of the speaker.
    """
    reached = [entity_id]
    while stands_for := async_kind_of(hass, reached[-1]).stands_for:
        if (behind := stands_for(hass, reached[-1])) is None or behind in reached:
            break
        if hass.states.is_state(behind, STATE_UNAVAILABLE) and not even_if_gone:
            break
        reached.append(behind)
    return reached[-1]


@callback
def async_wrappers(hass: HomeAssistant) -> dict[str, str]:
    """Return every wrapper, with the entity of the speaker behind it."""
    players = hass.states.async_entity_ids(Platform.MEDIA_PLAYER)
    behind = {each: async_own_entity(hass, each) for each in players}
    return {wrapper: own for wrapper, own in behind.items() if wrapper != own}


@callback
def async_entities_of(hass: HomeAssistant, entity_id: str) -> list[str]:
    """Return every player of a speaker: its own first, and then its wrappers."""
    own = async_own_entity(hass, entity_id)
    return [own, *(each for each, of in async_wrappers(hass).items() if of == own)]


@callback
def async_with_wrappers(hass: HomeAssistant, entity_ids: Iterable[str]) -> set[str]:
    """Return some entities, and every other entity of the same speakers."""
    own = partial(async_own_entity, hass, even_if_gone=True)
    listed = set(entity_ids)
    speakers = {own(each) for each in listed if each.startswith(Platform.MEDIA_PLAYER)}
    players = hass.states.async_entity_ids(Platform.MEDIA_PLAYER) if speakers else ()
    return listed | {each for each in players if own(each) in speakers}


@callback
def async_has_the_music(hass: HomeAssistant, wrapper: str) -> bool:
    """Whether what a wrapper shows is its own to pause and resume."""
    state = hass.states.get(wrapper)
    return state is not None and async_kind_of(hass, wrapper).has_the_music(state)


@callback
def async_players_in(hass: HomeAssistant, room: Room) -> list[str]:
    """Return a room's single speakers, each once, by its own entity."""
    found = async_entities_in(hass, room, Platform.MEDIA_PLAYER)
    return [
        own
        for own in dict.fromkeys(async_own_entity(hass, each) for each in found)
        if not async_is_group(hass, own)
        and ((area := async_area_of(hass, own)) is None or room.covers(area))
    ]


@callback
def async_reaches_outside(hass: HomeAssistant, entity_id: str, room: Room) -> bool:
    """Whether it plays in a group with a speaker of another room."""
    return not all(
        room.covers(
            async_area_of(hass, other)
            or async_area_of(hass, async_own_entity(hass, other))
        )
        for other in async_grouped_with(hass, entity_id)
    )


@callback
def async_grouped_with(hass: HomeAssistant, entity_id: str) -> list[str]:
    """Return the other players that play whatever it plays."""
    if (state := hass.states.get(entity_id)) is None:
        return []
    kind = async_kind_of(hass, entity_id)
    members = state.attributes.get("group_members") or kind.hidden_group(hass, state)
    return [member for member in members if member != entity_id]
