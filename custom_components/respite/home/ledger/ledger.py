"""The one ledger of the home. Routines never set a device: they hold it here."""

import asyncio
from collections.abc import Callable, Iterable, Mapping
from datetime import timedelta
from functools import partial

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect

from ...const import SIGNAL_CLOCK_STEPPED
from ...core.clock_steps import shifted
from ...core.effects import PutBack
from ...core.holds import device as rules
from ...core.holds.device import Claim
from ..clock import Clock
from ..saving.storage import Storage
from ..speakers.players import Players
from .adaptive_lighting import AdaptiveLighting
from .controller import DeviceController
from .driver import DeviceDriver

# How many seconds anyone waits for a slow device before going on without it.
PATIENCE = 3


class Ledger:
    """Hands each change to the controller of the device that it concerns."""

    def __init__(
        self, hass: HomeAssistant, storage: Storage, players: Players, clock: Clock
    ) -> None:
        self._hass = hass
        self._clock = clock
        self._storage = storage
        self._players = players
        self._adaptive = AdaptiveLighting(hass)
        self._controllers: dict[str, DeviceController] = {}
        self._quiet: dict[str, bool | None] = {}
        async_dispatcher_connect(hass, SIGNAL_CLOCK_STEPPED, self._async_clock_stepped)

    @callback
    def async_controller(self, entity_id: str) -> DeviceController:
        """Return a device's controller, which closes itself if nothing is held."""
        if (controller := self._controllers.get(entity_id)) is None:
            driver = DeviceDriver(
                self._hass, entity_id, self._players, self._adaptive, self.async_wait
            )
            controller = self._controllers[entity_id] = DeviceController(
                driver, self._storage, self._clock, self._quiet, self._controllers.pop
            )
        return controller

    @callback
    def async_take(self, owner: str, claims: Mapping[str, Claim]) -> None:
        """Take holds. Devices are called in the order given, side by side."""
        for entity_id, claim in claims.items():
            take = partial(rules.take, owner=owner, claim=claim)
            self.async_controller(entity_id).async_change(take)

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
        devices = self._storage.contents.devices if everything else {}
        missed = [each for each, device in devices.items() if device.has_missed_a_call]
        release = partial(rules.release, owner=owner, manner=manner)
        if manner is PutBack.GENTLY and owner in self._quiet:
            release = partial(rules.release_at_night, owner=owner)
        for entity_id in held:
            self.async_controller(entity_id).async_change(release)
        for entity_id in missed:
            self.async_controller(entity_id).async_change(rules.try_again)
        return held + missed

    @callback
    def async_set_quiet(self, owner: str, *, quiet: bool | None) -> None:
        """Note whether an owner is in their quiet hours, or that it is not known."""
        if self._quiet.get(owner, False) is quiet:
            return
        self._quiet[owner] = quiet
        if quiet is None:
            return
        if not quiet:
            del self._quiet[owner]
        for entity_id in self._storage.async_held_by(owner):
            if not quiet:
                now = self._clock.async_now()
                device = self._storage.async_device(entity_id)
                by_day = rules.end_night(device, owner, now)
                self._storage.async_set_device(entity_id, by_day)
            self.async_controller(entity_id).alarm.async_ring_soon()

    async def async_wait(self, entity_ids: Iterable[str]) -> None:
        """Wait for the calls to these devices, or for a few seconds."""
        if work := self._async_work_on(entity_ids):
            await asyncio.wait(work, timeout=PATIENCE)

    async def async_wait_for_all(self) -> None:
        """Wait until no call is under way."""
        while work := self._async_work_on(self._controllers):
            await asyncio.wait(work)

    @callback
    def async_rename(self, old: str, new: str) -> None:
        """Move what is held to an entity's new id."""
        if device := self._storage.async_device(old):
            self.async_forget([old])
            self._storage.async_set_device(new, device)
            self.async_controller(new).async_change()

    @callback
    def async_forget(self, entity_ids: Iterable[str]) -> None:
        """Let go of some entities, putting nothing back."""
        for entity_id in self._controllers.keys() & entity_ids:
            self._controllers[entity_id].async_close()

    @callback
    def _async_clock_stepped(self, step: timedelta) -> None:
        for entity_id, controller in self._controllers.items():
            # A jump forward is downtime, so no instant moves.
            if step < timedelta():
                moved = shifted(self._storage.async_device(entity_id), step)
                self._storage.async_set_device(entity_id, moved)
            controller.alarm.async_ring_soon()

    def _async_work_on(self, entity_ids: Iterable[str]) -> list[asyncio.Task[None]]:
        controllers = filter(None, map(self._controllers.get, entity_ids))
        return [each.work for each in controllers if each.work and not each.work.done()]
