"""Names shared across the integration."""

from datetime import timedelta
from typing import Final

from homeassistant.util.signal_type import SignalType, SignalTypeFormat

DOMAIN: Final = "respite"
# The page that shows a person's card. Formatted with the entry id.
CARD_PAGE: Final = "/respite/{}"

EVENT_RESPITE: Final = "respite_event"
EVENT_REST: Final = "respite_rest_event"

# A person was loaded or unloaded.
SIGNAL_PEOPLE: Final[SignalType[()]] = SignalType("respite_people")
# Something about one person changed. Formatted with the entry id.
SIGNAL_UPDATE: Final[SignalTypeFormat[()]] = SignalTypeFormat("respite_update_{}")
# The rest of someone who is looked after began or ended.
SIGNAL_LOOKED_AFTER: Final[SignalType[()]] = SignalType("respite_looked_after")
# A satellite heard an answer to a reminder: the entry id, the satellite, the words.
SIGNAL_ANSWER: Final[SignalType[str, str, str]] = SignalType("respite_answer")
# What is held or to be put back on some device changed.
SIGNAL_HOLDS_CHANGED: Final[SignalType[()]] = SignalType("respite_holds_changed")
# The clock was set by this much. Listeners only move their instants, and act later.
SIGNAL_CLOCK_STEPPED: Final[SignalType[timedelta]] = SignalType("respite_clock_stepped")
