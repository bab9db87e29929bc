"""Respite: stretch breaks, sit reminders and sick days for people who work at home."""

from homeassistant.const import EVENT_HOMEASSISTANT_STOP, Platform
from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.helpers.typing import ConfigType

from .card.serving import async_register_card
from .card.websocket import async_setup_websocket
from .coach import Coach, RespiteConfigEntry
from .const import DOMAIN, SIGNAL_PEOPLE
from .dispatch.people import async_coaches
from .dispatch.phone_buttons import async_setup_phone_buttons
from .entity import async_remove_unoffered
from .flows.renaming import async_follow_names
from .home.events import async_guard_rest_events
from .home.household import HOUSEHOLD, Household
from .home.languages import async_phrasebooks
from .home.notices.apps import async_follow_phones
from .home.notices.phone import async_guard_swipes
from .home.references import async_follow_entities, async_review_repairs
from .home.saved_stretches import async_watch_saved_stretches
from .services import async_setup_services
from .voice import async_setup_voice

CONFIG_SCHEMA = cv.config_entry_only_config_schema(DOMAIN)

PLATFORMS = (
    Platform.BUTTON,
    Platform.EVENT,
    Platform.SELECT,
    Platform.SENSOR,
    Platform.SWITCH,
)


async def async_setup(hass: HomeAssistant, _config: ConfigType) -> bool:
    """Set up what everyone in the home shares."""
    household = Household(hass, await async_phrasebooks(hass))
    await household.async_open()
    hass.data[HOUSEHOLD] = household
    async_guard_rest_events(hass)
    async_guard_swipes(hass)
    async_follow_entities(hass)
    async_follow_phones(hass)
    async_watch_saved_stretches(hass)
    async_follow_names(hass, household.phrasebooks)
    await async_setup_services(hass)
    async_setup_websocket(hass)
    async_setup_phone_buttons(hass)
    async_setup_voice(hass)
    await async_register_card(hass)

    @callback
    def stop(_event: Event) -> None:
        for coach in async_coaches(hass):
            coach.async_stop()
        household.storage.async_hurry()

    hass.bus.async_listen_once(EVENT_HOMEASSISTANT_STOP, stop)
    return True


async def async_setup_entry(hass: HomeAssistant, entry: RespiteConfigEntry) -> bool:
    """Set up one person."""
    async_review_repairs(hass, entry)
    coach = entry.runtime_data = Coach(hass, entry)
    entry.async_on_unload(coach.async_stop)
    coach.async_start()
    async_remove_unoffered(coach)
    await hass.config_entries.async_forward_entry_setups(entry, PLATFORMS)
    async_dispatcher_send(hass, SIGNAL_PEOPLE)
    return True


async def async_unload_entry(hass: HomeAssistant, entry: RespiteConfigEntry) -> bool:
    """Unload one person. Their routines go on, unless the entry was disabled."""
    coach = entry.runtime_data
    coach.async_stop()
    async_dispatcher_send(hass, coach.update_signal)
    async_dispatcher_send(hass, SIGNAL_PEOPLE)
    if entry.disabled_by:
        await hass.data[HOUSEHOLD].async_leave(entry)
    return await hass.config_entries.async_unload_platforms(entry, PLATFORMS)


async def async_remove_entry(hass: HomeAssistant, entry: RespiteConfigEntry) -> None:
    """Put back what a person who is removed still holds."""
    if household := hass.data.get(HOUSEHOLD):
        await household.async_leave(entry)
        household.browsers.pop(entry.entry_id, None)
        async_dispatcher_send(hass, SIGNAL_PEOPLE)
