"""What each routine wants of the devices around the person."""

from collections.abc import Iterable, Mapping

from ..effects import Say
from ..lines import LINES, Priority
from ..settings import Settings
from .device import FULL_BRIGHTNESS, Aspect, Claim
from .hold import Hold, HoldKind

SLOWER_SPEECH = 0.9

_DIM_PERCENT = 50
_ON = Hold(HoldKind.SET, 1)


def for_stretch(
    settings: Settings,
    *,
    lights: Iterable[str],
    lights_on: Iterable[str],
    players: Iterable[str],
    speaker: str | None,
) -> dict[str, Claim]:
    """Pause the room, set the speaker's volume and raise dim lights, in that order."""
    claims = {player: Claim(pause=True) for player in players}
    if speaker:
        cue = for_cue(speaker, settings.stretch_volume / 100)[speaker]
        pause = claims.pop(speaker, None) is not None
        claims[speaker] = Claim(cue.holds, pause=pause)
    level, dim = _raw(settings.stretch_brightness), _raw(_DIM_PERCENT)
    brighter = {Aspect.BRIGHTNESS: Hold(HoldKind.RAISE, level, below=dim)}
    claims |= {light: Claim(brighter) for light in lights}
    return claims | {
        light: Claim({Aspect.POWER: _ON, **brighter}) for light in lights_on
    }


def for_cue(speaker: str, volume: float) -> dict[str, Claim]:
    """Set the volume of the speaker that says a stretch's line."""
    return {speaker: Claim({Aspect.VOLUME: Hold(HoldKind.SET, volume)})}


def for_rest(
    settings: Settings,
    *,
    lights: Iterable[str],
    players: Iterable[str],
    capped: Iterable[str],
    kept_dim: Iterable[str],
) -> dict[str, Claim]:
    """Lower lights and volumes, keep those of the rest rooms low, and slow TalkBack."""
    cap = settings.rest_volume_cap / 100
    low = min(settings.rest_volume / 100, cap)
    claims = {p: Claim({Aspect.VOLUME: Hold(HoldKind.CEILING, low)}) for p in players}
    claims |= {p: Claim({Aspect.VOLUME: Hold(HoldKind.CAP, low, cap)}) for p in capped}
    level = _raw(settings.rest_brightness)
    dimmer = Hold(HoldKind.CEILING, level, limit=level)
    claims |= {light: Claim({Aspect.BRIGHTNESS: dimmer}) for light in lights}
    again = {Aspect.BRIGHTNESS: dimmer._replace(rearms=settings.keep_dim)}
    claims |= {light: Claim(again) for light in kept_dim}
    if phone := settings.talkback_device:
        slower = {Aspect.SPEECH_RATE: Hold(HoldKind.SCALE, SLOWER_SPEECH)}
        claims[phone] = Claim({**slower, **claims.get(phone, Claim()).holds})
    return claims


def for_latecomers(claims: Mapping[str, Claim]) -> dict[str, Claim]:
    """Keep what holds throughout a sick day, not what it does only at its start."""
    lasting = {
        entity_id: {
            aspect: hold.override()
            for aspect, hold in claim.holds.items()
            if hold.kind is HoldKind.CAP or hold.rearms
        }
        for entity_id, claim in claims.items()
    }
    return {entity_id: Claim(holds) for entity_id, holds in lasting.items() if holds}


def for_quiet(switches: Iterable[str]) -> dict[str, Claim]:
    """Hold switches on."""
    return {switch: Claim({Aspect.POWER: _ON}) for switch in switches}


def for_urgent(settings: Settings, speaker: str) -> dict[str, Claim]:
    """Lift a capped speaker to the volume at which cues are heard."""
    hold = Hold(HoldKind.URGENT, settings.stretch_volume / 100)
    return {speaker: Claim({Aspect.VOLUME: hold})}


def line_volume(say: Say, playing_at: float | None, cap: float | None) -> float | None:
    """Return how loud a line should be, or None to leave that to the speaker."""
    volume = say.volume
    if LINES[say.purpose].priority is Priority.URGENT:
        return None if cap is None else max(cap, volume or 0)
    if cap is None:
        return volume
    # Left to itself, Music Assistant announces louder than it plays.
    volume = playing_at if volume is None else volume
    return cap if volume is None else min(volume, cap)


def _raw(percent: float) -> int:
    # Zero would switch the light off.
    return max(1, round(percent * FULL_BRIGHTNESS / 100))
