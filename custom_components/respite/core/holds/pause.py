"""The life of a paused player, until it has back what it was playing.

`TRANSITIONS` says how it gets from state to state, and `MOVES` what it is sent in each.
"""

from collections.abc import Mapping
from datetime import datetime, timedelta
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from ..times import soonest
from .tracking import SETTLING, CallOutcome

# A player that is away at the end is resumed only if it is back this soon.
_PATIENCE = timedelta(minutes=2)
_LOOK_AGAIN = timedelta(seconds=5)


class State(StrEnum):
    """Where a player is in that life."""

    UNTOUCHED = auto()
    # It is polled, so it is not known yet if there is anything to pause.
    REFRESHING = auto()
    PLAYING = auto()
    PAUSING = auto()
    # It is not resumed, unless the call turns out to have worked.
    PAUSE_FAILED = auto()
    PAUSED = auto()
    RESUMING = auto()
    # It cannot announce, so speech has wiped what it had loaded.
    REPLACED = auto()
    RELOADING = auto()
    RELOADING_PAUSED = auto()
    DONE = auto()


class Event(Enum):
    """What can happen to it."""

    FOUND_STALE = auto()
    FOUND_PLAYING = auto()
    PAUSE_SENT = auto()
    PAUSE_MISSED = auto()
    SEEN_PAUSED = auto()
    SPEECH_REPLACES = auto()
    # The last holder has let go, and the player is available.
    RELEASED = auto()
    RELEASED_IN_SILENCE = auto()
    TAKEN_AGAIN = auto()
    # A routine began during the call that started the music.
    RESUMED_WHILE_HELD = auto()
    GIVEN_BACK = auto()
    CHANGED_BY_USER = auto()
    NOTHING_TO_RESUME = auto()
    TIMED_OUT = auto()


class PlayerMove(StrEnum):
    """What a player can be sent."""

    REFRESH = auto()
    PAUSE = auto()
    PLAY = auto()
    RELOAD = auto()
    RELOAD_PAUSED = auto()


# None stands for any state. An event that is not listed leaves the state as it is.
TRANSITIONS: Mapping[State | None, Mapping[Event, State]] = {
    State.UNTOUCHED: {
        Event.FOUND_STALE: State.REFRESHING,
        Event.FOUND_PLAYING: State.PLAYING,
    },
    State.REFRESHING: {Event.FOUND_PLAYING: State.PLAYING},
    State.PLAYING: {
        Event.PAUSE_SENT: State.PAUSING,
        Event.RELEASED: State.DONE,
        Event.RELEASED_IN_SILENCE: State.DONE,
    },
    State.PAUSING: {
        Event.SEEN_PAUSED: State.PAUSED,
        Event.PAUSE_MISSED: State.PAUSE_FAILED,
        Event.RELEASED: State.RESUMING,
        Event.RELEASED_IN_SILENCE: State.DONE,
    },
    State.PAUSE_FAILED: {
        Event.SEEN_PAUSED: State.PAUSED,
        Event.RELEASED: State.DONE,
        Event.RELEASED_IN_SILENCE: State.DONE,
    },
    State.PAUSED: {
        Event.RELEASED: State.RESUMING,
        Event.RELEASED_IN_SILENCE: State.DONE,
    },
    State.RESUMING: {
        Event.TAKEN_AGAIN: State.PAUSING,
        Event.PAUSE_MISSED: State.PAUSE_FAILED,
    },
    State.REPLACED: {
        Event.RELEASED: State.RELOADING,
        Event.RELEASED_IN_SILENCE: State.RELOADING_PAUSED,
    },
    State.RELOADING: {Event.TAKEN_AGAIN: State.REPLACED},
    State.RELOADING_PAUSED: {Event.TAKEN_AGAIN: State.REPLACED},
    State.DONE: {},
    None: {
        Event.SPEECH_REPLACES: State.REPLACED,
        Event.RESUMED_WHILE_HELD: State.PLAYING,
        Event.GIVEN_BACK: State.DONE,
        Event.CHANGED_BY_USER: State.DONE,
        Event.NOTHING_TO_RESUME: State.DONE,
        Event.TIMED_OUT: State.DONE,
    },
}
MOVES = {
    State.REFRESHING: PlayerMove.REFRESH,
    State.PLAYING: PlayerMove.PAUSE,
    State.RESUMING: PlayerMove.PLAY,
    State.RELOADING: PlayerMove.RELOAD,
    State.RELOADING_PAUSED: PlayerMove.RELOAD_PAUSED,
}


class Playback(StrEnum):
    """What a player is doing."""

    PLAYING = auto()
    PAUSED = auto()
    IDLE = auto()
    OFF = auto()
    GONE = auto()


class MediaItem(NamedTuple):
    """Something that a player has loaded, and how far into it it is."""

    content_id: str
    content_type: str
    position: float | None = None
    # The device that a service such as Spotify was playing it on.
    source: str | None = None


class PlayerReport(NamedTuple):
    """A player now. `item` is never speech, and can be loaded again."""

    playback: Playback
    item: MediaItem | None = None
    # A clip in the place of what it has loaded would lose that for good.
    irreplaceable: bool = False
    # Speech may be what it is playing; or it is.
    speaking: bool = False
    only_speech: bool = False
    # Playing may be a late report of our own call.
    just_resumed: bool = False
    volume_is_borrowed: bool = False
    # It is polled, and may have been paused or started since.
    is_stale: bool = False

    @property
    def plays_music(self) -> bool:
        """Whether it is playing something other than speech."""
        return self.playback is Playback.PLAYING and not self.only_speech


class Pause(NamedTuple):
    """Who holds a player paused, and what it is to get back."""

    state: State
    holders: tuple[str, ...]
    item: MediaItem | None = None
    # The item was paused already when speech replaced it.
    was_paused: bool = False
    # Any one holder can keep it from resuming.
    stay_paused: bool = False
    # What it was seen to do. Some players stop when they are sent a pause.
    paused_as: Playback | None = None
    # Until then, a call that failed may yet take effect.
    settles_at: datetime | None = None
    # When a holder ended that now waits only for its closing line.
    ending_at: datetime | None = None
    gives_up_at: datetime | None = None

    def after(self, event: Event) -> Pause:
        """Return it in the state that an event leads to."""
        state = TRANSITIONS[None].get(event) or TRANSITIONS[self.state].get(event)
        return self._replace(state=state) if state else self

    @property
    def is_replaced(self) -> bool:
        """Whether speech has wiped what it had loaded."""
        return self.state in (State.REPLACED, State.RELOADING, State.RELOADING_PAUSED)


def move(pause: Pause, player: PlayerReport, now: datetime) -> PlayerMove | None:
    """Return what the player should be sent now."""
    settling = pause.settles_at is not None and now < pause.settles_at
    if player.playback is Playback.GONE or (pause.state is State.RESUMING and settling):
        return None
    return MOVES.get(pause.state)


def take(pause: Pause | None, owner: str, player: PlayerReport) -> Pause:
    """Hold a player paused, if it is playing or is paused by us."""
    if pause is None:
        return _look(Pause(State.UNTOUCHED, (owner,)), player)
    holders = tuple(dict.fromkeys((*pause.holders, owner)))
    pause = pause._replace(holders=holders, gives_up_at=None).after(Event.TAKEN_AGAIN)
    return pause.after(Event.SEEN_PAUSED) if pause.paused_as else pause


def overwrite(pause: Pause | None, owner: str, player: PlayerReport) -> Pause | None:
    """Note what speech is about to wipe from a player that cannot announce."""
    was_paused = player.playback is Playback.PAUSED
    item = player.item if was_paused or player.playback is Playback.PLAYING else None
    if pause is None or pause.state is State.REFRESHING:
        if item is None:
            return None
        holders = pause.holders if pause else (owner,)
        pause = Pause(State.UNTOUCHED, holders, was_paused=was_paused)
    elif player.irreplaceable:
        pause = pause._replace(item=None)
    elif item and pause.is_replaced and not _is_same(item, pause.item):
        # They started something else between two cues.
        pause = pause._replace(was_paused=was_paused)
    elif pause.is_replaced:
        item = None
    return pause._replace(item=item or pause.item).after(Event.SPEECH_REPLACES)


def release(pause: Pause, owner: str, now: datetime, *, resume: bool) -> Pause:
    """Take a holder away. The player must be observed before anything follows."""
    if owner not in pause.holders:
        return pause
    holders = tuple(holder for holder in pause.holders if holder != owner)
    return pause._replace(
        holders=holders,
        stay_paused=pause.stay_paused or not resume,
        ending_at=None,
        gives_up_at=None if holders else now + _PATIENCE,
    )


def is_about_to_resume(pause: Pause, owner: str, now: datetime) -> bool:
    """Whether its holder ended so lately that music would be no surprise."""
    ended = pause.ending_at if owner in pause.holders else None
    return ended is not None and now < ended + _PATIENCE


def observe(pause: Pause, player: PlayerReport, now: datetime) -> Pause:
    """Follow a report."""
    if pause.state is State.REFRESHING:
        return _look(Pause(pause.state, pause.holders), player)
    if pause.gives_up_at and pause.gives_up_at <= now:
        return pause.after(Event.TIMED_OUT)
    if player.playback is Playback.GONE:
        return pause
    if pause.is_replaced:
        if not pause.holders and pause.item is None:
            return pause.after(Event.NOTHING_TO_RESUME)
        other = player.item and not _is_same(player.item, pause.item)
        if not pause.holders and (other or player.irreplaceable):
            return pause.after(Event.CHANGED_BY_USER)
    elif _is_changed_by_user(pause, player, now):
        return pause.after(Event.CHANGED_BY_USER)
    elif _is_awaited(pause) and player.playback is not Playback.PLAYING:
        pause = pause._replace(paused_as=player.playback, settles_at=None)
        pause = pause.after(Event.SEEN_PAUSED)
    if pause.holders:
        return pause
    silent = pause.stay_paused or pause.was_paused
    return pause.after(Event.RELEASED_IN_SILENCE if silent else Event.RELEASED)


def reopen(pause: Pause) -> Pause:
    """Take up one that was saved. The call that it notes may never have left."""
    return pause.after(Event.PAUSE_MISSED) if _is_awaited(pause) else pause


def note_outcome(
    pause: Pause, made: PlayerMove, outcome: CallOutcome, now: datetime
) -> Pause:
    """Note what came of a move."""
    if outcome is CallOutcome.WITHDRAWN or made is PlayerMove.REFRESH:
        return pause
    done = outcome is CallOutcome.DONE
    if made is PlayerMove.PAUSE:
        # A pause that hangs past the end may still land, so it is undone regardless.
        hung_past_the_end = outcome is CallOutcome.HUNG and not pause.holders
        if done or hung_past_the_end or not _is_awaited(pause):
            return pause
        return pause._replace(settles_at=now + SETTLING).after(Event.PAUSE_MISSED)
    if pause.holders and made is not PlayerMove.RELOAD_PAUSED:
        return Pause(pause.state, pause.holders).after(Event.RESUMED_WHILE_HELD)
    if made is PlayerMove.PLAY and not done:
        return pause._replace(settles_at=now + SETTLING)
    return pause.after(Event.GIVEN_BACK)


def deadline(pause: Pause, player: PlayerReport, now: datetime) -> datetime | None:
    """Return when it must be looked at again, even with no news."""
    # What plays may be our doing. If it is theirs, no further report will say so.
    in_doubt = pause.paused_as and player.playback is Playback.PLAYING
    look_again = now + _LOOK_AGAIN if in_doubt and not pause.is_replaced else None
    return soonest(now, look_again, pause.settles_at, pause.gives_up_at)


def _look(pause: Pause, player: PlayerReport) -> Pause:
    """See whether there is anything to pause."""
    if pause.holders and player.is_stale:
        return pause.after(Event.FOUND_STALE)
    if pause.holders and player.plays_music:
        return pause._replace(item=player.item).after(Event.FOUND_PLAYING)
    return pause.after(Event.NOTHING_TO_RESUME)


def _is_awaited(pause: Pause) -> bool:
    """Whether it was sent a pause, and has not been seen to stop."""
    sent = pause.state in (State.PAUSING, State.PAUSE_FAILED, State.RESUMING)
    return sent and pause.paused_as is None


def _is_changed_by_user(pause: Pause, player: PlayerReport, now: datetime) -> bool:
    playback = player.playback
    if playback is Playback.OFF:
        return True
    if playback is Playback.PLAYING:
        return bool(pause.paused_as) and not (player.speaking or player.just_resumed)
    if _is_awaited(pause):
        # It stopped too long after a call that failed for that to be the cause.
        return pause.settles_at is not None and pause.settles_at <= now
    return playback not in (pause.paused_as, Playback.PAUSED) and not player.speaking


def _is_same(item: MediaItem, other: MediaItem | None) -> bool:
    return other is not None and item.content_id == other.content_id
