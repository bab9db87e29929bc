"""Carries out a request from a sentence or an intent, and words the reply."""

from collections.abc import Sequence, Set as AbstractSet
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.util import dt as dt_util

from ..coach import Coach
from ..const import SIGNAL_PEOPLE
from ..core.commands import SpokenAt
from ..core.settings.own_words import folded
from ..core.specs import Permission
from ..core.times import MINUTE
from ..core.vocabulary import Routine
from ..dispatch.people import async_coaches
from ..home.household import HOUSEHOLD
from .agenda import async_read_agenda
from .confirmations import Done, confirmation
from .replies import ReplyWriter
from .understanding.labels import Label, Labels
from .understanding.requests import (
    ABOUT_A_STRETCH,
    DURING_REST,
    Ask,
    Request,
    command_for,
)
from .understanding.sentences import Names
from .understanding.spelling import simplify
from .who import Origin, async_should_be_brief, async_who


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
    """Answers requests, and remembers in memory alone where each exchange began."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self.phrasebooks = hass.data[HOUSEHOLD].phrasebooks
        self._names = Names({}, self.phrasebooks)
        self._offers: dict[str, tuple[Origin, datetime]] = {}
        self._stretches: dict[str, tuple[Origin, str]] = {}
        self._labels: Labels | None = None
        hass.bus.async_listen(ar.EVENT_AREA_REGISTRY_UPDATED, self._async_forget_labels)
        async_dispatcher_connect(hass, SIGNAL_PEOPLE, self._async_forget_labels)

    @callback
    def async_names(self) -> Names:
        """Return the names that people have now. They can be renamed at any time."""
        titles = {c.entry.entry_id: c.entry.title for c in async_coaches(self._hass)}
        if titles != self._names.titles:
            self._names = Names(titles, self.phrasebooks)
        return self._names

    @callback
    def async_labels(self) -> Labels:
        """Return the names that areas and saved stretches have now."""
        if self._labels is None:
            areas = (
                Label(text, area.id, is_alias=text != area.name)
                for area in ar.async_get(self._hass).async_list_areas()
                for text in (area.name, *area.aliases)
            )
            everyone = (coach.settings for coach in async_coaches(self._hass))
            saved = {Label(r.name, "") for each in everyone for r in each.routines}
            self._labels = Labels(self.phrasebooks, area=areas, saved=saved)
        return self._labels

    @callback
    def _async_forget_labels(self, _event: object = None) -> None:
        self._labels = None

    @callback
    def async_replies(self, language: str) -> ReplyWriter:
        """Return a language's replies."""
        return ReplyWriter(self.phrasebooks[language].voice)

    @callback
    def async_offered_at(self, coach: Coach, origin: Origin) -> datetime | None:
        """Return when the calendar was offered on this same device, to this user."""
        to, at = self._offers.get(coach.entry.entry_id, (None, None))
        return at if coach.person.rest and to == origin else None

    @callback
    def async_who(
        self, origin: Origin, named: AbstractSet[str], ask: Ask
    ) -> list[Coach]:
        """Narrow down who is meant. A stretch asked for here needs no name again."""
        coaches = async_coaches(self._hass)
        people = async_who(coaches, origin, named, ask)
        if named or ask not in ABOUT_A_STRETCH:
            return people
        asked_here = {
            coach.entry.entry_id
            for coach in coaches
            if (stretch := coach.person.stretch)
            and self._stretches.get(coach.entry.entry_id) == (origin, stretch.run)
        }
        if not asked_here or (len(people) == 1 and people[0].person.stretch):
            return people
        return async_who(coaches, origin, asked_here, ask)

    async def async_answer(self, inquiry: Inquiry) -> Reply:
        """Do what was asked, if the speaker is known and may."""
        replies, request = self.async_replies(inquiry.language), inquiry.request
        if request.ask is Ask.MEDICAL_QUESTION:
            return Reply(replies.say(request.ask))
        if len(inquiry.people) != 1:
            return Reply(self._async_ask_who(inquiry, replies), refused=True)
        (coach,), spec = inquiry.people, request.spec
        permission = spec.permission if spec else Permission.CONTROL
        if not inquiry.origin.caller.may(permission, coach):
            return Reply(
                replies.say("not_allowed", name=coach.entry.title), refused=True
            )
        if request.ask is Ask.SITTING_TIME:
            return Reply(_sitting_time(coach, self._async_toned(inquiry)))
        if request.ask is Ask.EXTEND_QUIET and coach.person.rest:
            inquiry = replace(inquiry, request=replace(request, ask=Ask.EXTEND_REST))
        turn = coach.async_turn()
        until = request.until.moment(turn.now, turn.zone) if request.until else None
        if refusal := _refusal(request, until, coach, replies):
            return Reply(refusal, refused=True)
        try:
            return Reply(await self._async_obey(inquiry, until, coach, replies))
        except ServiceValidationError as err:
            if err.translation_key != "already_longest":
                raise
            return Reply(replies.say("already_longest"), refused=True)

    def _async_toned(self, inquiry: Inquiry) -> ReplyWriter:
        coaches = async_coaches(self._hass)
        brief = async_should_be_brief(coaches, inquiry.origin, inquiry.people)
        return replace(self.async_replies(inquiry.language), brief=brief)

    def _async_ask_who(self, inquiry: Inquiry, replies: ReplyWriter) -> str:
        people = inquiry.people or async_coaches(self._hass)
        sayable = [coach for coach in people if simplify(coach.entry.title)]
        for coach in sayable:
            if coach.settings.voice_sentences:
                return replies.who(inquiry.request, inquiry.words, coach.entry.title)
        return replies.say("who_by_name" if sayable else "nobody")

    async def _async_obey(
        self,
        inquiry: Inquiry,
        until: datetime | None,
        coach: Coach,
        replies: ReplyWriter,
    ) -> str:
        request, origin, before = inquiry.request, inquiry.origin, coach.person
        self._offers.pop(coach.entry.entry_id, None)
        match request.ask:
            case Ask.CLEAR_CALENDAR:
                self._offers[coach.entry.entry_id] = (origin, dt_util.utcnow())
                return replies.say(request.ask)
            case Ask.READ_CALENDAR:
                return await async_read_agenda(self._hass, coach.settings, replies)
            case Ask.FINE:
                ending = replies.voice["commands"][Ask.STOP_REST]["suggest"]
                return replies.say(request.ask, sentence=ending)
            case Ask.DECLINE:
                return replies.say("okay")
            case Ask.START_STRETCH if before.stretch:
                return self._async_toned(inquiry).say("already_stretching")
            case Ask.STOP_STRETCH | Ask.SKIP_CUE if not before.stretch:
                return self._async_toned(inquiry).say("not_stretching")
        voice = SpokenAt(inquiry.language, origin.speaker, origin.area)
        command = command_for(request, voice, until, coach.settings.stretch_routine)
        now = dt_util.utcnow()
        line = await coach.async_command(command)
        if request.ask is Ask.START_STRETCH and (stretch := coach.person.stretch):
            self._stretches[coach.entry.entry_id] = (origin, stretch.run)
        done = Done(request, command, before, coach.person, coach.async_turn(), now)
        # An empty line asks for silence.
        return (
            "" if line == "" else confirmation(done, line, self._async_toned(inquiry))
        )


def _refusal(
    request: Request, until: datetime | None, coach: Coach, replies: ReplyWriter
) -> str | None:
    """Return why a request cannot be met."""
    length = until - dt_util.utcnow() if until else request.duration
    spec, routine = request.spec, folded(request.choices.get("routine", ""))
    theirs = {"", *Routine, *(folded(each.name) for each in coach.settings.routines)}
    if spec and length is not None and not timedelta() < length <= spec.longest:
        return replies.say("bad_duration", duration=replies.duration(spec.longest))
    if request.open_ended + bool(request.duration) + bool(until) > 1:
        return replies.say("two_lengths")
    if request.area and len(request.area.ids) > 1:
        return replies.say("unclear_area", area=request.area.name)
    if routine not in theirs:
        return replies.say("unknown_routine")
    if request.ask in DURING_REST and not coach.person.rest:
        return replies.say("not_resting")
    return None


def _sitting_time(coach: Coach, replies: ReplyWriter) -> str:
    report = coach.report
    if report.sitting_since is None:
        return replies.say("not_sitting")
    sat = timedelta(minutes=report.sitting_minutes)
    if not coach.settings.has_sensors:
        return replies.say("assumed_time", duration=replies.duration(sat or MINUTE))
    if not sat:
        return replies.say("just_sat_down")
    return replies.say("sitting_time", duration=replies.duration(sat))
