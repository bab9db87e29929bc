"""Saves one person: their routines in the Store, and the rest in their config entry."""

from collections.abc import Mapping
from datetime import datetime

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback

from ...core.person import Person, Routines, SavedPerson
from ...core.sensing.browser import KnownBrowser
from ...core.times import Span
from .. import issues
from ..groups import async_listings, async_track_members
from .entry_format import decode_person, encode_person, migrate
from .storage import Storage
from .write_limiter import WriteLimiter


class Saver:
    """Writes what the person asked for at once, and the rest as the limit allows."""

    def __init__(
        self, hass: HomeAssistant, entry: ConfigEntry, storage: Storage
    ) -> None:
        self._hass = hass
        self._entry = entry
        self._storage = storage
        self._limiter = WriteLimiter(hass, self._async_write)
        self.routines = storage.async_routines(entry.entry_id)
        self.saved, whole = decode_person(entry.data)
        migrate(self.saved)
        if not whole:
            issues.async_raise(hass, "state_partly_lost")
            self._async_write()

    @callback
    def async_save(  # noqa: PLR0913
        self,
        person: Person,
        calls: Mapping[str, Span],
        browser: KnownBrowser | None,
        *,
        at_once: bool = False,
        is_last: bool = False,
        stopped_at: datetime | None = None,
    ) -> None:
        """Save what has changed. Routines share a write with the holds that follow."""
        if (
            routines := Routines(person.stretch, person.rest, person.after_rest)
        ) != self.routines:
            self.routines = routines
            self._storage.async_set_routines(self._entry.entry_id, routines)
        before, is_stuck = self.saved, person.seen_despite_position is not None
        self.saved = SavedPerson(
            person.desk,
            person.quiet,
            stopped_at,
            calls,
            before.groups,
            is_stuck,
            browser,
        )
        if self.saved == before and not is_last:
            return
        if at_once or is_last or before.stopped_at:
            self._limiter.async_write(counts=False)
        else:
            self._limiter.async_request()

    @callback
    def async_mark_changed(self) -> None:
        """Have the entry count as changed, even if nothing in it is."""
        self._hass.config_entries.async_update_entry(
            self._entry, data={"changed": True}
        )
        self._async_write()

    @callback
    def async_follow_groups(self, groups: tuple[str, ...]) -> CALLBACK_TYPE:
        """Keep who is in some groups, for when they cannot be read."""

        @callback
        def note_members() -> None:
            listings = async_listings(self._hass, groups, self.saved.groups)
            if listings != self.saved.groups:
                self.saved = self.saved._replace(groups=listings)
                self._limiter.async_request()

        note_members()
        return async_track_members(self._hass, groups, note_members)

    def _async_write(self) -> None:
        self._hass.config_entries.async_update_entry(
            self._entry, data=encode_person(self.saved)
        )
