"""What a player is doing, once our own speech and calls are allowed for."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from math import inf
import time
from typing import NamedTuple

from homeassistant.const import Platform
from homeassistant.core import (
    Event,
    EventStateChangedData,
    HassJob,
    HomeAssistant,
    State,
    callback,
)
from homeassistant.helpers.event import async_call_later, async_track_state_change_event

from ...core.holds.device import MovePlayer
from ...core.holds.observing import ValueReport
from ...core.holds.pause import MediaItem, Playback, PlayerMove, PlayerReport
from ..entities import async_sibling, async_wait_for
from . import controls, mirrors, reported
from .kinds import async_kind_of
from .links import async_own_entity

# A line waits this long after a pause, so that its volume can be set first.
_PAUSE_SECONDS = 3
# Two clocks that are read one after the other agree this closely.
_ROUNDING = 0.001
# What a poll has shown is trusted for this long.
_FRESH_SECONDS = 1
_RELOADS = {
    PlayerMove.RELOAD: Playback.PLAYING,
    PlayerMove.RELOAD_PAUSED: Playback.PAUSED,
}


class _Sounding(NamedTuple):
    """A line under way, and the real volume if the line has borrowed that."""

    was_silent: bool
    real_volume: ValueReport | None


class Players:
    """Knows where our own speech is sounding, which no player's state says."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        # Times are the event loop's, which no setting of the clock can move.
        # These three are kept by the speaker's own entity, whichever one is spoken to.
        self._speaking: dict[str, _Sounding] = {}
        self._spoke_at: dict[str, float] = {}
        self._pausing_until: dict[str, float] = {}
        # What a player has been given back and does not show yet, and since when.
        self._reloaded: dict[str, tuple[PlayerReport, float]] = {}
        self._resumed_at: dict[str, float] = {}
        self._fresh_until: dict[str, float] = {}
        self._about_to_speak: set[str] = set()

    @contextmanager
    def about_to_speak(self, own: str) -> Iterator[None]:
        """Let a player that is off be given its volume, since a line will wake it."""
        self._about_to_speak.add(own)
        try:
            yield
        finally:
            self._about_to_speak.discard(own)

    @contextmanager
    def speaking(
        self, own: str, volume: float | None, *, borrowing_volume: bool
    ) -> Iterator[None]:
        """Note that a line sounds on a speaker."""
        real = reported.async_volume(self._hass, own) if borrowing_volume else None
        if real and volume is not None:
            mirrors.async_watch(self._hass, own, volume)
        self._speaking[own] = _Sounding(not self.async_is_playing(own), real)
        self._reloaded.pop(own, None)
        try:
            yield
        finally:
            del self._speaking[own]
            self._spoke_at[own] = self._hass.loop.time()

    async def async_operate(self, entity_id: str, order: MovePlayer) -> None:
        """Refresh it, pause it, resume it, or load what speech wiped."""
        hass, asked_at = self._hass, self._hass.loop.time()
        if order.move is PlayerMove.REFRESH:
            await controls.async_refresh(hass, entity_id)
            self._fresh_until[entity_id] = hass.loop.time() + _FRESH_SECONDS
            return
        if order.move in _RELOADS and order.item:
            await self._async_reload(entity_id, order, order.item)
            return
        await controls.async_move(hass, entity_id, order)
        if order.move is PlayerMove.PLAY:
            self._resumed_at[entity_id] = asked_at
        elif order.move is PlayerMove.PAUSE:
            own = async_own_entity(hass, entity_id)
            self._pausing_until[own] = hass.loop.time() + _PAUSE_SECONDS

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
        report = self.async_report(entity_id)
        if report.irreplaceable:
            return False
        if report.playback is Playback.PLAYING:
            # Speech that is not ours is someone's message.
            return report.only_speech and self._async_may_be_speaking(entity_id)
        return report.playback is not Playback.PAUSED or report.only_speech

    @callback
    def async_is_playing(self, entity_id: str) -> bool:
        """Whether it is playing something other than speech."""
        return self.async_report(entity_id).plays_music

    @callback
    def async_volume(self, entity_id: str, assumed: float | None) -> ValueReport:
        """Return its volume, leaving out what a line has made of it for a moment."""
        line = self._speaking.get(entity_id)
        real = line.real_volume if line else None
        if entity_id in self._about_to_speak:
            real = reported.async_volume_on_waking(self._hass, entity_id)
        return real or reported.async_volume(self._hass, entity_id, assumed)

    @callback
    def async_report(self, entity_id: str) -> PlayerReport:
        """Return what it is playing."""
        if (state := self._hass.states.get(entity_id)) is None:
            return PlayerReport(Playback.GONE)
        kind, playback = async_kind_of(self._hass, entity_id), self._playback(state)
        content_id, in_app = reported.content_of(state), kind.runs_app(state)
        is_speech = reported.is_speech(content_id) and not in_app
        behind = playback is not Playback.GONE and (is_speech or not content_id)
        if behind and not in_app and (reloaded := self._reloaded.get(entity_id)):
            expected, since = reloaded
            if self._is_recent(entity_id, since):
                return expected
        own = async_own_entity(self._hass, entity_id)
        line = self._speaking.get(own)
        only_speech = is_speech or bool(line and line.was_silent)
        unnamed = playback in (Playback.PLAYING, Playback.PAUSED) and not content_id
        return PlayerReport(
            playback,
            item=reported.item_of(state, kind),
            irreplaceable=in_app or (unnamed and not self._may_be_ours(state)),
            speaking=is_speech or self._async_may_be_speaking(own),
            only_speech=only_speech,
            just_resumed=self._is_recent(entity_id, self._resumed_at.get(entity_id)),
            volume_is_borrowed=bool(line and line.real_volume),
            is_stale=kind.is_polled
            and playback is not Playback.GONE
            and self._fresh_until.get(entity_id, -inf) <= self._hass.loop.time(),
        )

    def _playback(self, state: State) -> Playback:
        playback = reported.playback_of(state)
        kind = async_kind_of(self._hass, state.entity_id)
        if playback is Playback.IDLE and kind.resumes_from_idle:
            playback = Playback.PAUSED
        resumed_at = self._resumed_at.get(state.entity_id, -inf)
        # A player that has reported nothing since is playing by now.
        unreported = (
            self._is_recent(state.entity_id, resumed_at)
            and self._changed_at(state) < resumed_at - _ROUNDING
        )
        return (
            Playback.PLAYING if playback is Playback.PAUSED and unreported else playback
        )

    def _may_be_ours(self, state: State) -> bool:
        """Whether media with no id may be what our last line left behind."""
        player = state.entity_id
        moment = self._changed_at(state) if state.state == "paused" else None
        return player in self._speaking or self._is_recent(
            player, self._spoke_at.get(player), moment
        )

    async def _async_reload(
        self, entity_id: str, order: MovePlayer, item: MediaItem
    ) -> None:
        """Take the item to be loaded, until the player shows it or should have."""
        hass, expected = self._hass, PlayerReport(_RELOADS[order.move], item)

        @callback
        def believe_it(event: Event[EventStateChangedData]) -> None:
            if (state := event.data["new_state"]) and (
                reported.playback_of(state) is expected.playback
                and reported.content_of(state) == item.content_id
            ):
                self._reloaded.pop(entity_id, None)

        self._reloaded[entity_id] = expected, hass.loop.time()
        unwatch = async_track_state_change_event(hass, entity_id, believe_it)
        try:
            await controls.async_move(hass, entity_id, order)
        finally:
            if entity_id in self._reloaded:
                self._reloaded[entity_id] = expected, hass.loop.time()
            job = HassJob(callback(lambda _now: unwatch()), cancel_on_shutdown=True)
            async_call_later(hass, async_kind_of(hass, entity_id).report_lag, job)

    def _async_may_be_speaking(self, own: str) -> bool:
        if own in self._speaking or self._is_recent(own, self._spoke_at.get(own)):
            return True
        # Assist's replies play through a satellite's player too.
        satellite = async_sibling(self._hass, own, Platform.ASSIST_SATELLITE)
        state = self._hass.states.get(satellite) if satellite else None
        return state is not None and (
            state.state != "idle" or self._is_recent(own, self._changed_at(state))
        )

    def _is_recent(
        self, player: str, moment: float | None, at: float | None = None
    ) -> bool:
        """Whether a player may still be reporting what happened at a moment."""
        now = self._hass.loop.time() if at is None else at
        lag = async_kind_of(self._hass, player).report_lag
        return moment is not None and now < moment + lag

    def _changed_at(self, state: State) -> float:
        age = time.time() - state.last_changed_timestamp
        return self._hass.loop.time() - age
