"""Entities that show another's volume, though no name or id says that they are one.

A level that our call to one has caused is no original of the other. So once it is seen
to follow, its volume is held through the one that it follows.
"""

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
from ...core.holds.device import TOLERANCES, Aspect
from ..entities import async_platform_of
from . import reported
from .links import async_own_entity

# Long enough for one that is polled every 30 s.
_FOLLOWS_WITHIN = 40
_TOLERANCE = TOLERANCES[Aspect.VOLUME]
# Which entity each mirror follows, and when we last changed each player's volume.
_LEADERS: HassKey[dict[str, str]] = HassKey(f"{DOMAIN}_volume_leaders")
_CHANGED_AT: HassKey[dict[str, float]] = HassKey(f"{DOMAIN}_volume_changed_at")


@callback
def async_watch(hass: HomeAssistant, entity_id: str, level: float) -> None:
    """See which other entities follow a player to the volume that it is given now."""
    leaders = hass.data.setdefault(_LEADERS, {})
    hass.data.setdefault(_CHANGED_AT, {})[entity_id] = hass.loop.time()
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
            leaders.pop(entity_id, None)
            leaders[other] = entity_id

    unwatch = async_track_state_change_event(hass, list(alike), changed)
    job = HassJob(callback(lambda _now: unwatch()), cancel_on_shutdown=True)
    async_call_later(hass, _FOLLOWS_WITHIN, job)


@callback
def async_volume_entity(hass: HomeAssistant, entity_id: str) -> str:
    """Return the entity through which a player's volume is held, mostly its own."""
    leader = hass.data.get(_LEADERS, {}).get(entity_id)
    if leader is None or (level := _async_level(hass, leader)) is None:
        return entity_id
    # Two speakers may have moved together by chance, and have parted since.
    together = _is_changing(hass, leader) or _agree(
        _async_level(hass, entity_id), level
    )
    return leader if together else entity_id


def _is_changing(hass: HomeAssistant, entity_id: str) -> bool:
    changed_at = hass.data[_CHANGED_AT].get(entity_id, -inf)
    return hass.loop.time() < changed_at + _FOLLOWS_WITHIN


def _async_level(hass: HomeAssistant, entity_id: str) -> float | None:
    return reported.async_volume(hass, entity_id).value


def _agree(level: float | None, other: float) -> bool:
    return level is not None and abs(level - other) <= _TOLERANCE.amendment
