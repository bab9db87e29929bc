"""The devices that no routine changes, whoever listed them."""

from collections.abc import Mapping, Sequence

from homeassistant.core import HomeAssistant, callback

from ...const import DOMAIN
from ...core.settings import OPTIONS
from ..groups import async_members
from ..saving.formats import decode_person
from ..speakers import links


@callback
def async_untouchable(hass: HomeAssistant) -> set[str]:
    """Read the entries themselves, so that it holds before a person has loaded."""
    listed: list[str] = []
    last_known: dict[str, Sequence[str]] = {}
    for entry in hass.config_entries.async_entries(DOMAIN, include_disabled=False):
        listed += OPTIONS["never_touch"].read(entry.options.get("never_touch"))
        last_known |= _last_known(entry.data)
    if not listed:
        return set()
    return links.async_with_twins(hass, async_members(hass, listed, last_known))


def _last_known(data: Mapping[str, object]) -> Mapping[str, Sequence[str]]:
    groups = data.get("groups")
    return decode_person({"groups": groups})[0].groups if groups else {}
