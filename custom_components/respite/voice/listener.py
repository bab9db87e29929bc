"""Decides whether a sentence is ours.

It is, if all of these hold:

1. The grammar of a language that is tried reads it whole (`understanding/grammar.py`).
2. Someone whom it may be for has sentences switched on.
3. What it needs is running: a sick day for a follow-up, a routine for a bare word.
4. Assist has no meaning of its own for it.

Someone's own sentence trigger comes first, and then we are not asked at all.
"""

from collections import deque
from collections.abc import Sequence
from datetime import datetime, timedelta
from functools import lru_cache
import logging
import re
from typing import Final

from homeassistant.components.conversation import ConversationInput
from homeassistant.const import Platform
from homeassistant.core import Context, HomeAssistant
from homeassistant.util import dt as dt_util

from ..coach import Coach
from ..const import DOMAIN
from ..core.commands import SayReply, StopStretch
from ..core.phrasebook import Line
from ..core.specs import Permission
from ..dispatch.access import Caller
from ..dispatch.people import async_coaches
from ..home import rooms
from ..home.household import HOUSEHOLD
from ..home.unstable.assist import async_is_a_built_in_sentence, async_is_only_looked_up
from . import bare_words
from .answers import Inquiry, Responder
from .lexicon import Lexicon
from .understanding.requests import (
    BARE_WORDS,
    DURING_A_STRETCH,
    DURING_REST,
    Ask,
    Request,
)
from .understanding.spelling import is_asked, simplify
from .who import Origin, async_is_resting, async_origin, async_who

_LOGGER = logging.getLogger(__name__)

# No command is this long, and the limit bounds the work that any text can cause.
_LONGEST_SENTENCE: Final = 200
# Later than this, a bare word is more likely meant for something else.
_REST_IS_FRESH: Final = timedelta(hours=4)
_OFFER_IS_FRESH: Final = timedelta(minutes=1)
# With several people in a room, the meaning of a bare word that comes first here wins.
_PRECEDENCE: Final = (
    Ask.STOP_STRETCH,
    Ask.SKIP_CUE,
    Ask.AVOID_EXERCISE,
    Ask.PAUSE_STRETCH,
    Ask.RESUME_STRETCH,
    Ask.REPEAT_CUE,
    Ask.ACCEPT,
    Ask.STOP_REST,
    Ask.FINE,
    Ask.SNOOZE,
    Ask.READ_CALENDAR,
    Ask.DECLINE,
    Ask.START_STRETCH,
    Ask.LOG_BREAK,
    Ask.DISMISS_REMINDER,
)
# With no wake word, only what is about the reminder is obeyed.
_ANSWERS_A_QUESTION: Final = {
    Ask.START_STRETCH,
    Ask.LOG_BREAK,
    Ask.SNOOZE,
    Ask.DISMISS_REMINDER,
    Ask.REPEAT_CUE,
    Ask.STATE_MEETING,
}
# These leave a painful exercise behind, so a word of pain in them ends no stretch.
_HEEDS_PAIN: Final = {
    Ask.STOP_STRETCH,
    Ask.START_REST,
    Ask.RENEW_REST,
    Ask.SKIP_CUE,
    Ask.AVOID_EXERCISE,
}


class SentenceListener:
    """Takes the sentences that are ours, and leaves the others to Assist."""

    def __init__(
        self, hass: HomeAssistant, lexicon: Lexicon, responder: Responder
    ) -> None:
        self._hass = hass
        self._lexicon = lexicon
        self._responder = responder
        self._language_of = lru_cache(lexicon.phrasebooks.match)
        self._scripts = {
            language: re.compile(book.script)
            for language, book in lexicon.phrasebooks.items()
            if book.script
        }
        # Assist answers a repeated command from a cache, so we must be as quick.
        self._unread: deque[int] = deque(maxlen=128)

    async def async_wants(self, heard: ConversationInput) -> bool:
        """Whether the sentence is ours, and would mean nothing else without us."""
        try:
            read = await self._async_read(heard)
            claim = read and self._async_claim(read)
            ask = claim and claim.request.ask
            if ask not in _HEEDS_PAIN:
                named = read.named if read else frozenset()
                halted = await self._async_halt(heard, named, is_ours=bool(claim))
                # "My back hurts, let's stretch" must not begin another.
                if halted and ask in {Ask.START_STRETCH, *DURING_A_STRETCH}:
                    return False
            if not (read and claim):
                return False
            # "Stop" is built in too, and its precedence is settled by then.
            # So is "resume", which would start the music that the stretch has paused.
            if read.request.ask is Ask.STOP or claim.request.ask is Ask.RESUME_STRETCH:
                return True
            return not await self._async_is_assists(heard, claim)
        except Exception as err:  # noqa: BLE001 - its text could hold the words heard
            _LOGGER.warning("A sentence could not be read: %s", type(err).__name__)
            return False

    async def _async_is_assists(self, heard: ConversationInput, claim: Inquiry) -> bool:
        """Whether a sentence is built in. Assist's "pause" pauses a stretch too."""
        if not await async_is_a_built_in_sentence(self._hass, heard):
            return False
        is_pause = claim.request.ask is Ask.PAUSE_STRETCH
        if is_pause and not async_is_only_looked_up(heard):
            await self._responder.async_answer(claim)
        return True

    async def async_answer(self, heard: ConversationInput) -> str:
        """Do what the sentence asks, and return the reply."""
        read = await self._async_read(heard)
        claim = read and self._async_claim(read)
        return (await self._responder.async_answer(claim)).text if claim else ""

    async def async_take_answer(self, entry_id: str, satellite: str, text: str) -> None:
        """Carry out an answer to a reminder. Other talk had no wake word: drop it."""
        try:
            await self._async_take_answer(entry_id, satellite, text)
        except Exception as err:  # noqa: BLE001 - the dispatcher would log the words
            _LOGGER.warning("An answer could not be taken: %s", type(err).__name__)

    async def _async_take_answer(
        self, entry_id: str, satellite: str, text: str
    ) -> None:
        hass = self._hass
        heard = ConversationInput(
            text, Context(), None, None, satellite, hass.config.language, DOMAIN
        )
        asked = [c for c in async_coaches(hass) if c.entry.entry_id == entry_id]
        if not (asked and (read := await self._async_read(heard))):
            return
        ask: Ask | None = read.request.ask
        if ask in BARE_WORDS:
            ask = bare_words.async_after_reminder(read.request.ask, asked[0], None)
        is_for_another = read.named and entry_id not in read.named
        if ask not in _ANSWERS_A_QUESTION or is_for_another:
            return
        request = read.request._replace(ask=ask)
        reply = await self._responder.async_answer(
            read._replace(request=request, people=asked, is_to_assist=False)
        )
        if reply.text:
            line = Line(reply.text, read.language)
            await asked[0].async_command(SayReply(line, satellite))

    async def _async_read(self, heard: ConversationInput) -> Inquiry | None:
        """Find the language, the name and the request in what was heard."""
        lexicon, text, tags = self._lexicon, heard.text, self._async_tags(heard)
        names = lexicon.async_names()
        digest = hash((text, tags, names.spoken, lexicon.revision))
        if digest in self._unread or len(text) > _LONGEST_SENTENCE:
            return None
        simple, asked = simplify(text), is_asked(text)
        # Folding can lengthen a text.
        if len(simple) > _LONGEST_SENTENCE:
            return None
        for language in self._languages_to_try(simple, tags):
            grammar = await lexicon.async_grammar(language)
            labels = await lexicon.async_labels(language)
            request, named = grammar.read(simple, labels, asked=asked), frozenset[str]()
            for marked, owners in names.marked(simple):
                theirs = grammar.read(marked, labels, asked=asked)
                # "Skip stretch break" is not someone called Skip asking for one.
                # A room that is named after someone tells whose sick day it is.
                if theirs and (
                    not request or theirs in (request, request._replace(area=None))
                ):
                    request, named = request or theirs, owners
                    break
            if request:
                origin = await self._async_origin(heard)
                people = self._responder.async_who(origin, named, request.ask)
                return Inquiry(request, people, origin, language, named, text)
        self._unread.append(digest)
        return None

    def _async_tags(self, heard: ConversationInput) -> tuple[str, ...]:
        chosen = (coach.settings.language for coach in async_coaches(self._hass))
        return heard.language, self._hass.config.language, *chosen

    def _languages_to_try(self, simple: str, tags: Sequence[str]) -> list[str]:
        """List the pipeline's, the home's and people's, then any of its script."""
        scripts = self._scripts
        by_script = [code for code, script in scripts.items() if script.search(simple)]
        matched = filter(None, map(self._language_of, tags))
        in_use = (code for code in matched if code in by_script or code not in scripts)
        return list(dict.fromkeys((*in_use, *by_script))) if simple else []

    async def _async_origin(self, heard: ConversationInput) -> Origin:
        caller = await Caller.async_behind(self._hass, heard.context)
        return async_origin(self._hass, caller, heard.device_id, heard.satellite_id)

    def _async_claim(self, read: Inquiry) -> Inquiry | None:
        """Return what is to be answered, unless it is for nobody at this moment."""
        people, may = read.people, read.origin.caller.may
        if read.request.ask in BARE_WORDS:
            return self._async_claim_bare_word(read)
        if read.request.ask in DURING_REST:
            known = (coach for coach in people if may(Permission.KNOW_OF_REST, coach))
            if read.request.ask is Ask.STOP_NAP:
                people = [coach for coach in known if coach.person.quiet.asleep_until]
            elif read.request.ask is Ask.START_NAP:
                people = [c for c in known if c.person.rest or c.person.after_rest]
            else:
                people = [coach for coach in known if coach.person.rest]
        elif not people:
            return read
        listening = any(coach.settings.voice_sentences for coach in people)
        return read._replace(people=people) if listening else None

    def _async_claim_bare_word(self, read: Inquiry) -> Inquiry | None:
        """Ask what the word means for everyone in the room, or else for the speaker."""
        hass, origin, named = self._hass, read.origin, read.named
        area = None if named else origin.area
        meanings = {
            coach: self._async_meaning(read, coach, area)
            for coach in (async_coaches(hass) if area else read.people)
            if coach.settings.voice_sentences
            and origin.caller.may(Permission.CONTROL, coach)
        }
        for ask in _PRECEDENCE:
            if meant := [coach for coach in meanings if meanings[coach] is ask]:
                if len(meant) > 1:
                    meant = async_who(hass, origin, named, among=meant)
                request = read.request._replace(ask=ask)
                return read._replace(request=request, people=meant)
        return None

    def _async_meaning(
        self, read: Inquiry, coach: Coach, area: str | None
    ) -> Ask | None:
        """Return what a bare word such as "stop" or "yes" asks of one person."""
        ask = read.request.ask
        if meant := bare_words.async_in_stretch(ask, coach, area):
            return meant
        # Only whoever may be speaking ends or speaks of a sick day.
        speakers = async_who(self._hass, read.origin, read.named, Ask.STOP_REST)
        is_resting = coach in speakers and async_is_resting(coach, area)
        rest = coach.person.rest if is_resting else None
        offered_at = self._responder.async_offered_at(coach, read.origin)
        match ask:
            case Ask.STOP if area and self._async_is_playing_in(area):
                return None
            case Ask.STOP | Ask.LIFT if rest and _within(_REST_IS_FRESH, rest.started):
                return Ask.STOP_REST
            case Ask.FINE if rest:
                return Ask.FINE
            case Ask.ACCEPT if _within(_OFFER_IS_FRESH, offered_at):
                return Ask.READ_CALENDAR
            case Ask.DECLINE if _within(_OFFER_IS_FRESH, offered_at):
                return Ask.DECLINE
        return bare_words.async_after_reminder(ask, coach, area)

    def _async_is_playing_in(self, area: str) -> bool:
        room = rooms.Room.of(area)
        players = rooms.async_entities_in(self._hass, room, Platform.MEDIA_PLAYER)
        return any(map(self._hass.data[HOUSEHOLD].players.async_is_playing, players))

    async def _async_halt(
        self, heard: ConversationInput, named: frozenset[str], *, is_ours: bool
    ) -> bool:
        """End a stretch at pain or a wish to stop, as "enough" would, and say if so.

        Such a sentence is not taken for it: it may be a call for help.
        """
        hass = self._hass
        if not any(coach.person.stretch for coach in async_coaches(hass)):
            return False
        text = heard.text[:_LONGEST_SENTENCE]
        languages = self._languages_to_try(simplify(text), self._async_tags(heard))
        # One language's word for stopping may be any word of another.
        if languages[:1] == [self._language_of(heard.language)]:
            del languages[1:]
        halts = [(await self._lexicon.async_grammar(each)).halts for each in languages]
        if not any(each.tells_of_pain(text) for each in halts) and (
            is_ours
            or not any(each.asks_to_stop(text) for each in halts)
            or await async_is_a_built_in_sentence(hass, heard, free_words=True)
        ):
            return False
        origin = await self._async_origin(heard)
        people = self._responder.async_who(origin, named, Ask.STOP_STRETCH)
        enough = Inquiry(Request(Ask.ENOUGH), people, origin, "", named)
        claim = self._async_claim_bare_word(enough)
        if claim and not async_is_only_looked_up(heard):
            for coach in claim.people:
                await coach.async_command(StopStretch())
        return claim is not None


def _within(limit: timedelta, since: datetime | None) -> bool:
    return since is not None and dt_util.utcnow() - since <= limit
