"""When one person's routines take their holds, and when they let go."""

from collections.abc import Callable, Iterable
import logging

from homeassistant.const import Platform
from homeassistant.core import CALLBACK_TYPE, HassJob, callback
from homeassistant.helpers.debounce import Debouncer
from homeassistant.helpers.event import async_call_later

from ..core.effects import Purpose, PutBack, ReleaseHolds, TakeHolds
from ..core.lines import Bystander
from .groups import async_track_members
from .household import Household
from .housemates import Housemates
from .ledger import holding
from .ledger.owners import owner_of
from .rooms import async_track_rooms
from .speakers import links
from .speakers.speaker import Speaker
from .speech.queue import QueuedSay

_LOGGER = logging.getLogger(__name__)

# How long the room's music waits for a closing line, or for the other people to load.
_WAIT_SECONDS = 10


class RoutineHolds:
    """Its methods return the entities that they concern."""

    def __init__(
        self,
        household: Household,
        housemates: Housemates,
        run: Callable[[list[TakeHolds]], object],
    ) -> None:
        self._hass = household.hass
        self._household = household
        self._ledger = household.ledger
        self._housemates = housemates
        self._run = run
        self._following: dict[Purpose, list[CALLBACK_TYPE]] = {}

    @callback
    def async_take(self, take: TakeHolds) -> Iterable[str]:
        """Take a routine's holds, and follow the devices that come and go."""
        household, housemates = self._household, self._housemates
        router, speaker = household.speech.router, None
        route = router.async_route(housemates, take)
        if route and route.speaker.can_speak and not router.async_spares_media(route):
            speaker = route.speaker
        claims = holding.async_claims(
            housemates, take, speaker, household.players.async_is_playing
        )
        owner = owner_of(housemates.entry_id, take.purpose, take.run)
        if take.resumed and take.players:
            for entity_id in household.storage.async_held_by(owner):
                claims.pop(entity_id, None)
        self._ledger.async_take(owner, claims)
        if take.resumed:
            # Only what is known to be another's: the rest may just not have loaded.
            spared = holding.async_spared(housemates, take)
            spared -= {housemates.settings.talkback_device}
            self._async_withdraw(owner, spared.__contains__)
        elif take.purpose is Purpose.REST:
            self._async_withdraw(owner, lambda each: each not in claims)
        self.async_unfollow(take.purpose)
        self._following[take.purpose] = self._async_follow(take)
        return claims

    @callback
    def async_release(
        self, release: ReleaseHolds, closing: QueuedSay | None
    ) -> list[str]:
        """Put lights back at once, and players when music would disturb nobody."""
        housemates, ledger = self._housemates, self._ledger
        owner = owner_of(housemates.entry_id, release.purpose, release.run)
        self.async_unfollow(release.purpose)
        speech = self._household.speech
        route = speech.router.async_route(housemates, closing.say) if closing else None
        speaker = route.speaker if route else None
        touched: list[str] = []

        def put_back(only: Callable[[str], bool] | None) -> None:
            paused = self._stays_paused(release, closing, speaker)
            manner = PutBack.LEAVE_PAUSED if paused else release.manner
            touched.extend(ledger.async_release(owner, manner, only))

        def put_back_later(only: Callable[[str], bool] | None) -> CALLBACK_TYPE:
            put_back(lambda each: not each.startswith(Platform.MEDIA_PLAYER))
            job = HassJob(callback(lambda _: put_back(only)), cancel_on_shutdown=True)
            return async_call_later(self._hass, _WAIT_SECONDS, job)

        resumes = release.manner is PutBack.FULLY
        if closing:
            if resumes and not self._stays_paused(release, closing, speaker):
                self._async_note_ending(owner)
            own = speaker.own_entity if speaker else None
            speaking = links.async_entities_of(self._hass, own) if own else []
            stop_waiting = put_back_later(lambda each: each not in speaking)

            def finish() -> None:
                stop_waiting()
                put_back(lambda _each: True)

            closing.on_done = finish
            speech.async_say(route, closing)
        elif resumes and release.taken and not housemates.have_loaded:
            # Just after a start, the others have yet to tell of their calls.
            put_back_later(None)
        else:
            put_back(None)
        return touched

    @callback
    def async_unfollow(self, *purposes: Purpose) -> None:
        """Stop following groups and new devices."""
        for purpose in purposes:
            for unfollow in self._following.pop(purpose, ()):
                unfollow()

    def _stays_paused(
        self, release: ReleaseHolds, closing: QueuedSay | None, speaker: Speaker | None
    ) -> bool:
        """Whether music stays off for the sake of a call, or of what cut a line off."""
        housemates, taken = self._housemates, release.taken
        return bool(
            (closing and closing.cancelled)
            or (speaker and Bystander.CALL in housemates.bystanders(speaker))
            or (taken and housemates.another_is_on_call(taken.speaker, taken.area))
        )

    def _async_note_ending(self, owner: str) -> None:
        """Note that its music is to resume, should a restart come first."""
        storage, now = self._household.storage, self._household.clock.async_now()
        for entity_id in storage.async_held_by(owner):
            device = storage.async_device(entity_id)
            if device.pause and owner in device.pause.holders:
                pause = device.pause._replace(ending_at=now)
                storage.async_set_device(entity_id, device._replace(pause=pause))

    def _async_withdraw(self, owner: str, has_left: Callable[[str], bool]) -> None:
        """Release what a sick day has left behind. No music gets louder for it."""
        left = list(filter(has_left, self._household.storage.async_held_by(owner)))
        for manner, domain in (
            (PutBack.FULLY, Platform.LIGHT),
            (PutBack.GENTLY, Platform.MEDIA_PLAYER),
        ):
            these = {each for each in left if each.startswith(domain)}
            self._ledger.async_release(owner, manner, these.__contains__)

    def _async_follow(self, take: TakeHolds) -> list[CALLBACK_TYPE]:
        hass, switches = self._hass, self._housemates.settings.quiet_switches
        if take.purpose is Purpose.QUIET and switches:
            return [async_track_members(hass, switches, lambda: self._run([take]))]
        if take.purpose is not Purpose.REST:
            return []
        again = callback(lambda: self._run([take._replace(resumed=True)]))
        # An integration that loads adds all its entities at once.
        soon = Debouncer(hass, _LOGGER, cooldown=1, immediate=False, function=again)
        return [async_track_rooms(hass, soon.async_schedule_call), soon.async_shutdown]
