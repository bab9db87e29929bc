"""The people who are set up and running."""

from homeassistant.config_entries import ConfigEntryState
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er

from ..coach import Coach, RespiteConfigEntry
from ..const import DOMAIN
from ..home.entities import async_respite_entity
from ..home.errors import refusal


@callback
def async_coaches(hass: HomeAssistant) -> list[Coach]:
    """Return everyone who is set up and running."""
    entries = hass.config_entries.async_entries(DOMAIN)
    coaches = (getattr(entry, "runtime_data", None) for entry in entries)
    return [coach for coach in coaches if coach and coach.is_running]


@callback
def async_own_entry(
    hass: HomeAssistant, user_id: str | None
) -> RespiteConfigEntry | None:
    """Return the person that a user is tied to, even one who is disabled."""
    entries = hass.config_entries.async_entries(DOMAIN)
    for entry in sorted(entries, key=lambda entry: bool(entry.disabled_by)):
        state = hass.states.get(str(entry.options.get("person")))
        if user_id and state and state.attributes.get("user_id") == user_id:
            return entry
    return None


@callback
def async_aliases(coach: Coach) -> list[str]:
    """Return the aliases of their `person` entity, and of their quiet hours switch.

    A child may have no `person` entity, but everyone has that switch.
    """
    registry = er.async_get(coach.hass)
    switch = async_respite_entity(
        coach.hass, coach.entry.entry_id, Platform.SWITCH, "quiet_hours"
    )
    entities = (
        registry.async_get(each or "") for each in (coach.settings.person, switch)
    )
    return [
        alias
        for each in entities
        if each
        for alias in each.aliases
        if isinstance(alias, str)
    ]


@callback
def async_coach_of(entry: RespiteConfigEntry) -> Coach:
    """Return a person's coach, if they are loaded."""
    if entry.state is not ConfigEntryState.LOADED:
        raise refusal("person_not_loaded", name=entry.title)
    return entry.runtime_data
