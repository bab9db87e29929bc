"""The persistent notification that shows a sick day's recap, in a home of one."""

from homeassistant.auth import EVENT_USER_ADDED, EVENT_USER_REMOVED, EVENT_USER_UPDATED
from homeassistant.components import persistent_notification
from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect

from ...const import DOMAIN, SIGNAL_PEOPLE
from ..text import as_markdown

_ID = f"{DOMAIN}_summary"


class RecapNotice:
    """Every user can read a notification, so with more than one there is none.

    It is written only when its words change, so a dismissal lasts until then.
    """

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._users = 0
        self._recaps: dict[str, tuple[str, ...]] = {}
        self._shown: tuple[str, ...] = ()

    async def async_start(self) -> None:
        """Follow who could read it."""
        for event_type in (EVENT_USER_ADDED, EVENT_USER_REMOVED, EVENT_USER_UPDATED):
            self._hass.bus.async_listen(event_type, self._async_count_users)
        async_dispatcher_connect(self._hass, SIGNAL_PEOPLE, self._async_show)
        await self._async_count_users()

    @callback
    def async_set(self, entry_id: str, *title_and_lines: str) -> bool:
        """Take a person's recap, or none, and return whether its words are new."""
        is_new = self._recaps.pop(entry_id, ()) != title_and_lines
        if title_and_lines:
            self._recaps[entry_id] = title_and_lines
        self._async_show()
        return is_new

    async def _async_count_users(self, _event: Event | None = None) -> None:
        users = await self._hass.auth.async_get_users()
        self._users = sum(u.is_active and not u.system_generated for u in users)
        self._async_show()

    @callback
    def _async_show(self) -> None:
        hass = self._hass
        people = hass.config_entries.async_entries(DOMAIN, include_disabled=False)
        alone = self._users <= 1 and len(people) == 1
        words = self._recaps.get(people[0].entry_id, ()) if alone else ()
        if words == self._shown:
            return
        self._shown = words
        if words:
            message = as_markdown("\n".join(words[1:]))
            persistent_notification.async_create(hass, message, words[0], _ID)
        else:
            persistent_notification.async_dismiss(hass, _ID)
