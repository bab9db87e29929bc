"""Who may control a person, and who may know of their sick day."""

from typing import NamedTuple, Self

from homeassistant.auth.models import User
from homeassistant.auth.permissions.const import POLICY_CONTROL, POLICY_READ
from homeassistant.const import STATE_UNAVAILABLE, Platform
from homeassistant.core import Context, HomeAssistant, State, callback

from ..coach import Coach
from ..const import DOMAIN
from ..core.specs import Permission
from ..home.entities import async_respite_entity
from ..home.errors import refusal


class Caller(NamedTuple):
    """Who made a call. Automations and satellites have no user, and may do anything."""

    user_id: str | None = None
    user: User | None = None

    @classmethod
    async def async_behind(cls, hass: HomeAssistant, context: Context | None) -> Self:
        """Look up the user of a context."""
        if context is None or context.user_id is None:
            return cls()
        return cls(context.user_id, await hass.auth.async_get_user(context.user_id))

    @callback
    def may(self, permission: Permission, coach: Coach) -> bool:
        """Whether they have a permission for a person."""
        if self.user_id is None or permission is Permission.NONE:
            return True
        if self.user is None or self.user.is_admin:
            return self.user is not None
        # In Home Assistant's own policies, the reminders switch stands for the person.
        key = "quiet_hours" if coach.settings.rest_only else "reminders"
        switch = async_respite_entity(
            coach.hass, coach.entry.entry_id, Platform.SWITCH, key
        )
        policy = POLICY_CONTROL if permission is Permission.CONTROL else POLICY_READ
        if not self.user.permissions.check_entity(switch or f"switch.{DOMAIN}", policy):
            return False
        return permission is Permission.READ or self._may_be(coach)

    def _may_be(self, coach: Coach) -> bool:
        """Whether they are that person or their carer, as far as anyone can tell."""
        hass = coach.hass
        if coach.entry.options.get("person"):
            if _readable(hass, coach.settings.person) is None:
                return False
            if tied := async_tied_user(coach):
                return tied == self.user_id
        if coach.settings.rest_only:
            # A child has no account, and a parent is tied to a person of their own.
            return True
        everyone = hass.config_entries.async_entries(DOMAIN)
        chosen = filter(None, (entry.options.get("person") for entry in everyone))
        states = (_readable(hass, str(each)) for each in chosen)
        return all(s and s.attributes.get("user_id") != self.user_id for s in states)


def _readable(hass: HomeAssistant, person: str | None) -> State | None:
    """Return a person's state. Without one, there is no telling whose user is whose."""
    state = hass.states.get(person or "")
    return state if state and state.state != STATE_UNAVAILABLE else None


@callback
def async_tied_user(coach: Coach) -> str | None:
    """Return the id of the Home Assistant user that the person is tied to."""
    state = coach.hass.states.get(coach.settings.person or "")
    return state.attributes.get("user_id") if state else None


async def async_require(
    permission: Permission, coach: Coach, context: Context | None
) -> None:
    """Refuse a call whose user lacks a permission."""
    if not (await Caller.async_behind(coach.hass, context)).may(permission, coach):
        raise refusal("not_allowed", name=coach.entry.title)
