"""Who may control a person, and who may see their sick day."""

from collections.abc import Callable

from homeassistant.auth.models import User
from homeassistant.auth.permissions.const import POLICY_CONTROL, POLICY_READ
from homeassistant.const import STATE_UNAVAILABLE, Platform
from homeassistant.core import Context, callback
from homeassistant.helpers import entity_registry as er

from ..coach import Coach
from ..const import DOMAIN
from ..core.commands import Command
from ..home.errors import refusal


@callback
def async_tied_user(coach: Coach) -> str | None:
    """Return the id of the Home Assistant user that the person is tied to."""
    person = coach.settings.person
    state = coach.hass.states.get(person) if person else None
    return state.attributes.get("user_id") if state else None


@callback
def async_user_may_read(coach: Coach, user: User) -> bool:
    """Whether a user may see what the person's entities show."""
    return _async_permits(coach, user, POLICY_READ)


@callback
def async_user_may_see_rest(coach: Coach, user: User) -> bool:
    """Whether a user may know of the person's sick day."""
    if not async_user_may_read(coach, user):
        return False
    if user.is_admin or (person := coach.settings.person) is None:
        return True
    # With the person entity missing, there is no telling whose it was.
    state = coach.hass.states.get(person)
    if state is None or state.state == STATE_UNAVAILABLE:
        return False
    return async_tied_user(coach) in {None, user.id}


@callback
def async_user_may_control(coach: Coach, user: User) -> bool:
    """Whether a user may give the person commands."""
    may_write = _async_permits(coach, user, POLICY_CONTROL)
    return may_write and async_user_may_see_rest(coach, user)


async def async_may_read(coach: Coach, context: Context | None) -> bool:
    """Whether a call may ask about the person."""
    return await _async_ask(async_user_may_read, coach, context)


async def async_may_see_rest(coach: Coach, context: Context | None) -> bool:
    """Whether a call may know of the sick day."""
    return await _async_ask(async_user_may_see_rest, coach, context)


async def async_may_control(coach: Coach, context: Context | None) -> bool:
    """Whether a call may give commands."""
    return await _async_ask(async_user_may_control, coach, context)


async def async_command_as(
    coach: Coach, command: Command, context: Context | None
) -> str | None:
    """Give a command on behalf of whoever made a call, if they may."""
    if not await async_may_control(coach, context):
        raise refusal("not_allowed", name=coach.entry.title)
    return await coach.async_command(command)


async def _async_ask(
    rule: Callable[[Coach, User], bool], coach: Coach, context: Context | None
) -> bool:
    """Apply a rule to a call's user. Automations and satellites have none, and may."""
    if context is None or context.user_id is None:
        return True
    user = await coach.hass.auth.async_get_user(context.user_id)
    return user is not None and rule(coach, user)


@callback
def _async_permits(coach: Coach, user: User, policy: str) -> bool:
    """Ask Home Assistant's own policy. The reminders switch stands for the person."""
    switch = er.async_get(coach.hass).async_get_entity_id(
        Platform.SWITCH, DOMAIN, f"{coach.entry.entry_id}_reminders"
    )
    return user.is_admin or user.permissions.check_entity(
        switch or f"{Platform.SWITCH}.{DOMAIN}", policy
    )
