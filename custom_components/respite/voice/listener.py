"""Decides whether a sentence is ours at this moment."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta
import logging

from homeassistant.components.conversation import ConversationInput
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ..coach import Coach
from ..core.commands import StopStretch
from ..core.sitting.delivery import token
from ..core.specs import Permission
from ..dispatch.access import Caller
from ..dispatch.people import async_coaches
from ..home import rooms
from ..home.household import HOUSEHOLD
from ..home.unstable.assist import async_is_a_built_in_sentence, async_is_only_looked_up
from .answers import Inquiry, Responder
from .understanding import bare_words
from .understanding.halts import Halting
from .understanding.requests import BARE_WORDS, DURING_REST, Ask, Request
from .understanding.sentences import Sentences, Understood
from .who import Origin, async_is_resting, async_is_stretching, async_origin, async_who

_LOGGER = logging.getLogger(__name__)

_END_A_STRETCH = (Ask.STOP_STRETCH, Ask.START_REST)


class SentenceListener:
    """Takes the sentences that are ours, and leaves the others to Assist."""

    def __init__(self, hass: HomeAssistant, responder: Responder) -> None:
        self._hass = hass
        self._responder = responder
        self._sentences = Sentences(responder.phrasebooks, hass.async_add_executor_job)

    async def async_wants(self, heard: ConversationInput) -> bool:
        """Whether the sentence is ours, and would mean nothing else without us."""
        try:
            understood = await self._async_understand(heard)
            claim = await self._async_claim(heard, understood) if understood else None
            if not (claim and claim.request.ask in _END_A_STRETCH):
                named = understood.named if understood else frozenset()
                claim = await self._async_halt_stretches(heard, claim, named)
            if not (understood and claim):
                return False
            # "Stop" is built in too, and its precedence is settled by then.
            is_stop = understood.request.ask is Ask.STOP
            return is_stop or not await async_is_a_built_in_sentence(self._hass, heard)
        except Exception as err:  # noqa: BLE001 - its text could hold the words heard
            _LOGGER.warning("A sentence could not be read: %s", type(err).__name__)
            return False

    async def async_answer(self, heard: ConversationInput) -> str:
        """Do what the sentence asks, and return the reply."""
        understood = await self._async_understand(heard)
        claim = understood and await self._async_claim(heard, understood)
        return (await self._responder.async_answer(claim)).text if claim else ""

    async def _async_understand(self, heard: ConversationInput) -> Understood | None:
        names, labels = self._responder.async_names(), self._responder.async_labels()
        return await self._sentences.async_understand(
            heard.text, self._async_tags(heard), names, labels
        )

    def _async_tags(self, heard: ConversationInput) -> tuple[str, ...]:
        chosen = (coach.settings.language for coach in async_coaches(self._hass))
        return heard.language, self._hass.config.language, *chosen

    async def _async_halt_stretches(
        self, heard: ConversationInput, claim: Inquiry | None, named: frozenset[str]
    ) -> Inquiry | None:
        """End a stretch at pain or a wish to stop, and return what is left to do.

        Such a sentence is not taken for it: it may be a call for help.
        """
        hass = self._hass
        if not any(coach.person.stretch for coach in async_coaches(hass)):
            return claim
        word = await self._sentences.async_halting(heard.text, self._async_tags(heard))
        if word is None or (
            word is Halting.STOP
            and (
                claim
                or await async_is_a_built_in_sentence(hass, heard, free_words=True)
            )
        ):
            return claim
        origin = await self._async_origin(heard)
        people = self._responder.async_who(origin, named, Ask.STOP_STRETCH)
        enough = Inquiry(Request(Ask.ENOUGH), people, origin, "")
        if (meant := self._async_claim_bare_word(enough, named)) is None:
            return claim
        if not async_is_only_looked_up(heard):
            for coach in meant.people:
                await coach.async_command(StopStretch())
        # "My back hurts, let's stretch" must not begin another.
        return None if claim and claim.request.ask is Ask.START_STRETCH else claim

    async def _async_origin(self, heard: ConversationInput) -> Origin:
        caller = await Caller.async_behind(self._hass, heard.context)
        return async_origin(self._hass, caller, heard.device_id, heard.satellite_id)

    async def _async_claim(
        self, heard: ConversationInput, understood: Understood
    ) -> Inquiry | None:
        request, named = understood.request, understood.named
        origin = await self._async_origin(heard)
        people = self._responder.async_who(origin, named, request.ask)
        words = None if named else heard.text
        claim = Inquiry(request, people, origin, understood.language, words)
        if request.ask in BARE_WORDS:
            return self._async_claim_bare_word(claim, named)
        if request.ask in DURING_REST:
            known = (c for c in people if origin.caller.may(Permission.KNOW_OF_REST, c))
            people = [coach for coach in known if coach.person.rest]
        elif not people:
            return claim
        listening = any(coach.settings.voice_sentences for coach in people)
        return replace(claim, people=people) if listening else None

    def _async_claim_bare_word(
        self, claim: Inquiry, named: frozenset[str]
    ) -> Inquiry | None:
        """Ask what the word means for everyone in the room, or else for the speaker."""
        origin, word = claim.origin, claim.request.ask
        area = None if named else origin.area
        speakers = async_who(async_coaches(self._hass), origin, named, Ask.STOP_REST)
        meanings = {
            coach: bare_words.meaning(
                word, self._async_situation(coach, origin, area, speakers)
            )
            for coach in (async_coaches(self._hass) if area else claim.people)
            if coach.settings.voice_sentences
            and origin.caller.may(Permission.CONTROL, coach)
        }
        for ask in bare_words.PRECEDENCE:
            if meant := [
                coach for coach, meaning in meanings.items() if meaning is ask
            ]:
                return replace(
                    claim,
                    request=replace(claim.request, ask=ask),
                    people=async_who(meant, origin, named) if meant[1:] else meant,
                )
        return None

    def _async_situation(
        self, coach: Coach, origin: Origin, area: str | None, speakers: Sequence[Coach]
    ) -> bare_words.Situation:
        rest, desk = coach.person.rest, coach.person.desk
        at_desk = area is None or coach.async_room().covers(area)
        reminded = at_desk and token(desk)
        return bare_words.Situation(
            stretching=async_is_stretching(coach, area),
            media_playing=area is not None and self._async_is_playing_in(area),
            rest_age=_age(rest.started)
            if rest and coach in speakers and async_is_resting(coach, area)
            else None,
            reminder_age=_age(desk.last_reminder) if reminded else None,
            offer_age=_age(self._responder.async_offered_at(coach, origin)),
        )

    def _async_is_playing_in(self, area: str) -> bool:
        room = rooms.Room.of(area)
        players = rooms.async_entities_in(self._hass, room, Platform.MEDIA_PLAYER)
        return any(map(self._hass.data[HOUSEHOLD].players.async_is_playing, players))


def _age(since: datetime | None) -> timedelta | None:
    return dt_util.utcnow() - since if since else None
