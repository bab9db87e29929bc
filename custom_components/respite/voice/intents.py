"""An intent for each command, for people's own sentences and for LLM agents."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Final, override

from homeassistant.helpers import config_validation as cv, intent
import voluptuous as vol

from ..core.phrasebook import FALLBACK_LANGUAGE, match_language
from ..core.vocabulary import LANGUAGES, Profile, Routine, WorkState
from ..dispatch.people import async_coaches
from .answers import Inquiry, Reply, Responder
from .understanding.durations import HOUR, MINUTE, add_up
from .understanding.requests import Ask, Request
from .understanding.sentences import names_of
from .who import async_origin, async_who

_AMOUNT: Final = vol.All(vol.Coerce(float), vol.Range(min=0))
_PERSON: Final = {
    vol.Optional("person", description="Only if the user gave a name"): cv.string
}
_DURATION: Final = {vol.Optional("hours"): _AMOUNT, vol.Optional("minutes"): _AMOUNT}


def _one_of(choices: type[Profile | Routine | WorkState]) -> object:
    return vol.All(vol.Lower, vol.In([choice.value for choice in choices]))


@dataclass(frozen=True, slots=True)
class Description:
    """An intent. With no `ask`, its `state` slot decides."""

    name: str
    ask: Ask | None
    text: str
    slots: Mapping[Any, Any] = field(default_factory=dict)


# Agents and logs see these names, so they say rest.
INTENTS: Final = (
    Description(
        "RespiteStartStretch",
        Ask.START_STRETCH,
        "Starts a guided stretch break. Answer with its speech alone: cues follow",
        {vol.Optional("routine"): _one_of(Routine)},
    ),
    Description("RespiteStopStretch", Ask.STOP_STRETCH, "Ends the stretch break"),
    Description("RespiteSkipCue", Ask.SKIP_CUE, "Moves on to the next stretch"),
    Description(
        "RespiteStartRest",
        Ask.START_REST,
        "Dims the lights and keeps the home quiet for hours, for a user who says"
        " that they are not feeling well. Never for an emergency or for someone else",
        _DURATION,
    ),
    Description(
        "RespiteStopRest",
        Ask.STOP_REST,
        "Ends rest and puts lights and volume back, for a user who feels better",
    ),
    Description("RespiteExtendRest", Ask.EXTEND_REST, "Makes rest longer", _DURATION),
    Description(
        "RespiteCheckOnMe", Ask.CHECK_ON_ME, "During rest, asks later how the user is"
    ),
    Description(
        "RespiteReadCalendar",
        Ask.READ_CALENDAR,
        "During rest, reads what is left of today's calendar",
    ),
    Description(
        "RespiteStartQuietHours", Ask.START_QUIET_HOURS, "Starts quiet hours", _DURATION
    ),
    Description("RespiteStopQuietHours", Ask.STOP_QUIET_HOURS, "Ends quiet hours"),
    Description(
        "RespiteSetWorkState",
        None,
        "Notes what the user is doing, so that sit reminders suit it",
        {vol.Required("state"): _one_of(WorkState), **_DURATION},
    ),
    Description(
        "RespiteSetProfile",
        Ask.SET_PROFILE,
        "Chooses how often sit reminders come",
        {vol.Required("profile"): _one_of(Profile)},
    ),
    Description(
        "RespitePauseReminders",
        Ask.PAUSE_REMINDERS,
        "Pauses sit reminders for a time, or until they are resumed",
        _DURATION,
    ),
    Description(
        "RespiteResumeReminders", Ask.RESUME_REMINDERS, "Resumes sit reminders"
    ),
    Description("RespiteDayOff", Ask.DAY_OFF, "Stops sit reminders for today"),
    Description("RespiteSnooze", Ask.SNOOZE, "Puts a sit reminder off", _DURATION),
    Description("RespiteLogBreak", Ask.LOG_BREAK, "Notes that the user took a break"),
    Description(
        "RespiteGetSittingTime", Ask.SITTING_TIME, "Tells how long the user has sat"
    ),
)


class RespiteIntent(intent.IntentHandler):
    """Turns slots into a request, and its answer into speech."""

    def __init__(self, description: Description, answers: Responder) -> None:
        self.intent_type = description.name
        self.description = description.text
        self.ask = description.ask
        self._slots = {**description.slots, **_PERSON}
        self._answers = answers

    @property
    @override
    def slot_schema(self) -> dict[Any, Any]:
        """Return the slots."""
        return self._slots

    @override
    async def async_handle(self, intent_obj: intent.Intent) -> intent.IntentResponse:
        """Handle the intent."""
        answer = await self._async_answer(intent_obj)
        response = intent_obj.create_response()
        if answer.refused:
            response.async_set_error(
                intent.IntentResponseErrorCode.FAILED_TO_HANDLE, answer.text
            )
            return response
        if self.ask in {Ask.SITTING_TIME, Ask.READ_CALENDAR}:
            response.response_type = intent.IntentResponseType.QUERY_ANSWER
        response.async_set_speech(answer.text)
        return response

    async def _async_answer(self, asked: intent.Intent) -> Reply:
        language = match_language(asked.language, LANGUAGES) or FALLBACK_LANGUAGE
        slots = self.async_validate_slots(asked.slots)
        values = {
            key.schema: slots[key]["value"] for key in self._slots if key in slots
        }
        coaches, named = async_coaches(asked.hass), frozenset[str]()
        if "person" in values and not (
            named := names_of(coaches).owners(values["person"])
        ):
            replies = self._answers.async_replies(language)
            return Reply(replies.say("unknown_person"), refused=True)
        request = self._request(values)
        origin = async_origin(
            asked.hass, asked.context, asked.device_id, asked.satellite_id
        )
        people = async_who(coaches, origin, named, request.ask)
        claim = Inquiry(request, people, origin, language)
        return await self._answers.async_answer(claim)

    def _request(self, values: Mapping[str, Any]) -> Request:
        duration = add_up(
            term
            for name, unit in (("hours", HOUR), ("minutes", MINUTE))
            if name in values
            for term in (("number", values[name]), ("unit", unit))
        )
        return Request(
            self.ask or Ask(f"state_{values['state']}"),
            duration,
            Profile(values["profile"]) if "profile" in values else None,
            Routine(values["routine"]) if "routine" in values else None,
        )
