"""Who is on a call, so that nobody else's line is spoken into it."""

from homeassistant.core import HomeAssistant, callback

from ...core.settings import Settings
from ..rooms import async_area_of, async_own_room
from ..speakers.speaker import Speaker


class PeopleOnCalls:
    """The people who are at home and on a call now."""

    def __init__(self, hass: HomeAssistant) -> None:
        """Start with nobody."""
        self._hass = hass
        self._callers: dict[str, Settings] = {}

    @callback
    def async_note(self, entry_id: str, settings: Settings, *, on_call: bool) -> None:
        """Note whether a person is on a call."""
        if on_call:
            self._callers[entry_id] = settings
        else:
            self._callers.pop(entry_id, None)

    @callback
    def async_would_hear(self, speaker: Speaker) -> bool:
        """Whether it is a caller's speaker, or is known to stand in their room."""
        area = async_area_of(self._hass, speaker.entity_id)
        return any(
            (caller.speaker and caller.speaker in (speaker.player, speaker.satellite))
            or area in async_own_room(self._hass, caller).areas
            for caller in self._callers.values()
        )
