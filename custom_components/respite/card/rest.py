"""What the card shows of Sick Day, to a user who may know of it."""

import re
from typing import Any

from homeassistant.core import callback
from homeassistant.helpers import area_registry as ar

from ..coach import Coach
from ..core.rest.day import Rest, sip_ahead
from ..core.settings import read_option
from ..core.specs import Permission
from ..core.turn import Turn
from ..dispatch.access import Caller, async_tied_user
from ..dispatch.people import async_coaches, async_own_entry
from ..home.entities import async_area_of
from ..home.notices.apps import APP
from ..home.notices.phones import app_phones


@callback
def async_resting(
    coach: Coach, rest: Rest, viewer: Caller, language: str, turn: Turn
) -> dict[str, Any]:
    """Return a running sick day."""
    registry = ar.async_get(coach.hass)
    rooms = map(registry.async_get_area, [rest.room] if rest.room else rest.areas)
    phone = _async_phone_of_carer(coach, viewer)
    return {
        "ends": rest.ends,
        "open_ended": rest.open_ended,
        "next_sip": sip_ahead(rest, turn, coach.person.quiet.asleep_until),
        "asleep_until": coach.person.quiet.asleep_until,
        "rooms": [room.name for room in rooms if room],
        "carer": phone and {"phone": phone, "gets_sips": phone == rest.carer},
        "recap": coach.async_recap(language, times=False),
    }


@callback
def async_rooms_to_rest_in(coach: Coach, turn: Turn) -> list[dict[str, Any]]:
    """Return the rooms to choose from, the likeliest first. Settings may leave none."""
    hass, settings = coach.hass, coach.settings
    if settings.rests_within:
        return []
    bedroom = "|".join(book.bedrooms for book in turn.phrasebooks.values())
    is_free = turn.housemates.is_theirs_to_rest_in
    usual = (settings.rest_room, async_area_of(hass, settings.rest_speaker))

    def likelihood(area: ar.AreaEntry) -> tuple[bool, ...]:
        names = " ".join((area.name, *area.aliases)).casefold()
        is_bedroom = bool(re.search(bedroom, names)) and is_free(area.id, ())
        is_named = is_bedroom and turn.name.casefold() in names
        return *(area.id == each for each in usual), is_named, is_bedroom

    # Of several bedrooms, the one with the plainest name is seldom a guest's.
    areas = sorted(ar.async_get(hass).async_list_areas(), key=lambda a: len(a.name))
    likeliest = max(areas, key=likelihood, default=None)
    suggested = likeliest if likeliest and any(likelihood(likeliest)) else None
    areas.sort(key=lambda area: (area is not suggested, area.name.casefold()))
    return [{"id": a.id, "name": a.name, "suggested": a is suggested} for a in areas]


@callback
def async_looked_after(coach: Coach, viewer: Caller) -> list[dict[str, Any]]:
    """Return the others who only need Sick Day, and whom this user may control."""
    return [
        {
            "config_entry_id": other.entry.entry_id,
            "name": other.entry.title,
            "resting": other.person.rest is not None,
        }
        for other in async_coaches(coach.hass)
        if other is not coach
        and other.settings.rest_only
        and viewer.may(Permission.CONTROL, other)
    ]


def _async_phone_of_carer(coach: Coach, viewer: Caller) -> str | None:
    """Return the viewer's phone, unless they are the one who rests."""
    hass, own = coach.hass, async_own_entry(coach.hass, viewer.user_id)
    is_another = coach.settings.rest_only or own or async_tied_user(coach)
    if own is coach.entry or not is_another:
        return None
    apps = hass.config_entries.async_entries(APP)
    theirs = [app for app in apps if app.data.get("user_id") == viewer.user_id]
    phones = (
        *read_option(own.options if own else {}, "phone"),
        *app_phones(hass, theirs),
    )
    return next(iter(phones), None)
