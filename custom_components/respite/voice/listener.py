"""Decides whether a sentence is ours at this moment. Deciding changes nothing."""

from dataclasses import replace
from datetime import datetime, timedelta

from homeassistant.components.conversation import ConversationInput
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.util import dt as dt_util

from ..coach import Coach
from ..dispatch.access import async_may_control, async_may_see_rest
from ..dispatch.people import async_coaches
from ..home import rooms
from ..home.household import HOUSEHOLD
from ..home.unstable import async_is_a_built_in_sentence
from .answers import Inquiry, Responder
from .understanding import bare_words
from .understanding.requests import BARE_WORDS, DURING_REST, Ask
from .understanding.sentences import Sentences, Understood, names_of
from .who import (
    Origin,
    async_is_resting,
    async_is_stretching,
    async_origin,
    async_room_of,
    async_who,
)


class SentenceListener:
    """Takes the sentences that are ours, and leaves the others to Assist."""

    def __init__(self, hass: HomeAssistant, answers: Responder) -> None:
        self._hass = hass
        self._answers = answers
        self._sentences = Sentences(hass, hass.data[HOUSEHOLD].phrasebooks)

    async def async_wants(self, heard: ConversationInput) -> bool:
        """Whether the sentence is ours, and would mean nothing else without us."""
        if (understood := await self._async_understand(heard)) is None:
            return False
        if await self._async_claim(heard, understood) is None:
            return False
        # "Stop" is built in too, and its precedence is settled by then.
        return understood.request.ask is Ask.STOP or not (
            await async_is_a_built_in_sentence(self._hass, heard)
        )

    async def async_answer(self, heard: ConversationInput) -> str:
        """Do what the sentence asks, and return the reply."""
        understood = await self._async_understand(heard)
        claim = understood and await self._async_claim(heard, understood)
        return (await self._answers.async_answer(claim)).text if claim else ""

    async def _async_understand(self, heard: ConversationInput) -> Understood | None:
        names = names_of(async_coaches(self._hass))
        return await self._sentences.async_understand(heard.text, heard.language, names)

    async def _async_claim(
        self, heard: ConversationInput, understood: Understood
    ) -> Inquiry | None:
        request, named = understood.request, understood.named
        origin = async_origin(
            self._hass, heard.context, heard.device_id, heard.satellite_id
        )
        people = async_who(async_coaches(self._hass), origin, named, request.ask)
        claim = Inquiry(request, people, origin, understood.language, heard.text)
        if request.ask in BARE_WORDS:
            return await self._async_claim_bare_word(claim, named)
        if request.ask not in DURING_REST:
            return claim
        resting = [
            coach
            for coach in people
            if coach.person.rest and await async_may_see_rest(coach, origin.context)
        ]
        return replace(claim, people=resting) if resting else None

    async def _async_claim_bare_word(
        self, claim: Inquiry, named: frozenset[str]
    ) -> Inquiry | None:
        """Ask what the word means for everyone in the room, or else for the speaker."""
        origin, word = claim.origin, claim.request.ask
        area = None if named else origin.area
        meanings = {
            coach: bare_words.meaning(word, self._async_situation(coach, origin, area))
            for coach in (async_coaches(self._hass) if area else claim.people)
            if await async_may_control(coach, origin.context)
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

    @callback
    def _async_situation(
        self, coach: Coach, origin: Origin, area: str | None
    ) -> bare_words.Situation:
        rest, desk = coach.person.rest, coach.person.desk
        at_desk = area is None or async_room_of(coach).covers(area)
        reminded = at_desk and desk.sit and desk.sit.unanswered
        return bare_words.Situation(
            stretching=async_is_stretching(coach, area),
            media_playing=area is not None and self._async_is_playing_in(area),
            rest_age=_age(rest.started)
            if rest and async_is_resting(coach, area)
            else None,
            reminder_age=_age(desk.last_reminder) if reminded else None,
            offer_age=_age(self._answers.async_offered_at(coach, origin)),
        )

    @callback
    def _async_is_playing_in(self, area: str) -> bool:
        room = rooms.Room(frozenset({area}))
        players = rooms.async_entities_in(self._hass, room, Platform.MEDIA_PLAYER)
        return any(map(self._hass.data[HOUSEHOLD].players.async_is_playing, players))


def _age(since: datetime | None) -> timedelta | None:
    return dt_util.utcnow() - since if since else None
