"""Offers the commands to LLM agents as tools."""

from typing import Final

from homeassistant.components.llm import LLMTools
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import intent
from homeassistant.helpers.llm import (
    LLM_API_ASSIST,
    IntentTool,
    LLMContext,
    Tool,
    ToolAnnotations,
)

from .const import DOMAIN
from .core.commands import ReadCalendar
from .core.specs import Permission
from .dispatch.access import Caller
from .dispatch.people import async_coaches
from .home.unstable.assist import async_user_at_once
from .voice.intents import RespiteIntent
from .voice.who import async_origin, async_should_be_brief, async_who

_READS: Final = ToolAnnotations(
    read_only=True, destructive=False, idempotent=True, open_world=False
)
_WRITES: Final = ToolAnnotations(destructive=False, open_world=False)

_BE_BRIEF: Final = (
    "It is quiet hours. Answer in as few words as you can, and suggest nothing."
)
_NO_ADVICE: Final = (
    "Give no medical advice. If asked for any, say that you can't give medical advice"
    " and to check with a clinician. In an emergency, say to call emergency services."
    " Never change a calendar."
)


@callback
def async_get_tools(
    hass: HomeAssistant, llm_context: LLMContext, api_id: str
) -> LLMTools | None:
    """Return the tools, which are the same whatever is running, and a prompt."""
    if api_id != LLM_API_ASSIST or not async_coaches(hass):
        return None
    tools: list[Tool] = [
        IntentTool(
            f"{DOMAIN}__{handler.intent_type}",
            handler,
            integration=DOMAIN,
            annotations=_READS if handler.spec.is_question else _WRITES,
        )
        for handler in intent.async_get(hass)
        # An agent reads the calendars that are exposed to it, with their own tool.
        if isinstance(handler, RespiteIntent)
        and handler.spec.command is not ReadCalendar
    ]
    return LLMTools(tools=tools, prompt=_async_prompt(hass, llm_context))


def _async_prompt(hass: HomeAssistant, llm_context: LLMContext) -> str | None:
    caller = Caller()
    if llm_context.context and (user_id := llm_context.context.user_id):
        if (user := async_user_at_once(hass, user_id)) is None:
            # Said on every day alike, it is never missing and hints at nothing.
            return _NO_ADVICE
        caller = Caller(user_id, user)
    origin = async_origin(hass, caller, llm_context.device_id, None)
    people = async_who(hass, origin)
    rules = [_BE_BRIEF] if async_should_be_brief(hass, origin, people) else []
    # Another user's agent is told nothing that hints at a sick day.
    if any(
        coach.person.rest and caller.may(Permission.KNOW_OF_REST, coach)
        for coach in people
    ):
        rules.append(_NO_ADVICE)
    return " ".join(rules) or None
