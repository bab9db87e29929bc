"""Where a request was heard, and whose it is. Nothing recognises a voice."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import device_registry as dr

from ..coach import Coach
from ..core.rest.day import holds_of
from ..core.specs import Permission
from ..core.stretch import holds_of as holds_of_stretch
from ..dispatch.access import Caller, async_tied_user
from ..dispatch.people import async_coaches, async_own_entry
from ..home.entities import async_area_of, async_device_of, async_entity_of
from .understanding.requests import DURING_A_STRETCH, DURING_REST, Ask

_ABOUT_A_REST = {Ask.RENEW_REST, Ask.STOP_REST, Ask.EXTEND_QUIET, *DURING_REST}
# Nothing else is asked by someone who only needs Sick Day.
_FOR_ANYONE = {
    None,
    Ask.START_REST,
    Ask.START_QUIET_HOURS,
    Ask.STOP_QUIET_HOURS,
    *_ABOUT_A_REST,
}


class Origin(NamedTuple):
    """Where a request came from. `speaker` is the device's satellite or player."""

    caller: Caller
    device_id: str | None = None
    speaker: str | None = None
    area: str | None = None


@callback
def async_origin(
    hass: HomeAssistant, caller: Caller, device_id: str | None, satellite_id: str | None
) -> Origin:
    """Look up the device that heard a request."""
    device_id = async_device_of(hass, satellite_id) or device_id
    speaker = (
        (satellite_id if satellite_id and hass.states.get(satellite_id) else None)
        or async_entity_of(hass, device_id, Platform.ASSIST_SATELLITE)
        or async_entity_of(hass, device_id, Platform.MEDIA_PLAYER)
    )
    area = async_area_of(hass, speaker)
    if device_id and not area and (device := dr.async_get(hass).async_get(device_id)):
        area = dr.async_get_effective_area_id(hass, device)
    return Origin(caller, device_id, speaker, area)


@callback
def async_who(
    hass: HomeAssistant,
    origin: Origin,
    named: frozenset[str] = frozenset(),
    ask: Ask | None = None,
    among: Sequence[Coach] = (),
) -> list[Coach]:
    """Narrow down who is speaking. Any length but one means that it is not known."""
    user_id, coaches = origin.caller.user_id, among or async_coaches(hass)
    if named:
        pool = [coach for coach in coaches if coach.entry.entry_id in named]
    elif user_id and not among and _is_disabled(hass, user_id):
        # That must not hand their requests over to another.
        pool = []
    else:
        pool = [coach for coach in coaches if not _is_someone_else(coach, user_id)]

    if not (named or among or ask in _FOR_ANYONE):
        pool = [coach for coach in pool if not coach.settings.rest_only] or pool

    def concerns(coach: Coach, area: str | None) -> bool:
        # Being refused in one person's name would tell another user who is resting.
        if ask in _ABOUT_A_REST:
            may_know = origin.caller.may(Permission.KNOW_OF_REST, coach)
            # An administrator may know, and is still not the one who feels better.
            is_theirs = not user_id or async_tied_user(coach) in {None, user_id}
            has_run_out = area is None and coach.person.after_rest is not None
            return (
                may_know
                and is_theirs
                and (async_is_resting(coach, area) or has_run_out)
            )
        about_stretch = ask in DURING_A_STRETCH
        return about_stretch and async_is_stretching(coach, area)

    clues: tuple[Callable[[Coach], object], ...] = (
        lambda coach: user_id and async_tied_user(coach) == user_id,
        lambda coach: origin.area and concerns(coach, origin.area),
        lambda coach: _owns_device(coach, origin),
        lambda coach: origin.area in coach.async_room().areas,
        lambda coach: not coach.settings.rest_only,
        lambda coach: concerns(coach, None),
        lambda coach: origin.area and coach.async_room().covers(origin.area),
        lambda coach: user_id and async_tied_user(coach) is None,
        lambda coach: coach.person.at_home,
    )
    for fits in clues:
        if len(pool) > 1:
            pool = [coach for coach in pool if fits(coach)] or pool
    return pool


@callback
def async_is_stretching(coach: Coach, area: str | None) -> bool:
    """Whether they are stretching in an area or, given none, anywhere."""
    if (stretch := coach.person.stretch) is None:
        return False
    room = coach.async_room(holds_of_stretch(stretch))
    room = room.including(async_area_of(coach.hass, stretch.speaker))
    return area is None or room.covers(area)


@callback
def async_is_resting(coach: Coach, area: str | None) -> bool:
    """Whether they are resting in an area or, given none, anywhere."""
    if (rest := coach.person.rest) is None:
        return False
    room = coach.async_room(holds_of(rest, coach.settings))
    return area is None or room.covers(area)


@callback
def async_should_be_brief(
    hass: HomeAssistant, origin: Origin, speakers: Sequence[Coach]
) -> bool:
    """Whether someone rests, or has asked for quiet, where a request was heard.

    With no room known, only the speaker counts.
    """
    area, may = origin.area, origin.caller.may

    def is_quiet_here(coach: Coach) -> bool:
        resting = coach.person.rest and coach.person.rest.quiet
        # A sick day can have rooms of its own, which would give it away.
        if resting and may(Permission.KNOW_OF_REST, coach):
            if async_is_resting(coach, area):
                return True
            resting = False
        is_here = area is None or coach.async_room().covers(area)
        return bool(resting or coach.person.quiet.until) and is_here

    around = async_coaches(hass) if area else speakers if len(speakers) == 1 else ()
    return any(may(Permission.READ, each) and is_quiet_here(each) for each in around)


def _is_disabled(hass: HomeAssistant, user_id: str) -> bool:
    """Whether a user has a person of their own, who is not running."""
    own = async_own_entry(hass, user_id)
    return bool(own and all(coach.entry is not own for coach in async_coaches(hass)))


def _is_someone_else(coach: Coach, user_id: str | None) -> bool:
    """Whether the user is known to be another member of the household."""
    if not user_id or async_tied_user(coach) in {None, user_id}:
        return False
    people = coach.hass.states.async_all("person")
    return any(person.attributes.get("user_id") == user_id for person in people)


def _owns_device(coach: Coach, origin: Origin) -> bool:
    settings = coach.settings
    return origin.device_id is not None and any(
        async_device_of(coach.hass, entity_id) == origin.device_id
        for entity_id in (settings.speaker, settings.rest_speaker, settings.phone)
    )
