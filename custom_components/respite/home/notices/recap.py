"""The persistent notification that shows a sick day's recap."""

from homeassistant.components import persistent_notification
from homeassistant.core import HomeAssistant, callback

from ...core.effects import Purpose
from ..text import as_markdown
from .phone import tag_of


class RecapNotice:
    """Is written only when its words change, so a dismissal lasts until then."""

    def __init__(self, hass: HomeAssistant, entry_id: str) -> None:
        self._hass = hass
        self._tag = tag_of(entry_id, Purpose.REST)
        self.shown: tuple[str, ...] = ()

    @callback
    def async_show(self, title: str, lines: list[str]) -> bool:
        """Show these words, and return whether they are new."""
        if (title, *lines) == self.shown:
            return False
        self.shown = (title, *lines)
        message = as_markdown("\n".join(lines))
        persistent_notification.async_create(self._hass, message, title, self._tag)
        return True

    @callback
    def async_hide(self) -> None:
        """Take it away."""
        self.shown = ()
        persistent_notification.async_dismiss(self._hass, self._tag)
