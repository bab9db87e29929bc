"""Taking sentences from Assist, asking what they mean to it, and who asks an agent."""
# ruff: noqa: PLC0415

from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from dataclasses import replace
import logging
from typing import Any

from homeassistant.auth.models import User
from homeassistant.components import conversation
from homeassistant.components.conversation import ConversationInput
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback

from . import API_CHANGED

_LOGGER = logging.getLogger(__name__)


@callback
def async_take_sentences(  # noqa: C901 - its steps share one agent
    hass: HomeAssistant,
    plain: Iterable[str],
    wants: Callable[[ConversationInput], Awaitable[bool]],
    answer: Callable[[ConversationInput], Awaitable[str]],
) -> CALLBACK_TYPE:
    """Answer the sentences that `wants` accepts, until the result is called.

    A sentence trigger cannot decline, ignores who is speaking and where, and is
    parsed anew in the event loop whenever any trigger changes. So ours holds only a
    few `plain` sentences, and `wants` is asked after the agent's own trigger lookup.
    Without that lookup the plain sentences still work. If it fails, none is taken.
    """

    async def triggered(heard: ConversationInput, _result: object) -> str:
        return await answer(heard)

    ours = list(plain)
    try:
        from homeassistant.components.conversation.agent_manager import (
            get_agent_manager,
        )

        manager = get_agent_manager(hass)
        unregister = manager.register_trigger(ours, triggered)
    except API_CHANGED:
        _LOGGER.warning("Assist takes no sentences from Respite; intents still work")
        return lambda: None
    agent: Any = getattr(manager, "default_agent", None)
    if (look_up := getattr(agent, "async_recognize_sentence_trigger", None)) is None:
        _LOGGER.warning("Assist takes only the plainest sentences from Respite")
        return unregister

    async def look_up_only(heard: ConversationInput, *, own: bool) -> object:
        found = await look_up(heard)
        matches = found.matched_triggers if found else {}
        for name in list(matches):
            if (manager.get_trigger_callback(name) is triggered) is not own:
                del matches[name]
        return found if matches else None

    async def look_up_theirs_then_ours(heard: ConversationInput) -> object:
        # In a home with no other triggers there is nothing to look up.
        alone = manager.trigger_sentences == ours
        if not alone and (theirs := await look_up_only(heard, own=False)):
            return theirs
        # Looking up any of our own sentences makes Assist call us back.
        stand_in = replace(heard, text=ours[0])
        return await look_up_only(stand_in, own=True) if await wants(heard) else None

    async def guarded(heard: ConversationInput) -> object:
        """Stand in for the lookup. Someone may have wrapped this one meanwhile."""
        if listening:
            try:
                return await look_up_theirs_then_ours(heard)
            except API_CHANGED:
                _LOGGER.warning("Assist takes no more sentences from Respite")
                stop()
        return await look_up(heard)

    @callback
    def stop() -> None:
        while listening:
            listening.pop()()
        if agent.async_recognize_sentence_trigger is guarded:
            agent.async_recognize_sentence_trigger = look_up

    listening = [unregister]
    agent.async_recognize_sentence_trigger = guarded
    return stop


@callback
def async_is_only_looked_up(heard: ConversationInput) -> bool:
    """Whether nobody said this: the debugger or a delayed command is trying it out.

    What is said is the last entry of a chat log. Without that to go by, it counts as
    said, as a cry of pain must not be missed.
    """
    with suppress(*API_CHANGED):
        from homeassistant.components.conversation.chat_log import current_chat_log

        if (log := current_chat_log.get()) is None:
            return True
        last = log.content[-1]
        return not (last.role == "user" and last.content == heard.text)
    return False


async def async_is_a_built_in_sentence(
    hass: HomeAssistant, heard: ConversationInput, *, free_words: bool = False
) -> bool:
    """Whether Assist has a meaning for a sentence. It raises if it cannot tell.

    Any words at all match a search for music or a delayed command, so such a match
    counts only with `free_words`.
    """
    matches: list[object] = []

    def note_and_skip(match: Any) -> bool:
        if free_words or not any(slot.is_wildcard for slot in match.entities.values()):
            matches.append(match)
        return True

    await conversation.async_handle_intents(
        hass, heard, conversation.ChatLog(hass, ""), intent_filter=note_and_skip
    )
    return bool(matches)


@callback
def async_user_at_once(hass: HomeAssistant, user_id: str) -> User | None:
    """Look a user up where there is no waiting. None if that cannot be done.

    The lookup is a coroutine, which today finishes without ever yielding.
    """
    lookup = hass.async_create_task(hass.auth.async_get_user(user_id))
    if lookup.done():
        return lookup.result()
    lookup.cancel()
    _LOGGER.warning("Respite cannot tell which user is talking to an LLM agent")
    return None
