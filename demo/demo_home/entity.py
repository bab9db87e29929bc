"""What the demo's devices share."""

from homeassistant.helpers.device_registry import DeviceInfo
from homeassistant.helpers.entity import Entity
from homeassistant.util import slugify

DOMAIN = "demo_home"
SIGNAL_SPOKEN = f"{DOMAIN}_spoken"
SIGNAL_FLIPPED = f"{DOMAIN}_flipped_{{}}"

OFFICE = "Office"
LIVING_ROOM = "Living Room"

CHAIR = "Desk chair"
CALL = "Video call"
ON_AT_FIRST = {CHAIR: True, CALL: False}


class DemoEntity(Entity):
    """An entity that is named after its device."""

    _attr_has_entity_name = True
    _attr_name = None
    _attr_should_poll = False

    def __init__(self, platform: str, name: str, area: str) -> None:
        self.entity_id = f"{platform}.{slugify(name)}"
        self._attr_unique_id = name
        self._attr_device_info = DeviceInfo(
            identifiers={(DOMAIN, name)}, name=name, suggested_area=area
        )
