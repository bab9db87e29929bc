"""Carries out a request from a sentence or an intent, and words the reply."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from homeassistant.core import HomeAssistant, callback
from homeassistant.util import dt as dt_util

from ..coach import Coach
from ..core.commands import SpokenAt
from ..dispatch.access import async_may_control, async_may_read
from ..dispatch.people import async_coaches
from ..home.household import HOUSEHOLD
from .agenda import async_read_agenda
from .replies import ReplyWriter
from .understanding.requests import (
    DURING_REST,
    Ask,
    Request,
    command_for,
    exceeded_limit,
)
from .understanding.spelling import simplify
from .who import Origin


@dataclass(frozen=True, slots=True)
class Inquiry:
    """A request that we take. `people` are those who may have made it."""

    request: Request
    people: Sequence[Coach]
    origin: Origin
    language: str
    words: str | None = None


@dataclass(frozen=True, slots=True)
class Reply:
    """A reply, and whether it says that nothing was done."""

    text: str
    refused: bool = False


class Responder:
    """Answers requests, and remembers in memory alone who was offered the calendar."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._offers: dict[str, tuple[Origin, datetime]] = {}

    @callback
    def async_replies(self, language: str) -> ReplyWriter:
        """Return a language's replies."""
        return ReplyWriter(self._hass.data[HOUSEHOLD].phrasebooks[language].voice)

    @callback
    def async_offered_at(self, coach: Coach, origin: Origin) -> datetime | None:
        """Return when the calendar was offered on this same device, to this user."""
        if coach.person.rest and (offer := self._offers.get(coach.entry.entry_id)):
            to, at = offer
            if (to.device_id, to.context.user_id) == (
                origin.device_id,
                origin.context.user_id,
            ):
                return at
        return None

    async def async_answer(self, claim: Inquiry) -> Reply:
        """Do what was asked, if the speaker is known and may."""
        replies, request = self.async_replies(claim.language), claim.request
        if request.ask is Ask.MEDICAL_QUESTION:
            return Reply(replies.say(request.ask))
        if len(claim.people) != 1:
            return Reply(self._async_ask_who(claim, replies), refused=True)
        (coach,) = claim.people
        may = async_may_read if request.ask is Ask.SITTING_TIME else async_may_control
        if not await may(coach, claim.origin.context):
            refusal = replies.say("not_allowed", name=coach.entry.title)
        elif request.ask is Ask.SITTING_TIME:
            return Reply(_sitting_time(coach, _toned(replies, coach)))
        elif limit := exceeded_limit(request):
            refusal = replies.say("bad_duration", duration=replies.duration(limit))
        elif request.ask in DURING_REST and not coach.person.rest:
            refusal = replies.say("not_resting")
        else:
            return Reply(await self._async_obey(claim, coach, replies))
        return Reply(refusal, refused=True)

    @callback
    def _async_ask_who(self, claim: Inquiry, replies: ReplyWriter) -> str:
        people = claim.people or async_coaches(self._hass)
        names = (coach.entry.title for coach in people if simplify(coach.entry.title))
        if (name := next(names, None)) is None:
            return replies.say("nobody")
        return replies.who(claim.request.ask, claim.words, name)

    async def _async_obey(
        self, claim: Inquiry, coach: Coach, replies: ReplyWriter
    ) -> str:
        request, origin, before = claim.request, claim.origin, coach.person
        self._offers.pop(coach.entry.entry_id, None)
        match request.ask:
            case Ask.CLEAR_CALENDAR:
                self._offers[coach.entry.entry_id] = (origin, dt_util.utcnow())
                return replies.say(request.ask)
            case Ask.READ_CALENDAR:
                return await async_read_agenda(self._hass, coach.settings, replies)
            case Ask.DECLINE:
                return replies.say("okay")
            case Ask.START_STRETCH if before.stretch:
                return _toned(replies, coach).say("already_stretching")
            case Ask.STOP_STRETCH | Ask.SKIP_CUE if not before.stretch:
                return _toned(replies, coach).say("not_stretching")
        voice = SpokenAt(claim.language, origin.speaker, origin.area)
        if line := await coach.async_command(command_for(request, voice)):
            return line
        if request.ask is Ask.EXTEND_REST and before.rest and coach.person.rest:
            request = replace(
                request, duration=coach.person.rest.ends - before.rest.ends
            )
        return _confirmation(request, _toned(replies, coach))


def _toned(replies: ReplyWriter, coach: Coach) -> ReplyWriter:
    return replace(replies, quiet=coach.report().quiet)


def _confirmation(request: Request, replies: ReplyWriter) -> str:
    if request.profile:
        return replies.say(request.ask, profile=replies.profile(request.profile))
    if request.duration and request.ask in {Ask.PAUSE_REMINDERS, Ask.EXTEND_REST}:
        duration = replies.duration(request.duration)
        return replies.say(f"{request.ask}_for", duration=duration)
    return replies.say(request.ask)


def _sitting_time(coach: Coach, replies: ReplyWriter) -> str:
    report = coach.report()
    if report.sitting_since is None:
        return replies.say("not_sitting")
    if not report.sitting_minutes:
        return replies.say("just_sat_down")
    sat = timedelta(minutes=report.sitting_minutes)
    return replies.say("sitting_time", duration=replies.duration(sat))
