"""An intent for each command, for people's own sentences and for LLM agents."""

from typing import Any, override

from homeassistant.core import HomeAssistant
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import intent
from homeassistant.helpers.translation import async_get_translations

from ..const import DOMAIN
from ..core import routines
from ..core.commands import StartStretch
from ..core.specs import SPECS, Permission, RefusedError
from ..dispatch.access import Caller
from ..dispatch.people import async_aliases, async_coaches
from ..home.errors import refusal
from .answers import Inquiry, Reply, Responder
from .lexicon import Lexicon
from .replies import ReplyWriter
from .slots import read_request, slots_of
from .understanding.names import who_is_called
from .understanding.requests import Ask, command_for
from .who import async_origin


class RespiteIntent(intent.IntentHandler):
    """Turns slots into a request, and its answer into speech."""

    def __init__(self, name: str, lexicon: Lexicon, responder: Responder) -> None:
        self.name = name
        self.spec = SPECS[name]
        self.intent_type = f"Respite{self.spec.command.__name__}"
        self.description = self.spec.intent
        self.responder = responder
        self._slots = slots_of(self.spec)
        self._lexicon = lexicon

    @property
    @override
    def slot_schema(self) -> dict[Any, Any]:
        """Return the slots. This only describes them: its errors name no choices."""
        return self._slots

    @override
    async def async_handle(self, intent_obj: intent.Intent) -> intent.IntentResponse:
        """Handle the intent."""
        language = self._lexicon.phrasebooks.best(intent_obj.language)
        try:
            reply = await self._async_answer(intent_obj, language)
        except ServiceValidationError as err:
            text = await _async_in_words(intent_obj.hass, err, language)
            reply = Reply(text, refused=True)
        response = intent_obj.create_response()
        if reply.refused:
            failed = intent.IntentResponseErrorCode.FAILED_TO_HANDLE
            response.async_set_error(failed, reply.text)
            return response
        if self.spec.is_question:
            response.response_type = intent.IntentResponseType.QUERY_ANSWER
        response.async_set_speech(reply.text)
        return response

    async def _async_answer(self, asked: intent.Intent, language: str) -> Reply:
        hass, lexicon, responder = asked.hass, self._lexicon, self.responder
        replies = ReplyWriter(await lexicon.async_voice(language))
        values = {
            name: slot["value"]
            for name, slot in asked.slots.items()
            if name in self._slots and not intent.is_blank_slot_value(slot.get("value"))
        }
        request = read_request(hass, self.name, values)
        everyone = {
            coach.entry.entry_id: (
                coach.entry.title,
                *coach.settings.former_names,
                *async_aliases(coach),
            )
            for coach in async_coaches(hass)
        }
        person = str(values.get("person", ""))
        named = who_is_called(person, everyone, lexicon.phrasebooks)
        if person and not named:
            return Reply(replies.say("unknown_person"), refused=True)
        if name := str(values.get("area", "")):
            labels = await lexicon.async_labels(language)
            if (area := labels.called("area", name)) is None:
                return Reply(replies.say("unknown_area", area=name), refused=True)
            request = request._replace(area=area)
        caller = await Caller.async_behind(hass, asked.context)
        origin = async_origin(hass, caller, asked.device_id, asked.satellite_id)
        people = responder.async_who(origin, named, request.ask)
        inquiry = Inquiry(request, people, origin, language, named)
        if request.ask is Ask.START_STRETCH and len(people) == 1:
            _try_stretch(inquiry)
        return await responder.async_answer(inquiry)


def _try_stretch(inquiry: Inquiry) -> None:
    """Refuse a stretch with the choices, which the reply to a sentence leaves out."""
    (coach,) = inquiry.people
    command = command_for(inquiry.request, None, coach.async_turn())
    assert isinstance(command, StartStretch)
    if inquiry.origin.caller.may(Permission.CONTROL, coach):
        try:
            routines.choose(command, coach.settings, ())
        except RefusedError as err:
            raise refusal(err.key, **err.placeholders) from err


async def _async_in_words(
    hass: HomeAssistant, err: ServiceValidationError, language: str
) -> str:
    texts = await async_get_translations(hass, language, "exceptions", [DOMAIN])
    text = texts[f"component.{DOMAIN}.exceptions.{err.translation_key}.message"]
    return text.format(**err.translation_placeholders or {})
