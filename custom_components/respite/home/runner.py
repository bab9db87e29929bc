"""Carries out one person's effects. Nothing here waits."""

from collections import deque
from collections.abc import Callable, Iterable

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback

from ..core.effects import (
    Dismiss,
    Effect,
    FireEvent,
    Hush,
    Notify,
    PrepareLines,
    Purpose,
    PutBack,
    ReleaseHolds,
    SaveProfile,
    Say,
    SayOutcome,
    TakeHolds,
)
from ..core.settings import Settings
from . import events, rooms
from .household import HOUSEHOLD
from .ledger import holding
from .ledger.holding import owner_of
from .notices.phone import Phone
from .speech.engines import VoiceSetting
from .speech.queue import QueuedSay


class EffectRunner:
    """Hands each effect to the part of the home that it concerns."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry,
        settings: Settings,
        on_outcome: Callable[[SayOutcome], None],
    ) -> None:
        """Run effects for that person."""
        self._hass = hass
        self._entry = entry
        self._settings = settings
        self._on_outcome = on_outcome
        self._household = hass.data[HOUSEHOLD]
        self._phone = Phone(hass, entry, settings.phone)
        self._pending = deque[Effect]()
        self._running = False
        self._household.speech.async_clear_repairs(entry.entry_id)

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
    def async_note_call(self, *, on_call: bool) -> None:
        """Keep everyone's unasked lines out of this person's call, while it lasts."""
        calls = self._household.speech.calls
        calls.async_note(self._entry.entry_id, self._settings, on_call=on_call)

    @callback
    def _async_carry_out(self, effect: Effect) -> Iterable[str]:
        hass, entry, speech = self._hass, self._entry, self._household.speech
        match effect:
            case TakeHolds():
                claims = holding.async_claims(hass, self._settings, effect)
                owner = owner_of(entry.entry_id, effect.purpose, effect.run)
                self._household.ledger.async_take(owner, claims)
                return claims
            case ReleaseHolds():
                return self._async_release(effect)
            case Say():
                self._async_say(effect, lambda _hushed: None)
            case PrepareLines(lines):
                speech.voices.async_prepare(self._async_reader(), lines)
            case Hush():
                speech.async_hush(entry.entry_id, effect)
            case Notify():
                self._phone.async_notify(effect)
            case Dismiss(purpose):
                self._phone.async_dismiss(purpose)
            case FireEvent():
                events.async_fire(hass, entry.entry_id, effect)
            case SaveProfile(profile):
                options = {**entry.options, "profile": profile.value}
                hass.config_entries.async_update_entry(entry, options=options)
        return ()

    @callback
    def _async_release(self, release: ReleaseHolds) -> list[str]:
        ledger = self._household.ledger
        owner = owner_of(self._entry.entry_id, release.purpose, release.run)
        touched: list[str] = []

        def put_back(hushed: bool) -> None:
            # Whatever silenced the closing line wants the music to stay off too.
            manner = PutBack.LEAVE_PAUSED if hushed else release.manner
            touched.extend(ledger.async_release(owner, manner))

        if release.after:
            self._async_say(release.after, put_back)
        else:
            put_back(hushed=False)
        return touched

    @callback
    def _async_say(self, say: Say, on_done: Callable[[bool], None]) -> None:
        hass, settings = self._hass, self._settings
        room = rooms.async_own_room(hass, settings, say.speaker)
        area = rooms.async_area_of(hass, say.speaker)
        if area and area not in room.areas:
            room = rooms.Room(frozenset({area}))
        self._household.speech.async_say(
            QueuedSay(
                say=say,
                reader=self._async_reader(),
                room=room,
                may_overwrite=say.purpose is Purpose.STRETCH
                and say.speaker not in holding.async_untouchable(hass, settings),
                on_outcome=lambda heard: self._on_outcome(SayOutcome(say, heard)),
                on_done=on_done,
            )
        )

    @callback
    def _async_reader(self) -> VoiceSetting:
        entry = self._entry
        resting = self._household.async_routines(entry.entry_id).rest is not None
        return VoiceSetting(
            entry.entry_id, entry.title, self._settings.tts, slowly=resting
        )
