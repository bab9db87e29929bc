"""Who may control a person, and who may see their sick day."""

from homeassistant.auth.models import User
from homeassistant.auth.permissions.const import POLICY_CONTROL
from homeassistant.const import Platform
from homeassistant.core import Context, callback
from homeassistant.helpers import entity_registry as er

from .coach import Coach
from .const import DOMAIN
from .core.commands import Command
from .errors import refusal


@callback
def async_tied_user(coach: Coach) -> str | None:
    """Return the id of the Home Assistant user that the person is tied to."""
    person = coach.settings.person
    state = coach.hass.states.get(person) if person else None
    return state.attributes.get("user_id") if state else None


@callback
def async_user_may_see_rest(coach: Coach, user: User) -> bool:
    """Whether a user may know of the person's sick day."""
    if user.is_admin or (person := coach.settings.person) is None:
        return True
    # With the person entity missing, there is no telling whose it was.
    return bool(coach.hass.states.get(person)) and async_tied_user(coach) in (
        None,
        user.id,
    )


@callback
def async_user_may_control(coach: Coach, user: User) -> bool:
    """Whether a user may give the person commands. Their switch stands for them."""
    switch = er.async_get(coach.hass).async_get_entity_id(
        Platform.SWITCH, DOMAIN, f"{coach.entry.entry_id}_reminders"
    )
    may_write = user.is_admin or user.permissions.check_entity(
        switch or f"{Platform.SWITCH}.{DOMAIN}", POLICY_CONTROL
    )
    return may_write and async_user_may_see_rest(coach, user)


async def async_may_see_rest(coach: Coach, context: Context | None) -> bool:
    """Whether a call may know of the sick day. One with no user may."""
    if context is None or context.user_id is None:
        return True
    user = await coach.hass.auth.async_get_user(context.user_id)
    return user is not None and async_user_may_see_rest(coach, user)


async def async_may_control(coach: Coach, context: Context | None) -> bool:
    """Whether a call may give commands. One with no user may."""
    if context is None or context.user_id is None:
        return True
    user = await coach.hass.auth.async_get_user(context.user_id)
    return user is not None and async_user_may_control(coach, user)


async def async_command_as(
    coach: Coach, command: Command, context: Context | None
) -> str | None:
    """Give a command on behalf of whoever made a call, if they may."""
    if not await async_may_control(coach, context):
        raise refusal("not_allowed", name=coach.entry.title)
    return await coach.async_command(command)
