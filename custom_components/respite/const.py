"""Names shared across the integration."""

from typing import Final

from homeassistant.util.signal_type import SignalType, SignalTypeFormat

DOMAIN: Final = "respite"

EVENT_RESPITE: Final = "respite_event"
EVENT_REST: Final = "respite_rest_event"

# A person was loaded or unloaded.
SIGNAL_PEOPLE: Final[SignalType[()]] = SignalType("respite_people")
# Something about one person changed. Formatted with the entry id.
SIGNAL_UPDATE: Final[SignalTypeFormat[()]] = SignalTypeFormat("respite_update_{}")
# The Store was written.
SIGNAL_SAVED: Final[SignalType[()]] = SignalType("respite_saved")
