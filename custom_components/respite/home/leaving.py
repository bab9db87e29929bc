"""What happens when a person's entry is disabled or removed."""

from homeassistant.components import persistent_notification
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant

from ..core.effects import FireEvent, Purpose
from ..core.vocabulary import EndReason, EventType, RestEventType
from . import events, issues
from .household import HOUSEHOLD
from .notices.phone import tag_of


async def async_leave(hass: HomeAssistant, entry: ConfigEntry) -> None:
    """End the person's routines, put things back, and leave nothing showing."""
    entry_id, household = entry.entry_id, hass.data[HOUSEHOLD]
    routines = household.async_routines(entry_id)
    touched = household.async_end_routines(entry_id)
    if routines.stretch:
        ended = FireEvent(EventType.STRETCH_ENDED, {"reason": EndReason.STOPPED.value})
        events.async_fire(hass, entry_id, ended)
    if routines.rest:
        events.async_fire(hass, entry_id, FireEvent(RestEventType.ENDED))
    for purpose in (Purpose.STRETCH, Purpose.REMINDER, Purpose.REST):
        persistent_notification.async_dismiss(hass, tag_of(entry_id, purpose))
    issues.async_clear_person(hass, entry_id)
    hass.async_create_background_task(household.async_lapse(), "respite lapse")
    await household.ledger.async_told(touched)
