"""A queue of lines for each speaker, so that none cuts another off."""

import asyncio
from collections import Counter, deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
import logging

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback

from ...core.effects import Hush, Say
from ...core.holds.claims import line_volume
from ...core.lines import UNASKED
from ...core.phrasebook import Phrasebooks
from ...core.settings import Settings
from .. import issues
from ..ledger.holding import owner_of
from ..ledger.ledger import Ledger
from ..rooms import Room
from ..speakers.players import Players
from ..speakers.speaker import Clip, Speaker
from .calls import async_would_hear
from .engines import VoiceSetting
from .voices import PendingClip, Synthesiser

_LOGGER = logging.getLogger(__name__)

_TOO_LATE_SECONDS = 20
_FAILURES_BEFORE_REPAIR = 3


@dataclass(slots=True, kw_only=True)
class QueuedSay:
    """A `Say`, and what is needed to speak it.

    `on_outcome` learns whether it began to play. `on_done` is called when the
    speaker is silent again, with whether the request was hushed.
    """

    say: Say
    reader: VoiceSetting
    room: Room
    may_overwrite: bool
    on_outcome: Callable[[bool], None]
    on_done: Callable[[bool], None]

    hushed: bool = False
    too_late_at: float = 0
    clips: list[PendingClip] = field(default_factory=list)
    waiting: asyncio.Timeout | None = None


class Speech:
    """Speaks for everyone in the home, who may share a speaker."""

    def __init__(
        self,
        hass: HomeAssistant,
        phrasebooks: Phrasebooks,
        ledger: Ledger,
        players: Players,
    ) -> None:
        self._hass = hass
        self._ledger = ledger
        self._players = players
        self.voices = Synthesiser(hass, phrasebooks)
        # The people who are at home and on a call, by entry id.
        self.callers: dict[str, Settings | None] = {}
        self._queues: dict[str, deque[tuple[Speaker, QueuedSay]]] = {}
        self._failures = Counter[str]()

    @callback
    def async_say(self, request: QueuedSay) -> None:
        """Queue a request."""
        say = request.say
        if say.speaker is None:
            request.on_outcome(False)  # noqa: FBT003 - a callback takes no keywords
            request.on_done(request.hushed)
            return
        request.too_late_at = self._hass.loop.time() + _TOO_LATE_SECONDS
        speaker = Speaker.async_find(self._hass, say.speaker)
        if not say.reply and self._async_may_speak(speaker, request):
            clips = (self.voices.async_clip(request.reader, line) for line in say.lines)
            request.clips = [clip for clip in clips if clip]
        key = speaker.outlet
        if queue := self._queues.get(key):
            queue.append((speaker, request))
            return
        self._queues[key] = deque([(speaker, request)])
        self._hass.async_create_background_task(
            self._async_drain(key), f"respite speech {key}"
        )

    @callback
    def async_hush(self, entry_id: str, hush: Hush | None = None) -> None:
        """Cancel a person's lines, or some of them. One that is playing plays on."""
        for queue in self._queues.values():
            for _, request in queue:
                say = request.say
                if request.reader.entry.entry_id == entry_id and (
                    hush is None
                    or (hush.purpose is say.purpose and hush.run in (None, say.run))
                ):
                    request.hushed = True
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
                speaker, request = queue[0]
                if request.say.reply:
                    await self._async_wait_for_reply(speaker, request)
                elif request.say.lines:
                    await self._async_speak(speaker, request)
                request.on_done(request.hushed)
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

    async def _async_speak(self, speaker: Speaker, request: QueuedSay) -> None:
        heard = False
        for pending in request.clips:
            if (clip := await self._async_get_ready(speaker, request, pending)) is None:
                continue
            self._players.async_begin_speech(speaker.outlet)
            try:
                seconds_left = await self._async_play(speaker, request, clip)
                if seconds_left is None:
                    break
                if not heard:
                    heard = True
                    request.on_outcome(heard)
                await asyncio.sleep(seconds_left)
                if speaker.async_notice_lost_media(clip):
                    await self._async_overwrite(speaker, request)
            finally:
                self._players.async_end_speech(speaker.outlet)
            # The second language is on time if it follows the first.
            request.too_late_at = self._hass.loop.time() + _TOO_LATE_SECONDS
        if not heard:
            request.on_outcome(heard)

    async def _async_get_ready(
        self, speaker: Speaker, request: QueuedSay, pending: PendingClip
    ) -> Clip | None:
        """Return the clip once it can be played, or None if it should not be."""
        if request.hushed or self._hass.loop.time() >= request.too_late_at:
            return None
        try:
            async with asyncio.timeout_at(request.too_late_at) as request.waiting:
                if (clip := await asyncio.shield(pending)) is None:
                    self._async_count_failure(speaker, request)
                    return None
                await self._ledger.async_told([speaker.outlet])
                await speaker.async_wait_until_ready()
        except TimeoutError:
            if not request.hushed and (not pending.done() or speaker.is_busy):
                self._async_count_failure(speaker, request)
            return None
        finally:
            request.waiting = None
        if not self._async_may_speak(speaker, request):
            return None
        if not speaker.can_announce:
            await self._async_overwrite(speaker, request)
        return None if request.hushed else clip

    async def _async_overwrite(self, speaker: Speaker, request: QueuedSay) -> None:
        # A hushed run may have released its holds, and nobody would release this one.
        if request.may_overwrite and not request.hushed:
            say = request.say
            owner = owner_of(request.reader.entry.entry_id, say.purpose, say.run)
            await self._ledger.async_overwrite(speaker.entity_id, owner)

    async def _async_play(
        self, speaker: Speaker, request: QueuedSay, clip: Clip
    ) -> float | None:
        try:
            left = await speaker.async_play(clip, self._async_volume(speaker, request))
        except Exception as err:  # noqa: BLE001 - a player may raise anything
            _LOGGER.warning("%s could not speak: %r", speaker.entity_id, err)
            self._async_count_failure(speaker, request)
            return None
        self.async_clear_failures(request.reader.entry)
        return left

    def _async_may_speak(self, speaker: Speaker, request: QueuedSay) -> bool:
        if not speaker.is_available:
            if request.say.lines and self._hass.is_running:
                self._async_count_failure(speaker, request)
            return False
        volume = self._async_volume(speaker, request)
        callers = filter(None, self.callers.values())
        if (
            speaker.is_muted
            or (speaker.volume if volume is None else volume) == 0
            or speaker.async_would_broadcast(request.room)
            or (request.say.purpose in UNASKED and async_would_hear(callers, speaker))
        ):
            return False
        if speaker.can_announce or request.may_overwrite:
            return True
        giving_back = self._ledger.async_is_giving_back(speaker.entity_id)
        return not giving_back and self._players.async_is_free(speaker.entity_id)

    def _async_volume(self, speaker: Speaker, request: QueuedSay) -> float | None:
        """Return the line's volume, or None for the speaker's own."""
        cap = self._ledger.async_volume_limit(speaker.outlet)
        return line_volume(request.say, speaker.volume, cap)

    def _async_count_failure(self, speaker: Speaker, request: QueuedSay) -> None:
        entry = request.reader.entry
        self._failures[entry.entry_id] += 1
        if self._failures[entry.entry_id] >= _FAILURES_BEFORE_REPAIR:
            issues.async_raise(
                self._hass, "speech_failing", entry, speaker=speaker.entity_id
            )
