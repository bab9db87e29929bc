"""Who else lives here: whose room is whose, and who must not be disturbed in it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant, callback

from ..const import DOMAIN
from ..core.effects import Purpose, TakeHolds
from ..core.lines import Bystander
from ..core.phrasebook import Phrasebooks
from ..core.settings import Settings
from .entities import async_area_of
from .rooms import Room, async_entities_in, async_room_of
from .speakers.speaker import Speaker


@dataclass(frozen=True, slots=True)
class Resident:
    """A person as the others must know them. `rest` is where they are resting."""

    settings: Settings
    on_call: bool = False
    in_meeting: bool = False
    quiet: bool = False
    rest: TakeHolds | None = None


class Residents:
    """Everyone in the home, by entry id. During a reload, one stays as they were."""

    def __init__(self, hass: HomeAssistant, phrasebooks: Phrasebooks) -> None:
        self.hass = hass
        self._phrasebooks = phrasebooks
        self.known: dict[str, Resident] = {}

    @callback
    def async_others(self, entry_id: str) -> Iterator[Resident]:
        """Yield everyone else, whether or not they have loaded yet."""
        entries = self.hass.config_entries.async_entries(DOMAIN, include_disabled=False)
        for entry in entries:
            if entry.entry_id != entry_id:
                yield self.known.get(entry.entry_id) or Resident(
                    Settings.from_options(entry.options, self._phrasebooks)
                )

    @property
    def have_loaded(self) -> bool:
        """Whether everyone's calls are known, as just after a start they are not."""
        entries = self.hass.config_entries.async_entries(DOMAIN, include_disabled=False)
        return all(entry.entry_id in self.known for entry in entries)

    @callback
    def async_bystanders(self, entry_id: str, speaker: Speaker) -> Bystander:
        """Return who would hear a person's line on a speaker, and might mind."""
        found = Bystander(0)
        for other_id, each in self.known.items():
            if not (each.on_call or each.in_meeting or each.quiet or each.rest):
                continue
            hears = self._async_hears(each.settings, speaker)
            if other_id == entry_id:
                found |= Bystander.OWN_CALL if hears and each.on_call else found
            elif hears or (
                each.rest and self._async_hears(each.settings, speaker, each.rest)
            ):
                for who, is_so in (
                    (Bystander.CALL, each.on_call),
                    (Bystander.MEETING, each.in_meeting),
                    (Bystander.QUIET, each.quiet),
                    (Bystander.RESTING, each.rest),
                ):
                    found |= who if is_so else found
        return found

    def _async_hears(
        self, settings: Settings, speaker: Speaker, rest: TakeHolds | None = None
    ) -> bool:
        """Whether it is their speaker, or is known to stand in their room."""
        theirs = rest.speaker if rest else settings.speaker
        if theirs and theirs in (speaker.player, speaker.satellite, speaker.outlet):
            return True
        area = async_area_of(self.hass, speaker.entity_id)
        return area in async_room_of(self.hass, settings, rest).areas


@dataclass(frozen=True, slots=True)
class Neighbourhood:
    """The home as one person's rules and routines see it."""

    residents: Residents
    entry_id: str
    settings: Settings

    def bystanders(self, speaker: Speaker) -> Bystander:
        """Return who would hear their line on a speaker, and might mind."""
        return self.residents.async_bystanders(self.entry_id, speaker)

    def another_is_on_call(self, speaker: str | None, area: str | None) -> bool:
        """Whether someone else's call is in the room of a stretch asked for there."""
        hass = self.residents.hass
        asked = TakeHolds(purpose=Purpose.STRETCH, speaker=speaker, area=area)
        room = async_room_of(hass, self.settings, asked)
        if speaker and Bystander.CALL & self.bystanders(
            Speaker.async_find(hass, speaker)
        ):
            return True
        known = self.residents.known.items()
        callers = (o for key, o in known if o.on_call and key != self.entry_id)
        return any(room.meets(async_room_of(hass, each.settings)) for each in callers)

    def is_theirs_to_rest_in(self, area: str | None, named: Sequence[str]) -> bool:
        """Whether an area is among those `named` or, with none, is nobody else's."""
        if named and area:
            return area in named
        bedside = async_area_of(self.residents.hass, self.settings.rest_speaker)
        return area not in self.spared_areas([bedside])

    def speaker_in(
        self, areas: Sequence[str], preferred: Iterable[str | None]
    ) -> str | None:
        """Return a speaker in some areas, one that is `preferred` if possible."""
        hass, room = self.residents.hass, Room.of(*areas)
        there = [
            entity_id
            for domain in (Platform.ASSIST_SATELLITE, Platform.MEDIA_PLAYER)
            for entity_id in sorted(async_entities_in(hass, room, domain))
        ]
        found = (Speaker.async_find(hass, each) for each in there)
        able = (s.entity_id for s in found if s.can_announce and not s.is_screen)

        def is_there(speaker: str) -> bool:
            if area := async_area_of(hass, speaker):
                return area in areas
            # One that was chosen for resting is, unless it is known to be elsewhere.
            return speaker in there or speaker == self.settings.rest_speaker

        return next(filter(is_there, filter(None, preferred)), None) or next(able, None)

    def spared_areas(self, resting_in: Iterable[str | None]) -> frozenset[str]:
        """Return the areas that belong to another person and not to this one."""
        hass, others = self.residents.hass, self.residents.async_others(self.entry_id)
        theirs = (async_room_of(hass, other.settings).areas for other in others)
        own = async_room_of(hass, self.settings).areas
        return frozenset[str]().union(*theirs).difference(own, resting_in)

    def spared_speakers(self, speaking: str | None) -> set[str]:
        """Return others' speakers in no known area, but for the one `speaking`."""
        hass, others = self.residents.hass, self.residents.async_others(self.entry_id)
        theirs = {other.settings.speaker for other in others}
        theirs -= {self.settings.speaker, self.settings.rest_speaker, speaking}
        return {
            Speaker.async_find(hass, each).outlet
            for each in theirs
            if each and async_area_of(hass, each) is None
        }
