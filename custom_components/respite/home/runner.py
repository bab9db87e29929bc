"""Carries out one person's effects. Nothing here waits."""

from collections import deque
from collections.abc import Callable, Iterable

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback

from ..core import effects as do
from ..core.effects import Effect, Purpose, PutBack, Say, SayOutcome
from ..core.lines import LINES
from ..core.settings import Settings
from . import events, rooms
from .groups import async_track_members
from .household import HOUSEHOLD
from .ledger import holding
from .ledger.holding import owner_of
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
        self._hass = hass
        self._entry = entry
        self._settings = settings
        self._on_outcome = on_outcome
        self._household = hass.data[HOUSEHOLD]
        self._phone = self._household.async_phone(entry)
        self._pending = deque[Effect]()
        self._running = False
        self._following: dict[Purpose, CALLBACK_TYPE] = {}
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
        """Stop following groups and calls."""
        self._household.speech.callers.pop(self._entry.entry_id, None)
        while self._following:
            self._following.popitem()[1]()

    def _async_carry_out(self, effect: Effect) -> Iterable[str]:
        hass, entry, speech = self._hass, self._entry, self._household.speech
        match effect:
            case do.TakeHolds():
                return self._async_take(effect)
            case do.ReleaseHolds():
                return self._async_release(effect)
            case Say():
                self._async_say(effect, lambda _hushed: None)
            case do.PrepareLines(lines):
                speech.voices.async_prepare(self._async_reader(), lines)
            case do.Hush():
                speech.async_hush(entry.entry_id, effect)
            case do.Notify():
                self._phone.async_notify(effect)
            case do.Dismiss(purpose):
                self._phone.async_dismiss(purpose)
            case do.FireEvent():
                events.async_fire(hass, entry.entry_id, effect)
            case do.SaveProfile(profile):
                options = {**entry.options, "profile": profile.value}
                hass.config_entries.async_update_entry(entry, options=options)
        return ()

    def _async_take(self, take: do.TakeHolds) -> Iterable[str]:
        hass, purpose = self._hass, take.purpose
        claims = holding.async_claims(hass, self._settings, take)
        owner = owner_of(self._entry.entry_id, purpose, take.run)
        self._household.ledger.async_take(owner, claims)
        named = holding.followed_groups(self._settings, purpose)
        if named and purpose not in self._following:
            self._following[purpose] = async_track_members(
                hass, named, lambda: self.async_run([take])
            )
        return claims

    def _async_release(self, release: do.ReleaseHolds) -> list[str]:
        ledger = self._household.ledger
        owner = owner_of(self._entry.entry_id, release.purpose, release.run)
        touched: list[str] = []
        self._following.pop(release.purpose, lambda: None)()

        def put_back(hushed: bool) -> None:
            # Whatever silenced the closing line wants the music to stay off too.
            manner = PutBack.LEAVE_PAUSED if hushed else release.manner
            touched.extend(ledger.async_release(owner, manner))

        if release.after:
            self._async_say(release.after, put_back)
        else:
            put_back(hushed=False)
        return touched

    def _async_say(self, say: Say, on_done: Callable[[bool], None]) -> None:
        hass, settings = self._hass, self._settings
        self._household.speech.async_say(
            QueuedSay(
                say=say,
                reader=self._async_reader(),
                room=rooms.async_room_of(hass, settings, speaker=say.speaker),
                may_overwrite=LINES[say.purpose].replaces_media
                and say.speaker not in holding.async_untouchable(hass, settings),
                on_outcome=lambda heard: self._on_outcome(SayOutcome(say, heard)),
                on_done=on_done,
            )
        )

    def _async_reader(self) -> VoiceSetting:
        entry = self._entry
        resting = self._household.async_routines(entry.entry_id).rest is not None
        return VoiceSetting(entry, self._settings.tts, slowly=resting)
