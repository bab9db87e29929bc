"""Carries out one person's effects. Nothing here waits."""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import replace
import logging

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import Platform
from homeassistant.core import CALLBACK_TYPE, HassJob, HomeAssistant, callback
from homeassistant.helpers.debounce import Debouncer
from homeassistant.helpers.event import async_call_later

from ..core import effects as do
from ..core.effects import Effect, Outcome, Purpose, PutBack, Say
from ..core.lines import Bystander
from . import events
from .groups import async_track_members
from .household import HOUSEHOLD
from .housemates import Housemates
from .ledger import holding
from .ledger.holding import owner_of
from .rooms import async_track_rooms
from .speakers import links
from .speech.engines import VoiceSetting
from .speech.queue import QueuedSay
from .speech.routing import Route

_LOGGER = logging.getLogger(__name__)

# How long the room's music waits for a closing line.
_CLOSING_SECONDS = 10
# How long it waits for the other people to load.
_LOADING_SECONDS = 10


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
        self._settings = housemates.settings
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
        """Stop following groups and new devices."""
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
                speech.async_say(self._async_route(effect), self._async_request(effect))
            case do.PrepareLines(say):
                speech.async_prepare(self._async_route(say), say, self._async_reader())
            case do.CancelSpeech():
                speech.async_cancel(entry.entry_id, effect)
            case do.Notify():
                self._phone.async_notify(effect, self._on_outcome)
            case do.Dismiss(purpose):
                self._phone.async_dismiss(purpose)
            case do.FireEvent():
                events.async_fire(hass, entry.entry_id, effect)
            case do.SaveProfile(profile):
                options = {**entry.options, "profile": profile.value}
                hass.config_entries.async_update_entry(entry, options=options)
        return ()

    def _async_take(self, take: do.TakeHolds) -> Iterable[str]:
        household, ledger, speaker = self._household, self._household.ledger, None
        route = self._async_route(take)
        if (
            route
            and route.speaker.can_speak
            and not household.speech.router.async_spares_media(route)
        ):
            speaker = route.speaker
        claims = holding.async_claims(
            self._housemates, take, speaker, household.players.async_is_playing
        )
        owner = owner_of(self._entry.entry_id, take.purpose, take.run)
        if take.resumed:
            claims = {
                k: c for k, c in claims.items() if not ledger.async_holds(owner, k)
            }
        ledger.async_take(owner, claims)
        if take.resumed:
            # Only what is known to be another's: the rest may just not have loaded.
            spared = holding.async_spared(self._housemates, take)
            ledger.async_withdraw(
                owner, (spared - {self._settings.talkback_device}).__contains__
            )
        elif take.purpose is Purpose.REST:
            ledger.async_withdraw(owner, lambda each: each not in claims)
        self._following.pop(take.purpose, lambda: None)()
        if unfollow := self._async_follow(take):
            self._following[take.purpose] = unfollow
        return claims

    def _async_follow(self, take: do.TakeHolds) -> CALLBACK_TYPE | None:
        """Hold the devices that turn up later, and let go of those that leave."""
        hass, switches = self._hass, self._settings.quiet_switches
        if take.purpose is Purpose.QUIET and switches:
            return async_track_members(hass, switches, lambda: self.async_run([take]))
        if take.purpose is not Purpose.REST:
            return None
        # An integration that loads adds all its entities at once.
        again = Debouncer(
            hass,
            _LOGGER,
            cooldown=1,
            immediate=False,
            function=callback(lambda: self.async_run([replace(take, resumed=True)])),
        )
        untrack = async_track_rooms(hass, again.async_schedule_call)

        def unfollow() -> None:
            untrack()
            again.async_shutdown()

        return unfollow

    def _async_release(self, release: do.ReleaseHolds) -> list[str]:
        """Put lights back at once, and players once the closing line is said."""
        hass, ledger = self._hass, self._household.ledger
        owner = owner_of(self._entry.entry_id, release.purpose, release.run)
        self._following.pop(release.purpose, lambda: None)()
        if release.after is None:
            return self._async_release_in_silence(owner, release)
        route, closing = (
            self._async_route(release.after),
            self._async_request(release.after),
        )
        speaking = links.async_entities_of(hass, route.speaker.outlet) if route else []
        touched: list[str] = []

        def put_back(only: Callable[[str], bool]) -> None:
            # Whatever silenced the closing line wants the music to stay off too.
            in_call = route and Bystander.CALL & self._housemates.bystanders(
                route.speaker
            )
            silenced = closing.cancelled or in_call
            manner = PutBack.LEAVE_PAUSED if silenced else self._manner(release)
            touched.extend(ledger.async_release(owner, manner, only))

        def finish() -> None:
            stop_waiting()
            put_back(lambda _each: True)

        if release.manner is PutBack.FULLY:
            ledger.async_note_ending(owner)
        put_back(lambda each: not each.startswith(Platform.MEDIA_PLAYER))
        the_others = callback(lambda _now: put_back(lambda each: each not in speaking))
        stop_waiting = async_call_later(
            hass, _CLOSING_SECONDS, HassJob(the_others, cancel_on_shutdown=True)
        )
        closing.on_done = finish
        self._household.speech.async_say(route, closing)
        return touched

    def _async_release_in_silence(
        self, owner: str, release: do.ReleaseHolds
    ) -> list[str]:
        """Put all back, but after a start let the others tell of their calls first."""
        ledger = self._household.ledger
        resumes = release.taken and release.manner is PutBack.FULLY
        if not resumes or self._housemates.have_loaded:
            return ledger.async_release(owner, release.manner)

        @callback
        def later(_now: object) -> None:
            ledger.async_release(owner, self._manner(release))

        async_call_later(
            self._hass, _LOADING_SECONDS, HassJob(later, cancel_on_shutdown=True)
        )
        return ledger.async_release(
            owner, only=lambda each: not each.startswith(Platform.MEDIA_PLAYER)
        )

    def _manner(self, release: do.ReleaseHolds) -> PutBack:
        taken = release.taken
        in_call = taken and self._housemates.another_is_on_call(
            taken.speaker, taken.area
        )
        return PutBack.LEAVE_PAUSED if in_call else release.manner

    def _async_route(self, request: Say | do.TakeHolds) -> Route | None:
        return self._household.speech.router.async_route(self._housemates, request)

    def _async_request(self, say: Say) -> QueuedSay:
        return QueuedSay(
            say=say, reader=self._async_reader(), on_outcome=self._on_outcome
        )

    def _async_reader(self) -> VoiceSetting:
        entry = self._entry
        resting = self._household.async_routines(entry.entry_id).rest is not None
        return VoiceSetting(entry, self._settings.tts, resting=resting)
