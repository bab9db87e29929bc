"""Which speaker says a line, and whether it may."""

from collections.abc import Iterator
from typing import NamedTuple

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant, callback

from ...core.effects import Purpose, Say, TakeHolds
from ...core.holds.claims import line_volume
from ...core.lines import LINES, Priority
from ..entities import async_area_of
from ..housemates import Housemates
from ..ledger.speakers import HeldSpeakers
from ..ledger.untouchable import async_untouchable
from ..rooms import Room, async_earshot, async_entities_in
from ..speakers import links
from ..speakers.players import Players
from ..speakers.speaker import Speaker


class Route(NamedTuple):
    """A speaker, the room that may hear it, and what a line may do to its media."""

    speaker: Speaker
    room: Room
    housemates: Housemates
    may_replace: bool = False
    # They asked for this very speaker, even if its media cannot come back.
    named: bool = False


class Router:
    """Finds a way to speak that takes nothing from anyone."""

    def __init__(
        self, hass: HomeAssistant, held: HeldSpeakers, players: Players
    ) -> None:
        self._hass = hass
        self._held = held
        self._players = players

    @callback
    def async_route(
        self, housemates: Housemates, request: Say | TakeHolds
    ) -> Route | None:
        """Return the chosen speaker or, to spare its media, another in the room."""
        if request.speaker is None:
            return None
        hass, purpose = self._hass, request.purpose
        chosen = Speaker.async_find(hass, request.speaker)
        room = async_earshot(hass, housemates.settings, request.speaker)
        untouchable = async_untouchable(hass)
        if not request.named and (not chosen.can_speak or self._would_replace(chosen)):
            for other in self._neighbours(chosen, room):
                route = Route(other, room, housemates)
                if (
                    untouchable.isdisjoint((other.entity_id, other.own_entity))
                    and self._may_stand_in(other, chosen)
                    and self.async_may_speak(route, purpose)
                ):
                    return route
        replaces = LINES[purpose].replaces_media and chosen.entity_id not in untouchable
        return Route(chosen, room, housemates, replaces, request.named)

    @callback
    def async_route_to_ask(self, route: Route) -> Route | None:
        """Return the way to the speaker's satellite, if that can put a question."""
        satellite = route.speaker.satellite
        if satellite is None or satellite in async_untouchable(self._hass):
            return None
        speaker = Speaker.async_find(self._hass, satellite)
        return route._replace(speaker=speaker) if speaker.can_ask else None

    @callback
    def async_may_say(self, route: Route, say: Say) -> bool:
        """Whether the speaker may speak, and this line would be loud enough to hear."""
        volume = self.async_volume(route.speaker, say)
        audible = (route.speaker.volume if volume is None else volume) != 0
        return audible and self.async_may_speak(route, say.purpose)

    @callback
    def async_volume(self, speaker: Speaker, say: Say) -> float | None:
        """Return a line's volume, or None for the speaker's own."""
        cap = self._held.async_cap(speaker.own_entity)
        return line_volume(say, speaker.volume, cap)

    @callback
    def async_is_too_loud(self, speaker: Speaker, say: Say) -> bool:
        """Whether the speaker has not come down to a sick day's cap."""
        if LINES[say.purpose].priority is Priority.URGENT or speaker.has_clip_volume:
            return False
        return self._held.async_is_above_cap(speaker.own_entity)

    @callback
    def async_may_speak(self, route: Route, purpose: Purpose) -> bool:
        """Whether a line would be heard, by no one else, and at no cost."""
        speaker = route.speaker
        return speaker.can_speak and not (
            speaker.is_muted
            or speaker.async_would_broadcast(route.room)
            or route.housemates.bystanders(speaker) & LINES[purpose].gives_way_to
            or self.async_spares_media(route)
        )

    @callback
    def async_spares_media(self, route: Route) -> bool:
        """Whether a line must be left unsaid for the sake of what is loaded."""
        speaker = route.speaker
        if not self._would_replace(speaker):
            return False
        return not (route.may_replace and (route.named or self._comes_back(speaker)))

    @callback
    def async_wrapper_in_use(self, speaker: Speaker) -> str | None:
        """Return the wrapper whose music it plays, or has paused for a routine."""
        wrappers = links.async_entities_of(self._hass, speaker.own_entity)[1:]
        return next(filter(self._has_the_music, wrappers), None)

    def _has_the_music(self, wrapper: str) -> bool:
        playing = self._players.async_is_playing(wrapper)
        return self._held.async_keeps_media(wrapper) or (
            playing and links.async_has_the_music(self._hass, wrapper)
        )

    def _is_in_use(self, player: str) -> bool:
        free = self._players.async_is_free(player)
        return not free or self._held.async_keeps_media(player)

    def _may_stand_in(self, other: Speaker, chosen: Speaker) -> bool:
        """Whether it announces, is heard, and is under a cap if the chosen one is."""
        capped = [
            self._held.async_cap(each.own_entity) is not None
            for each in (chosen, other)
        ]
        usable = other.can_announce and other.is_available and other.volume != 0
        return usable and capped != [True, False]

    def _would_replace(self, speaker: Speaker) -> bool:
        player, own = speaker.player or speaker.entity_id, speaker.own_entity
        if not speaker.can_announce:
            return self._is_in_use(player)
        # A wrapper announces over its own music, but takes the speaker from any other.
        return (
            player != own
            and self._is_in_use(own)
            and not links.async_has_the_music(self._hass, player)
            and not Speaker.async_find(self._hass, own).can_announce
        )

    def _comes_back(self, speaker: Speaker) -> bool:
        if speaker.can_announce:
            return False
        if not self._players.async_report(speaker.own_entity).irreplaceable:
            return True
        return not speaker.kind.forgets_apps and bool(
            self.async_wrapper_in_use(speaker)
        )

    def _neighbours(self, chosen: Speaker, room: Room) -> Iterator[Speaker]:
        """Yield its other entities, and then the room's speakers, nearest first."""
        hass = self._hass
        area = async_area_of(hass, chosen.entity_id)
        # Where no room is known, any other speaker might be someone else's.
        domains = (
            (Platform.ASSIST_SATELLITE, Platform.MEDIA_PLAYER) if room.areas else ()
        )
        found = [
            each for domain in domains for each in async_entities_in(hass, room, domain)
        ]
        found.sort(key=lambda each: (async_area_of(hass, each) != area, each))
        for entity_id in (*links.async_entities_of(hass, chosen.own_entity), *found):
            other = Speaker.async_find(hass, entity_id)
            if entity_id != chosen.entity_id and not other.is_screen:
                yield other
