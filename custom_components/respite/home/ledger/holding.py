"""From a routine's wish to hold things to the entities that it means."""

from collections.abc import Callable

from homeassistant.components.media_player import MediaPlayerEntityFeature
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant, callback

from ...core.effects import Purpose, Say, TakeHolds
from ...core.holds import claims
from ...core.holds.device import Aspect, Claim
from .. import rooms
from ..entities import async_area_of
from ..groups import async_members
from ..housemates import Housemates
from ..rooms import Room
from ..speakers import links
from ..speakers.kinds import has_feature
from ..speakers.mirrors import async_volume_entity
from ..speakers.speaker import Speaker
from .untouchable import async_untouchable


@callback
def async_claims(
    housemates: Housemates,
    take: TakeHolds,
    speaker: Speaker | None,
    playing: Callable[[str], bool],
) -> dict[str, Claim]:
    """Return what to hold, less the devices that no routine may touch.

    `speaker` is the one that will say the lines, which may not be the chosen one.
    """
    hass, settings = housemates.hass, housemates.settings
    wanted: dict[str, Claim] = {}
    if take.purpose is Purpose.STRETCH:
        wanted = _async_for_stretch(housemates, take, speaker, playing)
    elif take.purpose is Purpose.REST:
        wanted = _async_for_rest(housemates, take)
    elif take.purpose is Purpose.QUIET:
        wanted = claims.for_quiet(async_members(hass, settings.quiet_switches))
    elif speaker and speaker.volume_player:
        wanted = claims.for_urgent(settings, speaker.volume_player)
    return _async_to_hold(hass, wanted)


@callback
def async_claims_for_line(speaker: Speaker, say: Say) -> dict[str, Claim]:
    """Return what a line needs of a speaker that its stretch may not have begun on."""
    player = speaker.volume_player
    if say.purpose is not Purpose.STRETCH or say.volume is None or player is None:
        return {}
    return _async_to_hold(speaker.hass, claims.for_cue(player, say.volume))


@callback
def async_spared(housemates: Housemates, take: TakeHolds) -> set[str]:
    """Return the devices that a routine leaves to the others in the home."""
    hass = housemates.hass
    resting_in = take.areas or (take.area, async_area_of(hass, take.speaker))
    spared = housemates.spared_speakers(take.speaker)
    # With a room to rest in, they leave one that they share to whoever works there.
    if areas := housemates.spared_areas(
        [take.room] if take.room else resting_in, even_shared=bool(take.room)
    ):
        spared.update(links.async_players_in(hass, Room(areas)))
        spared.update(rooms.async_entities_in(hass, Room(areas), Platform.LIGHT))
    return spared


def _async_to_hold(hass: HomeAssistant, wanted: dict[str, Claim]) -> dict[str, Claim]:
    """Leave out what may not be touched, and hold each speaker's volume only once."""
    untouchable = async_untouchable(hass)
    found = {key: claim for key, claim in wanted.items() if key not in untouchable}
    for player, claim in list(found.items()):
        leader = async_volume_entity(hass, player)
        if Aspect.VOLUME not in claim.holds or leader in (player, *untouchable):
            continue
        rest, theirs = dict(claim.holds), found.get(leader, Claim())
        hold = rest.pop(Aspect.VOLUME)
        if hold.limit is not None or Aspect.VOLUME not in theirs.holds:
            found[leader] = Claim({**theirs.holds, Aspect.VOLUME: hold}, theirs.pause)
        found[player] = Claim(rest, claim.pause)
    return found


def _async_for_stretch(
    housemates: Housemates,
    take: TakeHolds,
    speaker: Speaker | None,
    playing: Callable[[str], bool],
) -> dict[str, Claim]:
    hass, settings = housemates.hass, housemates.settings
    room = rooms.async_room_of(hass, settings, take)
    spared = set() if room.areas else async_spared(housemates, take)
    players = _with_speaker(hass, links.async_players_in(hass, room), take.speaker)
    # Whoever has the music pauses it, so that it keeps its place in its queue.
    sources = {
        own: wrapper
        for wrapper, own in links.async_wrappers(hass).items()
        if playing(wrapper) and links.async_has_the_music(hass, wrapper)
    }
    alone = [
        own
        for own in players
        if take.players
        and not any(
            links.async_reaches_outside(hass, each, room)
            or not spared.isdisjoint((each, *links.async_grouped_with(hass, each)))
            for each in (own, sources.get(own, own))
        )
    ]

    def can_pause(player: str) -> bool:
        return has_feature(hass.states.get(player), MediaPlayerEntityFeature.PAUSE)

    volume_player = speaker.volume_player if speaker else None
    wanted = claims.for_stretch(
        settings,
        lights=(e for e in _async_dimmable_lights(hass, room) if e not in spared),
        lights_on=async_members(hass, settings.stretch_lights_on),
        players=filter(can_pause, (sources.get(own, own) for own in alone)),
        speaker=volume_player if volume_player in alone else None,
    )
    for light, claim in wanted.items():
        if Aspect.POWER in claim.holds and not _async_is_dimmable(hass, light):
            wanted[light] = Claim({Aspect.POWER: claim.holds[Aspect.POWER]})
    return wanted


def _async_for_rest(housemates: Housemates, take: TakeHolds) -> dict[str, Claim]:
    hass, settings = housemates.hass, housemates.settings
    home, room = Room.of(*take.areas), rooms.async_room_of(hass, settings, take)
    spared = async_spared(housemates, take)
    capped = links.async_players_in(hass, room)
    if not take.areas:
        capped = _with_speaker(hass, capped, take.speaker)

    def unspared(entity_ids: list[str]) -> list[str]:
        return [each for each in entity_ids if each not in spared]

    wanted = claims.for_rest(
        settings,
        lights=unspared(_async_dimmable_lights(hass, home)),
        players=unspared(links.async_players_in(hass, home)),
        capped=unspared(capped),
        kept_dim=unspared(_async_dimmable_lights(hass, room)),
    )
    if not take.players:
        wanted = {e: c for e, c in wanted.items() if Aspect.BRIGHTNESS in c.holds}
    return claims.for_latecomers(wanted) if take.resumed else wanted


def _async_dimmable_lights(hass: HomeAssistant, room: Room) -> list[str]:
    lights = rooms.async_lamps_in(hass, room)
    return [light for light in lights if _async_is_dimmable(hass, light)]


def _async_is_dimmable(hass: HomeAssistant, entity_id: str) -> bool:
    state = hass.states.get(entity_id)
    if state is None or state.domain != Platform.LIGHT:
        return False
    return set(state.attributes.get("supported_color_modes") or ()) != {"onoff"}


def _with_speaker(
    hass: HomeAssistant, players: list[str], entity_id: str | None
) -> list[str]:
    speaker = Speaker.async_find(hass, entity_id) if entity_id else None
    if speaker is None or speaker.player is None or speaker.is_group:
        return players
    return list(dict.fromkeys([*players, speaker.own_entity]))
