"""What everyone in the home shares. It outlives any one person's entry."""

from dataclasses import dataclass
from functools import partial
from typing import Self

from homeassistant.core import HomeAssistant, callback, valid_entity_id
from homeassistant.util.hass_dict import HassKey

from ..const import DOMAIN
from ..core.effects import Purpose, PutBack
from ..core.person import Routines
from ..core.phrasebook import Phrasebook
from .languages import load_phrasebooks
from .ledger.holding import entry_of, owner_of
from .ledger.ledger import Ledger
from .speakers.players import Players
from .speech.queue import Speech
from .storage import Storage, StoreContents

HOUSEHOLD: HassKey[Household] = HassKey(DOMAIN)


@dataclass(frozen=True, slots=True)
class Household:
    """The words, the Store, the ledger and the speakers."""

    hass: HomeAssistant
    phrasebooks: dict[str, Phrasebook]
    storage: Storage
    players: Players
    ledger: Ledger
    speech: Speech

    @classmethod
    async def async_open(cls, hass: HomeAssistant) -> Self:
        """Load what was saved, and put back what no routine holds any more."""
        phrasebooks = await hass.async_add_executor_job(load_phrasebooks)
        storage = Storage(hass)
        await storage.async_load(partial(_makes_sense, phrasebooks))
        players = Players(hass)
        ledger = Ledger(hass, storage, players)
        speech = Speech(hass, ledger, players)
        household = cls(hass, phrasebooks, storage, players, ledger, speech)
        ledger.async_start()
        household._async_release_orphans()
        return household

    @callback
    def async_routines(self, entry_id: str) -> Routines:
        """Return a person's running routines."""
        return self.storage.contents.routines.get(entry_id, Routines())

    @callback
    def async_end_routines(self, entry_id: str) -> list[str]:
        """End a person's routines in silence. Return the entities being put back."""
        self.speech.async_hush(entry_id)
        self.storage.async_set_routines(entry_id, Routines())
        return [
            entity_id
            for owner in self.ledger.owners
            if entry_of(owner) == entry_id
            for entity_id in self.ledger.async_release(owner)
        ]

    async def async_lapse(self) -> None:
        """If nobody is left, let owed values lapse once the rest are put back."""
        await self.ledger.async_finish()
        if not self._async_enabled_entries():
            self.ledger.async_forget()

    @callback
    def _async_enabled_entries(self) -> set[str]:
        entries = self.hass.config_entries.async_entries(DOMAIN, include_disabled=False)
        return {entry.entry_id for entry in entries}

    @callback
    def _async_release_orphans(self) -> None:
        """Judge by the Store, not by which entries happen to have loaded."""
        enabled = self._async_enabled_entries()
        for entry_id in set(self.storage.contents.routines) - enabled:
            self.storage.async_set_routines(entry_id, Routines())
        kept = {
            owner_of(entry_id, purpose)
            for entry_id in enabled
            for purpose in (Purpose.REST, Purpose.QUIET)
        }
        kept |= {
            owner_of(entry_id, Purpose.STRETCH, routines.stretch.run)
            for entry_id, routines in self.storage.contents.routines.items()
            if routines.stretch
        }
        # Nobody knows how long ago they ended, so no music starts.
        for owner in self.ledger.owners - kept:
            self.ledger.async_release(owner, PutBack.LEAVE_PAUSED)


def _makes_sense(phrasebooks: dict[str, Phrasebook], contents: StoreContents) -> bool:
    """Whether saved routines of the right shape could really be taken up again."""
    for routines in contents.routines.values():
        stretch, rest = routines.stretch, routines.rest
        if any(each and each.language not in phrasebooks for each in (stretch, rest)):
            return False
        if stretch and not (
            0 <= stretch.index < len(stretch.cues)
            and all(
                cue.key is None or cue.key in phrasebooks[stretch.language].cues
                for cue in stretch.cues
            )
        ):
            return False
    return all(map(valid_entity_id, contents.devices))
