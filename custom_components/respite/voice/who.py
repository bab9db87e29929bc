"""Where a request was heard, and whose it is. Nothing recognises a voice."""

from collections.abc import Callable, Sequence, Set as AbstractSet
from dataclasses import dataclass

from homeassistant.const import STATE_HOME, STATE_UNAVAILABLE, STATE_UNKNOWN, Platform
from homeassistant.core import Context, HomeAssistant, callback
from homeassistant.helpers import device_registry as dr, entity_registry as er

from ..coach import Coach
from ..core.effects import Purpose, TakeHolds
from ..core.rest.day import speaker_of
from ..dispatch.access import async_tied_user
from ..home import rooms
from ..home.ledger.holding import async_stretch_room
from .understanding.requests import DURING_REST, Ask

_MAY_BE_HOME = (STATE_HOME, STATE_UNKNOWN, STATE_UNAVAILABLE)


@dataclass(frozen=True, slots=True)
class Origin:
    """Where a request came from. `speaker` is the device's satellite or player."""

    context: Context
    device_id: str | None = None
    speaker: str | None = None
    area: str | None = None


@callback
def async_origin(
    hass: HomeAssistant,
    context: Context | None,
    device_id: str | None,
    satellite_id: str | None = None,
) -> Origin:
    """Look up the device that heard a request."""
    device_id = _async_device_of(hass, satellite_id) or device_id
    device = dr.async_get(hass).async_get(device_id) if device_id else None
    speaker = satellite_id if satellite_id and hass.states.get(satellite_id) else None
    if device and not speaker:
        entries = er.async_entries_for_device(er.async_get(hass), device.id)
        by_domain = {entry.domain: entry.entity_id for entry in reversed(entries)}
        speaker = by_domain.get(Platform.ASSIST_SATELLITE) or by_domain.get(
            Platform.MEDIA_PLAYER
        )
    area = rooms.async_area_of(hass, speaker)
    if device and not area:
        area = dr.async_get_effective_area_id(hass, device)
    return Origin(context or Context(), device_id, speaker, area)


@callback
def async_who(
    coaches: Sequence[Coach],
    origin: Origin,
    named: AbstractSet[str] = frozenset(),
    ask: Ask | None = None,
) -> list[Coach]:
    """Narrow down who is speaking. Any length but one means that it is not known."""
    user_id = origin.context.user_id
    if named:
        pool = [coach for coach in coaches if coach.entry.entry_id in named]
    else:
        pool = [coach for coach in coaches if not _is_someone_else(coach, user_id)]

    def concerns(coach: Coach, area: str | None) -> bool:
        # Being refused in one person's name would tell another user who is resting.
        if ask in {Ask.STOP_REST, *DURING_REST}:
            return async_may_be(coach, user_id) and async_is_resting(coach, area)
        about_stretch = ask in {Ask.STOP_STRETCH, Ask.SKIP_CUE}
        return about_stretch and async_is_stretching(coach, area)

    clues: tuple[Callable[[Coach], object], ...] = (
        lambda coach: user_id and async_tied_user(coach) == user_id,
        lambda coach: origin.area and concerns(coach, origin.area),
        lambda coach: _owns_device(coach, origin),
        lambda coach: origin.area in async_room_of(coach).areas,
        lambda coach: concerns(coach, None),
        lambda coach: origin.area and async_room_of(coach).covers(origin.area),
        lambda coach: user_id and async_tied_user(coach) is None,
        _may_be_home,
    )
    for fits in clues:
        if len(pool) > 1:
            pool = [coach for coach in pool if fits(coach)] or pool
    return pool


@callback
def async_may_be(coach: Coach, user_id: str | None) -> bool:
    """Whether a user could be the person. A missing person entity rules that out."""
    if not user_id or (person := coach.settings.person) is None:
        return True
    state = coach.hass.states.get(person)
    known = state is not None and state.state != STATE_UNAVAILABLE
    return known and async_tied_user(coach) in {None, user_id}


@callback
def async_room_of(coach: Coach) -> rooms.Room:
    """Return the person's own room."""
    return rooms.async_own_room(coach.hass, coach.settings)


@callback
def async_is_stretching(coach: Coach, area: str | None) -> bool:
    """Whether they are stretching in an area or, given none, anywhere."""
    if (stretch := coach.person.stretch) is None:
        return False
    take = TakeHolds(
        purpose=Purpose.STRETCH, speaker=stretch.speaker, area=stretch.area
    )
    room = async_stretch_room(coach.hass, coach.settings, take)
    room = room.including(rooms.async_area_of(coach.hass, stretch.speaker))
    return area is None or room.covers(area)


@callback
def async_is_resting(coach: Coach, area: str | None) -> bool:
    """Whether they are resting in an area or, given none, anywhere."""
    if (rest := coach.person.rest) is None:
        return False
    speaker = speaker_of(rest, coach.settings)
    room = rooms.async_rest_rooms(coach.hass, coach.settings, speaker, rest.area)
    return area is None or room.covers(area)


def _is_someone_else(coach: Coach, user_id: str | None) -> bool:
    """Whether the user is known to be another member of the household."""
    if not user_id or async_tied_user(coach) in {None, user_id}:
        return False
    people = coach.hass.states.async_all("person")
    return any(person.attributes.get("user_id") == user_id for person in people)


def _owns_device(coach: Coach, origin: Origin) -> bool:
    settings = coach.settings
    return origin.device_id is not None and any(
        _async_device_of(coach.hass, entity_id) == origin.device_id
        for entity_id in (settings.speaker, settings.rest_speaker, settings.phone)
    )


def _may_be_home(coach: Coach) -> bool:
    person = coach.settings.person
    state = coach.hass.states.get(person) if person else None
    return state is None or state.state in _MAY_BE_HOME


@callback
def _async_device_of(hass: HomeAssistant, entity_id: str | None) -> str | None:
    entry = er.async_get(hass).async_get(entity_id) if entity_id else None
    return entry.device_id if entry else None
