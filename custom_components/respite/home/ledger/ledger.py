"""The one ledger of the home. Routines never set a device: they hold it here."""

import asyncio
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect

from ...const import SIGNAL_CLOCK_STEPPED
from ...core.clock_steps import shifted
from ...core.effects import PutBack
from ...core.holds import device as rules, night, pause as pauses
from ...core.holds.account import TOLERANCES, Account, Aspect
from ...core.holds.device import Claim, HeldDevice
from ...core.holds.hold import HoldKind, limit_of
from ..alarm import Alarms
from ..clock import Clock
from ..saving.storage import Storage
from ..speakers.links import async_entities_of
from ..speakers.mirrors import async_volume_entity
from ..speakers.players import Players
from .adaptive_lighting import AdaptiveLighting
from .devices import DeviceDriver
from .keeper import DeviceKeeper, Shared

# How long anyone waits for a slow device before going on without it.
_PATIENCE = 3


class Ledger:
    """Every device that Respite holds or still owes a value."""

    def __init__(
        self, hass: HomeAssistant, storage: Storage, players: Players, clock: Clock
    ) -> None:
        self._hass = hass
        self._clock = clock
        self._alarms = Alarms(hass)
        self._storage = storage
        self._players = players
        self._adaptive = AdaptiveLighting(hass)
        self._devices = storage.contents.devices
        self._keepers: dict[str, DeviceKeeper] = {}
        self._quiet: set[str] = set()

    @property
    def owners(self) -> set[str]:
        """Everyone who holds a device, or owes it a value."""
        return {owner for device in self._devices.values() for owner in device.owners}

    @callback
    def async_holds(self, owner: str, entity_id: str) -> bool:
        """Whether an owner has a hold on an entity."""
        return owner in self._storage.async_device(entity_id).owners

    @callback
    def async_only_lingers(self, owner: str) -> bool:
        """Whether all that an owner holds is what a gentle ending left."""
        books = (
            b for device in self._devices.values() for b in device.accounts.values()
        )
        return all(
            b.holds[owner].kind is HoldKind.LINGER for b in books if owner in b.holds
        )

    @callback
    def async_start(self, ran_out: Mapping[str, datetime]) -> None:
        """Take up the saved books. Some owners `ran_out` since they were saved."""
        async_dispatcher_connect(self._hass, SIGNAL_CLOCK_STEPPED, self._async_shift)
        for entity_id in list(self._devices):
            for owner, ended in ran_out.items():
                ended_books = rules.run_out(self._devices[entity_id], owner, ended)
                self._storage.async_set_device(entity_id, ended_books)
            self._async_keeper(entity_id).async_change(
                lambda device, view, now: rules.heard_from(
                    rules.observe(rules.reopen(device), view, now), now
                )
            )

    @callback
    def async_set_quiet(self, owner: str, *, quiet: bool | None) -> None:
        """Have what an owner owes wait, or be paid. If not known yet, all waits."""
        names = {owner, night.key_of(owner)}
        holding = {owner} if quiet is None else names if quiet else set()
        if self._quiet & names == holding:
            return
        self._quiet -= names
        self._quiet |= holding
        for entity_id in (
            self._storage.async_held_by(owner) if quiet is not None else ()
        ):
            if not quiet:
                now = self._clock.async_now()
                by_day = rules.end_night(self._devices[entity_id], owner, now)
                self._storage.async_set_device(entity_id, by_day)
            self._async_keeper(entity_id).async_review_soon()

    @callback
    def async_take(self, owner: str, claims: Mapping[str, Claim]) -> None:
        """Take holds. Devices are told in the order given, side by side."""
        for entity_id, claim in claims.items():
            self._async_keeper(entity_id).async_change(
                partial(rules.take, owner=owner, claim=claim)
            )

    @callback
    def async_release(
        self,
        owner: str,
        manner: PutBack = PutBack.FULLY,
        only: Callable[[str], bool] | None = None,
    ) -> list[str]:
        """Release an owner's holds, and return the entities that this concerns.

        Putting everything back includes what any earlier routine failed to.
        """
        held = list(filter(only, self._storage.async_held_by(owner)))
        everything = manner is PutBack.FULLY and only is None
        missed = [
            entity_id
            for entity_id, device in self._devices.items()
            if everything and any(b.track.missed for b in device.accounts.values())
        ]
        change = partial(rules.release, owner=owner, manner=manner)
        if manner is PutBack.GENTLY and owner in self._quiet:
            change = partial(rules.release_at_night, owner=owner)
        for entity_id in held:
            self._async_keeper(entity_id).async_change(change)
        for entity_id in missed:
            self._async_keeper(entity_id).async_change(rules.try_again)
        return held + missed

    @callback
    def async_withdraw(self, owner: str, left: Callable[[str], bool]) -> None:
        """Release what an owner has `left`. No music gets louder for it."""
        gone = list(filter(left, self._storage.async_held_by(owner)))
        for manner, domain in (
            (PutBack.FULLY, Platform.LIGHT),
            (PutBack.GENTLY, Platform.MEDIA_PLAYER),
        ):
            these = {each for each in gone if each.startswith(domain)}
            self.async_release(owner, manner, these.__contains__)

    @callback
    def async_note_ending(self, owner: str) -> None:
        """Note that an owner's music is to resume, should a restart come first."""
        now = self._clock.async_now()
        for entity_id in self._storage.async_held_by(owner):
            device = self._devices[entity_id]
            if device.pause and owner in device.pause.holders:
                pause = replace(device.pause, ending_at=now)
                self._storage.async_set_device(entity_id, replace(device, pause=pause))

    @callback
    def async_release_orphan(self, owner: str) -> None:
        """Release what no routine holds. Music starts only if it was about to."""
        now = self._clock.async_now()
        books = filter(None, (device.pause for device in self._devices.values()))
        due = any(pauses.is_about_to_resume(each, owner, now) for each in books)
        self.async_release(owner, PutBack.FULLY if due else PutBack.LEAVE_PAUSED)

    async def async_overwrite(self, entity_id: str, owner: str) -> None:
        """Save what a player has loaded, before speech wipes it."""
        self._async_keeper(entity_id).async_change(
            lambda device, view, _now: replace(
                device, pause=pauses.overwrite(device.pause, owner, view.player)
            )
        )
        self._storage.async_hurry()
        await self._storage.async_flush()

    async def async_told(self, entity_ids: Iterable[str]) -> None:
        """Wait until these devices have been told, or for a few seconds."""
        if work := self._async_work_on(entity_ids):
            await asyncio.wait(work, timeout=_PATIENCE)

    @callback
    def async_review(self, entity_id: str) -> None:
        """Look at a device again. Not all that matters shows in its state."""
        if keeper := self._keepers.get(entity_id):
            keeper.async_look()

    async def async_settle(self, own: str) -> None:
        """Give a speaker a few seconds to be paused, and then to take its volume."""
        with suppress(TimeoutError):
            async with asyncio.timeout(_PATIENCE):
                await self.async_told(async_entities_of(self._hass, own))
                await self._players.async_wait_for_pause(own)
            has_volume = async_volume_entity(self._hass, own)
            self.async_review(has_volume)
            await self.async_told([own, has_volume])

    async def async_finish(self) -> None:
        """Wait until no call is under way."""
        while work := self._async_work_on(self._keepers):
            await asyncio.wait(work)

    @callback
    def async_volume_limit(self, entity_id: str) -> float | None:
        """Return the cap on a player's volume."""
        books = self._async_volumes(entity_id)
        return limit_of(h for b in books if b.is_held for h in b.holds.values())

    @callback
    def async_exceeds_limit(self, entity_id: str) -> bool:
        """Whether a player is still above its cap."""
        tolerance = TOLERANCES[Aspect.VOLUME]
        return any(b.exceeds_limit(tolerance) for b in self._async_volumes(entity_id))

    @callback
    def async_keeps_media(self, entity_id: str) -> bool:
        """Whether a player is paused by us, or about to get back what it played."""
        pause = self._storage.async_device(entity_id).pause
        if pause is None or pause.awaits_refresh:
            return False
        return not (pause.replaced and pause.holders)

    @callback
    def async_rename(self, old: str, new: str) -> None:
        """Move the books to an entity's new id."""
        if device := self._devices.get(old):
            self.async_forget([old])
            self._storage.async_set_device(new, device)
            self._async_keeper(new).async_review()

    @callback
    def async_forget(self, entity_ids: Iterable[str] | None = None) -> None:
        """Drop the books on some entities, or on all, putting nothing back."""
        for entity_id in list(self._devices if entity_ids is None else entity_ids):
            if keeper := self._keepers.get(entity_id):
                keeper.async_close()
            self._storage.async_set_device(entity_id, HeldDevice())

    @callback
    def _async_shift(self, step: timedelta) -> None:
        for entity_id, keeper in self._keepers.items():
            # A jump forward is downtime, so no instant moves.
            if step < timedelta():
                moved = shifted(self._storage.async_device(entity_id), step)
                self._storage.async_set_device(entity_id, moved)
            keeper.async_review_soon()

    def _async_volumes(self, entity_id: str) -> list[Account]:
        entities = {entity_id, async_volume_entity(self._hass, entity_id)}
        devices = map(self._storage.async_device, entities)
        return [b for each in devices if (b := each.accounts.get(Aspect.VOLUME))]

    def _async_work_on(self, entity_ids: Iterable[str]) -> list[asyncio.Task[None]]:
        keepers = filter(None, map(self._keepers.get, entity_ids))
        return [k.work for k in keepers if k.work and not k.work.done()]

    def _async_keeper(self, entity_id: str) -> DeviceKeeper:
        if (keeper := self._keepers.get(entity_id)) is None:
            keeper = self._keepers[entity_id] = DeviceKeeper(
                self._hass,
                Shared(self._storage, self._clock, self._alarms, self._quiet),
                DeviceDriver(
                    self._hass,
                    entity_id,
                    self._players,
                    self._adaptive,
                    self.async_told,
                ),
                partial(self._keepers.pop, entity_id),
            )
        return keeper
