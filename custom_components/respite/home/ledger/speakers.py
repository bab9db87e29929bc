"""What speech needs of the ledger. `own` is always a speaker's own entity."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from functools import partial

from homeassistant.core import HomeAssistant, callback

from ...core.holds import device as rules
from ...core.holds.device import TOLERANCES, Aspect, Claim
from ...core.holds.hold import limit_of
from ...core.holds.pause import State
from ...core.holds.value import HeldValue
from ..saving.storage import Storage
from ..speakers.links import async_entities_of
from ..speakers.mirrors import async_volume_entity
from ..speakers.players import Players
from ..speakers.reported import async_volume_on_waking
from .ledger import PATIENCE, Ledger

_TOLERANCE = TOLERANCES[Aspect.VOLUME]
_HIDDEN_VOLUME_SECONDS = 2


class HeldSpeakers:
    """Gets a speaker ready for a line, within what routines hold on it."""

    def __init__(
        self, hass: HomeAssistant, ledger: Ledger, storage: Storage, players: Players
    ) -> None:
        self._hass = hass
        self._ledger = ledger
        self._storage = storage
        self._players = players

    @callback
    def async_cap(self, own: str) -> float | None:
        """Return the cap on its volume."""
        return limit_of(h for v in self._async_volumes(own) for h in v.holds.values())

    @callback
    def async_is_above_cap(self, own: str) -> bool:
        """Whether it has not come down to its cap, or is not known to have."""
        above = any(held.exceeds_limit(_TOLERANCE) for held in self._async_volumes(own))
        return above or self._async_may_wake_above_cap(own)

    @callback
    def async_keeps_media(self, entity_id: str) -> bool:
        """Whether a player is paused by us, or about to get back what it played."""
        if (pause := self._storage.async_device(entity_id).pause) is None:
            return False
        is_wiped = pause.is_replaced and pause.holders
        return not (is_wiped or pause.state is State.REFRESHING)

    async def async_settle(self, own: str) -> None:
        """Give it a few seconds to be paused, and then to take its volume."""
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE):
                await self._ledger.async_wait(async_entities_of(self._hass, own))
                await self._players.async_wait_for_pause(own)
            has_volume = async_volume_entity(self._hass, own)
            self.async_review(has_volume)
            await self._ledger.async_wait([own, has_volume])

    async def async_hold_for_line(
        self, own: str, owner: str, claims: Mapping[str, Claim]
    ) -> None:
        """Bring it to a line's volume, even if it is off."""
        with self._players.about_to_speak(own):
            self._ledger.async_take(owner, claims)
            await self.async_settle(own)
            if self._async_may_wake_above_cap(own):
                # While it is off, no event tells that its volume has come down.
                await asyncio.sleep(_HIDDEN_VOLUME_SECONDS)
                self.async_review(own)

    async def async_overwrite(self, own: str, owner: str) -> None:
        """Save what it has loaded, before speech wipes that."""
        overwrite = partial(rules.overwrite, owner=owner)
        self._ledger.async_controller(own).async_change(overwrite)
        self._storage.async_hurry()
        await self._storage.async_flush()

    @callback
    def async_review(self, entity_id: str) -> None:
        """Look at a player again. Not all that matters is in its state."""
        if self._storage.async_device(entity_id):
            self._ledger.async_controller(entity_id).async_follow()

    def _async_may_wake_above_cap(self, own: str) -> bool:
        cap, waking = self.async_cap(own), async_volume_on_waking(self._hass, own)
        if cap is None or waking is None:
            return False
        return waking.value is None or waking.value > cap + _TOLERANCE.rounding

    def _async_volumes(self, own: str) -> list[HeldValue]:
        """Return its volume and that of what it mirrors, where they are held."""
        entities = {own, async_volume_entity(self._hass, own)}
        devices = map(self._storage.async_device, entities)
        volumes = (device.values.get(Aspect.VOLUME) for device in devices)
        return [held for held in volumes if held and held.is_held]
