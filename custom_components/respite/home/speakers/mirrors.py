"""Entities that show another's volume, though no name or id says that they are one.

A level that our call to one has caused is no original of the other. So once it is seen
to follow, its volume is held through the one that it follows.
"""

from dataclasses import dataclass, field
from math import inf

from homeassistant.const import Platform
from homeassistant.core import (
    Event,
    EventStateChangedData,
    HassJob,
    HomeAssistant,
    callback,
)
from homeassistant.helpers.event import async_call_later, async_track_state_change_event
from homeassistant.util.hass_dict import HassKey

from ...const import DOMAIN
from ...core.holds.account import TOLERANCES, Aspect
from ..entities import async_platform_of
from . import shown
from .links import async_own_entity

# Long enough for one that is polled every 30 s.
_FOLLOWS_WITHIN = 40
_TOLERANCE = TOLERANCES[Aspect.VOLUME]


@dataclass(slots=True)
class _Mirrors:
    follows: dict[str, str] = field(default_factory=dict)
    changed_at: dict[str, float] = field(default_factory=dict)


_MIRRORS: HassKey[_Mirrors] = HassKey(f"{DOMAIN}_mirrors")


@callback
def async_watch(hass: HomeAssistant, entity_id: str, level: float) -> None:
    """See which other entities follow a player to the volume that it is given now."""
    known = hass.data.setdefault(_MIRRORS, _Mirrors())
    known.changed_at[entity_id] = hass.loop.time()
    before = _async_level(hass, entity_id)
    if before is None or abs(level - before) <= _TOLERANCE.amendment:
        return
    alike = {
        other
        for other in hass.states.async_entity_ids(Platform.MEDIA_PLAYER)
        if async_platform_of(hass, other) != async_platform_of(hass, entity_id)
        and _agree(_async_level(hass, other), before)
    }
    if not alike:
        return

    @callback
    def changed(event: Event[EventStateChangedData]) -> None:
        other = event.data["entity_id"]
        now = _async_level(hass, other)
        if other not in alike or now is None or _agree(now, before):
            return
        alike.remove(other)
        if (
            abs(now - level) <= _TOLERANCE.rounding
            and not _is_changing(hass, other)
            and async_own_entity(hass, other) == other
        ):
            known.follows.pop(entity_id, None)
            known.follows[other] = entity_id

    unwatch = async_track_state_change_event(hass, list(alike), changed)
    job = HassJob(callback(lambda _now: unwatch()), cancel_on_shutdown=True)
    async_call_later(hass, _FOLLOWS_WITHIN, job)


@callback
def async_volume_entity(hass: HomeAssistant, entity_id: str) -> str:
    """Return the entity through which a player's volume is held, mostly its own."""
    known = hass.data.get(_MIRRORS)
    leader = known.follows.get(entity_id) if known else None
    if leader is None or (level := _async_level(hass, leader)) is None:
        return entity_id
    # Two speakers may have moved together by chance, and have parted since.
    together = _is_changing(hass, leader) or _agree(
        _async_level(hass, entity_id), level
    )
    return leader if together else entity_id


def _is_changing(hass: HomeAssistant, entity_id: str) -> bool:
    changed_at = hass.data[_MIRRORS].changed_at.get(entity_id, -inf)
    return hass.loop.time() < changed_at + _FOLLOWS_WITHIN


def _async_level(hass: HomeAssistant, entity_id: str) -> float | None:
    return shown.async_volume(hass, entity_id, None).value


def _agree(level: float | None, other: float) -> bool:
    return level is not None and abs(level - other) <= _TOLERANCE.amendment
