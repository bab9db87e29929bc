"""Whose holds are whose, and taking up the saved ones at a start."""

from collections.abc import Collection
from datetime import datetime

from homeassistant.core import callback

from ...core.effects import Purpose, PutBack
from ...core.holds import device as rules
from ...core.holds.hold import HoldKind
from ...core.holds.pause import is_about_to_resume
from ..saving.storage import Storage
from .ledger import Ledger


def owner_of(entry_id: str, purpose: Purpose, run: str = "") -> str:
    """Name the owner of holds, so that they can be found from the entry id alone."""
    return f"{entry_id}/{purpose}/{run}"


def entry_of(owner: str) -> str:
    """Return the entry id in an owner's name."""
    return owner.partition("/")[0]


@callback
def async_take_up(
    ledger: Ledger, storage: Storage, entry_ids: Collection[str], now: datetime
) -> None:
    """Go on with the holds of these people, and release those of no routine.

    It judges by the Store, not by which entries happen to have loaded.
    """
    devices, running = storage.contents.devices, set[str]()
    for entry_id in entry_ids:
        routines = storage.async_routines(entry_id)
        resting = owner_of(entry_id, Purpose.REST)
        # Nothing is raised or lowered before they have said whether it is night.
        ledger.async_set_quiet(resting, quiet=None)
        if routines.rest and (ended := routines.rest.over_at) <= now:
            for entity_id in storage.async_held_by(resting):
                ran_out = rules.run_out_at_night(devices[entity_id], resting, ended)
                storage.async_set_device(entity_id, ran_out)
        running.add(owner_of(entry_id, Purpose.QUIET))
        if routines.stretch:
            running.add(owner_of(entry_id, Purpose.STRETCH, routines.stretch.run))
        if routines.rest or _has_run_out(storage, resting):
            running.add(resting)
    for entity_id in list(devices):
        ledger.async_controller(entity_id).async_change(rules.reopen)
    for owner in storage.owners - running:
        # Music starts only if it was about to.
        pauses = (device.pause for device in devices.values() if device.pause)
        resume = any(is_about_to_resume(pause, owner, now) for pause in pauses)
        ledger.async_release(owner, PutBack.FULLY if resume else PutBack.LEAVE_PAUSED)


def _has_run_out(storage: Storage, owner: str) -> bool:
    """Whether all that an owner holds is what is kept low after a routine."""
    return all(
        held.holds[owner].kind is HoldKind.KEEP_LOW
        for entity_id in storage.async_held_by(owner)
        for held in storage.async_device(entity_id).values.values()
        if owner in held.holds
    )
