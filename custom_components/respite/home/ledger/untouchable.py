"""The devices that no routine changes, whoever listed them."""

from collections.abc import Mapping, Sequence

from homeassistant.config_entries import SIGNAL_CONFIG_ENTRY_CHANGED, ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.util.hass_dict import HassKey

from ...const import DOMAIN
from ...core.settings import OPTIONS
from ..groups import Listings, async_members
from ..saving.entry_format import decode_person
from ..speakers import links

type _Listed = tuple[list[str], Listings]

_LISTED: HassKey[_Listed] = HassKey(f"{DOMAIN}_never_touch")


@callback
def async_untouchable(hass: HomeAssistant) -> set[str]:
    """Return them, with groups as they are now."""
    listed, last_known = hass.data.get(_LISTED) or _async_read_entries(hass)
    if not listed:
        return set()
    members = async_members(hass, listed, last_known)
    return links.async_with_wrappers(hass, (*listed, *members))


def _async_read_entries(hass: HomeAssistant) -> _Listed:
    """Read the entries themselves, so that it holds before a person has loaded."""
    listed: list[str] = []
    last_known: dict[str, Sequence[str]] = {}
    for entry in hass.config_entries.async_entries(DOMAIN, include_disabled=False):
        listed += OPTIONS["never_touch"].read(entry.options.get("never_touch"))
        last_known |= _last_known(entry.data)

    @callback
    def changed(_change: object, entry: ConfigEntry) -> None:
        if entry.domain == DOMAIN and hass.data.pop(_LISTED, None):
            disconnect()

    # Every order asks, so the answer is kept until an entry changes.
    disconnect = async_dispatcher_connect(hass, SIGNAL_CONFIG_ENTRY_CHANGED, changed)
    hass.data[_LISTED] = listed, last_known
    return listed, last_known


def _last_known(data: Mapping[str, object]) -> Mapping[str, Sequence[str]]:
    groups = data.get("groups")
    return decode_person({"groups": groups})[0].groups if groups else {}
