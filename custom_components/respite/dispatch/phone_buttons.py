"""Taps on the buttons of a reminder or a stretch on the phone."""

from homeassistant.core import Event, HomeAssistant, callback

from ..core.specs import Permission
from ..home.notices.app_data import EVENT_BUTTON, read_button
from .access import Caller
from .people import async_coaches


@callback
def async_setup_phone_buttons(hass: HomeAssistant) -> None:
    """Hand each tap to the person whose notification it was."""

    async def tapped(event: Event) -> None:
        caller = await Caller.async_behind(hass, event.context)
        for coach in async_coaches(hass):
            command = read_button(event.data.get("action"), coach.entry.entry_id)
            if command and caller.may(Permission.CONTROL, coach):
                await coach.async_command(command)

    hass.bus.async_listen(EVENT_BUTTON, tapped)
