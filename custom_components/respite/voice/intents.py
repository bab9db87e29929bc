"""An intent for each command, for people's own sentences and for LLM agents."""

from collections.abc import Mapping
from dataclasses import MISSING
from typing import Any, Final, override

from homeassistant.helpers import config_validation as cv, intent
import voluptuous as vol

from ..core.specs import SPECS, CommandSpec
from ..dispatch.access import Caller
from ..dispatch.people import async_coaches
from .answers import Inquiry, Reply, Responder
from .lexicon import Lexicon
from .replies import ReplyWriter
from .understanding.names import who_is_called
from .understanding.requests import STATE, Ask, Request
from .understanding.times import add_up
from .who import async_origin

_AMOUNT: Final = vol.All(vol.Coerce(float), vol.Range(min=0))
_UNITS: Final = {"hours": 3600, "minutes": 60}
# By the field that each fills.
_PLAIN_SLOTS: Final[dict[str, dict[Any, Any]]] = {
    "open_ended": {
        vol.Optional(
            "open_ended",
            description="Only if the user wants it to last until they are better or"
            " end it. Give no hours or minutes with it",
        ): cv.boolean
    },
    "areas": {
        vol.Optional(
            "area",
            description="Only if the user named the area that they rest in."
            " Rest that is running moves there",
        ): cv.string
    },
}


class RespiteIntent(intent.IntentHandler):
    """Turns slots into a request, and its answer into speech."""

    def __init__(self, name: str, lexicon: Lexicon, responder: Responder) -> None:
        self.spec = SPECS[name]
        self.intent_type = f"Respite{self.spec.command.__name__}"
        self.description = self.spec.intent
        self._name = name
        self._slots = _slots(self.spec)
        self._lexicon = lexicon
        self._responder = responder

    @property
    @override
    def slot_schema(self) -> dict[Any, Any]:
        """Return the slots."""
        return self._slots

    @override
    async def async_handle(self, intent_obj: intent.Intent) -> intent.IntentResponse:
        """Handle the intent."""
        reply = await self._async_answer(intent_obj)
        response = intent_obj.create_response()
        if reply.refused:
            failed = intent.IntentResponseErrorCode.FAILED_TO_HANDLE
            response.async_set_error(failed, reply.text)
            return response
        if self.spec.is_question:
            response.response_type = intent.IntentResponseType.QUERY_ANSWER
        response.async_set_speech(reply.text)
        return response

    async def _async_answer(self, asked: intent.Intent) -> Reply:
        hass, lexicon, responder = asked.hass, self._lexicon, self._responder
        language = lexicon.phrasebooks.best(asked.language)
        replies = ReplyWriter(await lexicon.async_voice(language))
        slots = self.async_validate_slots(asked.slots)
        values = {k.schema: slots[k]["value"] for k in self._slots if k in slots}
        request = self._request(values)
        everyone = {
            coach.entry.entry_id: (coach.entry.title, *coach.settings.former_names)
            for coach in async_coaches(hass)
        }
        named = who_is_called(values.get("person", ""), everyone, lexicon.phrasebooks)
        if "person" in values and not named:
            return Reply(replies.say("unknown_person"), refused=True)
        if name := values.get("area"):
            labels = await lexicon.async_labels(language)
            if (area := labels.called("area", name)) is None:
                return Reply(replies.say("unknown_area", area=name), refused=True)
            request = request._replace(area=area)
        caller = await Caller.async_behind(hass, asked.context)
        origin = async_origin(hass, caller, asked.device_id, asked.satellite_id)
        people = responder.async_who(origin, named, request.ask)
        inquiry = Inquiry(request, people, origin, language, named)
        return await responder.async_answer(inquiry)

    def _request(self, values: Mapping[str, Any]) -> Request:
        duration = add_up(
            term
            for name, unit in _UNITS.items()
            if name in values
            for term in (("number", values[name]), ("unit", unit))
        )
        chosen = {name: values[name] for name in self.spec.choices if name in values}
        name = self._name if self._name in Ask else STATE + chosen.pop("state")
        return Request(Ask(name), duration, chosen, values.get("open_ended", False))


def _slots(spec: CommandSpec) -> dict[Any, Any]:
    """Return a slot for each field that can be said, and one for the person."""
    slots: dict[Any, Any] = {}
    for name, field in spec.fields.items():
        if choices := spec.choices.get(name):
            marker = vol.Required if field.default is MISSING else vol.Optional
            known = vol.All(vol.Lower, vol.In([c.value for c in choices]))
            if spec.takes_any_name(name):
                told = f"One of {', '.join(choices)}, or the name of one of their own"
                slots[marker(name, description=told)] = cv.string
            else:
                slots[marker(name)] = known
        elif name == "duration":
            slots |= {vol.Optional(unit): _AMOUNT for unit in _UNITS}
        elif name in _PLAIN_SLOTS:
            slots |= _PLAIN_SLOTS[name]
    person = vol.Optional("person", description="Only if the user gave a name")
    return slots | {person: cv.string}
