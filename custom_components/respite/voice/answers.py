"""Carries out a request from a sentence or an intent, and words the reply."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Final, NamedTuple

from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import ServiceValidationError
from homeassistant.util import dt as dt_util

from ..coach import Coach
from ..core.commands import SpokenAt
from ..core.limits import LONGEST_DURATION
from ..core.sitting import delivery
from ..core.specs import Permission
from ..core.times import MINUTE
from ..dispatch.people import async_coaches
from ..home.errors import refusal
from .agenda import async_read_agenda
from .confirmations import Done, confirmation
from .lexicon import Lexicon
from .replies import ReplyWriter
from .understanding.requests import DURING_A_STRETCH, Ask, Request, command_for
from .understanding.spelling import simplify
from .who import Origin, async_should_be_brief, async_who

_ABOUT_A_STRETCH: Final = DURING_A_STRETCH | {
    Ask.STOP,
    Ask.ENOUGH,
    Ask.DONE,
    Ask.HOLD_ON,
    Ask.CARRY_ON,
}
# The reply to each refusal that words can lead to, by its translation key.
_REFUSALS: Final[dict[str | None, str]] = {
    "already_longest": "already_longest",
    "invalid_duration": "bad_duration",
    "invalid_stretch_duration": "bad_stretch_duration",
    "no_end_to_remind_at": "no_end_to_remind_at",
    "not_an_exercise": "not_an_exercise",
    "not_resting": "not_resting",
    "nothing_left": "nothing_left",
    "own_cues_and_shape": "own_cues_and_shape",
    "open_ended_and_duration": "two_lengths",
    "unknown_choice": "unknown_routine",
    "until_passed": "bad_duration",
    "until_too_far": "bad_duration",
}


class Inquiry(NamedTuple):
    """A request as it was made. `people` are those who may have made it."""

    request: Request
    people: Sequence[Coach]
    origin: Origin
    language: str
    # The entry ids of those whose name it held, and its words if it was a sentence.
    named: frozenset[str]
    words: str | None = None
    # Otherwise a satellite heard it as an answer, and Assist will say no reply.
    is_to_assist: bool = True


class Reply(NamedTuple):
    """A reply, and whether it says that nothing was done."""

    text: str
    refused: bool = False


class Responder:
    """Answers requests, and remembers in memory alone where each exchange began."""

    def __init__(self, hass: HomeAssistant, lexicon: Lexicon) -> None:
        self._hass = hass
        self._lexicon = lexicon
        self._offers: dict[str, tuple[Origin, datetime]] = {}
        self._stretches: dict[str, tuple[Origin, str]] = {}

    @callback
    def async_offered_at(self, coach: Coach, origin: Origin) -> datetime | None:
        """Return when the calendar was offered on this same device, to this user."""
        to, at = self._offers.get(coach.entry.entry_id, (None, None))
        return at if coach.person.rest and to == origin else None

    @callback
    def async_who(self, origin: Origin, named: frozenset[str], ask: Ask) -> list[Coach]:
        """Narrow down who is meant. A stretch asked for here needs no name again."""
        people = async_who(self._hass, origin, named, ask)
        if named or ask not in _ABOUT_A_STRETCH:
            return people
        asked_here = frozenset(
            coach.entry.entry_id
            for coach in async_coaches(self._hass)
            if (stretch := coach.person.stretch)
            and self._stretches.get(coach.entry.entry_id) == (origin, stretch.run)
        )
        if not asked_here or (len(people) == 1 and people[0].person.stretch):
            return people
        return async_who(self._hass, origin, asked_here, ask)

    async def async_answer(self, inquiry: Inquiry) -> Reply:
        """Do what was asked, if the speaker is known and may."""
        replies = ReplyWriter(await self._lexicon.async_voice(inquiry.language))
        request, spec = inquiry.request, inquiry.request.spec
        if request.ask is Ask.MEDICAL_QUESTION:
            return Reply(replies.say(request.ask))
        if len(inquiry.people) != 1:
            return Reply(self._async_ask_who(inquiry, replies), refused=True)
        (coach,) = inquiry.people
        permission = spec.permission if spec else Permission.CONTROL
        if not inquiry.origin.caller.may(permission, coach):
            text = replies.say("not_allowed", name=coach.entry.title)
        elif request.area and len(request.area.ids) > 1:
            text = replies.say("unclear_area", area=request.area.name)
        else:
            try:
                return Reply(await self._async_carry_out(inquiry, coach, replies))
            except ServiceValidationError as err:
                if (key := _REFUSALS.get(err.translation_key)) is None:
                    raise
                longest = spec.longest if spec else LONGEST_DURATION
                text = replies.say(key, duration=replies.duration(longest))
        return Reply(text, refused=True)

    def _async_ask_who(self, inquiry: Inquiry, replies: ReplyWriter) -> str:
        people = inquiry.people or async_coaches(self._hass)
        sayable = [coach for coach in people if simplify(coach.entry.title)]
        words = None if inquiry.named else inquiry.words
        for coach in sayable:
            if coach.settings.voice_sentences:
                return replies.who(inquiry.request, words, coach.entry.title)
        return replies.say("who_by_name" if sayable else "nobody")

    async def _async_carry_out(
        self, inquiry: Inquiry, coach: Coach, replies: ReplyWriter
    ) -> str:
        request, entry_id = inquiry.request, coach.entry.entry_id
        if request.ask is Ask.SITTING_TIME:
            return _sitting_time(coach, self._async_toned(inquiry, replies))
        self._offers.pop(entry_id, None)
        match request.ask:
            case Ask.CLEAR_CALENDAR:
                self._offers[entry_id] = (inquiry.origin, dt_util.utcnow())
                return replies.say(request.ask)
            case Ask.READ_CALENDAR if not coach.person.rest:
                raise refusal("not_resting")
            case Ask.READ_CALENDAR:
                return await async_read_agenda(self._hass, coach.settings, replies)
            case Ask.FINE:
                ending = replies.suggestion(Request(Ask.STOP_REST))
                return replies.say(request.ask, sentence=ending)
            case Ask.ACCEPT | Ask.DECLINE:
                return replies.say("okay")
            case Ask.REPEAT_CUE if not coach.person.stretch and (
                words := _reminder(coach)
            ):
                return words
            case ask if ask in DURING_A_STRETCH and not coach.person.stretch:
                return self._async_toned(inquiry, replies).say("not_stretching")
        return await self._async_command(inquiry, coach, replies)

    async def _async_command(
        self, inquiry: Inquiry, coach: Coach, replies: ReplyWriter
    ) -> str:
        request, origin, before = inquiry.request, inquiry.origin, coach.person
        spec, length = request.spec, request.duration
        # Words can give a length to a command that has no field for one.
        if spec and length is not None and not spec.allows(length):
            raise refusal(spec.bad_duration, limit=spec.longest_hours)
        voice = SpokenAt(
            inquiry.language, origin.speaker, origin.area, bool(inquiry.named)
        )
        command = command_for(
            request, voice if inquiry.is_to_assist else None, coach.async_turn()
        )
        now = dt_util.utcnow()
        line = await coach.async_command(command)
        is_new = request.ask is Ask.START_STRETCH and not before.stretch
        if is_new and (stretch := coach.person.stretch):
            self._stretches[coach.entry.entry_id] = (origin, stretch.run)
        # An empty line asks for silence.
        if line == "" or (line is None and is_new):
            return ""
        done = Done(request, command, before, coach.person, coach.async_turn(), now)
        return confirmation(done, line, self._async_toned(inquiry, replies))

    def _async_toned(self, inquiry: Inquiry, replies: ReplyWriter) -> ReplyWriter:
        brief = async_should_be_brief(self._hass, inquiry.origin, inquiry.people)
        return ReplyWriter(replies.voice, brief=brief)


def _reminder(coach: Coach) -> str | None:
    """Return the words of a reminder that can be answered. A restart loses them."""
    if not delivery.is_recent(coach.person.desk, dt_util.utcnow()):
        return None
    return coach.person.desk_status.reminder_text or coach.async_turn().text(
        "reminder_title"
    )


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
