"""What a person's config entry keeps for them."""

from dataclasses import replace

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback

from ...core.person import SavedPerson
from .. import issues
from ..groups import async_listings
from .entry_format import decode_person, encode_person
from .write_limiter import WriteLimiter


class Memory:
    """Writes what the person said at once, and the rest as the pace allows."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry) -> None:
        self._hass = hass
        self._entry = entry
        self._limiter = WriteLimiter(hass, self._async_write)
        self.saved, whole = decode_person(entry.data)
        if not whole:
            issues.async_raise(hass, "state_partly_lost")
            self._async_write()

    @callback
    def async_keep(self, saved: SavedPerson, *, at_once: bool = False) -> None:
        """Keep this instead."""
        self.saved = saved
        if at_once:
            self._limiter.async_write(counts=False)
        else:
            self._limiter.async_request()

    @callback
    def async_stamp(self, saved: SavedPerson) -> None:
        """Keep this at once, and have the entry count as changed even if it is not."""
        self._hass.config_entries.async_update_entry(self._entry, data={"stamp": 0})
        self.async_keep(saved, at_once=True)

    @callback
    def async_note_members(self, groups: tuple[str, ...]) -> None:
        """Keep who is in some groups, for when they cannot be read."""
        listings = async_listings(self._hass, groups, self.saved.groups)
        if listings != self.saved.groups:
            self.async_keep(replace(self.saved, groups=listings))

    def _async_write(self) -> None:
        self._hass.config_entries.async_update_entry(
            self._entry, data=encode_person(self.saved)
        )
