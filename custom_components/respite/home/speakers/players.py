"""What a player is doing, once our own speech and calls are allowed for."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime, timedelta

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant, State, callback
from homeassistant.util import dt as dt_util

from ...core.holds.account import Account, ShownValue
from ...core.holds.device import MovePlayer
from ...core.holds.pause import Playback, PlayerMove, ShownPlayer
from ..entities import async_sibling, async_wait_for
from . import controls, shown
from .kinds import async_kind_of
from .links import async_own_entity

# A player may report what it did this long afterwards.
_REPORT_LAG = timedelta(seconds=12)
# A line waits this long after a pause, so that its volume can be set first.
_PAUSE_SECONDS = 3


@dataclass(frozen=True, slots=True)
class _Sounding:
    """A line under way, and the real volume if the line has borrowed that."""

    was_silent: bool
    real_volume: ShownValue | None


class Players:
    """Knows where our own speech is sounding, which no player's state says."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        # These three are kept by the speaker's own entity, whichever one is spoken to.
        self._speaking: dict[str, _Sounding] = {}
        self._spoke_at: dict[str, datetime] = {}
        self._pausing_until: dict[str, float] = {}
        # What a player has been given back and may not show yet, and until when.
        self._reloaded: dict[str, tuple[ShownPlayer, datetime]] = {}
        self._resumed_at: dict[str, datetime] = {}

    @contextmanager
    def speaking(self, own: str, *, borrowing_volume: bool) -> Iterator[None]:
        """Note that a line sounds on a speaker."""
        real = shown.async_volume(self._hass, own, None) if borrowing_volume else None
        self._speaking[own] = _Sounding(not self.async_is_playing(own), real)
        self._reloaded.pop(own, None)
        try:
            yield
        finally:
            del self._speaking[own]
            self._spoke_at[own] = dt_util.utcnow()

    async def async_operate(self, entity_id: str, order: MovePlayer) -> None:
        """Pause it, resume it, or load what speech wiped."""
        self._async_expect(entity_id, order)
        asked_at = dt_util.utcnow()
        await controls.async_move(self._hass, entity_id, order)
        if order.move is PlayerMove.PLAY:
            self._resumed_at[entity_id] = asked_at
        elif order.move is PlayerMove.PAUSE:
            own = async_own_entity(self._hass, entity_id)
            self._pausing_until[own] = self._hass.loop.time() + _PAUSE_SECONDS
        self._async_expect(entity_id, order)

    async def async_wait_for_pause(self, own: str) -> None:
        """Wait a moment for a speaker that was just paused to show it."""
        if until := self._pausing_until.pop(own, None):
            with suppress(TimeoutError):
                async with asyncio.timeout_at(until):
                    await async_wait_for(
                        self._hass, own, lambda: not self.async_is_playing(own)
                    )

    @callback
    def async_is_free(self, entity_id: str) -> bool:
        """Whether a line that replaces its media would take nothing from anyone."""
        sight = self.async_sight(entity_id)
        if sight.irreplaceable:
            return False
        if sight.playback is Playback.PLAYING:
            # Speech that is not ours is someone's message.
            return sight.only_speech and self._async_may_be_speaking(entity_id)
        return sight.playback is not Playback.PAUSED or sight.only_speech

    @callback
    def async_is_playing(self, entity_id: str) -> bool:
        """Whether it is playing something other than speech."""
        sight = self.async_sight(entity_id)
        return sight.playback is Playback.PLAYING and not sight.only_speech

    @callback
    def async_volume(self, entity_id: str, book: Account | None) -> ShownValue:
        """Return its volume, leaving out what a line has made of it for a moment."""
        line = self._speaking.get(entity_id)
        real = line.real_volume if line else None
        return real or shown.async_volume(self._hass, entity_id, book)

    @callback
    def async_sight(self, entity_id: str) -> ShownPlayer:
        """Return what it is playing."""
        if (state := self._hass.states.get(entity_id)) is None:
            return ShownPlayer(Playback.GONE)
        kind, playback = async_kind_of(self._hass, entity_id), self._playback(state)
        content_id, in_app = shown.content_of(state), kind.runs_app(state)
        is_speech = shown.is_speech(content_id) and not in_app
        behind = playback is not Playback.GONE and (is_speech or not content_id)
        if behind and not in_app and (reloaded := self._reloaded.get(entity_id)):
            expected, until = reloaded
            if dt_util.utcnow() < until:
                return expected
        own = async_own_entity(self._hass, entity_id)
        line = self._speaking.get(own)
        only_speech = is_speech or bool(line and line.was_silent)
        unnamed = playback in (Playback.PLAYING, Playback.PAUSED) and not content_id
        return ShownPlayer(
            playback,
            item=shown.item_of(state, kind),
            irreplaceable=in_app or (unnamed and not self._may_be_ours(state)),
            speaking=is_speech or self._async_may_be_speaking(own),
            only_speech=only_speech,
            just_resumed=self._async_just_resumed_at(entity_id) is not None,
            volume_is_borrowed=bool(line and line.real_volume),
        )

    def _playback(self, state: State) -> Playback:
        playback = shown.playback_of(state)
        kind = async_kind_of(self._hass, state.entity_id)
        if playback is Playback.IDLE and kind.resumes_from_idle:
            playback = Playback.PAUSED
        resumed_at = self._async_just_resumed_at(state.entity_id)
        # A player that has reported nothing since is playing by now.
        unreported = resumed_at and state.last_changed < resumed_at
        return (
            Playback.PLAYING if playback is Playback.PAUSED and unreported else playback
        )

    def _may_be_ours(self, state: State) -> bool:
        """Whether media with no id may be what our last line left behind."""
        spoke_at = self._spoke_at.get(state.entity_id)
        moment = state.last_changed if state.state == "paused" else dt_util.utcnow()
        return state.entity_id in self._speaking or bool(
            spoke_at and moment < spoke_at + _REPORT_LAG
        )

    def _async_expect(self, entity_id: str, order: MovePlayer) -> None:
        if order.move in (PlayerMove.RELOAD, PlayerMove.RELOAD_PAUSED):
            playback = (
                Playback.PLAYING if order.move is PlayerMove.RELOAD else Playback.PAUSED
            )
            until = dt_util.utcnow() + _REPORT_LAG
            self._reloaded[entity_id] = ShownPlayer(playback, order.item), until

    def _async_just_resumed_at(self, entity_id: str) -> datetime | None:
        moment = self._resumed_at.get(entity_id)
        return moment if moment and dt_util.utcnow() - moment < _REPORT_LAG else None

    def _async_may_be_speaking(self, own: str) -> bool:
        recently = dt_util.utcnow() - _REPORT_LAG
        if own in self._speaking or self._spoke_at.get(own, recently) > recently:
            return True
        # Assist's replies play through a satellite's player too.
        satellite = async_sibling(self._hass, own, Platform.ASSIST_SATELLITE)
        state = self._hass.states.get(satellite) if satellite else None
        return bool(state and (state.state != "idle" or state.last_changed > recently))
