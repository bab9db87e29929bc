"""Carries out a request from a sentence or an intent, and words the reply."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.helpers import area_registry as ar
from homeassistant.util import dt as dt_util

from ..coach import Coach
from ..core.commands import SpokenAt
from ..core.specs import Permission
from ..dispatch.people import async_coaches
from ..home.household import HOUSEHOLD
from .agenda import async_read_agenda
from .replies import ReplyWriter
from .understanding.areas import Areas, Label
from .understanding.requests import DURING_REST, Ask, Request, command_for
from .understanding.sentences import Names
from .understanding.spelling import simplify
from .who import Origin


@dataclass(frozen=True, slots=True)
class Inquiry:
    """A request that we take. `people` are those who may have made it."""

    request: Request
    people: Sequence[Coach]
    origin: Origin
    language: str
    # What was heard, unless that held a name already.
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
        self.phrasebooks = hass.data[HOUSEHOLD].phrasebooks
        self._names = Names({}, self.phrasebooks)
        self._offers: dict[str, tuple[Origin, datetime]] = {}
        self._areas: Areas | None = None
        hass.bus.async_listen(ar.EVENT_AREA_REGISTRY_UPDATED, self._async_forget_areas)

    @callback
    def async_names(self) -> Names:
        """Return the names that people have now. They can be renamed at any time."""
        titles = {c.entry.entry_id: c.entry.title for c in async_coaches(self._hass)}
        if titles != self._names.titles:
            self._names = Names(titles, self.phrasebooks)
        return self._names

    @callback
    def async_areas(self) -> Areas:
        """Return the names that areas have now."""
        if self._areas is None:
            labels = (
                Label(text, area.id, is_alias=text != area.name)
                for area in ar.async_get(self._hass).async_list_areas()
                for text in (area.name, *area.aliases)
            )
            voices = {key: book.voice for key, book in self.phrasebooks.items()}
            self._areas = Areas(labels, voices)
        return self._areas

    @callback
    def _async_forget_areas(self, _: Event[ar.EventAreaRegistryUpdatedData]) -> None:
        self._areas = None

    @callback
    def async_replies(self, language: str) -> ReplyWriter:
        """Return a language's replies."""
        return ReplyWriter(self.phrasebooks[language].voice)

    @callback
    def async_offered_at(self, coach: Coach, origin: Origin) -> datetime | None:
        """Return when the calendar was offered on this same device, to this user."""
        to, at = self._offers.get(coach.entry.entry_id, (None, None))
        return at if coach.person.rest and to == origin else None

    async def async_answer(self, inquiry: Inquiry) -> Reply:
        """Do what was asked, if the speaker is known and may."""
        replies, request = self.async_replies(inquiry.language), inquiry.request
        if request.ask is Ask.MEDICAL_QUESTION:
            return Reply(replies.say(request.ask))
        if len(inquiry.people) != 1:
            return Reply(self._async_ask_who(inquiry, replies), refused=True)
        (coach,), spec, duration = inquiry.people, request.spec, request.duration
        permission = spec.permission if spec else Permission.CONTROL
        if not inquiry.origin.caller.may(permission, coach):
            refusal = replies.say("not_allowed", name=coach.entry.title)
        elif request.ask is Ask.SITTING_TIME:
            return Reply(_sitting_time(coach, _toned(replies, coach)))
        elif (
            spec and duration is not None and not timedelta() < duration <= spec.longest
        ):
            refusal = replies.say(
                "bad_duration", duration=replies.duration(spec.longest)
            )
        elif request.open_ended and duration:
            refusal = replies.say("two_lengths")
        elif request.area and len(request.area.ids) > 1:
            refusal = replies.say("unclear_area", area=request.area.name)
        elif request.ask in DURING_REST and not coach.person.rest:
            refusal = replies.say("not_resting")
        else:
            return Reply(await self._async_obey(inquiry, coach, replies))
        return Reply(refusal, refused=True)

    def _async_ask_who(self, inquiry: Inquiry, replies: ReplyWriter) -> str:
        people = inquiry.people or async_coaches(self._hass)
        sayable = [coach for coach in people if simplify(coach.entry.title)]
        for coach in sayable:
            if coach.settings.voice_sentences:
                return replies.who(inquiry.request, inquiry.words, coach.entry.title)
        return replies.say("who_by_name" if sayable else "nobody")

    async def _async_obey(
        self, inquiry: Inquiry, coach: Coach, replies: ReplyWriter
    ) -> str:
        request, origin, before = inquiry.request, inquiry.origin, coach.person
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
        voice = SpokenAt(inquiry.language, origin.speaker, origin.area)
        line = await coach.async_command(command_for(request, voice))
        rest = coach.person.rest
        if request.ask is Ask.EXTEND_REST and before.rest and rest:
            added = rest.ends - before.rest.ends
            request = replace(request, duration=added, open_ended=rest.open_ended)
        # An empty line asks for silence. Any other tells nothing of where or how long.
        if line == "" or (line and not (request.area or request.open_ended)):
            return line
        return _confirmation(request, _toned(replies, coach))


def _toned(replies: ReplyWriter, coach: Coach) -> ReplyWriter:
    return replace(replies, quiet=coach.report.quiet)


def _confirmation(request: Request, replies: ReplyWriter) -> str:
    if request.area:
        key = "rest_in_open_ended" if request.open_ended else "rest_in"
        return replies.say(key, area=request.area.name)
    if request.open_ended:
        return replies.say("rest_open_ended")
    if profile := request.choices.get("profile"):
        return replies.say(request.ask, profile=replies.profile(profile))
    if request.duration and request.ask in {Ask.PAUSE_REMINDERS, Ask.EXTEND_REST}:
        duration = replies.duration(request.duration)
        return replies.say(f"{request.ask}_for", duration=duration)
    return replies.say(request.ask)


def _sitting_time(coach: Coach, replies: ReplyWriter) -> str:
    report = coach.report
    if report.sitting_since is None:
        return replies.say("not_sitting")
    if not report.sitting_minutes:
        return replies.say("just_sat_down")
    sat = timedelta(minutes=report.sitting_minutes)
    return replies.say("sitting_time", duration=replies.duration(sat))
