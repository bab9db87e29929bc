"""A queue of lines for each speaker, so that none cuts another off."""

import asyncio
from collections import Counter, deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
import logging

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_send

from ...const import SIGNAL_ANSWER
from ...core.effects import CancelSpeech, Say, SayOutcome
from ...core.phrasebook import Phrasebooks
from .. import issues
from ..errors import contained
from ..ledger.holding import async_claims_for_line
from ..ledger.owners import owner_of
from ..ledger.speakers import HeldSpeakers
from ..speakers.players import Players
from ..speakers.speaker import Speaker
from . import playing
from .asking import Question
from .engines import VoiceSetting
from .routing import Route, Router
from .voices import Clip, PendingClip, Synthesiser

_LOGGER = logging.getLogger(__name__)

_TOO_LATE_SECONDS = 20
_QUESTION_LATE_SECONDS = 3
_FAILURES_BEFORE_REPAIR = 3


@dataclass(slots=True, kw_only=True, repr=False, eq=False)
class QueuedSay:
    """A `Say`, and what is needed to speak it.

    `say_elsewhere` is given what the speaker cannot say. `on_outcome` learns whether
    it began to play. `on_done` is called when the speaker is silent again.
    """

    say: Say
    reader: VoiceSetting
    say_elsewhere: Callable[[Say], bool]
    on_outcome: Callable[[SayOutcome], None]
    on_done: Callable[[], None] = lambda: None

    cancelled: bool = False
    heard: bool = False
    too_late_at: float = 0
    clips: list[PendingClip] = field(default_factory=list)
    waiting: asyncio.Timeout | None = None
    question: tuple[Route, PendingClip] | None = None
    # It was cancelled, or another line waits. Either ends the wait for an answer.
    gives_way: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def owner(self) -> str:
        """The owner of the holds that it takes."""
        return owner_of(self.reader.entry.entry_id, self.say.purpose, self.say.run)


class Speech:
    """Speaks for everyone in the home, who may share a speaker."""

    def __init__(
        self,
        hass: HomeAssistant,
        phrasebooks: Phrasebooks,
        held: HeldSpeakers,
        players: Players,
    ) -> None:
        self._hass = hass
        self._held = held
        self._players = players
        self.voices = Synthesiser(hass, phrasebooks)
        self.router = Router(hass, held, players)
        self._queues: dict[str, deque[tuple[Route, QueuedSay]]] = {}
        self._failures = Counter[str]()

    @callback
    def async_prepare(
        self, route: Route | None, say: Say, reader: VoiceSetting
    ) -> None:
        """Synthesise lines ahead, if they are likely to be played."""
        if (
            route
            and route.speaker.kind.plays_clips
            and not self.router.async_spares_media(route)
        ):
            self.voices.async_prepare(reader, say.lines)

    @callback
    def async_say(self, route: Route | None, request: QueuedSay) -> None:
        """Queue a request."""
        say = request.say
        if route is None:
            self._async_give_up(request)
            request.on_done()
            return
        request.too_late_at = self._hass.loop.time() + _TOO_LATE_SECONDS
        if not say.reply and self._async_may_speak(route, request):
            clips = (
                self.voices.async_clip(request.reader, line, route.speaker)
                for line in say.lines
            )
            request.clips = [clip for clip in clips if clip]
            request.question = self._async_question(route, request)
        key = route.speaker.own_entity
        if queue := self._queues.get(key):
            queue[-1][1].gives_way.set()
            queue.append((route, request))
            return
        self._queues[key] = deque([(route, request)])
        self._hass.async_create_background_task(
            self._async_drain(key), f"respite speech {key}"
        )

    @callback
    def async_cancel(self, entry_id: str, cancel: CancelSpeech | None = None) -> None:
        """Cancel a person's lines, or some of them. One that is playing plays on."""
        for queue in self._queues.values():
            for _, request in queue:
                say = request.say
                if request.reader.entry.entry_id == entry_id and (
                    cancel is None
                    or (cancel.purpose is say.purpose and cancel.run in (None, say.run))
                ):
                    request.cancelled = True
                    request.gives_way.set()
                    if request.waiting and not request.waiting.expired():
                        request.waiting.reschedule(self._hass.loop.time())

    @callback
    def async_clear_failures(self, entry: ConfigEntry) -> None:
        """Judge a person's speech anew."""
        if self._failures.pop(entry.entry_id, None):
            issues.async_clear(self._hass, "speech_failing", entry)

    async def _async_drain(self, key: str) -> None:
        queue = self._queues[key]
        try:
            while queue:
                route, request = queue[0]
                if request.say.reply:
                    await self._async_wait_for_reply(route.speaker, request)
                elif request.say.lines:
                    await self._async_speak(route, request)
                    if request.heard and request.question:
                        await self._async_ask(request, *request.question)
                request.on_done()
                queue.popleft()
        finally:
            del self._queues[key]

    async def _async_wait_for_reply(self, speaker: Speaker, request: QueuedSay) -> None:
        """Let Assist say the line."""
        if speaker.satellite is None:
            await asyncio.sleep(self.voices.estimate_seconds(request.say.lines[0]))
            return
        with suppress(TimeoutError):
            async with asyncio.timeout_at(request.too_late_at):
                await speaker.async_wait_until_idle()

    async def _async_speak(self, route: Route, request: QueuedSay) -> None:
        speaker = route.speaker
        try:
            for pending in request.clips:
                if clip := await self._async_get_ready(route, request, pending):
                    await self._async_play(route, request, clip)
                    # The second language is on time if it follows the first.
                    request.too_late_at = self._hass.loop.time() + _TOO_LATE_SECONDS
        except Exception as err:  # noqa: BLE001 - a player may raise anything
            # With a line that was sent as text, the error may quote it.
            cause = repr(err) if speaker.kind.plays_clips else type(err).__name__
            if not request.reader.resting:
                _LOGGER.warning("%s could not speak: %s", speaker.entity_id, cause)
            self._async_count_failure(speaker, request)
        if not request.heard:
            spared = speaker.can_speak and self.router.async_spares_media(route)
            self._async_give_up(request, spared_media=spared)

    def _async_question(
        self, route: Route, request: QueuedSay
    ) -> tuple[Route, PendingClip] | None:
        line = request.say.question
        if not (line and (asking := self.router.async_route_to_ask(route))):
            return None
        clip = self.voices.async_clip(request.reader, line, asking.speaker)
        return (asking, clip) if clip else None

    async def _async_ask(
        self, request: QueuedSay, route: Route, pending: PendingClip
    ) -> None:
        """Put the question, if nothing is in its way, and pass the answer on."""
        satellite = route.speaker
        await asyncio.wait([pending], timeout=_QUESTION_LATE_SECONDS)
        if (
            not pending.done()
            or pending.cancelled()
            or (clip := pending.result()) is None
            or request.gives_way.is_set()
            or satellite.is_busy
            or not satellite.is_available
            or not self.router.async_may_say(route, request.say)
        ):
            return
        own, question = satellite.own_entity, Question(satellite, clip)
        try:
            # Music that the question sets going is paused before the answer, not after.
            with (
                suppress(Exception),
                self._players.speaking(own, None, borrowing_volume=False),
            ):
                async with playing.kept_paused(satellite):
                    await question.async_wait_until_said()
            self._held.async_review(own)
            answer = await question.async_answer(unless=request.gives_way)
        finally:
            await question.async_close()
        if answer and not request.cancelled:
            entry_id = request.reader.entry.entry_id
            async_dispatcher_send(
                self._hass, SIGNAL_ANSWER, entry_id, satellite.entity_id, answer
            )

    def _async_give_up(self, request: QueuedSay, *, spared_media: bool = False) -> None:
        heard = not request.cancelled and request.say_elsewhere(request.say)
        request.on_outcome(SayOutcome(request.say, heard, spared_media and not heard))

    async def _async_get_ready(
        self, route: Route, request: QueuedSay, pending: PendingClip
    ) -> Clip | None:
        """Return the clip once it can be played, or None if it should not be."""
        speaker, seconds = route.speaker, request.too_late_at - self._hass.loop.time()
        if request.cancelled or seconds <= 0:
            return None
        try:
            async with contained(seconds) as request.waiting:
                if (clip := await asyncio.shield(pending)) is None:
                    self._async_count_failure(speaker, request)
                    return None
                await self._async_settle(route, request)
                await speaker.async_wait_until_ready()
        except TimeoutError:
            if not request.cancelled and (not pending.done() or speaker.is_busy):
                self._async_count_failure(speaker, request)
            return None
        finally:
            request.waiting = None
        if not self._async_may_speak(route, request):
            return None
        if self.router.async_is_too_loud(speaker, request.say):
            return None
        if not speaker.can_announce:
            await self._async_overwrite(route, request)
        return None if request.cancelled else clip

    async def _async_settle(self, route: Route, request: QueuedSay) -> None:
        """Let the speaker be paused, and bring it to the line's volume."""
        own, say = route.speaker.own_entity, request.say
        await self._held.async_settle(own)
        if not request.cancelled and self.router.async_may_speak(route, say.purpose):
            claims = async_claims_for_line(route.speaker, say)
            await self._held.async_hold_for_line(own, request.owner, claims)

    async def _async_play(self, route: Route, request: QueuedSay, clip: Clip) -> None:
        speaker = route.speaker
        volume = self.router.async_volume(speaker, request.say)
        borrows = speaker.kind.borrows_volume
        try:
            with self._players.speaking(
                speaker.own_entity, volume, borrowing_volume=borrows
            ):
                async with playing.kept_paused(speaker):
                    seconds_left = await playing.async_play(speaker, clip, volume)
                    if not request.reader.resting:
                        self.async_clear_failures(request.reader.entry)
                    if not request.heard:
                        request.heard = True
                        request.on_outcome(SayOutcome(request.say, heard=True))
                    await asyncio.sleep(seconds_left)
                if clip.sound and speaker.async_notice_lost_media(clip.sound.media_id):
                    await self._async_overwrite(route, request)
        finally:
            self._held.async_review(speaker.own_entity)

    async def _async_overwrite(self, route: Route, request: QueuedSay) -> None:
        # A cancelled run may have let go already, and nobody would release this hold.
        if request.cancelled or not route.may_replace:
            return
        # A wrapper brings its own music back.
        if not self.router.async_wrapper_in_use(route.speaker):
            await self._held.async_overwrite(route.speaker.own_entity, request.owner)

    def _async_may_speak(self, route: Route, request: QueuedSay) -> bool:
        speaker = route.speaker
        if not speaker.is_available:
            if request.say.lines and self._hass.is_running:
                self._async_count_failure(speaker, request)
            return False
        return self.router.async_may_say(route, request.say)

    def _async_count_failure(self, speaker: Speaker, request: QueuedSay) -> None:
        if request.reader.resting:
            return
        entry = request.reader.entry
        self._failures[entry.entry_id] += 1
        if self._failures[entry.entry_id] >= _FAILURES_BEFORE_REPAIR:
            issues.async_raise(
                self._hass, "speech_failing", entry, speaker=speaker.entity_id
            )
