"""Zones inside the home zone, such as a garden office."""

from homeassistant.components import zone
from homeassistant.const import ATTR_LATITUDE, ATTR_LONGITUDE, STATE_HOME
from homeassistant.core import HomeAssistant, State, callback


@callback
def async_is_within_home(hass: HomeAssistant, person: State) -> bool:
    """Whether a person is at home. Their state names only the smallest zone."""
    in_zones = person.attributes.get("in_zones") or ()
    if person.state == STATE_HOME or zone.ENTITY_ID_HOME in in_zones:
        return True
    # A tracker that gives only a zone's name is in no other.
    home = hass.states.get(zone.ENTITY_ID_HOME)
    return home is not None and any(
        zone.in_zone(home, z.attributes[ATTR_LATITUDE], z.attributes[ATTR_LONGITUDE])
        for z in hass.states.async_all(zone.DOMAIN)
        if z.name == person.state and ATTR_LATITUDE in z.attributes
    )
