"""Who else lives here: whose room is whose, and who must not be disturbed in it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers import area_registry as ar

from ..const import DOMAIN
from ..core.effects import Purpose, TakeHolds
from ..core.lines import Bystander
from ..core.settings import Settings
from .entities import async_area_of
from .rooms import Room, async_entities_in, async_room_of
from .speakers.speaker import Speaker

_IN_BED = Bystander.RESTING | Bystander.ASLEEP | Bystander.QUIET


class Resident(NamedTuple):
    """A person as the others must know them. `rest` is where they are resting."""

    settings: Settings
    would_mind: Bystander = Bystander(0)
    rest: TakeHolds | None = None


class Housemates(NamedTuple):
    """The others in one person's home. `residents` are all who have loaded."""

    hass: HomeAssistant
    residents: Mapping[str, Resident]
    entry_id: str
    settings: Settings

    @property
    def have_loaded(self) -> bool:
        """Whether everyone's calls are known, as just after a start they are not."""
        enabled = self.hass.config_entries.async_entries(DOMAIN, include_disabled=False)
        return all(entry.entry_id in self.residents for entry in enabled)

    def bystanders(self, speaker: Speaker) -> Bystander:
        """Return who would hear this person's line on a speaker, and might mind."""
        found = Bystander(0)
        for entry_id, each in self.residents.items():
            if not each.would_mind:
                continue
            hears = self._hears(each.settings, speaker)
            if entry_id == self.entry_id:
                if hears and Bystander.CALL in each.would_mind:
                    found |= Bystander.OWN_CALL
                continue
            is_bedside = each.rest and self._hears(each.settings, speaker, each.rest)
            if is_bedside:
                found |= each.would_mind
            elif hears:
                has_left = each.rest and each.rest.room
                found |= each.would_mind & ~_IN_BED if has_left else each.would_mind
        return found

    def another_is_on_call(self, speaker: str | None, area: str | None) -> bool:
        """Whether someone else's call is in the room of a stretch asked for there."""
        hass = self.hass
        if speaker and Bystander.CALL in self.bystanders(
            Speaker.async_find(hass, speaker)
        ):
            return True
        asked = TakeHolds(purpose=Purpose.STRETCH, speaker=speaker, area=area)
        room = async_room_of(hass, self.settings, asked)
        return any(
            room.meets(async_room_of(hass, other.settings))
            for other in self._others()
            if Bystander.CALL in other.would_mind
        )

    def is_theirs_to_rest_in(self, area: str | None, named: Sequence[str]) -> bool:
        """Whether an area is among those `named` or, with none, is nobody else's."""
        if named and area:
            return area in named
        bedside = async_area_of(self.hass, self.settings.rest_speaker)
        return area not in self.spared_areas([bedside])

    def is_their_room(self, area: str | None) -> bool:
        """Whether an area is known to be part of the room in which they work."""
        return area in async_room_of(self.hass, self.settings).areas

    def has_area(self, area: str | None) -> bool:
        """Whether the home has an area."""
        return area in ar.async_get(self.hass).areas

    def speaker_in(
        self, areas: Sequence[str], preferred: Iterable[str | None]
    ) -> str | None:
        """Return a speaker in some areas, one that is `preferred` if possible."""
        hass, room = self.hass, Room.of(*areas)
        there = [
            entity_id
            for domain in (Platform.ASSIST_SATELLITE, Platform.MEDIA_PLAYER)
            for entity_id in sorted(async_entities_in(hass, room, domain))
        ]
        found = [Speaker.async_find(hass, each) for each in there]
        found.sort(key=lambda each: not each.can_announce)
        able = (s.entity_id for s in found if s.can_speak and not s.is_screen)

        def is_there(speaker: str) -> bool:
            if area := async_area_of(hass, speaker):
                return area in areas
            # One that was chosen for resting is, unless it is known to be elsewhere.
            return speaker in there or speaker == self.settings.rest_speaker

        return next(filter(is_there, filter(None, preferred)), None) or next(able, None)

    def spared_areas(
        self, resting_in: Iterable[str | None], *, even_shared: bool = False
    ) -> frozenset[str]:
        """Return the areas that belong to another person, and not to this one."""
        hass, others = self.hass, self._others()
        theirs = (async_room_of(hass, other.settings).areas for other in others)
        own = () if even_shared else async_room_of(hass, self.settings).areas
        return frozenset[str]().union(*theirs).difference(own, resting_in)

    def spared_speakers(self, speaking: str | None) -> set[str]:
        """Return others' speakers in no known area, but for the one `speaking`."""
        hass, others = self.hass, self._others()
        theirs = {other.settings.speaker for other in others}
        theirs -= {self.settings.speaker, self.settings.rest_speaker, speaking}
        return {
            Speaker.async_find(hass, each).own_entity
            for each in theirs
            if each and async_area_of(hass, each) is None
        }

    def _others(self) -> list[Resident]:
        """Return everyone else, whether or not they have loaded yet."""
        enabled = self.hass.config_entries.async_entries(DOMAIN, include_disabled=False)
        return [
            self.residents.get(entry.entry_id)
            or Resident(Settings.from_options(entry.options, ()))
            for entry in enabled
            if entry.entry_id != self.entry_id
        ]

    def _hears(
        self, settings: Settings, speaker: Speaker, rest: TakeHolds | None = None
    ) -> bool:
        """Whether it is their speaker, or is known to stand in their room."""
        theirs = rest.speaker if rest else settings.speaker
        if theirs and theirs in (speaker.player, speaker.satellite, speaker.own_entity):
            return True
        area = async_area_of(self.hass, speaker.entity_id)
        return area in async_room_of(self.hass, settings, rest).areas
