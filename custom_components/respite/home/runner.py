"""Carries out one person's effects. Nothing here waits."""

from collections import deque
from collections.abc import Callable, Iterable
from functools import partial

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback

from ..core import effects as do
from ..core.effects import Effect, Outcome, Purpose, Say
from ..core.lines import LINES, Fallback, Priority
from . import events
from .holds import RoutineHolds
from .household import HOUSEHOLD
from .housemates import Housemates
from .speech.engines import VoiceSetting
from .speech.queue import QueuedSay
from .speech.routing import Route


class EffectRunner:
    """Hands each effect to the part of the home that it concerns."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry,
        housemates: Housemates,
        on_outcome: Callable[[Outcome], None],
    ) -> None:
        self._hass = hass
        self._entry = entry
        self._housemates = housemates
        self._on_outcome = on_outcome
        self._household = hass.data[HOUSEHOLD]
        self._phone = self._household.async_phone(entry)
        self._browsers = self._household.browsers[entry.entry_id]
        self._pending = deque[Effect]()
        self._running = False
        self._holds = RoutineHolds(self._household, housemates, self.async_run)
        self._household.speech.async_clear_failures(entry)

    @callback
    def async_run(self, effects: Iterable[Effect]) -> list[str]:
        """Carry effects out, and return the entities that they concern.

        An event may start an automation that gives a command at once. The
        effects of that command wait until these have been carried out.
        """
        self._pending.extend(effects)
        if self._running:
            return []
        self._running = True
        touched: list[str] = []
        try:
            while self._pending:
                touched += self._async_carry_out(self._pending.popleft())
        finally:
            self._running = False
        return touched

    @callback
    def async_stop(self) -> None:
        """Stop following groups and new devices."""
        self._holds.async_unfollow(*Purpose)

    def _async_carry_out(self, effect: Effect) -> Iterable[str]:
        hass, entry, speech = self._hass, self._entry, self._household.speech
        match effect:
            case do.TakeHolds():
                return self._holds.async_take(effect)
            case do.ReleaseHolds():
                closing = self._async_request(effect.after) if effect.after else None
                return self._holds.async_release(effect, closing)
            case Say():
                speech.async_say(self._async_route(effect), self._async_request(effect))
            case do.PrepareLines(say):
                speech.async_prepare(self._async_route(say), say, self._async_reader())
            case do.CancelSpeech():
                speech.async_cancel(entry.entry_id, effect)
                self._browsers.async_cancel(effect)
            case do.Notify():
                self._async_notify(effect)
            case do.Dismiss(purpose, phone):
                self._phone.async_dismiss(purpose, phone)
            case do.FireEvent():
                events.async_fire(hass, entry.entry_id, effect)
            case do.SaveOption(key, value):
                options = {**entry.options, key: value}
                hass.config_entries.async_update_entry(entry, options=options)
        return ()

    def _async_notify(self, notice: do.Notify) -> None:
        """Write in the browser that is at the desk, ahead of the phone."""
        kind = LINES[notice.purpose]
        # A work laptop's screen may be shared or watched.
        may_show = notice.to_phone and kind.fallback is not Fallback.PRIVATELY
        if may_show and self._browsers.async_notify(notice):
            if not kind.stacks:
                self._phone.async_note_shown_elsewhere(notice.purpose)
                return
            notice = notice._replace(to_phone=kind.priority is Priority.URGENT)
        self._phone.async_notify(notice, self._on_outcome)

    def _async_say_elsewhere(self, say: Say) -> bool:
        """Return whether it was heard. A phone never tells if it spoke."""
        if say.reply or not say.lines:
            return False
        engine, voices = self._housemates.settings.tts, self._household.speech.voices
        url_of = partial(voices.async_url, engine)
        if say.in_browser and self._browsers.async_say(say, url_of):
            return True
        if say.on_phone:
            self._phone.async_say(say.lines)
        return False

    def _async_route(self, say: Say) -> Route | None:
        return self._household.speech.router.async_route(self._housemates, say)

    def _async_request(self, say: Say) -> QueuedSay:
        return QueuedSay(
            say=say,
            reader=self._async_reader(),
            say_elsewhere=self._async_say_elsewhere,
            on_outcome=self._on_outcome,
        )

    def _async_reader(self) -> VoiceSetting:
        entry = self._entry
        resting = (
            self._household.storage.async_routines(entry.entry_id).rest is not None
        )
        return VoiceSetting(entry, self._housemates.settings.tts, resting=resting)
