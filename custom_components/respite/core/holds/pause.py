"""Pausing a player, and putting back what it was playing."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from enum import StrEnum, auto

from ..times import soonest
from .tracking import SETTLING, CallOutcome

# A player that is away at the end is resumed only if it is back this soon.
_PATIENCE = timedelta(minutes=2)
_LOOK_AGAIN = timedelta(seconds=5)


class Playback(StrEnum):
    """What a player is doing."""

    PLAYING = auto()
    PAUSED = auto()
    IDLE = auto()
    OFF = auto()
    GONE = auto()


class PlayerMove(StrEnum):
    """What a player can be told."""

    REFRESH = auto()
    PAUSE = auto()
    PLAY = auto()
    RELOAD = auto()
    RELOAD_PAUSED = auto()


@dataclass(frozen=True, slots=True)
class MediaItem:
    """Something that a player has loaded, and how far into it it is."""

    content_id: str
    content_type: str
    position: float | None = None
    # The device that an account was playing it on.
    source: str | None = None


@dataclass(frozen=True, slots=True)
class ShownPlayer:
    """A player now. `item` is never speech, and can be loaded again.

    With `irreplaceable`, a clip in the place of what it shows would lose that for good.
    With `speaking`, speech may be what it is playing; with `only_speech`, it is.
    With `just_resumed`, playing may be a late report of our own call.
    With `is_stale`, it is polled, and may have been paused or started since.
    """

    playback: Playback
    item: MediaItem | None = None
    irreplaceable: bool = False
    speaking: bool = False
    only_speech: bool = False
    just_resumed: bool = False
    volume_is_borrowed: bool = False
    is_stale: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class PauseAccount:
    """The book on one player's playback. `replaced` means that speech wiped it."""

    holders: tuple[str, ...]
    was_playing: bool
    asked: bool = False
    failed: bool = False
    # Until then, a call that failed may yet take effect.
    settles_at: datetime | None = None
    # Some players stop when they are told to pause.
    rests_as: Playback | None = None
    replaced: bool = False
    item: MediaItem | None = None
    stay_paused: bool = False
    # When a holder ended that now waits only for its closing line.
    ending_at: datetime | None = None
    gives_up_at: datetime | None = None

    @property
    def awaits_refresh(self) -> bool:
        """Whether it is not known yet if there is anything to pause."""
        return not (self.was_playing or self.asked)


def take(
    pause: PauseAccount | None, owner: str, sight: ShownPlayer
) -> PauseAccount | None:
    """Hold a player paused, if it is playing or is paused by us."""
    if pause:
        holders = tuple(dict.fromkeys((*pause.holders, owner)))
        return replace(pause, holders=holders, gives_up_at=None)
    return _open((owner,), sight)


def overwrite(
    pause: PauseAccount | None, owner: str, sight: ShownPlayer
) -> PauseAccount | None:
    """Note what speech is about to wipe from a player that cannot announce."""
    playing = sight.playback is Playback.PLAYING
    item = sight.item if playing or sight.playback is Playback.PAUSED else None
    if pause is None or pause.awaits_refresh:
        if item is None:
            return None
        holders = pause.holders if pause else (owner,)
        pause = PauseAccount(holders=holders, was_playing=playing, asked=True)
    elif sight.irreplaceable:
        pause = replace(pause, item=None)
    elif item and pause.replaced and not _is_same(item, pause.item):
        # They started something else between two cues.
        pause = replace(pause, was_playing=playing)
    elif pause.replaced:
        item = None
    return replace(pause, replaced=True, asked=True, item=item or pause.item)


def release(
    pause: PauseAccount, owner: str, now: datetime, *, resume: bool
) -> PauseAccount:
    """Take a holder away. Any one of them can keep it from resuming."""
    if owner not in pause.holders:
        return pause
    holders = tuple(holder for holder in pause.holders if holder != owner)
    return replace(
        pause,
        holders=holders,
        stay_paused=pause.stay_paused or not resume,
        ending_at=None,
        gives_up_at=None if holders else now + _PATIENCE,
    )


def is_about_to_resume(pause: PauseAccount, owner: str, now: datetime) -> bool:
    """Whether its holder ended so lately that music would be no surprise."""
    ended = pause.ending_at if owner in pause.holders else None
    return ended is not None and now < ended + _PATIENCE


def observe(
    pause: PauseAccount, sight: ShownPlayer, now: datetime
) -> PauseAccount | None:
    """Follow the player. Return nothing once it is theirs, or nothing is left to do."""
    if pause.awaits_refresh:
        return _open(pause.holders, sight) if pause.holders else None
    if pause.gives_up_at and pause.gives_up_at <= now:
        return None
    if sight.playback is Playback.GONE:
        return pause
    if pause.replaced:
        theirs = sight.irreplaceable or (
            sight.item and not _is_same(sight.item, pause.item)
        )
        return pause if pause.holders or (pause.item and not theirs) else None
    return _observe_paused(pause, sight, now)


def _observe_paused(
    pause: PauseAccount, sight: ShownPlayer, now: datetime
) -> PauseAccount | None:
    playback = sight.playback
    if playback is Playback.OFF:
        return None
    if playback is Playback.PLAYING:
        if pause.rests_as and not (sight.speaking or sight.just_resumed):
            return None
    elif pause.rests_as is None and pause.asked:
        if pause.settles_at and pause.settles_at <= now:
            return None
        pause = replace(pause, rests_as=playback, failed=False, settles_at=None)
    elif playback not in (pause.rests_as, Playback.PAUSED) and not sight.speaking:
        return None
    resumes = pause.asked and not (pause.failed or pause.stay_paused)
    return pause if pause.holders or resumes else None


def move(pause: PauseAccount, sight: ShownPlayer, now: datetime) -> PlayerMove | None:
    """Return what the player should be told now."""
    if sight.playback is Playback.GONE:
        return None
    if pause.awaits_refresh:
        return PlayerMove.REFRESH
    if pause.holders:
        return None if pause.asked else PlayerMove.PAUSE
    if not pause.replaced:
        return None if pause.settles_at and now < pause.settles_at else PlayerMove.PLAY
    resumes = pause.was_playing and not pause.stay_paused
    return PlayerMove.RELOAD if resumes else PlayerMove.RELOAD_PAUSED


def conclude(
    pause: PauseAccount, made: PlayerMove, outcome: CallOutcome, now: datetime
) -> PauseAccount | None:
    """Note what came of a move. Return nothing once the player has been given back."""
    if outcome is CallOutcome.WITHDRAWN or made is PlayerMove.REFRESH:
        return pause
    done = outcome is CallOutcome.DONE
    if made is PlayerMove.PAUSE:
        # A pause that hangs past the end may still land, so it is undone regardless.
        if (
            done
            or pause.rests_as
            or (outcome is CallOutcome.HUNG and not pause.holders)
        ):
            return pause
        return replace(pause, failed=True, settles_at=now + SETTLING)
    if pause.holders and made is not PlayerMove.RELOAD_PAUSED:
        # A routine that began during the call wants the player paused again.
        return PauseAccount(holders=pause.holders, was_playing=True)
    if made is PlayerMove.PLAY and not done:
        return replace(pause, settles_at=now + SETTLING)
    return None


def deadline(pause: PauseAccount, sight: ShownPlayer, now: datetime) -> datetime | None:
    """Return when it must be looked at again, even with no news."""
    # What plays may be our doing. If it is theirs, no further report will say so.
    in_doubt = pause.rests_as and sight.playback is Playback.PLAYING
    look_again = now + _LOOK_AGAIN if in_doubt and not pause.replaced else None
    return soonest(now, look_again, pause.settles_at, pause.gives_up_at)


def _open(holders: tuple[str, ...], sight: ShownPlayer) -> PauseAccount | None:
    if sight.is_stale:
        return PauseAccount(holders=holders, was_playing=False)
    if sight.playback is Playback.PLAYING and not sight.only_speech:
        return PauseAccount(holders=holders, was_playing=True, item=sight.item)
    return None


def _is_same(item: MediaItem, other: MediaItem | None) -> bool:
    return other is not None and item.content_id == other.content_id
