"""What everyone in the home shares. It outlives any one person's entry."""

from collections import defaultdict

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.util.hass_dict import HassKey

from ..const import DOMAIN
from ..core.effects import FireEvent, Purpose
from ..core.person import Routines
from ..core.phrasebook import Phrasebooks
from ..core.vocabulary import EndReason, EventType, RestEventType
from . import events, issues
from .browsers import Browsers
from .clock import Clock
from .housemates import Resident
from .ledger.ledger import Ledger
from .ledger.owners import async_take_up, entry_of, owner_of
from .ledger.speakers import HeldSpeakers
from .notices.phone import Phone
from .notices.recap import RecapNotice
from .saving.storage import Storage
from .speakers.players import Players
from .speech.queue import Speech

HOUSEHOLD: HassKey[Household] = HassKey(DOMAIN)


class Household:
    """The words, the Store, the ledger, the speakers, the browsers and the phones."""

    def __init__(self, hass: HomeAssistant, phrasebooks: Phrasebooks) -> None:
        self.hass = hass
        self.phrasebooks = phrasebooks
        self.clock = Clock(hass)
        self.recap = RecapNotice(hass)
        self.storage = Storage(hass)
        self.players = Players(hass)
        # During a reload, a person stays as they were.
        self.residents: dict[str, Resident] = {}
        self.ledger = Ledger(hass, self.storage, self.players, self.clock)
        held = HeldSpeakers(hass, self.ledger, self.storage, self.players)
        self.speech = Speech(hass, phrasebooks, held, self.players)
        self.browsers = defaultdict[str, Browsers](lambda: Browsers(self.clock))
        self._phones: dict[str, Phone] = {}

    async def async_open(self) -> None:
        """Load what was saved, and put back what no routine holds any more."""
        await self.storage.async_load()
        for saved in self.storage.contents.routines.values():
            # The person's first turn ends a routine that does not fit.
            running = (saved.stretch, saved.rest)
            if any(each and not each.fits(self.phrasebooks) for each in running):
                issues.async_raise(self.hass, "state_partly_lost")
        await self.recap.async_start()
        enabled = self._async_enabled_entries()
        for entry_id in self.storage.contents.routines.keys() - enabled:
            self.storage.async_set_routines(entry_id, Routines())
        async_take_up(self.ledger, self.storage, enabled, self.clock.async_now())

    @callback
    def async_phone(self, entry: ConfigEntry) -> Phone:
        """Return a person's silent channel."""
        return self._phones.setdefault(entry.entry_id, Phone(self.hass, entry))

    async def async_leave(self, entry: ConfigEntry) -> None:
        """End the routines of one who is disabled or removed, and leave no trace."""
        hass, entry_id = self.hass, entry.entry_id
        routines = self.storage.async_routines(entry_id)
        self.residents.pop(entry_id, None)
        self.clock.async_watch(entry_id, None)
        self.speech.async_cancel(entry_id)
        self.storage.async_set_routines(entry_id, Routines())
        self.ledger.async_set_quiet(owner_of(entry_id, Purpose.REST), quiet=False)
        theirs = [owner for owner in self.storage.owners if entry_of(owner) == entry_id]
        touched = [
            each for owner in theirs for each in self.ledger.async_release(owner)
        ]
        if routines.stretch:
            ended = FireEvent(
                EventType.STRETCH_ENDED, {"reason": EndReason.STOPPED.value}
            )
            events.async_fire(hass, entry_id, ended)
        if routines.rest:
            events.async_fire(hass, entry_id, FireEvent(RestEventType.ENDED))
        self.async_phone(entry).async_dismiss_all()
        del self._phones[entry_id]
        self.recap.async_set(entry_id)
        issues.async_clear_person(hass, entry)
        hass.async_create_background_task(self._async_give_up(), "respite leave")
        await self.ledger.async_wait(touched)

    async def _async_give_up(self) -> None:
        """If nobody is left, give up on what cannot be put back now."""
        await self.ledger.async_wait_for_all()
        if not self._async_enabled_entries():
            self.ledger.async_forget(self.storage.contents.devices)

    def _async_enabled_entries(self) -> set[str]:
        entries = self.hass.config_entries.async_entries(DOMAIN, include_disabled=False)
        return {entry.entry_id for entry in entries}
